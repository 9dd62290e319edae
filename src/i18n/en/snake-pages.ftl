course-draw = Draw a field
course-draw-note = Press a gate again to raise its number. Gates count only in a field with a burrow.
brush-wall = Hedge
brush-raspberry = Raspberry
brush-gate = Gate
brush-burrow = Burrow
brush-grass = Grass

course-draw = Narysuj pole
course-draw-note = Naciśnij furtkę ponownie, by zwiększyć jej liczbę. Furtki działają tylko na polu z norą.
brush-wall = Żywopłot
brush-raspberry = Malina
brush-gate = Furtka
brush-burrow = Nora
brush-grass = Trawa

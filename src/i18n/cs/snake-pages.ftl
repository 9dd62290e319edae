course-draw = Nakreslit pole
course-draw-note = Dalším stiskem branky zvýšíš její číslo. Branky platí jen na poli s norou.
brush-wall = Plot
brush-raspberry = Malina
brush-gate = Branka
brush-burrow = Nora
brush-grass = Tráva

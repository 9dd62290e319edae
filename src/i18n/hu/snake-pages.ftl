course-draw = Pályarajzolás
course-draw-note = A kapura újra rányomva nő a száma. A kapuk csak odúval együtt számítanak.
brush-wall = Sövény
brush-raspberry = Málna
brush-gate = Kapu
brush-burrow = Odú
brush-grass = Fű

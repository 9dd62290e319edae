course-draw = Намалювати поле
course-draw-note = Натисни хвіртку ще раз, щоб збільшити число. Хвіртки діють лише на полі з норою.
brush-wall = Живопліт
brush-raspberry = Малина
brush-gate = Хвіртка
brush-burrow = Нора
brush-grass = Трава

course-draw = Narysuj planszę
board-too-large = Plansza do gry ma najwyżej { $most } otworów wszerz i wzdłuż.
brush-peg = Pionek
brush-empty = Otwór
brush-none = Drewno

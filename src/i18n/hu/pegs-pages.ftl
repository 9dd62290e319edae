course-draw = Táblarajzolás
board-too-large = A játéktábla legfeljebb { $most } lyuk széles és magas lehet.
brush-peg = Tüske
brush-empty = Lyuk
brush-none = Fa

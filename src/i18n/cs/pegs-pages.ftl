course-draw = Nakreslit desku
board-too-large = Deska ke hraní má nejvýše { $most } důlků na šířku i na výšku.
brush-peg = Kolík
brush-empty = Důlek
brush-none = Dřevo

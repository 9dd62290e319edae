course-draw = Намалювати дошку
board-too-large = Дошка для гри має щонайбільше { $most } лунок завширшки та заввишки.
brush-peg = Фішка
brush-empty = Лунка
brush-none = Дерево

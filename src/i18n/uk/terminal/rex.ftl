degrees = { NUMBER($angle, minimumFractionDigits: 1, maximumFractionDigits: 1) }°
hinted = Підказка: { $aim }, сила { $strength }
race = { $score } з { $target }
off-table = Поза столом

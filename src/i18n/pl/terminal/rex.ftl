degrees = { NUMBER($angle, minimumFractionDigits: 1, maximumFractionDigits: 1) }°
hinted = Rada: { $aim }, siła { $strength }
race = { $score } z { $target }
off-table = Poza stołem

degrees = { NUMBER($angle, minimumFractionDigits: 1, maximumFractionDigits: 1) }°
hinted = Hint: { $aim } at strength { $strength }
race = { $score } of { $target }
off-table = Off the table

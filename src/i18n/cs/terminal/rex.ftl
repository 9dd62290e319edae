degrees = { NUMBER($angle, minimumFractionDigits: 1, maximumFractionDigits: 1) }°
hinted = Rada: { $aim }, síla { $strength }
race = { $score } z { $target }
off-table = Mimo stůl

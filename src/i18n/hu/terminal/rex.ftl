degrees = { NUMBER($angle, minimumFractionDigits: 1, maximumFractionDigits: 1) }°
hinted = Tipp: { $aim }, erő: { $strength }
race = { $score }/{ $target }
off-table = Asztalon kívül

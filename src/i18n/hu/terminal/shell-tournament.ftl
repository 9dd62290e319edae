tournament-failed = Nem sikerült folytatni.
read-off = Ábra leolvasása
won-drawn-lost = Győzelem–döntetlen–vereség

tournament-failed = Nelze pokračovat.
read-off = Číst z grafu
won-drawn-lost = Výhry–remízy–prohry

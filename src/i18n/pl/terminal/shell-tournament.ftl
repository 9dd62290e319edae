tournament-failed = Turniej został przerwany.
read-off = Odczyt z wykresu
won-drawn-lost = Wygrane–remisy–przegrane

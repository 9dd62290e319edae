deck-path = Ścieżka do pliku tekstowego: po słowie w wierszu albo dwie pasujące kolumny.
deck-start = Zacząć grę z tą talią?
    .about = Zastąpi trwającą grę. Talia i tak zostanie zachowana.
option-deck-pictures = Nazwy obrazków

command-cave = pracuj z plikami Jaskiń
command-check = wczytaj jaskinie i odtwórz ich powtórki
    .files = pliki .bd lub .map albo „-” (standardowe wejście); domyślnie kampania
command-convert = konwertuj między .map a .bd
    .in = plik do odczytu albo „-” (standardowe wejście)
    .out = plik .map lub .bd do zapisu albo „-”, aby wypisać drugi format
    .cave = która jaskinia z zestawu, licząc od 1
command-edit = narysuj jaskinię w terminalu
    .file = plik .bd lub .map do otwarcia lub utworzenia; domyślnie ostatni szkic
option-codes = znaczenie bajtów pliku .map, np. 32=space,46=earth
bad-code = „{ $pair }” musi składać się z bajtu od 0 do 255, znaku „=” i jednej z nazw: { $objects }.
use-codes = Podaj znaczenie każdego z nich, np. --codes 32=space,46=earth.
unknown-format = błąd: nazwa zapisywanego pliku musi kończyć się na .map lub .bd
rules-change = Plik .map zawiera tylko siatkę, więc w tej jaskini będą obowiązywać zasady klasyczne.
cave-plays = Można grać.
trial = Powtórka { $number }: { $outcome }
trial-exit = dociera do wyjścia z wynikiem { $score }.
trial-no-exit = kończy się przed wyjściem z wynikiem { $score }.
trial-failed = NIE DOCIERA do wyjścia, choć tak twierdzi.
trial-not-run = nie da się jej odtworzyć.
set-checked = Jaskinie gotowe do gry: { $playable } z { $caves }. Powtórki docierające do wyjścia: { $exits } z { $replays }.
use-encoding = Podaj kodowanie pliku, np. --encoding windows-1250 lub --encoding utf-16le.
letters-at-stake = Nic nie zapisano, bo nieodczytane litery by przepadły, np. w wierszu { $line }: „{ $text }”.

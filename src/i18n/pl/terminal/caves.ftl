button-reach = Sięgnij: z kierunkiem
button-whole = Mapa
button-begin = Start
button-retry = Od nowa
help-close-up = Wróć
preset-classic = Klasyczny
    .about = Dwadzieścia jaskiń, każda z innym pomysłem. W menu otworzysz też pliki .bd, .gds i .map.
cave-5 = Lepkie ręce
    .about = Shift albo E ze strzałką zabiera diament z daleka. Stój pod głazem, aż zbierzesz wszystkie.

## The chooser

page-open = Otwórz plik jaskini
    .about = Ścieżka do pliku .bd, .gds lub .map albo link do jaskini.
other-sets = Zestawy
cave-level = Trudność { $level }
cave-needs = { $quota } { $quota ->
        [one] diament
        [few] diamenty
        [many] diamentów
       *[other] diamentów
    }
chooser =
    .level = Trudność
    .watch = Zobacz
    .edit = Edytuj
    .open = Otwórz
codes-change = Inny obiekt

## The editor

key-Delete = Del
do-save = Zapisz
brief =
    .trial = Graj
    .zoom-fit = Mapa
    .mirror-y = Odwróć
    .finish = Zakończ
editor-help-1 =
    Przeciągaj, aby rysować. Prawy przycisk czyści pole, a kółko przewija. Cyfry wybierają
    obiekt; potwór wybrany ponownie się obraca. Każda zmiana trafia do szkicu.
editor-help-2 =
    Strzałki przesuwają kursor; z Ctrl skaczą, jak Home, End, PgUp i PgDn. Spacja rysuje pole
    albo oznacza końce kształtu lub zaznaczenia. Enter opuszcza i podnosi ołówek, rysują też
    strzałki z Shiftem. Spacja wewnątrz zaznaczenia je podnosi.
no-drafts = Nie ma jeszcze szkiców. Jaskinia staje się szkicem po pierwszej zmianie.
delete-draft = Usuń
confirm-changed = Plik się zmienił. Zastąpić go?
confirm-leave = Wyjść bez zapisywania pliku?
    .note = Twoje zmiany zostaną w szkicach.

## The command line

command-cave = pracuj z plikami Jaskiń
command-check = wczytaj jaskinie i odtwórz ich powtórki
    .files = pliki .bd, .gds lub .map albo „-” (standardowe wejście); domyślnie kampania
command-convert = konwertuj między .map a .bd albo z .gds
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

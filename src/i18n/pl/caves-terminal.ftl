button-reach = Sięgnij: z kierunkiem
button-whole = Mapa
button-begin = Start
button-retry = Od nowa
help-close-up = Wróć
preset-classic = Klasyczny
    .about = Dwadzieścia jaskiń, każda z innym pomysłem. W menu otworzysz też pliki .bd i .map.
cave-5 = Lepkie ręce
    .about = Shift albo E ze strzałką zabiera diament z daleka. Stój pod głazem, aż zbierzesz wszystkie.

## The chooser

page-open = Otwórz plik jaskini
    .about = Ścieżka do pliku .bd lub .map albo link do jaskini.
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

editor = Edytor jaskiń
editor-untitled = Nowa jaskinia
editor-set = Szkice
editor-map = Jaskinia
editor-tools = Narzędzia
editor-palette = Paleta
editor-turn = Wybierz ponownie, aby obrócić lub zmienić wariant.
editor-groups = Grupy
group-common = Podstawowe
group-ground = Teren
group-stones = Luźne rzeczy
group-creatures = Stwory
group-items = Przedmioty
group-machines = Maszyny
group-passing = W akcji
group-blasts = Wybuchy
editor-place = { $what } na polu { $x }, { $y }
editor-resume = Rysuj dalej
editor-return = Wróć do edytora
fact-size = Rozmiar
fact-quota = Diamenty
    .value = { $quota } z { $diamonds }
fact-time = Czas
    .value = { $seconds ->
        [0] Bez limitu
       *[other] { $seconds } s
    }

## Commands

do-pencil = Ołówek
    .about = Rysuj pole po polu. Prawy przycisk czyści pola.
do-line = Linia
    .about = Przeciągnij od jednego końca do drugiego.
do-frame = Prostokąt
    .about = Przeciągnij od rogu do rogu.
do-box = Blok
    .about = Rozciągnij wypełniony prostokąt.
do-fill = Wypełnij
    .about = Wypełnij obszar jednakowych, połączonych pól.
do-select = Zaznacz
    .about = Przeciągnij, aby zaznaczyć, a potem przeciągnij zaznaczenie, aby je przenieść.
do-pick = Pipeta
    .about = Pobierz obiekt z mapy.
do-hand = Rączka
    .about = Przeciągnij, aby przesunąć widok.
do-undo = Cofnij
do-redo = Ponów
do-select-all = Zaznacz wszystko
do-copy = Kopiuj
do-cut = Wytnij
do-paste = Wklej
do-remove = Usuń
do-mirror-x = Odbij w poziomie
do-mirror-y = Odbij w pionie
do-zoom-in = Powiększ
do-zoom-out = Pomniejsz
do-zoom-fit = Cała jaskinia
do-earlier = Poprzedni obiekt
do-later = Następny obiekt
do-group = Następna grupa
do-trial = Zagraj
do-details = Nazwa i zasady
do-size = Rozmiar
do-share = Udostępnij
do-new = Nowa jaskinia
do-duplicate = Powiel
do-drafts = Szkice
do-open = Otwórz plik
do-save-bd = Zapisz jako .bd
do-save-map = Zapisz jako .map
do-set = Jaskinie zestawu
    .about = Wybierz jaskinię do edycji. W pliku .bd zapisują się wszystkie.
do-keys = Pomoc
do-menu = Menu
do-leave = Wyjdź z edytora

how-move = Ruch
how-press = Rysuj
editor-help-1 =
    Przeciągaj, aby rysować. Prawy przycisk czyści pola, a Alt pobiera obiekt. Kółko lub dwa palce
    powiększają; środkowy przycisk lub dwa palce przesuwają widok. Wybierz potwora ponownie, aby go obrócić.
editor-help-2 =
    Strzałki przesuwają kursor, z Ctrl o osiem pól. Spacja rysuje: naciśnij ją na obu końcach kształtu
    albo przytrzymaj. Rysują też strzałki z Shiftem. Cyfry wybierają obiekt.

## Objects

## Warnings

editor-sound = Można grać.
warn-no-exit = Jaskinia nie ma wyjścia.
warn-exit-shut-off = Wyjście jest odgrodzone od gracza.
warn-quota = Trzeba zebrać { $quota }, a w zasięgu { $most ->
        [0] nie ma żadnego diamentu
        [one] jest tylko jeden diament
        [few] są najwyżej { $most } diamenty
        [many] jest najwyżej { $most } diamentów
       *[other] jest najwyżej { $most } diamentów
    }.

## Name, rules and size

editor-name = Nazwa
editor-done = Gotowe
editor-physics = Tempo, punkty i szanse
editor-stand-ins = Zastąpiono obiekty, których nie ma w tych zasadach. „Cofnij” je przywróci.
editor-resize = Zmień rozmiar
editor-anchor = Co zostaje na miejscu
    .place = { $y ->
        [0] Góra
        [2] Dół
       *[1] Środek
    }, { $x ->
        [0] po lewej
        [2] po prawej
       *[1] pośrodku
    }
option-quota = Wymagane diamenty
option-wantsAll = Zawsze wszystkie z mapy
option-limit = Sekundy
option-seconds = Sekundy (0 – bez limitu)
option-ruleSet = Zasady
    .about = W zasadach fanowskich są świetliki, ameba, szlam i więcej murów, ale nie ma ładunków.
option-ruleSet-classic = Klasyczne
option-ruleSet-community = Fanowskie
option-frameMs = Milisekundy na krok
option-diamondValue = Punkty za diament
option-extraDiamondValue = Punkty za nadwyżkowy
option-pushChance = Udane pchnięcia, %
option-amoebaSeconds = Powolna ameba, s
option-amoebaLimit = Największa ameba
option-magicSeconds = Czas magicznego muru, s
option-slimeChance = Szlam przepuszcza, %
option-diagonals = Ruchy po skosie

## Drafts and files

editor-drafts = Każda zmiana od razu zapisuje się na tym urządzeniu.
editor-duplicated = Teraz edytujesz kopię. Oryginał jest w szkicach.
editor-delete = Usuń: { $name }
    .question = Usunąć „{ $name }”?
    .note = Można to cofnąć przez { $days } dni.
editor-last-cave = W zestawie musi zostać jedna jaskinia, którą da się edytować.
editor-revisited = Wracasz do swojego szkicu tej jaskini.
editor-add = Dodaj jaskinię
editor-levels = Ta jaskinia ma pięć poziomów, a ty edytujesz pierwszy. Po zmianie rozmiaru lub zasad wszystkie dostaną jego mapę.
editor-map-is-bare = Plik .map nie przechowuje wymaganej liczby diamentów ani czasu. Aby je zachować, zapisz jako .bd.
codes = Co oznaczają bajty?
    .about = Ta mapa używa bajtów spoza tabeli Octetu. Oto propozycja; poprawiaj ją, aż jaskinia będzie wyglądać jak należy.
    .byte = Bajt { $byte }
    .count = { $count } { $count ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pól
    }
    .open = Otwórz jaskinię

## Links

share-cave = Ta jaskinia
    .about = Znajomy może zagrać albo edytować kopię.
proof-kept = Twoje przejście zachowano jako dowód, że jaskinię da się ukończyć.
proof-carried = Zawiera twoje przejście jako dowód.
proof-wanted = Ukończ jaskinię w obecnej postaci, a twoje przejście zostanie dołączone jako dowód.
proof-holds = Da się ją ukończyć: przejście autora prowadzi do wyjścia.
proof-pending = Sprawdzanie przejścia autora…
proof-none = Nie dołączono dowodu, że da się ją ukończyć.
proof-fails = Przejście dołączone jako dowód nie prowadzi do wyjścia.
shared-cave = Udostępniona jaskinia
    .facts = { $width } × { $height }, zasady { $ruleSet ->
        [classic] klasyczne
        [community] fanowskie
       *[other] { $ruleSet }
    }. { $quota ->
        [0] { "" }
        [1] Zbierz jeden diament.
       *[other] Wymagane diamenty: { $quota }.
    } { $seconds ->
        [0] Bez limitu czasu.
       *[other] Masz { $seconds } s.
    }
watch-proof = Zobacz dowód
edit-copy = Edytuj kopię
link-not-a-cave = Ten link zawiera coś, co nie jest jaskinią.
link-newer = Ten link pochodzi z nowszej wersji Octetu. Zaktualizuj Octet, aby go otworzyć.

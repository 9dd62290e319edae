backup = Twoje dane
    .about = Jeden plik mieści twoje zapisane gry, rekordy, ustawienia, talie i jaskinie. Import dodaje je do obecnych i niczego nie zastępuje.
backup-export = Eksportuj
backup-import = Importuj
backup-imported = { $added ->
        [0] W tym pliku nie było nic nowego.
        [one] Zaimportowano jedną pozycję.
        [few] Zaimportowano { $added } pozycje.
        [many] Zaimportowano { $added } pozycji.
       *[other] Zaimportowano { $added } pozycji.
    }{ $kept ->
        [0] {""}
       *[other] {" "}Tam, gdzie gra toczyła się także tutaj, zaimportowana czeka w jej menu, pod „Niedokończone gry” ({ $kept }).
    }{ $damaged ->
        [0] {""}
        [one] {" "}Pominięto jedną uszkodzoną pozycję.
        [few] {" "}Pominięto { $damaged } uszkodzone pozycje.
        [many] {" "}Pominięto { $damaged } uszkodzonych pozycji.
       *[other] {" "}Pominięto { $damaged } uszkodzonych pozycji.
    }
not-a-backup = To nie jest plik z danymi Octetu.
backup-cut-off = Ten plik z danymi Octetu jest ucięty lub uszkodzony. Niczego nie zaimportowano.
backup-garbled = Niektórych liter w tym pliku nie da się odczytać, więc niczego nie zaimportowano. Zapisz go w UTF-8.
backup-newer = Ten plik pochodzi z nowszej wersji Octetu. Zaktualizuj Octet, aby go zaimportować.
backup-too-large = Plik z danymi może mieć najwyżej { $megabytes } MB, a ten jest większy.
backup-too-many = Ten plik ma o wiele więcej pozycji, niż Octet kiedykolwiek zapisuje. Niczego nie zaimportowano.
nothing-to-export = Nie ma czego eksportować: Octet niczego tu nie zapisał.
data-unreadable = Nie da się odczytać danych Octetu ({ $cause }). Niczego nie zmieniono.
data-unwritable = Octet nie może zapisać danych ({ $cause }). Nic z tego, co tu było, nie przepadło.
export-damaged = Uszkodzone pozycje pominięte w eksporcie: { $damaged }.
export-would-replace = Plik został bez zmian, bo może zawierać to, co tutaj jest uszkodzone. Wyeksportuj pod nową nazwą.

## Files of the wrong kind

# What a file is, and where that kind opens, for the messages that turn it away.
file-kind = { $kind ->
        [empty] Plik jest pusty.
        [replay] To powtórka z Octetu; pokaże ją „Otwórz plik” na liście gier.
        [backup] To kopia danych Octetu. Zaimportuj ją w Ustawieniach albo poleceniem octet data import.
        [caves] To zestaw jaskiń (.bd), który otwiera się w Jaskiniach.
        [map] To mapa jaskini (.map), która otwiera się w Jaskiniach.
        [gds] To zestaw jaskiń we własnym formacie programu GDash (.gds).
        [picture] To obraz.
        [archive] To plik spakowany, np. zip albo dokument biurowy. Jeśli zawiera pliki dla Octetu, najpierw go rozpakuj.
        [pdf] To dokument PDF.
        [json] To dane JSON, ale nie powtórka ani kopia danych Octetu.
        [page] To strona internetowa. Jeśli pochodzi z linku do pliku, pobierz sam plik.
        [text] To zwykły tekst. Jeśli to lista słów, Pary zrobią z niej talię w oknie Nowa gra.
       *[other] Octet nie zna tego rodzaju pliku.
    }
file-no-replay = { file-kind } Tutaj otwiera się tylko powtórka z Octetu (.json).
not-caves = { file-kind } Jaskinie otwierają pliki .bd, .gds i .map.
not-openable = { file-kind } Octet otwiera swoje powtórki i kopie danych (.json) oraz jaskinie (.bd, .gds, .map).

## Links, replays and options that are refused

unknown-option = Ta gra nie ma opcji „{ $name }”.
out-of-range = { $name }: podaj liczbę całkowitą od { $min } do { $max }.
not-a-choice = { $name }: dozwolone wartości to { $choices }.
bad-value = Brakuje wartości „{ $name }” albo jest ona uszkodzona.
link-damaged = Ten link lub kod jest ucięty albo uszkodzony. Poproś o nowy albo o plik.
link-too-large = Zawartość tego linku przekracza limit { $megabytes } MB.
not-a-replay = To nie jest powtórka z Octetu.
replay-cut-off = Ta powtórka jest ucięta lub uszkodzona.
replay-garbled = Niektórych liter w tej powtórce nie da się odczytać. Zapisz ją w UTF-8.
replay-newer = Ta powtórka pochodzi z nowszej wersji Octetu. Zaktualizuj Octet, aby ją otworzyć.
replay-too-large = Powtórka może mieć najwyżej 16 MB, a ta jest większa.
replay-too-long = Ta powtórka przekracza limit 24 godzin gry.
replay-other-game = To powtórka z innej gry: { $game }.
replay-out-of-order = Wpis { $entry } tej powtórki jest nie po kolei.
replay-refused = Wpis { $entry } tej powtórki łamie zasady. { $reason }
replay-differs = Ta powtórka nie prowadzi do podanego w niej wyniku.
unknown-preset = Ta gra nie ma wariantu „{ $preset }”. Dostępne: { $presets }.
daily-not-yet = Wyzwanie na dzień { $day } jeszcze się nie zaczęło.

## Dialogs

less = Mniej
more = Więcej
person = Człowiek
rounds-to-win = Rundy do zwycięstwa
all-computers = Wszystkie komputery
seed = Ziarno
    .about = Dowolny tekst. To samo ziarno daje tę samą grę.
replay = Powtórka
position = Pozycja
step-back = Ruch wstecz
step-on = Ruch naprzód
try-it = Spróbuj
play-on = Graj dalej
share-replay = Powtórka
    .about = Znajomy obejrzy twoją grę.
share-deal = Ten sam początek
    .about = Znajomy zacznie od tego samego układu co ty.
save-file = Zapisz do pliku
copy = Kopiuj
copied = Skopiowano.
copy-by-hand = Tekst jest zaznaczony. Wystarczy go skopiować.
link-is-long = Ten tekst jest długi, a niektóre aplikacje takie ucinają. Plik będzie pewniejszy.
share-reach-computer = Wyślij kod. Znajomy otwiera dowolny Octet i wybiera „Wklej kod”.
share-reach-network = Link otworzy się tylko w twojej sieci. Znajomy spoza niej otwiera dowolny Octet i wybiera „Wklej kod”.
share-reach-anywhere = Wyślij link. Otworzy się w przeglądarce znajomego.
share-network = Aby dostać link, który otworzy się na innych urządzeniach w domu, udostępnij Octet w swojej sieci.
open-network = Udostępnij w mojej sieci
paste-code-note = Kod lub link z dowolnego Octetu: powtórka, wyzwanie, talia, jaskinia albo zaproszenie.
paste-code-open = Otwórz
not-a-code = Nie ma tu kodu ani linku Octetu. Kod zaczyna się od „octet:”.
preset = Wariant
presets = Warianty
computers = Gracze komputerowi
commands = Polecenia
keys = Klawisze
keys-of = Klawisze gracza { $number }
keys-in-game = Klawisze i ustawienia poszczególnych gier znajdziesz w ich menu.
change-key = Zmień ten klawisz
remove-key = Usuń ten klawisz
add-key = Dodaj
press-a-key = Naciśnij klawisz
reset-keys = Przywróć klawisze
key-taken = Klawisz { $key } miał funkcję „{ $use }”. Teraz ma ją { $keys }.
    .last = Klawisz { $key } miał funkcję „{ $use }”. Teraz nie ma jej żaden klawisz.
option-theme = Motyw
option-theme-system = Systemowy
option-theme-light = Jasny
option-theme-dark = Ciemny
option-theme-contrast = Kontrast
option-language = Język
option-language-system = Systemowy
option-pace = Szybkość Węża, Klocków i Jaskiń
    .value = { $value }%
option-sound = Dźwięk
option-vibration = Wibracje

## Daily challenges

daily-about = Jedno wyzwanie w każdej grze, dziś takie samo dla wszystkich. Liczy się pierwszy wynik.
daily-past = Możesz zagrać w dowolny miniony dzień, ale nie liczy się on do serii.
daily-day = Dzień
month-before = Poprzedni miesiąc
month-after = Następny miesiąc
calendar-day = { $day }: rozegrano { $count }
daily-open = Jeszcze przed tobą
daily-again = Poćwicz
daily-streak = { $streak } { $streak ->
        [one] dzień
        [few] dni
        [many] dni
       *[other] dni
    } z rzędu
daily-week = Dni z grą w ostatnim tygodniu: { $count } z 7
share-daily = Wynik dnia
    .about = Znajomy może zagrać w to samo wyzwanie.

## Records

no-records = Nie ma jeszcze rekordów.
against = przeciwnik: { $name }
played = { $count } { $count ->
        [one] gra
        [few] gry
        [many] gier
       *[other] gier
    }
watch-best = Zobacz powtórkę: { $result }
best-is-gone = Powtórki tego rekordu nie ma na tym urządzeniu.
progress = Kolejne gry: { $count }. Pierwsza: { $first }. Ostatnia: { $last }.
progress-lead = Wygrane minus porażki
records-about = Gry z pomocą, np. z podpowiedzią lub cofniętym ruchem, są podane osobno. Tak samo gry spowolnione.

## The launcher's warning

storage-may-go = Po długiej przerwie przeglądarka może usunąć twoje gry i rekordy. Zainstaluj Octet albo zachowaj kopię.
    .insecure = Po długiej przerwie przeglądarka może usunąć twoje gry i rekordy. Zachowaj kopię.
    .install = Zainstaluj
    .backup = Zapisz kopię
    .dismiss = Nie pokazuj więcej
course-about = Za wygrany poziom jest gwiazdka.
course-stars = Bez pomocy zdobędziesz dwie blisko paru i trzy za par.
course-summary = Poziomy: { $won } z { $levels } · gwiazdki: { $stars } z { $most }
endless = Bez końca
brush = Pędzel
no-course = Ta gra nie ma kursu. Mają go te: { $games }.
no-such-level = Poziomy tego kursu mają numery od 1 do { $levels }.
unknown-lesson = Ta gra nie ma lekcji „{ $lesson }”. Lekcje to: { $lessons }.

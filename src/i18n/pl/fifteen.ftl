tip-1 = { $arrows } przesuwają { $moved ->
        [tile] płytkę
       *[blank] lukę
    }. Możesz też kliknąć płytkę.
    .touch = Stuknij płytkę, aby ją przesunąć, lub przeciągnij palcem gdziekolwiek.
tip-2 = Dalsza płytka w rzędzie lub kolumnie luki przesuwa ze sobą pozostałe.
tip-classic-1 = Plansza miesza się sama. Gdy uznasz, że dość, naciśnij dowolny klawisz.
    .touch = Plansza miesza się sama. Stuknij, gdy uznasz, że dość.

preset-quick = Szybki
    .about = Od razu dobrze wymieszana plansza, od 3 × 3 do 6 × 6.
preset-classic = Klasyczny
    .about = Plansza 4 × 4 miesza się na twoich oczach, aż ją zatrzymasz. Jeśli grasz o rekord, odczekaj 100 kroków.
option-size = Rozmiar
    .value = { $value } × { $value }
option-tiles = Wpisz planszę
    .about = Liczby rząd po rzędzie, 0 w miejscu luki.
option-arrows = Strzałki przesuwają
option-arrows-blank = lukę
option-arrows-tile = płytkę
page-pictures = Obrazki
button-confirm = Zatrzymaj mieszanie
help-stop = Zatrzymaj mieszanie
help-move-blank = Przesuń lukę
help-move-tile = Przesuń płytkę

bot-apprentice = Uczeń
    .about = Ustawia płytki na miejscu po jednej lub po dwie.
bot-solver = Rachmistrz
    .about = Do 4 × 4 idzie najkrótszą drogą. Większe plansze układa po jednym rzędzie i kolumnie.
hint-shortest = Przesuń { $tile } { $way ->
        [up] w górę
        [down] w dół
        [left] w lewo
       *[right] w prawo
    }. Najkrótsza droga to { $left } { $left ->
        [one] ruch
        [few] ruchy
        [many] ruchów
       *[other] ruchów
    }.
hint-stage = Przesuń { $tile } { $way ->
        [up] w górę
        [down] w dół
        [left] w lewo
       *[right] w prawo
    }. Tak ułożysz { $count ->
        [2] { $first } i { $second }
       *[other] { $first }, { $second } i { $third }
    }, choć może nie najkrótszą drogą.
hint-corner = Przesuń { $tile } { $way ->
        [up] w górę
        [down] w dół
        [left] w lewo
       *[right] w prawo
    }. Tak skończysz, choć może nie najkrótszą drogą.
building-tables = Rachmistrz tworzy tablice
searching-length = Szukanie drogi w { $moves } { $moves ->
        [one] ruchu
        [few] ruchach
        [many] ruchach
       *[other] ruchach
    }
review-longer = Twój wynik to { $moves } { $moves ->
        [one] ruch
        [few] ruchy
        [many] ruchów
       *[other] ruchów
    }, a najlepszy możliwy to { $shortest }.
review-shortest = Twój wynik to { $moves } { $moves ->
        [one] ruch
        [few] ruchy
        [many] ruchów
       *[other] ruchów
    } i krócej się nie da.
watch-shortest = Zobacz najkrótszą drogę

square-gap = luka
spoken-scrambling = Trwa mieszanie planszy. Naciśnij { $confirm }, aby je zatrzymać.
spoken-slide = { $tile } { $way ->
        [up] idzie w górę
        [down] idzie w dół
        [left] idzie w lewo
        [right] idzie w prawo
       *[other] przesuwa się
    }.
spoken-home = { $tile } jest na swoim miejscu.

ending-solved = Ułożone!
no-record-typed = Wpisana plansza nie liczy się do rekordów.
no-record-walk = Mieszanie trwało { $steps } { $steps ->
        [one] krok
        [few] kroki
        [many] kroków
       *[other] kroków
    }, a do rekordu trzeba { $fair }.

not-scrambling = Plansza teraz się nie miesza.
still-scrambling = Plansza jeszcze się miesza.
no-race-walk = Wyścig wymaga tej samej planszy dla wszystkich. Wybierz szybką grę albo wpisz planszę.
not-in-line = Przesunąć można tylko płytkę z rzędu lub kolumny luki.
board-not-square = To { $count } { $count ->
        [one] liczba
        [few] liczby
        [many] liczb
       *[other] liczb
    }. Plansza ma ich 9, 16, 25 lub 36, wliczając lukę.
board-not-a-number = „{ $word }” nie jest numerem płytki.
board-ambiguous = O jedną liczbę za dużo, a może to być pierwsza albo ostatnia. Usuń ją lub postaw dwukropek po numerze planszy.
board-stray = Na tej planszy nie ma płytki { $tile }; najwyższa to { $highest }.
board-repeats = Płytka { $tile } jest dwa razy, a brakuje płytki { $missing }.
board-unsolvable = Tej planszy nie da się ułożyć. Gdy luka jest w swoim rogu, od rozwiązania dzieli planszę nieparzysta liczba zamian, a przesuwanie zawsze daje parzystą. Wyjmij dwie dowolne płytki i zamień je miejscami, a się uda.
board-solved = Ta plansza jest już ułożona.

## The rules page

goal = Ułóż płytki po kolei, od 1 w lewym górnym rogu, z luką na końcu.
how-to-play =
    Płytkę sąsiadującą z luką można w nią wsunąć. Strzałka przesuwa lukę w swoją
    stronę; jeśli wolisz popychać płytki, odwróć strzałki w ustawieniach.

    Kliknij lub stuknij dowolną płytkę w rzędzie lub kolumnie luki, a przesunie się
    razem z tymi po drodze. Możesz też przeciągnąć palcem gdziekolwiek po ekranie. Każda
    przesunięta płytka to jeden ruch. Czas rusza z pierwszym ruchem i stoi podczas pauzy.

    Mała kropka oznacza płytkę, która jest na swoim miejscu. Dobrze jest ułożyć
    najpierw górny rząd, potem lewą kolumnę, a dalej tak samo mniejszą układankę,
    która zostanie.

    Nie wychodzi ci prawdziwa układanka? Wpisz jej planszę w „Nowej grze”. Połowy
    układów nie da się rozwiązać, a Octet powie ci, czy twój do nich należy.
level-1 = Przesuwaj płytki w puste miejsce, aż będą po kolei.
level-2 = Daleką płytką pchniesz cały rząd. Każda przesunięta płytka to ruch.
level-3 = Obejdź pustym miejscem mały kwadrat, a trzy płytki zamienią się miejscami.
level-4 = Większy pierścień obraca się tak samo. W którą stronę jest bliżej?
level-5 = Płytka, która jest na miejscu, musi czasem na chwilę ustąpić.

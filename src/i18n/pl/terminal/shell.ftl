choose = Wybierz
scroll = Przewiń
workshop-on-page = Warsztat wymaga przeglądarki. Wklej ten kod na stronie Octetu.
lesson-on-page = Lekcja otwiera się na stronie. Uruchom octet i wklej to tam.
too-small = Okno ma { $columns } × { $rows }, a Octet potrzebuje tu { $width } × { $height }. Powiększ je albo naciśnij Esc.
option-bell = Dzwonek
    .about = Dzwonek terminala odzywa się w ważnych chwilach gry.
change-first-key = Enter zmienia pierwszy z tych klawiszy, a Backspace go usuwa.
open-file-note = Ścieżka do powtórki lub link do niej.
confirm-replace = Zastąpić ten plik?
choose-another-name = Wybierz inną nazwę.
saved = Zapisano jako { $file }
copy-asked = Skopiowano, o ile terminal na to pozwala. Jeśli nie, zaznacz tekst z Shiftem.
make-link = Utwórz link
page-address = Adres strony Octet, którą znajomy może otworzyć. Link zawiera wszystko i nic nie jest tam wysyłane.
not-an-address = To nie jest adres strony.
address-is-local = Ten adres działa tylko na tym komputerze. Wyślij raczej kod.
takes-no-file = Ta gra nie ma własnych plików. Powtórkę otworzy „octet replay watch”.
open-elsewhere = Ta gra jest teraz otwarta w innej kopii Octetu i tam jest jej zapis.
storage-blocked = Octet nie może zapisywać w swoim folderze danych. Możesz grać, ale gry i rekordy znikną po wyjściu.
key-Comma = ,
key-Period = .

## Online play

online-server = Serwer
    .about = Adres, pod którym działa „octet serve”, np. 192.168.1.5:8808.
online-join = Dołącz przez link
    .about = Wklej link otrzymany od drugiej osoby.
online-no-seat = Na tym urządzeniu nie czeka żadna gra online. Podaj link do gry.
online-send-link = Wyślij ten link drugiej osobie: { $link }
online-has-no-turns = Ta gra nie ma tur, więc nie ma też czasu na turę.
room-code-or-link = Sześć znaków z ekranu gospodarza albo link do pokoju.
room-choose-player = Gracze
room-watch-match = Oglądaj mecz
code-needs-server = Do kodu potrzebny jest serwer. Dodaj --online i jego adres albo podaj link do pokoju.

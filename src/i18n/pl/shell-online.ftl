## How a match ends, other than by its rules

online-ending-resigned = { $name } poddaje się.
online-ending-abandoned = { $name } opuszcza grę.
online-ending-overtime = { $name } przekracza czas.
online-both-overtime = Obu stronom skończył się czas.

## Why there is no way in

no-online-server = Do gry online potrzebny jest serwer Octetu, a pod tym adresem go nie ma. Uruchom „octet serve --host 0.0.0.0” na komputerze dostępnym dla obu graczy.
server-unreachable = Nie można połączyć się z serwerem.
not-a-link = To nie jest link do gry online.
not-for-two = Online można grać tylko w gry dla dwóch osób.
no-such-room = Nie ma takiej gry. Nieużywany link wygasa po siedmiu dniach.
room-unreadable = Tę grę zapisała inna wersja Octetu i nie da się jej kontynuować.
room-used-up = Pod tym linkiem grano tak długo, że zabrakło miejsca na zapis. Załóż nową grę.
room-full = Oba miejsca są zajęte, a widzów jest już { $most }.
wrong-token = To urządzenie nie ma miejsca w tej grze.
other-version = Na serwerze działa inna wersja Octetu. Odśwież stronę albo zaktualizuj Octet.
foreign-origin = Serwer przyjmuje graczy tylko z własnej strony.
too-many-rooms = Z jednego adresu można założyć najwyżej { $most } { $most ->
        [one] grę
        [few] gry
        [many] gier
       *[other] gier
    } na godzinę.
too-many-connections = Z jednego adresu można nawiązać najwyżej { $most } { $most ->
        [one] połączenie
        [few] połączenia
        [many] połączeń
       *[other] połączeń
    }.
server-full = Serwer jest pełny. Spróbuj później.
no-sqlite = Ten serwer nie może prowadzić gier online, bo w jego systemie brak modułu SQLite libsql ({ $cause }). Uruchom go poleceniem „octet serve --database postgres://…” lub na innym komputerze. Wszystko inne działa.
network-refused = Stąd nie można udostępnić tego serwera w sieci. Uruchom go poleceniem „octet serve --host 0.0.0.0”.
no-network = Ten komputer nie jest w żadnej sieci. Podłącz go i spróbuj ponownie.
network-failed = Serwer nie może nasłuchiwać pod adresem { $address } ({ $cause }).

## Why a connection ends

seat-taken-over = Twoja gra przeniosła się do innego okna.
store-down = Serwer nie może teraz zapisywać gier, więc nie przyjmuje ruchów.
room-moved = Gra przenosi się na inny serwer.
server-fault = Na serwerze coś poszło nie tak.
too-frequent = Serwer przyjmuje najwyżej { $most } wiadomości na sekundę.

## Why a message is refused

not-connected = Brak połączenia, więc to się nie liczy.
malformed-message = Serwer nie zrozumiał wiadomości.
message-too-large = Wiadomość była za duża dla serwera.
too-far-ahead = To urządzenie za bardzo wyprzedziło serwer.
too-many-moves = Gra online może mieć najwyżej { $most } { $most ->
        [one] ruch
        [few] ruchy
        [many] ruchów
       *[other] ruchów
    }.
only-watching = Tylko oglądasz tę grę.
not-begun = Drugiego gracza jeszcze nie ma.
not-over = Gra jeszcze się nie skończyła.
too-early-to-claim = Walkowerem można wygrać, gdy drugiego gracza nie ma od dwóch minut.

## Opening a game

online-about = Dostajesz link. Druga osoba go otwiera i gra się zaczyna. Nikt nie potrzebuje konta.
online-name = Twoje imię
    .optional = Opcjonalnie
online-save-name = Zapisz
option-turn-clock = Czas na turę
    .about = Komu się skończy, ten przegrywa.
option-turn-clock-0 = Bez limitu
option-turn-clock-30 = 30 s
option-turn-clock-60 = 1 min
option-turn-clock-120 = 2 min
option-turn-clock-300 = 5 min
online-options = Więcej opcji
online-create = Utwórz link
online-connecting = Łączenie…
online-retry = Spróbuj ponownie
online-play-offline = Graj na tym urządzeniu

## Waiting for the friend

online-invite = Zaproś do gry
online-link = Link
    .about = Kto pierwszy go otworzy, zagra z tobą. Pozostali będą widzami.
online-code = Link jako kod QR
online-waiting = Czekamy na drugą osobę…
online-waiting-for-players = Czekamy na graczy…
online-link-is-local = Ten link działa tylko na tym komputerze. Udostępnij Octet w swojej sieci, a zadziała na każdym urządzeniu w niej.
online-join-command = W terminalu można dołączyć poleceniem „octet join” z tym linkiem.
online-turn-seconds = { $seconds } s na turę
online-invite-watchers = Zaproś widzów
online-watch-link = Link dla widzów
    .about = Kto go otworzy, zobaczy grę, ale nie jej sekrety.

## In the match

online-joined = { $name } dołącza do gry.
online-your-turn = Twoja kolej
online-their-turn = Ruch ma { $name }
online-watching = Oglądasz grę
online-clock = Czas do końca tury
online-clock-low = Kończy ci się czas.
online-watchers = { $count } { $count ->
        [one] widz
        [few] widzów
        [many] widzów
       *[other] widzów
    }
online-reconnecting = Ponowne łączenie…
online-gone = { $name } nie ma połączenia.
online-paused = { $name } wstrzymuje grę.
online-you-paused = Gra jest wstrzymana dla obu stron.
    .note = Po dwóch minutach { $name } może wygrać walkowerem.
online-claim-in = Za { $time } możesz wygrać walkowerem.
online-claim = Wygraj walkowerem
online-resign = Poddaj się
online-confirm-resign = Poddać tę grę?
online-confirm-leave = Wyjść z gry?
    .note = Twoje miejsce zaczeka, ale po dwóch minutach { $name } może wygrać walkowerem.
online-clock-runs-on = Czas na ruch nadal biegnie.

## The end

online-you-resigned = Poddajesz się.
online-you-abandoned = Za długo cię nie było.
online-you-overtime = Skończył ci się czas.
online-rematch = Rewanż
    .accept = Przyjmij rewanż
    .offered = Zaproponowano rewanż
online-wants-rematch = { $name } chce rewanżu.
online-has-left = { $name } opuszcza grę.
online-held = Masz niedokończoną grę online: { $game }.
    .return = Wróć do gry
    .dismiss = Ukryj przypomnienie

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
online-held = Masz niedokończoną grę online: { $game }.
    .return = Wróć do gry
    .dismiss = Ukryj przypomnienie

## In the match

online-joined = { $name } dołącza do gry.
online-your-turn = Twoja kolej
online-their-turn = Ruch ma { $name }
online-watching = Oglądasz grę
online-side-snake = { $seat ->
        [0] Sterujesz zielonym wężem w cętki.
       *[1] Sterujesz niebieskim wężem w paski.
    }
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

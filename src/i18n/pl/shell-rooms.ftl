## Opening a room

room = Pokój
room-game = Gra
room-open = Otwórz pokój
room-to-lobby = Gramy w to
room-format = Format
room-format-race = Wyścig
    .about = Wszyscy grają w to samo, każdy sam i w tej samej chwili.
    .goal = Wszyscy dostają tę samą grę. Wygrywa najlepszy wynik.
room-format-league = Liga
    .about = Rundy pojedynków. Do 8 graczy każdy gra z każdym, a powyżej pary dobiera się według punktów.
    .goal = W każdej rundzie masz nowego rywala. Wygrana to punkt, a remis pół.
room-format-table = Wspólny stół
    .about = Jeden mecz dla najwyżej { $seats } osób. Większa grupa siada przy kilku stołach.
    .goal = Gracie w jednym meczu, każdy przeciw wszystkim.
option-room-minutes = Minuty na rundę
option-room-first-to = Potrzebne wygrane
option-room-turn-limit = Sekundy na turę
room-minutes = { $minutes } min
room-first-to = Do { $count } wygranych

## Joining

room-joining = Dołącz do pokoju
room-code = Kod pokoju
    .about = Sześć znaków z ekranu gospodarza.
room-name-note = Zobaczą je wszyscy w pokoju.
room-other-code = Wpisz kod
room-held = Jesteś w pokoju.
    .return = Wróć do pokoju

## The lobby

room-go-to = Wejdź na
room-type-code = wybierz Dołącz i wpisz
room-link = Link
    .about = Kto go otworzy, dołączy jako gracz. W terminalu podaj go poleceniu „octet join”.
room-is-local = Na razie dołączyć może tylko ten komputer.
room-players = { $count } { $count ->
        [one] gracz
        [few] graczy
       *[many] graczy
    }
room-nobody = Tu pojawią się imiona dołączających.
room-welcome = Jesteś w grze, { $name }!
room-wait-start = Grę rozpocznie gospodarz.
room-kind-program = program
room-kind-computer = komputer
room-computer = Komputer
room-computers = Dodawane komputery

## What the host can do

room-start = Start
room-play-too = Też zagram
room-only-watch = Tylko oglądam
room-add-computer = Dodaj komputer
room-change-game = Zmień grę
room-next-game = Następna gra
room-lock = Zablokuj
room-unlock = Odblokuj
room-pause = Pauza dla wszystkich
room-resume = Gramy dalej
room-end-round = Zakończ rundę
    .question = Zakończyć teraz tę rundę?
    .note = Niedokończone mecze liczą się według obecnego stanu.
room-end-game = Zakończ grę
    .question = Zakończyć teraz tę grę?
    .note = Nie będzie kolejnych rund, a tabela stanie się ostateczna.
room-close = Zamknij pokój
    .question = Zamknąć ten pokój na dobre?
    .note = Nie da się w nim więcej grać i nikt nowy nie dołączy.
room-rename = Zmień imię
room-remove = Usuń
    .question = Usunąć gracza { $name }?
    .note = Zniknie z pokoju i z tabeli.
room-leave = Wyjdź z pokoju
    .question = Wyjść z tego pokoju?
    .note = Reszta gra dalej bez ciebie. Możesz wrócić z tym samym kodem.
    .host = Pokój pozostanie otwarty, a po powrocie znów będziesz gospodarzem.

## During a game

room-round = Runda { $round }
room-round-of = Runda { $round } z { $rounds }
room-time-left = Czas do końca rundy
room-boards = Plansze na żywo
room-standings = Tabela
room-rank = Miejsce { $rank } z { $players }
room-place = Zajmujesz miejsce { $rank } z { $players }: { $score }
room-progress = { $percent }%
room-score-seconds = { $value } s
room-score-raspberries = { $value } { $value ->
        [one] malina
        [few] maliny
       *[many] malin
    }
room-score-wins = { $value } { $value ->
        [one] wygrana
        [few] wygrane
       *[many] wygranych
    }
room-still-playing = Jeszcze gra: { $count }
room-next-round = Następna runda za { $seconds } s.
room-wait-round = Zagrasz w następnej rundzie.
room-wait-others = Czekamy, aż inni skończą…
room-paused = Gospodarz wstrzymał grę.
room-called-off = Mecz przerwano i liczy się jego ostatni stan.

## After a game

room-podium = Podium
room-this-game = Ta gra
room-all-games = Wszystkie gry
room-replays = Powtórki
room-csv = Zapisz jako CSV
room-wait-next-game = Zostań tu na następną grę.
bot-in-room = { $bot } jest w pokoju.

## Why something is refused

not-a-room-code = Kod pokoju ma sześć liter i cyfr. Wpisz wszystkie sześć albo wklej link do pokoju.
no-such-code = Żaden pokój nie ma tego kodu. Sprawdź go i spróbuj ponownie.
too-many-guesses = Podano zbyt wiele błędnych kodów. Użyj linku lub kodu QR pokoju albo poczekaj { $minutes } minut.
room-locked = Pokój jest zablokowany.
room-closed = Pokój jest zamknięty. Gry w nim się skończyły.
too-many-players = Pokój jest pełny: mieści { $most } graczy.
too-many-computers = Pokój mieści najwyżej { $most } komputerów.
too-many-spectators = Pokój ma już { $most } widzów.
no-free-seat = Oba miejsca są zajęte.
removed-from-room = Gospodarz usunął cię z pokoju.
only-the-host = Może to zrobić tylko gospodarz.
too-few-players = Najmniejsza liczba graczy w tej grze to { $least }.
no-such-player = Tego gracza nie ma już w pokoju.
name-is-fixed = Twoje imię wybrał gospodarz.
not-to-be-seen = Tej planszy nie można ci teraz pokazać.
not-for-rooms = W tę grę nie można grać w pokoju.
no-such-format = Ta gra nie ma formatu „{ $format }”. Ma takie: { $formats }.

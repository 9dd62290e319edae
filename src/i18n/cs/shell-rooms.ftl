## Opening a room

room = Místnost
room-game = Hra
room-open = Otevřít místnost
room-to-lobby = Hrát tuto hru
room-format = Formát
room-format-race = Závod
    .about = Všichni hrají tutéž hru, každý sám a ve stejnou chvíli.
    .goal = Všichni dostanou stejnou hru. Vyhrává nejlepší výsledek.
room-format-league = Liga
    .about = Kola zápasů ve dvou. Do 8 hráčů hraje každý s každým, větší počet se páruje podle bodů.
    .goal = V každém kole máš nového soupeře. Výhra je za bod, remíza za půl.
room-format-table = Společný stůl
    .about = Jeden zápas až pro { $seats } hráčů. Další si sednou k více stolům.
    .goal = Hrajete v jednom zápase, každý proti všem.
option-room-minutes = Minut na kolo
option-room-first-to = Potřebné výhry
option-room-turn-limit = Sekund na tah
room-minutes = { $minutes } min
room-first-to = Na { $count } { $count ->
        [one] výhru
        [few] výhry
       *[other] výher
    }

## Joining

room-joining = Připojit se do místnosti
room-code = Kód místnosti
    .about = Šest znaků na obrazovce pořadatele.
room-name-note = Uvidí ho všichni v místnosti.
room-other-code = Zadat kód
room-held = Jsi v místnosti.
    .return = Zpět do místnosti

## The lobby

room-go-to = Otevři
room-type-code = zvol Připojit se a napiš
room-link = Odkaz
    .about = Kdo ho otevře, připojí se jako hráč. V terminálu s ním spusť „octet join“.
room-is-local = Zatím se může připojit jen tento počítač.
room-players = { $count } { $count ->
        [one] hráč
        [few] hráči
       *[other] hráčů
    }
room-nobody = Tady se objeví jména těch, kdo se připojí.
room-welcome = Jsi ve hře, { $name }!
room-wait-start = Hru spustí pořadatel.
room-kind-program = program
room-kind-computer = počítač
room-computer = Počítač
room-computers = Přidané počítače

## What the host can do

room-start = Start
room-play-too = Hrát také
room-only-watch = Jen se dívat
room-add-computer = Přidat počítač
room-change-game = Změnit hru
room-next-game = Další hra
room-lock = Zamknout
room-unlock = Odemknout
room-pause = Pauza pro všechny
room-resume = Pokračovat
room-end-round = Ukončit kolo
    .question = Ukončit toto kolo hned?
    .note = Nedohrané zápasy se započítají tak, jak stojí.
room-end-game = Ukončit hru
    .question = Ukončit tuto hru hned?
    .note = Další kola se nehrají a pořadí bude konečné.
room-close = Zavřít místnost
    .question = Zavřít místnost natrvalo?
    .note = Už v ní nepůjde hrát a nikdo nový se nepřipojí.
room-rename = Přejmenovat
room-remove = Odebrat
    .question = Odebrat hráče { $name }?
    .note = Zmizí z místnosti i z pořadí.
room-leave = Odejít z místnosti
    .question = Odejít z místnosti?
    .note = Ostatní hrají dál bez tebe. Vrátit se můžeš se stejným kódem.
    .host = Místnost zůstane otevřená a po návratu budeš zase pořadatelem.

## During a game

room-round = { $round }. kolo
room-round-of = { $round }. kolo z { $rounds }
room-time-left = Zbývající čas kola
room-boards = Hry naživo
room-standings = Pořadí
room-rank = { $rank }. místo z { $players }
room-place = Jsi na { $rank }. místě z { $players }: { $score }
room-progress = { $percent } %
room-score-seconds = { $value } s
room-score-raspberries = { $value } { $value ->
        [one] malina
        [few] maliny
       *[other] malin
    }
room-score-wins = { $value } { $value ->
        [one] výhra
        [few] výhry
       *[other] výher
    }
room-still-playing = Ještě hraje: { $count }
room-next-round = Další kolo začne za { $seconds } s.
room-wait-round = Hraješ v příštím kole.
room-wait-others = Čeká se, až ostatní dohrají…
room-paused = Pořadatel hru pozastavil.
room-called-off = Zápas byl zastaven a platí tak, jak stál.

## After a game

room-podium = Stupně vítězů
room-this-game = Tato hra
room-all-games = Všechny hry
room-replays = Záznamy
room-csv = Uložit jako CSV
room-wait-next-game = Zůstaň tu na další hru.
bot-in-room = { $bot } je v místnosti.

## Why something is refused

not-a-room-code = Kód místnosti má šest písmen a číslic. Napiš všech šest, nebo vlož odkaz na místnost.
no-such-code = Tento kód nemá žádná místnost. Zkontroluj ho a zkus to znovu.
too-many-guesses = Bylo zadáno příliš mnoho chybných kódů. Použij odkaz nebo QR kód místnosti, nebo počkej { $minutes } minut.
room-locked = Místnost je zamčená.
room-closed = Místnost je zavřená. Hry v ní skončily.
too-many-players = Místnost je plná: vejde se do ní { $most } hráčů.
too-many-computers = Do místnosti se vejde nejvýše { $most } počítačů.
too-many-spectators = Místnost už má { $most } diváků.
no-free-seat = Obě místa jsou obsazená.
removed-from-room = Pořadatel tě z místnosti odebral.
only-the-host = To může jen pořadatel.
too-few-players = Nejmenší počet hráčů pro tuto hru je { $least }.
no-such-player = Tento hráč už v místnosti není.
name-is-fixed = Tvoje jméno zvolil pořadatel.
not-to-be-seen = Tuto hru ti teď nelze ukázat.
not-for-rooms = Tuto hru nelze hrát v místnosti.
no-such-format = Tato hra nemá formát „{ $format }“. Má tyto: { $formats }.

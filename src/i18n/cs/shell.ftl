octet = Octet
    .about = Osm klasických her. Zdarma, bez reklam a bez účtu.

game-fifteen = Patnáctka
    .about = Posouvej kameny, až budou zase popořadě.
game-pairs = Pexeso
    .about = Otoč dvě karty a pamatuj si, co kde leží.
game-pegs = Solitér
    .about = Přeskakuj kolíky, až zbude jediný.
game-rex = Rex
    .about = Hospodský kulečník. Pozor na hříbek.
game-battleship = Lodě
    .about = Najdi soupeřovu flotilu dřív než on tvou.
game-snake = Had
    .about = Čím víc sníš, tím víc si překážíš.
game-blocks = Kostky
    .about = Skládej padající kostky do plných řad.
game-caves = Jeskyně
    .about = Doluj diamanty pod vratkými kameny.

play = Hrát
continue = Hrát dál
rules = Pravidla
records = Rekordy
settings = Nastavení
daily = Denní výzvy
    .short = Výzvy
update = Aktualizovat
    .about = Nová verze Octetu je připravená. O hry ani rekordy nepřijdeš.
open-file = Otevřít soubor
paste-code = Vložit kód
room-join = Připojit se
room-host = Založit místnost
learn = Uč se a napiš bota
    .short = Lekce a boti
    .lessons = Lekce
learn-game = Podívej se, jak to funguje
all-games = Všechny hry
back = Zpět
close = Zavřít
reload = Načíst znovu
menu = Menu
menu-more = Další
pause = Pauza
resume = Pokračovat
new-game = Nová hra
page-online = Hrát online
page-tournament = Turnaj
page-workshop = Napiš bota
start = Start
undo = Vrátit
undo-new-game = Zpět k minulé hře
unfinished-games = Nedohrané hry
    .about = Hra, kterou teď opustíš, tu počká také.
    .imported = { $title }, z importu
    .progress = tahů: { $moves } · { $time }
redo = Znovu
hint = Rada
stand-in = Ať hraje počítač
standing-in = Počítač hraje za tebe.
take-seat-back = Převzít hru
share = Sdílet
mute = Ztlumit
unmute = Zapnout zvuk
quit = Konec
yes = Ano
no = Ne
confirm-new = Začít novou hru?
    .note = Tahle počká v nabídce pod položkou Nedohrané hry.
game-set-aside = Předchozí hra čeká v nabídce pod položkou Nedohrané hry.
confirm-quit = Odejít ze hry?
    .note = Je uložená a počká na tebe.

you = Ty
player = Hráč { $number }
paused = Pauza
sending = Odesílám tah…
handover = Na řadě: { $name }
    .note = Při předávání zařízení zůstávají plány skryté.
    .ready = Můžeme
sound-on = Zvuk je zapnutý.
sound-off = Zvuk je vypnutý.
next-tip = Další tip
close-tips = Zavřít tipy
speed = { $speed }×
    .label = Rychlost: { $speed }×
help-move = Pohyb
figure-score = Skóre
figure-time = Čas
figure-moves = Tahy
figure-par = Par
page-course = Kurz
level-of = Úroveň { $level }
next-level = Další úroveň
watch-solution = Přehrát řešení
stars =
    { $count ->
        [one] { $count } hvězda
        [few] { $count } hvězdy
       *[other] { $count } hvězd
    }
stars-at-par = Přesně na par.
stars-under-par = Lépe než par!
stars-next = Další hvězda: nejvýše { $needed }.
stars-assisted = Více hvězd získáš bez pomoci.
open-elsewhere = Tato hra je teď otevřená na jiné kartě, i s tvým postupem.
play-here = Hrát tady
squares = Home přečte celou plochu, End tuto řadu.
    .rest = Všechno ostatní: { $rest }.
    .all = Vše: { $rest }.

result = Výsledek
you-win = Vyhráváš!
wins = Vyhrává { $name }
draw = Remíza
first-shared = Dělené první místo: { $names }
own-place = Tvoje místo: { $place }. (hráčů: { $of }).
new-record = Nový rekord!
no-record-assisted = Bez rekordu: byla tu pomoc, vrácený tah nebo známý začátek.
next-round = Další kolo
round-of = { $round }. kolo, do { $firstTo } výher
round-result = { $round }. kolo: { $news }
series-open = Série se hraje do { $firstTo } výher.
series-over = Sérii rozhodlo { $round }. kolo.
play-again = Hrát znovu
watch-replay = Přehrát záznam
best = Rekord: { $result }
best-moves = { $value } { $value ->
        [one] tah
        [few] tahy
       *[other] tahů
    }
best-steps =
    { $value } { $value ->
        [one] krok
        [few] kroky
       *[other] kroků
    }
best-pegs = { $value } { $value ->
        [one] kolík
        [few] kolíky
       *[other] kolíků
    }
best-score = { $value } { $value ->
        [one] bod
        [few] body
       *[other] bodů
    }
best-turns = { $value } { $value ->
        [one] tah
        [few] tahy
       *[other] tahů
    }
best-shots = { $value } { $value ->
        [one] rána
        [few] rány
       *[other] ran
    }
best-lines = { $value } { $value ->
        [one] řada
        [few] řady
       *[other] řad
    }
tally = Výhry { $won }, prohry { $lost }
with-help = s pomocí
at-pace = při rychlosti { $pace } %
daily-of = Výzva · { $day }
daily-done = Dnešní výzva je splněná. Dní v řadě: { $streak }.
daily-done-on = Výzva ze dne { $day } je splněná. Dní v řadě: { $streak }.
daily-done-late = Výzva dne { $day } je splněna.
daily-practised = To byl trénink: platí první dnešní výsledek.

key-Escape = Esc
key-Enter = Enter
key-Space = Mezerník
key-Backspace = Backspace
key-ShiftLeft = Shift
key-ShiftRight = Pravý Shift
button-up = Nahoru
button-right = Doprava
button-down = Dolů
button-left = Doleva
button-confirm = Vybrat
button-cancel = Pustit
button-pause = Pauza
button-retry = Zkusit znovu

game-over = Hra skončila.
out-of-turn = Tento hráč není na tahu.
computer-failed = Počítačového hráče se nepodařilo spustit. Octet to zkusí znovu.
cannot-open = Tohle se nepodařilo otevřít
load-failed = Část Octetu se nepodařilo načíst. Zkontroluj připojení a načti stránku znovu.
file-problem = { $file }: { $cause }
unknown-game = Octet nemá hru „{ $game }“. Na výběr je: { $games }.

## Options and problems

cancel = Zrušit
on = zap.
off = vyp.
option-width = Šířka
option-height = Výška
malformed-action = Takový tah tato hra nezná.

storage-full = Úložiště zařízení je plné. Můžeš hrát dál, ale nic nového se neuloží.
storage-blocked = Prohlížeč nedovoluje Octetu nic ukládat. Hrát můžeš, ale hry a rekordy vydrží jen do zavření karty.
data-set-aside = { $kind ->
        [save] Uloženou hru se nepodařilo načíst, tak je tu nová.
        [records] Rekordy jedné hry se nepodařilo načíst.
        [settings] Nastavení se nepodařilo načíst, a tak platí výchozí.
       *[other] Část uložených dat se nepodařilo načíst.
    } Nečitelná data jsou odložená stranou a nic dalšího se neztratilo.
par-is = Par: { $par }

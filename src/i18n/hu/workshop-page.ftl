## Bots and their files

my-bot = Saját bot
my-bots = Saját botok
new-bot = Új bot
rename-bot = Átnevezés
name-of-bot = Név
download-bot = Letöltés
delete-bot = Törlés
    .question = Törlöd ezt: „{ $name }”?
    .note = A kódja nem hozható vissza.
share-bot = A bot
    .about = A barátod megkapja a kód másolatát.
bot-from-link = „{ $name }” a botjaid közé került. Csak a Futtatás gombra indul el.
bot-newer = Ez a bot újabb Octetből származik. A megnyitásához frissítsd az Octetet.
not-a-bot-file = A műhely .py, .js és .mjs végű szövegfájlokat nyit meg.
code-too-long = Egy bot kódja legfeljebb { $count } karakter lehet.
editor-keys = Ctrl+Enter: futtatás. Esc, majd Tab: ki a szerkesztőből. Minden változás mentődik.

## Running a game

run-bot = Futtatás
stop-games = Leállítás
game-options = A játék
choose-preset = Változat
choose-opponent = Ellenfél
    .none = Nincs
choose-deal = Leosztás
move-of = { $move } / { $count }
code = Kód
log = Napló
    .empty = Itt jelenik meg lépésenként, amit a botod kiír és válaszol.
    .failed = nincs válasz
view = Nézet
legal = Lépések
    .empty = Futtasd a botot, és állj meg egy lépésnél, hogy lásd, miből választhatott.
ready-to-run = Nyomd meg a Futtatást, és nézd, hogyan játszik a botod.
bot-is-playing = A botod játszik…
stopped-unfinished = Befejezetlenül leállt
stopped-long = { $count } lépés után leállt
score-of = { $name }, { $unit }: { $score }

## Failures

forfeits = { $name } hibával veszít
forfeits-at = { $name } hibával veszít ({ $move }. lépés).
fails-at-end = { $name } a játék vége után hibázott.
go-to-line = { $line }. sor
fault-no-turn = Nincs turn függvénye. Pythonban „def turn(view, legal):”, JavaScriptben „export function turn(view, legal)” kell.
fault-join = A join függvényes modul csak parancssorban fut. Itt „export function turn(view, legal)” kell.
fault-import = A műhelyben a bot egyetlen fájl, és csak a Python alapmoduljait importálhatja. { $error }
fault-stdin = A műhelyben nincs szabványos bemenet. Írj turn(view, legal) függvényt, amely visszaad egy lépést.
fault-unanswered = Olyan promise-ra vár, amely sosem teljesül.

## The ladder, and playing against the bot

play-ladder = 100 játszma
ladder = Ranglétra
    .place = { $name } helyezése: { $rank }. ({ $count } botból).
    .progress = { $played } / { $count } játszma
    .waiting = A beépített botok még játszanak…
    .duel = Minden beépített bot csak a tiéd ellen játszik. A lassúak kevesebbet.
    .alone = Minden bot ugyanazokat a leosztásokat kapja. A lassúak csak az első néhányat játsszák le.
    .show = Mutasd a játszmát
play-against = Játssz ellene
against-bot = Ellenfél: { $name }
back-to-workshop = Vissza a műhelybe
bot-to-room = Küldés egy szobába
    .about = A botod a saját nevén, programként megjelölve csatlakozik. Ezen az eszközön fut.
    .stay = Tartsd ezt nyitva és előtérben. Ha bezárod, a bot kilép a szobából.
    .place = { $name } helyezése { $rank }. / { $players }: { $score }
room-plays-other = Abban a szobában ez a játék megy: { $game }.

## Opening a room

room = Szoba
room-game = Játék
room-open = Szoba megnyitása
room-to-lobby = Ezt játsszuk
room-format = Lebonyolítás
room-format-race = Verseny
    .about = Mindenki ugyanazt a játékot játssza, egyedül és egyszerre.
    .goal = Mindenki ugyanazt a játékot kapja. A legjobb eredmény nyer.
room-format-league = Bajnokság
    .about = Páros meccsek több fordulóban. 8 játékosig mindenki mindenkivel játszik, afölött a pontok szerint párosítunk.
    .goal = Minden fordulóban új ellenfelet kapsz. A győzelem egy pont, a döntetlen fél.
room-format-table = Közös asztal
    .about = Egy meccs legfeljebb { $seats } játékosnak. Ha többen vannak, több asztalhoz ülnek.
    .goal = Egy meccsben játszotok, mindenki mindenki ellen.
option-room-minutes = Egy forduló percben
option-room-first-to = Szükséges győzelmek
option-room-turn-limit = Egy lépés másodpercben
room-minutes = { $minutes } perc
room-first-to = { $count } győzelemig

## Joining

room-joining = Csatlakozás egy szobához
room-code = A szoba kódja
    .about = A hat karakter a házigazda képernyőjén.
room-name-note = A szobában mindenki látni fogja.
room-other-code = Kód beírása
room-held = Egy szobában vagy.
    .return = Vissza a szobába

## The lobby

room-go-to = Nyisd meg ezt:
room-type-code = válaszd a Csatlakozást, és írd be:
room-link = A link
    .about = Aki megnyitja, játékosként csatlakozik. Terminálban az „octet join” parancsnak add meg.
room-is-local = Egyelőre csak ez a számítógép tud csatlakozni.
room-players = { $count } játékos
room-nobody = Itt jelenik meg a csatlakozók neve.
room-welcome = Bent vagy, { $name }!
room-wait-start = A játékot a házigazda indítja.
room-kind-program = program
room-kind-computer = gép
room-computer = Gép
room-computers = A hozzáadott gépek

## What the host can do

room-start = Indítás
room-play-too = Én is játszom
room-only-watch = Csak nézem
room-add-computer = Gép hozzáadása
room-change-game = Másik játék
room-next-game = Következő játék
room-lock = Lezárás
room-unlock = Feloldás
room-pause = Szünet mindenkinek
room-resume = Folytatás
room-end-round = Forduló lezárása
    .question = Lezárod most a fordulót?
    .note = A be nem fejezett meccsek a mostani állással számítanak.
room-end-game = Játék befejezése
    .question = Befejezed most a játékot?
    .note = Nem lesz több forduló, és az állás véglegessé válik.
room-close = Szoba bezárása
    .question = Végleg bezárod a szobát?
    .note = Nem lehet benne többet játszani, és senki új nem csatlakozhat.
room-rename = Átnevezés
room-remove = Eltávolítás
    .question = Eltávolítod őt: { $name }?
    .note = Kikerül a szobából és a rangsorból.
room-leave = Kilépés a szobából
    .question = Kilépsz a szobából?
    .note = A többiek nélküled játszanak tovább. Ugyanezzel a kóddal visszajöhetsz.
    .host = A szoba nyitva marad, és ha visszajössz, újra te leszel a házigazda.

## During a game

room-round = { $round }. forduló
room-round-of = { $round }. forduló / { $rounds }
room-time-left = A fordulóból hátralévő idő
room-boards = Élő táblák
room-standings = Állás
room-rank = { $rank }. hely / { $players }
room-place = A helyezésed { $rank }. / { $players }: { $score }
room-progress = { $percent }%
room-score-seconds = { $value } mp
room-score-raspberries = { $value } málna
room-score-wins = { $value } győzelem
room-still-playing = Még játszik: { $count }
room-next-round = A következő forduló { $seconds } mp múlva indul.
room-wait-round = A következő fordulóban játszol.
room-wait-others = Várunk, amíg a többiek végeznek…
room-paused = A házigazda szünetelteti a játékot.
room-called-off = A meccs félbeszakadt, és az akkori állással számít.

## After a game

room-podium = Dobogó
room-this-game = Ez a játék
room-all-games = Összes játék
room-replays = Felvételek
room-csv = Mentés CSV-ként
room-wait-next-game = Maradj itt a következő játékra.
bot-in-room = { $bot } a szobában van.

## Why something is refused

not-a-room-code = A szoba kódja hat betűből és számjegyből áll. Írd be mind a hatot, vagy illeszd be a szoba linkjét.
no-such-code = Nincs ilyen kódú szoba. Ellenőrizd, és próbáld újra.
too-many-guesses = Túl sok volt a hibás kód. Használd a szoba linkjét vagy QR-kódját, vagy várj { $minutes } percet.
room-locked = A szoba le van zárva.
room-closed = A szoba bezárt. A játékai véget értek.
too-many-players = A szoba megtelt: { $most } játékos fér bele.
too-many-computers = Egy szobában legfeljebb { $most } gép lehet.
too-many-spectators = A szobának már { $most } nézője van.
no-free-seat = Mindkét hely foglalt.
removed-from-room = A házigazda eltávolított a szobából.
only-the-host = Ezt csak a házigazda teheti meg.
too-few-players = Ehhez a játékhoz legalább { $least } játékos kell.
no-such-player = Ez a játékos már nincs a szobában.
name-is-fixed = A nevedet a házigazda választotta.
not-to-be-seen = Ezt a táblát most nem láthatod.
not-for-rooms = Ez a játék szobában nem játszható.
no-such-format = Ennek a játéknak nincs „{ $format }” lebonyolítása. Ezek vannak: { $formats }.

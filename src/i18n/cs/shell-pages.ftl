## Dialogs

less = Méně
more = Více
person = Člověk
rounds-to-win = Počet vítězných kol
all-computers = Všechny počítače
seed = Seed
    .about = Libovolný text. Stejný seed rozdá stejnou hru.
replay = Záznam
position = Pozice
step-back = O tah zpět
step-on = O tah vpřed
try-it = Zkusit
play-on = Hrát dál
share-replay = Záznam
    .about = Kamarád si může tvou hru přehrát.
share-deal = Stejný začátek
    .about = Kamarád si zahraje stejně rozdanou hru jako ty.
save-file = Uložit do souboru
copy = Kopírovat
copied = Zkopírováno.
copy-by-hand = Text je označený, stačí ho zkopírovat.
link-is-long = Text je dlouhý a některé aplikace dlouhé zprávy ořezávají. Soubor je jistější.
share-reach-computer = Pošli kód. Kamarád otevře kterýkoli Octet a zvolí „Vložit kód“.
share-reach-network = Odkaz se otevře jen ve tvé síti. Kamarád jinde otevře kterýkoli Octet a zvolí „Vložit kód“.
share-reach-anywhere = Pošli odkaz. Kamarádovi se otevře v prohlížeči.
share-network = Chceš-li odkaz, který se otevře na ostatních zařízeních doma, zpřístupni Octet ve své síti.
open-network = Zpřístupnit v mé síti
paste-code-note = Kód nebo odkaz z kteréhokoli Octetu: záznam, výzva, balíček, jeskyně nebo pozvánka.
paste-code-open = Otevřít
not-a-code = Není v tom žádný kód ani odkaz Octetu. Kód začíná „octet:“.
preset = Režim hry
presets = Režimy hry
computers = Počítačoví hráči
commands = Příkazy
keys = Klávesy
keys-of = Klávesy hráče { $number }
keys-in-game = Klávesy a vlastní nastavení každé hry najdeš v jejím menu.
change-key = Změnit tuto klávesu
remove-key = Odebrat tuto klávesu
add-key = Přidat
press-a-key = Stiskni klávesu
reset-keys = Obnovit výchozí klávesy
key-taken = Klávesa { $key } patřila akci „{ $use }“. Ta má teď { $keys }.
    .last = Klávesa { $key } patřila akci „{ $use }“. Ta teď žádnou nemá.
option-theme = Vzhled
option-theme-system = Systém
option-theme-light = Světlý
option-theme-dark = Tmavý
option-theme-contrast = Kontrast
option-language = Jazyk
option-language-system = Systém
option-pace = Rychlost Hada, Kostek a Jeskyní
    .value = { $value } %
option-sound = Zvuk
option-vibration = Vibrace

## Daily challenges

daily-about = V každé hře jedna výzva, dnes pro všechny stejná. Počítá se první výsledek.
daily-past = Můžeš hrát kterýkoli minulý den, ale do série se nepočítá.
daily-day = Den
month-before = Předchozí měsíc
month-after = Další měsíc
calendar-day = { $day }: odehráno { $count }
daily-open = Zatím nehráno
daily-again = Trénovat
daily-streak = { $streak } { $streak ->
        [one] den
        [few] dny
       *[other] dní
    } v řadě
daily-week = Odehráno { $count } z posledních sedmi dní
share-daily = Výsledek dne
    .about = Kamarád si může zahrát stejnou výzvu.

## Records

no-records = Zatím žádné rekordy.
against = soupeř: { $name }
played = hráno { $count }×
watch-best = Přehrát záznam: { $result }
best-is-gone = Záznam tohoto rekordu v tomto zařízení není.
progress = Hry popořadě: { $count }. První: { $first }. Poslední: { $last }.
progress-lead = Výhry minus prohry
records-about = Hry s pomocí, třeba s radou nebo vráceným tahem, jsou uvedené zvlášť. Zpomalené hry také.

## The launcher's warning

storage-may-go = Když se dlouho nevrátíš, prohlížeč může tvé hry a rekordy smazat. Nainstaluj si Octet, nebo si ulož zálohu.
    .insecure = Když se dlouho nevrátíš, prohlížeč může tvé hry a rekordy smazat. Ulož si zálohu.
    .install = Nainstalovat
    .backup = Uložit zálohu
    .dismiss = Už nezobrazovat
course-about = Za vyhranou úroveň je hvězda.
course-stars = Bez pomoci získáš blízko paru dvě a na paru tři.
course-summary = Úrovně: { $won } z { $levels } · hvězdy: { $stars } z { $most }
endless = Bez konce
brush = Štětec
no-course = Tato hra nemá kurz. Mají ho tyto: { $games }.
no-such-level = Úrovně tohoto kurzu jsou od 1 do { $levels }.
unknown-lesson = Tato hra nemá lekci „{ $lesson }“. Lekce jsou: { $lessons }.

tip-1 = Choď a kopej klávesami { $arrows }.
    .touch = Choď a kopej pomocí směrového ovladače.
tip-2 = Kámen ti může klidně ležet na helmě. Padající tě rozmáčkne.
tip-3 = Podrž { $reach } a sáhneš na sousední pole bez jediného kroku.
    .touch = Podrž Sáhnout a dosáhneš na sousední pole bez jediného kroku.

preset-classic = Klasika
    .about = Dvacet jeskyní, každá s vlastním nápadem. Nebo na stránku přetáhni soubor .bd.
page-choose = Vybrat jeskyni
page-edit = Editor jeskyní
record-name = { $key ->
        [Dailycave] Denní jeskyně
        [FirstLight] Rozbřesk
        [OldWorkings] Staré štoly
        [Barrows] Mohyly
        [TheCellars] Sklepení
        [LightFingers] Dlouhé prsty
        [TheQuarry] Lom
        [Clockwork] Orloj
        [StampMill] Drtírna
        [Ammonite] Amonit
        [Hourglass] Přesýpací hodiny
        [Gatehouse] Strážnice
        [TheLongFuse] Dlouhý doutnák
        [TheWell] Studna
        [TheDam] Přehrada
        [TheViaduct] Viadukt
        [NineGates] Devět bran
        [TheCrypt] Krypta
        [PowderShip] Loď s prachem
        [Bagatelle] Tivoli
        [TheCathedral] Katedrála
       *[other] { $name }
    }
cave-number = Jeskyně { $number }
get-ready = Připrav se…
miner-at = Jeskyně. Jsi ve sloupci { $column }, v řadě { $row }.

button-reach = Sáhnout z místa
button-whole = Celá jeskyně
button-begin = Spustit čas
button-give-up = Vzdát se
help-walk = Chůze
help-diagonal = Šikmo
help-reach = Sáhnout
help-close-up = Zblízka
figure-diamonds = Diamanty
figure-seconds = Zbývá

bot-digger = Kopáč
    .about = Jde k nejbližšímu diamantu.
bot-prospector = Prospektor
    .about = Plánuje cestu celou jeskyní.

next-cave = Další jeskyně
next-level = Další jeskyně
figure-lives = Životy
run-on = Pokračovat
run-intermission = Následuje mezihra: jeden pokus bez rizika.
run-over = Hra skončila. Skóre: { $score }.
run-complete = To byla celá sada! Skóre: { $score }.
run-place = To je tvé { $place }. nejlepší skóre.
last-cave = Tohle byla poslední jeskyně.

ending-exit = Venku i s diamanty!
ending-crushed = Zavalilo tě to
ending-caught = Příšera tě dostala
ending-blasted = Smetl tě výbuch
ending-time = Čas vypršel
ending-gave-up = Vzdáváš se

too-many-moves = Ve frontě čeká příliš mnoho tahů.
cave-wrong-size = Počet polí jeskyně neodpovídá její velikosti.
cave-foreign-element = V jeskyni je objekt, který její pravidla neznají.
cave-no-player = V jeskyni chybí hráč.
cave-many-players = Jeskyně má { $count } { $count ->
        [one] hráče
        [few] hráče
       *[other] hráčů
    }, ale potřebuje právě jednoho.

cave-1 = Rozbřesk
    .about = Kopej a sbírej diamanty. Až jich budeš mít dost, otevře se východ.

## The campaign

cave-2 = Staré štoly
    .about = Kámen, který nic nedrží, spadne. Nestůj pod ním a třeba ti uvolní cestu.
cave-3 = Mohyly
    .about = Z cihel se kámen skutálí, má-li místo vedle a pod sebou. Tyhle dveře jsou jen kameny.
cave-4 = Sklepení
    .about = Kameny se dají tlačit, ale jen po jednom. Stoky je poberou.
cave-5 = Dlouhé prsty
    .about = Tlačítko Sáhnout sebere diamant na dálku. Zůstaň pod kamenem, dokud nemáš všechny.
cave-6 = Lom
    .about = Nálož vybuchne tam, kam dopadne, a cihly vezme s sebou. Drž se pěkně daleko.
cave-7 = Orloj
    .about = Příšery chodí pořád dokola se zdí po pravici. Počkej, až tě jedna mine, a vyraz.
cave-8 = Drtírna
    .about = Široko daleko ani diamant. Shoď kámen na příšeru a hned nějaké budou.
cave-9 = Amonit
    .about = Není kam uhnout? Vykroč přímo proti příšeře, když jde na tebe, a vyměníte si místa.
cave-10 = Přesýpací hodiny
    .about = Východ leží pod pískem a ten se chvíli sype. Co všechno zasype?
cave-11 = Strážnice
    .about = Tlačítko Sáhnout umí i kopnout. Pošli věc na cestu a neopouštěj stanoviště.
cave-12 = Dlouhý doutnák
    .about = Jeden výbuch zažehne další. Než doutnák zapálíš, posbírej, co leží podél něj.
cave-13 = Studna
    .about = Nálož musí spadnout až na dno, jenže ji zastaví cokoli. Nejdřív šachtu vyčisti.
cave-14 = Přehrada
    .about = Z cihel je jen stavidlo. Nálož vybuchne tak hluboko, kam dokopeš, tak přestaň včas.
cave-15 = Viadukt
    .about = Nálož nepřežije sebemenší pád. Než ji odvalíš, sprav cestu.
cave-16 = Devět bran
    .about = Každá brána se za tebou zavře a za každou něco potřebuješ. Naplánuj si celou cestu.
cave-17 = Krypta
    .about = Dvě hrobky a žádný prach. Příšera půjde každou chodbou, kterou jí vykopeš.
cave-18 = Loď s prachem
    .about = Jedna jiskra a třikrát přerušený doutnák. Soudek nad mezerou plamen přenese.
cave-19 = Tivoli
    .about = Dvě rány, dvě cihlové kapsy. Nálož se z cihel skutálí, kde je vykopáno, nejdřív doleva.
cave-20 = Katedrála
    .about = Zvon, ochoz, doutnák a krypta: všechno, co už umíš, od věže až dolů.

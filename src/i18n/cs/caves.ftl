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
help-reach = Sáhnout
help-close-up = Zblízka
figure-diamonds = Diamanty
figure-seconds = Zbývá

next-cave = Další jeskyně
last-cave = Tohle byla poslední jeskyně.
watch-solution = Ukaž mi, jak na to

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

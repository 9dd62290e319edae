button-reach = Sáhnout: se směrem
button-whole = Mapa
button-begin = Start
button-retry = Znovu
help-close-up = Zpět
preset-classic = Klasika
    .about = Dvacet jeskyní, každá s vlastním nápadem. V menu otevřeš i soubory .bd a .map.
cave-5 = Dlouhé prsty
    .about = Shift nebo E se šipkou sebere diamant na dálku. Zůstaň pod kamenem, dokud nemáš všechny.

page-open = Otevřít soubor jeskyní
    .about = Cesta k souboru .bd nebo .map, případně odkaz na jeskyni.
other-sets = Sady
cave-level = Obtížnost { $level }
cave-needs = { $quota ->
        [one] 1 diamant
        [few] { $quota } diamanty
       *[other] { $quota } diamantů
    }
chooser =
    .level = Obtížnost
    .watch = Přehrát
    .edit = Upravit
    .open = Otevřít
codes-change = Jiný objekt

key-Delete = Del
do-save = Uložit
brief =
    .trial = Hrát
    .zoom-fit = Mapa
    .mirror-y = Převrátit
    .finish = Hotovo
editor-help-1 =
    Kreslí se tažením. Pravé tlačítko maže, kolečko posouvá. Číslice vybírají objekt;
    příšeru otočíš dalším výběrem. Každá změna se ukládá do konceptu.
editor-help-2 =
    Šipky posouvají kurzor; s Ctrl skáče, stejně jako s Home, End, PgUp a PgDn. Mezerník nakreslí
    pole nebo označí konce tvaru či výběru. Enter tužku přiloží a zvedne; kreslí i šipky
    se Shiftem. Mezerníkem uvnitř výběru ho uchopíš.
no-drafts = Zatím tu žádné koncepty nejsou. Vzniknou první změnou jeskyně.
delete-draft = Smazat
confirm-changed = Soubor se změnil. Přepsat ho?
confirm-leave = Odejít bez uložení souboru?
    .note = Změny zůstanou mezi koncepty.

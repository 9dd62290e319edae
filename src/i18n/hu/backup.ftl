backup = Az adataid
    .about = Egyetlen fájlban a mentéseid, rekordjaid, beállításaid, paklijaid és barlangjaid. Az importálás csak hozzáad a meglévőkhöz, semmit sem ír felül.
backup-export = Exportálás
backup-import = Importálás
backup-imported = { $added ->
        [0] Ebben a fájlban nem volt semmi új.
       *[other] { $added } tétel importálva.
    }{ $kept ->
        [0] {""}
       *[other] {" "}Ahol itt is folyamatban volt egy játék, ott az importált a menüben vár, a Félbehagyott játékok között ({ $kept }).
    }{ $damaged ->
        [0] {""}
       *[other] {" "}{ $damaged } sérült tétel kimaradt.
    }
not-a-backup = Ez nem az Octet adatfájlja.
backup-cut-off = Ez az Octet-adatfájl csonka vagy sérült. Semmi sem lett importálva.
backup-garbled = A fájl néhány betűje olvashatatlan, ezért semmi sem lett importálva. Mentsd el UTF-8 kódolással.
backup-newer = Ez a fájl az Octet újabb változatából származik. Az importáláshoz frissítsd az Octetet.
backup-too-large = Ez túl nagy: egy adatfájl legfeljebb { $megabytes } MB lehet.
backup-too-many = Ebben a fájlban sokkal több tétel van, mint amennyit az Octet valaha tárol. Semmi sem lett importálva.
nothing-to-export = Nincs mit exportálni: az Octet itt még semmit sem tárolt.
data-unreadable = Az Octet tárolt adatai nem olvashatók ({ $cause }). Semmi sem változott.
data-unwritable = Az Octet nem tudja tárolni az importált adatokat ({ $cause }). Ami itt volt, abból semmi sem veszett el.
export-damaged = Az exportból kimaradt sérült tételek: { $damaged }.
export-would-replace = Ez a fájl változatlan maradt, mert talán épen őrzi, ami itt megsérült. Exportálj új néven.
storage-may-go = Ha sokáig nem jössz, a böngésző törölheti a játékaidat és a rekordjaidat. Telepítsd az Octetet, vagy készíts mentést.
    .insecure = Ha sokáig nem jössz, a böngésző törölheti a játékaidat és a rekordjaidat. Készíts mentést.
    .install = Telepítés
    .backup = Mentés fájlba
    .dismiss = Ne jelenjen meg többé

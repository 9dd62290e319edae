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

## Files of the wrong kind

# What a file is, and where that kind opens, for the messages that turn it away.
file-kind = { $kind ->
        [empty] A fájl üres.
        [replay] Ez egy Octet-felvétel; a játékok listáján a „Fájl megnyitása” mutatja meg.
        [backup] Ez az Octet adatainak mentése. A Beállításokban vagy az octet data import paranccsal töltheted be.
        [caves] Ez egy barlanggyűjtemény (.bd), amely a Barlangokban nyílik meg.
        [map] Ez egy barlang térképe (.map), amely a Barlangokban nyílik meg.
        [gds] Ez egy barlanggyűjtemény a GDash saját formátumában (.gds), amelyet az Octet nem tud olvasni. A GDash el tudja menteni .bd fájlként.
        [picture] Ez egy kép.
        [archive] Ez egy tömörített fájl, például zip vagy irodai dokumentum. Ha az Octetnek szánt fájlok vannak benne, előbb csomagold ki.
        [pdf] Ez egy PDF-dokumentum.
        [json] Ez JSON-adat, de nem az Octet felvétele vagy mentése.
        [page] Ez egy weboldal. Ha egy fájlra mutató linkről származik, magát a fájlt töltsd le.
        [text] Ez egyszerű szöveg. Ha szólista, a Párkereső az Új játék alatt paklit készít belőle.
       *[other] Ezt a fájlfajtát az Octet nem ismeri.
    }
file-no-replay = { file-kind } Itt csak Octet-felvétel (.json) nyitható meg.
not-caves = { file-kind } A Barlangok .bd és .map fájlokat nyit meg.
not-openable = { file-kind } Az Octet a saját felvételeit és mentéseit (.json), valamint barlangokat (.bd, .map) nyit meg.

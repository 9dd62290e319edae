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
data-unwritable = Az Octet nem tudja tárolni az adatokat ({ $cause }). Ami itt volt, abból semmi sem veszett el.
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
        [gds] Ez egy barlanggyűjtemény a GDash saját formátumában (.gds).
        [picture] Ez egy kép.
        [archive] Ez egy tömörített fájl, például zip vagy irodai dokumentum. Ha az Octetnek szánt fájlok vannak benne, előbb csomagold ki.
        [pdf] Ez egy PDF-dokumentum.
        [json] Ez JSON-adat, de nem az Octet felvétele vagy mentése.
        [page] Ez egy weboldal. Ha egy fájlra mutató linkről származik, magát a fájlt töltsd le.
        [text] Ez egyszerű szöveg. Ha szólista, a Párkereső az Új játék alatt paklit készít belőle.
       *[other] Ezt a fájlfajtát az Octet nem ismeri.
    }
file-no-replay = { file-kind } Itt csak Octet-felvétel (.json) nyitható meg.
not-caves = { file-kind } A Barlangok .bd, .gds és .map fájlokat nyit meg.
not-openable = { file-kind } Az Octet a saját felvételeit és mentéseit (.json), valamint barlangokat (.bd, .gds, .map) nyit meg.

## Links, replays and options that are refused

unknown-option = Ebben a játékban nincs „{ $name }” nevű beállítás.
out-of-range = { $name }: { $min } és { $max } közötti egész szám kell.
not-a-choice = { $name } csak ezek egyike lehet: { $choices }.
bad-value = „{ $name }” értéke hiányzik vagy sérült.
link-damaged = Ez a link vagy kód csonka vagy sérült. Kérd el újra, vagy kérj helyette fájlt.
link-too-large = Ebben a linkben túl sok az adat: legfeljebb { $megabytes } MB lehet.
not-a-replay = Ez nem Octet-felvétel.
replay-cut-off = Ez a felvétel csonka vagy sérült.
replay-garbled = A felvétel néhány betűje olvashatatlan. Mentsd el UTF-8 kódolással.
replay-newer = Ez a felvétel az Octet újabb változatából származik. A megnyitásához frissítsd az Octetet.
replay-too-large = Ez túl nagy: egy felvétel legfeljebb 16 MB lehet.
replay-too-long = Ez a felvétel túl hosszú: legfeljebb 24 órányi játék lehet.
replay-other-game = Ez egy másik játék felvétele: { $game }.
replay-out-of-order = A felvétel { $entry }. bejegyzése rossz sorrendben áll.
replay-refused = A felvétel { $entry }. bejegyzése szabálytalan. { $reason }
replay-differs = Ez a felvétel nem arra az eredményre vezet, amely benne áll.
unknown-preset = Ebben a játékban nincs „{ $preset }” nevű játékmód. Választható: { $presets }.
daily-not-yet = Ez a kihívás még nem kezdődött el: { $day }.

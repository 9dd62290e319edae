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

button-reach = Odanyúlás: egy iránnyal
button-whole = Térkép
button-begin = Indítás
button-retry = Újra
help-close-up = Vissza
preset-classic = Klasszikus
    .about = Húsz barlang, mindegyik más ötlettel. A menüből .bd és .map fájlt is megnyithatsz.
cave-5 = Enyves kéz
    .about = Shift vagy E és egy irány: így nyúlsz oda a gyémántért. Maradj a kő alatt, amíg mind meg nincs.

page-open = Barlangfájl megnyitása
    .about = Egy .bd vagy .map fájl útvonala, vagy egy barlang linkje.
other-sets = Gyűjtemények
cave-level = Nehézség: { $level }
cave-needs = { $quota } gyémánt
chooser =
    .level = Nehézség
    .watch = Megnéz
    .edit = Átrajzol
    .open = Megnyit
codes-change = Másik elem

key-Delete = Del
do-save = Mentés
brief =
    .trial = Próba
    .zoom-fit = Térkép
    .mirror-y = Fejre
    .finish = Kész
editor-help-1 =
    Húzással rajzolsz. A jobb gomb radíroz, a görgő görget. A számjegyekkel elemet választasz;
    ha a szörnyet újra kiválasztod, elfordul. Minden változás megmarad egy vázlatban.
editor-help-2 =
    A nyilak mozgatják a kurzort; Ctrl-lal ugrik, ahogy a Home, az End és a lapozók hatására is. A Szóköz
    egy mezőt rajzol, vagy kitűzi az alakzat vagy a kijelölés két végét. Az Enter leteszi és felemeli a
    ceruzát, Shifttel a nyilak is rajzolnak. A kijelölésen belül a Szóköz felveszi azt.
no-drafts = Még nincs vázlatod. A barlangból az első változtatáskor lesz vázlat.
delete-draft = Törlés
confirm-changed = A fájl megváltozott. Felülírod?
confirm-leave = Kilépsz a fájl mentése nélkül?
    .note = A változtatásaid megmaradnak a vázlatok közt.

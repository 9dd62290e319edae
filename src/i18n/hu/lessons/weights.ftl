title = Hová kerüljön ez az elem?
    .about = Állásértékelés: mérj meg néhány dolgot, súlyozd, és add össze.

step-places = Próbálj ki minden helyet
    .text = Ebben az aknában gyűlnek az elemek, a teli sorok eltűnnek. Húzd a pöttyös elemet egy jó helyre, koppintással forgasd. A bot nem látja, mi néz ki jól. Csak megszámolni tud dolgokat: ezek a jellemzők.
    .question = Hányféleképpen ejthető le ez az elem?
    .code =
        az elem minden forgatására:
          minden oszlopra:
            képzeld el, hogy oda esik
            számold meg a jellemzőket
    .reveal = Csak { $count } van, így a gép mindet kipróbálhatja. De melyik a legjobb?
    .touch = Keresd meg, hol a legkevesebb a lyuk és az él.
step-score = Minden helynek egy pontszám
    .text = A bot egy bíró. Minden jellemzőt megszoroz a csúszkán beállított súllyal, és összeadja őket. A 0 alatti súly azt jelenti: „ezt nem szeretem”. A legnagyobb pontszám nyer.
    .question = Talál a te helyednél nagyobb pontszámút?
    .yes = Igen
    .no = Nem
    .code =
        minden helyre:
          pont ← jellemző × súly összege
          ha eddig ez a legnagyobb:
            jegyezd meg a helyet
        ejtsd oda az elemet
    .reveal = Az ő helye { $best } pont, a tiéd { $yours }. Csak a súlyokon múlik, mit szeret a bot.
    .touch = Húzd a súlyokat. Meg tudod szerettetni vele a lyukakat?
step-play = Hadd játsszon
    .text = Most ezt teszi elemről elemre. Sosem tervez előre. { $most } elem után leállítjuk.
    .question = Körülbelül hány elemig bírja ezekkel a súlyokkal?
    .code = { game-loop }
    .reveal = Leejtett elemek: { $pieces }. Ugyanaz a kód csak a súlyoktól függően játszik jól vagy rosszul.
    .touch = Húzz el egy súlyt, és a játék újraindul. Mi van, ha szereti a magasságot?
step-stacker = Az igazi Rakodó
    .text = A játék saját botja, a Rakodó ugyanezt az összeget használja, tizenegy jellemzővel. A perem közelében egy elemmel előre is gondolkodik. Ugyanazokat az elemeket kapja, mint a te botod.
    .code = { game-loop }
    .question = { $most } elemből hányat bír ki?
    .reveal = Leejtett elemek: { $pieces }. Ezeket a súlyokat nem ember választotta. Egy program sokat kipróbált, és a legjobban játszókat tartotta meg.
    .touch = Adj neki más elemeket. Melyik jellemzőt utálja a legjobban?
step-tune = Te jössz: hangold be a bírót
    .text = Állítsd a négy súlyt, amíg a bot jól nem játszik. { $games } játékban átlagosan { $pieces } elemet kell kibírnia.
    .code = { game-loop }
    .hint = A lyukak messze a legrosszabbak. A magasság és az élek is rosszak, de csak nagyjából harmadannyira.

game-loop =
    amíg az akna meg nem telik:
      pontozd az elem minden helyét
      ejtsd a legjobbra

say-yours = A te helyed. Magasság: { $landingHeight }, lyukak: { $holes }, élek: { $rowTransitions }.
say-place = { $count }. hely. Magasság: { $landingHeight }, lyukak: { $holes }, élek: { $rowTransitions }.
say-your-score = A te helyed { $yours } pont.
say-better = { $score }: eddig ez a legjobb.
say-worse = { $score } nem jobb, mint { $best }.
say-chosen = A bíró ezt választja: { $best } pont. A tiéd, körvonallal: { $yours }.
say-playing = { $pieces }. elem. Törölt sorok: { $rows }.
say-lost = Az akna megtelt. Elemek száma: { $pieces }.
say-alive = Kibírt { $pieces } elemet, itt leállítjuk.

variables =
    .places = helyek
    .score = pont
    .best = legjobb
    .pieces = elemek
    .rows = sorok
feature =
    .landingHeight = Magasság
    .erodedCells = Törlés
    .holes = Lyukak
    .rowTransitions = Élek
    .columnTransitions = Fekvő élek
    .wells = Mély rések
    .holeDepth = Lyuk fölött
    .rowsWithHoles = Lyukas sorok
    .flat = Sík rész
    .stairs = Kis lépcsők
    .ledges = Nagy lépcsők
feature-about =
    .landingHeight = Milyen magasan van az elem közepe
    .erodedCells = Teli sorok × az elem mezői bennük
    .holes = Befedett üres mezők (rózsaszín karikák)
    .rowTransitions = Az üres rések oldalai (sárga vonalak)
columns = Az akna. Az Enter az oszlopba viszi az elemet, vagy elforgatja, ha már ott van.
    .one = { $column }. oszlop
other-pieces = Más elemek

bad-weight = A súly { $min } és { $max } között lehet.
judge-weak = Elemek egy átlagos játékban: { $mean }. A cél { $pieces }.
judge-good = Elemek egy átlagos játékban: { $mean }. Úgy tanítottad a botot, hogy a kódjához nem nyúltál.

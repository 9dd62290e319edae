# What a file is, and where that kind opens, for the messages that turn it away.
file-kind = { $kind ->
        [empty] Soubor je prázdný.
        [replay] Tohle je záznam z Octetu; přehraje ho „Otevřít soubor“ v seznamu her.
        [backup] Tohle je záloha dat Octetu. Importuj ji v Nastavení nebo příkazem octet data import.
        [caves] Tohle je sada jeskyní (.bd), která se otevírá ve hře Jeskyně.
        [map] Tohle je mapa jeskyně (.map), která se otevírá ve hře Jeskyně.
        [gds] Tohle je sada jeskyní ve vlastním formátu programu GDash (.gds), který Octet neumí číst. GDash ji umí uložit jako .bd.
        [picture] Tohle je obrázek.
        [archive] Tohle je zabalený soubor, například zip nebo kancelářský dokument. Obsahuje-li soubory pro Octet, nejdřív ho rozbal.
        [pdf] Tohle je dokument PDF.
        [json] Tohle jsou data JSON, ale ne záznam ani záloha Octetu.
        [page] Tohle je webová stránka. Pokud pochází z odkazu na soubor, stáhni samotný soubor.
        [text] Tohle je prostý text. Je-li to seznam slov, Pexeso z něj pod Novou hrou udělá balíček.
       *[other] Tento druh souboru Octet nezná.
    }
file-no-replay = { file-kind } Tady lze otevřít jen záznam z Octetu (.json).
not-caves = { file-kind } Jeskyně otevírají soubory .bd a .map.
not-openable = { file-kind } Octet otevírá své záznamy a zálohy (.json) a jeskyně (.bd, .map).

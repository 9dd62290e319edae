backup = Tvoje data
    .about = Rozehrané hry, rekordy, nastavení, balíčky i jeskyně v jednom souboru. Import je přidá k tomu, co tu už je, a nic nepřepíše.
backup-export = Exportovat
backup-import = Importovat
backup-imported = { $added ->
        [0] V souboru nebylo nic nového.
        [one] Přibyla jedna položka.
        [few] Přibyly { $added } položky.
       *[other] Přibylo { $added } položek.
    }{ $kept ->
        [0] {""}
       *[other] {" "}Kde byla hra rozehraná i tady, čeká ta importovaná v její nabídce pod položkou Nedohrané hry ({ $kept }).
    }{ $damaged ->
        [0] {""}
        [one] {" "}Jedna poškozená položka byla vynechána.
        [few] {" "}{ $damaged } poškozené položky byly vynechány.
       *[other] {" "}{ $damaged } poškozených položek bylo vynecháno.
    }
not-a-backup = Tohle není soubor s daty Octetu.
backup-cut-off = Tento soubor s daty Octetu je neúplný nebo poškozený. Nic se neimportovalo.
backup-garbled = Některá písmena v souboru nejdou přečíst, a tak se nic neimportovalo. Ulož ho v kódování UTF-8.
backup-newer = Soubor pochází z novějšího Octetu. Před importem Octet aktualizuj.
backup-too-large = Soubor s daty smí mít nejvýš { $megabytes } MB a tenhle je větší.
backup-too-many = Soubor obsahuje mnohem víc položek, než Octet kdy ukládá. Nic se neimportovalo.
nothing-to-export = Není co exportovat: Octet tu nemá nic uloženého.
data-unreadable = Uložená data Octetu nejdou přečíst ({ $cause }). Nic se nezměnilo.
data-unwritable = Octet nemůže data uložit ({ $cause }). Z toho, co tu bylo, se nic neztratilo.
export-damaged = Poškozené položky, které v exportu chybějí: { $damaged }.
export-would-replace = Soubor zůstal beze změny, protože může obsahovat to, co je tady poškozené. Exportuj pod novým názvem.

## Files of the wrong kind

# What a file is, and where that kind opens, for the messages that turn it away.
file-kind = { $kind ->
        [empty] Soubor je prázdný.
        [replay] Tohle je záznam z Octetu; přehraje ho „Otevřít soubor“ v seznamu her.
        [backup] Tohle je záloha dat Octetu. Importuj ji v Nastavení nebo příkazem octet data import.
        [caves] Tohle je sada jeskyní (.bd), která se otevírá ve hře Jeskyně.
        [map] Tohle je mapa jeskyně (.map), která se otevírá ve hře Jeskyně.
        [gds] Tohle je sada jeskyní ve vlastním formátu programu GDash (.gds).
        [picture] Tohle je obrázek.
        [archive] Tohle je zabalený soubor, například zip nebo kancelářský dokument. Obsahuje-li soubory pro Octet, nejdřív ho rozbal.
        [pdf] Tohle je dokument PDF.
        [json] Tohle jsou data JSON, ale ne záznam ani záloha Octetu.
        [page] Tohle je webová stránka. Pokud pochází z odkazu na soubor, stáhni samotný soubor.
        [text] Tohle je prostý text. Je-li to seznam slov, Pexeso z něj pod Novou hrou udělá balíček.
       *[other] Tento druh souboru Octet nezná.
    }
file-no-replay = { file-kind } Tady lze otevřít jen záznam z Octetu (.json).
not-caves = { file-kind } Jeskyně otevírají soubory .bd, .gds a .map.
not-openable = { file-kind } Octet otevírá své záznamy a zálohy (.json) a jeskyně (.bd, .gds, .map).

## Links, replays and options that are refused

unknown-option = Tato hra nemá volbu „{ $name }“.
out-of-range = Hodnota „{ $name }“ musí být celé číslo od { $min } do { $max }.
not-a-choice = Hodnota „{ $name }“ musí být jedna z těchto: { $choices }.
bad-value = Hodnota „{ $name }“ chybí nebo je poškozená.
link-damaged = Odkaz nebo kód je neúplný či poškozený. Řekni si o něj znovu, nebo o soubor.
link-too-large = Obsah odkazu přesahuje limit { $megabytes } MB.
not-a-replay = Tohle není záznam z Octetu.
replay-cut-off = Záznam je neúplný nebo poškozený.
replay-garbled = Některá písmena v záznamu nejdou přečíst. Ulož ho v kódování UTF-8.
replay-newer = Záznam pochází z novějšího Octetu. Otevřeš ho po aktualizaci.
replay-too-large = Záznam smí mít nejvýš 16 MB a tenhle je větší.
replay-too-long = Záznam je delší než povolených 24 hodin hry.
replay-other-game = Tohle je záznam jiné hry: { $game }.
replay-out-of-order = Položka { $entry } tohoto záznamu je mimo pořadí.
replay-refused = Položka { $entry } tohoto záznamu porušuje pravidla. { $reason }
replay-differs = Záznam nevede k výsledku, který uvádí.
unknown-preset = Tato hra nemá režim „{ $preset }“. Na výběr je: { $presets }.
daily-not-yet = Výzva na den { $day } ještě nezačala.

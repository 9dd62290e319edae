title = Kam mám střílet?
    .about = Od štěstí k pravděpodobnosti: spočítej, kde všude může loď ležet.

step-lucky = Čiré štěstí
    .text = Schovej svou flotilu: loď přetáhni, nebo ji klepnutím otoč. Počítačový hráč Štístko ji nevidí a střílí náhodně. Lodě zabírají 17 ze 100 políček.
    .question = Kolik ran asi potopí všechny?
    .code =
        dokud není flotila potopena:
          střel na libovolné nové políčko
    .reveal = Počet ran: { $shots }. Úplně poslední kousek lodi bývá skoro vždy mezi posledními políčky.
    .touch = Přesuň loď. Dokážeš Štístkovi pomoct, nebo uškodit?
step-count = Spočítej polohy
    .text = Políčka nejsou všechna stejná. Polož loď všude, kam se vejde, a každému políčku pod ní dej bod.
    .question = Které políčko dostane nejvíc bodů?
    .corner = V rohu
    .edge = Na okraji
    .middle = Uprostřed
    .code =
        pro každou délku lodi:
          pro každou polohu, napříč i dolů:
            když tam není rána do vody:
              přičti 1 každému políčku pod ní
    .reveal = Roh A1 má { $corner }, E1 na okraji { $edge } a E5 uprostřed { $middle }. Čím víc poloh políčko zakrývá, tím spíš na něm loď je.
    .touch = Klepnutím dáš na políčko ránu do vody. Co se stane kolem?
step-logician = Střílej na nejvyšší číslo
    .text = Další hráč, Logik, takto počítá před každou ranou. Políčka vedle zásahu dostanou body navíc, protože zbytek lodi musí být blízko.
    .question = Kolik ran asi bude potřebovat na tvou flotilu?
    .code =
        dokud není flotila potopena:
          spočítej polohy nad každým políčkem
          pro každý zásah:
            přičti 6 do stran, 5 nahoru a dolů
          střel na nejvyšší číslo
    .reveal = Počet ran: { $shots }. Z každé rány do vody se něco dozví. Plýtvá ale kolem lodí, které už jsou potopené.
    .touch = Přesuň své lodě. Kam se podívá naposled?
step-admiral = Od bodů k šancím
    .text = Třetí hráč, Admirál, si představuje celé flotily, které odpovídají všemu, co viděl. Když políčko zakrývá 30 ze 100, má tam šanci na zásah 30 %.
    .question = Jakou nejlepší šanci má při úplně první ráně, v procentech?
    .code =
        dokud není flotila potopena:
          představ si flotily podle ran
          pro každé políčko:
            šance ← podíl těch, co ho kryjí
          střel, kde je zásah pravděpodobný
            a kde i voda hodně prozradí
    .reveal = Zpočátku jen { $chance } %, ale po jediném zásahu šance vedle něj vyskočí. Počet ran na tvou flotilu: { $shots }.
    .touch = Vrať se k prvnímu zásahu a podívej se na čísla kolem.
step-games = Jedna hra nic nedokazuje
    .text = Jednou může mít štěstí každý. Ať tedy střílejí na { $games } náhodných flotil. Admirál přemýšlí pomalu, a tak jich dostane jen desetinu. Čím vyšší sloupec, tím víc her trvalo právě tolik ran.
    .question = Kolik ran bude Admirál průměrně potřebovat?
    .reveal = Štístko potřebuje průměrně { $lucky }, Logik { $logician } a Admirál { $admiral }. Kopce se překrývají: i lepší hráč může jednu hru prohrát.
    .touch = Táhni posuvníkem pod sloupci. Kdo to stihne na tolik ran?
step-bot = Teď ty: poraz štěstí
    .text = Tento bot střílí náhodně. Nauč ho střílet na nové políčko vedle zásahu, pokud nějaké je. Musí potopit { $fleets } flotil průměrně nejvýš na { $shots } ran.
    .hint = Když je políčko cell v seznamu legal, vrať ho. V Pythonu: „if cell in legal: return cell“. V JavaScriptu: „if (legal.includes(cell)) return cell;“.

say-fleet = Tvá flotila. Ještě nepadla ani rána.
say-shot = Rána { $shots }. { $reason }
say-sunk = Flotilu potopila rána číslo { $shots }.
say-empty = Zatím není započítána žádná poloha.
say-fits = Loď se vejde od { $from } po { $to }. Každé z těch políček dostane bod.
say-blocked = Od { $from } po { $to } překáží rána do vody. Žádné body.
say-counted = Všechny polohy jsou spočítané. Nejvyšší číslo je { $count }, na { $cell }.
say-pulled = Políčka vedle zásahu dostanou víc. Nejvyšší je teď { $count }, na { $cell }.
say-chances = Čísla jsou šance. Nejlepší je { $count } %, na { $cell }.
say-games = { $games ->
        [0] Zatím se nehrála žádná hra.
       *[other] Flotil: { $games }. Průměr ran: Štístko { $lucky }, Logik { $logician }, Admirál { $admiral }.
    }

variables =
    .shots = rány
    .hits = zásahy
    .length = délka
    .places = polohy
chart =
    .fleet = Tvá flotila. Enter loď otočí, Shift se šipkou ji posune.
    .count = Mapa. Enter dá na políčko ránu do vody, nebo ji odebere.
hunter-tally = průměr { $mean } · { $percent } % do { $limit } ran
shots-axis = Počet ran

bot-slow = Průměr ran tvého bota na { $fleets } flotilách: { $mean }. Cíl je nejvýš { $shots }.
bot-good = Průměr ran tvého bota na { $fleets } flotilách: { $mean }. Dokážeš ho ještě zlepšit?

title = Míchá se tu poctivě?
    .about = Poctivé míchání a jedno, které tak jen vypadá.

step-hand = Kostka jsi ty
    .text = Takhle se ve hře míchá. Klepni na libovolnou kartu v rámečku. Vymění se na místo pod šipkou a už tam zůstane.
    .code =
        pro každé místo od posledního:
          vyber kartu nejdál z toho místa
          vyměň ji na to místo
    .touch = Dokážeš složit F E D C B A? Jde to víc způsoby?
step-fair = Ke každému pořadí jedna cesta
    .text = Teď vybírá kostka: nejdřív ze šesti karet, pak z pěti a tak dál. Tomu se říká Fisherovo–Yatesovo míchání.
    .question = Kolika způsoby mohou hody padnout?
    .code =
        pro každé místo od posledního:
          vyber kartu nejdál z toho místa
          vyměň ji na to místo
    .reveal = Způsobů je { $ways } a šest karet má právě tolik pořadí. Ke každému vede jeden, takže jsou všechna stejně pravděpodobná. To znamená poctivě.
    .touch = Vrať se a klepnutím na kartu přehlasuj kostku.
step-naive = Lákavá změna
    .text = Mnoho programátorů vybírá pokaždé ze všech šesti karet. Víc míchání je přece lepší, ne? Říkejme tomu naivní míchání.
    .question = Kolika způsoby mohou hody padnout teď?
    .code =
        pro každé místo od posledního:
          vyber úplně libovolnou kartu
          vyměň ji na to místo
    .reveal = Způsobů je { $ways }, ale pořadí stále jen { $orders }. Na každé vychází { $each }, a to není celé číslo. Některá pořadí tedy musí mít víc způsobů než jiná.
    .touch = Zamíchej znovu. Poznáš pohledem, že je něco špatně?
step-piles = Projdi všechny cesty
    .text = Se třemi kartami můžeme vyzkoušet všechny způsoby, jak hody padnou, nejdřív u naivního míchání. Každý, třeba 1 3 2, položíme na hromádku pořadí, které z něj vyjde.
    .question = Bude všech šest hromádek stejně vysokých?
    .even = Ano
    .uneven = Ne
    .reveal = Nejnižší hromádka má { $low } a nejvyšší { $high }. Míchání je poctivé, jen když jsou stejné.
    .touch = Teď zkus druhé míchání.
step-heat = Záleží na tom?
    .text = Spusťme každé míchání { $runs }krát a počítejme, kde která karta skončí. Oranžový čtverec bude znamenat příliš často, modrý kruh příliš zřídka.
    .question = Které dá každou kartu na každé místo stejně často?
    .fair = Fisher–Yates
    .naive = Naivní
    .both = Obě
    .reveal = Fisher–Yates se drží mezi { $fairLow } % a { $fairHigh } %. Naivní míchání sahá od { $low } % do { $high } %. Náhoda se s počtem pokusů ztrácí, chyba zůstává.
    .touch = Změň počet karet. Kde je nejlepší hledat kartu A?
step-code = Teď ty: míchej poctivě
    .text = Tento kód míchá naivně. Změň jeden řádek, aby míchal poctivě. Octet ho spustí { $runs }krát se { $cards } kartami a spočítá pořadí.
    .hint = Druhá karta smí být od 0 do place, včetně place. To je place + 1 možností.

say-order = Pořadí je { $order }.
say-picked = Kostka vybrala { $card } na místo { $place }.
say-shuffled = Zamícháno: { $order }.
say-no-ways = Způsobů, jak hody padnou: { $ways }.
say-way = Hody { $dice } dají { $order }.
say-runs = Zatím zamícháno: { $runs }.

variables =
    .place = místo
    .ways = způsoby
method = Míchání
    .fair = Fisher–Yates
    .naive = Naivní
    .yours = Tvoje míchání
row-of-cards = Karty. Enter vybere jednu k další výměně.
card-at = Místo { $place }: { $card }
choices-so-far = Dosavadní možnosti výběru
shuffle-again = Zamíchat znovu
card-count = Karty
heat-key = Jak často karta (A, B…) skončí na místě (1, 2…), v procentech
heat-map = Podíly sahají od { $low } % do { $high } %.

no-such-swap = Tento odkaz vybírá kartu, kterou míchání vybrat nemůže.
no-such-pack = Počet karet musí být jeden z těchto: { $counts }.
code-loses-cards = Tvůj kód musí vrátit každý balíček a v něm každou kartu právě jednou.
code-unfair = Každé pořadí by mělo padnout asi { $even }krát. Jenže { $common } padlo { $high }krát a { $rare } jen { $low }krát.
code-fair = Každé pořadí padlo { $low }krát až { $high }krát. Rovnoměrněji to náhoda nedovolí.

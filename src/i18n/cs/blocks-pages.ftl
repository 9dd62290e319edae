finesse-to-left = Vlevo ke stěně
finesse-to-right = Vpravo ke stěně
finesse-fault = Méně kláves:
finesse-restart = Chyba v technice, závod začíná znovu. Nejkratší cesta: { $keys }.
finesse-faults = Tyto kostky stály víc kláves, než je třeba. Nejkratší cesta je:
finesse-none = Žádné chyby v technice. Hodnotí se kostky, které vedete klávesami či tlačítky a pak shodíte.
finesse-since = Hra byla obnovena, proto se klávesy počítají od { $piece }. kostky.
finesse-place = { $shape } od sloupce { $column } ({ $count }×)
split-rows =
    { $rows } { $rows ->
        [one] řada
        [few] řady
       *[other] řad
    }
split-seconds = Sekundy
split-gap = Proti rekordu

option-figures = Ukazovat rychlost a techniku
    .about = Klávesy na kostku, odpad za minutu a po každé chybě nejkratší cesta.
option-restartOnFault = Po chybě v technice začít znovu
    .about = Ve Sprintu a Kopání, když kostka stojí víc kláves, než je třeba.

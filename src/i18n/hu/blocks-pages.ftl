finesse-to-left = Balra a falig
finesse-to-right = Jobbra a falig
finesse-fault = Kevesebb gombbal:
finesse-restart = Technikai hiba, a futam újraindul. A legrövidebb út: { $keys }.
finesse-faults = Ezekhez az elemekhez a szükségesnél több gombnyomás kellett. A legrövidebb út:
finesse-none = Nincs technikai hiba. Azok az elemek számítanak, amelyeket gombokkal irányítasz, majd ledobsz.
finesse-since = A játék mentésből folytatódott, ezért a gombok számlálása ennél az elemnél indult: { $piece }.
finesse-place = { $shape }, { $column }. oszloptól ({ $count }×)
split-rows = { $rows } sor
split-seconds = Másodperc
split-gap = A rekordhoz képest

option-figures = Tempó és technika mutatása
    .about = Gombnyomás elemenként, szemét percenként, és minden hiba után a legrövidebb út.
option-restartOnFault = Újrakezdés technikai hibánál
    .about = Sprintben és Ásásban, ha egy elemhez a szükségesnél több gombnyomás kell.

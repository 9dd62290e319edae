deck-path = Cesta k textovému souboru se slovem na každém řádku, nebo se dvěma sloupci dvojic.
deck-start = Začít hru s tímto balíčkem?
    .about = Nahradí rozehranou hru. Balíček zůstane uložen tak jako tak.
option-deck-pictures = Názvy obrázků

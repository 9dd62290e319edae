no-records = Zatím žádné rekordy.
against = soupeř: { $name }
played = hráno { $count }×
watch-best = Přehrát záznam: { $result }
best-is-gone = Záznam tohoto rekordu v tomto zařízení není.
progress = Hry popořadě: { $count }. První: { $first }. Poslední: { $last }.
progress-lead = Výhry minus prohry
records-about = Hry s pomocí, třeba s radou nebo vráceným tahem, jsou uvedené zvlášť. Zpomalené hry také.

no-records = Még nincs rekord.
against = { $name } ellen
played = { $count } lejátszott játék
watch-best = Felvétel megnézése: { $result }
best-is-gone = Ennek a rekordnak a felvétele nincs meg ezen az eszközön.
progress = { $count } játék időrendben. Az első: { $first }. A legutóbbi: { $last }.
progress-lead = Győzelmek mínusz vereségek
records-about = A segítséggel, például tippel vagy visszavonással játszott játékok külön szerepelnek, ahogy a lassítottak is.

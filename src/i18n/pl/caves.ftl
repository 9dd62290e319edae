tip-1 = Chodź i kop klawiszami { $arrows }.
    .touch = Chodź i kop za pomocą krzyżaka.
tip-2 = Głaz może leżeć na twoim kasku. Spadający cię zmiażdży.
tip-3 = Przytrzymaj { $reach }, aby sięgnąć na sąsiednie pole, stojąc w miejscu.
    .touch = Przytrzymaj „Sięgnij”, aby działać na sąsiednim polu, stojąc w miejscu.

preset-classic = Klasyczny
    .about = Dwadzieścia jaskiń, każda z innym pomysłem. Możesz też upuścić na stronę plik .bd.
page-choose = Wybierz jaskinię
page-edit = Edytor jaskiń
record-name = { $key ->
        [Dailycave] Jaskinia dnia
        [FirstLight] Pierwszy brzask
        [OldWorkings] Stare sztolnie
        [Barrows] Kurhany
        [TheCellars] Piwnice
        [LightFingers] Lepkie ręce
        [TheQuarry] Kamieniołom
        [Clockwork] Jak w zegarku
        [StampMill] Kruszarnia
        [Ammonite] Amonit
        [Hourglass] Klepsydra
        [Gatehouse] Wartownia
        [TheLongFuse] Długi lont
        [TheWell] Studnia
        [TheDam] Tama
        [TheViaduct] Wiadukt
        [NineGates] Dziewięć bram
        [TheCrypt] Krypta
        [PowderShip] Statek z prochem
        [Bagatelle] Fortunka
        [TheCathedral] Katedra
       *[other] { $name }
    }
cave-number = Jaskinia { $number }
get-ready = Przygotuj się…
miner-at = Jaskinia. Jesteś w kolumnie { $column }, w rzędzie { $row }.

button-reach = Sięgnij z miejsca
button-whole = Cała jaskinia
button-begin = Uruchom zegar
button-give-up = Poddaj się
help-walk = Idź
help-diagonal = Na ukos
help-reach = Sięgnij
help-close-up = Zbliżenie
figure-diamonds = Diamenty
figure-seconds = Czas

bot-digger = Kopacz
    .about = Idzie do najbliższego diamentu.
bot-prospector = Poszukiwacz
    .about = Planuje drogę przez całą jaskinię.

next-cave = Następna jaskinia
next-level = Następna jaskinia
figure-lives = Życia
run-on = Dalej
run-intermission = Teraz przerywnik: jedna próba bez ryzyka.
run-over = Koniec gry. Wynik: { $score }.
run-complete = To był cały zestaw! Wynik: { $score }.
run-place = To twój wynik numer { $place }.
last-cave = To była ostatnia jaskinia.

ending-exit = Diamenty wyniesione!
ending-crushed = Przygniotło cię
ending-caught = Potwór cię dopadł
ending-blasted = Dosięgnął cię wybuch
ending-time = Koniec czasu
ending-gave-up = Poddajesz się

too-many-moves = W kolejce czeka za dużo ruchów.
cave-wrong-size = Liczba pól jaskini nie zgadza się z jej rozmiarem.
cave-foreign-element = W jaskini jest obiekt, którego nie ma w jej zasadach.
cave-no-player = W jaskini nie ma gracza.
cave-many-players = Jaskinia ma { $count } graczy, a musi mieć dokładnie jednego.

cave-1 = Pierwszy brzask
    .about = Szukaj diamentów. Gdy zbierzesz ich dość, otworzy się wyjście.

## The campaign

cave-2 = Stare sztolnie
    .about = Głaz spada, gdy nic go nie podpiera. Nie stój pod nim, a może otworzy ci drogę.
cave-3 = Kurhany
    .about = Głazy staczają się z muru, jeśli mają miejsce z boku i niżej. Te drzwi to tylko głazy.
cave-4 = Piwnice
    .about = Głazy można pchać, ale po jednym. Zmieszczą się w odpływach.
cave-5 = Lepkie ręce
    .about = „Sięgnij” zabiera diament z daleka. Stój pod głazem, aż zbierzesz wszystkie.
cave-6 = Kamieniołom
    .about = Ładunek wybucha tam, gdzie upadnie, i rozbija mur. Trzymaj się z daleka.
cave-7 = Jak w zegarku
    .about = Potwory krążą, mając ścianę po prawej. Zaczekaj, aż któryś przejdzie, i wskakuj.
cave-8 = Kruszarnia
    .about = Nie ma tu ani jednego diamentu. Zrzuć głaz na potwora, a się znajdą.
cave-9 = Amonit
    .about = Nie ma jak się minąć? Idź prosto na nadchodzącego potwora, a zamienicie się miejscami.
cave-10 = Klepsydra
    .about = Wyjście leży pod piaskiem, a piasek sypie się powoli. Co zasypie?
cave-11 = Wartownia
    .about = Przyciskiem „Sięgnij” można też kopnąć. Poślij coś w drogę, nie schodząc z posterunku.
cave-12 = Długi lont
    .about = Jeden wybuch odpala następny. Zbierz, co leży wzdłuż lontu, zanim go podpalisz.
cave-13 = Studnia
    .about = Ładunek musi spaść na samo dno, a zatrzyma go byle co. Najpierw oczyść szyb.
cave-14 = Tama
    .about = Tylko śluza jest murowana. Ładunek wybuchnie na dnie wykopu, więc przestań kopać w porę.
cave-15 = Wiadukt
    .about = Ładunek nie zniesie najmniejszego upadku. Napraw drogę, zanim go potoczysz.
cave-16 = Dziewięć bram
    .about = Każda brama zamyka się za tobą, a za każdą jest coś, czego ci trzeba. Zaplanuj całą trasę.
cave-17 = Krypta
    .about = Dwa grobowce i ani krzty prochu. Potwór pójdzie każdym tunelem, który mu wykopiesz.
cave-18 = Statek z prochem
    .about = Jedna iskra i lont przerwany w trzech miejscach. Beczka nad przerwą przeniesie ogień.
cave-19 = Fortunka
    .about = Dwa strzały, dwie murowane przegródki. Ładunek stacza się z muru w wykop, najpierw w lewo.
cave-20 = Katedra
    .about = Dzwon, galeria, lont i krypta: wszystko, co już umiesz, od iglicy aż po podziemia.

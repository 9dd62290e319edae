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
help-reach = Sięgnij
help-close-up = Zbliżenie
figure-diamonds = Diamenty
figure-seconds = Czas

next-cave = Następna jaskinia
last-cave = To była ostatnia jaskinia.
watch-solution = Pokaż mi jak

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

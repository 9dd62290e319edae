online-ending-resigned = { $name } feladta.
online-ending-abandoned = { $name } elhagyta a játékot.
online-ending-overtime = { $name } kifutott az időből.
online-both-overtime = Mindkét játékos kifutott az időből.

no-online-server = Az online játékhoz Octet-szerver kell, ezen a címen pedig nincs. Futtasd az „octet serve --host 0.0.0.0” parancsot egy olyan gépen, amelyet mindketten elértek.
server-unreachable = A szerver nem érhető el.
not-a-link = Ez nem online játék linkje.
not-for-two = Online csak kétszemélyes játék játszható.
no-such-room = Nincs ilyen játék. A link lejár, ha hét napig nem használják.
room-unreadable = Ezt a játékot az Octet másik változata mentette, ezért nem folytatható.
room-used-up = Ezen a linken olyan sokat játszottatok, hogy betelt a naplója. Nyiss új játékot.
room-full = Mindkét hely foglalt, és már { $most } néző is van.
wrong-token = Ennek az eszköznek nincs helye abban a játékban.
other-version = A szerveren az Octet másik változata fut. Töltsd újra az oldalt, vagy frissítsd az Octetet.
foreign-origin = A szerver csak a saját oldaláról fogad játékosokat.
too-many-rooms = Egy címről óránként legfeljebb { $most } játék nyitható.
too-many-connections = Egy címről legfeljebb { $most } kapcsolat nyitható.
server-full = A szerver megtelt. Próbáld újra később.
network-refused = Ezt a szervert innen nem lehet megnyitni a hálózat felé. Indítsd így: „octet serve --host 0.0.0.0”.
no-network = Ez a gép nincs hálózaton. Csatlakoztasd, és próbáld újra.
network-failed = A szerver nem tud figyelni ezen a címen: { $address } ({ $cause }).

seat-taken-over = A helyed átkerült egy másik ablakba.
store-down = A szerver most nem tud menteni, ezért nem fogad lépéseket.
room-moved = A játék másik szerverre költözik.
server-fault = Valami elromlott a szerveren.
too-frequent = A szerver másodpercenként legfeljebb { $most } üzenetet fogad.

not-connected = Nincs kapcsolat, így ez nem számított.
malformed-message = A szerver nem értett meg egy üzenetet.
message-too-large = Egy üzenet túl nagy volt a szervernek.
too-far-ahead = Ez az eszköz túlságosan előreszaladt a szerverhez képest.
too-many-moves = Egy online játék legfeljebb { $most } lépésből állhat.
only-watching = Te most csak néző vagy.
not-begun = A másik játékos még nem érkezett meg.
not-over = A játéknak még nincs vége.
too-early-to-claim = A győzelmet akkor kérheted, ha a másik játékos már két perce távol van.

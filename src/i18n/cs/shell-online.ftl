online-ending-resigned = { $name } se vzdává.
online-ending-abandoned = { $name } opouští hru.
online-ending-overtime = { $name } prohrává na čas.
online-both-overtime = Čas vypršel oběma.

no-online-server = Online hra potřebuje server Octetu a na této adrese žádný není. Spusť „octet serve --host 0.0.0.0“ na počítači, ke kterému se oba připojíte.
server-unreachable = Server není dostupný.
not-a-link = Tohle není odkaz na online hru.
not-for-two = Online lze hrát jen hru pro dva.
no-such-room = Taková hra neexistuje. Nepoužívaný odkaz po sedmi dnech vyprší.
room-unreadable = Tuto hru uložila jiná verze Octetu a nelze v ní pokračovat.
room-used-up = Přes tento odkaz se hrálo tak dlouho, že je jeho záznam plný. Založ novou hru.
room-full = Obě místa jsou obsazená a dívá se už { $most } diváků.
wrong-token = Toto zařízení nemá v té hře místo.
other-version = Na serveru běží jiná verze Octetu. Načti stránku znovu, nebo Octet aktualizuj.
foreign-origin = Server přijímá jen hráče z vlastní stránky.
too-many-rooms = Z jedné adresy lze založit nejvýš { $most } her za hodinu.
too-many-connections = Z jedné adresy lze navázat nejvýš { $most } spojení.
server-full = Server je plný. Zkus to později.
no-sqlite = Tento server nemůže hostit online hry, protože v jeho systému chybí modul libsql pro SQLite ({ $cause }). Spusť ho příkazem „octet serve --database postgres://…“ nebo na jiném počítači. Vše ostatní funguje.
network-refused = Tento server odsud nelze zpřístupnit v síti. Spusť ho příkazem „octet serve --host 0.0.0.0“.
no-network = Tento počítač není v žádné síti. Připoj ho a zkus to znovu.
network-failed = Server nemůže naslouchat na { $address } ({ $cause }).

seat-taken-over = Tvoje místo se přesunulo do jiného okna.
store-down = Server teď nemůže ukládat hry, a tak nepřijímá tahy.
room-moved = Hra se stěhuje na jiný server.
server-fault = Na serveru se něco pokazilo.
too-frequent = Server přijímá nejvýš { $most } zpráv za sekundu.

not-connected = Chybí spojení, takže se to nezapočítalo.
malformed-message = Server nerozuměl zprávě.
message-too-large = Zpráva byla pro server příliš velká.
too-far-ahead = Toto zařízení příliš předběhlo server.
too-many-moves = Online hra smí mít nejvýš { $most } tahů.
only-watching = Jen se díváš.
not-begun = Druhý hráč ještě nedorazil.
not-over = Hra ještě neskončila.
too-early-to-claim = Výhru si můžeš připsat, až bude druhý hráč dvě minuty pryč.

## Online screens

online-about = Dostaneš odkaz. Kamarád ho otevře a hra začne. Účet nikdo nepotřebuje.
online-name = Tvoje jméno
    .optional = Nepovinné
online-save-name = Uložit
option-turn-clock = Čas na tah
    .about = Komu vyprší, prohrává.
option-turn-clock-0 = Bez limitu
option-turn-clock-30 = 30 s
option-turn-clock-60 = 1 min
option-turn-clock-120 = 2 min
option-turn-clock-300 = 5 min
online-options = Další možnosti
online-create = Získat odkaz
online-connecting = Připojování…
online-retry = Zkusit znovu
online-play-offline = Hrát na tomto zařízení

online-invite = Pozvi kamaráda
online-link = Odkaz
    .about = Kdo ho otevře první, hraje s tebou. Další se dívají.
online-code = Odkaz jako QR kód
online-waiting = Čeká se na kamaráda…
online-waiting-for-players = Čeká se na hráče…
online-link-is-local = Tento odkaz funguje jen na tomto počítači. Zpřístupni Octet ve své síti a bude fungovat na každém zařízení v ní.
online-join-command = V terminálu kamarád spustí „octet join“ s tímto odkazem.
online-turn-seconds = { $seconds } s na tah
online-invite-watchers = Pozvat diváky
online-watch-link = Odkaz pro diváky
    .about = Kdo ho otevře, uvidí hru, ale nic z toho, co je tajné.

online-joined = { $name } je ve hře.
online-your-turn = Jsi na tahu
online-their-turn = Na řadě je { $name }
online-watching = Sleduješ hru
online-clock = Zbývající čas na tah
online-clock-low = Dochází ti čas.
online-watchers = { $count } { $count ->
        [one] divák
        [few] diváci
       *[other] diváků
    }
online-reconnecting = Obnovuje se spojení…
online-gone = { $name } nemá spojení.
online-paused = { $name } si dává pauzu.
online-you-paused = Hra je pozastavená pro vás oba.
    .note = Po dvou minutách si { $name } může připsat výhru.
online-claim-in = Za { $time } si můžeš připsat výhru.
online-claim = Připsat si výhru
online-resign = Vzdát se
online-confirm-resign = Vzdát tuto hru?
online-confirm-leave = Odejít ze hry?
    .note = Místo ti zůstane, ale po dvou minutách si { $name } může připsat výhru.
online-clock-runs-on = Čas na tah běží dál.

online-you-resigned = Vzdáváš se.
online-you-abandoned = Hra na tebe čekala příliš dlouho.
online-you-overtime = Vypršel ti čas.
online-rematch = Odveta
    .accept = Přijmout odvetu
    .offered = Odveta nabídnuta
online-wants-rematch = { $name } chce odvetu.
online-has-left = { $name } už tu není.
online-held = Máš nedohranou online hru { $game }.
    .return = Zpět do hry
    .dismiss = Skrýt připomínku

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

online-about = Kapsz egy linket. A barátod megnyitja, és indul a játék. Regisztrálni senkinek sem kell.
online-name = A neved
    .optional = Nem kötelező
online-save-name = Mentés
option-turn-clock = Gondolkodási idő
    .about = Aki kifut belőle, veszít.
option-turn-clock-0 = Korlátlan
option-turn-clock-30 = 30 mp
option-turn-clock-60 = 1 perc
option-turn-clock-120 = 2 perc
option-turn-clock-300 = 5 perc
online-options = További beállítások
online-create = Kérem a linket
online-connecting = Kapcsolódás…
online-retry = Újra
online-play-offline = Játék ezen az eszközön

online-invite = Hívd meg egy barátod
online-link = A link
    .about = Aki elsőként nyitja meg, az játszik veled. Aki később jön, néző lesz.
online-code = A link QR-kódként
online-waiting = Várjuk a barátodat…
online-waiting-for-players = Várjuk a játékosokat…
online-link-is-local = Ez a link csak ezen a gépen működik. Nyisd meg az Octetet a hálózatodnak, és ott minden eszközön működni fog.
online-join-command = Ha a barátod terminálban játszik, futtassa az „octet join” parancsot ezzel a linkkel.
online-turn-seconds = Lépésenként { $seconds } mp
online-invite-watchers = Nézők meghívása
online-watch-link = A nézők linkje
    .about = Aki megnyitja, látja a játékot, de a titkait nem.
online-held = Van egy befejezetlen online játékod: { $game }.
    .return = Vissza a játékhoz
    .dismiss = Emlékeztető elrejtése

online-joined = { $name } csatlakozott.
online-your-turn = Te jössz
online-their-turn = Rá várunk: { $name }
online-watching = Néző vagy
online-side-snake = { $seat ->
        [0] Tiéd a zöld, pettyes kígyó.
       *[1] Tiéd a kék, csíkos kígyó.
    }
online-clock = Hátralévő gondolkodási idő
online-clock-low = Mindjárt lejár az időd.
online-watchers = { $count } néző
online-reconnecting = Újrakapcsolódás…
online-gone = { $name } nem elérhető.
online-paused = { $name } szünetet kért.
online-you-paused = A játék mindkettőtöknek szünetel.
    .note = Két perc után { $name } kérheti a győzelmet.
online-claim-in = { $time } múlva kérheted a győzelmet.
online-claim = Kérem a győzelmet
online-resign = Feladás
online-confirm-resign = Feladod a játékot?
online-confirm-leave = Kilépsz a játékból?
    .note = A helyed megmarad, de két perc után { $name } kérheti a győzelmet.
online-clock-runs-on = A lépésidő közben is telik.

online-you-resigned = Feladtad.
online-you-abandoned = Túl sokáig voltál távol.
online-you-overtime = Kifutottál az időből.
online-rematch = Visszavágó
    .accept = Jöhet a visszavágó
    .offered = Visszavágót kértél
online-wants-rematch = { $name } visszavágót kér.
online-has-left = { $name } kilépett.

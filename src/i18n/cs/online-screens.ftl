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
online-held = Máš nedohranou online hru { $game }.
    .return = Zpět do hry
    .dismiss = Skrýt připomínku

online-joined = { $name } je ve hře.
online-your-turn = Jsi na tahu
online-their-turn = Na řadě je { $name }
online-watching = Sleduješ hru
online-side-snake = { $seat ->
        [0] Řídíš zeleného skvrnitého hada.
       *[1] Řídíš modrého pruhovaného hada.
    }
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

title = Hogyan kerüli el a kígyó a csapdát?
    .about = A kör: egy mindig biztonságos útvonal, és hogyan lehet lerövidíteni.

step-greedy = Egyenesen a málnáért
    .text = Ez a kígyó mohó: mindig a legrövidebb szabad úton megy, ez a narancs vonal. Minden málnától hosszabb lesz. Koppints egy mezőre, és odakerül a málna.
    .question = A pálya { $cells } mezőből áll. Milyen hosszúra nő a kígyó?
    .code =
        amíg a játék tart:
          keresd a legrövidebb utat a málnához
          lépj rajta egyet
    .reveal = { $outcome ->
            [full] Most szerencséje volt, a hossza { $length } lett.
           *[crashed] Amikor a hossza { $length } lett, a saját teste zárta be.
        } Sosem kérdezi meg, hogyan jut majd ki.
    .touch = Lépj vissza, és tedd át a málnát. Milyen hamar tudod csapdába csalni?
step-tour = Mindig ugyanaz a kör
    .text = A nyilak minden mezőn egyszer mennek át, és visszaérnek az elejére. Ez egy kör. Rajta a fej mindig csak a farkat követi.
    .question = Nagyjából hány lépés alatt telik meg a pálya?
    .code =
        amíg a pálya meg nem telik:
          ne törődj vele, hol a málna
          kövesd a nyilat
    .reveal = { $steps } lépés, málnánként { $each }. Nem veszíthet, de lassú.
    .touch = Lépj vissza, és tedd a málnát közvetlenül a kígyó mögé. Merre megy?
step-autopilot = Egyirányú utcák
    .text = A játék gépi játékosa, a robotpilóta egyirányú utcákon jár. A legtöbb mezőről két kijárat van, így rövidíthet. És az egyik kijárat mindig szabad, vagy épp most hagyja el a farok.
    .question = Nagyjából hány lépés kell most?
    .code =
        amíg a pálya meg nem telik:
          tervezz jó utat a nyilak mentén
          lépj rajta egyet
    .reveal = { $steps } lépés, málnánként { $each }. A biztonságról a nyilak gondoskodnak, a tervnek csak gyorsnak kell lennie.
    .touch = Lépj vissza, és tedd át a málnát. Ezt is csapdába tudod csalni?
step-race = A verseny
    .text = Mindhárom kígyó egyszerre indul. Eddig { $before } mező volt egy pályán. Ezeken { $cells } van.
    .question = Nagyjából hány lépés kell itt a körnek?
    .reveal = A körnek { $tour } lépés kellett, a robotpilótának { $autopilot }. A nagyobb pálya kétszeresen is lassítja a kört: több a málna, és mindegyik messzebb van.
    .touch = Próbálj ki másik pályát. Nő a robotpilóta előnye?
step-bot = Te jössz: zárd be a kört
    .text = Ennek a botnak a nyilakat kellene követnie, de kihagy néhány kanyart. Ellenőrizd, és meglátod, hol. Aztán javítsd ki, hogy megtöltse a pályát. A fej oszlopa x, a sora y.
    .hint = A 0. oszlop a visszaút felfelé. Ha tehát x értéke 1, add vissza: "down", kivéve, ha y a legalsó sor.

say-playing = { $steps }. lépés. A hossz { $length }.
say-crashed = { $steps } lépés után nekiütközik valaminek. A hossz { $length }.
say-full = { $steps } lépés után megtelt a pálya.
say-race = { $steps }. lépés. Hosszak: mohó { $greedy }, kör { $tour }, robotpilóta { $autopilot }.

variables =
    .steps = lépések
    .length = hossz
driver =
    .greedy = Mohó
    .tour = Kör
    .autopilot = Robotpilóta
race-steps = { $outcome ->
        [crashed] Csapda, lépések:
        [full] Megtelt, lépések:
       *[playing] Lépések:
    }
field = A pálya. Az Enter a mezőre teszi a málnát.
field-cell = { $row }. sor, { $column }. oszlop: { $holds ->
        [snake] kígyó
        [raspberry] málna
       *[free] szabad
    }
field-side = Pálya

too-many-lures = Egy link legfeljebb { $count } alkalommal teheti át a málnát.
no-such-field = A pálya oldala csak ezek egyike lehet: { $sides }.
bot-playing = A kígyód csak köröz, és kihagy mezőket. A hossza { $length }. Figyeld, hol tér le a nyilakról.
bot-crashed = A kígyód nekiütközik valaminek. A hossza { $length }. Figyeld, hol tér le a nyilakról.
bot-full = A kígyód { $steps } lépésben megtölti a pályát. Találsz biztonságos rövidítést?

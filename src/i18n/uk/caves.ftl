tip-1 = Ходи й копай клавішами { $arrows }.
    .touch = Ходи й копай кнопками зі стрілками.
tip-2 = Камінь може лежати на твоїй касці. А от той, що падає, розчавить.
tip-3 = Утримуй { $reach }, щоб дістати до сусідньої клітинки, не сходячи з місця.
    .touch = Утримуй «Дістати», щоб діяти на сусідню клітинку, не сходячи з місця.

preset-classic = Класика
    .about = Двадцять печер, і в кожної своя родзинка. Або перетягни на сторінку файл .bd.
page-choose = Вибрати печеру
page-edit = Редактор печер
record-name = { $key ->
        [FirstLight] Перший промінь
        [OldWorkings] Старі штольні
        [Barrows] Кургани
        [TheCellars] Льохи
        [LightFingers] Спритні пальці
        [TheQuarry] Каменярня
        [Clockwork] Дзиґарі
        [StampMill] Дробарка
        [Ammonite] Амоніт
        [Hourglass] Пісковий годинник
        [Gatehouse] Вартівня
        [TheLongFuse] Довгий ґніт
        [TheWell] Криниця
        [TheDam] Гребля
        [TheViaduct] Віадук
        [NineGates] Дев’ять брам
        [TheCrypt] Склеп
        [PowderShip] Брандер
        [Bagatelle] Багатель
        [TheCathedral] Собор
       *[other] { $name }
    }
cave-number = Печера { $number }
get-ready = Приготуйся…
miner-at = Печера. Ти у стовпці { $column }, у ряду { $row }.

button-reach = Дістати з місця
button-whole = Уся печера
button-begin = Почати відлік
button-give-up = Здатися
help-walk = Іти
help-reach = Дістати
help-close-up = Зблизька
figure-diamonds = Алмази
figure-seconds = Час

next-cave = Наступна печера
last-cave = Це була остання печера.
watch-solution = Покажи, як пройти

ending-exit = На волі з алмазами!
ending-crushed = Тебе розчавило
ending-caught = Тебе спіймали
ending-blasted = Тебе зачепив вибух
ending-time = Час вичерпано
ending-gave-up = Ти здаєшся

too-many-moves = У черзі забагато ходів.
cave-wrong-size = Кількість клітинок печери не відповідає її розміру.
cave-foreign-element = У печері є об’єкт, якого немає в її правилах.
cave-no-player = У печері немає гравця.
cave-many-players = У печері { $count } { $count ->
        [one] гравець
        [few] гравці
        [many] гравців
       *[other] гравців
    }, а потрібен рівно один.

cave-1 = Перший промінь
    .about = Копай і збирай алмази. Коли їх буде досить, відчиниться вихід.

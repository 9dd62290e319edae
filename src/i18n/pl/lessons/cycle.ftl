title = Jak wąż unika pułapki?
    .about = Cykl: zawsze bezpieczna trasa dookoła i sposób, by ją skrócić.

step-greedy = Prosto po malinę
    .text = Ten wąż jest zachłanny: zawsze wybiera najkrótszą wolną drogę, tę pomarańczową. Każda malina go wydłuża. Stuknij pole, aby przenieść tam malinę.
    .question = Liczba pól planszy: { $cells }. Jak długi urośnie wąż?
    .code =
        dopóki gra trwa:
          znajdź najkrótszą drogę do maliny
          zrób po niej krok
    .reveal = { $outcome ->
            [full] Tym razem miał szczęście i osiągnął długość { $length }.
           *[crashed] Przy długości { $length } uwięziło go własne ciało.
        } Nigdy nie pyta, jak potem wyjdzie.
    .touch = Cofnij się i przenieś malinę. Jak szybko zwabisz go w pułapkę?
step-tour = Wciąż ta sama pętla
    .text = Strzałki przechodzą raz przez każde pole i wracają na początek. To cykl. Głowa zawsze idzie w nim za ogonem.
    .question = Ile mniej więcej kroków zajmie wypełnienie planszy?
    .code =
        dopóki plansza nie jest pełna:
          nie patrz, gdzie jest malina
          idź za strzałką
    .reveal = Liczba kroków: { $steps }, na jedną malinę { $each }. Nie może przegrać, ale jest powolny.
    .touch = Cofnij się i połóż malinę tuż za wężem. Którędy pójdzie?
step-autopilot = Ulice jednokierunkowe
    .text = Komputerowy gracz z gry, autopilot, trzyma się ulic jednokierunkowych. Z większości pól są dwa wyjścia, więc może iść na skróty. A jedno z nich zawsze jest wolne albo właśnie opuszcza je ogon.
    .question = Ile mniej więcej kroków zajmie to teraz?
    .code =
        dopóki plansza nie jest pełna:
          zaplanuj dobrą drogę po strzałkach
          zrób po niej krok
    .reveal = Liczba kroków: { $steps }, na jedną malinę { $each }. O bezpieczeństwo dbają strzałki, więc plan musi być tylko szybki.
    .touch = Cofnij się i przenieś malinę. Czy tego też złapiesz w pułapkę?
step-race = Wyścig
    .text = Wszystkie trzy węże ruszają razem. Dotąd liczba pól wynosiła { $before }. Teraz wynosi { $cells }.
    .question = Ile mniej więcej kroków potrzebuje tu cykl?
    .reveal = Kroki cyklu: { $tour }, kroki autopilota: { $autopilot }. Za większą planszę cykl płaci podwójnie: malin jest więcej, a do każdej jest dalej.
    .touch = Wypróbuj inną planszę. Czy przewaga autopilota rośnie?
step-bot = Twoja kolej: zamknij cykl
    .text = Ten bot ma iść za strzałkami, ale pomija niektóre zakręty. Sprawdź go, a zobaczysz gdzie. Potem napraw go, by wypełnił planszę. Głowa jest w kolumnie x i wierszu y.
    .hint = Kolumna 0 to droga powrotna w górę. Gdy więc x wynosi 1, zwróć "down", chyba że y to dolny wiersz.

say-playing = Krok { $steps }. Długość: { $length }.
say-crashed = Po kroku { $steps } rozbija się przy długości { $length }.
say-full = Po kroku { $steps } plansza jest pełna.
say-race = Krok { $steps }. Długości: zachłanny { $greedy }, cykl { $tour }, autopilot { $autopilot }.

variables =
    .steps = kroki
    .length = długość
driver =
    .greedy = Zachłanny
    .tour = Cykl
    .autopilot = Autopilot
race-steps = { $outcome ->
        [crashed] Pułapka w kroku
        [full] Pełno w kroku
       *[playing] Krok
    }
field = Plansza. Enter przenosi malinę na pole.
field-cell = Wiersz { $row }, kolumna { $column }: { $holds ->
        [snake] wąż
        [raspberry] malina
       *[free] wolne
    }
field-side = Plansza

too-many-lures = Link może przenieść malinę najwyżej { $count } razy.
no-such-field = Bok planszy musi być jednym z tych: { $sides }.
bot-playing = Twój wąż krąży przy długości { $length } i omija niektóre pola. Zobacz, gdzie schodzi ze strzałek.
bot-crashed = Twój wąż rozbija się przy długości { $length }. Zobacz, gdzie schodzi ze strzałek.
bot-full = Twój wąż wypełnia planszę. Liczba kroków: { $steps }. Znajdziesz bezpieczny skrót?

choose = Vybrat
scroll = Posun
workshop-on-page = Dílna potřebuje prohlížeč. Vlož tento kód na stránce Octetu.
lesson-on-page = Lekce se otevírá na stránce. Spusť octet a vlož to tam.
too-small = Okno má { $columns } × { $rows } a Octet tu potřebuje { $width } × { $height }. Zvětši ho, nebo stiskni Esc.
option-bell = Zvonek
    .about = Terminál zazvoní, když se ve hře stane něco důležitého.
change-first-key = Enter změní první z těchto kláves, Backspace ji odebere.
open-file-note = Cesta k záznamu nebo odkaz na něj.
confirm-replace = Přepsat tento soubor?
choose-another-name = Zvol jiný název.
saved = Uloženo jako { $file }
copy-asked = Zkopírováno, pokud to terminál dovolí. Jinak text označ se Shiftem.
make-link = Vytvořit odkaz
page-address = Adresa stránky Octetu, kterou tvůj kamarád dokáže otevřít. Odkaz obsahuje vše a nic se tam neposílá.
not-an-address = To není adresa stránky.
address-is-local = Tato adresa funguje jen na tomto počítači. Pošli raději kód.
takes-no-file = Tato hra nemá vlastní soubory. Záznam přehraješ příkazem „octet replay watch“.
open-elsewhere = Hra je teď otevřená v jiném Octetu, který má i její uložený stav.
storage-blocked = Octet nemůže zapisovat do své datové složky. Hrát můžeš, ale hry a rekordy vydrží jen do ukončení.
key-Comma = ,
key-Period = .

## Online play

online-server = Server
    .about = Adresa, na které běží „octet serve“, třeba 192.168.1.5:8808.
online-join = Připojit se odkazem
    .about = Vlož odkaz od kamaráda.
online-no-seat = V tomto zařízení žádná online hra nečeká. Zadej odkaz.
online-send-link = Pošli kamarádovi tento odkaz: { $link }
online-has-no-turns = Tato hra se nehraje na tahy, takže nemá čas na tah.
room-code-or-link = Šest znaků na obrazovce pořadatele, nebo odkaz na místnost.
room-choose-player = Hráči
room-watch-match = Sledovat zápas
code-needs-server = Ke kódu patří server. Přidej --online a adresu serveru, nebo zadej odkaz na místnost.

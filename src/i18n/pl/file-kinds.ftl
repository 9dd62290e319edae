# What a file is, and where that kind opens, for the messages that turn it away.
file-kind = { $kind ->
        [empty] Plik jest pusty.
        [replay] To powtórka z Octetu; pokaże ją „Otwórz plik” na liście gier.
        [backup] To kopia danych Octetu. Zaimportuj ją w Ustawieniach albo poleceniem octet data import.
        [caves] To zestaw jaskiń (.bd), który otwiera się w Jaskiniach.
        [map] To mapa jaskini (.map), która otwiera się w Jaskiniach.
        [gds] To zestaw jaskiń we własnym formacie programu GDash (.gds), którego Octet nie czyta. GDash może go zapisać jako .bd.
        [picture] To obraz.
        [archive] To plik spakowany, np. zip albo dokument biurowy. Jeśli zawiera pliki dla Octetu, najpierw go rozpakuj.
        [pdf] To dokument PDF.
        [json] To dane JSON, ale nie powtórka ani kopia danych Octetu.
        [page] To strona internetowa. Jeśli pochodzi z linku do pliku, pobierz sam plik.
        [text] To zwykły tekst. Jeśli to lista słów, Pary zrobią z niej talię w oknie Nowa gra.
       *[other] Octet nie zna tego rodzaju pliku.
    }
file-no-replay = { file-kind } Tutaj otwiera się tylko powtórka z Octetu (.json).
not-caves = { file-kind } Jaskinie otwierają pliki .bd i .map.
not-openable = { file-kind } Octet otwiera swoje powtórki i kopie danych (.json) oraz jaskinie (.bd, .map).

# What a file is, and where that kind opens, for the messages that turn it away.
file-kind = { $kind ->
        [empty] The file is empty.
        [replay] This is an Octet replay, which “Open a file” on the list of games shows.
        [backup] This is a backup of Octet's data. Import it in Settings, or with octet data import.
        [caves] This is a set of caves (.bd), which opens in Caves.
        [map] This is the map of a cave (.map), which opens in Caves.
        [gds] This is a set of caves in GDash's own format (.gds), which Octet cannot read. GDash can save it as .bd.
        [picture] This is a picture.
        [archive] This is a packed file, such as a zip or an office document. If it holds files for Octet, unpack it first.
        [pdf] This is a PDF document.
        [json] This is JSON data, but no replay or backup of Octet's.
        [page] This is a web page. If it came from a link to a file, download the file itself.
        [text] This is plain text. If it is a word list, Pairs makes a deck of it under New game.
       *[other] This is a kind of file that Octet does not know.
    }
file-no-replay = { file-kind } Only an Octet replay (.json) opens here.
not-caves = { file-kind } Caves opens .bd and .map files.
not-openable = { file-kind } Octet opens its replays and backups (.json) and caves (.bd, .map).

backup = Your data
    .about = One file holds your saves, records, settings, decks and caves. Importing it adds to what is here, and replaces nothing.
backup-export = Export
backup-import = Import
backup-imported = { $added ->
        [0] There was nothing new in this file.
        [one] One item was imported.
       *[other] { $added } items were imported.
    }{ $kept ->
        [0] {""}
       *[other] {" "}Where a game was under way here too, the imported one waits in its menu, under Unfinished games ({ $kept }).
    }{ $damaged ->
        [0] {""}
        [one] {" "}One damaged item was left out.
       *[other] {" "}{ $damaged } damaged items were left out.
    }
not-a-backup = This is not a file of Octet's data.
backup-cut-off = This file of Octet's data is cut off or damaged. Nothing was imported.
backup-garbled = Some letters in this file could not be read, so nothing was imported. Save it as UTF-8.
backup-newer = This file comes from a newer Octet. Update Octet to import it.
backup-too-large = This is larger than the limit for a file of data, { $megabytes } MB.
backup-too-many = This file holds far more items than Octet ever stores. Nothing was imported.
nothing-to-export = There is nothing to export: Octet has stored nothing here.
data-unreadable = Octet's stored data cannot be read ({ $cause }). Nothing was changed.
data-unwritable = Octet cannot store the data ({ $cause }). Nothing that was here is lost.
export-damaged = Damaged items that had to be left out of the export: { $damaged }.
export-would-replace = This file is left as it is, since it may hold what is damaged here. Export to a new name.

## Files of the wrong kind

# What a file is, and where that kind opens, for the messages that turn it away.
file-kind = { $kind ->
        [empty] The file is empty.
        [replay] This is an Octet replay, which “Open a file” on the list of games shows.
        [backup] This is a backup of Octet's data. Import it in Settings, or with octet data import.
        [caves] This is a set of caves (.bd), which opens in Caves.
        [map] This is the map of a cave (.map), which opens in Caves.
        [gds] This is a set of caves in GDash's own format (.gds).
        [picture] This is a picture.
        [archive] This is a packed file, such as a zip or an office document. If it holds files for Octet, unpack it first.
        [pdf] This is a PDF document.
        [json] This is JSON data, but no replay or backup of Octet's.
        [page] This is a web page. If it came from a link to a file, download the file itself.
        [text] This is plain text. If it is a word list, Pairs makes a deck of it under New game.
       *[other] This is a kind of file that Octet does not know.
    }
file-no-replay = { file-kind } Only an Octet replay (.json) opens here.
not-caves = { file-kind } Caves opens .bd, .gds and .map files.
not-openable = { file-kind } Octet opens its replays and backups (.json) and caves (.bd, .gds, .map).

## Links, replays and options that are refused

unknown-option = This game has no option “{ $name }”.
out-of-range = { $name } must be a whole number from { $min } to { $max }.
not-a-choice = { $name } must be one of: { $choices }.
bad-value = The value of “{ $name }” is missing or damaged.
link-damaged = This link or code is cut off or damaged. Ask for it again, or for a file.
link-too-large = This link holds more than the limit of { $megabytes } MB.
not-a-replay = This is not an Octet replay.
replay-cut-off = This replay is cut off or damaged.
replay-garbled = Some letters in this replay could not be read. Save it as UTF-8.
replay-newer = This replay comes from a newer Octet. Update Octet to open it.
replay-too-large = This is larger than the limit for a replay, 16 MB.
replay-too-long = This replay is longer than the limit, 24 hours of play.
replay-other-game = This is a replay of another game: { $game }.
replay-out-of-order = Entry { $entry } of this replay is out of order.
replay-refused = Entry { $entry } of this replay breaks the rules. { $reason }
replay-differs = This replay does not lead to the result that it states.
unknown-preset = This game has no preset “{ $preset }”. It has: { $presets }.
daily-not-yet = The challenge of { $day } has not begun yet.

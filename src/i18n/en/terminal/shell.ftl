choose = Choose
scroll = Scroll
workshop-on-page = The workshop needs a browser. Paste this code into Octet’s page.
lesson-on-page = A lesson opens on the page. Run octet, and paste this there.
too-small = This window is { $columns } × { $rows }, and Octet needs { $width } × { $height } here. Make it larger, or press Esc.
option-bell = Bell
    .about = The terminal's bell rings at what matters in a game.
change-first-key = Enter changes the first of these keys, and Backspace removes it.
open-file-note = A replay's path, or its link.
confirm-replace = Replace this file?
choose-another-name = Choose another name.
saved = Saved as { $file }
copy-asked = Copied, if this terminal allows it. If not, select it with Shift held.
make-link = Make a link
page-address = The address of an Octet page that your friend can open. The link holds everything, and nothing is sent there.
not-an-address = That is not the address of a page.
address-is-local = That address works on this computer only. Send the code instead.
takes-no-file = This game has no files of its own. For a replay, use “octet replay watch”.
open-elsewhere = That game is now open in another copy of Octet, which has the save.
storage-blocked = Octet cannot write to its data folder. You can play, but games and records last only until you quit.
key-Comma = ,
key-Period = .

## Online play

online-server = Server
    .about = The address at which “octet serve” runs, such as 192.168.1.5:8808.
online-join = Join by a link
    .about = Paste the link that your friend has sent.
online-no-seat = No online game is waiting on this device. Give the link of one.
online-send-link = Send this link to your friend: { $link }
online-has-no-turns = This game has no turns, so it has no turn clock.
room-code-or-link = The six characters on the host’s screen, or the room’s link.
room-choose-player = Players
room-watch-match = Watch a match
code-needs-server = A code needs its server. Add --online and the server’s address, or give the room’s link.

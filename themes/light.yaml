# Its own light background, whatever the terminal's.
plain: 235 on 231
muted: "242"
border: "248"
accent: "25"
selected: bold 25
heading: bold 16
key: bold 25
match: bold underlined 90
link: underlined 25
good: "22"
caution: "94"
alarm: bold 160
added: "22"
removed: "124"
code: "60"
keyword: "90"
string: "22"
number: "24"
comment: italic 242
name: "19"

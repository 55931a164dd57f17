# Its own dark background, whatever the terminal's.
plain: 252 on 234
muted: "246"
border: "240"
accent: "110"
selected: bold 117
heading: bold 255
key: bold 110
match: bold underlined 222
link: underlined 110
good: "114"
caution: "179"
alarm: bold 203
added: "114"
removed: "203"
code: "146"
keyword: "176"
string: "114"
number: "173"
comment: italic 245
name: "75"

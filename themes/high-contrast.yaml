# White on black, with nothing dimmed.
plain: 231 on 16
muted: "253"
border: "250"
accent: bold 51
selected: bold 16 on 226
heading: bold 231
key: bold 226
match: bold underlined
link: underlined 51
good: bold 46
caution: bold 226
alarm: bold 231 on 160
added: "46"
removed: "217"
code: "229"
keyword: "219"
string: "120"
number: "51"
comment: italic 253
name: "153"

# The terminal's own text and background, with middle tones that can be read on dark and on light.
# A theme of your own starts from this one, so it lists only what differs.
# A style is a colour, "on" and a background colour, and any of bold, dim, italic, underlined and
# reversed. A colour is a name, a number up to 255, or "#rrggbb".
plain: ""
muted: dim
border: darkgray
accent: "32"
selected: bold 32
heading: bold
key: bold 32
match: bold underlined
link: underlined
good: "34"
caution: "136"
alarm: bold red
added: "34"
removed: red
code: "169"
keyword: "169"
string: "34"
number: "136"
comment: dim italic
name: "32"

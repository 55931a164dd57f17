# The terminal's own colours. A theme of your own starts from this one, so it lists only what differs.
# A style is a colour, "on" and a background colour, and any of bold, dim, italic, underlined and
# reversed. A colour is a name, a number up to 255, or "#rrggbb".
plain: ""
muted: dim
border: darkgray
accent: cyan
selected: bold cyan
heading: bold
key: bold cyan
match: bold underlined
link: underlined
good: green
caution: yellow
alarm: bold red
added: green
removed: red
code: yellow
keyword: magenta
string: green
number: cyan
comment: dim italic
name: blue

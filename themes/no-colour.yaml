# Also used whenever NO_COLOR is set.
border: dim
accent: bold
selected: bold
key: bold
good: ""
caution: bold
alarm: bold underlined
added: bold
removed: dim
code: ""
keyword: bold
string: ""
number: ""
name: ""

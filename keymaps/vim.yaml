# The default keymap already moves with h, j, k, l, g and G. This adds more of Vim's habits.
global:
  ctrl-w: next-pane
  Q: quit
move:
  j: down
  k: up
  h: left
  l: right
  ctrl-f: page-down
  ctrl-b: page-up
  ctrl-o: back
desk:
  ctrl-r: redo
form:
  ctrl-j: down
  ctrl-k: up
  ctrl-f: page-down
  ctrl-b: page-up

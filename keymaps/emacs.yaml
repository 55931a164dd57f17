# Emacs's motions. A terminal sends C-/ and C-_ as ctrl-7.
global:
  alt-x: palette
  ctrl-p: none
  alt-w: copy
  ctrl-o: next-pane
move:
  ctrl-n: down
  ctrl-p: up
  ctrl-f: right
  ctrl-b: left
  ctrl-v: page-down
  alt-v: page-up
  alt-<: first
  alt->: last
  ctrl-g: back
desk:
  ctrl-s: search
  ctrl-7: undo
  ctrl-space: mark
corpus:
  ctrl-s: search
form:
  ctrl-g: cancel
  ctrl-x: submit
  ctrl-v: page-down
  alt-v: page-up
editor:
  ctrl-x: save
  ctrl-g: close
  ctrl-s: search
  alt-p: preview
  ctrl-7: undo
  ctrl-f: none
  ctrl-p: none

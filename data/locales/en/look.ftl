### The language, theme, keymap and mouse, and mistakes in a theme or a keymap.

look_language = Language
look_theme = Theme
look_keymap = Keymap
look_mouse = Mouse
look_on = on
look_off = off
look_among = of { $choices }
look_no_such_choice = There is no { $key } "{ $name }".
    .remedy = Choose among: { $choices }.

## The workbench's menu

look_title = Look and keys
look_this_language = English
look_follow_locale = as the locale says
look_in_use = in use
look_chosen_but_no_color = chosen, but NO_COLOR is set

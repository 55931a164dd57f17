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

## Mistakes in a theme or a keymap

look_default_theme_used = The default theme is used.
look_default_keymap_used = The default keymap is used.
look_no_such_file = There is no { $file }.
    .remedy = Choose among: { $choices }.
look_expected_text = text
look_expected_bindings = lines of the form "key: action" under a section
look_not_a_key = "{ $text }" is not a key such as x, ctrl-x, enter or f2
look_bound_twice = { $key } is bound twice
look_not_a_section = "{ $name }" is none of the sections { $sections }
look_not_an_action = "{ $name }" is neither none nor one of the actions { $actions }
look_key_clash = The key { $key } is both { $winner }, which wins, and { $hidden }.
    .remedy = Set one to none.
look_key_cannot_be_typed = The key { $key } is { $action }, so it cannot be typed there.
look_colour_is_comment = { $file }:{ $line }: { $colour } would be read as a comment.
    .remedy = Put the style in quotes.
look_not_a_style = "{ $word }" is neither a colour nor bold, dim, italic, underlined or reversed

### The workbench's frame: tabs, help, the palette and the Look menu.

shell_help_title = Keys and glossary
shell_palette_title = Go to or run

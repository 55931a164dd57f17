shell_help_title = キーと用語
shell_palette_title = 移動または実行

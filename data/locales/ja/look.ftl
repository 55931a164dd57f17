look_language = 言語
look_theme = テーマ
look_keymap = キーマップ
look_mouse = マウス
look_on = オン
look_off = オフ
look_among = 候補: { $choices }
look_no_such_choice = { $key } に「{ $name }」は指定できません。
    .remedy = 次のいずれかを指定してください: { $choices }。

## The workbench's menu

look_title = 表示とキーの設定
look_this_language = 日本語
look_follow_locale = ロケールに従う
look_in_use = 使用中
look_chosen_but_no_color = 選択中（NO_COLOR が優先されます）

## Mistakes in a theme or a keymap

look_default_theme_used = 既定のテーマを使います。
look_default_keymap_used = 既定のキーマップを使います。
look_no_such_file = { $file } がありません。
    .remedy = 次のいずれかを指定してください: { $choices }。
look_expected_text = 文字列
look_expected_bindings = セクションの下に「キー: アクション」の形式の行
look_not_a_key = 「{ $text }」はキーの名前ではありません（例: x、ctrl-x、enter、f2）
look_bound_twice = { $key } が二重に割り当てられています
look_not_a_section = 「{ $name }」というセクションはありません（{ $sections }）
look_not_an_action = 「{ $name }」というアクションはありません（none、{ $actions }）
look_key_clash = キー { $key } は { $winner } と { $hidden } の両方に割り当てられており、{ $winner } が優先されます。
    .remedy = どちらかを none にしてください。
look_key_cannot_be_typed = キー { $key } は { $action } に割り当てられているため、そこでは文字として入力できません。
look_colour_is_comment = { $file }:{ $line }: { $colour } はコメントとして読まれてしまいます。
    .remedy = スタイルを引用符で囲んでください。
look_not_a_style = 「{ $word }」は色でも、bold、dim、italic、underlined、reversed のいずれでもありません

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

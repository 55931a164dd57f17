### Planning a discussion: its seats, its mode and its cost.

panel_title = 議論の計画
panel_moderator = モデレーター
panel_moderator_frames = 選択肢を整理し、議論をまとめます。
panel_moderator_writes = 議論をまとめます。
panel_open_seat = 空席
panel_viewpoint_title = { $name }の視点
panel_sources = 資料: { $names }
panel_context_cut = { $path } は先頭の部分だけがメンバーに渡ります。
    .remedy = 短いファイルを添付するか、sources.tokens と sentinel.max_tokens を増やしてください。
panel_team_procedure = チームの手順（{ $file }）

## Modes and cost

panel_mode_standard = 標準
panel_mode_quick = 簡易
panel_mode_deep = 詳細
panel_mode_solo = ソロ
panel_about_standard = 最初の立場が近ければ反論を省きます
panel_about_quick = 反論のラウンドを省きます
panel_about_deep = 必ず反論を行い、最大 5 ラウンド続けます
panel_about_solo = 各メンバーが一度だけ発言し、互いに反論しません
panel_no_calls = 呼び出し 0 回
panel_expect = { $mode }モードで、{ $calls }の見込みです。回答の修正や、新しい選択肢の照合が必要になると増えます。
panel_solo_gives_up = ソロモードでは、各メンバーが一度だけ発言し、自分の主張だけに反論します。互いへの反論、立場の変化の追跡、悪魔の代弁者の追加反論はありません。
panel_little_context = モデル「{ $model }」はコンテキストが小さく、ほかのメンバーの発言をすべては読めません。
panel_over_tokens = ラウンド全体で約 { $tokens } トークンかかる見込みですが、1 回の実行の予算は { $budget } です。
panel_over_cost = ラウンド全体の費用は約 { $cost } の見込みですが、1 回の実行の予算は { $budget } です。
panel_consider_solo_flag = --solo も検討してください。{ $why }
panel_consider_solo = ソロモードも検討してください。{ $why }

## Refusals

panel_needs_topic = 議論には議題が必要です。
    .remedy = 問い、ノード、記録のいずれかを指定してください。
panel_has_seat = 「{ $role }」にはすでに席があります。
    .remedy = 別の視点を選んでください。
panel_full = 席は、悪魔の代弁者を含めて { $most } つまでです。
    .remedy = どれかを外してください。
panel_needs_model = 議論の席にはモデルが必要です。「{ $rules }」はモデルではありません。
    .remedy = { $add }で追加するか、--model で選んでください。人だけで議論するには --people を使います。
panel_wrong_size = 議論には、悪魔の代弁者のほかに { $fewest }〜{ $most } 名のメンバーが必要です。
    .remedy = 役割を変更してください。
panel_needs_options = 選択肢を整理するモデルがないため、最初に選択肢が 2 つ必要です。
    .remedy = 計画の画面か --option で追加してください。
panel_report_exists = { $path } はすでに存在します。
    .remedy = レポートには新しいファイル名を指定してください。
panel_not_markdown = レポートは Markdown ですが、{ $path } はその名前になっていません。
    .remedy = .md で終わる名前にしてください。
panel_no_login = このマシンに「{ $login }」というログイン名はありません。
    .remedy = 存在するログイン名か同僚の git のメールアドレスを指定するか、@ だけを書いて空席にしてください。
panel_two_seats = { $login } に席が 2 つあり、二重に数えられます。
    .remedy = メンバーが兼ねられるのは、悪魔の代弁者だけです。
panel_no_such_role = 「{ $role }」という役割の席はありません。
    .remedy = 席は { $roles } です。
panel_none_defined = { $file } に panels がありません。
    .remedy = 追加するか、このファイルのコピーを削除してください。
panel_needs_role = 席には役割が必要です。
    .remedy = 「security」などの役割か、独自の視点を指定してください。
panel_no_advocate = 悪魔の代弁者の席がありません。
panel_seat_form = security=local のように書いてください

## Dialogs

panel_start_title = 議論を始める
panel_plan = 計画
panel_add = 追加
panel_topic = 議題
panel_topic_prompt = 問い、ノード（n3 など）、記録（ADR-7 など）
panel_who_argues = 誰が議論しますか？
panel_rules_cannot_argue = 議論の席にはモデルか人が必要です。組み込みルールは議論できません。
panel_add_model = モデルを追加…
panel_add_model_detail = 追加後に議論を始め直します
panel_seat_people = 人が参加する
panel_seat_people_detail = 同僚が各自のログインから発言します
panel_start = 開始
panel_mode = モード
panel_mode_item = モード…
panel_add_seat = 席を追加
panel_add_seat_item = 席を追加…
panel_add_option = 選択肢を追加
panel_add_option_item = 選択肢を追加…
panel_add_file = 参考ファイルを追加
panel_add_file_item = 参考ファイルを追加…
panel_use_model = { $model } を使う
panel_use_model_for_all = すべての席で { $model } を使う
panel_seat_login = { $login } が担当する
panel_leave_open = 人のために空席にする
panel_leave_all_open = すべての席を人のために空ける
panel_remove_seat = この席を外す
panel_free_roles = { $roles } のいずれか、または独自の視点を入力します。
panel_role = 役割
panel_file = ファイル
panel_file_prompt = 全メンバーが読むファイル、フォルダ、または記録

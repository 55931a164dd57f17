## Messages

cli_error = エラー: { $message }
cli_warning = 警告: { $message }
cli_yes_or_no = { $question } [y/N]
cli_cannot_write = 結果を出力できません
cli_cannot_restart = gavel を再起動できません
cli_cannot_make_scratch = 一時フォルダを作成できません
cli_next_advise = 次は、{ $advise }で選択肢を整理できます。
cli_next_draft = 次は、{ $draft }で選んだ選択肢の記録を下書きできます。
cli_next_accept = 次は、{ $edit }で編集し、{ $accept }で承認できます。

## The lists of commands

cli_group_find = 決定を探す:
cli_group_make = 決定する:
cli_group_keep = 決定を守る:
cli_group_think = 問いを検討する:
cli_group_write = 記録を書く:
cli_group_decide = 承認・却下する:
cli_group_team = チームで使う:
cli_group_try = 選択肢をコードで試す:
cli_group_models = モデルを動かし、成績を見る:
cli_group_set_up = 設定と保守:
cli_everyday_list = 記録を一覧表示します
cli_everyday_show = 記録を 1 件表示します
cli_everyday_why = 普段の言葉で記録に質問します
cli_everyday_node = 「gavel node add」で未解決の問いを書き留めます
cli_everyday_advise = 問いの選択肢を整理します
cli_everyday_draft = 選んだ選択肢から記録を起案します
cli_everyday_new = 記録を自分で書くか、数行のメモから作ります
cli_everyday_accept = 記録を承認し、封印してコミットします
cli_everyday_verify = 承認済みの記録が変更されていないことを確かめます
cli_everyday_check = ブランチを承認済みの決定と照らし合わせます
cli_everyday_health = 見直しが必要な決定を一覧表示します
cli_where_the_rest_are = 全コマンドと用語は「gavel help」、個別の説明は「gavel help コマンド」です。
cli_cannot_write_script = 補完スクリプトを出力できません

## The frame of a help page

cli_usage = 使い方:
cli_commands = コマンド:
cli_arguments = 引数:
cli_options = オプション:
cli_global_options = 共通オプション:
cli_examples = 例:
cli_glossary = 用語:
cli_default = [既定値: { $value }]
cli_possible_values = [指定できる値: { $values }]
cli_alias = [別名: { $name }]
cli_man_name = 名前
cli_man_description = 説明
cli_man_commands = コマンド
cli_man_exit_status = 終了ステータス
cli_exit_codes = 0: 完了。1: 拒否、失敗、または検査での指摘あり。2: 使い方の誤り。

## Bad usage

cli_unknown_command = 「{ $name }」というコマンドはありません。
cli_unknown_argument = 引数「{ $argument }」はここでは使えません。
cli_missing_command = 「{ $name }」にはサブコマンドが必要です。
cli_missing_arguments = 次の必須の引数が指定されていません:
cli_missing_value = 「{ $argument }」には値が必要です。
cli_invalid_value = 「{ $argument }」に「{ $value }」は指定できません。
cli_invalid_value_because = 「{ $argument }」に「{ $value }」は指定できません: { $cause }
cli_extra_value = 「{ $argument }」の値「{ $value }」は余分です。
cli_repeated_argument = 「{ $argument }」は 1 回しか指定できません。
cli_conflict = 「{ $argument }」は「{ $others }」と同時に指定できません。
cli_not_utf8 = UTF-8 として読めない引数があります。
cli_bad_usage = 引数がこのコマンドの形式に合いません。
cli_needs_number = 数値を指定してください。
cli_needs_whole_number = 範囲内の整数を指定してください。
cli_needs_one_or_more = 1 以上を指定してください。
cli_tip_similar = ヒント: 「{ $names }」の誤りではありませんか？
cli_tip_quote = ヒント: 空白を含む文は、引用符で囲んでください。
cli_tip_as_value = ヒント: 「{ $argument }」を値として渡すには、「-- { $argument }」と指定します。
cli_tip_full_width = ヒント: コマンド名、オプション名、区切りのスペースは半角で入力してください。
cli_try_help = 詳しくは「--help」を参照してください。

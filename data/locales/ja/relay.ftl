### The Relay, in which a model rewrites the prose of a record.

relay_title = リレー

## Its steps

relay_step_director = 資料の収集
relay_step_writer = 下書きの作成
relay_step_reviewer = 文章の確認
relay_step_gate = あなたの承認
relay_step_quality = 下書きの採点
relay_step_short = 得点不足
relay_step_done = 記録に反映済み
relay_step_discarded = 破棄済み

## The sections that it writes

relay_section_context = 背景
relay_section_decision = 決定
relay_whole_record = 記録全体
relay_section_consequences = 結果
relay_section_rollback = ロールバック
relay_section_confirmation = 確認方法

## What it writes from

relay_source_report = 議論のレポート
relay_source_section = これまでの「{ $section }」の節

## Notes on a draft

relay_reviewer = 文章の確認
relay_criterion_faithful = 忠実さ
relay_criterion_self_contained = 自己完結性
relay_criterion_candid = 率直さ
relay_criterion_complete = 網羅性
relay_mark = { $criterion } { $score }/{ $top }
relay_note = { $section }（{ $from }）: { $text }
relay_notes = コメント
relay_still_open = 未解決: { $note }

## Where it stands

relay_good_draft_taken = 下書き { $number }（{ $score } 点）を記録に反映しました。
relay_short_draft_taken = { $threshold } 点に届いた下書きはありません。最高点の下書き { $number }（{ $score } 点）を記録に反映しました。
relay_fell_short = { $threshold } 点に届いた下書きがないため、記録は変更していません。最高点は下書き { $number } の { $score } 点です。
relay_at_gate = 下書き { $number } があなたの承認を待っています。
relay_discarded = リレーの下書きを破棄しました。
relay_at_step = リレーの現在の工程: { $step }
relay_needs_more = 下書き { $number } は { $score } 点で、合格には { $threshold } 点が必要です。
relay_applies_notes = 下書き { $number } は { $score } 点です。指摘を反映するため、もう一度書きます。
relay_needs = 合格は { $threshold }/100 点
relay_draft = 下書き { $number }
relay_draft_scored = 下書き { $number }（{ $score } 点）
relay_draft_unscored = 下書き { $number }（未採点）
relay_what_changed = 下書き { $number } の変更点
relay_no_change = 直前の本文と同じです。
relay_stopped = 停止しています。{ $key } で再開します。
relay_press_in_decide = 「確定」画面で { $key } を押してください。

## Warnings

relay_section_has_credential = 「{ $section }」の節には認証情報があるため、変更しません。
relay_section_too_long = 「{ $section }」の節はこのモデルには長すぎるため、そのままにします。
relay_edited_meanwhile = 「{ $section }」の節はその間に編集されたため、変更しません。
relay_read_before = リレーの前の内容:
relay_shortened = モデルに収まるよう、次の資料を短くしました: { $sources }

## What to do next

relay_how_to_undo = { $command }で元の本文に戻せます。
relay_how_to_take = 下書きは{ $read }で読めます。{ $take }で、最高点の下書きを記録に反映できます。
relay_how_to_approve = 承認するまで、記録は変わりません。{ $read }で下書きを読み、{ $approve }で承認してください。
relay_go_on = この下書きで続けますか？
relay_nothing_drafted = モデルが選ばれていないため、下書きは作成しません。
    .remedy = { $models }でモデルを確認できます。

## Refusals

relay_no_decision = { $record } には決定が書かれていません。モデルが決定することはありません。
    .remedy = 先に「決定」の節を書いてください。
relay_all_have_credentials = { $record } のうちリレーが書ける節には、すべて認証情報があります。
    .remedy = 先に認証情報を取り除いてください。
relay_too_long = { $record } のどの節も、このモデルには長すぎます。
    .remedy = モデルの "context_tokens" を増やすか、--model で別のモデルを選んでください。
relay_context_too_late = この資料なしで書かれた下書きが、承認を待っています。
    .remedy = { $discard } で破棄してから、もう一度実行してください。
relay_needs_model = リレーにはモデルが必要です。
    .remedy = { $models }でモデルを確認できます。
relay_last_draft = 下書きは { $most } 回までで、これが最後です。
    .remedy = 承認してから記録を編集するか、破棄してください。
relay_needs_note = 差し戻しにはコメントが必要です。
    .remedy = 何を変えるべきかを書いてください。
relay_none_fell_short = { $path } には、得点不足の下書きがありません。
    .remedy = { $last }で状況を確認できます。
relay_none_to_discard = { $path } には、破棄できる下書きがありません。
relay_still_running = { $run } はまだ実行中です。
    .remedy = 先に中止してください。
relay_run_not_at_gate = { $run } には、承認待ちの下書きがありません。
relay_none_at_gate = 承認待ちの下書きはありません。
relay_never_ran = { $path } ではリレーをまだ実行していません。
    .remedy = { $command }で開始してください。
relay_no_room = 決定とプロジェクトの取り決めで { $tokens } トークンになりますが、このモデルの空きは { $room } トークンです。どちらも短くすることはありません。
    .remedy = モデルの「context_tokens」を増やすか、--model で別のモデルを選んでください。
relay_bad_rubric = { $file } には、1 つ以上の判断基準と、100 以下の threshold が必要です。
    .remedy = ファイルを修正してください。

## What is wrong with a model's draft

relay_fault_blanked = [blanked-1] などの印は秘密の値を表します。含めないでください。
relay_fault_unknown_record = 記録 { $number } は存在しません。参照しないでください。
relay_fault_invented_link = 資料に { $target } へのリンクはありません。含めないでください。
relay_fault_whole_record = 記録の全体になっています。この節の本文だけを書いてください。
relay_fault_reworded = 決定には「{ $words }」を元の位置に残し、つなぎの語以外は変えないでください。変えると gavel が元に戻します。
relay_fault_placeholder = 「{ $words }」は仮の文言です。分からないことは書かないでください。

## Dialogs

relay_stopped_early = リレーが途中で止まりました
relay_carry_on = 再開
relay_carry_on_detail = 完了した呼び出しは繰り返しません
relay_start_again = 最初からやり直す
relay_start_again_detail = 現在の記録から始めます
relay_approve = 承認
relay_approve_detail = 採点し、最高点の下書きを記録に反映します
relay_send_back = 差し戻す
relay_send_back_detail = 変更点のコメントを付けます
relay_send_back_title = 下書きを差し戻す
relay_send = 送信
relay_note_field = コメント
relay_note_prompt = 何を変えますか？
relay_discard = 破棄
relay_discard_detail = 記録は変更しません
relay_none_reached = { $threshold } 点に届いた下書きはありません
relay_leave = 保留
relay_leave_detail = 記録は変更せず、下書きを残します
relay_take = それでも採用
relay_take_detail = 最高点の下書きを記録に反映します

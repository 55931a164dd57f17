### Writing a record, and the Decide pane.

## What a record lacks

compose_gap_context = 背景
compose_gap_decision = 決定
compose_gap_alternatives = ほかの選択肢
compose_gap_downside = 欠点
compose_gap_rollback = ロールバック
compose_gap_confirmation = 確認方法
compose_ask_context = この決定に至った背景は何ですか？
compose_ask_decision = 何を、なぜ決定しますか？
compose_ask_alternatives = ほかに何を検討しましたか？
compose_ask_downside = この決定には、どんな欠点がありますか？
compose_ask_rollback = 元に戻すにはどうしますか？
compose_ask_confirmation = 守られていることを何で確認しますか？
compose_ask_section = 「{ $heading }」には何を書きますか？
compose_ask_skippable = { $question }（Enter で省略）
compose_ask_why = 「{ $option }」を選ぶ理由は何ですか？
compose_ask_decision_numbers = 決定を述べているのは何番ですか？（Enter で { $numbers }、なければ 0）
compose_decision_guessed = 「{ $sentence }」から先を決定とみなしました。確実にするには、メモの決定の前に「決定:」と書いてください。
compose_ask_consequence_numbers = 影響を述べているのは何番ですか？残りは背景になります。（Enter で { $numbers }、なければ 0）
compose_consequences = 影響
compose_sorting_no_number = 「{ $typed }」は一覧にありません。1 から { $count } までの番号を「1, 3-4」のように入力してください。なければ 0 です。
compose_sorting_opens_decision = { $number } 番は決定の冒頭です。影響には含めないでください。
compose_ask_slug = ファイル名に使う英単語は何ですか？
compose_slug_not_given = ほかの記録のファイル名は英語ですが、gavel は翻訳しません。ファイル名は --slug で指定できます。
compose_left_to_write = 未記入の項目: { $question }
compose_left_out_mistake = 記録、ステータス、ファイルのいずれかに誤りがあるため、下書きには入れません: 「{ $sentence }」
compose_left_empty = 次の節は空のままです。書き足すか、削除してください: { $sections }
compose_fields_left_out = ほかの記録の多くがヘッダーに書いている項目が、この記録にはありません: { $fields }。エディタで書き足すか、次回は --section で指定してください。

## What goes into a record

compose_by_agent = _コーディングエージェントによる草案。_
compose_credit_models = 選択肢の検討にはモデル（{ $models }）を使った。どの案を採るかは人が決めた。
compose_credit_sample = 選択肢はサンプルの議論による。どの案を採るかは人が決めた。
compose_title_choose = { $option }を選ぶ
compose_title_name = { $topic }は{ $option }にする
compose_title_role = { $topic }には{ $option }を使う
compose_title_deed = { $topic }は{ $option }
compose_title_aside = { $decision }（{ $topic }）

## Refusals

compose_proposal_incomplete = 提案には背景と決定が必要です。
    .remedy = 未決の問いは、ノードとして追加してください。
compose_no_such_option = 選択肢 { $number } はありません。
    .remedy = { $options } から選んでください。
compose_stock_option = { $node } に選択肢が見つかりません。「{ $option }」は gavel が代わりに示した進め方です。
    .remedy = ノードの背景に「選択肢:」と書いてその下に列挙し、{ $advise }を実行してください。
compose_option_form = 選択肢の番号（1 から）か名前を指定してください
compose_ambiguous_option = { $number } は「{ $option }」とも「{ $other }」とも取れます。
    .remedy = 番号ではなく選択肢の名前を指定してください。名前が数字なら '"{ $other }"' と書きます。
compose_option_taken = 選択肢 { $number } は「{ $option }」です。
compose_against_picked = 選択肢 { $number } は採用する選択肢です。
    .remedy = 採用しない理由は、ほかの選択肢にだけ付けてください。
compose_against_form = 「2=遅すぎる」のように、選択肢の番号か名前と、理由を書いてください
compose_drafted_before = { $id } にはすでに記録 { $path } があります。この下書きは別の記録になります。
compose_section_form = 「目標=ログアウトをなくす」のように、見出しと本文を書いてください
compose_no_such_section = フォルダの最近の記録に「{ $heading }」という節はなく、記入できる同名のヘッダー項目もありません。
    .remedy = { $headings }から選ぶか、メモや理由に「## { $heading }」と書いて節を追加してください。ステータス、日付、--supersedes と --amends のリンクは gavel が書きます。
compose_quoted_name = 「{ $name }」
compose_cannot_read = { $path } を読み込めません
compose_no_analysis = { $record } はモデルの審査を受けていないため、分析がありません。
    .remedy = 先にモデルで審査してください。
compose_supersedes_itself = { $record } で自分自身を置換することはできません。
    .remedy = 置換する記録を指定してください。
compose_decided = { $record } は「{ $status }」のため、本文は変更できません。
    .remedy = { $command }で置換してください。
compose_unknown_record = 文中の記録 { $number } は存在しません。
    .remedy = { $list }で記録を確認できます。
compose_discussion_unfinished = { $run } はまだ終わっていないため、起案できません。
    .remedy = { $resume }で再開してください。
compose_stays_assembled = { $path } は作成済みで、組み立てたときの内容のままです。

## The Decide pane

compose_pane = 確定
compose_pane_purpose = 判断を待っている記録はありません。提案された記録は、ここで審査し、承認または却下します。
compose_waiting = 判断待ち { $count }
compose_at_work = 実行中
compose_none_selected = 記録が選択されていません。
compose_nothing_by_model = この記録には、モデルによる下書きも審査もありません。
compose_no_model_at_work = この記録で実行中のモデルはありません。
compose_only_a_model_can = ルールで確認できる項目はそろっています。文章を書き直すにはモデルが必要です。
compose_lacks_nothing = ルールで確認できる範囲に、不足はありません。
compose_what_it_lacks = { $path } に足りない項目
compose_leave_out_unknown = まだ分からない項目は、空欄のままで構いません。
compose_add = 追加
compose_analysis_added = 分析を記録の末尾に追加しました。
compose_no_contradiction = 審査では、承認済みの記録との矛盾は見つかっていません。
compose_will_supersede = 承認されると、{ $old } を置換します。

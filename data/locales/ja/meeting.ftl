### 会議の取り込み。

meeting_kind_decision = 決定
meeting_kind_question = 未決
meeting_kind_option = 選択肢
meeting_kind_action = 宿題
meeting_untitled = 会議

## 読み込み

meeting_empty = 発言がありません。
meeting_not_text = テキストでも Word 文書でもありません。
    .remedy = 文字起こしを .vtt、.srt、.txt、.docx のいずれかで保存してください。
meeting_damaged_document = Word 文書が壊れています: { $cause }
    .remedy = ダウンロードし直すか、テキストとして保存してください。
meeting_too_large = テキストが { $mebibytes } MiB を超えています。
    .remedy = 会議を 1 回分ずつ取り込んでください。
meeting_ignored = { $title } のファイルは git が無視しているため、{ $model } には渡さず、組み込みのルールで読みます。モデルに読ませるには、リポジトリの外に移してください。
meeting_recording_ignored = { $path } は git が無視しているため、モデルには渡せません。
    .remedy = 文字起こしをするには、リポジトリの外に移してください。
meeting_word_is_no_outline = Word 文書からはノードを取り込めません。
    .remedy = 文字起こしや議事録なら { $import } を使ってください。アウトラインなら、テキストとして保存してください。
meeting_missing = 会議 { $id } はストアにありません。
meeting_is_no_outline = これは文字起こしなので、すべての行がノードになってしまいます。
    .remedy = 決定、未決の問い、宿題は{ $import }で取り出せます。アウトラインの場合は、各行を「- 」で始めてください。

## プレビュー

meeting_found = { $count ->
        [0] 「{ $title }」に項目は見つかりませんでした（{ $model }）。
       *[other] 「{ $title }」から { $count } 件の項目を見つけました（{ $model }）。
    }
meeting_by_rules = 組み込みルールが拾うのは、「〜で行きましょう」「宿題:」などの決まった言い方だけです。全体を読ませるには、{ $add }でモデルを追加してください。
meeting_quote = 「{ $quote }」
meeting_node_quote = 「{ $quote }」（{ $origin }）
meeting_reason = 理由: { $argument }
meeting_pro = メリット: { $argument }
meeting_con = デメリット: { $argument }
meeting_owner = 担当: { $owner }
meeting_due = 期限: { $due }
meeting_answers = 「{ $question }」への答えです
meeting_reverses = 先の「{ $title }」を覆しました
meeting_decide_again = 決め直す: { $title }
meeting_option_of = 項目 { $number } の選択肢
meeting_match = { $label }: { $title }
meeting_match_desk = { $node } としてデスクにあります
meeting_match_contradicts = { $label } と矛盾します
meeting_match_rejected = { $label } で却下されています
meeting_match_same = { $label } で決定済みです
meeting_match_related = { $label } に関連します
meeting_kept_as = { $subject } として取り込み済み
meeting_skipped = 除外
meeting_unchecked = { $model } が挙げた { $count } 件の項目は、引用が文字起こしにないため除きました。
meeting_not_judged = 項目と記録は、語句だけで照合しました。{ $cause }
meeting_step_records = 記録との照合
meeting_material_transcript = 文字起こし
meeting_material_earlier = 会議のここまでの項目
meeting_material_items = 会議の項目

## 取り込み

meeting_keep_them = { $count } 件の項目を取り込みますか？
meeting_only_a_preview = 何も変更していません。取り込むには --yes を、一部を除くには --skip 2,5 を付けてください。
meeting_no_such_item = 項目 { $number } はありません。プレビューの項目は { $count } 件です。
meeting_needs_title = 「{ $quote }」を引用する項目にタイトルがありません。
    .remedy = タイトルを付けるか、除外してください。
meeting_nothing_new = 追加したものはありません。
meeting_added = 提案中の記録 { $records } 件とノード { $nodes } 件を追加しました。
meeting_how_to_undo = ノードは{ $undo }で取り消せます。
meeting_kept_clash = { $path } の内容は { $clash }。承認の前に整理してください。
meeting_node_context = 会議で挙がった事項です。
meeting_node_context_on = { $date } の会議で挙がった事項です。
meeting_origin = { $title } での発言（同期されません）
meeting_node_options = 選択肢:
meeting_record_context = 会議で決まった事項である。
meeting_record_context_on = { $date } の会議で決まった事項である。
meeting_record_because = { $title }。理由: { $because }
meeting_record_reason = { $title }。理由: { $because }

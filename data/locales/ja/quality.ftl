### What the quality gate finds in a report of the Advisor or the Organizer. A model is sent the English of each error.

## Errors

quality_blank = { $field } が空です。
quality_steers = { $field } の「{ $phrase }」は読み手を誘導しています。選択は読み手に任せてください。
quality_wrong_node = { $asked } について尋ねましたが、レポートは { $about } についてのものです。
quality_too_few_options = 選択肢は 2 つ以上必要です。
quality_repeated_option = { $field } が { $earlier } と重複しています。異なる内容にしてください。
quality_several_sentences = { $field } は 1 文にする必要がありますが、{ $count } 文あります。
quality_no_risk = { $field } にはリスクが 1 つ以上必要です。
quality_unknown_node = { $field } の { $id } は、渡したノードに含まれていません。
quality_too_few_children = { $field } には子ノードが 2 つ以上必要です。
quality_repeated_child = { $field } の子ノードが重複しています。
quality_group_too_small = { $field } には異なるノードが 2 つ以上必要です。
quality_related_to_itself = { $field } が { $id } を自分自身に関連付けています。
quality_rules_failed = 組み込みルールのレポートが品質チェックを通りませんでした: { $errors }
    .remedy = ノードの書き方を変えるか、--model でモデルを選んでください。

## Warnings

quality_wrong_language = レポートが{ $language }で書かれていません。
quality_english = 英語
quality_japanese = 日本語
quality_nothing_to_decide = 「まず決めること」に、何を決めるのかが書かれていません。
quality_too_few_criteria = 選択肢を比べる判断基準が 2 つ未満です。
quality_no_comparison = 要約が選択肢の比較を促していません。
quality_not_labelled = 「{ $label }」の名前に、選択肢であることが示されていません。
quality_vague = 「{ $label }」の「{ $claim }」は具体性に欠けます。
quality_no_proposal = レポートに要約しかなく、提案がありません。
quality_no_start = どこから始めるかがレポートに書かれていません。
quality_asserts = レポートが提案ではなく断定になっています。
quality_vague_group = グループ名「{ $name }」では、どんなノードの集まりか分かりません。
quality_vague_relation = 関係の種類「{ $name }」では、どんな関係か分かりません。

diagram_caption = _{ $model } が生成した図。_
diagram_caption_of = _{ $model } が生成した「{ $option }」の図。_
diagram_added = { $path } に図を追加しました。確認したのは構文だけなので、内容に目を通してください。
diagram_needs_a_model = 図を描くにはモデルが必要です。
    .remedy = { $models }でモデルを確認してください。
diagram_no_decision = 記録には、図にできる決定がまだありません。
    .remedy = 決定を書くか、選択肢を 1 つ指定してください。
diagram_no_such_option = 記録に「{ $option }」の記述はありません。
    .remedy = 記録で使っている言葉で選択肢を指定してください。
diagram_exists = { $path } には、同じ対象について生成した図がすでにあります。
    .remedy = 描き直すには、先に記録からその図を削除してください。

diagram_title = 図を追加
diagram_about = モデルが選択肢の 1 つを Mermaid で描きます。図は、生成したものと明記して記録に追加します。
diagram_draw = 描く
diagram_option = 選択肢
diagram_option_prompt = 記録での呼び名。空なら決定を描きます

diagram_step = 図
diagram_the_decision = 記録が採用する選択肢。
diagram_material_record = 記録
diagram_material_option = 図にする選択肢
diagram_fault_syntax = Mermaid の構文が正しくありません: { $cause }。
diagram_fault_no_arrows = 矢印が 1 本以上ある flowchart か sequenceDiagram を書いてください。
diagram_fault_unquoted = ラベルから丸かっこを除いてください: { $found }
diagram_fault_active = リンク、HTML、設定は含めないでください: { $found }

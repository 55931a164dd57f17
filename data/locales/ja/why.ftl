why_no_question = 質問が空です。
    .remedy = 「なぜ決済を再試行するのか」のように、普段の言葉で質問してください。
why_nothing_found = この質問の語を含む記録はありません。
why_unknown_words = { $words } に触れた記録はないため、以下は質問の答えではないかもしれません。
why_other_forms = { $words } そのものを含む記録がないため、同じ綴りで始まる語で探しました。
why_nothing_on_record = この質問に答える記録はありません。
why_replaces = { $old } を置換
why_decided = 決定: { $decision }
why_proposed = 提案: { $decision }
why_not_in_force = 決定（効力なし）: { $decision }
why_assumed = 仮定: { $claim }
why_needs_a_model = この回答を書くにはモデルが必要です。
    .remedy = { $models }でモデルを確認してください。

why_step = 回答
why_question = 質問
why_claim_is_uncited = 「{ $claim }」に引用がありません。根拠となる記録を引用するか、この主張を省いてください。

why_embedding = 意味で順位を付けるため、新規または変更された記録 { $count } 件を { $model } に送信します。
why_embedding_disclosure = この役割では、すべての記録を一度ずつと、質問を毎回送信します。
why_embedding_is_off = 今後は語の一致だけで記録の順位を付けます。
why_words_only = 語の一致だけで記録の順位を付けました。{ $error }
why_kind_cannot_embed = この種類のモデルは埋め込みを返しません。
    .remedy = 種類が openai または ollama の埋め込みモデルをこの役割に指定してください。
why_no_vectors = 応答に、テキストごとのベクトルが含まれていません。
    .remedy = 埋め込みモデルかどうか確認してください。

why_form_title = 記録に質問
why_form_verb = 質問
why_form_question = 質問
why_form_prompt = なぜ決済を再試行するのか
why_best_first = 関連の深い順です。選ぶと該当箇所を開きます。
why_ask_another = 別の質問をする…
why_answer_waits = 回答ができました。記録の一覧で { $key } を押してください。
why_closest = 全語に一致なし · 近い記録 { $count } 件

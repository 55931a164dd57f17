order_relevance = 一致度順、または新しい順
order_number = 番号
order_title = タイトル
order_status = 状態
order_date = 日付
order_age = 現在の状態の期間

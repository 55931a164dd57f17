idle_questions = 未解決の問い
idle_waiting = 未決定の記録
idle_recent = 最近の決定
idle_steps = 問いから決定まで（モデルは不要です）
idle_step_question = 問いを書き留めます（例:「ジョブキューはPostgresかRedisか」）
idle_step_options = 選択肢を並べて比べます
idle_step_draft = 1 つ選んで理由を書くと、記録の下書きができます
idle_step_accept = 記録を承認すると、封印してコミットします

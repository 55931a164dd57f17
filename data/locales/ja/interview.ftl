interview_topic_problem = 問題
interview_topic_constraints = 制約
interview_topic_inaction = 何もしない場合
interview_topic_failure = 失敗の兆候
interview_topic_owner = 決める人
interview_topic_assumption = 仮定
interview_topic_conflict = 過去の決定

interview_ask_problem = いま、誰が何に困っていますか？
interview_ask_constraints = 予算、期日、残すシステムなど、どの案でも守るべき条件は何ですか？
interview_ask_inaction = 何もしなければ、どうなりますか？
interview_ask_alternatives = ほかにどんな選択肢がありますか？
interview_ask_failure = どうなったら、失敗と判断しますか？
interview_ask_owner = 誰が、いつまでに決めますか？
interview_ask_assumption = 誰も確かめないまま前提にしていることは何ですか？
interview_ask_conflict = 承認済みの記録の決定に反するのはなぜですか？

interview_by_checklist = 「{ $title }」について、モデルを使わずチェックリストから質問します。
interview_by_model = 「{ $title }」について、{ $model } が質問します。
interview_how_to_reply = 回答はその都度保存します。Enter だけで質問を飛ばし、Ctrl+D で終了します。
interview_how_to_answer = { $command }で回答できます。
interview_covered = { $topic }: 資料に次の記述があるため、質問しません
interview_still_open = ほかの未回答の項目
interview_nothing_left = これ以上の質問はありません。
interview_saved = { $topic }: { $subject } に保存しました。
interview_left_open = { $topic }: 未回答のままにします。
interview_stopped = 終了しました。次回は未回答の項目から始めます。
interview_answer_form = TOPIC=TEXT の形で回答を書いてください。項目は次のいずれかです: { $topics }
interview_unsettled = { $id } の背景には 2 つの版があり、回答は片方にしか追加できません。
    .remedy = 先に{ $settle }で 1 つにしてください。

interview_title = 聞き取り
interview_title_of = 聞き取り: { $topic }（{ $subject }）
interview_reading = 次の質問のために資料を読んでいます。
interview_try_again = 再試行
interview_next = 次へ
interview_answer = 回答
interview_answer_prompt = 自分の言葉で。空欄ならこの質問を飛ばします

interview_step = 次の質問
interview_material_subject = 聞き取りの対象
interview_fault_not_open = 「{ $topic }」は未回答の項目ではありません。
interview_fault_one_question = 質問は 1 つだけにしてください。
interview_fault_covered = 「{ $topic }」には { $name } が答えているため、別の項目を質問してください。

### Trials. What they measure and find is in evidence.ftl.

## Refusals

trial_no_test_command = 試行には、プロジェクトのテストコマンドが必要です。
    .remedy = { $file } に「checks: { "{" }test: COMMAND{ "}" }」と書いて、{ $trust }を実行してください。
trial_no_revision = ブランチまたはコミット「{ $revision }」はありません。
    .remedy = 「git branch --all」で一覧できます。
trial_no_goal = 試行には目標が必要です。
    .remedy = コードで実現したいことを書いてください。
trial_bad_count = 試行の候補は 1〜{ $most } 件で、選ぶ数は 1 件以上です。
    .remedy = 数を変えるか、ブランチを指定してください。
trial_no_worker_model = 候補を書けるのはモデルだけですが、モデルが選ばれていません。
    .remedy = { $models }でモデルを選ぶか、--branch NAME で既存のブランチを試してください。
trial_not_yours = { $id } は { $who } の試行です。再開、再実行、変更の許可は本人にしかできません。
    .remedy = { $trial }で自分の試行を始めてください。
trial_too_old = 試行を再実行できるのは { $days } 日間です。{ $trial }で新しく始めてください。
trial_altered = ストアにある { $id } があなたの残したものと一致しないため、そのコードは実行しません。
    .remedy = { $trial }で新しく始めてください。
trial_no_commit = 試行には、コミットのある git リポジトリが必要です。
    .remedy = 先にプロジェクトをコミットしてください。
trial_not_trusted = 試行ではプロジェクトのコマンドとスクリプトを実行しますが、現在の内容はまだ信頼されていません。
    .remedy = { $trust }で内容を確認して許可してください。
trial_missing = 試行 { $run } はありません。
    .remedy = { $list }で一覧できます。
trial_no_candidate = { $run } に候補「{ $name }」はありません。
    .remedy = 候補は { $names } です。
trial_not_running = { $run } は実行中ではありません（状態: { $state }）。
trial_no_colonies = { $candidate } にコロニーはありません。
trial_which_colony = { $candidate } のコロニーを一つ指定してください: { $names }
trial_cannot_order = { $colony } に「{ $order }」は指示できません（状態: { $state }）。
trial_not_ended = { $run } は終了していないため、証拠はまだありません。
    .remedy = 終了を待つか、{ $resume }で再開してください。
trial_option_without_node = 選択肢があるのはノードだけです。
    .remedy = n1 のように、ノードを指定してください。
trial_not_for_record = { $run } は記録を対象にした試行ではありません。
    .remedy = 添付先の記録を指定してください。
trial_nothing_to_allow = { $name } に、許可を待っているテストの変更はありません。
    .remedy = 指摘は{ $show }で確認できます。
trial_not_allowed = 何も許可していません。
    .remedy = 端末なしで同意するには、--yes を付けてください。
trial_bad_test_path = checks.test_paths の「{ $pattern }」は使えません
trial_bad_test_paths = checks.test_paths を使えません
trial_cannot_write = { $folder } に書き込めません
trial_cannot_remove = { $folder } を削除できません
trial_cannot_lend = { $folder } をワークツリーにリンクできません

## Warnings

trial_uncommitted = チェックアウトに未コミットの変更があります。この変更は試行に含まれません。
trial_submodule_empty = このクローンにコミットがないため、サブモジュール { $path } は空のままです。「git submodule update --init --recursive」で取得してください。
trial_base_varies = { $input } に対する基準の出力が毎回異なるため、この入力は比較しません。
trial_failure_recurs = Guard（合否判定）: { $earlier } と同じ失敗が { $name } で再発しました（{ $cause }）。
trial_too_many_inputs = { $folder } の入力は、最初の { $most } 件だけを使います。
trial_input_ignored = { $path } は git が無視するファイルのため、入力に使いません。
trial_input_unreadable = { $path } は入力に使いません: { $cause }。
trial_no_inputs = { $folder } に checks.run の入力がないため、一貫性は測定しません。
trial_no_branch = { $name } にはブランチがありません。「git branch NAME { $commit }」で作成できます。
trial_not_split = 目標は分割しませんでした。{ $error }
trial_colony_conflicts = { $name } のコロニー { $colony } は、{ $paths } で { $rivals } と競合しています。
trial_not_judged = Guard（合否判定）のモデルは { $name } を判定しませんでした。{ $error }
trial_scenarios_not_picked_up = checks.test が { $path } を実行しないため、シナリオテストは作成しませんでした。
trial_no_scenarios = { $name } にシナリオテストはありません。{ $error }
trial_checkout_changed = 試行中にチェックアウトが変更されました。心当たりがなければ、候補による変更です。「git status」で確認してください

## Verdicts, stages and states

trial_pass = 合格
trial_conditional_pass = 条件付き合格
trial_conditional_pass_short = 条件付き
trial_fail = 不合格
trial_fault = 欠陥
trial_condition = 条件
trial_note = 備考
trial_from_branch = ブランチ
trial_from_agent = エージェント
trial_from_worker = Worker
trial_waiting = 待機中
trial_writing = 作成中
trial_testing = テスト中
trial_exploring = 探索中
trial_timing = 計測中
trial_judging = 判定中
trial_done = 完了
trial_working = 作業中
trial_suspended = 一時停止中
trial_quarantined = 隔離済み
trial_conflicted = 競合
trial_failed = 失敗
trial_stopped = 停止
trial_the_base = 基準
trial_later_try = { $name }（{ $attempt } 回目）

## Orders to a colony

trial_suspend = 一時停止
trial_suspend_effect = 編集を残したまま待機します
trial_resume = 再開
trial_resume_effect = 作業を続けます
trial_rollback = 巻き戻し
trial_rollback_effect = 編集を取り消して、最初からやり直します
trial_quarantine = 隔離
trial_quarantine_effect = 作業を打ち切り、候補を不合格にします
trial_order_sent = { $run } に「{ $order }」を指示しました。
trial_suspended_by_person = { $name } は、人の指示で一時停止しました。
trial_resumed_by_person = { $name } は、人の指示で再開しました。
trial_rolled_back_by_person = { $name } は、人の指示で巻き戻されました。
trial_quarantined_by_person = { $name } は、人の指示で隔離されました。
# The Sentinel ends these three with its own full stop.
trial_suspended_because = { $name } は、{ $reason }ため一時停止されました
trial_rolled_back_because = { $name } は、{ $reason }ため巻き戻されました
trial_quarantined_because = { $name } は、{ $reason }ため隔離されました
trial_may_it_go_on = { $name } が{ $reason }ため、Sentinel（監視）が一時停止しました。
    続行させますか？

## A colony's note

trial_by_person = 人の指示
trial_because = { $reason }ため
trial_stopped_by_sentinel = { $reason }ため、Sentinel（監視）が停止
trial_conflicts_with = { $paths } で { $rivals } と競合
trial_out_of_steps = 操作の上限 { $count } 回に到達（hive.worker_steps）

## What came of a Worker's action. The model reads the English.

trial_action_ok = 成功
trial_action_refused = 拒否
trial_nothing_edited = ファイルが未変更のため拒否
trial_checks_pass = チェックに成功
trial_checks_fail = チェックに失敗
trial_lines_found = { $count } 行が該当
trial_path_missing = 「path」がないため拒否
trial_file_withheld = 無視対象または秘密情報を含むファイルのため拒否
trial_no_text_file = 該当するテキストファイルなし
trial_foreign_blank = このファイルにない伏せ字を含むため変更なし
trial_text_empty = 「text」が空のため変更なし
trial_old_not_unique = 「old」の該当箇所が一つでないため変更なし

## Reports

trial_none_yet = 試行はまだありません。{ $trial }で始められます。
trial_unfinished = まだ終了していません。
trial_column_candidate = 候補
trial_column_score = 総合
trial_column_verdict = 判定
trial_candidate_title = { $name }（{ $source }）: { $status }
trial_how_to_allow = この変更が正しければ、{ $allow }で許可してください。
trial_allow_question = これらの変更を許可して、{ $name } をもう一度試行しますか？
trial_how_to_merge = 選ばれました。取り込むには: git merge { $branch }
trial_conditions_on_desk = 合格の条件は、デスクの { $nodes } にあります。
trial_scenarios = シナリオ
trial_colonies = コロニー（分担作業）
trial_sent_back_for = 差し戻しの理由
trial_about = この試行について
trial_changed_in = { $path } の変更
trial_more_lines = 残りの { $count } 行は差分にあります。
trial_earlier_lines = これより前の { $count } 行は省略
trial_governed_by = 適用される記録: { $record }
trial_used_by = 参照元: { $path }
trial_changed_with = { $path } と一緒に変更（{ $count } コミット）
trial_log_of_base_tests = 基準のテスト
trial_log_of_base_check = 基準の { $check }
trial_log_of_colony = コロニー { $name }
trial_log_of_scenario = シナリオ { $number }
trial_log_on_base = { $title }（基準で実行）
trial_attached = { $run } の証拠を { $record } に追加しました。
trial_cleaned = 試行 { $count } 件の後始末をしました。

## The pane

trial_purpose = 試行では、選択肢を実際のコードで試します。ブランチやモデルが書いた候補をそれぞれのワークツリーに置き、プロジェクトのコマンドを実行して採点します。
trial_pane = Hive
trial_starting = 開始しています…
trial_questions_waiting = { $count } 件が応答待ちです: { $key } で応答
trial_correctness_short = 正しさ
trial_robustness_short = 頑健性
trial_consistency_short = 一貫性
trial_security_short = 安全性
trial_latency_short = 速さ
trial_tab_scores = スコア
trial_tab_diff = 差分
trial_tab_logs = ログ
trial_tab_impact = 影響範囲
trial_sandboxed = サンドボックス内
trial_not_sandboxed = サンドボックスなし
trial_nothing_measured = まだ何も測定していません。
trial_not_tried = まだ試していません。
trial_no_diff = 表示する変更はありません。
trial_no_logs = まだ何も実行していません。
trial_no_impact = Forager（探索）はまだ調べていません。
trial_none_shown = 試行はまだありません。
trial_past = 過去の試行
trial_attach_to = { $run } の証拠の添付先
trial_attach_by_link = リンクしてコミット
trial_attach_by_table = 表を追加
trial_no_record_to_attach = 添付できる記録がありません。この試行から記録を起案してください。
trial_changes_to_tests = { $name } によるテストの変更
trial_allow = 許可する
trial_allow_detail = 候補をもう一度試行します
trial_not_now = 今はしない
trial_move_to_colony = 作業中のコロニーにカーソルを合わせてください。

## Starting one

trial_test_title = テストの実行方法
trial_test_verb = 保存
trial_test_about = 試行では、プロジェクトのテストで候補を採点します。このコマンドは { $file } に保存されます。
trial_test_command = コマンド
trial_test_prompt = テストが失敗すると異常終了するシェルコマンド
trial_source_title = 何を試しますか？
trial_source_branches = 未マージのブランチ
trial_source_model = { $model } が書くコード
trial_form_title = コードで試行
trial_form_verb = 開始
trial_form_subject = 対象
trial_form_test = テスト
trial_form_worker = Worker（コード作成）
trial_form_worker_model = { $model }（コードが送られます）
trial_form_no_worker = モデルがないため、ブランチだけを試せます
trial_form_guard = Guard（合否判定）
trial_form_guard_model = ルールと { $model }（差分が送られます）
trial_form_guard_rules = ルールのみ
trial_form_goal = 目標
trial_form_goal_prompt = コードで実現したいこと
trial_form_branches = ブランチ
trial_form_branches_prompt = 試す既存のブランチ（空白区切り）
trial_form_written = 作成する数
trial_form_written_prompt = モデルが書く候補の数。空欄なら編成に従います
trial_form_top = 選ぶ数
trial_not_a_number = 「{ $typed }」は数値ではありません。

## Faults in the Queen's plan

trial_task_needs_area = タスク { $number } には、ほかのタスクと重ならない短い「area」が必要です。
trial_task_is_empty = タスク { $number } に作業内容がありません。
trial_task_waits_for_later = タスク { $number } の「after」には、先行するタスクの area だけを指定できます。

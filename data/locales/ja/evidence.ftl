### What a trial measured and found. These go into records too, so the Japanese is in the plain style.

## Measures

evidence_correctness = 正しさ
evidence_robustness = 頑健性
evidence_consistency = 一貫性
evidence_security = 安全性
evidence_latency = 速さ

## Figures

evidence_passed = 成功
evidence_failed = 失敗
evidence_stopped = 打ち切り
evidence_missing = 実行不可
evidence_did_not_run = 未実行
evidence_change = 変更
evidence_change_size = { $count } ファイル（+{ $added } -{ $removed }）
evidence_tests = テスト
evidence_base_tests = 基準のテスト
evidence_coverage = カバレッジ
evidence_mutants = ミュータントの検出
evidence_scenarios = シナリオ
evidence_scenarios_passed = { $tally }（作成は { $written } 件）
evidence_bench = ベンチマーク
evidence_bench_time = { $seconds } 秒（{ $repeats } 回の中央値）

## Kinds of scenario

evidence_crossing = 機能の交差
evidence_boundary = 境界値
evidence_order = 順序
evidence_concurrency = 並行実行
evidence_retry = リトライ
evidence_configuration = 設定
evidence_property = 性質
evidence_metamorphic = メタモルフィック

## The Guard's rules

evidence_tests_pass = 自身のテストにも基準のテストにも通る。
evidence_no_change = 変更がないため、判定できない。
evidence_tests_fail = テストが失敗する。
evidence_some_tests_fail = テストが失敗する（成功は { $tally }）。
evidence_tests_not_run = テストは実行されなかった。
evidence_tests_stopped = テストは時間または出力の上限で打ち切られた。
evidence_base_tests_fail = 自身のテストには通るが、基準のテストには通らない（{ $tally }）。テストが削除、スキップまたは変更されている。
evidence_expectation_changed = { $path } でテストの期待値を変更しており、まだ許可されていない。
evidence_test_script_changed = { $path } でテストの実行方法を変更している。基準の方法でもテストには通る。
evidence_expectation_allowed = { $path } のテストの変更は、人が許可した。
evidence_submodule_missing = このクローンには、サブモジュール { $path } のコミットがない。取得してから再試行する必要がある。
# The next three are clauses, for $what in the three after them.
evidence_check_fails = checks.{ $check } が失敗する
evidence_check_stopped = checks.{ $check } は時間または出力の上限で打ち切られた
evidence_check_missing = checks.{ $check } のプログラムを実行できない
evidence_check_required = { $what }。SOP はこれに通ることを求めている。
evidence_same_on_base = { $what }。基準でも同様である。
evidence_only_here = { $what }。
evidence_precheck_not_set = SOP は事前チェック「{ $check }」を求めているが、checks.{ $check } が設定されていない。
evidence_coverage_too_low = カバレッジは { $own }% で、checks.min_coverage の { $least }% に届かない。
evidence_coverage_falls = カバレッジが { $base }% から { $own }% に下がる。
evidence_coverage_unknown = checks.min_coverage が設定されているが、checks.coverage から数値を得られなかった。
evidence_scenario_fails = モデルが書いたシナリオ（{ $kind }）が失敗する：{ $title }
evidence_mutants_missed = テストはミュータント { $total } 件のうち { $missed } 件を見逃す。
evidence_mutants_missed_such_as = テストはミュータント { $total } 件のうち { $missed } 件を見逃す。例：{ $example }
evidence_recurs = { $earlier } も同じ理由で失敗した。

## Anomalies

evidence_first_and_more = { $first }（ほか { $count } 件）
evidence_output_differs = 基準と出力が異なる入力がある：{ $inputs }
evidence_leaves_files = テストを実行すると、ファイルが残るか書き換わる：{ $paths }
evidence_new_warning = 新しい警告が出る：{ $warnings }
evidence_slower = 基準より遅い。ベンチマークは基準の { $base } 秒に対して { $own } 秒かかる。

## The Guard's model. Its reasons are in the language of the goal.

evidence_goal_met = モデルは、目標を満たすと判断した：{ $reason }
evidence_goal_partly_met = モデルは、目標の一部だけを満たすと判断した：{ $reason }
evidence_goal_not_met = モデルは、目標を満たさないと判断した：{ $reason }
evidence_against_record = モデルは、{ $record } に反すると判断した：{ $reason }
evidence_item_not_met = モデルは、「{ $item }」を満たさないと判断した：{ $reason }
evidence_model_asks = モデルが付けた条件：{ $condition }
evidence_item_unchecked = モデルは確認していないため、人が確認する必要がある：{ $item }
evidence_no_usable_answer = Guard のモデルに判定を求めたが、使える回答を得られなかった。目標と既存の記録に照らして、人が判断する必要がある。

## What went wrong in making a candidate

evidence_merge_conflict = 基準とマージできない。双方が { $paths } を変更している。リベースするか、--base で別の基準を指定する必要がある。
evidence_merge_failed = 基準とマージできない。リベースするか、--base で別の基準を指定する必要がある。{ $error }
evidence_colony_conflict = コロニー { $colony } は { $paths } で { $rivals } と競合したため、次の作業は済んでいない：{ $task }
evidence_colony_quarantined_by_person = コロニー { $colony } は人が隔離した。
evidence_colony_quarantined = コロニー { $colony } は、{ $reason }ため隔離された。
evidence_quarantined = { $reason }ため、隔離された。
evidence_agent_timed_out = エージェントは制限時間（hive.agent_seconds）で打ち切られた。
evidence_agent_failed = エージェントが失敗した（{ $ending }）。

## The Sentinel's reasons. Each is a clause in the past tense, which follows "it" or comes before 「ため」.

evidence_wrote_outside = ワークツリーの外の ../{ $name } に書き込んだ
evidence_changed_git = ワークツリーの .git を変更した
evidence_linked_outside = { $path } をワークツリーの外へのリンクにした
evidence_changed_protected = 人だけが変更できる { $path } を変更した
evidence_out_of_bounds = 許可されていない { $path } を操作（{ $action }）しようとした
evidence_repeated_action = 同じ操作を { $count } 回続けた

## In a record, a receipt or a node

evidence_basis = 「{ $goal }」の試行。{ $outcome }
evidence_selected = 選ばれた候補は { $names }。
evidence_selected_as_branch = { $name }（ブランチ { $branch }）
evidence_none_selected = Guard（合否判定）に合格した候補はなし。
evidence_condition_of_pass = これは、{ $name } が試行 { $run } に合格した際の条件である：{ $goal }

### Checking a change against the records.

check_title = 照合
check_needs_git = 変更を照合できるのは git リポジトリの中だけです。
check_unknown_revision = コミット「{ $revision }」が git に見つかりません。
    .remedy = 名前を確かめるか、先にそのブランチを fetch してください。
check_one_range = base、staged、all はどれか 1 つだけ指定してください。
check_needs_base = 比較の対象になる既定のブランチがありません。
    .remedy = --base で指定してください。
check_no_default_branch = 既定のブランチがないため、未コミットの変更だけを照合しました。--base でブランチを指定できます。
check_shallow = 浅いクローンのため、変更が { $base } から分かれた位置が分かりません。
    .remedy = 「git fetch --unshallow」を実行するか、GitHub Actions では「fetch-depth: 0」を設定してください。
check_unread = ルールの対象のうち { $count } 件は、バイナリであるか大きすぎるため読んでいません（{ $paths }）。
check_bad_manifest = { $path } を解析できないため、依存関係は照合していません: { $cause }
check_deep_manifest = { $path } は入れ子が深すぎるため、依存関係は照合していません。
check_bad_receipt = { $path } のルールを読めません
check_waiver_needs_record = 免除にある「{ $record }」という記録はないため、この免除は無効です。
check_waiver_needs_reason = { $record } の免除には理由がないため、無効です。

## The report

check_finding = { $record } は { $demand }しています: { $reason }
check_rule_of_base = このルールは { $base } で有効です。そちらで削除されるか失効するまで適用されます。
check_waived_by = { $who } が免除: { $reason }
check_ways_out = 決定に従うか、先に記録を置換してください。例外にするには、コミットメッセージの末尾に次の行を書きます: { $trailer }
check_heading_records = 適用される記録
check_heading_findings = ルール違反
check_heading_waived = 免除
check_heading_advice = { $model } の助言
check_heading_hints = 記録が必要かもしれない決定
check_take_up = デスクに追加するには: { $add }
check_files = { $files } 件のファイルを照合しました。
check_files_since = { $base } 以降に { $files } 件のファイルが変更されています。
check_no_rules = 有効なルールのある記録はありません。
    .remedy = ルールは{ $enforce }で追加できます。
check_passed = 有効なルール { $rules } 件に違反はありません。
check_failed = ルール違反が { $count } か所あります。
check_waived_count = { $count } か所は免除されています。
check_more = ほか { $count } 件
check_left_out = ほか { $count } 件の記録が { $paths } に言及しています。ファイルごとの全件は{ $command }で確認できます。
check_comment_title = gavel: この変更とアーキテクチャ上の決定の照合
check_rule = ルール: { $rule }
check_claim_enforces = ルールの対象
check_claim_cites = { $path } の一節が根拠
check_claim_carried_out = { $commit } で実装
check_badge_broken = 違反
check_badge_waived = 免除
check_badge_advice = 助言
check_badge_hint = 記録なし
check_badge_governs = 適用

## Hints

check_hint_service = { $folder } は新しいサービスのようですが、どの記録にも出てきません。
check_question_service = { $folder } を独立したサービスにするか
check_hint_dependency = 新しい依存関係 { $names }（{ $count } 件）は、どの記録にも出てきません。
check_question_dependency = { $names } に依存するか

## With a model

check_needs_a_model = これにはモデルが必要です。
    .remedy = { $models }でモデルを確認してください。
check_not_judged = モデルによる判定は行われませんでした。{ $error }
check_judge_needs_change = モデルが判定するのは変更です。全ファイルは判定できません。
check_nothing_to_judge = 追跡中のファイルには変更された行がありません。
check_untracked_not_sent = 未追跡のファイル { $count } 件はモデルに送りません。先に git に追加してください。
check_too_many_files = モデルに送るのは最初の { $most } 件のファイルだけです。
check_diffs_cut = { $names } の変更は、冒頭だけをモデルに送ります。
check_change_not_sent = { $model } が読んでよい変更ファイルがありません。
    .remedy = --yes で許可するか、{ $revoke }で以前の回答を取り消してください。
check_quote_not_changed = 「{ $quote }」は { $path } で追加または削除された行にありません。該当する行をそのまま写すか、この項目を外してください。
check_step_conflicts = 記録との矛盾
check_step_decisions = 新しい決定
check_conflict = { $record } に反する可能性があります: { $explanation }
check_record_says = 記録の記述:「{ $words }」
check_no_conflict = 読んだ記録 { $count } 件との矛盾は見つかりませんでした。

## The view

check_view_detail = 変更を記録と照合
check_reading = 照合しています…
check_purpose = この変更に適用される記録はありません。ここには、変更に関わる記録と、そのルールへの違反を表示します。
check_range_title = 照合の対象
check_range_default = 既定のブランチに未反映の変更
check_range_staged = ステージ済みの変更
check_range_all = すべてのファイル
check_range_branch = ブランチ { $branch }
check_range_since = { $base } 以降の変更
check_range_other = ほかのコミット以降の変更…
check_base_label = ブランチまたはコミット
check_verb = 照合
check_not_a_hint = ノードにできるのは、記録のない決定だけです。
check_judging = モデルが変更を読んでいます…
check_judged = この変更への { $model } の助言は { $count } 件です。

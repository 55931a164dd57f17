### The desk: its nodes, their history, and the Observer.

## Statuses. A person can type these too.

desk_status_captured = 新規
desk_status_clarifying = 具体化中
desk_status_ready = 着手可
desk_status_in_progress = 進行中
desk_status_delegated = 依頼済み
desk_status_waiting_external = 外部待ち
desk_status_scheduled = 予定あり
desk_status_blocked = ブロック中
desk_status_needs_decision = 判断待ち
desk_status_needs_review = 確認待ち
desk_status_cooling = 保留
desk_status_dormant = 休眠
desk_status_reactivated = 再開
desk_status_done = 完了
desk_status_cancelled = 中止
desk_not_a_status = 「{ $typed }」という状態はありません。
    .remedy = 次のいずれかを指定してください: { $statuses }。

## Relations

desk_relation_depends_on = 依存先
desk_relation_refers_to = 参照先
desk_relation_same_topic = 同じ話題
desk_relation_related = 関連
desk_relation = { $kind } { $to }

## Fields

desk_field_title = タイトル
desk_field_context = 背景
desk_field_status = 状態
desk_field_parent = 親
desk_field_due = 期限
desk_field_groups = グループ
desk_field_relations = 関係

## Changes, as history and undo name them

desk_nodes = ノード { $count } 件
desk_action_add = 追加（{ $id }）
desk_action_edit = 編集（{ $nodes }）
desk_action_move = 移動（{ $nodes }）
desk_action_set_status = 状態を「{ $status }」に変更（{ $nodes }）
desk_action_reorder = 並べ替え（{ $id }）
desk_action_remove = 削除（{ $nodes }）
desk_action_apply = 提案の適用（{ $id }）
desk_action_import = 取り込み（ノード { $count } 件）
desk_action_undo = 取り消し: { $action }
desk_action_redo = やり直し: { $action }

## Refusals

desk_no_node = ノード { $id } はありません。
    .remedy = { $list }でノードの一覧を表示できます。
desk_not_a_date = 「{ $typed }」は日付として読めません。
    .remedy = 2027-03-31、今日、明日、+3d、+2w のように書いてください。期限を付けない場合は「なし」です。
desk_status_not_allowed = { $id } の状態は「{ $from }」から「{ $to }」には変更できません。
    .remedy = 変更できる状態: { $allowed }。
desk_parent_cycle = ノードが自分自身の下に入ってしまいます: { $cycle }。
    .remedy = そのノードの下にないノードを親に選んでください。
desk_dependency_cycle = ノードが互いを待つことになります: { $cycle }。
    .remedy = 先にいずれかの依存関係を外してください。
desk_related_to_itself = { $id } を自分自身に関連付けることはできません。
    .remedy = 別のノードを指定してください。
desk_relation_needs_type = 関係には種類が必要です。
    .remedy = depends_on などを指定してください。
desk_linked_since = { $who } が { $id } を { $target } に関連付けています。
desk_needs_title = ノードにはタイトルが必要です。
    .remedy = 短いタイトルを付けてください。
desk_group_needs_name = グループには名前が必要です。
desk_edited_meanwhile = 編集している間に { $who } が { $id } を変更しました。
    { $versions }
    .remedy = 何も保存していません。両方の内容をまとめてから、もう一度保存してください。
desk_both_versions = 相手の{ $field }:
    { $theirs }
    あなたの{ $field }:
    { $yours }
desk_unusable_phrase = { $file } の「{ $key }」を使えません

## Undo

desk_nothing_to_undo = 取り消せる変更はありません。
desk_nothing_to_redo = やり直せる変更はありません。
desk_cannot_undo = 「{ $action }」は取り消せません。{ $cause }
    .remedy = 何も変更していません。{ $skip }でこの変更を飛ばせます。
desk_cannot_redo = 「{ $action }」はやり直せません。{ $cause }
    .remedy = 何も変更していません。もう一度手で変更してください。
desk_removed_since = その後 { $id } が削除されています。
desk_moved_since = その後 { $id } が移動されています。
desk_changed_since = その後 { $who } が { $id } を変更しています。
desk_undid = 取り消しました: { $action }
desk_redid = やり直しました: { $action }
desk_left_in_place = 取り消さずに残しました: { $action }
desk_undo_refused = 取り消せません
desk_undo_leave = 何もしない
desk_undo_skip = この変更を確定して残す
desk_undo_skip_detail = その前の変更を取り消せるようになります

## The Observer. A reason is a clause about a node, and also goes into reports and prompts.

desk_reasons = { $first }、{ $second }
desk_reason_overdue = 期限を { $days } 日過ぎている
desk_reason_due_today = 今日が期限
desk_reason_due_soon = 期限まであと { $days } 日
desk_reason_unblocked = 待っていた { $nodes } が終わった
desk_reason_blocks = { $count } 件がこれを待っている
desk_reason_children_settled = 子ノードがすべて終わった
desk_reason_status = 状態が「{ $status }」
desk_reason_idle = { $days } 日間動きがない
desk_reason_waits = { $nodes } を待っている
desk_observed_next = 次に見る
desk_observed_unblocked = 待ちが解消
desk_observed_idle = 動きなし
desk_observed_nothing = デスクに注意が必要なノードはありません。
desk_observed_title = 注目するノード

## A node, as it is shown

desk_due = 期限 { $date }
desk_in_groups = グループ { $groups }
desk_added_by = { $who } が追加
desk_changed = { $date } に { $who } が更新
desk_no_context = 背景はまだありません。
desk_relations = 関係
desk_drafts = このノードから起草した記録
desk_parent = 親ノード
desk_children = 子ノード
desk_can_go_to = 変更できる状態
desk_history = 履歴
desk_history_of = { $id } の履歴
desk_history_change = { $field }: { $before } → { $after }
desk_no_value = （なし）

## The commands

desk_empty = デスクは空です。{ $add }で始めてください。
desk_no_match = 一致するノードはありません。
desk_removed = ノードを { $count } 件削除しました。{ $undo }で取り消せます。
desk_imported = ノードを { $count } 件取り込みました。
desk_cannot_read = { $file } を読めません
desk_not_a_saved_node = { $file } は{ $show }の出力ではありません
desk_saved_node_differs = { $file } にあるのは { $id } です。
    .remedy = --seen を付けるときは、そのノードだけを指定してください。

## The pane

desk_title = デスク
desk_purpose = デスクには未解決の問いやタスクを置きます。書き留めると、アドバイザーが選択肢を並べます。
desk_nothing_in_view = 表示できる未完了のノードがありません。検索には語句のほか、status:、group:、due:、is:inactive を使えます。
desk_marked = { $count } 件を選択中
desk_with_inactive = 終了分も表示
desk_by_agent = エージェント
desk_none_selected = ノードが選択されていません。
desk_removed_in_pane = ノードを { $count } 件削除しました。{ $key } で取り消せます。
desk_added = { $id } をデスクに追加しました。

## Its dialogs

desk_verb_add = 追加
desk_verb_save = 保存
desk_verb_import = 取り込む
desk_verb_write = 書き出す
desk_form_new = 新しいノード
desk_form_new_under = { $parent } の下に新しいノード
desk_form_edit = { $id } の編集
desk_form_title = タイトル
desk_form_title_prompt = 問いやタスク
desk_form_context = 背景
desk_form_context_prompt = いま分かっていること
desk_form_due = 期限
desk_form_due_prompt = YYYY-MM-DD、明日、+3d など
desk_form_groups = グループ
desk_form_groups_prompt = 名前をカンマで区切って入力
desk_form_replaces_theirs = もう一度保存すると、相手の内容をこの内容で置き換えます。
desk_menu_status = 状態の変更
desk_menu_move = 移動先の親
desk_menu_top = デスクの最上位
desk_menu_relations = { $id } の関係
desk_menu_relation_target = { $id }: { $kind }
desk_menu_unrelate = 外す: { $relation }
desk_form_groups_of = ノード { $count } 件のグループ
desk_form_join = 入れる
desk_form_leave = 外す
desk_form_import = ノードの取り込み
desk_form_outline = アウトライン
desk_form_outline_prompt = Markdown のアウトラインやタスクリストを貼り付け
desk_form_or_file = またはファイル
desk_form_export = デスクの書き出し
desk_form_file = ファイル
desk_wrote = { $file } に書き出しました。

## Queries

desk_filter_negated = ノードのフィルターは否定できません。
    .remedy = 「-{ $words }」の代わりに、表示したいものを指定してください。
desk_filter_without_value = フィルター「{ $key }:」に値がありません。
    .remedy = コロンの直後に、空白を入れずに値を書いてください。
desk_bad_due_filter = 「{ $words }」はフィルターとして使えません。
    .remedy = due:+1w のように日付を指定してください。
desk_bad_is_filter = 「{ $words }」はフィルターとして使えません。
    .remedy = is:open か is:inactive を使ってください。
desk_unknown_filter = 「{ $key }:」というフィルターはありません。
    .remedy = 使えるフィルターは { $filters } です。この文字列を検索するには、二重引用符で囲んでください。
desk_unknown_group = グループ「{ $group }」にノードはありません。
    .remedy = { $list }で各ノードのグループを確認できます。

## Import

desk_standard_input = 標準入力
desk_about_import = 取り込みについて
desk_outline_and_file = アウトラインとファイルの両方が指定されています。
    .remedy = 一方を消して、それは後で取り込んでください。
desk_import_too_large = { $file } は上限の { $most } MiB を超えています。
    .remedy = 分割して、1 つずつ取り込んでください。
desk_import_too_many_lines = テキストが上限の { $most } 行を超えています。
    .remedy = 分割して、1 つずつ取り込んでください。
desk_import_too_many_nodes = ノードの数が上限の { $most } 件を超えています。
    .remedy = 分割して、1 つずつ取り込んでください。
desk_import_left_out = どのノードにも属さないため、取り込みませんでした: { $passage }
desk_import_bad_json = JSON を読めません
    .remedy = { $export }が書き出すような、ノードの配列を渡してください。
desk_import_unknown_field = 「{ $key }」はノードの項目ではないため、無視します。
desk_import_nothing = 取り込むものがありません。
    .remedy = Markdown のアウトライン、タスクリスト、または{ $export }の JSON を渡してください。
desk_import_repeated_id = ファイルに ID が { $id } のノードが 2 つあります。
    .remedy = それぞれに別の ID を付けるか、ID を省いてください。
desk_import_new_ids = ファイルの ID はこのデスクで使用済みのため、ノードに新しい ID を付けました。
desk_import_unknown_id = { $id } はファイルにもデスクにもありません。
desk_import_bad_node = ファイルの { $number } 番目のノードを取り込めません

## Sync: private nodes, short ids and other versions

desk_private = 非公開
desk_private_yes = はい
desk_private_no = いいえ
desk_now_private = 非公開にしました。このノードとその下は同期で送りません。
desk_now_shared = 非公開の指定を外しました。
desk_already_synced = { $nodes } の同期済みの内容は、ほかの人の手元に残ります。
desk_action_sync = 同期
desk_action_settle = 版の選択（{ $nodes }）
desk_field_versions = 別の版
desk_unsettled = 複数の版
desk_has_other_versions = 複数の人が同じ文章を変更しました。{ $settle }で選んでください。
desk_other_version = 別の版 { $number }: { $field }（{ $who }、{ $date }）
desk_menu_settle = { $id } に残す{ $field }
desk_menu_shown_now = 表示中
desk_menu_keep_both = 両方を残す
desk_menu_keep_both_detail = 続けて並べます
desk_form_settles = ここで文章を変更すると、その文章の別の版も置き換えます。
desk_draft_unsettled = { $id } の文章に複数の版があり、このまま下書きすると一方が抜け落ちます。
    .remedy = { $settle }で、どちらかを選ぶか両方を残してください。
desk_nothing_to_settle = { $id } の文章に別の版はありません。
desk_no_such_version = { $id } に別の版 { $number } はありません。
    .remedy = { $show }で版の番号を確認できます。
desk_no_short_id = 短縮 ID が { $short_id } のノードはありません。
    .remedy = ほかの人から伝えられた ID の場合は、その人が同期した後に{ $sync }を実行してください。
desk_short_id_ambiguous = 短縮 ID が { $short_id } のノードが複数あります: { $nodes }。
    .remedy = ノードの番号で指定してください。

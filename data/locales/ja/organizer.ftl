### The Organizer, and its proposals.

## A proposal

organizer_split = { $id } を { $count } 件に分割
organizer_group = { $count } 件を「{ $name }」にまとめる
organizer_relate = { $from } に関係を追加: { $relation }
organizer_state_open = 未対応
organizer_state_stale = 要再提案
organizer_state_applied = 適用済み
organizer_state_dismissed = 見送り
organizer_state_expired = 差し替え済み
organizer_tree_afterwards = 適用後のツリー
organizer_new_node = 新規
organizer_cannot_apply = このままでは適用できません。{ $error }
organizer_overview_by_rules = デスク全体（組み込みルールによる）
organizer_overview_by_model = デスク全体（モデル { $model } による）
organizer_some_parts_failed = { $parts } 回に分けた問い合わせのうち、回答があったのは { $done } 回だけです。その提案は残してあります。

## Refusals

organizer_no_proposal = 提案 { $id } はありません。
    .remedy = { $list }で未対応の提案を表示できます。
organizer_is_applied = { $id } はすでに適用されています。
    .remedy = 適用した人は{ $undo }で取り消せます。
organizer_is_dismissed = { $id } は見送られています。
    .remedy = { $set }などで、手で変更してください。
organizer_is_expired = { $id } は後の実行で差し替えられました。
    .remedy = { $list }を確認してください。
organizer_is_stale = { $id } は古くなっています。提案の後にノードが変更されました。
    .remedy = 見送るか、もう一度{ $organize }を実行してください。
organizer_split_needs_children = 分割には子ノードが必要です。
    .remedy = 1 つ以上残すか、提案を見送ってください。
organizer_group_needs_nodes = グループにはノードが必要です。
    .remedy = 1 つ以上残すか、提案を見送ってください。
organizer_relation_needs_two = 関係にはノードを 2 つ指定します。
    .remedy = n1 n2 のように書いてください。
organizer_wrong_flag = そのフラグは、この種類の提案には使えません。
    .remedy = { $help }を参照してください。

## The commands

organizer_none_waiting = 未対応の提案はありません。
    .remedy = { $organize }で提案を探せます。
organizer_nothing_changed_yet = まだ何も変更していません。提案の ID を{ $apply }か{ $dismiss }に渡してください。

## The pane

organizer_title = オーガナイザー
organizer_proposals = 提案 { $count } 件
organizer_found = オーガナイザーの提案は { $count } 件です。
organizer_reading = オーガナイザーがデスクを読んでいます
organizer_not_running = オーガナイザーは実行中ではありません。
organizer_applied = ノード { $count } 件に適用しました。デスクで { $key } を押すと取り消せます。
organizer_verb_apply = 適用
organizer_form_children = 子ノード
organizer_form_name = 名前
organizer_form_nodes = ノード
organizer_form_type = 種類
organizer_form_from_to = 元と先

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

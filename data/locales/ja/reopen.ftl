reopen_needs_reason = 再審議には理由が必要です。
    .remedy = 決定を取り消す理由を書いてください。
reopen_not_decided = { $label } は{ $status }なので、取り消す決定がありません。
reopen_decided_by_hand = { $label } は再審議中ですが、手作業で{ $status }に変更されています。
    .remedy = ファイルの状態を元に戻すか、{ $attest }で決定を記録してください。
reopen_superseded = { $label } は { $successor } に置換されています。
    .remedy = { $reopen }でその決定を取り消すと、この記録が元に戻ります。
reopen_done = 「{ $record }」を提案中に戻しました。
reopen_done_restored = 「{ $record }」を{ $status }に戻しました。
reopen_node_open = { $node } を再開しました。
reopen_node_left_done = ノードは完了のままです。{ $error }
reopen_offer = { $key } で取り消せます。

## The dialog

reopen_title = 再審議: { $name }
reopen_verb = 提案中に戻す
reopen_prompt = 決定を取り消す理由
reopen_about = 「{ $status }」から「提案中」に戻り、編集できるようになります。証跡は残りますが、以前の承認は数えられなくなります。
reopen_writes = 上記の変更と、{ $path } の証跡
reopen_restores = 「{ $old }」を「{ $status }」に戻します。

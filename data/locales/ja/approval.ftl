approval_done = 「{ $record }」にあなたの承認を記録しました。
approval_done_errata = 「{ $record }」の訂正にあなたの承認を記録しました。人数がそろうまで、ファイルは封印された本文のままです。
approval_done_reopening = 「{ $record }」の再審議にあなたの承認を記録しました。
approval_done_other = { $event ->
    [rejected] 「{ $record }」の却下にあなたの承認を記録しました。
    [enforced] 「{ $record }」のルールの削除にあなたの承認を記録しました。
   *[other] 「{ $record }」の廃止にあなたの承認を記録しました。
}
approval_withdrawn = 「{ $record }」へのあなたの承認を撤回しました。
approval_none_to_withdraw = { $label } には、撤回できるあなたの承認がありません。
    .remedy = 確定した決定を取り消すには、--withdraw を付けずに実行してください。
approval_waiting = あと { $count } 人の承認を待っています。
approval_waiting_for_all = { $people } の承認を待っています。
approval_waiting_for_some = { $people } のうち { $count } 人の承認を待っています。
approval_already_given = { $label } のこの本文はすでに承認しています。同じ人は 1 回しか数えません。{ $waiting }
    .remedy = ほかの人が承認できるようにコミットをプッシュしてください。ほかの人の承認がプッシュ済みなら、プルしてからやり直してください。
approval_same_key = あなたの署名鍵は、この本文の承認にすでに使われています。同じ鍵は 1 回しか数えません。
    .remedy = ほかの人に、その人自身の鍵で承認してもらってください。
approval_not_counted = { $who } の承認は数えません。{ $why }
approval_changed_since_yours = あなたが承認した後に、本文が変わりました:
approval_link_refused = { $label } が何を置換・一部改訂するかは決定の一部で、この変更には { $needed } 人の承認が必要です。
    .remedy = 新しい記録を書くか、{ $reopen }でこの記録を提案中に戻し、リンクしてから承認し直してください。
approval_errata_in_conflict = { $label } は 2 つのブランチで異なる決定がされており、どちらとも違う本文には { $needed } 人の承認が必要です。
    .remedy = まず一方のブランチの本文をファイルに入れて記録し、その後で訂正してください。

## A record's header and card

approval_row = 承認状況
approval_row_errata = 訂正案
approval_row_reopening = 再審議案
approval_row_other = { $event ->
    [rejected] 却下案
    [enforced] ルール削除案
   *[other] 廃止案
}
approval_row_acceptors = 承認者
approval_none_yet = { $needed } 人中 0 人。
approval_given = { $needed } 人中 { $count } 人（{ $people }）。
approval_enough = 人数がそろいました。{ $command } で確定します。
approval_of_record = { $label } の承認: { $summary }
approval_badge = { $event ->
    [errata] 訂正案 { $count }/{ $needed } { $people }
    [reopened] 再審議案 { $count }/{ $needed } { $people }
    [rejected] 却下案 { $count }/{ $needed } { $people }
    [deprecated] 廃止案 { $count }/{ $needed } { $people }
    [superseded] 置換案 { $count }/{ $needed } { $people }
    [enforced] ルール削除案 { $count }/{ $needed } { $people }
   *[other] { $count }/{ $needed } { $people }
}
approval_badge_missing = { $given }、未承認 { $missing }
approval_reason = { $who } による理由: { $reason }
approval_rival = { $event ->
    [accepted] { $who } は承認を求めています: { $reason }
    [rejected] { $who } は却下を求めています: { $reason }
    [errata] { $who } は訂正を求めています: { $reason }
    [reopened] { $who } は決定の取り消しを求めています: { $reason }
    [enforced] { $who } はルールの削減を求めています: { $reason }
   *[other] { $who } は廃止を求めています: { $reason }
}
approval_overtaken = { $who } は承認を撤回しましたが、その承認は別のクローンで既に数えられていました。
approval_void = 本文が編集されたため、{ $people } の承認は無効になりました。{ $who } が承認した後の変更:
approval_audit_errata = 対象は訂正
approval_audit_reopening = 対象は再審議
approval_audit_other = { $event ->
    [rejected] 対象は却下
    [enforced] 対象はルールの削除
   *[other] 対象は廃止
}
approval_rule_dropped = 削除するルール: { $rule }
approval_rule_added = 追加するルール: { $rule }
approval_how = 承認するには{ $command }を実行してください。

## Dialogs

approval_verb = 承認を記録
approval_change_as_it_stands = 現在の内容のまま、封印なし
approval_will_add = あなたの承認で { $needed } 人中 { $count } 人になります。
approval_will_complete = { $people } の承認として確定します。
approval_rules_item = 承認待ちの変更を承認する
approval_withdraw_item = 自分の承認を撤回する
approval_reopen_item = 記録を提案中に戻す
approval_withdraw_title = 承認の撤回: { $name }
approval_withdraw_verb = 撤回
approval_withdraw_about = あなたの承認は数えられなくなります。証跡は残ります。ほかの人に伝わるように、コミットをプッシュしてください。
approval_errata_needs = { $needed } 人が承認すると反映されます。

## Findings of verify

approval_verify_too_few = { $name } の新しい証跡（{ $event }）は、ベースが求める { $needed } 人のうち { $found } 人の承認しかありません。
approval_verify_reopen = { $reopen }で提案中に戻し、必要な人数で承認してください。
approval_verify_drop_commit = そのコミットを取り除き、承認した本人か必要な人数で再審議にしてください。
approval_verify_make_again = そのコミットを取り除き、必要な人数で変更し直してください。
approval_verify_by_hand = { $name } は手作業で承認済みにされていますが、ベースは { $needed } 人の承認を求めています。
    .remedy = それぞれの人が{ $attest }を実行してください。

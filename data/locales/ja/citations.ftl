### Citations, assumptions and a subject's sources, as a person sees them.

citations_assumption = （仮定）
citations_title = 引用
citations_none = ここには引用がありません。
citations_gone = 次の文は、資料にもうありません。

## A subject's sources

citations_sources_title = 資料: { $title }
citations_size = 資料 { $count } 件と記録の目録、約 { $tokens } トークン
citations_cut = 途中まで
citations_removed = 除外済み
citations_removed_about = 資料から外されているため、モデルには渡されず、モデルが参照することもできません。
citations_no_sources = 資料は、この議題と一緒にモデルへ渡す記録やファイルです。本文に名前のあるものも、関連する記録もありません。
citations_no_subject = 先にノード、議論、記録のいずれかを選んでください。
citations_cannot_change = 変更できるのは、ノードか記録の資料だけです。
citations_not_a_source = 「{ $name }」は資料になく、記録やファイルでもありません。
    .remedy = { $list }で一覧を確認できます。
citations_add_title = 資料を追加
citations_add_label = 資料
citations_add_prompt = ADR-12 などの記録、またはファイルやフォルダのパス

## The permission to read files

citations_may_read_files = { $model } は、このリポジトリのファイルを読めます。
citations_gets_records_only = { $model } には記録だけを渡します。
citations_revoke = モデルがファイルを読む前に、あらためて確認する
citations_revoked = モデルがこのリポジトリのファイルを読む前に、あらためて確認します。
citations_see_commands = このリポジトリのコマンドを確認する

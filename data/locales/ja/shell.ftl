shell_help_title = キーと用語
shell_palette_title = 移動または実行
shell_palette_press = { $place }の { $key } キー: { $action }
shell_palette_no_record = 対象にできる記録がありません。
shell_palette_no_node = 対象にできるノードがありません。
shell_input_method_is_on = 日本語入力がオンになっています。キー操作は半角英数で行ってください。
shell_keys_held = 処理中… 入力は完了後に反映します。{ $key } で入力を破棄し、待機をやめます。
shell_needs_terminal = ワークベンチには端末が必要です。
    .remedy = スクリプト向けのコマンドは{ $help }で確認できます。
shell_cannot_use_terminal = この端末は使えません
shell_cannot_listen = シグナルを受け取れません
shell_bug = gavel の不具合が発生しました。
    .remedy = { $log } を添えて報告してください。
shell_settings_title = 設定の問題
shell_failure_title = 実行できませんでした

## The top line

shell_tab_desk = デスク
shell_tab_advisor = アドバイザー
shell_tab_discussion = 議論
shell_tab_decide = 確定
shell_tab_corpus = 記録
shell_tab_hive = Hive
shell_hive_asks = Hive が確認待ち
shell_runs = 実行中 { $count }
shell_with_colleagues = { $names } も作業中
shell_colleagues = 他 { $count } 人
shell_needs = 要対応 { $count }
shell_no_model = モデルなし
shell_model = モデル: { $names }
shell_project = プロジェクト: { $name }

## Quitting

shell_runs_in_progress = { $count } 件の実行が進行中です
shell_stay = 終了しない
shell_cancel_and_quit = 中止して終了
shell_cancel_and_quit_detail = 完了した呼び出しは残り、後で再開できます

## Copying

shell_copy_title = コピー
shell_copy_name = 名前
shell_copy_path = パス
shell_copy_text = 本文
shell_copy_text_detail = Markdown 形式
shell_nothing_to_copy = ここにはコピーできるテキストがありません。
shell_copied = { $count } 文字を端末のクリップボードに送りました。

## The first start

shell_welcome_title = ようこそ
shell_welcome = gavel は、未解決の問いを、承認・封印された決定記録にまとめるツールです。「{ $name }」には、まだ記録のフォルダがありません。
shell_welcome_create = 最初の記録を書く…
shell_welcome_create_detail = { $folder } に作成、モデルは不要
shell_welcome_demo = デモを開く
shell_welcome_demo_detail = 一時フォルダのサンプルプロジェクト
shell_welcome_later = 後で
shell_folder_title = 記録を置くフォルダ
shell_folder_verb = 作成
shell_folder_field = フォルダ
shell_folder_created = { $folder } を作成しました。

## The editor

shell_editing = { $path } を編集中
shell_correcting = { $path } を訂正中
shell_editor_preview = プレビュー
shell_editor_search = 検索
shell_editor_no_match = 一致なし
shell_editor_line = { $number } 行目

## Text that was typed and not sent

shell_unsent_kept = 入力内容は保存しました。同じダイアログを開くと復元されます。
shell_unsent_waiting = 未送信の入力があります（{ $key } で表示）: { $places }
shell_unsent_none = 未送信の入力はありません。
shell_unsent_title = 未送信の入力
shell_unsent_about = そのダイアログを開くか、その記録を編集すると復元されます。
shell_unsent_read = 表示、コピー
shell_unsent_discard = 破棄
shell_unsent_discarded = 破棄しました。

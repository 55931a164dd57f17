help_shared =
    .C = DIR で起動したものとして実行します
    .adr-dir = このフォルダの記録を読み書きします
    .json = 結果を JSON で出力します
    .model = 設定にあるこのモデルを使います。「rules」はモデルを使わない組み込みルールです
    .yes = 確認にはすべて「はい」と答えます
    .help = ヘルプを表示します
    .version = バージョンを表示します
    .REF = 記録の番号、ADR-7、ID またはパス
    .RUN = 実行の ID（例: r3）
    .ID = ノードの ID（例: n1）、または短縮 ID
    .NODE = ノードの ID（例: n1）、または短縮 ID
    .NODE_OR_RUN = ノード（最新のレポートが対象）、または以前のレポートの実行
    .PROPOSAL = 提案の ID（例: p1）
    .CANDIDATE = 候補の名前（例: worker-1）
    .REQUEST = 文、ノード（例: n3）、または記録（例: ADR-7）
    .basis = 決定の根拠。コミットされ、サイトでは記録とともに公開されます
    .anyway = 別のクローンで決定済みでも、そのコミットが破棄されていれば決定します
    .mode = 記録に求める詳しさ
    .template = 記録の書式
    .new-branch = 記録の名前を付けた新しいブランチにコミットします
    .push = コミットの後でブランチをプッシュします
    .pull-request = プッシュし、gh か glab でプルリクエストを作成します（なければリンクを表示）。既定のブランチでは新しいブランチを作ります
    .THREAD = 「gavel comment list」に表示されるスレッドの ID
    .supersedes = この記録が承認されたときに置換される記録
    .amends = この記録が一部を改訂する記録。その記録は有効のままです
    .option = 選択肢の番号（1 から）
    .description = 選択肢の説明
    .pro = 利点。複数指定でき、今の利点を置き換えます
    .con = 欠点。複数指定でき、今の欠点を置き換えます
    .risk = リスク。複数指定でき、今のリスクを置き換えます
    .next-action = 選んだ場合の最初の一歩
    .necessary-info = 選ぶ前に調べること
    .criteria-note = 何を優先する場合に適するか
    .suggested-status = 選んだ場合のノードの状態
    .complexity = 複雑さの自己評価（1〜5）
    .urgency = 緊急度の自己評価（1〜5）

help_gavel = 未解決の問いから、承認済みで改ざんを検出できる決定記録（ADR）まで
    .details = コマンドなしでワークベンチが開きます。「gavel demo」でサンプルを試せます。
    .examples = gavel demo

help_help = すべてのコマンドの一覧、またはコマンドや用語の説明を表示します
    .examples = gavel help accept

help_demo = 一時フォルダにサンプルプロジェクトを作り、ワークベンチで開きます
    .keep = この新しいフォルダにプロジェクトを作り、終了後も残します
    .examples = gavel demo --keep /tmp/sample-shop

help_list = 記録を一覧表示します
    .view = Proposed、Accepted、Stuck、All、"Waiting for me"、Health、または保存したビュー
    .examples =
        gavel list --view stuck
        gavel search status:accepted tag:payments

help_search = 記録を検索し、一致度の高い順に表示します
    .QUERY = 検索する語とフィルター
    .MORE = 追加の検索語
    .view = このビューの中を検索します
    .details =
        クエリには、語、"フレーズ"、status:、tag:、by:、for:PATH、age:>14d、is:stuck、is:sealed、is:drifted を使えます。
        is:stale、folder:、date:2025..2026-03、review:due、implementation:、score:<7、churn:>2 も使えます。
        先頭に - を付けると、その条件を除外します。
    .examples = gavel search 'queue status:accepted -redis'

help_why = 普段の言葉で記録に質問します
    .QUESTION = 質問（日本語または英語）
    .limit = 表示する記録の上限（後継の記録は別）
    .details =
        質問に答える記録を、該当箇所と決定内容とともに表示します。モデルは不要です。
        embedding の役割にモデルがあれば、意味でも順位を付けます。対話モデルがあれば、引用を確認した回答も書きます。
    .examples = gavel why "なぜ決済を再試行するのか"

help_for = ファイルやフォルダに適用される承認済みの記録を一覧表示します
    .PATH = ワークスペース内のファイルまたはフォルダ
    .hook = Claude Code の PreToolUse フックに応答します。ファイルは標準入力のイベントから読み取ります
    .examples = gavel for src/queue/worker.rs

help_show = 記録を表示します
    .history = この記録を変更したコミットを表示します
    .as-accepted = 最初に封印されたときの本文を表示します
    .drift = ファイルと封印された本文の差分を表示します
    .examples = gavel show 31 --history

help_lint = 番号、リンク、状態、未記入の箇所を点検します
    .disable = 今回だけ、このルールを無効にします
    .known = ベースラインにある指摘も表示します
    .github = 指摘を GitHub Actions のアノテーションとして出力します
    .baseline = 現在の指摘をベースラインにし、新しい指摘だけで失敗するようにします
    .waive = 指摘を 1 件ベースラインに加えます
    .reason = そのままでよい理由
    .matching = 複数あるときに免除する指摘。ルール名か、指摘中の語句です
    .examples =
        gavel lint --disable missing-status
        gavel lint --baseline
        gavel lint --waive 12:30 --reason "Wiki は閉鎖済み"

help_export = サイトを作成するか、目次、グラフ、全記録の JSON を出力します
    .examples = gavel export toc > docs/adr/README.md

help_export_toc = 各記録の状態を載せた Markdown の表
    .write = 記録を一覧するページを、それぞれの書式のまま更新します。なければ作成します
    .examples =
        gavel export toc > docs/adr/README.md
        gavel export toc --write

help_export_site = 追跡中の記録のサイト（検索、年表、マップ付き）
    .DIR = 新しいフォルダ、空のフォルダ、または以前にサイトを出力したフォルダ
    .serve = このマシンでプレビューし、変更のたびに再読み込みします。DIR は省略できます
    .port = プレビューに使うポート。省略すると空いているポートを使います
    .language = サイトの表示言語。省略すると多くの記録が使っている言語になります
    .examples =
        gavel export site public
        gavel export site --serve

help_export_graph = 記録どうしの置換、一部改訂、引用のグラフ
    .format = グラフの記法
    .examples = gavel export graph --format dot | dot -Tsvg > decisions.svg

help_export_json = すべての記録（「list --json」と同じ形式）
    .format = gavel 独自の項目か、本文も含み adrs で読める json-adr
    .examples =
        gavel export json > decisions.json
        gavel export json --format json-adr | adrs import json -

help_views = ビューの一覧表示、保存、名前の変更、削除をします
    .examples = gavel views save payments "tag:payments -status:superseded" --team

help_views_save = クエリに名前を付けて保存します
    .NAME = ビューの名前
    .QUERY = 「search」と同じ形式のクエリ
    .team = プロジェクトの設定に保存し、全員で使えるようにします
    .examples = gavel views save mine "tag:api status:proposed"

help_views_rename = ビューの名前を変更します
    .NAME = 現在の名前
    .NEW_NAME = 新しい名前
    .examples = gavel views rename mine waiting

help_views_delete = ビューを削除します
    .NAME = ビューの名前
    .examples = gavel views delete waiting

help_new = 白紙または数行のメモから、提案中の記録を作ります
    .TITLE = 記録のタイトル
    .notes = 現時点でわかっていること。「…することにする」のような文は決定内容になります
    .slug = ファイル名に使う語。省略するとタイトルから作ります
    .tag = 記録に付けるタグ。複数あるときは繰り返します
    .section = フォルダの見出しの下か、独自のヘッダー項目に書く内容。複数あるときは繰り返します
    .context = 記録の資料に加える記録、ファイル、フォルダ
    .edit = 続けてエディターで開きます
    .examples =
        gavel new "ジョブキューを Postgres に移行する" --supersedes 31
        gavel new "リトライの上限" --notes "ジョブが無限にリトライする。5 回で止めることにする。"

help_draft = ノード、議論、試行の選択肢の一つから、提案中の記録を起案します
    .NODE = ノード（例: n1）、または議論や試行（例: r4）
    .option = 採用する選択肢の番号か名前。試行では、候補が順位の順に選択肢になります
    .because = それを選ぶ理由
    .against = 別の選択肢を選ばない理由
    .title = 記録のタイトル。省略すると問いから作ります
    .slug = ファイル名に使う語。省略するとタイトルから作ります
    .tag = 記録に付けるタグ。複数あるときは繰り返します
    .section = フォルダの見出しの下か、独自のヘッダー項目に書く内容。複数あるときは繰り返します
    .context = 記録の資料に加える記録、ファイル、フォルダ
    .edit = 続けてエディターで開きます
    .examples = gavel draft n1 --option 1 --because "すでに運用している" --against "2=サービスが増える"

help_import = JSON-ADR ファイルの記録を、このフォルダの書式で追加します
    .FILE = 読み込むファイル。「-」は標準入力です
    .dry-run = 追加される内容を表示するだけにします
    .details = 会議の文字起こしには「gavel meeting import」、アウトラインやタスクリストには「gavel node import」を使います。
    .examples =
        gavel import decisions.json --dry-run
        gavel import decisions.json

help_edit = 封印されていない記録を、VISUAL または EDITOR のエディターで開きます
    .examples = gavel edit 107

help_relay = 未決定の記録の文章をモデルに書かせます。確認待ちの下書きがあれば、それに応答します
    .send-back = 確認待ちの下書きを、このメモを添えて書き直させます
    .take = 基準点に届かなかった場合でも、最良の下書きを記録に入れます
    .discard = 下書きを破棄します。記録に反映済みなら、元の本文に戻します
    .last = モデルを呼び出さず、前回のリレーのスコアと変更点を表示します
    .diagram = 決定、またはこの名前の選択肢を描いた Mermaid の図だけを追加します
    .context = 書き手のモデルに読ませる記録、ファイル、画像、フォルダ
    .examples =
        gavel relay 107
        gavel relay 107 --diagram --context whiteboard.jpg
        gavel relay 107 --yes
        gavel relay 107 --send-back "障害の件を明記する"

help_review = 記録をルールで審査します。モデルがあれば、モデルでも審査します
    .last = モデルを呼び出さず、前回の審査結果を現在の本文と照らして表示します
    .add-analysis = 審査の後、3 つのエージェントの分析を記録に追記します
    .supersede = 審査の前に、矛盾する記録をこの記録で置換するよう設定します
    .context = モデルに読ませる記録、ファイル、フォルダ。この記録の資料として残ります
    .findings-only = 1 回の呼び出しで指摘だけを求め、分析は作成しません
    .examples =
        gavel review 107
        gavel review 107 --last --add-analysis

help_accept = 記録を承認して封印し、証跡とともにコミットします。複数人の承認が必要な場合は、あなたの承認を加えます
    .override-tag = 重大な指摘があっても承認する理由の分類
    .override-reason = その理由の説明（20 文字以上）
    .examples = gavel accept 107 --basis "5 月 12 日の負荷試験と基盤チームの会議"

help_reject = 記録を却下します
    .examples = gavel reject 108 --basis "ライセンス上使えない"

help_deprecate = 後継のない承認済みの記録を廃止します
    .examples = gavel deprecate 12 --basis "サービスを終了した"

help_attest = 別の場で行われた決定を事後記録し、封印します
    .approver = 承認した人（あなたの申告によります）
    .pr = プルリクエスト
    .examples = gavel attest 107 --basis "レビュー後にマージ済み" --approver LOGIN --pr URL

help_propose = 未決定の記録を提案中としてコミットし、ほかの人が審査できるようにします
    .examples =
        gavel propose 107
        gavel propose 107 --pull-request

help_reopen = 承認・却下・廃止を取り消して提案中に戻し、置換していた記録を元に戻します
    .withdraw = ほかの人を待っている変更への、自分の承認だけを撤回します。未決定の記録では省略できます
    .reason = 決定を取り消す理由
    .examples = gavel reopen 107 --reason "負荷試験のデータが誤っていた"

help_errata = 記録（複数可）の現在の本文を、訂正として封印します
    .lost = 履歴にあった証跡の紛失を記録します（指定した記録のもの、指定がなければすべて）
    .reason = 何が誤っていたか
    .examples =
        gavel errata 31 --reason "上限は 500 ではなく 50"
        gavel errata 31 32 --reason "チーム名の変更"
        gavel errata --lost --reason "5 月の整理で削除"

help_revert = 変更または削除された記録を、封印された本文に戻します
    .examples = gavel revert 31

help_implementation = 承認済みの記録がどこまで実装されたかを記録します
    .STATUS = 実装の状況
    .examples = gavel implementation 31 in-progress

help_link = 記録をほかの記録に、一部改訂、置換、関連のいずれかでリンクします
    .KIND = 最初の記録から見た関係
    .OTHER = リンク先の記録
    .basis = 根拠。最初の記録が決定済みならリンクをコミットするため、必須です
    .examples =
        gavel link 40 amends 31
        gavel link 31 related 12 --basis "どちらも再試行の上限を定めている"

help_renumber = 記録の番号を変更し、その記録へのリンクも直します
    .to = 新しい番号。省略すると次の空き番号です
    .examples = gavel renumber docs/adr/0012-use-redis.md

help_init = 点検の指摘を表示し、決定済みの記録を封印して、フックと CI ジョブの追加を提案します
    .store = このフォルダのストアを使います。ほかのクローンと共有できます。既存のストアに参加するときは、何も封印しません
    .shared = この Unix グループに書き込みを許可します。ストアが外部にあればストアが、なければチェックアウト全体が対象です
    .baseline = 現在の指摘をベースラインに登録し、新しい指摘だけで点検が失敗するようにします
    .hook = コミットごとに検査します。KIND を省くと、pre-commit フレームワークを使うリポジトリではそれを使います
    .ci = プルリクエストごとに検査するジョブを追加します
    .agents = コーディングエージェント向けの節を追加します。FILE を省くと、既存のファイルに追加します
    .agent-hook = Claude Code がファイルを読み書きするとき、適用される決定を伝えます
    .examples =
        gavel init
        gavel init --baseline --hook --ci github
        gavel init --store /srv/shop-gavel --shared devs

help_countersign = 最新の証跡に署名がない封印済みの記録すべてに副署します
    .examples = gavel countersign

help_trust = このリポジトリが指定するコマンドを確認し、実行を許可します
    .revoke = コマンドへの信頼と、モデルがファイルを読む許可を取り消します
    .revoke-files = ファイルを読む許可だけを取り消し、次回あらためて確認します
    .env = すべてのコマンドに渡す環境変数。以前に許可したものを置き換えます
    .publish-env = 同じく、publish.then だけに渡す環境変数
    .examples =
        gavel trust
        gavel trust --env DATABASE_URL --publish-env SSH_AUTH_SOCK

help_deliver = 決定のコミット後に実行するコマンド（publish.then）が成功していなければ、再実行します
    .examples = gavel deliver

help_health = 見直しが必要な承認済みの記録を一覧します
    .REF = この記録の理由だけをすべて表示します
    .still-holds = 今も有効であることを証跡に残します。現在の理由は次回レビューまで一覧に出なくなります
    .next = 次回レビューの日付、または 90d のような今日からの期間。省略すると現在の予定日か 6 か月後です
    .basis = 今も有効と判断した根拠
    .node = 理由を添えてノードにします
    .no-confirm = 信頼済みの確認コマンドを実行せず、前回の結果を使います
    .details =
        急ぐものから順に表示します。古いというだけでは対象になりません。該当する記録があれば終了コードは 1 です。
    .examples =
        gavel health
        gavel health 15 --still-holds --next 2027-10-01 --basis "再試行は 1 分以内に終わる"

help_verify = すべての封印と証跡を検証します
    .base = このコミットとも比較し、チームのルールもそこから読み込みます
    .staged = git のインデックスを検証し、次のコミットで生じる問題だけを失敗とします
    .github = 指摘を GitHub Actions のアノテーションとして出力します
    .confirm = 承認済みの記録が「確認方法」（Confirmation）に挙げている、信頼済みのコマンドも実行します
    .examples =
        gavel verify --base origin/main --github
        gavel verify --staged
        gavel verify --confirm

help_check = 変更を、承認済みの記録とそのルールに照合します
    .base = 既定のブランチの代わりに、このコミットと比較します
    .branch = チェックアウト中の内容の代わりに、このブランチを照合します
    .staged = 次のコミットで加わる変更を照合します
    .all = 変更の有無にかかわらず、すべてのファイルを照合します
    .message-file = commit-msg フックに渡されるこのコミットメッセージから免除を読み取ります
    .judge = モデルにも助言を求めます。助言で照合が失敗することはありません
    .format = 結果の出力形式
    .quiet = テキスト出力では、失敗の原因だけを表示します
    .details = 既定では、コミット済みかどうかを問わず、既定のブランチに未反映の変更を照合します。比較先のブランチのルールも適用されるため、変更が自分でルールを緩めることはできません。コミットメッセージのトレーラー「Gavel-Waive: ADR-7 理由」で、1 つの記録のルールを免除できます。
    .examples =
        gavel check
        gavel check --base origin/main --format github
        gavel check --judge

help_enforce = 記録がコードに課すルールを一覧表示、追加、削除します
    .forbid = この正規表現に一致する行を禁止します
    .require = 各ファイルに、この正規表現に一致する行を必須にします
    .forbid-dependency = このパッケージへの依存を禁止します。* は任意の文字列を表します
    .in = ルールの対象のファイル（.gitignore と同じ書き方）。複数回指定できます
    .reason = 違反した人に伝える内容、またはルールを変える理由
    .remove = 一覧でこの番号のルールを削除します
    .suggest = モデルにルールを提案させ、それぞれが現在どこを指摘するかを表示します
    .from-file = 記録の隣のファイルで編集したルールを記録します
    .restore = そのファイルを証跡から書き直します
    .examples =
        gavel enforce
        gavel enforce 7 --forbid 'import .*redis' --in 'src/**' --in '!src/cache/**'
        gavel enforce 7 --forbid-dependency moment --reason "Temporal を使う"
        gavel enforce 7 --remove 1 --reason "テストまで指摘するため"

help_audit = 誰が、いつ、何を、なぜ決定したかを表示します
    .csv = 時系列を CSV で出力します
    .figures = 統計だけを出力します
    .examples = gavel audit --csv > decisions.csv

help_node = デスクのノードを追加、変更、検索します
    .examples = gavel node add "ジョブキューは Postgres か Redis か？"

help_node_add = 問いや作業をデスクに追加します
    .TITLE = 問い、または作業の内容
    .context = 現時点でわかっていること
    .parent = このノードの下に置きます
    .status = 最初の状態
    .private = このノードとその下を同期しません
    .due = 期限（例: 2027-03-31、tomorrow、+2w）
    .group = グループに入れます（複数指定可）
    .examples = gavel node add "ジョブキューは Postgres か Redis か？" --context "Postgres は運用中。"

help_node_list = ツリー、またはクエリに一致するノードを表示します
    .QUERY = 検索する語と、フィルター status:、group:、due:、is:open、is:inactive
    .examples =
        gavel node list is:open
        gavel node list queue status:ready,blocked group:billing due:+1w

help_node_show = ノードを、関連、履歴、変更できる状態とともに表示します
    .examples = gavel node show n1

help_node_set = ノード（複数可）を変更します
    .title = 新しいタイトル
    .context = 新しい背景
    .private = このノードとその下を、今後は同期しません
    .no-private = 再び同期の対象にします
    .status = 「node show」に表示される状態のいずれか
    .parent = このノードの下に移動します。「none」なら最上位に移動します
    .due = 期限（例: 2027-03-31、tomorrow、+2w、none）
    .group = グループに入れます（複数指定可）
    .ungroup = グループから外します（複数指定可）
    .seen = 保存しておいた「node show --json」の出力とノードが異なれば、変更しません
    .examples =
        gavel node set n1 --status needs-decision --due +1w
        gavel node set n4 n5 --parent n1 --group billing

help_node_settle = 複数の人が同時に変更した文章について、残す版を選びます
    .take = 残す別の版（「node show」に表示される番号）。省略すると、表示中の文章を残します
    .both = すべての版を、続けて並べて残します
    .examples =
        gavel node settle n1
        gavel node settle n1 --take 1

help_node_reorder = 同じ階層の中でノードを移動します
    .BY = 下に移動する数。負の数なら上に移動します
    .examples = gavel node reorder n4 -1

help_node_relate = ノードを別のノードに関連付けます
    .FROM = 関連元のノード
    .TYPE = 関連の種類
    .TO = 関連先のノード
    .examples = gavel node relate n2 depends_on n1

help_node_unrelate = ノードから別のノードへの関連を削除します
    .FROM = 関連元のノード
    .TO = 関連先のノード
    .examples = gavel node unrelate n2 n1

help_node_remove = ノードを、その下のノードごと削除します
    .examples = gavel node remove n7

help_node_undo = デスクに対する自分の直前の変更を元に戻します
    .skip = その変更は残し、次の undo でその前の変更を戻せるようにします
    .examples = gavel node undo

help_node_redo = 最後に元に戻した変更をやり直します
    .examples = gavel node redo

help_node_import = Markdown のアウトライン、タスクリスト、エクスポートした JSON からノードを追加します
    .FILE = ファイル。- なら標準入力
    .parent = このノードの下に置きます
    .examples = gavel node import notes.md --parent n1

help_node_export = すべてのノードを、履歴とともに JSON で出力します
    .examples = gavel node export > desk.json

help_observe = 次に見るべきもの、放置されているもの、ブロックが解けたものを表示します
    .examples = gavel observe --json

help_organize = ノードの分割、グループ化、関連付けを提案します
    .NODE = これらのノードとその下だけを対象にします。1 つだけ指定すると分割します
    .examples =
        gavel organize
        gavel organize n4
        gavel organize apply p1

help_organize_list = 未対応の提案を一覧表示します
    .examples = gavel organize list

help_organize_show = 提案と、適用後のツリーを表示します
    .examples = gavel organize show p1

help_organize_apply = 提案をそのまま、または変更して適用します
    .child = 分割の場合: 子ノードのタイトル。複数指定でき、提案の子ノードを置き換えます
    .label = グループの場合: 別の名前
    .node = グループの場合: 含めるノード。複数指定でき、提案のノードを置き換えます
    .type = 関連の場合: 別の種類
    .reverse = 関連の場合: 向きを逆にします
    .examples =
        gavel organize apply p1
        gavel organize apply p2 --label billing --node n3 --node n4

help_organize_dismiss = 対象のノードが変わるまで、提案を見送ります
    .examples = gavel organize dismiss p1 p4

help_advise = ノードの選択肢を洗い出します
    .note = この点を踏まえて、もう一度相談します
    .wordings = 文章の別の言い回しを提案します
    .context = この記録、ファイル、フォルダをノードの資料に加えます
    .examples =
        gavel advise n1
        gavel advise n1 --note "SQS はどうか？"

help_meeting = 会議から決定、未決の問い、宿題を拾います
    .examples = gavel meeting import standup.mp4

help_meeting_follow = 進行中の会議の字幕を追い、いま聞くべきことを示します
    .FILE = 字幕が保存されていくファイル。標準入力なら -
    .replay = 終わった会議を最初から再生します
    .speed = 何倍速で再生するか。既定は 5 です
    .idle = この秒数のあいだ字幕が届かなければ、会議を終えます
    .details = 端末では会議ビューを開きます。端末がない場合と --json や --yes の指定時は、入力が終わるか Ctrl+C を押すまで、項目、記録、質問を 1 行ずつ出力します。最後に、取り込みと同じプレビューを表示します。
    .examples =
        gavel meeting follow captions.vtt
        recorder | gavel meeting follow - --json
        gavel meeting follow standup.vtt --replay

help_meeting_import = 文字起こし、チャットのログ、メモから項目を見つけ、記録とノードとして取り込みます
    .FILE = WebVTT、SRT、テキスト、.docx、音声、動画。標準入力なら -
    .skip = この番号の項目を除きます
    .details = まずプレビューを表示し、--yes ですべて取り込みます。決定は提案中の記録に、それ以外はノードになります。文字起こしはストアにだけ保存します。
    .examples =
        gavel meeting import standup.mp4
        gavel meeting import standup.vtt --skip 2,5 --yes

help_comment = 記録やノードへのコメント、返信、解決を行います
    .examples = gavel comment add 107 "夜間は誰が運用しますか？"

help_comment_add = 記録、記録の一箇所、またはノードにスレッドを始めます
    .SUBJECT = n1 などのノード、または記録の REF
    .TEXT = コメントの本文
    .quote = 対象の箇所。記録に一度だけ現れる語句で指定します
    .examples =
        gavel comment add 107 "監査にはこれで足りますか？" --quote "30 日間保存する"
        gavel comment add n1 "負荷試験の準備ができました"

help_comment_list = 未解決のスレッドを一覧します
    .SUBJECT = このノードまたは記録のものだけを表示します
    .all = 解決済みのスレッドも表示します
    .examples = gavel comment list 107

help_comment_reply = スレッドに返信します。解決済みのスレッドは未解決に戻ります
    .TEXT = 返信の本文
    .examples = gavel comment reply 7k2m9x "90 日に変更しました"

help_comment_resolve = スレッドを解決済みにします
    .examples = gavel comment resolve 7k2m9x

help_interview = ノードや未決定の記録に足りないことを、1 問ずつ聞き取ります
    .NODE_OR_REF = n1 などのノード、または記録の REF
    .answer = 対話せずにこの回答を保存し、次の質問を表示します
    .skip = この項目は質問しません
    .context = 先に読ませる記録、ファイル、画像
    .examples =
        gavel interview n1
        gavel interview 107 --json
        gavel interview n1 --answer inaction="3 月にディスクが満杯になる"

help_sources = ノードや記録と一緒にモデルへ渡す記録とファイルを一覧します
    .SUBJECT = n1 などのノード、または記録の REF
    .add = この記録、ファイル、画像、フォルダを加えます
    .remove = この資料を外します。モデルには渡されず、モデルから参照もできなくなります
    .examples =
        gavel sources n1
        gavel sources n1 --add src/queue.rs --remove ADR-4

help_advice = アドバイザーのレポートを読み、変更し、採点し、次の行動につなげます
    .examples = gavel advice score n1 コスト 4 2

help_advice_list = ノードのレポートを新しい順に一覧表示します
    .examples = gavel advice list n1

help_advice_show = レポートをスコアとともに表示します
    .matrix = スコアだけを、記録に載せる Markdown の表として出力します
    .examples =
        gavel advice show n1
        gavel advice show r3

help_advice_add = 自分で考えた選択肢を追加します
    .NAME = 選択肢の名前
    .examples = gavel advice add n1 SQS --pro "運用が不要" --risk "AWS に依存する"

help_advice_edit = 選択肢を変更します
    .name = 新しい名前
    .examples = gavel advice edit n1 --option 2 --next-action "Redis の負荷試験をする"

help_advice_drop = 選択肢を外します
    .examples = gavel advice drop n1 --option 3

help_advice_score = 一つの判断基準で選択肢を採点します。新しい判断基準なら追加します
    .CRITERION = 判断基準の名前
    .SCORE = 選択肢の順に一つずつ。1〜5、採点しない場合は -
    .weight = 重み（0〜100、初期値は 1）
    .must = 必須にします。スコアが 3 未満の選択肢は除外されます
    .no-must = --must を取り消します
    .drop = 判断基準をスコアごと削除します
    .examples =
        gavel advice score n1 コスト 4 2 --weight 3
        gavel advice score n1 耐久性 5 2 --must

help_advice_next-action = 選択肢の次のアクションを子ノードにします
    .examples = gavel advice next-action n1 --option 1

help_advice_apply-status = 選択肢が勧める状態をノードに設定します
    .examples = gavel advice apply-status n1 --option 1

help_discuss = トピック、ノード、記録について、複数のモデルに議論させます
    .TOPIC_OR_NODE = 問い、ノード（例: n3）、または記録（例: ADR-7）
    .standard = 編成にかかわらず、最初の立場が近いときだけ反論ラウンドを省きます
    .quick = 反論ラウンドを省きます
    .deep = 必ず反論ラウンドを行い、5 ラウンドまで続けます
    .solo = 各メンバーが 1 回だけ発言し、反論は行いません
    .context = 全メンバーに読ませるファイル（複数指定可）
    .option = 比較する選択肢（複数指定可）
    .role = あえて反対する役（advocate）に加えて、これらの役割や独自の観点に席を設けます
    .seat = 特定の席やモデレーターに、別のモデルを割り当てます（複数指定可）
    .people = すべての席を人のために空けます。モデルは不要です
    .output = レポートを docs/specs/ ではなく、ここに保存します
    .plan = 呼び出しは行わず、メンバー構成と呼び出し回数を表示します
    .examples =
        gavel discuss "ジョブキューは Postgres か Redis か？" --context docs/load.md
        gavel discuss n1 --plan
        gavel discuss ADR-7 --deep --role security,cost,legal --seat advocate=local

help_discussions = 議論の一覧表示、再表示、進行の操作をします
    .examples =
        gavel discussions
        gavel discussions show r3 --turns

help_discussions_list = 議論を新しい順に一覧表示します
    .examples = gavel discussions list --json

help_discussions_show = 議論のレポートを表示します。まだなければ発言を表示します
    .turns = すべての発言を表示します
    .examples = gavel discussions show r3 --turns

help_discussions_remark = 次のラウンドからメンバーに伝えるコメントを追加します
    .TEXT = コメント
    .examples = gavel discussions remark r3 "今年はサーバーを増やせません。"

help_discussions_speak = 自分の席または空いている席から発言します
    .FIELD = 発言の内容。リストの項目は繰り返し指定します。省略すると、gavel が質問するか、必要な項目を表示します
    .as = 発言する席（使える席が複数ある場合）
    .examples =
        gavel discussions speak r3
        gavel discussions speak r3 option=A claim="Postgres のままにする" grounds="すでに運用している"

help_discussions_excuse = ラウンドが待っている人を抜きにして進めます
    .ROLE = その人の席
    .examples = gavel discussions excuse r3 security

help_discussions_retry = 欠席したメンバーをもう一度呼び出します。--model でその席のモデルを変更できます
    .ROLE = そのメンバーの席
    .examples = gavel discussions retry r3 security --model local

help_discussions_adopt = 根拠が似通っていても、全員一致の結果を採用します
    .examples = gavel discussions adopt r3

help_discussions_extend = 反論と統合をもう一度行い、最終的な立場を取り直します
    .examples = gavel discussions extend r3

help_discussions_rerun = 観点を一つ加えて、最初からやり直します
    .VIEWPOINT = 加える役割、または独自の観点
    .examples = gavel discussions rerun r3 "法務: EU のデータ保護"

help_discussions_actions = 議論で決まったアクションを、ノードとしてデスクに追加します
    .examples = gavel discussions actions r3

help_trial = 目標をコードで試行します。複数の候補を、それぞれ専用のワークツリーで実行して測定します
    .GOAL = コードで実現したいこと。--for を指定して省略すると、そのタイトルまたは選択肢になります
    .for = 対象の記録またはノード
    .option = 試行する選択肢の番号（1 から）
    .candidates = モデルに書かせる候補の数 [既定値: 編成による。--branch を指定した場合は 0]
    .branch = 試行する既存のブランチ
    .base = 起点と比較の対象にするコミット [既定値: チェックアウト中のコミット]
    .top = 選出する候補の最大数 [既定値: 1]
    .built-in = コマンド型のモデルを、エージェントとして起動せず、内蔵の Worker（コード作成）から動かします
    .examples =
        gavel trial "価格表をキャッシュする" --branch cache-lru --branch cache-ttl
        gavel trial "リトライを 5 回で止める" -n 3 --for ADR-18
        gavel trial --for n2 --option 1

help_trials = 試行の一覧と証拠の表示、記録への添付、コロニー（分担した作業）の操作をします
    .examples =
        gavel trials
        gavel trials show r3 worker-1 --diff

help_trials_list = 試行を新しい順に一覧表示します
    .examples = gavel trials list --json

help_trials_show = 試行のスコア、または一つの候補の詳細を表示します
    .diff = 候補と起点の差分を出力します
    .logs = 候補のコマンドの出力を表示します。候補を省略すると、起点での出力を表示します
    .examples =
        gavel trials show r3
        gavel trials show r3 worker-1 --logs

help_trials_allow = 候補がテストに加えた変更を確認して許可し、その候補をもう一度試行します
    .examples = gavel trials allow r3 worker-1

help_trials_attach = 試行の表を未決定の記録に書き込みます。封印済みの記録には関連付けます
    .REF = 記録 [既定値: 試行の対象だった記録]
    .status = 封印済みの記録の実装状況 [既定値: in-progress。選出された候補がマージ済みなら done]
    .examples =
        gavel trials attach r3 18
        gavel trials attach r3 ADR-7 --status done

help_trials_colony = ほかは続けたまま、一つのコロニーを一時停止、再開、巻き戻し、または隔離します
    .ORDER = コロニーへの指示
    .COLONY = 候補に複数のコロニーがある場合に指定します
    .examples = gavel trials colony r3 suspend worker-1 storage

help_trials_clean = マシンの停止で試行が残したワークツリーとプロセスを片付けます
    .examples = gavel trials clean

help_ask = やりたいことを伝えると、Beekeeper（案内）が次の一手とその編成を提案します
    .risk = リスクの自己評価（1〜5）
    .step = 提案されたものの代わりに、この手順を実行します
    .recovery = 失敗の後の立て直し用のテンプレート（Recovery）を使います
    .examples =
        gavel ask "ジョブキューを Postgres に移すべきか？"
        gavel ask n3 --risk 4 --step discuss --yes

help_scout = 似たタスクで最も成績のよかったテンプレートと、実行に使われる編成を表示します
    .risk = リスクの自己評価（1〜5）
    .step = 調べる実行の種類
    .examples =
        gavel scout "リトライに上限を設ける"
        gavel scout n3 --step discuss

help_formations = 実行の規模を決めるテンプレートを一覧表示し、その選択を上書きします
    .examples = gavel formations

help_formations_override = 期限まで、ルールや過去の実績にかかわらず一つのテンプレートを使います
    .TEMPLATE = 使うテンプレート
    .reason = 通常の選択が合わない理由
    .scope = 「all」「trial」「discuss」「draft」、ノード、記録、トピックまたは目標
    .reviewer = 同意した人
    .expiry = 期間（例: 12h、7d）、日付、または日時
    .examples = gavel formations override speed --scope trial --expiry 2d --reason "リリース凍結" --reviewer lead

help_formations_end = 上書きを期限前に終了します
    .ID = 上書きの ID（例: o1）
    .examples = gavel formations end o1

help_episodes = 終了した実行（エピソード）の一覧表示、失敗の分類の修正、再実行をします
    .limit = 表示する最新のエピソードの数
    .failed = 失敗だけを表示します
    .examples =
        gavel episodes --failed
        gavel episodes rerun r7

help_episodes_show = 一つの実行のエピソードを表示します
    .examples = gavel episodes show r7

help_episodes_classify = 失敗の分類を修正します
    .CLASS = 失敗の原因があったところ
    .examples = gavel episodes classify r7 specification

help_episodes_rerun = 同じタスクをもう一度実行し、再現性を測ります
    .times = 回数。省略すると、計算式に必要な回数（3 回）です
    .examples = gavel episodes rerun r7

help_kpi = モデルの実行の成績（KPI）を目標と比べ、決定の統計とともに表示します
    .by = 内訳を表示します
    .weekly = 推移を日単位ではなく週単位で表示します
    .as-of = この日の時点の数値を計算します
    .formulas = このバージョンの計算式で計算します
    .check = Sentinel（監視）が急な悪化を検出したら、終了コード 1 で終了します
    .examples =
        gavel kpi
        gavel kpi --by sop --weekly
        gavel kpi --as-of 2026-03-31 --formulas 1

help_sop = モデルの実行に適用するプロジェクトの手順書（SOP）を表示し、変更の提案に応答します
    .examples =
        gavel sop
        gavel sop approve implementation

help_sop_approve = 提案を SOP の次のバージョンにします
    .PROPOSAL = 「gavel sop」に表示される提案の名前
    .examples = gavel sop approve implementation

help_sop_dismiss = 新しい実行で再び必要になるまで、提案を見送ります
    .PROPOSAL = 「gavel sop」に表示される提案の名前
    .examples = gavel sop dismiss lead-time

help_sop_history = SOP のバージョンを一覧表示します
    .examples = gavel sop history

help_sop_rollback = 以前のバージョンのルールで、新しいバージョンを作ります
    .VERSION = 省略すると一つ前のバージョンです。0 はルールなしです
    .examples =
        gavel sop rollback
        gavel sop rollback 2

help_hives = ワークスペースを、それぞれの対応待ちの項目とともに一覧表示します
    .forget = このワークスペースを一覧から外します。中身は変更しません
    .examples =
        gavel hives
        gavel hives --forget ~/old-shop

help_models = モデルの一覧表示、追加、テスト、選択をします
    .examples =
        gavel models
        gavel models add ollama --id qwen3 --default

help_models_list = モデルと、それぞれが担当する役割を一覧表示します
    .examples = gavel models list --json

help_models_presets = 「models add」で使えるプリセットを一覧表示します
    .examples = gavel models presets

help_models_add = 自分の設定にモデルを追加します
    .NAME = モデルに付ける名前。プリセットの名前にすると、そのプリセットを使います
    .PROGRAM = プロンプトを読み取り、回答を出力するプログラム
    .preset = このプリセットを元にします
    .kind = モデルとの通信方式
    .url = サーバーのアドレス
    .id = サーバー側でのモデル名
    .key-env = キーが入っている環境変数
    .header = 追加の HTTP ヘッダーと、その値が入っている環境変数
    .default = 既定のモデルにします
    .replace = 同じ名前のモデルを置き換えます
    .examples =
        gavel models add ollama --id qwen3 --default
        gavel models add work --kind openai --url https://HOST/v1 --id NAME --key-env WORK_KEY
        gavel models add mine -- /path/to/program --flag

help_models_offered = サーバーに、使えるモデルを問い合わせます
    .NAME = 設定済みのモデル、またはプリセット
    .examples = gavel models offered ollama

help_models_test = あなたのデータを含まない小さな呼び出しを 1 回、モデルに送ります
    .NAME = 省略すると既定のモデルです
    .examples = gavel models test ollama

help_models_use = モデルまたは「rules」を、既定、あるいは特定の役割の担当にします
    .NAME = 設定済みのモデル、または「rules」
    .role = この役割だけに使います
    .examples = gavel models use anthropic --role moderator

help_models_reset = 役割の担当を既定のモデルに戻します
    .ROLE = 役割
    .examples = gavel models reset moderator

help_models_remove = 設定からモデルを削除します
    .NAME = 設定済みのモデル
    .examples = gavel models remove ollama

help_runs = モデルの実行の一覧表示、確認、再開、中止をします
    .limit = 表示する最新の実行の数
    .examples =
        gavel runs
        gavel runs show r3

help_runs_show = 実行の呼び出しを、実際のプロンプトと未加工の回答とともに表示します
    .examples = gavel runs show r3

help_runs_resume = 止まった実行を再開します。完了した呼び出しは繰り返しません
    .examples = gavel runs resume r3

help_runs_pause = 進行中の呼び出しが終わったら、再開するまで一時停止します
    .examples = gavel runs pause r3

help_runs_cancel = どの gavel が動かしていても、実行をただちに中止します
    .examples = gavel runs cancel r3

help_look = 表示言語と、ワークベンチのテーマ、キーマップ、マウスの設定を表示、変更します
    .language = 表示言語。auto はロケールに従います
    .theme = 内蔵のテーマ、または themes/ に置いた自分のファイル
    .keymap = 内蔵のキーマップ、または keymaps/ に置いた自分のファイル
    .mouse = ワークベンチでクリックとホイールを使うかどうか
    .examples =
        gavel look --theme dark --keymap vim --mouse off
        gavel look --language ja

help_doctor = git、ストア、アクセス権、設定、端末を診断します
    .models = 各モデルに、小さなテスト用の呼び出しも 1 回ずつ送ります
    .examples = gavel doctor --models

help_sync = git のリモートを通じて、ノード、助言、議論、コメントをほかのクローンと同期します
    .release = 元の文章が未プッシュでも、この助言、議論、コメントを送ります
    .details = ブランチではなく refs/gavel/desk という参照を使います。初回は、このマシンから送る内容を示して確認します。同期先は origin、または「git config gavel.remote」で指定したリモートです。
    .examples = gavel sync

help_who = ワークベンチを開いている人と、実行中のものを表示します
    .examples = gavel who

help_backup = ほかの人の作業を止めずに、ストアをコピーします
    .FILE = 新しいファイル。省略すると、ストアの隣に保存します
    .examples = gavel backup ~/shop-store.db

help_restore = ストアをバックアップで置き換えます。元のストアは残します
    .FILE = 「gavel backup」で作ったファイル
    .examples = gavel restore ~/shop-store.db

help_repair = ストア全体を検査し、壊れていれば退避して新しいストアを作ります
    .examples = gavel repair

help_completions = シェルの補完スクリプトを出力します
    .SHELL = 使っているシェル
    .details =
        コマンドとオプションのほか、記録とノードの番号をタイトル付きで補完します。
        bash では、タイトル中の語も番号に補完します。スクリプトは PATH にある gavel を実行します。
    .examples = source <(gavel completions bash)

help_man = man ページを出力します
    .examples = gavel man | man -l -

help_mcp = 標準入出力を通じて、記録とデスクをコーディングエージェントに提供します
    .read-only = ノードの追加や記録の提案をするツールを除きます
    .examples = gavel -C ~/shop mcp --read-only

# The sample project that "gavel demo" builds. All of it is invented.
readme: |
  # Sample Shop

  Sample data for trying gavel. The shop, its decisions and its figures are invented.

  Four branches try to make `shop/total.sh` faster. To compare them, press `i` in the Hive, or run:

      gavel trust
      gavel trial "Make the cart total faster" --branch total/arithmetic --branch total/one-expr \
          --branch total/floating --branch total/fewer-tests

  The branch `with-coupons` breaks two decisions. To see how, press `C` in the Corpus and choose it with `v`, or run:

      gavel check --branch with-coupons

  `meetings/` has two meetings that a model wrote. Press `7`, and then `enter` to import one or `r` to replay it, or run:

      gavel meeting import meetings/winter-sale.vtt
      gavel meeting follow meetings/winter-sale.vtt --replay
meetings: [winter-sale.vtt, 在庫と通知.vtt]
config: |
  # Sample data for trying gavel.
  checks:
    test: for file in tests/test_*.sh; do sh "$file"; done
    lint: sh -n shop/total.sh
    security: "! grep -rn eval shop"
    run: sh shop/receipt.sh
    bench: yes "2 150" | head -n 100 | sh shop/total.sh
  views:
    payments: tag:payments
records:
  - file: 0001-record-decisions.md
    days_old: 900
    text: |
      # 1. Record decisions

      Date: {{ date }}

      Tags: process

      ## Status

      Accepted

      ## Context

      We keep arguing about things that we have already settled, because the reasons live in chat.

      ## Decision

      We will write each significant decision as a short record in `docs/adr`, rather than in the wiki.

      ## Consequences

      A newcomer can read why the shop is built as it is. Each decision costs half an hour more.
  - file: 0002-use-postgres-for-orders.md
    rules:
      - { forbid-dependency: "*mongo*", reason: Orders are kept in Postgres. }
    days_old: 880
    text: |
      # 2. Use Postgres for orders

      Date: {{ date }}

      Tags: data

      ## Status

      Accepted

      ## Context

      An order, its payment and its stock reservation must change together or not at all.

      ## Options considered

      - Postgres
      - A document store, which has no joins for the finance reports

      ## Decision

      We will keep orders in one Postgres database.

      ## Consequences

      Transactions cover the whole checkout. We must run backups and upgrades ourselves.
  - file: 0003-run-jobs-from-cron.md
    days_old: 850
    text: |
      # 3. Run jobs from cron

      Date: {{ date }}

      Tags: jobs

      ## Status

      Superseded by [9. One job queue for each service](0009-one-job-queue-for-each-service.md)

      ## Context

      Receipts and stock syncs do not have to happen inside a request.

      ## Decision

      We will run them from cron every minute, instead of adding a queue.

      ## Consequences

      There is nothing new to operate, but a job can wait a minute and a failure is not retried.
  - file: 0004-render-pages-on-the-server.md
    days_old: 800
    text: |
      # 4. Render pages on the server

      Date: {{ date }}

      Tags: frontend

      ## Status

      Accepted

      ## Context

      Most customers arrive from a search engine, on a phone.

      ## Options considered

      - Rendering on the server
      - A single-page application

      ## Decision

      We will render the catalogue on the server, and add scripts only to the basket.

      ## Consequences

      Pages show quickly on slow networks. Rich interactions are harder to build.
  - file: 0005-adopt-graphql.md
    days_old: 760
    text: |
      # 5. Adopt GraphQL

      Date: {{ date }}

      Tags: api

      ## Status

      Rejected

      ## Context

      The mobile app makes five requests to draw the product page.

      ## Decision

      We would put a GraphQL gateway in front of every service, instead of one more endpoint.

      ## Consequences

      One request would draw any page, but we would lose HTTP caching. One combined endpoint solved the problem.
  - file: 0006-金額は整数の最小単位で持つ.md
    rules:
      - { forbid: '[0-9][.][0-9]', in: "shop/*.sh" }
    days_old: 700
    text: |
      # 6. 金額は整数の最小単位で持つ

      日付: {{ date }}

      タグ: payments, data

      ## ステータス

      採用

      ## 背景

      浮動小数点の丸めで、請求額と入金額が1円ずれる事故が起きた。

      ## 検討した選択肢

      - 整数の最小単位（円、セント）
      - 10進小数型

      ## 決定

      金額は通貨コードと整数の組で持ち、丸めは税計算の一か所でだけ行う。

      ## 影響

      合計は常に一致する。ただし、表示のたびに通貨ごとの桁数への変換が必要になる。

      ## 検証方法

      `shop/total.sh` に小数がないことを確かめる。

      ```sh
      ! grep -n '[0-9][.][0-9]' shop/total.sh
      ```
  - file: 0007-keep-sessions-in-redis.md
    days_old: 640
    text: |
      # 7. Keep sessions in Redis

      Date: {{ date }}

      Tags: data, security

      ## Status

      Accepted

      ## Context

      Sessions in process memory log customers out at each deploy.

      ## Options considered

      - Redis
      - Signed cookies, which cannot be revoked

      ## Decision

      We will keep sessions in Redis, with no persistence and a two-week expiry.

      ## Consequences

      Deploys no longer empty baskets. If Redis restarts, everyone must sign in again.
  - file: 0008-serve-thumbnails-from-the-app.md
    days_old: 600
    text: |
      # 8. Serve thumbnails from the app

      Date: {{ date }}

      Tags: frontend

      ## Status

      Deprecated

      ## Context

      Product photos come in one size, and pages need four.

      ## Decision

      We will resize photos in the app on first request, rather than at upload.

      ## Consequences

      No pipeline is needed, but the first view is slower. The CDN now resizes photos, and this code is gone.
  - file: 0009-one-job-queue-for-each-service.md
    days_old: 520
    text: |
      # 9. One job queue for each service

      Date: {{ date }}

      Tags: jobs

      ## Status

      Accepted

      Supersedes [3. Run jobs from cron](0003-run-jobs-from-cron.md)

      ## Context

      A slow stock sync held up receipts for an hour, because both ran in one cron slot.

      ## Options considered

      - A queue for each service
      - One shared queue with priorities

      ## Decision

      Each service will own one job queue, with its own workers and retries.

      ## Consequences

      One service's backlog cannot delay another's. There are more workers to watch, and that is a cost.
  - file: 0010-make-every-job-idempotent.md
    days_old: 480
    text: |
      # 10. Make every job idempotent

      Date: {{ date }}

      Tags: jobs

      ## Status

      Accepted

      ## Context

      A worker can die after doing a job and before acknowledging it, so any job may run twice.

      ## Decision

      Each job will claim its key in the same transaction as its work, rather than rely on the queue:

      ```sql
      -- No row comes back if the job has already run.
      INSERT INTO job_keys (key) VALUES ('receipt:1042')
      ON CONFLICT DO NOTHING RETURNING key;
      ```

      ## Consequences

      Retries are safe. The `job_keys` table must be pruned.
  - file: 0011-認証は外部のidプロバイダに任せる.md
    days_old: 400
    text: |
      # 11. 認証は外部のIDプロバイダに任せる

      日付: {{ date }}

      タグ: security

      ## ステータス

      採用

      ## 背景

      パスワードの保管と多要素認証を自前で保守する余力がない。

      ## 検討した選択肢

      - OpenID Connect で外部に任せる
      - 自前の認証APIを続ける

      ## 決定

      認証は OpenID Connect で外部に任せ、署名鍵は毎日取得し直す。

      ## 影響

      パスワードを持たずに済む。一方、プロバイダの障害中は新しくログインできないリスクがある。
  - file: 0012-search-with-postgres-full-text.md
    days_old: 330
    text: |
      # 12. Search with Postgres full-text

      Date: {{ date }}

      Tags: search, data

      ## Status

      Accepted

      ## Context

      The catalogue has 40,000 products, and customers search by name.

      ## Options considered

      | Option | Freshness | To operate |
      | --- | --- | --- |
      | Postgres full-text | immediate | nothing new |
      | A search engine | seconds behind | a cluster |

      ## Decision

      We will use Postgres full-text search until it is too slow or too blunt.

      ## Consequences

      Results are never stale. We cannot correct spelling.
  - file: 0013-version-the-api-in-the-path.md
    days_old: 250
    text: |
      # 13. Version the API in the path

      Date: {{ date }}

      Tags: api

      ## Status

      Accepted

      ## Context

      Old versions of the mobile app stay in use for a year.

      ## Decision

      We will put the major version in the path, rather than in a header.

      > A version is served for eighteen months after the next one ships.

      ## Consequences

      Logs and caches show the version. We have to run two versions at once.
  - file: 0014-在庫は注文確定時に引き当てる.md
    days_old: 160
    text: |
      # 14. 在庫は注文確定時に引き当てる

      日付: {{ date }}

      タグ: data

      ## ステータス

      採用

      ## 背景

      カートに入れた時点で引き当てると、放置されたカートが在庫を押さえ続ける。

      ## 検討した選択肢

      - 注文確定時に引き当てる
      - カート投入時に15分だけ引き当てる

      ## 決定

      在庫は注文確定のトランザクションで引き当てる。

      ## 影響

      在庫の表示が実態に近づく。ただし、セール時には確定の直前に売り切れるリスクがある。
  - file: 0015-retry-payments-with-a-key.md
    days_old: 90
    basis: "Sample: a week of shadow traffic showed no double charge."
    grounds:
      - {source: notes/provider.txt, path: notes/provider.txt, line: 1, text: "A charge that repeats a key is never made twice"}
    errata:
      from: up to 30 times
      to: up to 3 times
      reason: "Sample: the limit was always three; 30 was a typing slip."
    text: |
      # 15. Retry payments with a key

      Date: {{ date }}

      Tags: payments

      ## Status

      Proposed

      ## Context

      A timeout from the payment provider does not tell us whether the card was charged.

      ## Decision

      We will send an idempotency key with each charge, and retry up to 30 times, instead of asking the customer to pay again.

      ## Consequences

      No card is charged twice. Checkout is slower when the provider is down.
  - file: 0016-release-behind-feature-flags.md
    days_old: 45
    basis: "Sample: agreed at the platform meeting, after the spring outage."
    text: |
      # 16. Release behind feature flags

      Date: {{ date }}

      Tags: process

      ## Status

      Proposed

      ## Context

      A bad release takes twenty minutes to roll back.

      ## Decision

      We will put each customer-facing change behind a flag, rather than on a long-lived branch.

      ## Consequences

      A change can be switched off in seconds. Old flags must be removed, or they pile up.
  - file: 0017-keep-sessions-in-postgres.md
    days_old: 23
    text: |
      # 17. Keep sessions in Postgres

      Date: {{ date }}

      Tags: data, security

      ## Status

      Proposed

      Supersedes [7. Keep sessions in Redis](0007-keep-sessions-in-redis.md)

      ## Context

      Sessions are all that we still keep in Redis, and its last restart signed everyone out.

      ## Options considered

      - A Postgres table
      - Redis with persistence

      ## Decision

      We will move sessions to a Postgres table.

      ## Consequences

      There is one less server to run, but each request costs one more query.
  - file: 0018-再試行キューに上限を設ける.md
    days_old: 9
    text: |
      # 18. 再試行キューに上限を設ける

      日付: {{ date }}

      タグ: jobs

      ## ステータス

      提案中

      ## 背景

      外部APIの障害中に再試行が積み上がり、復旧後の処理に半日かかった。

      ## 検討した選択肢

      - 件数に上限を設け、あふれた分は保留にする
      - 再試行の間隔だけを広げる

      ## 決定

      再試行キューは1万件を上限とし、あふれたジョブは保留テーブルへ移す。

      ## 影響

      復旧後の滞留が短くなる。ただし、保留分は人が確認する必要がある。
  - file: 0019-trace-requests-with-opentelemetry.md
    days_old: 3
    text: |
      # 19. Trace requests with OpenTelemetry

      Date: {{ date }}

      Tags: operations

      ## Status

      Proposed

      ## Context

      Finding out why a checkout was slow means reading three services' logs side by side.

      ## Decision

      We will trace one request in ten with OpenTelemetry, rather than with a vendor's agent.

      Retention: TBD

      ## Consequences

      A slow checkout shows as one picture. Storing traces is a new cost.
  - file: 0020-split-the-catalogue-into-a-service.md
    days_old: 1
    text: |
      # 20. Split the catalogue into a service

      Date: {{ date }}

      Tags: data

      ## Status

      Draft

      ## Context

      Catalogue imports slow down checkout, because the two share a database.

      ## Decision

      We will give the catalogue its own service and database, instead of a read replica.

      ## Consequences

      Imports stop affecting checkout. Reports that join products to orders get harder.
discussed: n4
nodes:
  - id: n1
    title: Get ready for the winter sale
    status: IN_PROGRESS
    days_old: 6
    context: Last year's sale brought eight times the usual orders in its first hour.
  - id: n2
    parent: n1
    title: "Product cache: CDN or Redis?"
    status: NEEDS_DECISION
    days_old: 2
    context: |
      Product pages must stay under 300 ms during the sale.
      The CDN is cheap and close to customers, but purging a price takes a minute.
      Redis is fast to invalidate, but it adds load on the app servers.
  - id: n3
    parent: n1
    title: Load-test the checkout
    status: READY
    days_old: 4
    context: |
      - Record an hour of real traffic
      - Replay it at ten times the rate
      - Write down the first thing that breaks
  - id: n4
    title: "Search: keep Postgres full-text or move to a search engine?"
    status: NEEDS_DECISION
    days_old: 5
    context: One search in eight finds nothing, mostly because of spelling. Nobody on the team has run a search cluster.
  - id: n5
    title: 領収書のPDFは自前で作るか外部サービスを使うか
    status: NEEDS_DECISION
    days_old: 3
    context: |
      インボイス制度に対応した領収書が必要になった。
      自前なら費用はかからないが、様式の変更に追従する手間がかかる。
      外部サービスは導入が早いが、顧客情報を渡すリスクがある。
  - id: n6
    title: Sign the new payment provider's contract
    status: DONE
    days_old: 8
  - id: n7
    title: Add the new payment provider to checkout
    status: BLOCKED
    days_old: 12
    relations: [{type: depends_on, to: n6}]
  - id: n8
    title: Remove the old payment provider
    days_old: 10
    context: Do this after adding the new payment provider to checkout.
  - id: n9
    title: Upgrade Postgres
    status: SCHEDULED
    days_old: 15
    context: Our version stops getting fixes next year. Not during the sale.
  - id: n10
    title: 配送状況の通知を見直す
    status: CLARIFYING
    days_old: 7
    context: 発送メールが届かないという問い合わせが増えている。
  - id: n11
    title: Should we offer gift cards?
    days_old: 48
  - id: n12
    title: Get the security review of the sign-in flow
    status: WAITING_EXTERNAL
    days_old: 9

# How a request is rated without a model. Each axis starts at 2. A cue moves it by its weight, once,
# however many of its words are there. Cues that are only in a node's context add one point in all.
complexity:
  - {weight: 2, words: [rewrite, re-architect, rearchitect, redesign, from scratch, 再設計, 全面, 作り直, 刷新]}
  - {weight: 1, words: [migrate, migrating, migration, 移行, 移設]}
  - {weight: 1, words: [distributed, multi-region, sharding, shard, consensus, replication, 分散, シャーディング, レプリケーション]}
  - {weight: 1, words: [concurrent, concurrency, race condition, deadlock, 並行, 競合, デッドロック]}
  - {weight: 1, words: [every service, all services, across services, across teams, 全サービス, 横断]}
  - {weight: 1, words: [zero downtime, without downtime, backward compatible, backwards compatible, 無停止, 後方互換]}
  - {weight: -1, words: [typo, rename, wording, comment, trivial, one-line, 誤字, 文言, 名前の変更, 軽微]}
risk:
  - {weight: 2, words: [irreversible, cannot be undone, data loss, lose data, 不可逆, 取り返し, 元に戻せない, データ損失, データ消失]}
  - {weight: 1, words: [payment, payments, billing, money, invoice, invoices, 決済, 課金, 請求]}
  - {weight: 1, words: [security, authentication, authorization, password, passwords, encryption, vulnerability, セキュリティ, 認証, 認可, 暗号, 脆弱性]}
  - {weight: 1, words: [personal data, customer data, privacy, compliance, gdpr, 個人情報, 顧客データ, 法令]}
  - {weight: 1, words: [production, live traffic, 本番]}
  - {weight: 1, words: [breaking change, public api, drop table, 破壊的, 公開api]}
  - {weight: -1, words: [typo, docs, readme, prototype, throwaway, internal tool, 誤字, ドキュメント, 試作, 社内ツール]}
urgency:
  - {weight: 3, words: [emergency, right now, immediately, is down, 緊急, 今すぐ, 障害中]}
  - {weight: 2, words: [urgent, urgently, asap, hotfix, by today, by tonight, by tomorrow, 至急, 急ぎ, 今日中, 明日まで]}
  - {weight: 1, words: [this week, deadline, blocking, blocker, 今週, 期限, 締め切り]}
  - {weight: -1, words: [someday, eventually, no rush, next year, いつか, いずれ, 来年]}
  - {weight: -3, words: [not urgent, 急ぎではない, 急ぎでない, 緊急ではない]}

# The first step whose words are in the request is proposed.
steps:
  - {step: draft, words: [we will, we decided, we have decided, we chose, write an adr, write up, draft, に決めた, に決定, ことにする, ことにした, 起草, 下書き, adrを書]}
  - {step: discuss, words: [discuss, debate, argue, disagree, second opinion, 議論, 討論, 意見が割れ]}
  - {step: advise, words: [which, whether, should, or, vs, versus, options, どちら, どれ, べきか, 選択肢]}
  - {step: trial, words: [try, implement, prototype, benchmark, measure, fix, refactor, in code, 試し, 試す, 試作, 実装, 修正, 計測]}

# A discussion gets the panel whose words its subject uses most, and the first when none stands out.
panels:
  - name: technology
    roles: [performance, security, maintainability]
    words: [database, library, framework, language, queue, cache, engine, protocol, runtime, server,
      storage, migrate, migration, upgrade, latency, deploy, deployment, cloud, hosting, sql, postgres,
      redis, kubernetes, authentication, encryption, 技術, 選定, データベース, ライブラリ, フレームワーク,
      言語, キュー, キャッシュ, 基盤, 移行, 性能, 認証, サーバ]
  - name: design
    roles: [ux, architecture, cost]
    words: [design, redesign, ui, ux, screen, page, form, flow, layout, navigation, onboarding, interface,
      wizard, dashboard, usability, accessibility, architecture, module, boundary, boundaries, monolith,
      microservice, structure, 設計, 画面, デザイン, 導線, 操作, 使い勝手, 構成, アーキテクチャ, 分割]
  - name: policy
    roles: [business, technical, user]
    words: [policy, policies, process, rule, guideline, strategy, roadmap, pricing, price, licence,
      license, hiring, hire, team, governance, compliance, retention, on-call, sla, budget, refund,
      open source, outsource, support, 方針, ポリシー, 規約, ルール, 戦略, 価格, 料金, 体制, 制度,
      プロセス, ライセンス, 予算, 勤務]

# "en" and "ja" are a seat's title, in the language of the discussion.
# Where a member writes a title, its peers do not see it.
roles:
  performance:
    en: Performance expert
    ja: 性能担当
    brief: Latency, throughput, use of resources, and what happens at ten times the load.
    brief_ja: 応答時間、スループット、資源の使用量、負荷が 10 倍になったときの挙動。
  security:
    en: Security expert
    ja: セキュリティ担当
    brief: Attack surface, the data at stake, access control, and the supply chain.
    brief_ja: 攻撃される範囲、守るべきデータ、アクセス制御、サプライチェーン。
  maintainability:
    en: Maintainability expert
    ja: 保守性担当
    brief: What the team can understand, test, operate and change for years to come.
    brief_ja: チームが今後何年も理解し、テストし、運用し、変更できるかどうか。
  ux:
    en: UX expert
    ja: UX担当
    brief: What people will find easy, confusing or inaccessible, and how they recover from mistakes.
    brief_ja: 利用者にとっての使いやすさ、分かりにくさ、アクセシビリティ、誤操作からの回復。
  architecture:
    en: Architecture expert
    ja: アーキテクチャ担当
    brief: Boundaries, coupling, the flow of data, and how hard the choice is to reverse.
    brief_ja: 境界、結合度、データの流れ、選択を取り消す難しさ。
  cost:
    en: Cost expert
    ja: コスト担当
    brief: The money and time to build, run and leave it, and what else they could have bought.
    brief_ja: 構築、運用、撤退にかかる費用と時間、それを別のことに使った場合の価値。
  business:
    en: Business voice
    ja: ビジネス担当
    brief: Value, timing, obligations, and the risk to the organisation.
    brief_ja: 価値、時期、果たすべき義務、組織にとってのリスク。
  technical:
    en: Technical voice
    ja: 技術担当
    brief: What is feasible, what it takes to carry out and enforce, and the debt that it leaves.
    brief_ja: 実現できるかどうか、実施と徹底に必要なもの、後に残る負債。
  user:
    en: User voice
    ja: ユーザー代表
    brief: How it feels to those who must live with it, and who is left out.
    brief_ja: それを日々使う人がどう感じるか、誰が取り残されるか。
  advocate:
    en: Devil's advocate
    ja: 悪魔の代弁者
    brief: The strongest honest case against the obvious answer, and what everyone takes for granted.
    brief_ja: 一見明らかな答えに対する最も強く誠実な反論と、全員が当然と考えている前提。

# Model-written sample desks for the Organizer (O1-O5) and the Advisor (A1-A5), in both languages.

- name: O1
  command: [organize]
  en: []
  ja: []
- name: O2
  command: [organize]
  en: [{title: Write the project proposal}]
  ja: [{title: 企画書を書く}]
- name: O3
  command: [organize]
  en: [{title: Design the invoice template}, {title: Check the address for invoices}, {title: Automate invoice reminders}]
  ja: [{title: 請求書のテンプレートを作る}, {title: 請求書の送付先を確認する}, {title: 請求書の督促を自動化する}]
- name: O4
  command: [organize, n1]
  en: [{title: Relaunch the website, context: "- Audit the content\n- Design the pages\n- Move the hosting"}]
  ja: [{title: サイトをリニューアルする, context: "・内容を棚卸しする\n・画面を設計する\n・サーバーを移す"}]
- name: O5
  command: [organize]
  en: [{title: Order the servers, context: We can order after the budget is approved.}, {title: Get the budget approval}]
  ja: [{title: サーバーを発注する, context: 予算の承認を得てから発注する。}, {title: 予算の承認をもらう}]
- name: A1
  command: [advise, n1]
  en: [{title: Quote awaiting approval, status: NEEDS_DECISION}]
  ja: [{title: 承認待ちの見積もり, status: NEEDS_DECISION}]
- name: A2
  command: [advise, n1]
  en: [{title: Quote awaiting approval, status: NEEDS_DECISION, context: "It could be marked ready, closed as done, or cancelled."}]
  ja: [{title: 承認待ちの見積もり, status: NEEDS_DECISION, context: 着手可能にも、完了にも、取り下げにもできる。}]
- name: A3
  command: [advise, n1]
  en: [{title: Draft a note to the client about the delay, context: The parts came late. We need two more weeks.}]
  ja: [{title: 納期変更のお知らせの文案, context: 部品の入荷が遅れました。納期を2週間延ばしたいです。}]
- name: A4
  command: [advise, n1]
  en: []
  ja: []
- name: A5
  command: [advise, n1]
  en:
    - {title: "Job queue: Postgres or Redis?", context: We already run Postgres. Redis is faster but could lose jobs.}
    - {title: Renew the certificates}
    - {title: Hire a designer}
  ja:
    - {title: ジョブキューはPostgresかRedisか, context: Postgresはすでに運用している。Redisは速いが、ジョブが消える恐れがある。}
    - {title: 証明書を更新する}
    - {title: デザイナーを採用する}

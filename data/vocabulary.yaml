# The words that records are read with. Letter case and width do not matter, and "-" or "_" counts
# as a space. A team adds status words of its own under status_words in .gavel/config.yaml.

# The first English and the first Japanese word of a status are the ones that gavel writes, unless
# the folder already uses another.
statuses:
  draft: [Draft, Drafted, Drafting, WIP, Work in progress, Idea, 草稿, 草案, 下書き, ドラフト, 起案, 起案中, 作成中]
  proposed:
    [Proposed, Proposal, Pending, Review, In review, Under review, Needs review, Last call, RFC, Open,
     Discussing, In discussion, Under discussion, Under consideration, Submitted, Awaiting approval,
     Awaiting review, Awaiting second review,
     提案中, 提案, 検討中, レビュー中, レビュー待ち, 審議中, 議論中, 承認待ち, 未承認, 未決定]
  accepted:
    [Accepted, Approved, Adopted, Implemented, Partially implemented, Final, Finalized, Finalised, Active,
     Decided, Agreed, Ratified, Amended, Done, Completed, Partially superseded,
     採用, 承認済み, 承認, 採択, 決定, 確定, 受理, 受諾, 合意, 実装済み, 有効]
  rejected: [Rejected, Declined, Denied, Withdrawn, Abandoned, Cancelled, Canceled, Not accepted, Not adopted,
             却下, 不採用, 否決, 棄却, 否認, 撤回, 取り下げ, 見送り, 採用しない, 採用見送り]
  deprecated: [Deprecated, Obsolete, Obsoleted, Retired, Outdated, 廃止, 非推奨, 廃案, 失効]
  superseded: [Superseded, Superceded, Superseeded, Replaced, 置換済み, 置換, 置き換え, 置換え, 差し替え, 代替済み]

# Words that say more than their status does. gavel reads them, and never gives one to a record.
read_only: [Implemented, Partially, Amended, Done, Completed, Last call, Awaiting, Withdrawn, Abandoned, 実装済み, 撤回, 取り下げ]
# Endings that leave a Japanese status word's meaning as it is. 採用予定 is not 採用.
endings: [済み, 済, されました, された, しました, した, する, です]
# Words that may come before the status: "This decision was accepted".
lead_ins: [this, the, adr, decision, record, is, was, has, been, now, currently, status]
# A folder that marks statuses with one of these gets the first one of the new status.
emoji:
  draft: ["📝", "✏️", "🚧", ":memo:", ":construction:"]
  proposed: ["🤔", "💡", "🟡", "⏳", "🔍", "💭", "❓", ":thinking:", ":bulb:"]
  accepted: ["✅", "🟢", "✔️", "👍", ":white_check_mark:", ":heavy_check_mark:"]
  rejected: ["❌", "🔴", "🚫", ":x:"]
  deprecated: ["⚠️", "🗑️", ":warning:"]
  superseded: ["⌛️", "⌛", "🔄", ":hourglass:"]

# What joins "deprecated" to a successor, and what names a predecessor, inside a status.
successor_cues: [by, in favor of, in favour of, replaced by, superseded by]
predecessor_follows: [supersedes, supercedes, superseding, replaces]
predecessor_precedes: [を置換, を置き換え, を差し替え, を supersede, の後継]

fields:
  status: [status, state, current status, adr status, decision status, ステータス, 状態, 状況, ステイタス]
  date: [date, decision date, date decided, decided on, 日付, 日時, 決定日, 決定日時]
  created: [created, created on, created at, date created, creation date, date proposed, 作成日, 作成日時, 起案日, 起案日時, 提案日]
  updated: [last updated, updated, last modified, date accepted, 承認日, 承認日時, 更新日, 最終更新日]
  changelog: [changelog, change log, history, revision history, 変更履歴, 改訂履歴]
  title: [title, タイトル, 件名]
  author: [author, authors, owner, owners, proposer, proposed by, written by, 起案者, 作成者, 著者, 提案者]
  deciders: [deciders, decider, decision makers, decision maker, approvers, approved by, 意思決定者, 決定者, 承認者]
  tags: [tags, tag, labels, keywords, タグ]
  mode: [mode, モード]
  governs: [governs, 対象パス]
  scope: [scope, スコープ, 適用範囲]
  type: [type, kruchten type, 種別, 種類]
  implementation: [implementation status, implementation, 実装状況, 実装ステータス]
  supersedes: [supersedes, supercedes, replaces, 置換対象, 置換元]
  superseded-by: [superseded by, superceded by, supersededby, replaced by, 置換先, 後継, 後継adr]
  # A heading over several fields.
  metadata: [metadata, meta, meta information, document information, メタ情報, メタデータ, 基本情報]

# What a section is for, by a phrase in its heading. The first English and the first Japanese phrase
# head a section that gavel adds.
sections:
  context: [Context, context and problem statement, background, problem, problem statement, motivation, why, introduction,
            abstract, summary, overview, コンテキスト, コンテクスト, 背景, 文脈, 課題, 問題, 概要]
  drivers: [Decision drivers, drivers, criteria, decision criteria, 判断基準, 評価軸, 決定要因]
  options: [Options considered, considered options, options, option, alternatives, alternative, alternatives considered,
            considered alternatives, rejected alternatives, rejected options, other alternatives, other options,
            other options considered, discarded alternatives, other approaches, solution space exploration,
            検討した選択肢, 選択肢, 代替案, 検討した代替案, 検討した案, 棄却した代替案, 棄却した案, 却下理由, 却下した案, 却下した代替案,
            却下案, 棄却案, 不採用案, 不採用とした案, 採用しなかった案, 見送った案, 他の選択肢, その他の選択肢, 候補, 比較]
  decision: [Decision, decision outcome, decisions, outcome, resolution, proposal, proposed solution, solution, chosen,
             conclusion, recommendation, specification, what, how, design, approach,
             決定, 決定事項, 決定内容, 意思決定, 結論, 方針, 採用案, 提案]
  details: [Pros and cons of the options, pros and cons, 各選択肢の詳細]
  consequences: [Consequences, consequence, implications, impact, impacts, results, 影響, 結果, 帰結]
  drawbacks: [Negative consequences, negative, drawbacks, downsides, disadvantages, cons, risks, trade offs, tradeoffs,
              limitations, 負の影響, ネガティブ, デメリット, リスク, トレードオフ, 欠点, 懸念]
  rollback: [Rollback plan, rollback, roll back, exit plan, exit criteria, 撤退条件, ロールバック, 切り戻し]
  confirmation: [Confirmation, validation, verification, compliance, 検証方法, 検証, 確認方法]
  links: [Links, references, more information, related, see also, 参照, 参考, 関連]

# A heading over the options that has one of these words is for those that were not chosen.
not_chosen: [alternative, alternatives, rejected, discarded, other, 代替, 棄却, 却下, 不採用, 採用しなかった, 見送, 他の]

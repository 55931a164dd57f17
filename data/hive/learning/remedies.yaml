# What is proposed for the SOP when a class of failure keeps coming back: the first entry that the SOP
# does not have yet. A pre-check is proposed only where the project has that command. When a list is
# used up, the next proposal is to use the Quality template sooner.
specification:
  - instruction:
      en: Before starting, restate what is asked and name what it leaves open. Take the narrowest reading.
      ja: 着手前に依頼を言い直し、未確定な点を挙げる。最も狭い解釈を取る。
    checklist:
      en: Every part of the goal is met, and nothing that it does not ask for was added.
      ja: 目的のすべての部分を満たし、求められていないものを加えていない。
design:
  - instruction:
      en: Read the related accepted records first, and say so if the work would go against one.
      ja: 関連する承認済みの記録を先に読み、反する場合はその旨を述べる。
    checklist:
      en: The change follows the accepted records that govern the files it touches.
      ja: 変更は、対象ファイルに関わる承認済みの記録に従っている。
implementation:
  - instruction:
      en: Check the result against every stated rule and existing test before handing it in.
      ja: 提出前に、示されたすべての規則と既存のテストに照らして結果を確かめる。
    checklist:
      en: Each changed behaviour has a test, including its boundary cases.
      ja: 変更した振る舞いのそれぞれに、境界値を含むテストがある。
    prechecks: [lint]
  - prechecks: [property, coverage]
integration:
  - instruction:
      en: Keep to your own area, and leave shared interfaces as they are unless the task names them.
      ja: 担当範囲にとどまり、指示がない限り共有インターフェースを変えない。
    checklist:
      en: Every caller of a changed interface was changed with it.
      ja: 変更したインターフェースの呼び出し元をすべて合わせて変更している。
environment:
  - instruction:
      en: Rely only on tools and dependencies that the project has already, and on no network.
      ja: プロジェクトに既にあるツールと依存関係だけを使い、ネットワークに頼らない。
    checklist:
      en: The change needs no new tool, service or setting in order to run.
      ja: 変更の実行に新しいツール、サービス、設定を必要としない。
timeout:
  - instruction:
      en: Do the smallest piece of work that meets the goal, and give every loop and wait a bound.
      ja: 目的を満たす最小の作業にとどめ、すべてのループと待機に上限を設ける。
    checklist:
      en: Every new loop, retry and wait has a bound.
      ja: 新しいループ、再試行、待機のすべてに上限がある。
# For a lead time that has risen sharply.
lead-time:
  - instruction:
      en: Split the work into small parts that do not depend on each other, so that they can run side by side.
      ja: 作業を互いに依存しない小さな部分に分け、並行して進められるようにする。

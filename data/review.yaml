# Words that show a record has dealt with something, where it has no section for it.
alternatives: [alternative, alternatives, option, options, instead of, rather than, considered, candidates, choices, versus, vs,
               compared, we could, we rejected, was rejected, were rejected, ruled out, decided against, we looked at,
               i looked at, we thought about, 見送, 棄却, 採用しない,
               代替, 選択肢, 比較, ではなく, 候補, 他の案, も検討, を検討し, 考虑过, 考慮過,
               其他方案, 대안, alternativen, alternativas, alternatieven, "✗"]
drawbacks: [bad, negative, drawback, drawbacks, downside, downsides, disadvantage, disadvantages,
            risk, risks, cost, costs, trade-off, trade-offs, tradeoff,
            tradeoffs, cons, harder, slower, more difficult, more complex, complexity, overhead, however, but, lose, cannot,
            "can't", no longer, breaking, will need, have to, has to, must, limit, limited, impossible,
            デメリット, リスク, 欠点, 短所, 懸念, 負の, ネガティブ, トレードオフ, コスト, ただし, 一方, 必要, できない, 増え, 遅くな,
            缺点, 缺點, 失效, 慢, 但是, 无法, 無法, 风险, 風險, 단점, 위험, nachteil, risiko, inconvénient, risque, desventaja, riesgo, desvantagem, risco,
            svantaggio, rischio, nadeel, risico, "(−)"]
# What introduces the name of the option that was taken.
chosen: [chosen option, 採用案, 採用]
# What a record's Mode field may say.
light: [light, ライト, 軽量]
critical: [critical, クリティカル, 重大]
# How a sentence speaks of a file that it names. The first list with a word in the sentence counts.
files:
  # The file is yet to be made, is gone, or is only an example.
  absent: [add, adds, adding, create, creates, creating, new, introduce, introduces, introducing, generate, generates,
           generated, move, moves, moving, rename, renames, renamed, extract, split, put, propose, proposed, planned,
           removed, deleted, used to, formerly, no longer, not exist, not yet, there is no, e.g., for example, such as,
           追加, 作成, 新規, 新設, 新た, 新し, 導入, 生成, 移動, 移す, 改名, 切り出, 置く, 設ける, 予定, 試作,
           削除した, 削除済, 存在しない, まだ, 例えば, たとえば]
  # The file must be there. These count only before its name.
  present: [existing, exists, already, currently, today, see, according to, described in, documented in, measured in,
            shown in, recorded in, reuse, reuses, 既存, すでに, 既に, 現在, 現状]
  # Without one of these, a file in the context, the drivers or the links is taken to be there.
  future: [will, would, shall, should, could, might, if, 場合, ケース]

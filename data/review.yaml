# Words that show a record has dealt with something, where it has no section for it.
alternatives: [alternative, alternatives, option, options, instead of, rather than, considered, versus, vs, compared,
               代替, 選択肢, 比較, ではなく, 候補, 他の案]
drawbacks: [bad, negative, drawback, drawbacks, downside, downsides, risk, risks, cost, costs, trade-off, trade-offs, tradeoff,
            tradeoffs, cons, harder, slower, more difficult, more complex, complexity, overhead, however, but, lose, cannot,
            "can't", no longer, will need, have to, must, limit, limited,
            デメリット, リスク, 欠点, 懸念, 負の, ネガティブ, トレードオフ, コスト, ただし, 一方, 必要, できない, 増え]
# What introduces the name of the option that was taken.
chosen: [chosen option, 採用案, 採用]
# What a record's Mode field may say.
light: [light, ライト, 軽量]
critical: [critical, クリティカル, 重大]

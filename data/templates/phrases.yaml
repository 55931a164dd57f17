# The words by which gavel knows a part of a team's layout. Letter case does not matter.
words:
  good: [good, pro, pros, positive, positives, positive consequences, benefit, benefits, advantage, advantages, upside,
         upsides,
         利点, メリット, 良い点, 長所, ポジティブ, ポジティブな影響, 正の影響, 良い影響, 优点, 優點, 好处, 正面影响, 正面影響, 积极影响,
         장점, 긍정적 결과, 긍정적 영향, gut, vorteil, vorteile, positiv, positive konsequenzen, bon, bien, avantage, avantages,
         conséquences positives, bueno, ventaja, ventajas, consecuencias positivas, bom, vantagem, vantagens,
         consequências positivas, buono, vantaggio, vantaggi, conseguenze positive, goed, voordeel, voordelen, positieve gevolgen]
  bad: [bad, con, cons, negative, negatives, negative consequences, drawback, drawbacks, downside, downsides, disadvantage,
        disadvantages, 欠点, デメリット, 悪い点, 短所, ネガティブ, ネガティブな影響, 負の影響, 悪い影響, 缺点, 缺點, 坏处, 负面影响, 負面影響,
        消极影响, 단점, 부정적 결과, 부정적 영향, schlecht, nachteil, nachteile, negativ, negative konsequenzen, mauvais, inconvénient,
        inconvénients, conséquences négatives, malo, desventaja, desventajas, consecuencias negativas, ruim, desvantagem,
        desvantagens, consequências negativas, svantaggio, svantaggi, conseguenze negative, slecht, nadeel, nadelen,
        negatieve gevolgen]
  risks: [risk, risks, risks and mitigations, リスク, 风险, 風險, 위험, 리스크, risiken, risques, riesgos, riscos, rischi, "risico's"]
  questions: [open questions, unresolved questions, open issues, open points, 未解決事項, 未決事項, 残課題, 未解決の問題, 待解决问题,
              待解決問題, 미해결 사항, offene fragen, offene punkte, questions ouvertes, preguntas abiertas, questões em aberto,
              questioni aperte, open vragen]
  summary: [abstract, summary, overview, "tl;dr", 概要, 要約, 摘要, 요약, zusammenfassung, résumé, resumen, resumo, sommario, samenvatting]
  optional: [optional, if any, if applicable, 任意, 省略可, オプション, 可选, 可選, 선택 사항, optionnel, facultatif, opcional, facoltativo,
             optioneel]
  # These tell "The downside is one large commit" from "The downside is we must migrate".
  determiners: [a, an, the, its, our, their, this, these, "no", one, two, three, all, each, every, some, more, less, fewer, most,
                another, extra, higher, lower, slower, faster]
  pronouns: [it, we, they, there, you, nobody, nothing, everyone, everything]
  verbs: [is, are, was, were, has, have, must, will, can, cannot, may, needs, gets, takes]
  # A point that starts with one of those, or with a form of one of these, loses its capital after "because".
  # So does one whose first word the folder's records write in lower case.
  common: [add, additional, allow, already, also, avoid, backup, bad, best, better, big, bigger, both, break, bring, build, built,
           cache, can, cannot, cause, change, cheap, clean, clear, client, code, common, compatible, complex, complexity,
           consistent, cost, could, cover, create, cut, data, decouple, delay, depend, deploy, developer, difficult, do, does,
           down, drop, duplicate, durable, easier, easily, easy, efficient, eliminate, enable, enforce, ensure, error, excellent,
           exist, expensive, expose, fail, failure, familiar, fast, few, fit, fix, flexible, follow, force, free, full, future,
           get, give, good, great, handle, hard, has, have, heavy, help, hide, high, if, improve, include, increase, initial,
           integrate, introduce, is, job, keep, known, lack, large, latency, learn, leave, less, let, leverage, light,
           lightweight, limit, little, lock, long, lose, loss, low, maintain, make, manage, manual, many, match, mature, may, maybe,
           mean, meet, memory, message, might, minimal, minimize, miss, move, much, multiple, must, native, need, never, new, none, not,
           object, offer, old, ongoing, only, open, operate, operational, overhead, performance, persist, poor, possible, potential,
           predictable, preserve, prevent, proven, provide, put, query, queries, quick, raise, read, reduce, reliable, relies,
           remove, replace, require, reuse, rich, risk, robust, run, safe, same, save, scalable, scale, secure, security, self,
           separate, several, share, short, should, significant, simple, single, slight, slow, small, solve, speed, stable,
           standard, stay, steep, still, stop, store, straightforward, strong, support, survive, take, team, test, tie, tight,
           too, unknown, use, user, vendor, very, wait, waste, weak, well, when, wide, will, with, without, work, worse, would, write,
           zero]
  # What may stand before a word of `good`, `bad` or `risks` in a note: "The main downside is that …".
  qualifiers: [a, an, the, one, its, another, other, main, only, big, biggest, obvious]
  # An option or a decision that opens with one of these says what to do.
  deeds: [abandon, accept, add, adopt, align, allow, apply, assign, attach, automate, avoid, bring, build, buy, cancel,
          carry, centralise, centralize, choose, collect, combine, configure, consolidate, continue, convert, create,
          decouple, defer, define, delegate, delete, deploy, deprecate, derive, determine, disable, dissolve, distribute,
          do, drop, eliminate, embed, enable, encrypt, enforce, ensure, establish, execute, expose, extend, extract,
          fetch, fix, follow, generate, give, grant, handle, hire, host, identify, implement, include, increase, inject,
          install, integrate, introduce, invoke, isolate, keep, leave, let, maintain, make, manage, merge, migrate,
          modify, move, notify, omit, organise, organize, outsource, patch, pay, perform, persist, pick, pin, postpone,
          prefer, preserve, prevent, produce, provide, publish, put, raise, re-write, rebuild, reduce, refactor, reject,
          rely, remove, rename, renew, rent, reorganise, reorganize, replace, represent, require, resolve, restrict,
          restructure, retain, retire, reuse, revert, rewrite, run, self-host, send, serve, ship, simplify, specify,
          split, standardise, standardize, start, stay, stop, strip, switch, take, translate, treat, try, unify, update,
          upgrade, use, validate, verify, wait, withdraw, wrap, write]
  # An option needs no article after "use" if it is a plural that opens with one of these, or ends in an uncountable.
  adjectives: [central, centralised, centralized, custom, daily, dedicated, distributed, embedded, existing, external, global,
               hosted, in-house, in-memory, incremental, internal, local, managed, manual, multiple, native, new, nightly, plain,
               persistent, regional, relational, remote, self-hosted, separate, serverless, shared, signed, single, static,
               synchronous, asynchronous, third-party, weekly]
  uncountables: [authentication, caching, encryption, hashing, hosting, infrastructure, locking, logging, memory, messaging,
                 monitoring, pagination, polling, rendering, replication, routing, search, storage, testing, tracing, versioning]
  # In notes that open with the decision, a sentence with one of these tells what comes of it. The others are its context.
  outlook: [will, would, shall, "won't", "we'll", must, may, might, can now, need to, have to, from now on, no longer, means,
            adds, saves, becomes, on the plus side, needs a, as a result, is now, その結果,
            になる, くなる, ずに済, 必要, これにより, これで, 今後, 増える, 減る, 出る, 将, 將, 会更, 会增, 需要, 因此, 这样, 這樣, 것이다, 된다,
            wird, werden, sera, seront, será, serán, serão, sarà, saranno, zal, zullen]
  # So does one that opens with one of these.
  pointers: [this, that, it, so, then, therefore]
  # A consequence that opens with one of these is part of the one before it.
  connectives: [however, but, otherwise, for example, this is, that is, this means, ただし, しかし, そのため, 例えば, 但是, 不过]
  # A remark on an option with one of these tells how things stand, and so is no consequence of taking it.
  standing: [already, currently, today, so far, we know, we have, we run, we use, すでに, 既に, 既存, 現在, 現状, 運用中, ている]
  # A risk with one of these says by itself that it may never come about, and so needs no label.
  hedges: [may, might, could, can be, can get, can become, if, unless, risk, risks, うる, 得る, おそれ, 恐れ, 可能性, かも, 懸念, 場合,
           ると, れば, 可能, 如果]
  # A point that opens with one of these verbs lacks only its "it". None of them is a common plural too.
  acts: [adds, allows, avoids, blocks, breaks, brings, can, cannot, "can't", comes, checks, complicates, could, covers, creates, decouples, delegates, depends,
         does, "doesn't", doubles, eliminates, enables, enforces, enhances, ensures, exposes, fails, fits, follows, forces, gets, gives, has, helps, hides, hurts, improves,
         integrates, introduces, is, "isn't", keeps, lacks, leaves, lets, loses, lowers, makes, may, means, meets, might, needs, offers,
         preserves, prevents, provides, reduces, relies, removes, requires, respects, retrieves, reuses, saves, scales, sends, simplifies, slows, solves,
         supports, survives, takes, uses, works, would]
  # A point that is only these adjectives and their degrees lacks its "it is".
  qualities: [async, bad, best, better, big, bigger, cheap, clean, clear, compatible, complex, complicated, consistent, costly,
              difficult, documented, durable, easy, efficient, error-prone, excellent, expensive, extensible, familiar, fast,
              flexible, fragile, free, good, great, hard, heavy, high, immature, incompatible, inconsistent, inefficient,
              inflexible, known, large, lightweight, limited, low, maintainable, maintained, managed, mature, poor, popular, portable, powerful,
              predictable, proven, quick, readable, reliable, rich, risky, robust, safe, scalable, secure, simple, slow, small,
              stable, steep, straightforward, strong, supported, tested, type-safe, unfamiliar, unmaintained, unstable, used, verbose, weak,
              well-known, worse]
  degrees: [extra, fairly, far, fewer, highly, less, more, much, not, quite, slightly, too, very, well, widely]
  # One of those adjectives and one of these nouns follow "because of", as a plural or a noun in "-tion" does.
  traits: [code, community, cost, curve, ecosystem, effort, footprint, lock-in, overhead, price, risk, setup, speed, support,
           throughput, usage]
  # Notes with no sentence such as "We will …" have their decision in the first sentence with one of these.
  resolves: ["let's", from now on, going with, "we're switching", "we're moving", we are switching, we are moving,
             we plan to, we propose, i propose, i decided, i chose,
             因此改用, 决定, 今後は, これからは, を使う。, を使います。, に移行する。, へ移行する。, に移行します。,
             に切り替える。, に切り替えます。, を導入する。, を導入します。, に統一する。, に統一します。, を廃止する。, をやめる。, にする。, にします。, とする。]
  # With one of these, "We will …" tells of what befalls the team or what the text covers, and decides nothing.
  reports: [will lose, we will need, we will have to, we will run out, we will hit, we will outgrow, we will soon,
            "we'll lose", "we'll need", "we'll have to", "we'll run out", "we'll hit", "we'll soon",
            for a while we will, for some time we will, of time we will, we will concern ourselves, we will describe,
            we will discuss, we will look at]
  # With one of these, "we decided" tells of an earlier decision.
  earlier: [previously, originally, initially, at first, at the time, back in, ago, last year, last quarter, 以前は, 当初は, 昨年]
  # A sentence after the decision with one of these sets its limits, and stays with it.
  limits: [stay, stays, remain, remains, unchanged, as it is, as they are, out of scope, is removed, are removed, overrides,
           still applies, still apply, 引き続き, のまま, 対象外]
  # A sentence of a decision with one of these gives a reason for it.
  reasons: [because, since, reason, reasons, why, so that, due to, in order to, ため, ので, だから, からだ, からです, 理由, 因为, 因為,
            由于, 由於, 때문, 이유, weil, denn, begründung, car, parce, porque, pois, perché, poiché, omdat, want]
  # The Relay's writer may add these to the person's choice and reasons, or drop them. None may deny, limit or name anything.
  # A Japanese one comes before any that is a part of it.
  linking: [a, an, the, we, us, our, it, its, they, this, that, there, is, are, be, has, have, will, and, as, because, of, to, for,
            with, w, +, use, adopt, choose, chose, chosen, option, decided, gives, offers, provides, brings, means,
            採用案, を採用, 理由, である, です, します, ます, する, こと, ため, ので, は, の]
  # A section with one of these weighs options.
  weighing: [option, options, alternative, alternatives, candidates, considered, 選択肢, 候補, 代替, 検討し]

# What gavel writes around people's words, where the folder shows no phrasing of its own. {} stands for those words.
languages:
  en:
    chosen: We chose "{}"
    uses: use {}
    will: "We will "
    also: We also considered {}
    also_deed: The alternative was to {}
    also_quoted: We also considered "{}"
    one_option: One option is {}
    one_option_deed: One option is to {}
    to_decide: We need to decide {}
    but: ", but "
    however: "However, "
    because: ", because "
    not_chosen: 'Not "{}": '
    alternatives: "Alternatives considered:"
    good: "Pro: "
    bad: "Con: "
    downside: "Downside: "
    risk: "Risk: "
    question: "Open question: "
    next: "Next: "
    dissent: "Dissent from the discussion:"
    revisit: "To be looked at again if this happens: {}"
    see: See {}.
    assumption: " (assumption)"
    created: Initial version
  ja:
    chosen: 採用案:「{}」
    uses: "{}を採用する"
    also: "{}も検討した"
    also_deed: "{}案も検討した"
    one_option: "{}という選択肢もある"
    one_option_deed: "{}という選択肢もある"
    to_decide: "{}を決める必要がある"
    but: が、
    passed_over: 見送った
    however: ただし、
    because: "。理由: "
    not_chosen: "「{}」を見送る理由: "
    alternatives: "検討した代替案:"
    good: "利点: "
    bad: "欠点: "
    downside: "欠点: "
    risk: "リスク: "
    question: "未解決: "
    next: "次の一手: "
    dissent: "議論で残った反対意見:"
    revisit: "見直す条件: {}"
    see: "参照: {}"
    assumption: （仮定）
    created: 作成
  zh-Hans:
    {uses: "采用{}", also: "也考虑过{}", also_deed: "也考虑过{}", but: "，但", however: "但是，", title: "{topic}采用{option}",
     chosen: "选定方案：“{}”", because: "，因为", not_chosen: "不选“{}”的理由：", alternatives: "考虑过的其他方案：", good: "优点：",
     bad: "缺点：", downside: "缺点：", risk: "风险：", question: "待解决：", next: "下一步：", dissent: "讨论中的反对意见：",
     revisit: "重新评估的条件：{}", see: "参见 {}。", assumption: "（假设）", created: 创建}
  zh-Hant:
    {uses: "採用{}", also: "也考慮過{}", also_deed: "也考慮過{}", but: "，但", however: "但是，", title: "{topic}採用{option}",
     chosen: "選定方案：「{}」", because: "，因為", not_chosen: "不選「{}」的理由：", alternatives: "考慮過的其他方案：", good: "優點：",
     bad: "缺點：", downside: "缺點：", risk: "風險：", question: "待解決：", next: "下一步：", dissent: "討論中的反對意見：",
     revisit: "重新評估的條件：{}", see: "參見 {}。", assumption: "（假設）", created: 建立}
  ko:
    {uses: "{} 도입을 결정했다", title: "{topic}에 {option} 사용",
     chosen: '선택한 안: "{}"', because: ". 이유: ", not_chosen: '"{}" 제외 이유: ', alternatives: "검토한 대안:", good: "장점: ",
     bad: "단점: ", downside: "단점: ", risk: "위험: ", question: "미해결: ", next: "다음 단계: ", dissent: "논의에서 남은 반대 의견:",
     revisit: "재검토 조건: {}", see: "참고: {}", assumption: " (가정)", created: 작성}
  de:
    {uses: "Wir entscheiden uns für {}", title: "{topic} mit {option}",
     chosen: "Gewählte Option: „{}“", because: ". Begründung: ", not_chosen: "Gegen „{}“: ", alternatives: "Betrachtete Alternativen:",
     good: "Vorteil: ", bad: "Nachteil: ", downside: "Nachteil: ", risk: "Risiko: ", question: "Offene Frage: ",
     next: "Nächster Schritt: ", dissent: "Gegenstimmen aus der Diskussion:", revisit: "Anlass zur Neubewertung: {}",
     see: "Siehe {}.", assumption: " (Annahme)", created: Erstellt}
  fr:
    {uses: "Nous retenons {}", title: "{topic} avec {option}",
     chosen: "Option retenue : « {} »", because: ", car ", not_chosen: "Contre « {} » : ", alternatives: "Alternatives envisagées :",
     good: "Avantage : ", bad: "Inconvénient : ", downside: "Inconvénient : ", risk: "Risque : ", question: "Question ouverte : ",
     next: "Prochaine étape : ", dissent: "Avis divergents lors de la discussion :", revisit: "Motif de réexamen : {}",
     see: "Voir {}.", assumption: " (hypothèse)", created: Création}
  es:
    {uses: "Elegimos {}", title: "{topic} con {option}",
     chosen: "Opción elegida: «{}»", because: ", porque ", not_chosen: "En contra de «{}»: ", alternatives: "Alternativas consideradas:",
     good: "Ventaja: ", bad: "Desventaja: ", downside: "Desventaja: ", risk: "Riesgo: ", question: "Pregunta abierta: ",
     next: "Siguiente paso: ", dissent: "Desacuerdos en la discusión:", revisit: "Motivo para revisarlo: {}", see: "Véase {}.",
     assumption: " (suposición)", created: Creación}
  pt:
    {uses: "Escolhemos {}", title: "{topic} com {option}",
     chosen: 'Opção escolhida: "{}"', because: ", porque ", not_chosen: 'Contra "{}": ', alternatives: "Alternativas consideradas:",
     good: "Vantagem: ", bad: "Desvantagem: ", downside: "Desvantagem: ", risk: "Risco: ", question: "Questão em aberto: ",
     next: "Próximo passo: ", dissent: "Divergências na discussão:", revisit: "Motivo para rever: {}", see: "Ver {}.",
     assumption: " (suposição)", created: Criação}
  it:
    {uses: "Abbiamo scelto {}", title: "{topic} con {option}",
     chosen: "Opzione scelta: «{}»", because: ", perché ", not_chosen: "Contro «{}»: ", alternatives: "Alternative considerate:",
     good: "Vantaggio: ", bad: "Svantaggio: ", downside: "Svantaggio: ", risk: "Rischio: ", question: "Questione aperta: ",
     next: "Prossimo passo: ", dissent: "Pareri contrari nella discussione:", revisit: "Motivo di riesame: {}", see: "Vedi {}.",
     assumption: " (ipotesi)", created: Creazione}
  nl:
    {uses: "We kiezen voor {}", title: "{topic} met {option}",
     chosen: 'Gekozen optie: "{}"', because: ". Reden: ", not_chosen: 'Tegen "{}": ', alternatives: "Overwogen alternatieven:",
     good: "Voordeel: ", bad: "Nadeel: ", downside: "Nadeel: ", risk: "Risico: ", question: "Open vraag: ", next: "Volgende stap: ",
     dissent: "Afwijkende meningen uit de discussie:", revisit: "Aanleiding voor heroverweging: {}", see: "Zie {}.",
     assumption: " (aanname)", created: Aangemaakt}
  # A language that gavel lacks gets signs, and no word of another.
  other:
    {chosen: "{}", because: ": ", not_chosen: "✗ {}: ", alternatives: "✗", good: "(+) ", bad: "(−) ", downside: "(−) ", risk: "(!) ",
     question: "(?) ", next: "→ ", dissent: "", revisit: "(↻ {})", see: "→ {}", assumption: " (?)", created: ""}

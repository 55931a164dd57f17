# For each topic of an interview:
#   cues   words, in lower case, that show a sentence or a heading to deal with it
#   label  what stands before a person's answer, in each language. A record has its own sections for the topics with fewer.
problem:
  cues: [problem, problems, pain point, outage, incident, bottleneck, too slow, too expensive,
         問題, 課題, 障害, 困って, ボトルネック]
  label: {en: "Problem: ", ja: 問題：}
constraints:
  cues: [constraint, constraints, requirements, must, at most, no more than, cannot exceed, budget, deadline,
         制約, 要件, 必須, なければならな, なければなりま, 予算, 期限]
  label: {en: "Constraints: ", ja: 制約：, zh-Hans: 约束：, zh-Hant: 限制：, ko: "제약: ", de: "Randbedingungen: ", fr: "Contraintes : ",
          es: "Restricciones: ", pt: "Restrições: ", it: "Vincoli: ", nl: "Randvoorwaarden: "}
inaction:
  cues: [we do nothing, doing nothing would, doing nothing means, doing nothing leaves, doing nothing costs, if nothing changes,
         if we don't act, if we do not act, if we leave it, left as it is,
         何もしなければ, 何もしないと, 何もしない場合, 現状維持では, 現状維持だと, 放置すると, 放置すれば, このままでは, このままだと]
  label: {en: "If we do nothing: ", ja: 何もしない場合：, zh-Hans: 如果维持现状：, zh-Hant: 如果維持現狀：, ko: "아무것도 하지 않으면: ",
          de: "Wenn wir nichts tun: ", fr: "Si nous ne faisons rien : ", es: "Si no hacemos nada: ", pt: "Se não fizermos nada: ",
          it: "Se non facciamo nulla: ", nl: "Als we niets doen: "}
alternatives:
  label: {en: "Alternatives: ", ja: ほかの選択肢：}
failure:
  cues: [has failed if, failed if, sign of failure, success criteria, we will know, we would know, we'll know, roll back if,
         revisit if, revisit when, 失敗と判断, 失敗とみな, 成功基準, 撤退基準, 撤退条件, 見直す条件]
  label: {en: "Sign of failure: ", ja: 失敗の兆候：, zh-Hans: 失败的迹象：, zh-Hant: 失敗的跡象：, ko: "실패의 징후: ",
          de: "Anzeichen des Scheiterns: ", fr: "Signe d'échec : ", es: "Señal de fracaso: ", pt: "Sinal de fracasso: ",
          it: "Segnale di fallimento: ", nl: "Teken van mislukking: "}
owner:
  cues: [owner, decider, deciders, will decide, decides by, 担当, 決定者, 責任者]
  label: {en: "Who decides, and by when: ", ja: 決める人と時期：}
assumption:
  label: {en: "Assumption: ", ja: 仮定：, zh-Hans: 假设：, zh-Hant: 假設：, ko: "가정: ", de: "Annahme: ", fr: "Hypothèse : ",
          es: "Supuesto: ", pt: "Premissa: ", it: "Presupposto: ", nl: "Aanname: "}
conflict:
  label: {en: "On earlier decisions: ", ja: 過去の決定との関係：, zh-Hans: 与以往决策的关系：, zh-Hant: 與以往決策的關係：,
          ko: "이전 결정과의 관계: ", de: "Zu früheren Entscheidungen: ", fr: "Sur les décisions antérieures : ",
          es: "Sobre decisiones anteriores: ", pt: "Sobre decisões anteriores: ", it: "Sulle decisioni precedenti: ",
          nl: "Over eerdere besluiten: "}

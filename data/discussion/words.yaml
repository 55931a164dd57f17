# A challenge is sent back when it is only a word from "nothing", or when it has a phrase from
# "agreement" and none from "criticism". Write them in lower case.
nothing: [none, nothing, n/a, na, nil, "null", not applicable, none identified, none found, ok, fine,
  agree, agreed, same, なし, 無し, 特になし, ない, ありません, 特にありません, 該当なし, 同意, 賛成]
agreement: [i agree, we agree, i fully agree, i completely agree, i totally agree, i also agree,
  i strongly agree, i concur, agreed, in full agreement, i support, i fully support, looks good,
  sounds good, looks fine, lgtm, well said, great point, good point, nothing to add, nothing wrong,
  no weakness, no weaknesses, no real weakness, no significant weakness, no significant weaknesses,
  no major weaknesses, any weakness, any weaknesses, no objection, no objections, no concern,
  no concerns, no issues, no problem, no problems, no risk, no risks, no flaws, no failure,
  賛成です, 賛成します, 賛同します, 同意します, 同意です, 同感です, 異論はありません, 異論なし,
  問題ありません, 問題はありません, 問題なし, 弱点はありません, 弱点は見当たりません, 懸念はありません,
  その通りです]
criticism: [but, however, yet, although, though, except, unless, if, when, once, without, only,
  not, cannot, "can't", "won't", never, fail, fails, break, breaks, risk, lack, lacks, ignore,
  ignores, overlook, overlooks, miss, misses, assume, assumes, lose, loses, too, が、, しかし,
  ただし, 一方, けれど, ものの, 場合, 恐れ, おそれ, リスク, 懸念, 不足, 障害, 失敗, できない, できません]

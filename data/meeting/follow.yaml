# The phrases from which "gavel meeting follow" asks its questions when it has no model. Write them in lower case.
# An English phrase counts only as whole words.

# The speaker takes something for granted.
assuming: [i assume, we assume, i'm assuming, we're assuming, assuming that, assuming the, assuming we, presumably, surely,
  should be fine, should be ok, should be okay, should be enough, should be plenty, should be fast enough, should be able to handle,
  should handle, should cope, should scale, should hold, should just work, shouldn't be a problem, shouldn't be an issue,
  shouldn't matter, won't be a problem, won't be an issue, probably fine, probably be fine, probably enough, probably won't,
  probably never, will never need, we'll never need, nobody will notice, won't notice, won't mind, nobody uses, no one uses,
  everyone knows, everybody knows,
  はずです, はずだ, はずなので, はず。, 大丈夫でしょう, 大丈夫だと思, 大丈夫だろう, たぶん大丈夫, 多分大丈夫, 問題ないでしょう, 問題ないと思,
  足りるでしょう, 足りると思, という前提, と仮定, 誰も使って]
# Somebody says how it is known.
evidence: [measured, benchmarked, benchmark showed, we tested, i tested, load-tested, we checked, i checked, the logs show,
  the numbers show, the data shows, confirmed, 計測した, 計測しました, 測定した, 測定しました, 測りました, 確認済み, 確認しました, 検証済み, 検証しました, 実測]
# An assumption about these is no business of the meeting.
small_talk: [my screen, hear me, see me, mute, muted, mic, microphone, camera, wifi, wi-fi, lunch, coffee, weekend, weather, dog, cat, kids,
  holiday, vacation, running late, join, joining, is here, the agenda, the invite, 画面共有, 聞こえ, 見えて, ミュート, マイク, カメラ, 昼, 週末, 天気, 犬, 猫, 遅れて, 来るはず]
assent: [agreed, i agree, sounds good, sounds great, sounds right, works for me, fine by me, fine with me, makes sense, "+1", lgtm, no objection,
  no objections, no concerns, sure, "yes", yeah, yep, ok, okay, great, perfect, absolutely, 賛成, 異議なし, 異論な, 異論はな, いいと思います, 良いと思います, いいですね, 了解, 承知, そうしましょう, はい]
# These name an objection without making one.
no_objection: [no objection, no objections, any objection, any objections, no concerns, any concerns, no worries, no risk, no downside,
  異議な, 異論な, 異論はな, 異論はあり, 懸念はな, 懸念はあり, 心配な]
objection: [but, however, disagree, objection, concern, concerns, concerned, worry, worried, worries, risk, risks, risky, downside, drawback,
  not sure, not convinced, the catch, the problem is, what if, what about, hold on, push back, too slow, too expensive,
  でも、, しかし, ただ、, ただし, ですが, ますが, けど, 反対, 懸念, 心配, 不安, リスク, 欠点, デメリット, 気にな, どうでしょう]
# Something else was weighed.
alternative: [instead, rather than, alternative, alternatively, versus, vs, other option, another option, two options, three options, option b,
  either, or we, or should, or do we, we could also, compared, what about, 代わりに, ではなく, じゃなく, それとも, または, 別の案, 他の案, 代案, 案b, b案, もう一つ, もうひとつ, 比べ, 比較, どちら, どっち, 手もあ, 案もあ]
volunteering: [i'll take, i will take, i can take, i'll do, i will do, i can do, i'll own, i'll handle, i'll pick, i'm on it, leave it to me,
  leave it with me, that's mine, 私がやり, 僕がやり, 自分がやり, やっておきます, 担当します, 引き受け, 対応します, 巻き取]
date: [today, tonight, tomorrow, monday, tuesday, wednesday, thursday, friday, this week, next week, this sprint, next sprint, end of, eod, eow,
  next meeting, 今日, 本日, 明日, 今週, 来週, 今月, 来月, 月末, 曜, までに, 次回]

text_today = 今日
text_days = { $days } 日
text_months = { $months } か月
text_years = { $years } 年
text_not_valid = { $encoding } として正しくありません。UTF-8 で保存してください
text_not_text = テキストではないか、BOM のない UTF-16 です。UTF-8 で保存してください
text_cannot_hold = ファイルの文字コード { $encoding } では「{ $character }」を保存できません。
    .remedy = その文字を使わないか、ファイルを UTF-8 に変換してください。

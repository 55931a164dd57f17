text_today = 今日
text_days = { $days } 日
text_months = { $months } か月
text_years = { $years } 年

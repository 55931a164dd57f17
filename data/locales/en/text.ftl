### Ages, and the encodings of files.

text_today = today
text_days = { $days }d
text_months = { $months }mo
text_years = { $years }y

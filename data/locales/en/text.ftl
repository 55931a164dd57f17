### Ages, and the encodings of files.

text_today = today
text_days = { $days }d
text_months = { $months }mo
text_years = { $years }y

## These two follow "Cannot read x: ".

text_not_valid = it is not valid { $encoding }; save it as UTF-8
text_not_text = it is not text, or is UTF-16 with no BOM; save it as UTF-8

## Saving

text_cannot_hold = The file is saved as { $encoding }, which cannot hold "{ $character }".
    .remedy = Leave that character out, or convert the file to UTF-8.

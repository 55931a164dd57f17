### What is wrong with a model's answer. The model is sent the English.

answer_no_json = The answer holds no JSON object.
answer_invalid_json = The JSON is not valid: { $cause }.
answer_wrong_shape = The JSON has the wrong shape: { $cause }.
answer_missing = "{ $path }" is missing.
answer_wrong_type = "{ $path }" must be of type { $wanted }.
answer_not_a_choice = "{ $path }" is { $found }, and must be one of { $allowed }.
answer_too_short = "{ $path }" must have at least { $limit ->
    [one] { $limit } character
   *[other] { $limit } characters
}, and has { $size }.
answer_too_long = "{ $path }" must have at most { $limit ->
    [one] { $limit } character
   *[other] { $limit } characters
}, and has { $size }.
answer_too_few = "{ $path }" must have at least { $limit ->
    [one] { $limit } item
   *[other] { $limit } items
}, and has { $size }.
answer_too_many = "{ $path }" must have at most { $limit ->
    [one] { $limit } item
   *[other] { $limit } items
}, and has { $size }.
answer_too_small = "{ $path }" must be at least { $limit }, and is { $found }.
answer_too_large = "{ $path }" must be at most { $limit }, and is { $found }.

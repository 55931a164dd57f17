//! Turns JSON that is still arriving into text for a person.

use std::str::Chars;

use super::answer;

/// Nobody reads further than this while an answer streams.
const LONGEST: usize = 64 << 10;

/// Each value on a line of its own, after its field's name. Prose with no JSON yet is left as it is.
pub fn of(partial: &str) -> String {
    let partial = answer::after_thinking(partial);
    let partial = &partial[..partial.floor_char_boundary(LONGEST)];
    let Some(start) = partial.find('{') else {
        return partial.split('`').next().unwrap_or_default().trim().to_owned();
    };
    let mut chars = partial[start..].chars();
    let mut lines: Vec<String> = Vec::new();
    let (mut open, mut name, mut expects_name) = (Vec::new(), None::<String>, false);
    while let Some(c) = chars.next() {
        match c {
            '{' | '[' => {
                if c == '{' && open.last() == Some(&'[') && !lines.is_empty() {
                    lines.push(String::new());
                }
                open.push(c);
                expects_name = c == '{';
            }
            '}' | ']' => {
                open.pop();
                if open.is_empty() {
                    break;
                }
            }
            ',' => expects_name = open.last() == Some(&'{'),
            '"' if expects_name => (name, expects_name) = (Some(heading(&string(&mut chars))), false),
            '"' | '-' | '0'..='9' | 't' | 'f' if !expects_name => {
                let value = if c == '"' { string(&mut chars) } else { literal(c, &mut chars) };
                match (name.take(), open.last()) {
                    _ if value.is_empty() => {}
                    (name, Some('[')) => lines.extend(
                        name.map(|name| format!("{name}:")).into_iter().chain([format!("- {value}")]),
                    ),
                    (name, _) => lines.push(format!("{}: {value}", name.unwrap_or_default())),
                }
            }
            _ => {}
        }
    }
    lines.join("\n").trim_end().to_owned()
}

fn heading(name: &str) -> String {
    let mut letters = name.chars().map(|c| if c == '_' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn literal(first: char, chars: &mut Chars<'_>) -> String {
    let rest = chars.as_str();
    let (tail, after) = rest.split_at(rest.find([',', '}', ']', ' ', '\n']).unwrap_or(rest.len()));
    *chars = after.chars();
    match first {
        't' => "yes".into(),
        'f' => "no".into(),
        _ => format!("{first}{tail}"),
    }
}

/// Reads to the end of a string, or of the text.
fn string(chars: &mut Chars<'_>) -> String {
    let mut units = Vec::new();
    while let Some(c) = chars.next() {
        let c = match c {
            '"' => break,
            '\\' => match chars.next() {
                Some('n') => '\n',
                Some('t' | 'r' | 'b' | 'f') => ' ',
                Some('u') => {
                    let digits: String = chars.take(4).collect();
                    units.extend(u16::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 4));
                    continue;
                }
                Some(escaped) => escaped,
                None => break,
            },
            c => c,
        };
        units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
    }
    char::decode_utf16(units).flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANSWER: &str = r#"```json
{"claim": "Keep \"it\" \u8a8d\ud83d\ude00", "new_option": null, "grounds": ["a", "b"], "none": [], "sure": true,
 "options": [{"label": "x", "days": 3}, {"label": "y"}]}
```"#;

    #[test]
    fn fields_become_lines() {
        let lines = "Claim: Keep \"it\" 認😀\nGrounds:\n- a\n- b\nSure: yes\n\nLabel: x\nDays: 3\n\nLabel: y";
        assert_eq!(of(ANSWER), lines);
    }

    #[test]
    fn the_text_only_grows_as_the_answer_arrives() {
        let whole = of(ANSWER);
        for end in 0..ANSWER.len() {
            assert!(whole.starts_with(&of(&ANSWER[..end])), "{}", &ANSWER[..end]);
        }
    }
}

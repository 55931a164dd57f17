//! The bytes of a receipt that are hashed and signed: its JSON in the form of RFC 8785.

use serde_json::Value;

use crate::error::Result;

/// Sorts `value`'s keys on the way. The general algorithm allocates for every member, which `verify`
/// would feel, so it is kept for the values that need it.
pub(super) fn canonical(value: &mut Value) -> Result<Vec<u8>> {
    if !is_plain(value) {
        return Ok(serde_json_canonicalizer::to_vec(value)?);
    }
    value.sort_all_objects();
    Ok(serde_json::to_vec(value)?)
}

/// RFC 8785 differs from compact JSON with sorted keys in two ways only: it orders keys by UTF-16 unit,
/// and it writes numbers as doubles.
fn is_plain(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.as_u64().is_some_and(|number| number < 1 << 53),
        Value::Array(items) => items.iter().all(is_plain),
        Value::Object(members) => members.iter().all(|(key, member)| key.is_ascii() && is_plain(member)),
        Value::Null | Value::Bool(_) | Value::String(_) => true,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::canonical;

    #[test]
    fn the_short_cut_gives_the_bytes_of_the_general_algorithm() {
        let text: String = ('\0'..='\u{ff}').chain(['\u{2028}', '認', '😀']).collect();
        let ascii_keys = ('\0'..='\u{7f}').rev().map(|key| (key.to_string(), json!(null))).collect();
        for mut value in [
            json!({ "b": [{ "z": text, "a": true }], "B": 0, "a": (1_u64 << 53) - 1 }),
            serde_json::Value::Object(ascii_keys),
            json!({ "\u{fb33}": 1, "😀": 2 }),
            json!([1.0, 1e21, -0.0]),
        ] {
            let general = serde_json_canonicalizer::to_vec(&value).unwrap();
            assert_eq!(canonical(&mut value).unwrap(), general, "{value}");
        }
    }
}

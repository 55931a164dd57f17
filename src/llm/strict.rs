//! The part of a JSON Schema that each provider can enforce. What is dropped here is still in the
//! prompt, and is checked when the answer arrives.

use serde_json::{Map, Value};

const COMMON: [&str; 7] = ["type", "description", "properties", "items", "anyOf", "enum", "const"];

pub fn for_openai(schema: &Value) -> Value {
    adapt(schema, &|keyword, _| matches!(keyword, "minItems" | "maxItems" | "minimum" | "maximum"))
}

pub fn for_anthropic(schema: &Value) -> Value {
    adapt(schema, &|keyword, value| keyword == "minItems" && value.as_u64().is_some_and(|least| least <= 1))
}

pub fn for_grammar(schema: &Value) -> Value {
    adapt(schema, &|keyword, value| match keyword {
        // A length becomes that many rules of a grammar, which has a limit on their number.
        "minLength" | "maxLength" => value.as_u64().is_some_and(|length| length <= 1000),
        _ => matches!(keyword, "minItems" | "maxItems"),
    })
}

/// Closes every object and requires all its properties, as the strict modes demand.
fn adapt(schema: &Value, also_takes: &dyn Fn(&str, &Value) -> bool) -> Value {
    let Some(keywords) = schema.as_object() else { return schema.clone() };
    let mut adapted = Map::new();
    for (keyword, value) in keywords {
        let value = match (keyword.as_str(), value) {
            ("properties", Value::Object(properties)) => properties
                .iter()
                .map(|(name, property)| (name.clone(), adapt(property, also_takes)))
                .collect(),
            ("anyOf", Value::Array(choices)) => {
                choices.iter().map(|choice| adapt(choice, also_takes)).collect()
            }
            ("items", items) => adapt(items, also_takes),
            (keyword, value) if COMMON.contains(&keyword) || also_takes(keyword, value) => value.clone(),
            _ => continue,
        };
        adapted.insert(keyword.clone(), value);
    }
    if let Some(properties) = schema["properties"].as_object() {
        adapted.insert("required".into(), properties.keys().cloned().collect());
        adapted.insert("additionalProperties".into(), false.into());
    }
    adapted.into()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_vendor_gets_only_what_it_takes() {
        let item =
            json!({ "type": "object", "properties": { "minItems": { "type": "string", "maxLength": 9 } } });
        let schema = json!({ "type": "array", "minItems": 2, "maxItems": 4, "items": item });
        let closed = json!({
            "type": "object",
            "properties": { "minItems": { "type": "string" } },
            "required": ["minItems"],
            "additionalProperties": false,
        });
        assert_eq!(for_anthropic(&schema), json!({ "type": "array", "items": closed }));
        assert_eq!(
            for_openai(&schema),
            json!({ "type": "array", "minItems": 2, "maxItems": 4, "items": closed })
        );
        assert_eq!(for_grammar(&schema)["items"]["properties"]["minItems"]["maxLength"], 9);
    }
}

//! What the browser's parser does for the app. The fuzz targets use this file too.

use permuzzle_lessons::Json;
use serde_json::Value;

pub fn parse(text: &str) -> Option<Json> {
    serde_json::from_str(text).ok().map(|value| convert(value, Json::DEEPEST))
}

fn convert(value: Value, depth: usize) -> Json {
    match value {
        Value::Null => Json::Null,
        Value::Bool(flag) => Json::Flag(flag),
        Value::Number(number) => Json::Text(number.to_string()),
        Value::String(text) => Json::Text(text),
        _ if depth == 0 => Json::Object(Vec::new()),
        Value::Array(items) => {
            Json::List(items.into_iter().map(|item| convert(item, depth - 1)).collect())
        }
        Value::Object(fields) => Json::Object(
            fields.into_iter().map(|(name, value)| (name, convert(value, depth - 1))).collect(),
        ),
    }
}

//! A lesson as a JSON file. The caller parses the text, since a browser has a parser already.

use alloc::{format, string::String, string::ToString, vec::Vec};

use permuzzle_engine::notation::write_position;

use crate::{
    Challenge, Fault, Lesson,
    fault::{VERSION, check_version},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Json {
    #[default]
    Null,
    Flag(bool),
    /// A string or a number.
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// A lesson has nothing deeper than the rows of a position.
    pub const DEEPEST: usize = 5;

    fn field(&self, name: &str) -> &Self {
        let Self::Object(fields) = self else { return &Self::Null };
        fields
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map_or(&Self::Null, |(_, value)| value)
    }

    /// A list, such as a position, as its text.
    fn text(&self) -> Option<String> {
        match self {
            Self::Null => Some(String::new()),
            Self::Text(text) => Some(text.clone()),
            Self::List(items) => {
                let items: Option<String> =
                    items.iter().map(|item| Some(item.text()? + ", ")).collect();
                Some(format!("[{}]", items?))
            }
            Self::Flag(_) | Self::Object(_) => None,
        }
    }
}

impl Lesson {
    pub fn file(&self) -> String {
        let mut allow = self.allow;
        let switches: String = allow
            .switches()
            .iter()
            .map(|(name, is_on)| format!("  \"{name}\": {is_on},\n"))
            .collect();
        let challenges = self.challenges.iter().map(|Challenge { board, prompt }| {
            format!(
                "\n    {{\"puzzle\": \"{}\", \"position\": \"{}\", \"goal\": \"{}\", \"prompt\": {}}}",
                board.puzzle(),
                write_position(board.pieces()),
                board.goal(),
                quoted(prompt)
            )
        });
        format!(
            "{{\n  \"permuzzle_lesson\": {VERSION},\n  \"title\": {},\n{switches}  \"challenges\": [{}\n  ]\n}}\n",
            quoted(&self.title),
            Vec::from_iter(challenges).join(",")
        )
    }

    pub fn from_file(json: &Json) -> Result<Self, Fault> {
        let bad = |name: &str, place: &str, form| Fault::BadField {
            field: format!("\"{name}\"{place}"),
            form,
        };
        let text = |json: &Json, name, place: &str| {
            json.field(name).text().ok_or_else(|| bad(name, place, "text"))
        };
        check_version(&text(json, "permuzzle_lesson", "")?)?;
        let mut lesson = Self { title: text(json, "title", "")?, ..Self::default() };
        for (name, is_on) in lesson.allow.switches() {
            match json.field(name) {
                Json::Flag(flag) => *is_on = *flag,
                Json::Null => {}
                _ => return Err(bad(name, "", "true or false")),
            }
        }
        let Json::List(challenges) = json.field("challenges") else {
            return Err(bad("challenges", "", "a list"));
        };
        for (number, challenge) in (1..).zip(challenges) {
            let place = format!(" in challenge {number}");
            let [puzzle, position, goal, prompt] =
                ["puzzle", "position", "goal", "prompt"].map(|name| text(challenge, name, &place));
            lesson.read_challenge([puzzle?, position?, goal?, prompt?])?;
        }
        lesson.check().map(|()| lesson)
    }
}

fn quoted(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\0'..' ' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

//! Text with markup in it, from the catalogue.

use permuzzle_messages::{Language, Message};
use permuzzle_scene::svg::Escaped;
use yew::Html;

/// A message that has tags such as `<strong>`. Its arguments stay text.
pub fn rich_text(message: Message, language: &Language) -> Html {
    Html::from_html_unchecked(html_of(&message, language).into())
}

fn html_of(message: &Message, language: &Language) -> String {
    let html = message.text_escaping(language, &|text| Escaped(text).to_string());
    let html: String = html.split_inclusive(' ').map(breakable).collect();
    html.replace("<code>", "<code translate=\"no\">")
}

/// A word that, if it is a very long number, may break after the separators of its thousands.
fn breakable(word: &str) -> String {
    const MANY_DIGITS: usize = 10;
    if word.bytes().filter(u8::is_ascii_digit).count() < MANY_DIGITS {
        return word.into();
    }
    Vec::from_iter(word.split_inclusive([',', '.', '\u{202f}'])).join("<wbr>")
}

#[cfg(test)]
mod tests {
    use permuzzle_messages::message;

    use super::*;

    #[test]
    fn arguments_stay_text_however_deep_they_are() {
        let moves = message!(verbatim, text = "<img src=x>");
        let html = html_of(&message!(graph_distance, moves), Language::ENGLISH);
        assert!(html.starts_with("You are <strong>&lt;img src=x&gt;</strong>"), "{html}");
    }
}

//! Text with markup in it: a message from the catalogue, or prose from a Markdown file.

use permuzzle_messages::Message;
use permuzzle_scene::svg::Escaped;
use yew::Html;

/// A message that has tags such as `<strong>`. Its arguments stay text.
pub fn rich_text(message: Message) -> Html {
    Html::from_html_unchecked(html_of(&message).into())
}

fn html_of(message: &Message) -> String {
    const LONG_WORD: usize = 20;
    message.text_escaping(&|text| {
        let escaped = Escaped(text).to_string();
        // A very long number may break after its commas.
        let is_long = text.split(' ').any(|word| word.len() >= LONG_WORD);
        if is_long { escaped.replace(',', ",<wbr>") } else { escaped }
    })
}

/// The prose in a Markdown file, given its path from `src`. build.rs has turned it into HTML.
macro_rules! markdown {
    ($path:literal) => {
        yew::Html::from_html_unchecked(include_str!(concat!(env!("OUT_DIR"), "/", $path)).into())
    };
}
pub(crate) use markdown;

#[cfg(test)]
mod tests {
    use permuzzle_messages::message;

    use super::*;

    #[test]
    fn arguments_stay_text_however_deep_they_are() {
        let moves = message!(verbatim, text = "<img src=x>");
        let html = html_of(&message!(graph_distance, moves));
        assert!(html.starts_with("You are <strong>&lt;img src=x&gt;</strong>"), "{html}");
    }
}

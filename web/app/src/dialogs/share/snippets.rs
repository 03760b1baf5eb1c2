//! A game as text to paste elsewhere.

use permuzzle_engine::History;
use permuzzle_messages::t;
use permuzzle_player::Controls;
use permuzzle_scene::{game_text, svg::Escaped};

use crate::route::PuzzleRoute;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Options {
    pub controls: Controls,
    /// None follows the reader's setting.
    pub theme: Option<&'static str>,
    pub autoplay: bool,
}

pub struct Snippets<'a> {
    /// The address of the app, and of the folder that it is in.
    pub page: &'a str,
    pub folder: &'a str,
    pub route: &'a PuzzleRoute,
    pub options: Options,
}

impl Snippets<'_> {
    pub fn link(&self) -> String {
        format!("{}{}", self.page, self.route)
    }

    /// The attributes that are not the game's.
    fn settings(&self) -> Vec<(&'static str, String)> {
        let Options { controls, theme, autoplay } = self.options;
        let controls = (controls != Controls::Full).then(|| ("controls", controls.name()));
        let has_moves = !self.route.game.history.moves().is_empty();
        let autoplay = (autoplay && has_moves).then_some(("autoplay", ""));
        let settings = [controls, theme.map(|theme| ("theme", theme)), autoplay];
        settings.into_iter().flatten().map(|(name, value)| (name, value.into())).collect()
    }

    /// What is inside the element shows in feeds, and wherever the script cannot run.
    pub fn script(&self) -> String {
        let puzzle = self.route.puzzle();
        let attributes = self
            .route
            .game
            .parameters()
            .into_iter()
            .filter(|(name, value)| (*name, &**value) != ("at", "0"))
            .chain(self.settings());
        let attributes: String =
            attributes.map(|(name, value)| format!(" {name}=\"{}\"", Escaped(&value))).collect();
        format!(
            "<script src=\"{}permuzzle.js\" defer></script>\n\
             <permuzzle-board puzzle=\"{puzzle}\"{attributes}><a href=\"{}\">{}</a></permuzzle-board>",
            Escaped(self.folder),
            Escaped(&self.link()),
            Escaped(&t!(share_fallback_link))
        )
    }

    pub fn frame_address(&self) -> String {
        let settings: String =
            self.settings().iter().map(|(name, value)| format!("&{name}={value}")).collect();
        format!("{}embed.html#{}{settings}", self.folder, self.route.game.link())
    }

    pub fn frame_height(&self) -> &'static str {
        match self.options.controls {
            Controls::Full | Controls::Strip => "560",
            Controls::Player | Controls::Basic => "480",
            Controls::Board | Controls::None => "380",
        }
    }

    pub fn frame(&self) -> String {
        format!(
            "<iframe src=\"{}\" title=\"{}\" width=\"100%\" height=\"{}\" \
             style=\"border:0\" loading=\"lazy\" sandbox=\"allow-scripts\"></iframe>",
            Escaped(&self.frame_address()),
            Escaped(&game_text(&History::new(self.route.game.history.start().clone())).text()),
            self.frame_height()
        )
    }
}

/// A picture that leads to its game.
pub fn linked_picture(link: &str, file_name: &str, alt: &str) -> String {
    let [link, file_name, alt] = [link, file_name, alt].map(Escaped);
    format!("<a href=\"{link}\"><img src=\"{file_name}\" alt=\"{alt}\"></a>")
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::link;

    use super::*;

    #[test]
    fn text_from_an_address_stays_text() {
        let history =
            link::read("pancakes?position=2,1&moves=a=\"2\"';a", 0).map(|opened| opened.history);
        let page = "https://example.org/\"><b>/?a&b";
        let route = &PuzzleRoute::new(history.unwrap().into());
        let snippets = Snippets { page, folder: page, route, options: Options::default() };
        for snippet in [snippets.script(), snippets.frame(), linked_picture(page, page, page)] {
            assert!(
                snippet.contains("/&quot;&gt;&lt;b&gt;/?a&amp;b") && !snippet.contains("<b>"),
                "{snippet}"
            );
        }
    }
}

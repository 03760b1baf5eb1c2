//! A figure as text to paste elsewhere.

use permuzzle_engine::{History, link::encode};
use permuzzle_messages::{Language, t};
use permuzzle_player::Controls;
use permuzzle_scene::{WrittenStep, game_text, svg::Escaped};

use super::figure::SharedFigure;

pub struct Snippets<'a> {
    /// The address of the folder that the app is in.
    pub folder: &'a str,
    /// The address of the game in the app.
    pub link: &'a str,
    pub figure: &'a SharedFigure,
}

impl Snippets<'_> {
    /// The script and the tag. What is inside the tag shows in feeds, and wherever no script can
    /// run.
    pub fn script(&self, language: &Language) -> String {
        let puzzle = self.figure.record.history.start().puzzle();
        let attributes = self.figure.attributes().into_iter();
        let attributes: String = attributes.map(|(name, value)| attribute(name, &value)).collect();
        let list = match &self.figure.steps[..] {
            [] => String::new(),
            steps => format!("\n<ol>\n{}</ol>\n", String::from_iter(steps.iter().map(list_item))),
        };
        format!(
            "<script src=\"{}permuzzle.js\" defer></script>\n\
             <permuzzle-board puzzle=\"{puzzle}\"{attributes}>{list}<a href=\"{}\">{}</a></permuzzle-board>",
            Escaped(self.folder),
            Escaped(self.link),
            Escaped(&t!(language, share_fallback_link))
        )
    }

    pub fn frame_address(&self) -> String {
        let SharedFigure { steps, record, .. } = self.figure;
        let attributes = self.figure.attributes();
        let mut parameters = Vec::from_iter(attributes.iter().map(|(name, value)| (*name, value)));
        for WrittenStep { moves, highlight, caption } in steps {
            parameters.push(("step", moves));
            parameters.extend((!highlight.is_empty()).then_some(("highlight", highlight)));
            parameters.push(("caption", caption));
        }
        let pairs = parameters.into_iter().map(|(name, value)| format!("{name}={}", encode(value)));
        let puzzle = record.history.start().puzzle();
        format!("{}embed.html#{puzzle}?{}", self.folder, Vec::from_iter(pairs).join("&"))
    }

    /// The frame's height in pixels. What does not fit can be scrolled to.
    pub fn frame_height(&self) -> usize {
        let has_topic = self.figure.attributes().iter().any(|(name, _)| *name == "explore");
        let list = 40 * self.figure.steps.len().min(5);
        match self.figure.controls {
            _ if has_topic => 760,
            Controls::Strip => 560,
            Controls::Full => 560 + list,
            Controls::Player | Controls::Basic => 480 + list,
            Controls::Board | Controls::None => 380,
        }
    }

    /// The `<iframe>`. It is not lazy, or it would be missing from a post that is printed unread.
    pub fn frame(&self, language: &Language) -> String {
        let start = History::new(self.figure.record.history.start().clone());
        format!(
            "<iframe src=\"{}\" title=\"{}\" width=\"100%\" height=\"{}\" \
             style=\"border:0\" sandbox=\"allow-scripts\"></iframe>",
            Escaped(&self.frame_address()),
            Escaped(&game_text(&start).text(language)),
            self.frame_height()
        )
    }
}

fn attribute(name: &str, value: &str) -> String {
    format!(" {name}=\"{}\"", Escaped(value))
}

fn list_item(WrittenStep { moves, highlight, caption }: &WrittenStep) -> String {
    let highlight = (!highlight.is_empty()).then(|| attribute("data-highlight", highlight));
    let attributes = attribute("data-moves", moves) + &highlight.unwrap_or_default();
    format!("<li{attributes}>{}</li>\n", Escaped(caption))
}

/// A picture that leads to its game.
pub fn linked_picture(link: &str, file_name: &str, alt: &str) -> String {
    let [link, file_name, alt] = [link, file_name, alt].map(Escaped);
    format!("<a href=\"{link}\"><img src=\"{file_name}\" alt=\"{alt}\"></a>")
}

/// The same with no HTML, and the captions as a list.
pub fn markdown(link: &str, file_name: &str, alt: &str, captions: &[String]) -> String {
    let item =
        |(number, caption): (usize, &String)| format!("\n{number}. {}", as_markdown(caption));
    let list: String = (1..).zip(captions).map(item).collect();
    format!("[![{}]({file_name})](<{link}>)\n{list}", as_markdown(alt)).trim_end().into()
}

/// A text with its punctuation escaped, since any of it may mean something in one dialect or
/// another.
fn as_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        // A full stop is a list's only if it follows a number at the start.
        let is_harmless = ",;?".contains(character)
            || (character == '.' && !escaped.chars().all(|c| c.is_ascii_digit()));
        if character.is_ascii_punctuation() && !is_harmless {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::{Job, Solver, link};

    use super::*;
    use crate::dialogs::share::{
        draft::{FigureDraft, MoveSource},
        own_steps::CurrentSteps,
    };

    fn figure(draft: &FigureDraft) -> SharedFigure {
        let history = link::read("pancakes?position=2,1&moves=a=2';a", 0).unwrap().history;
        SharedFigure::new(&history.into(), draft, &Default::default(), Language::ENGLISH).unwrap()
    }

    #[test]
    fn text_from_an_address_or_an_author_stays_text() {
        let page = "https://example.org/\"><b>/?a&b";
        let text = "\"><b>".to_string();
        let step =
            WrittenStep { moves: "a".into(), highlight: text.clone(), caption: text.clone() };
        let labels = format!("{text},<b>");
        let draft = FigureDraft {
            labels,
            source: MoveSource::Steps,
            own: CurrentSteps { steps: vec![step], earlier: None },
            ..Default::default()
        };
        let snippets = Snippets { folder: page, link: page, figure: &figure(&draft) };
        for snippet in [
            snippets.script(Language::ENGLISH),
            snippets.frame(Language::ENGLISH),
            linked_picture(page, page, page),
        ] {
            assert!(
                snippet.contains("/&quot;&gt;&lt;b&gt;/?a&amp;b") && !snippet.contains("<b>"),
                "{snippet}"
            );
        }
        assert_eq!(
            markdown("x", "y.png", "a](b)", &["1. *Flip* <b>.".into()]),
            "[![a\\]\\(b\\)](y.png)](<x>)\n\n1. 1\\. \\*Flip\\* \\<b\\>."
        );
    }

    #[test]
    fn steps_or_a_solution_replace_the_moves_of_the_game_but_not_its_names() {
        let address = |source| {
            let steps = vec![WrittenStep { moves: "1".into(), ..Default::default() }];
            let own = CurrentSteps { steps, earlier: None };
            let figure = &figure(&FigureDraft { source, own, ..Default::default() });
            Snippets { folder: "", link: "", figure }.frame_address()
        };
        let start = "embed.html#pancakes?position=2,1&moves=a=2%27;";
        assert_eq!(address(MoveSource::Game), format!("{start}2"));
        assert_eq!(address(MoveSource::Steps), format!("{start}&step=1&caption="));
        assert_eq!(address(MoveSource::ALL[2]), format!("{start}&solution=method"));
    }

    #[test]
    fn a_solution_that_was_found_is_written_out_and_not_asked_for() {
        let source = MoveSource::Solver(Solver::Fast);
        let unsolved = figure(&FigureDraft { source, ..Default::default() });
        let job = Job::new(unsolved.record.history.start(), Solver::Fast, 0.0).unwrap();
        let figure = &unsolved.solved_by(&job.solution(), Language::ENGLISH).unwrap();
        let tag = Snippets { folder: "", link: "", figure }.script(Language::ENGLISH);
        assert!(tag.contains(";2\" solution=\"fast\" from=\"0\">"), "{tag}");
    }
}

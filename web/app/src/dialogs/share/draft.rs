//! What has been chosen and typed for a figure. It lasts as long as the browser tab.

use permuzzle_engine::{
    Board, History, Solver,
    link::{self, encode, parameter, values},
    notation::write_list,
    text,
};
use permuzzle_player::Controls;
use permuzzle_scene::{Pose, WrittenStep};
use yew::Callback;

use crate::route::{PuzzleRoute, Topic};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FigureDraft {
    pub controls: Controls,
    /// None follows the reader's setting.
    pub theme: Option<&'static str>,
    pub autoplay: bool,
    pub topic: Option<Topic>,
    /// These four are as they were typed.
    pub labels: String,
    pub blocks: String,
    pub highlight: String,
    pub sequences: String,
    pub source: MoveSource,
    /// They are kept while another source is chosen.
    pub steps: Vec<WrittenStep>,
}

/// Where a figure's moves come from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum MoveSource {
    #[default]
    Game,
    Steps,
    Solver(Solver),
}

impl MoveSource {
    pub const ALL: [Self; 5] = [
        Self::Game,
        Self::Steps,
        Self::Solver(Solver::Method),
        Self::Solver(Solver::Fast),
        Self::Solver(Solver::Optimal),
    ];
}

impl FigureDraft {
    /// A figure of what is on the page.
    pub fn of(route: &PuzzleRoute) -> Self {
        let labels = route.game.history.start().labels();
        Self {
            topic: route.topic,
            labels: labels.source().into(),
            blocks: labels.block_size().map(|size| size.to_string()).unwrap_or_default(),
            ..Self::default()
        }
    }

    /// A callback that passes on this draft with one field changed.
    pub fn setter<T: 'static>(
        &self,
        on_change: &Callback<Self>,
        field: fn(&mut Self) -> &mut T,
    ) -> Callback<T> {
        let draft = self.clone();
        on_change.reform(move |value| {
            let mut changed = draft.clone();
            *field(&mut changed) = value;
            changed
        })
    }

    pub fn written(&self) -> String {
        let source = MoveSource::ALL.iter().position(|&source| source == self.source);
        let source = source.unwrap_or(0).to_string();
        let fields = [
            ("controls", self.controls.name()),
            ("theme", self.theme.unwrap_or("")),
            ("autoplay", if self.autoplay { "1" } else { "" }),
            ("labels", &self.labels),
            ("blocks", &self.blocks),
            ("highlight", &self.highlight),
            ("sequences", &self.sequences),
            ("source", &source),
        ];
        let steps = self.steps.iter().flat_map(|step| {
            [("step", &*step.moves), ("ring", &step.highlight), ("caption", &step.caption)]
        });
        let pair = |(name, value)| format!("{name}={}", encode(value));
        format!("?{}", Vec::from_iter(fields.into_iter().chain(steps).map(pair)).join("&"))
    }

    /// The topic is not kept: it follows the page.
    pub fn read(text: &str, topic: Option<Topic>) -> Self {
        let field = |name| parameter(text, name);
        let source = field("source").parse().ok().and_then(|i: usize| MoveSource::ALL.get(i));
        let steps = values(text, "step").zip(values(text, "ring")).zip(values(text, "caption"));
        let step = |((moves, highlight), caption)| WrittenStep { moves, highlight, caption };
        Self {
            controls: Controls::named(&field("controls")).unwrap_or_default(),
            theme: ["light", "dark"].into_iter().find(|&theme| theme == field("theme")),
            autoplay: !field("autoplay").is_empty(),
            topic,
            labels: field("labels"),
            blocks: field("blocks"),
            highlight: field("highlight"),
            sequences: field("sequences"),
            source: source.copied().unwrap_or_default(),
            steps: steps.map(step).collect(),
        }
    }
}

/// What tells one game's draft from another's.
pub fn draft_name(start: &Board) -> String {
    link::write(&History::new(start.clone()))
}

/// Steps to begin from: one for each move, with its sentence, or for each run of a long game's.
pub fn first_steps(history: &History) -> Vec<WrittenStep> {
    const MOST_STEPS: usize = 12;
    if history.moves().is_empty() {
        return vec![WrittenStep::default()];
    }
    let mut pose = Pose::new(history.start());
    let runs = history.moves().chunks(history.moves().len().div_ceil(MOST_STEPS));
    let step = |run: &[_]| {
        let caption = match *run {
            [mv] => text::move_sentence(pose.board(), mv).text(),
            _ => String::new(),
        };
        run.iter().for_each(|&mv| pose.play(mv));
        WrittenStep { moves: write_list(run).replace(',', " "), highlight: String::new(), caption }
    };
    runs.map(step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_comes_back_as_it_was_typed() {
        let typed = |text: &str| text.to_string();
        let draft = FigureDraft {
            controls: Controls::Strip,
            theme: Some("dark"),
            autoplay: true,
            topic: None,
            labels: typed("a&b, #"),
            blocks: typed("x"),
            highlight: typed("1 2"),
            sequences: typed("g = (2"),
            source: MoveSource::Steps,
            steps: vec![
                WrittenStep::default(),
                WrittenStep { moves: typed("2+"), highlight: typed("3"), caption: typed("50%?") },
            ],
        };
        assert_eq!(FigureDraft::read(&draft.written(), None), draft);
    }
}

//! What has been chosen and typed for a figure. It lasts as long as the browser tab.

use permuzzle_engine::{
    Solver,
    link::{encode, parameter},
};
use permuzzle_player::Controls;
use yew::Callback;

use super::own_steps::CurrentSteps;
use crate::route::{PuzzleRoute, Topic};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FigureDraft {
    pub controls: Controls,
    /// The theme, or `None` to follow the reader's setting.
    pub theme: Option<&'static str>,
    pub autoplay: bool,
    pub topic: Option<Topic>,
    /// The labels as they were typed, like the next three fields.
    pub labels: String,
    pub blocks: String,
    pub highlight: String,
    pub sequences: String,
    pub source: MoveSource,
    /// The author's steps, which are kept while another source is chosen.
    pub own: CurrentSteps,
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

    /// The draft as text, without its steps, which are kept apart. `route` is the page that it was
    /// made on.
    pub fn written(&self, route: &PuzzleRoute) -> String {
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
            ("topic", topic_id(self.topic)),
            ("page-topic", topic_id(route.topic)),
        ];
        let pair = |(name, value)| format!("{name}={}", encode(value));
        format!("?{}", fields.map(pair).join("&"))
    }

    /// Reads a written draft. The topic that was chosen holds until the page opens or closes one.
    pub fn read(text: &str, route: &PuzzleRoute) -> Self {
        let field = |name| parameter(text, name);
        let source = field("source").parse().ok().and_then(|i: usize| MoveSource::ALL.get(i));
        let offered = Topic::offered(route.puzzle());
        let topic = match field("page-topic") == topic_id(route.topic) {
            true => offered.iter().copied().find(|topic| topic.id() == field("topic")),
            false => route.topic,
        };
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
            own: CurrentSteps::default(),
        }
    }
}

fn topic_id(topic: Option<Topic>) -> &'static str {
    topic.map_or("", Topic::id)
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::link;

    use super::*;

    fn page(topic: Option<Topic>) -> PuzzleRoute {
        let history = link::read("pancakes?position=2,1", 0).unwrap().history;
        PuzzleRoute { topic, ..PuzzleRoute::new(history.into()) }
    }

    #[test]
    fn a_draft_comes_back_as_it_was_typed() {
        let typed = |text: &str| text.to_string();
        let draft = FigureDraft {
            controls: Controls::Strip,
            theme: Some("dark"),
            autoplay: true,
            topic: Some(Topic::Census),
            labels: typed("a&b, #"),
            blocks: typed("x"),
            highlight: typed("1 2"),
            sequences: typed("g = (2"),
            source: MoveSource::Steps,
            own: CurrentSteps::default(),
        };
        assert_eq!(FigureDraft::read(&draft.written(&page(None)), &page(None)), draft);
    }

    #[test]
    fn the_topic_is_the_one_that_was_last_chosen_or_opened() {
        let [graph, census] = [Some(Topic::Graph), Some(Topic::Census)];
        let reopened = |was_open, topic, is_open| {
            let written = FigureDraft { topic, ..FigureDraft::default() }.written(&page(was_open));
            FigureDraft::read(&written, &page(is_open)).topic
        };
        assert_eq!(reopened(graph, None, graph), None);
        assert_eq!(reopened(graph, census, graph), census);
        assert_eq!(reopened(None, census, graph), graph);
        assert_eq!(reopened(graph, graph, None), None);
    }
}

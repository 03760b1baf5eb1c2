//! Solutions played side by side, from one set of buttons.

use permuzzle_engine::{History, Puzzle};
use permuzzle_scene::Marks;
use permuzzle_web::{Controls, Input, Player, Session, Watch};
use yew::prelude::*;

use crate::markup::{button, group, tag, text};

#[derive(PartialEq, Properties)]
pub struct RaceProps {
    /// Each game with its title.
    pub lanes: Vec<(String, History)>,
    pub marks: Marks,
}

pub struct Race {
    sessions: Vec<(Session, Watch)>,
}

impl Component for Race {
    /// An input for every lane, or none if one of them has moved on.
    type Message = Option<Input>;
    type Properties = RaceProps;

    fn create(context: &Context<Self>) -> Self {
        let begin = |(_, history): &(String, History)| {
            let (session, link) = (Session::new(history.clone()), context.link().clone());
            session.send(Input::Mark(context.props().marks.clone()));
            let watch = session.watch(move |change| {
                if change.in_game {
                    link.send_message(None);
                }
            });
            (session, watch)
        };
        Self { sessions: context.props().lanes.iter().map(begin).collect() }
    }

    fn changed(&mut self, context: &Context<Self>, _: &RaceProps) -> bool {
        *self = Component::create(context);
        true
    }

    fn update(&mut self, _: &Context<Self>, input: Option<Input>) -> bool {
        let (farthest, is_over) = (self.farthest(), self.is_over());
        for (session, _) in &self.sessions {
            let (at, is_home) =
                (session.game().history.at(), session.game().history.ahead().is_empty());
            // A lane that has finished waits at its end until the others come back to it.
            match &input {
                Some(Input::StepBack) if at < farthest => session.send(Input::Pause),
                Some(Input::Play) if is_home && !is_over => {}
                Some(input) => session.send(input.clone()),
                None => {}
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lanes =
            context.props().lanes.iter().zip(&self.sessions).map(|((title, _), (session, _))| {
                let history = &session.game().history;
                let shown = history
                    .moves()
                    .iter()
                    .enumerate()
                    .skip(history.at().saturating_sub(30))
                    .take(60);
                let moves = shown.map(|(index, mv)| {
                    text(if index < history.at() { "b" } else { "span" }, &mv.to_string())
                });
                let caption = vec![
                    text("strong", title),
                    text("span", &format!("{} of {}", history.at(), history.moves().len())),
                ];
                let board =
                    html! { <Player session={session.clone()} controls={Controls::None} /> };
                group(
                    "figure",
                    vec![group("figcaption", caption), board, group("p.moves", moves.collect())],
                )
            });
        let is_playing = self.sessions.iter().any(|(session, _)| session.game().playing);
        let control = |label, input: Input, is_usable: bool| {
            button(label, is_usable.then(|| context.link().callback(move |_| Some(input.clone()))))
        };
        let (label, input) =
            if is_playing { ("Pause both", Input::Pause) } else { ("Play both", Input::Play) };
        let controls = vec![
            control(label, input, true).set("class", "primary").into(),
            control("Both back", Input::StepBack, self.farthest() > 0).into(),
            control("Both on", Input::StepForward, !self.is_over()).into(),
        ];
        let is_wide = matches!(context.props().lanes[0].1.start().puzzle(), Puzzle::Beads(_));
        let lanes = tag(if is_wide { "div.lanes wide" } else { "div.lanes" }).all(lanes.collect());
        group("div.race", vec![lanes.into(), group("div.row", controls)])
    }
}

impl Race {
    fn farthest(&self) -> usize {
        self.sessions.iter().map(|(session, _)| session.game().history.at()).max().unwrap_or(0)
    }

    fn is_over(&self) -> bool {
        self.sessions.iter().all(|(session, _)| session.game().history.ahead().is_empty())
    }
}

use permuzzle_engine::{Puzzle, teaching::Sequence, text};
use permuzzle_messages::t;
use permuzzle_scene::{Frame, Pose, Stage};
use yew::prelude::*;

use super::{
    icon::{Icon, IconKind},
    picture::Picture,
};
use crate::language::use_language;

#[derive(PartialEq, Properties)]
pub struct SequenceCardProps {
    pub sequence: Sequence,
    /// The puzzle that it is to be done on.
    pub puzzle: Puzzle,
}

/// A named sequence: what it does, in words and as before and after, and how to do it.
#[component]
pub fn SequenceCard(SequenceCardProps { sequence, puzzle }: &SequenceCardProps) -> Html {
    let language = use_language();
    let (example, watched) = sequence.example();
    let before = Pose::new(example.start());
    let mut after = Pose::after(example.start(), example.moves());
    after.turn = before.turn;
    let is_large = example.start().puzzle().has_colours();
    let focus = watched.iter().map(|&place| before.ids()[place]).collect();
    let frame = Frame { focus, ..Frame::default() };
    let draw = |pose: &Pose| Stage::for_looking(pose.board(), 2.0).draw(pose, &frame, language);
    let label = t!(
        language,
        teach_before_and_after,
        before = text::position(before.board()),
        after = text::position(after.board())
    );
    html! {
        <figure class={classes!("sequence-card", is_large.then_some("large"))}>
            <figcaption>
                <strong>{ sequence.name().text(language) }</strong>
                { sequence.effect().text(language) }
            </figcaption>
            <div role="img" aria-label={label}>
                <Picture scene={draw(&before)} />
                <Icon kind={IconKind::Next} />
                <Picture scene={draw(&after)} />
            </div>
            <p>{ sequence.recipe(puzzle).text(language) }</p>
        </figure>
    }
}

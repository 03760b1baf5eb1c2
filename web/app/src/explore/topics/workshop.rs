use permuzzle_engine::{
    Board, Error, History, Move, Puzzle,
    notation::{Definition, Switches, read_sequence},
};
use permuzzle_messages::{sentence, t};
use permuzzle_player::Input;
use yew::prelude::*;

use super::{workshop_definition::DefinitionCard, workshop_effect::SequenceEffect};
use crate::{
    components::{ErrorText, TextField, markdown},
    explore::{topic_props::TopicProps, use_topic_input::use_topic_input},
};

/// What the typed text comes to.
struct Sequence {
    moves: Vec<Move>,
    /// The game's definitions, and then any that the text adds.
    definitions: Vec<Definition>,
}

#[component]
pub fn WorkshopTopic(props: &TopicProps) -> Html {
    let history = &props.history;
    let (typed, set_typed) = use_topic_input(|inputs| &mut inputs.sequence);
    let typed = typed.unwrap_or_else(|| first_example(history));
    let on_keep = |definitions: Vec<Definition>| {
        let session = props.session.clone();
        set_typed.reform(move |_| {
            session.send(Input::Define(definitions.clone()));
            definitions.last().map(|kept| kept.name.clone()).unwrap_or_default()
        })
    };
    let effect = match read(history, &typed) {
        Ok(Sequence { moves, definitions }) => html! {
            <SequenceEffect
                session={&props.session}
                start={history.start().clone()}
                {moves}
                on_keep={with_sequence_named(history, &typed, definitions).map(on_keep)}
            />
        },
        Err(error) => html! { <ErrorText error={sentence(error.message())} /> },
    };
    html! {
        <>
            <TextField
                label={t!(workshop_field)}
                value={typed}
                is_notation=true
                on_input={&set_typed}
            />
            { effect }
            for (index, definition) in history.definitions.iter().enumerate() {
                <DefinitionCard
                    key={&*definition.name}
                    session={&props.session}
                    {history}
                    {index}
                    partner={some_move(history.start(), 3)}
                    on_try={&set_typed}
                />
            }
            { markdown!("explore/topics/workshop.md") }
            <p class="small-print">{ t!(workshop_buttons) }</p>
        </>
    }
}

fn first_example(history: &History) -> String {
    let start = history.start();
    match (history.definitions.last(), start.puzzle()) {
        (Some(definition), _) => definition.name.clone(),
        (None, Puzzle::Beads(track)) if track.window() == 4 && track.flips() > 4 => {
            "g = f0 f2 f0 f4 f2 f0".into()
        }
        _ => format!("a = {} {}", some_move(start, 1), some_move(start, 2)),
    }
}

/// The legal move at an index, or the last if there are not so many.
fn some_move(board: &Board, index: usize) -> Move {
    let legal = board.legal_moves();
    legal[index.min(legal.len() - 1)]
}

/// A text that only defines names stands for the last of them.
fn read(history: &History, typed: &str) -> Result<Sequence, Error> {
    let mut definitions = history.definitions.clone();
    let mut moves = read_sequence(history.current(), typed, &mut definitions, Switches::default())?;
    if let Some(named) =
        definitions[history.definitions.len()..].last().filter(|_| moves.is_empty())
    {
        moves.clone_from(&named.moves);
    }
    history.check(&moves)?;
    Ok(Sequence { moves, definitions })
}

/// The definitions that keeping the text would leave. A text that names nothing gets a free letter.
fn with_sequence_named(
    history: &History,
    typed: &str,
    mut definitions: Vec<Definition>,
) -> Option<Vec<Definition>> {
    let is_known = |name: &str| history.definitions.iter().any(|known| known.name == name);
    if definitions.len() > history.definitions.len() {
        return Some(definitions);
    }
    if is_known(typed.trim()) {
        return None;
    }
    let name = ('a'..='z').map(String::from).find(|name| name != "f" && !is_known(name))?;
    let definition = format!("{name} = {}", typed.replace(';', " "));
    read_sequence(history.current(), &definition, &mut definitions, Switches::default()).ok()?;
    Some(definitions)
}

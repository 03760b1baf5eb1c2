use permuzzle_engine::{
    Move, Puzzle, limits,
    maths::Permutation,
    notation::{Definition, Switches, read_moves, read_sequence, write_definitions, write_list},
    words::{parity, sentence},
};
use permuzzle_player::Input;
use yew::prelude::*;

use crate::{
    explore::{
        Act,
        desk::{Desk, edit},
        figures::{Braid, Wire, figures, outcome},
    },
    markup::{alert, group, prose, tag, text},
};

const MOVES_SHOWN: usize = 40;

fn try_out(sequence: String) -> Act {
    edit(move |choices| choices.sequence = Some(sequence.clone()))
}

/// Something to begin with, and a move to combine others with.
fn starter(desk: &Desk) -> (String, Move) {
    let (board, legal) = (desk.start(), desk.start().legal_moves());
    let some = |index: usize| legal[index.min(legal.len() - 1)];
    let text = match (desk.game.history.definitions.last(), board.puzzle()) {
        (Some(definition), _) => definition.name.clone(),
        (None, Puzzle::Beads(track)) if track.window() == 4 && track.flips() > 4 => {
            "g = f0 f2 f0 f4 f2 f0".into()
        }
        _ => format!("a = {} {}", some(1), some(2)),
    };
    (text, some(3))
}

pub fn page(desk: &Desk) -> Vec<Html> {
    let known = &desk.game.history.definitions;
    let (example, partner) = starter(desk);
    let typed = desk.choices.sequence.clone().unwrap_or(example);
    let mut definitions = known.clone();
    let read = read_sequence(desk.board(), &typed, &mut definitions, Switches::default()).and_then(
        |moves| {
            let named =
                definitions.get(known.len()..).and_then(<[_]>::last).filter(|_| moves.is_empty());
            let moves = named.map_or(moves.clone(), |named| named.moves.clone());
            desk.game.history.check(&moves).map(|()| moves)
        },
    );
    let mut page = vec![desk.field("A sequence of moves", &typed, desk.on(try_out))];
    page.extend(match read {
        Ok(moves) => effect(desk, &moves, keep(desk, &typed, definitions)),
        Err(error) => vec![alert("p.trouble", &sentence(&error))],
    });
    page.extend(known.iter().enumerate().map(|(index, _)| recipes(desk, index, partner)));
    page.push(prose(
        "# The notation
`g = f0 f2` names a sequence. `g^3` repeats it, `g'` undoes it, and on beads `g(4)` shifts it four places.
`conj(a, b)` is the *conjugate* a b a′: it does what b does, somewhere else. `comm(a, b)` is the *commutator* a b a′ b′: when a and b hardly overlap, it moves only a few pieces.
~ Named moves become buttons under the board, and travel in the page's link.",
    ));
    page
}

/// Adds what is typed to the game's definitions, giving it a name if it has none.
fn keep(desk: &Desk, typed: &str, mut definitions: Vec<Definition>) -> Option<Act> {
    let is_known = |name: &str| definitions.iter().any(|known| known.name == name);
    if definitions.len() == desk.game.history.definitions.len() {
        let name = ('a'..='z')
            .map(String::from)
            .find(|name| name != "f" && !is_known(name))
            .filter(|_| !is_known(typed.trim()))?;
        let source = typed.replace(';', " ");
        read_sequence(
            desk.board(),
            &format!("{name} = {source}"),
            &mut definitions,
            Switches::default(),
        )
        .ok()?;
    }
    let name = definitions.last()?.name.clone();
    Some(Act::All(vec![Act::Send(vec![Input::Define(definitions)]), try_out(name)]))
}

fn effect(desk: &Desk, moves: &[Move], keep: Option<Act>) -> Vec<Html> {
    let Ok(permutation) = Permutation::of_moves(desk.start(), moves) else { return Vec::new() };
    // Places are numbered as the moves number them.
    let first = usize::from(!matches!(desk.start().puzzle(), Puzzle::Beads(_)));
    let (order, swaps) = (permutation.order(), permutation.fewest_swaps().len());
    let moving =
        permutation.cycles().into_iter().filter(|cycle| cycle.places.len() > 1 || cycle.turns_over);
    let cycles = String::from_iter(moving.map(|cycle| {
        let places = write_list(&Vec::from_iter(cycle.places.iter().map(|place| place + first)));
        format!("({}){}", places.replace(',', " "), if cycle.turns_over { "↺" } else { "" })
    }));
    let mut said = match cycles.is_empty() {
        true => "It changes nothing.".into(),
        false => {
            format!("Cycles: `{cycles}`. The piece in each place goes to the next in its bracket.")
        }
    };
    if cycles.contains('↺') {
        said += " With ↺, it comes back the other way up.";
    }
    let shown = write_list(&moves[..moves.len().min(MOVES_SHOWN)]).replace(',', " ");
    said += &format!("\n~ In full: {shown}{}", if moves.len() > MOVES_SHOWN { " …" } else { "" });
    let wire = |(place, &home): (usize, &usize)| Wire {
        label: (place + first).to_string(),
        home,
        foot: (place + first).to_string(),
    };
    let times = usize::try_from(order)
        .ok()
        .filter(|&times| times > 1 && times.saturating_mul(moves.len()) <= limits::MOVES / 10);
    let making = |times: usize| Act::Send(vec![Input::Moves(moves.repeat(times))]);
    vec![
        group(
            "div.row",
            vec![
                desk.button("Do it", Some(making(1))),
                desk.button("Repeat until back", times.map(making)),
                desk.button("Keep as a button", keep),
            ],
        ),
        figures(vec![
            (moves.len().to_string(), "flips"),
            (order.to_string(), "order: repeats to come back"),
            (parity(swaps % 2 == 1).into(), "number of swaps"),
        ]),
        html! { <Braid wires={Vec::from_iter(permutation.homes().iter().enumerate().map(wire))} /> },
        outcome(&said),
    ]
}

/// A definition, and things to make from it.
fn recipes(desk: &Desk, index: usize, partner: Move) -> Html {
    let (mut others, puzzle) = (desk.game.history.definitions.clone(), desk.start().puzzle());
    let Definition { name, source, .. } = others.remove(index);
    let recipes = [
        ("Shift", format!("{name}(1)")),
        ("Repeat", format!("{name}^2")),
        ("Invert", format!("{name}'")),
        ("Conjugate", format!("conj({partner}, {name})")),
        ("Commute", format!("comm({name}, {partner})")),
    ];
    let offered = recipes.into_iter().skip(usize::from(!matches!(puzzle, Puzzle::Beads(_))));
    let mut buttons = Vec::from_iter(
        offered.map(|(label, sequence)| desk.button(label, Some(try_out(sequence)))),
    );
    let is_unused = read_moves(puzzle, &write_definitions(&others)).is_ok();
    let removal = Act::All(vec![
        Act::Send(vec![Input::Define(others)]),
        try_out(format!("{name} = {source}")),
    ]);
    buttons.push(desk.button("Remove", is_unused.then_some(removal)));
    let parts = vec![text("code", &format!("{name} = {source}")), group("div.row", buttons)];
    tag("div.definition").set("role", "group").set("aria-label", &name).all(parts).into()
}

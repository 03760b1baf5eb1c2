//! The fields for a puzzle, its size and goal, and a typed position.

use permuzzle_engine::{Board, Goal, Puzzle, registry::TOYS};
use permuzzle_player::platform::random_seed;
use yew::prelude::*;

use super::{Message, SetUp, draft::Draft, edit};
use crate::{
    files::chooser,
    markup::{button, checkbox, group, input, labelled, select, sends, tag, text},
};

pub fn puzzle(draft: &Draft, context: &Context<SetUp>) -> Html {
    let variants = Vec::from_iter(
        TOYS.iter().flat_map(|toy| toy.variants.iter().map(move |variant| (toy, variant))),
    );
    let names = Vec::from_iter(
        variants.iter().map(|(toy, variant)| format!("{}: {}", toy.name, variant.name)),
    );
    let is_near = |puzzle| std::mem::discriminant(&puzzle) == std::mem::discriminant(&draft.like);
    let chosen = variants.iter().position(|(_, variant)| variant.covers(draft.like));
    let chosen = chosen.or(variants.iter().position(|(_, variant)| is_near(variant.puzzle())));
    let choose = context.link().callback(move |index: usize| {
        let board = Board::solved(variants[index].1.puzzle(), Goal::Ascending, None);
        edit(move |draft| {
            board.iter().for_each(|board| *draft = Draft::of(&board.scrambled(random_seed())))
        })
    });
    labelled(
        "Puzzle",
        select(&Vec::from_iter(names.iter().map(String::as_str)), chosen.unwrap_or(0), choose),
    )
}

pub fn size_and_goal(draft: &Draft, context: &Context<SetUp>) -> Html {
    let sizes = draft.size_fields().into_iter().enumerate().map(|(field, (label, least, most))| {
        let on_edit = context.link().callback(move |text: String| {
            edit(move |draft| draft.resize(field, text.clone(), random_seed()))
        });
        labelled(
            label,
            input("number", &draft.sizes[field], on_edit)
                .set("min", &least.to_string())
                .set("max", &most.to_string()),
        )
    });
    let (mut fields, named) = (Vec::from_iter(sizes), draft.named_goals());
    if named.len() > 1 {
        let names = Vec::from_iter(named.iter().map(goal_name).chain(["My own"]));
        let chosen = named.iter().position(|goal| *goal == draft.goal).unwrap_or(named.len());
        let choose = context.link().callback(move |index: usize| {
            edit(move |draft| {
                draft.goal = named.get(index).cloned().unwrap_or(Goal::Listed(Vec::new()))
            })
        });
        fields.push(labelled("Goal", select(&names, chosen, choose)));
    }
    let listed = matches!(draft.goal, Goal::Listed(_)).then(|| {
        area(context, ["Arrangement to reach", "", "2", &draft.listed], |draft, text| {
            draft.listed = text
        })
    });
    Html::from_iter([group("div.fields", fields), listed.unwrap_or_default()])
}

pub fn position(draft: &Draft, context: &Context<SetUp>, takes_moves: bool) -> Html {
    let (switches, is_tiles) = (draft.switches, matches!(draft.like, Puzzle::Tiles(_)));
    let shuffle =
        button("Shuffle", Some(sends(context, edit(|draft| draft.shuffle(random_seed())))));
    let bottom_first = matches!(draft.like, Puzzle::Stack(stack) if !stack.shelf).then(|| {
        checkbox(
            "Listed bottom first",
            switches.bottom_first,
            sends(context, edit(|draft| draft.switches.bottom_first ^= true)),
        )
    });
    let tools = tag("div.row")
        .with(shuffle.into())
        .with(chooser("Open a file", context.link().callback(Message::Opened)));
    let letters = is_tiles.then(|| {
        let toggle = sends(context, edit(|draft| draft.switches.letters_move_blank ^= true));
        checkbox("Letters move the blank, not the tile", switches.letters_move_blank, toggle)
    });
    let moves = tag("details")
        .with(text("summary", "Add moves to step through"))
        .with(area(context, ["Moves", "", "2", &draft.moves], |draft, text| draft.moves = text))
        .maybe(letters);
    let order = if switches.bottom_first && bottom_first.is_some() {
        "Bottom first"
    } else {
        reading_order(draft.like)
    };
    Html::from_iter([
        area(context, ["Position", order, "4", &draft.position], Draft::type_position),
        tools.maybe(bottom_first).into(),
        if takes_moves { moves.into() } else { Html::default() },
    ])
}

/// A question for each other way to read a position that does not fit.
pub fn other_readings(draft: &Draft, context: &Context<SetUp>) -> Html {
    let offer = |(name, puzzle): (String, Puzzle)| {
        button(
            &format!("Is it {name}?"),
            Some(sends(context, edit(move |draft| draft.read_as(puzzle)))),
        )
        .into()
    };
    group("div.row", draft.other_readings().into_iter().map(offer).collect())
}

fn area(
    context: &Context<SetUp>,
    [label, hint, rows, value]: [&str; 4],
    change: fn(&mut Draft, String),
) -> Html {
    let on_edit =
        context.link().callback(move |text: String| edit(move |draft| change(draft, text.clone())));
    let area =
        tag("textarea").set("rows", rows).set("spellcheck", "false").set("autocapitalize", "none");
    let area = area.set("aria-describedby", "set-up-verdict").field(value, on_edit);
    tag("label.field")
        .text(label)
        .maybe((!hint.is_empty()).then(|| text("small", hint)))
        .with(area.into())
        .into()
}

fn goal_name(goal: &Goal) -> &'static str {
    match goal {
        Goal::Ascending => "In order",
        Goal::Reversed => "Reversed",
        Goal::BlankFirst => "Blank first",
        Goal::Spiral => "Spiral",
        Goal::Listed(_) => "My own",
    }
}

fn reading_order(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Beads(track) if track.is_oval() => {
            "Clockwise, from the first bead on the turntable"
        }
        Puzzle::Beads(_) => "From the start of the track",
        Puzzle::Tiles(_) => "Row by row, with 0 for the blank",
        Puzzle::Stack(stack) => match (stack.shelf, stack.burnt) {
            (false, false) => "Top first; sizes may repeat",
            (false, true) => "Top first, with a minus where the burnt side is up",
            (true, false) => "Left to right; heights may repeat",
            (true, true) => "Left to right, with a minus where the title is upside down",
        },
        Puzzle::Backspin => {
            "Face A, then B, clockwise from the top spoke's rim. 0 is the hole; 1 to 9 are red, yellow, blue, green, orange, white, purple, pink, teal"
        }
    }
}

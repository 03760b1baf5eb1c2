use permuzzle_engine::{
    Move, Solver,
    maths::{Product, counting, rim},
    rules::{
        backspin::{self, SLOTS, area, face, is_spoke},
        hole,
    },
    words::{colour_name, list},
};
use permuzzle_player::Input;
use permuzzle_scene::Marks;
use yew::prelude::*;

use crate::{
    explore::{
        Act,
        desk::{Desk, edit, planned},
        figures::{outcome, side_view},
    },
    markup::{group, option, prose, row, table, tag, text},
};

pub fn count(desk: &Desk) -> Vec<Html> {
    let (board, chosen) = (desk.board(), desk.choices.factor);
    let mut so_far = Product::factorial(SLOTS);
    let mut steps = vec![(
        format!("{SLOTS}!"),
        format!(
            "Number the 35 balls and the hole. The first can go in any of {SLOTS} slots, the next in any of {}, and so on.",
            SLOTS - 1
        ),
        so_far.clone(),
        Vec::new(),
    )];
    for alike in counting::alike(board) {
        let (each, colours) = (alike.each, alike.kinds.len());
        let names = list(&Vec::from_iter(alike.kinds.iter().map(|&kind| colour_name(kind))));
        let power = ["", "", "²", "³", "⁴", "⁵"].get(colours).copied().unwrap_or_default();
        let why = match colours {
            1 => format!(
                "There are only {each} {names} balls, since the hole takes the place of the third. They can change places unseen."
            ),
            _ => format!(
                "There are {each} balls each of {names}. Each colour can be shuffled in {each}! = {} ways that look the same, which makes {}.",
                Product::factorial(each),
                alike.orders()
            ),
        };
        so_far = so_far.over(&alike.orders());
        let places =
            (0..SLOTS).filter(|&slot| alike.kinds.contains(&board.pieces()[slot])).collect();
        steps.push((format!("÷ {each}!{power}"), why, so_far.clone(), places));
    }
    desk.marks.set(Marks::Places(steps[chosen].3.clone()));
    let factors = steps.iter().enumerate().map(|(index, (factor, why, left, _))| {
        let pick = option(
            factor,
            index == chosen,
            desk.on_click(edit(move |choices| choices.factor = index)),
        );
        group("div.factor", vec![pick, group("div", vec![prose(&format!("{why}\n*{left}*"))])])
    });
    let digits = so_far.digits();
    vec![
        prose(
            "Count as if every ball were different, then divide out what cannot be told apart. Press a factor to ring its balls.",
        ),
        factors.collect(),
        outcome(&format!(
            "That leaves *{so_far}* positions: about {}.{} times 10 to the power {}.",
            &digits[..1],
            &digits[1..2],
            digits.len() - 1
        )),
        prose(
            "Turning the disk is free, so it makes no new position. Unlike the sliding tiles, nothing is lost to parity: two balls of one colour can always be swapped unseen. Every position can be solved.",
        ),
    ]
}

pub fn spokes(desk: &Desk) -> Vec<Html> {
    let pose = desk.game.resting_pose();
    let (pieces, hole) = (pose.board().pieces(), hole(pose.board().pieces()));
    let facing = pose.facing().filter(|&slot| is_spoke(slot) && is_spoke(hole));
    let across =
        backspin::neighbours(hole).filter(|&slot| face(slot) != face(hole) && is_spoke(slot));
    let choices = across.map(|slot| {
        let (name, mv) = (colour_name(backspin::colour(slot)), Move::Ball(slot));
        match is_spoke(hole) {
            true => option(
                &format!("Line up {name}"),
                facing == Some(slot),
                desk.on_click(Act::Send(vec![Input::LineUp(mv)])),
            ),
            false => desk
                .button(&format!("Hole to {name}"), Some(Act::Send(vec![Input::Moves(vec![mv])]))),
        }
    });
    let figure = match facing {
        Some(slot) => {
            let spokes = [slot.min(hole), slot.max(hole)].map(|slot| 3 * area(slot));
            desk.marks.set(Marks::Places(
                spokes.into_iter().flat_map(|first| first..first + 3).collect(),
            ));
            side_view(&pose, spokes, &desk.on(|mv| Act::Send(vec![Input::Moves(vec![mv])])))
        }
        None if is_spoke(hole) => {
            text("p.side-view empty", "Line up a spoke of the other face with the hole's.")
        }
        None => text("p.side-view empty", "The hole is in an arc. Bring it to a spoke."),
    };
    let inner = (0..SLOTS).filter(|&slot| backspin::ring(slot) != backspin::Ring::Rim);
    let home = inner.clone().filter(|&slot| pieces[slot] == backspin::colour(slot)).count();
    vec![
        prose("Put the hole in a spoke, line up a spoke of the other face, and look from the side: five balls and a gap, in two rows of three. Tap a ball to slide it."),
        figure,
        group("div.row", choices.collect()),
        outcome(&format!("*{home} of {}* inner balls are home.", inner.count())),
        prose(
            "# The first phase
Pick a centre slot that lacks its colour. Get a ball of that colour into a spoke on the other face, and the hole into one of the two spokes. Line them up, and slide the ball home. Do the six centres, then the six middles in the same way.",
        ),
        desk.buttons(vec![("Watch the method", Act::Send(vec![Input::Solver(Solver::Method), Input::Solve]))]),
    ]
}

const PREFERENCES: [&str; 5] = [
    "It is out of place, and the hole is its colour.",
    "It is out of place, and belongs elsewhere on its own face.",
    "It is in place, but the hole is its colour too.",
    "It is out of place, and belongs on the hole's face.",
    "It is in place, and the hole is another colour.",
];

pub fn rim(desk: &Desk) -> Vec<Html> {
    let (history, pieces) = (&desk.game.history, desk.board().pieces());
    let intro = prose(
        "Once the twelve inner balls are home, the rest lie on a circle. Turn the disk and push one through into the hole, again and again, choosing the ball by this order of preference.",
    );
    if !rim::inner_balls_are_home(pieces) {
        let ranks = group("ol.ranks", PREFERENCES.iter().map(|why| text("li", why)).collect());
        return vec![intro, ranks, skip_to_rim(desk)];
    }
    let choices = rim::choices(pieces);
    let rank_of = |mv: &Move| choices.iter().find(|choice| Move::Ball(choice.0) == *mv).copied();
    let allowed = choices.iter().filter(|choice| Some(Move::Ball(choice.0)) != history.undoing());
    let best = allowed.min_by_key(|choice| choice.1).copied().filter(|_| !desk.board().is_solved());
    let next = history.ahead().first().map_or(best, rank_of);
    desk.marks.set(Marks::Places(Vec::from_iter(next.map(|(slot, _)| slot))));
    let ranks = (1..).zip(PREFERENCES).map(|(rank, why)| {
        let balls = choices
            .iter()
            .filter(|choice| choice.1 == rank)
            .map(|&(slot, _)| colour_name(pieces[slot]));
        let balls = list(&Vec::from_iter(balls));
        let item = tag("li")
            .text(why)
            .with(text("small", if balls.is_empty() { "none now" } else { &balls }));
        item.flag("aria-current", next.is_some_and(|next| next.1 == rank)).into()
    });
    let push = next.map(|(slot, _)| Act::Send(vec![Input::Moves(vec![Move::Ball(slot)])]));
    let said = match next {
        Some((slot, rank)) => format!(
            "Next: the {} ball in {}, by *preference {rank}*.",
            colour_name(pieces[slot]),
            Move::Ball(slot)
        ),
        None if desk.board().is_solved() => "Every ball is home.".into(),
        None => "The next move slides along an arc: it is part of a swap, not a push.".into(),
    };
    vec![
        intro,
        group("ol.ranks", ranks.collect()),
        outcome(&said),
        group("div.row", vec![desk.button("Push it", push)]),
        pushes(desk),
        prose(
            "Followed blindly, the list can go round in circles. Never pushing back the ball just moved nearly always prevents that; where it does not, the Step by step solver finishes by swapping pairs.",
        ),
    ]
}

/// Offers the method's solution, already played as far as the rim.
fn skip_to_rim(desk: &Desk) -> Html {
    let way = match desk.way(desk.start(), Solver::Method) {
        Ok(way) => way,
        Err(waiting) => return waiting,
    };
    let mut history = planned(desk.start(), &way.moves);
    history.seek(way.moves.len());
    while let Some(earlier) = history.at().checked_sub(1) {
        history.seek(earlier);
        if !rim::inner_balls_are_home(history.current().pieces()) {
            history.seek(earlier + 1);
            break;
        }
    }
    desk.buttons(vec![("Do the spokes for me", Act::Send(vec![Input::Load(history.into())]))])
}

/// The latest pushes through the rim, last first.
fn pushes(desk: &Desk) -> Html {
    let (history, mut board) = (&desk.game.history, desk.board().clone());
    let way_back =
        history.way_to(history.at().saturating_sub(8)).into_iter().zip((1..=history.at()).rev());
    let rows = Vec::from_iter(way_back.map_while(|(back, number)| {
        let (mv, pieces) = (board.play(back).ok()?, board.pieces());
        let (slot, rank) =
            rim::choices(pieces).into_iter().find(|choice| Move::Ball(choice.0) == mv)?;
        rim::inner_balls_are_home(pieces).then(|| {
            row(&format!("{number}|{} from {mv}|{rank}", colour_name(pieces[slot]))).into()
        })
    }));
    if rows.is_empty() {
        Html::default()
    } else {
        table("The latest pushes", "Move|Ball|Preference", rows)
    }
}

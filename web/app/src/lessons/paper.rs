//! A lesson on paper: a worksheet, and its answer key.

use permuzzle_engine::{Board, Puzzle, describe_move, notation::write_list};
use permuzzle_lessons::Challenge;
use yew::prelude::*;

use super::{ViewProps, place::Place};
use crate::{
    answers::{Answer, minimum_words},
    markup::{button, group, prose, tag, text, written},
    portrait::{is_wide, portrait, scene},
};

pub fn sheet(place: &Place, kind: &str, content: Vec<Html>) -> Html {
    printable(place, kind, true, content)
}

fn printable(place: &Place, kind: &str, is_ready: bool, content: Vec<Html>) -> Html {
    let print = is_ready.then(|| Callback::from(|_| drop(gloo::utils::window().print())));
    let tools = group(
        "div.row",
        vec![
            button(if is_ready { "Print" } else { "Solving…" }, print)
                .set("class", "primary")
                .into(),
        ],
    );
    let top = group("div.top", vec![written("h2", &place.lesson.heading()), text("p", kind)]);
    group("div.sheet printable", vec![tools, tag("article.paper").with(top).all(content).into()])
}

pub fn worksheet(ViewProps { place, answers, .. }: &ViewProps) -> Html {
    let (lesson, mut rules) = (&place.lesson, Vec::new());
    for challenge in &lesson.challenges {
        let rule = how_to_write(challenge.board.puzzle());
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    let tasks = lesson
        .challenges
        .iter()
        .zip(answers.iter())
        .zip(lesson.minimums_reveal_solvability())
        .enumerate()
        .map(|(index, ((challenge, answer), would_tell))| {
            let note = match answer {
                _ if would_tell => "☐ It is impossible, because:".into(),
                Answer::Way(..) if lesson.allow.minimum => minimum_words(&challenge.board, answer),
                _ => String::new(),
            };
            task(
                index,
                challenge,
                vec![text("p.note", &note), group("div.lines", vec![tag("i").into(); 4])],
            )
        });
    let is_ready = !(lesson.allow.minimum && answers.contains(&Answer::Awaited));
    let content = [prose(&rules.join("\n"))].into_iter().chain(tasks);
    printable(place, "Name: ______________________", is_ready, content.collect())
}

pub fn key(ViewProps { place, answers, .. }: &ViewProps) -> Html {
    const MOST_SPELLED_OUT: usize = 8;
    let tasks = place.lesson.challenges.iter().zip(answers.iter()).enumerate().map(
        |(index, (challenge, answer))| {
            let (mut board, moves) = (challenge.board.clone(), answer.moves().unwrap_or_default());
            let mut parts = vec![
                text("strong", &minimum_words(&board, answer)),
                text("p.solution", &write_list(moves).replace(',', ", ")),
            ];
            if *answer == Answer::Impossible {
                parts.push(text("p", &board.verdict().reason));
            }
            let steps = moves.iter().filter(|_| moves.len() <= MOST_SPELLED_OUT).map(|&mv| {
                let step = text("li", &describe_move(&board, mv));
                let _ = board.play(mv);
                step
            });
            parts.push(group("ol", steps.collect()));
            task(index, challenge, parts)
        },
    );
    let is_ready =
        answers.iter().all(|answer| !matches!(answer, Answer::Awaited | Answer::Way(_, None)));
    printable(place, "Answer key", is_ready, tasks.collect())
}

fn task(index: usize, Challenge { board, prompt }: &Challenge, below: Vec<Html>) -> Html {
    let heading =
        group("h3", vec![text("b", &format!("{}. ", index + 1)), written("span", prompt)]);
    let words = group("div", vec![heading, text("p.note", &goal_words(board))]);
    let scene = scene(board).for_print();
    group(
        if is_wide(&scene) { "section.wide" } else { "section" },
        vec![words, portrait(board, scene), group("div", below)],
    )
}

fn goal_words(board: &Board) -> String {
    match board.puzzle() {
        Puzzle::Backspin => "Goal: every ball in an area with its symbol.".into(),
        _ => format!("Goal: {}.", permuzzle_engine::text::position(&board.at_goal())),
    }
}

fn how_to_write(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Beads(_) => {
            "*Beads:* slide freely. For each flip, write the beads that are on the turntable."
        }
        Puzzle::Tiles(_) => {
            "*Tiles:* for each move, write the number of the tile that slides into the gap."
        }
        Puzzle::Stack(stack) if stack.shelf => {
            "*Books:* for each flip, write L or R for the end, and how many books turn."
        }
        Puzzle::Stack(_) => {
            "*Pancakes:* for each flip, write how many are turned over from the top."
        }
        Puzzle::Backspin => {
            "*Backspin:* turn the disk freely. For each move, draw the symbol of the ball that goes into the hole."
        }
    }
}

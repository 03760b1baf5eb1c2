//! For each course, a learner who knows only its cards. They plan with no help from the engine.
//! Teach me watches, and must never call a move that the cards allow a mistake.

mod backspin;
mod pancakes;
mod tiles;
mod topspin;

use std::collections::HashMap;

use permuzzle_courses::{COURSES, Step};
use permuzzle_engine::{Board, Goal, Move, Piece, teaching::Tutor};
use permuzzle_messages::{Argument, Language, Message};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

const SCRAMBLES: u64 = 400;
const MOST_MOVES: usize = 2_000;

/// The English of all that a course shows to a learner who never asks for a hint, by key.
type Cards = HashMap<String, String>;

fn cards_of(id: &str) -> Cards {
    let course = COURSES.iter().find(|course| course.id == id).unwrap();
    let shown = |step: &Step| match step {
        Step::Play(task) => vec![task.say.message()],
        Step::Why(question) => {
            let mut shown =
                vec![question.because.message(), question.choices[question.right].message()];
            shown
                .extend(question.sequence.map(|sequence| sequence.recipe(course.cover().puzzle())));
            shown
        }
    };
    let steps = course.levels.iter().flat_map(|level| level.steps);
    steps.flat_map(shown).map(|card| (key_of(&card), card.text(Language::ENGLISH))).collect()
}

/// A recipe for beads is known by its own sentence, and not by the frame that they all share.
fn key_of(card: &Message) -> String {
    match card.named_arguments().find(|(name, _)| *name == "first") {
        Some((_, Argument::Message(first))) => first.key().into(),
        _ => card.key().into(),
    }
}

pub struct Learner<'a> {
    cards: &'a Cards,
    /// The tutor that holds the board. It is asked only whether a move went astray.
    watcher: Tutor,
    moves: usize,
    rng: Pcg32,
}

impl<'a> Learner<'a> {
    /// The text of a card, which the course must show with these words on it. Every rule begins
    /// here.
    #[track_caller]
    fn recall(&self, key: &str, words: &str) -> &'a str {
        let Some(card) = self.cards.get(key) else {
            panic!("the course does not show {key}, which {:?} needs", self.pieces());
        };
        assert!(card.contains(words), "{key} no longer says \"{words}\"");
        card
    }

    fn board(&self) -> &Board {
        self.watcher.board()
    }

    fn pieces(&self) -> &[Piece] {
        self.board().pieces()
    }

    #[track_caller]
    fn play(&mut self, mv: Move) {
        assert!(self.board().action(mv).is_ok(), "{mv} cannot be played on {:?}", self.pieces());
        let next = self.watcher.after(mv);
        assert_eq!(next.moves_astray(), 0, "Teach me rejects {mv} on {:?}", self.pieces());
        self.watcher = next;
        self.moves += 1;
        assert!(self.moves < MOST_MOVES, "the cards lead in circles at {:?}", self.pieces());
    }

    /// One of some choices at random, for where the cards leave it open.
    fn any<T: Copy>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        Vec::from_iter(choices).choose(&mut self.rng).copied()
    }
}

fn finishes_every_scramble(course: &str, puzzle: &str, solve: fn(&mut Learner)) {
    let cards = &cards_of(course);
    let goal = Board::solved(puzzle.parse().unwrap(), Goal::Ascending, None).unwrap();
    for seed in 0..SCRAMBLES {
        let watcher = Tutor::new(&goal.scrambled(seed)).unwrap();
        let mut learner = Learner { cards, watcher, moves: 0, rng: Pcg32::seed_from_u64(seed) };
        solve(&mut learner);
        assert!(learner.board().is_solved(), "seed {seed} is left at {:?}", learner.pieces());
    }
}

#[test]
fn the_pancake_course_is_enough() {
    finishes_every_scramble("pancakes", "pancakes", pancakes::solve);
    finishes_every_scramble("pancakes", "burnt", pancakes::solve);
}

#[test]
fn the_tile_course_is_enough() {
    finishes_every_scramble("tiles", "fifteen", tiles::solve);
}

#[test]
fn the_top_spin_course_is_enough() {
    finishes_every_scramble("topspin", "topspin", topspin::solve);
}

#[test]
fn the_backspin_course_is_enough() {
    finishes_every_scramble("backspin", "backspin", backspin::solve);
}

use permuzzle_engine::{
    Move, Piece, Solver, link,
    rules::{Direction, End},
    text,
};
use permuzzle_messages::Language;
use permuzzle_scene::{Key, Point};
use permuzzle_solver::{Failure, Finding, Report, Request, Service};

use super::{Game, Input};
use crate::{GameRecord, Hints};

mod authored;
mod captions;
mod frames;
mod real_toy;
mod replacing;
mod teaching;

fn game(fragment: &str) -> Game {
    Game::new(record(fragment), false)
}

fn record(fragment: &str) -> GameRecord {
    let history = link::read(fragment, 1).unwrap().history;
    GameRecord::read(history, &|name| link::parameter(fragment, name))
}

fn send(game: &mut Game, inputs: impl IntoIterator<Item = Input>) {
    for input in inputs {
        game.handle(input);
    }
}

/// The solver's last reply to each request that the game has waiting.
fn replies(game: &mut Game) -> Vec<Input> {
    let mut now = 0.0;
    let clock = move || {
        now += 0.0005;
        now
    };
    let mut service = Service::new(clock, 0.02);
    let last_report = |request| match request {
        Request::Start(id, task) => Some(Input::Report(service.complete(id, task))),
        _ => None,
    };
    game.take_requests().into_iter().filter_map(last_report).collect()
}

fn answer(game: &mut Game) {
    let replies = replies(game);
    send(game, replies);
}

fn run_out(game: &mut Game) {
    while game.is_moving() {
        game.handle(Input::Tick(0.05));
    }
}

fn centre(game: &Game, place: usize) -> Point {
    game.scene(Language::ENGLISH)
        .sprites
        .iter()
        .find(|sprite| sprite.place == Some(place))
        .unwrap()
        .at
}

fn drag(game: &mut Game, from: Point, to: Point) {
    send(
        game,
        [Input::Press { at: from, tap_radius: 0.05 }, Input::PointerMove(to), Input::Release],
    );
}

fn tap(game: &mut Game, place: usize) {
    game.animator.settle();
    let at = centre(game, place);
    drag(game, at, at);
}

fn dice(mut state: u64) -> impl FnMut(u64) -> u64 {
    move |sides| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % sides
    }
}

fn pieces(game: &Game) -> &[Piece] {
    game.history.current().pieces()
}

#[test]
fn a_move_that_is_not_allowed_is_refused_with_those_that_are() {
    let mut game = game("pancakes?position=2,1,3");
    game.handle(Input::AllowOnly(vec![Move::Flip(End::Top, 2)]));
    tap(&mut game, 2);
    assert_eq!(pieces(&game), [2, 1, 3]);
    assert!(game.error.as_ref().is_some_and(|error| error.to_string().ends_with("Use only: 2.")));
    tap(&mut game, 1);
    assert_eq!((pieces(&game), &game.error), (&[1, 2, 3][..], &None));
}

#[test]
fn solved_is_said_only_once_the_last_piece_lands() {
    let mut game = game("pancakes?position=2,1,3");
    tap(&mut game, 1);
    assert_eq!((pieces(&game), &*game.status().to_string()), (&[1, 2, 3][..], "1 flip"));
    run_out(&mut game);
    assert_eq!(game.status().to_string(), "Solved in 1 flip");
    game.handle(Input::Undo);
    assert_eq!(game.status().to_string(), "0 flips");
}

#[test]
fn a_short_drag_springs_back_and_a_long_one_slides_the_whole_row() {
    let mut game = game("tiles-3x2?position=1,2,3,0,4,5");
    let from = centre(&game, 5);
    drag(&mut game, from, from + Point { x: -0.15, y: 0.0 });
    run_out(&mut game);
    assert_eq!((game.history.at(), centre(&game, 5)), (0, from));
    drag(&mut game, from, from + Point { x: -0.6, y: 0.2 });
    assert_eq!((game.history.at(), pieces(&game)), (2, &[1, 2, 3, 4, 5, 0][..]));
}

#[test]
fn sliding_the_beads_is_free_and_changes_which_flip_comes_next() {
    let mut game = game("topspin-8-4?position=1..8");
    let (from, to) = (centre(&game, 2), centre(&game, 0));
    drag(&mut game, from, to);
    send(&mut game, [Input::Key(Key::Arrow(Direction::Left)), Input::Key(Key::Enter)]);
    assert_eq!(link::write(&game.history), "topspin-8-4?position=1,2,3,4,5,6,7,8&moves=f3&at=1");
}

#[test]
fn a_move_of_ones_own_takes_over_from_a_solution() {
    let mut game = game("pancakes?position=3,5,4,2,1");
    send(&mut game, [Input::Solver(Solver::Method), Input::Solve]);
    answer(&mut game);
    game.handle(Input::Tick(0.6));
    assert!(
        game.is_replaying()
            && game.caption(false).text.to_string().contains("Pancake 5 is the largest")
    );
    assert_eq!(
        game.scene(Language::ENGLISH)
            .sprites
            .iter()
            .filter(|sprite| sprite.key.0 == "focus")
            .count(),
        1
    );
    tap(&mut game, 2);
    run_out(&mut game);
    assert_eq!(link::write(&game.history), "pancakes?position=3,5,4,2,1&moves=2,3&at=2");
}

#[test]
fn an_answer_for_an_earlier_position_is_ignored() {
    let mut game = game("pancakes?position=3,5,4,2,1");
    game.handle(Input::Solve);
    let late = replies(&mut game);
    tap(&mut game, 1);
    send(&mut game, late);
    assert!(!game.is_replaying() && game.history.moves().len() == 1);
}

#[test]
fn hints_keep_up_with_a_moving_player_and_lead_home_by_a_shortest_way() {
    let mut game = game("pancakes?position=5,3,4,2,1");
    game.handle(Input::Hint);
    tap(&mut game, 1);
    answer(&mut game);
    assert_eq!(game.caption(false).heading.unwrap().to_string(), "Hint: the idea");
    send(&mut game, vec![Input::Hint; 11]);
    assert!(
        game.history.current().is_solved()
            && game.history.at() == 4
            && game.take_requests().is_empty()
    );
}

#[test]
fn the_coach_is_off_until_asked_and_then_judges_each_move() {
    let mut game = game("pancakes?position=3,2,4,1");
    assert!(game.take_requests().is_empty());
    game.handle(Input::Coach(true));
    let mut after_tap = |place: Option<usize>| {
        place.into_iter().for_each(|place| tap(&mut game, place));
        answer(&mut game);
        game.caption(false).text.to_string()
    };
    assert_eq!(after_tap(None), "Exactly 3 flips to go.");
    assert_eq!(after_tap(Some(1)), "Closer! Exactly 2 flips to go.");
    assert_eq!(after_tap(Some(0)), "No closer. Exactly 2 flips to go.");
    assert_eq!(after_tap(Some(1)), "Farther away. Exactly 3 flips to go.");
}

#[test]
fn the_coach_gives_bounds_where_it_cannot_be_exact() {
    let mut game = game("topspin-40-4");
    game.handle(Input::Coach(true));
    answer(&mut game);
    game.handle(Input::Key(Key::Enter));
    answer(&mut game);
    assert!(
        game.caption(false).text.to_string().starts_with("Between "),
        "{:?}",
        game.caption(false)
    );
}

#[test]
fn a_failed_solver_is_reported_once_and_loses_nothing() {
    let mut game = game("pancakes?position=3,2,4,1&moves=2&at=1");
    send(&mut game, [Input::Coach(true), Input::Solve]);
    let Some(Request::Start(id, _)) = game.take_requests().pop() else { panic!() };
    game.handle(Input::Report(Report::last(
        id,
        Finding::Failure(Failure::Crashed("no network".into())),
    )));
    assert!(
        game.error.as_ref().unwrap().to_string().contains("no network")
            && game.take_requests().is_empty()
    );
    assert_eq!(pieces(&game), [2, 3, 4, 1]);
}

#[test]
fn arranging_swaps_and_turns_pieces_without_counting_moves() {
    let mut game = game("burnt?position=1,2,3");
    game.handle(Input::Arrange(true));
    let (from, to) = (centre(&game, 0), centre(&game, 2));
    drag(&mut game, from, to);
    [0, 1, 2, 2].into_iter().for_each(|place| tap(&mut game, place));
    assert_eq!(link::write(&game.history), "burnt?position=2,3,-1");
}

#[test]
fn the_picture_always_catches_up_with_the_position() {
    for variant in permuzzle_engine::registry::TOYS.iter().flat_map(|toy| toy.variants) {
        let mut game = game(variant.id);
        let mut roll = dice(1);
        game.handle(Input::Solver(Solver::Method));
        for turn in 0..3_000 {
            let view = game.stage().view();
            let at = Point {
                x: view.left + view.width() * roll(100) as f32 / 99.0,
                y: view.top + view.height() * roll(100) as f32 / 99.0,
            };
            let input = match roll(24) {
                0..=2 => Input::Press { at, tap_radius: 0.3 },
                3..=4 => Input::PointerMove(at),
                5..=7 => Input::Release,
                8 => Input::Key(Key::Arrow(Direction::ALL[roll(4) as usize])),
                9 => Input::Key(Key::Enter),
                10 => Input::Undo,
                11 => Input::StepForward,
                12 => Input::Seek(roll(20) as usize),
                13 => Input::Play,
                14 => Input::Pause,
                15 => Input::Arrange(roll(6) == 0),
                16 => Input::Resize(Point { x: 160.0 + 400.0 * roll(3) as f32, y: 400.0 }),
                17 => Input::PointerGone,
                18 if roll(9) == 0 => Input::Solve,
                19 if roll(9) == 0 => Input::Scramble(turn),
                20 if game.is_teaching() => Input::Hint,
                20 => Input::Teach(true),
                21 => Input::TakeBack,
                _ => Input::Tick(0.1),
            };
            game.handle(input);
            if roll(4) == 0 {
                answer(&mut game);
            }
            game.caption(false);
            game.guidance();
            game.scene(Language::ENGLISH);
            if !game.animator.has_moves_to_show() {
                assert_eq!(
                    game.animator.pose().board(),
                    game.history.current(),
                    "{} at {turn}",
                    variant.id
                );
            }
        }
    }
}

#[test]
fn a_named_sequence_keeps_its_slide_from_one_press_to_the_next() {
    let mut game = game("topspin-8-4?position=1..8&moves=a=T L;b=R;");
    let mut toy = Vec::from_iter(1..=8);
    for name in [0, 0, 1, 1, 1, 0, 0] {
        game.handle(Input::Named(name));
        if name == 0 {
            toy[..4].reverse();
            toy.rotate_left(1);
        } else {
            toy.rotate_right(1);
        }
    }
    run_out(&mut game);
    let mut from_the_turntable = pieces(&game).to_vec();
    from_the_turntable.rotate_left(game.animator.pose().notches()[0]);
    assert_eq!(from_the_turntable, toy);
}

#[test]
fn a_named_sequence_is_made_at_once_and_shown_a_move_at_a_time() {
    let mut game = game("line-8-4?position=0..7&goal=reversed&moves=g=f0 f2 f0 f4 f2 f0;");
    game.handle(Input::Named(0));
    assert_eq!((pieces(&game), game.is_solved()), (&[7, 6, 5, 4, 3, 2, 1, 0][..], false));
    let mut shown = vec![game.animator.pose().board().clone()];
    while game.is_moving() {
        game.handle(Input::Tick(0.01));
        shown.push(game.animator.pose().board().clone());
    }
    shown.dedup();
    assert_eq!((shown.len(), &*game.status().to_string()), (7, "Solved in 6 flips"));
    game.handle(Input::Travel(1));
    run_out(&mut game);
    assert_eq!(game.animator.pose().board().pieces(), [3, 2, 1, 0, 4, 5, 6, 7]);
    game.handle(Input::Scramble(1));
    assert_eq!(game.history.definitions.len(), 1);
}

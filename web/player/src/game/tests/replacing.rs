//! Nothing that is put in a game's place loses it.

use super::*;

const PLAYED: &str = "pancakes?position=3,5,4,2,1&moves=2,5,3&at=2";

fn keys(game: &mut Game, keys: &[Key]) {
    send(game, keys.iter().copied().map(Input::Key));
}

fn adjust(control: &'static str, link: &str) -> Input {
    Input::Adjust { control, history: record(link).history.into() }
}

#[test]
fn each_kind_of_replacement_is_undone_and_redone() {
    let [down, enter] = [Key::Arrow(Direction::Down), Key::Enter].map(Input::Key);
    let swap = vec![Input::Arrange(true), down.clone(), enter.clone(), down, enter];
    let load = vec![Input::load(record("burnt?position=-1,2"))];
    for inputs in [vec![Input::Scramble(1)], swap, load, vec![adjust("size", "pancakes")]] {
        let mut game = game(PLAYED);
        send(&mut game, inputs);
        let replacement = game.record();
        assert!(game.take_fresh_start() && game.can_undo() && replacement != record(PLAYED));
        game.handle(Input::Undo);
        assert_eq!(game.record().link(), PLAYED);
        game.handle(Input::Redo);
        assert_eq!(game.record(), replacement);
        assert!(!game.can_redo() && !game.take_fresh_start());
    }
}

#[test]
fn a_played_game_outlasts_any_number_of_scrambles() {
    let mut game = game(PLAYED);
    send(&mut game, (0..200).map(Input::Scramble));
    while game.history.moves().is_empty() && game.can_undo() {
        game.handle(Input::Undo);
    }
    assert_eq!(game.record().link(), PLAYED);
}

#[test]
fn a_run_from_one_control_is_undone_as_one() {
    let mut game = game(PLAYED);
    game.handle(adjust("field", "pancakes?position=2,2,1"));
    game.handle(adjust("slider", "pancakes?position=2,1"));
    game.handle(adjust("slider", "pancakes?position=3,2,1"));
    game.handle(Input::Undo);
    assert_eq!(pieces(&game), [2, 2, 1]);
    game.handle(Input::Undo);
    assert_eq!(game.record().link(), PLAYED);
}

#[test]
fn names_follow_to_another_size_and_come_back_with_their_game() {
    let named = "line-8-4?position=1,2,3,4,5,6,7,8&moves=g=f0+f1;";
    let mut game = game(named);
    game.handle(Input::load(record("topspin-6-4?position=1..6")));
    assert_eq!(game.record().link(), "topspin-6-4?position=1,2,3,4,5,6&moves=g=f0+f1;");
    game.handle(Input::load(record("pancakes")));
    assert!(game.history.definitions.is_empty());
    send(&mut game, [Input::Undo, Input::Undo]);
    assert_eq!(game.record().link(), named);
}

#[test]
fn a_record_holds_how_far_the_toy_is_slid_or_turned() {
    for link in ["topspin-8-4?position=1..8&moves=f2&at=1", "line-8-4", "backspin"] {
        let mut slid = game(link);
        assert_eq!(slid.record().turn, None);
        keys(&mut slid, &[Key::Arrow(Direction::Right); 2]);
        run_out(&mut slid);
        let mut reopened = game(&slid.record().link());
        assert!(reopened.record().turn.is_some(), "{link}");
        keys(&mut slid, &[Key::Enter]);
        keys(&mut reopened, &[Key::Enter]);
        assert_eq!(reopened.record(), slid.record());
    }
}

#[test]
fn the_keyboard_arranges_tiles_and_the_blank() {
    let mut game = game("tiles-3x2?position=1,2,3,4,5,0");
    game.handle(Input::Arrange(true));
    let [left, up] = [Direction::Left, Direction::Up].map(Key::Arrow);
    keys(&mut game, &[left, left, Key::Enter, up]);
    assert_eq!(game.announcement().unwrap().to_string(), "Place 3: 3. You have picked the gap.");
    let marks = game.scene(Language::ENGLISH).sprites.into_iter().map(|sprite| sprite.key.0);
    assert_eq!(marks.filter(|name| ["picked", "cursor"].contains(name)).count(), 2);
    keys(&mut game, &[Key::Enter]);
    assert_eq!(pieces(&game), [1, 2, 0, 4, 5, 3]);
}

#[test]
fn a_drag_across_a_straight_tracks_turntable_slides_it() {
    let mut game = game("line-12-4?position=1..12");
    let above_the_beads = Point { x: 0.5, y: -1.2 };
    drag(&mut game, above_the_beads, above_the_beads + Point { x: 3.0, y: 0.0 });
    assert_eq!((game.history.at(), game.record().turn), (0, Some([3, 0])));
}

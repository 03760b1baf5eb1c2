use permuzzle_engine::registry::TOYS;

use super::*;

const PHONE: Point = Point { x: 320.0, y: 300.0 };

fn said(game: &Game) -> (String, Option<String>) {
    let guidance = game.guidance().unwrap();
    (guidance.aim.to_string(), guidance.hint.map(|hint| hint.to_string()))
}

/// The places of the pieces that have a ring.
fn ringed(game: &Game) -> Vec<usize> {
    let scene = game.scene(Language::ENGLISH);
    let has_ring = |id| scene.sprites.iter().any(|sprite| sprite.key == ("focus", id));
    let pieces = scene.sprites.iter().filter(|sprite| has_ring(sprite.key.1));
    pieces.filter_map(|sprite| sprite.place).collect()
}

fn has(game: &Game, name: &str) -> bool {
    game.scene(Language::ENGLISH).sprites.iter().any(|sprite| sprite.key.0 == name)
}

#[test]
fn teach_me_sets_an_aim_marks_it_and_makes_no_move() {
    let mut game = game("pancakes?position=2,4,1,3,5");
    game.handle(Input::Teach(true));
    run_out(&mut game);
    assert_eq!(said(&game).0, "Bring the biggest one that is left, pancake 4, to the top.");
    assert_eq!((ringed(&game), game.history.at()), (vec![1], 0));
    assert!(has(&game, "destination") && game.take_requests().is_empty());
    let sprites = game.scene(Language::ENGLISH).sprites;
    let dimmed = sprites.iter().filter(|sprite| sprite.opacity < 1.0).map(|sprite| sprite.place);
    assert_eq!(Vec::from_iter(dimmed), [Some(4)]);
}

#[test]
fn hint_gives_the_idea_then_the_piece_then_the_move_and_then_plays_it() {
    let mut game = game("tiles-3x3?position=4,1,0,2,5,3,7,8,6&teach=0");
    let mut hint = || {
        game.handle(Input::Hint);
        (said(&game).1.unwrap(), has(&game, "arrow"), game.history.at())
    };
    assert!(hint().0.starts_with("Bring the gap in front of 1"));
    assert_eq!(hint(), ("Look at 3.".into(), false, 0));
    assert_eq!(hint(), ("Slide 3 up, into its place.".into(), true, 0));
    assert_eq!(hint(), ("Slide 5 right.".into(), false, 1));
}

#[test]
fn hint_alone_solves_every_variant() {
    for variant in TOYS.iter().flat_map(|toy| toy.variants) {
        let mut game = game(variant.id);
        send(&mut game, [Input::Resize(PHONE), Input::Teach(true)]);
        send(&mut game, vec![Input::Hint; 1_500]);
        run_out(&mut game);
        assert!(game.is_solved(), "{}", variant.id);
    }
}

#[test]
fn broken_work_is_named_and_can_be_taken_back_or_left() {
    let mut game = game("pancakes?position=2,1,3,4,5&teach=0");
    let before = said(&game);
    tap(&mut game, 4);
    tap(&mut game, 1);
    assert!(game.guidance().unwrap().is_astray);
    game.handle(Input::TakeBack);
    assert_eq!((said(&game), game.history.at()), (before, 0));

    tap(&mut game, 4);
    game.handle(Input::Teach(true));
    assert_eq!(said(&game).0, "Now send pancake 5 down to its place.");
}

#[test]
fn a_reload_in_the_middle_of_a_sequence_keeps_its_place() {
    let mut game = game("topspin?position=1..18,20,19&teach=0");
    send(&mut game, vec![Input::Hint; 5]);
    let reopened = super::game(&game.record().link());
    assert_eq!(game.history.at(), 2);
    assert_eq!(said(&reopened).0, said(&game).0);
    assert_eq!(reopened.guidance().unwrap().stage.to_string(), "Stage 3 of 3: The last two");
}

#[test]
fn the_middle_of_a_skip_has_its_own_words_and_hint_goes_on_playing() {
    let mut game = game("topspin-12-4?position=1..8,10,11,9,12&teach=0");
    send(&mut game, vec![Input::Hint; 6]);
    assert_eq!((said(&game).0.as_str(), game.history.at()), ("The skip: 5 flips to go.", 3));
}

#[test]
fn an_impossible_position_is_not_taught() {
    let mut game = game("fifteen?position=1..13,15,14,0&teach=0");
    game.handle(Input::Teach(true));
    assert!(!game.is_teaching() && game.error.is_some());
    let mut asked = super::game("fifteen?position=1..13,15,14,0");
    asked.handle(Input::Teach(true));
    assert_eq!(asked.hints, Hints::Seen);
}

#[test]
fn a_solutions_instructions_can_be_followed_on_a_real_top_spin() {
    let mut game = game("topspin");
    send(&mut game, [Input::Solver(Solver::Method), Input::Solve]);
    answer(&mut game);
    game.handle(Input::Pause);
    // The turntable holds the first four of the toy's beads.
    let mut toy = pieces(&game).to_vec();
    while !game.history.ahead().is_empty() {
        let instruction = game.caption(false).instruction.unwrap().to_string();
        let slide =
            instruction.strip_prefix("Slide the beads ").and_then(|rest| rest.split(' ').next());
        let places = slide.map_or(0, |places| places.parse().unwrap());
        match instruction.contains("left") {
            true => toy.rotate_left(places),
            false => toy.rotate_right(places),
        }
        toy[..4].reverse();
        game.handle(Input::StepForward);
        assert_eq!(game.caption(false).instruction.unwrap().to_string(), instruction);
        run_out(&mut game);
    }
    let first = toy.iter().position(|&bead| bead == 1).unwrap();
    toy.rotate_left(first);
    assert!(toy.is_sorted(), "{toy:?}");
}

#[test]
fn a_reopened_disk_marks_the_ball_that_moves_next_on_the_large_face() {
    let mut game = game(
        "backspin?position=1,1,1,4,4,4,2,2,2,5,5,5,3,3,3,6,6,0,7,7,7,1,1,1,8,8,8,2,2,2,9,9,9,3,3,3&moves=B4,A3",
    );
    game.handle(Input::Resize(PHONE));
    run_out(&mut game);
    assert_eq!(ringed(&game), [22]);
    assert!(!has(&game, "facing"));

    let scene = game.scene(Language::ENGLISH);
    let ball = scene.sprites.iter().find(|sprite| sprite.place == Some(22)).unwrap();
    let pixels = 0.9 * ball.scale * PHONE.x / scene.view.width();
    assert!(pixels > 26.0, "{pixels}");
}

#[test]
fn a_hint_that_makes_its_move_is_told_from_one_that_only_shows_it() {
    for link in ["pancakes?position=3,1,2", "pancakes?position=3,1,2&teach=0"] {
        let mut game = game(link);
        game.handle(Input::Hint);
        super::answer(&mut game);
        send(&mut game, [Input::Hint, Input::Hint]);
        assert_eq!(game.hints, Hints::Seen, "{link}");
        game.handle(Input::Hint);
        assert_eq!(game.hints, Hints::Played, "{link}");
    }
}

use super::*;
use crate::game::Changed;

#[test]
fn a_frame_changes_no_more_than_it_says() {
    for (link, reduces_motion) in [
        ("topspin-6-4", false),
        ("tiles-3x3", false),
        ("burnt", false),
        ("backspin", false),
        ("burnt", true),
    ] {
        let mut game = Game::new(record(link), reduces_motion);
        send(&mut game, [Input::Solver(Solver::Method), Input::Speed(4.0), Input::Solve]);
        answer(&mut game);
        let words = |game: &Game| {
            let abilities = [game.is_moving(), game.is_solved(), game.can_step_forward()];
            (game.status(), game.caption(false), game.announcement(), abilities)
        };
        let mut seen = Vec::new();
        while game.is_moving() {
            let scene_before = game.scene(Language::ENGLISH);
            let words_before = words(&game);
            let changed = game.handle(Input::Tick(1.0 / 60.0));
            assert!(changed == Changed::Anything || words(&game) == words_before, "{link}");
            assert!(
                changed != Changed::Nothing || game.scene(Language::ENGLISH) == scene_before,
                "{link}"
            );
            seen.push(changed);
        }
        assert!(game.is_solved() && seen.contains(&Changed::Nothing), "{link}");
        assert_eq!(seen.contains(&Changed::Picture), !reduces_motion, "{link}");
    }
}

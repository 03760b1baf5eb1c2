//! Somebody who holds a real toy, and does only what the words say, ends with it solved.

use super::*;

const FROM_A_REPORT: &str = "topspin?position=7,15,2,19,11,4,20,9,13,1,17,6,10,3,18,12,5,16,8,14";
const WINDOW: usize = 4;

/// A track that shares nothing with the game. Its beads run clockwise, or from the left or top.
#[derive(Clone)]
struct Toy {
    beads: Vec<Piece>,
    /// The place of the first bead on the turntable. On an oval the turntable never moves.
    turntable: usize,
}

impl Toy {
    fn obey(&mut self, words: &str) {
        let (order, check) = words.split_once("until").or(words.split_once(':')).expect(words);
        let count = numbers(order).first().map_or(0, |&count| count as usize);
        let says = |ways: [&str; 2]| ways.iter().any(|way| order.contains(way));
        match order {
            _ if order.starts_with("Turn, with no slide") => {}
            _ if order.starts_with("Slide the turntable") && says(["right", "down"]) => {
                self.turntable += count;
            }
            _ if order.starts_with("Slide the turntable") => self.turntable -= count,
            _ if says(["left", "anticlockwise"]) => self.beads.rotate_left(count),
            _ => self.beads.rotate_right(count),
        }
        let on_turntable = &mut self.beads[self.turntable..][..WINDOW];
        assert_eq!(on_turntable, numbers(check), "{words}");
        on_turntable.reverse();
    }

    fn is_in_order(&self) -> bool {
        let next = self.beads.iter().cycle().skip(1);
        self.beads.iter().zip(next).filter(|(bead, next)| bead > next).count() == 1
    }
}

fn numbers(text: &str) -> Vec<Piece> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

fn still(game: &mut Game, inputs: impl IntoIterator<Item = Input>) {
    send(game, inputs);
    run_out(game);
}

/// Follows the instructions on a toy. `slide` is how far its owner has slid both the picture and
/// the toy before pressing Solve.
fn follow(link: &str, solver: Solver, space: Point, slide: usize) {
    let mut game = game(link);
    let mut toy = Toy { beads: pieces(&game).to_vec(), turntable: 0 };
    match link.starts_with("line") {
        true => toy.turntable = slide,
        false => toy.beads.rotate_left(slide),
    }
    let line_up = Input::LineUp(Move::Turn(slide));
    still(&mut game, [Input::Resize(space), line_up, Input::Solver(solver), Input::Solve]);
    answer(&mut game);
    game.handle(Input::Pause);

    let mut roll = dice(slide as u64);
    // The owner can take a move back on the toy, so these are the ways that it has been.
    let mut earlier: Vec<Toy> = Vec::new();
    while !game.history.ahead().is_empty() {
        let at = game.history.at();
        let elsewhere = roll(game.history.moves().len() as u64) as usize;
        match roll(12) {
            0 => still(&mut game, [Input::StepForward, Input::StepBack]),
            1 => still(&mut game, [Input::StepForward, Input::Undo]),
            2 => still(&mut game, [Input::Seek(elsewhere), Input::Seek(at)]),
            3 => still(&mut game, [Input::Travel(elsewhere), Input::Travel(at)]),
            4 | 5 => {
                game = super::game(&game.record().link());
                game.handle(Input::Resize(space));
                answer(&mut game);
            }
            6 if at > 0 => {
                still(&mut game, [Input::StepBack]);
                toy = earlier.pop().unwrap();
            }
            7 if at == 1 => {
                still(&mut game, [Input::Seek(0)]);
                toy = earlier.pop().unwrap();
            }
            _ => {
                let words = game.caption(false).instruction.unwrap();
                earlier.push(toy.clone());
                toy.obey(&words.to_string());
                game.handle(Input::StepForward);
                assert_eq!(
                    game.caption(false).instruction,
                    Some(words),
                    "they stay while it moves"
                );
                run_out(&mut game);
            }
        }
    }
    assert!(toy.is_in_order() && !earlier.is_empty(), "{link}");
}

#[test]
fn the_words_solve_a_track_through_forward_back_scrub_and_reload() {
    let spaces = [Point { x: 1000.0, y: 500.0 }, Point { x: 320.0, y: 700.0 }];
    for link in [FROM_A_REPORT, "topspin-8-4", "line-12-4"] {
        for slide in 0..8 {
            follow(link, Solver::Method, spaces[slide % 2], slide);
        }
    }
    follow("topspin-8-4", Solver::Fast, spaces[0], 3);
}

#[test]
fn teach_me_gives_the_same_instruction_after_undo() {
    let mut game = game(FROM_A_REPORT);
    game.handle(Input::Teach(true));
    let instruction = |game: &mut Game| loop {
        match game.guidance().unwrap().hint.map(|hint| hint.to_string()) {
            Some(hint) if hint.contains("on the turntable") && hint.contains("lide") => {
                return hint;
            }
            _ => still(game, [Input::Hint]),
        }
    };
    for _ in 0..10 {
        let first = instruction(&mut game);
        still(&mut game, [Input::Hint, Input::Undo]);
        assert_eq!(instruction(&mut game), first);
        still(&mut game, [Input::Hint]);
    }
}

#[test]
fn arrange_reads_an_own_disk_in_its_own_colours_and_order() {
    let mut game = game("backspin?disk=2,10,1,4,9,5,3,9,6,1,11,2");
    let seen = game.history.current().disk_colours().as_seen(pieces(&game));
    game.handle(Input::Arrange(true));
    for (place, &ball) in seen.iter().enumerate() {
        game.handle(Input::Key(Key::Arrow(Direction::Right)));
        let name = if ball == 0 { "the gap".into() } else { text::colour(ball).to_string() };
        assert_eq!(
            game.announcement().unwrap().to_string(),
            format!("Place {}: {name}.", place + 1)
        );
    }
}

//! `labels` and `blocks`.

use permuzzle_engine::{Board, Job, Solver, Tables, link, teaching::Tutor, text};

fn board(fragment: &str) -> Board {
    let linked = link::read(fragment, 3).unwrap();
    assert_eq!(linked.error, None);
    linked.history.start().clone()
}

fn refusal(fragment: &str) -> String {
    link::read(fragment, 3).unwrap().error.unwrap().message().to_string()
}

#[test]
fn the_smallest_piece_has_the_first_label_and_the_blank_has_none() {
    let position = |fragment| text::position(&board(fragment)).to_string();
    assert_eq!(position("tiles-2x2?position=3,1,0,2&labels=a,b,c"), "c, a; blank, b");
    assert_eq!(position("line-3-2?position=2,0,1&labels=a,b,c"), "c, a, b");
    assert_eq!(position("burnt?position=-9,5,5,70&labels=🍓,two+words,"), "-two words, 🍓, 🍓, 70");
    assert_eq!(position("books?position=2,1&labels=1\\,000,<b>%00\\"), "<b> \\, 1,000");
}

#[test]
fn a_link_keeps_them_and_so_does_a_scramble() {
    let history =
        link::read("line-4-2?position=1..4&labels=a\\,%26,b,,d&blocks=3", 1).unwrap().history;
    assert_eq!(link::read(&link::write(&history), 2).unwrap().history, history);
    assert_eq!(history.start().scrambled(5).labels().of(1), Some("a,&"));
}

#[test]
fn what_does_not_fit_the_board_is_refused() {
    assert!(refusal("fifteen?labels=a,b").ends_with("that is 15, not 2"));
    assert!(refusal(&format!("books?position=1&labels={}", "x".repeat(101))).contains("100"));
    assert_eq!(refusal("fifteen?blocks=4"), "blocks is for beads, and tiles-4x4 has none");
    assert!(refusal("line-8-4?blocks=0").contains("from 1 to 8"));
    assert!(refusal("topspin-100-4?blocks=3").contains("from 4 to 100"));
}

#[test]
fn a_block_is_whole_when_its_beads_stand_in_order_either_way() {
    let line = board("line-8-4?position=7,6,0,2,1,3,4,5&blocks=3");
    let wholes = line.labels().whole_blocks(line.pieces());
    let named = Vec::from_iter(wholes.iter().map(|whole| (whole.start, &*whole.name)));
    assert_eq!(named, [(0, "C′"), (5, "B")]);
    assert!(
        text::board(&line).to_string().ends_with("A is 0, 1 and 2; B is 3, 4 and 5; C is 6 and 7")
    );
}

/// The numbers are larger than any count, so one in a sentence can only be a piece's.
#[test]
fn no_narration_or_teaching_calls_a_labelled_piece_by_its_number() {
    let labels =
        |count: u8| Vec::from_iter((0..count).map(|i| format!("_{}_", char::from(b'a' + i))));
    let games = [
        ("topspin-12-4?goal=7001..7012", 12),
        ("line-9-6?goal=7001..7009", 9),
        ("burnt?goal=7001..7006", 6),
        ("books?goal=7001..7006", 6),
        ("fifteen?", 15),
    ];
    for (game, count) in games {
        let labelled = board(&format!("{game}&labels={}", labels(count).join(",")));
        let has_number = |sentence: &str| match labelled.puzzle().to_string().starts_with("tiles") {
            true => sentence.contains(|c: char| c.is_ascii_digit()),
            false => sentence.contains("70"),
        };
        for seed in 0..20 {
            let mut board = labelled.scrambled(seed);
            let mut sentences = Vec::new();
            let mut tutor = Tutor::new(&board).unwrap();
            while let Some(mv) = tutor.next_move() {
                let aim = tutor.aim().unwrap();
                sentences.extend([aim.say.to_string(), aim.idea.to_string()]);
                sentences.push(text::pieces_moved(tutor.board(), mv).to_string());
                tutor = tutor.after(mv);
            }
            let mut job = Job::new(&board, Solver::Method, 1.0).unwrap();
            job.advance(&mut Tables::default(), || 0.0, f64::INFINITY);
            for step in job.solution().steps {
                sentences.push(text::step(&step, &board).to_string());
                for mv in step.moves {
                    sentences.push(text::move_sentence(&board, mv).to_string());
                    board.play(mv).unwrap();
                }
            }
            assert!(sentences.iter().any(|sentence| sentence.contains('_')), "{game}");
            assert_eq!(sentences.iter().find(|sentence| has_number(sentence)), None, "{game}");
        }
    }
}

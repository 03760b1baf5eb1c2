//! What is typed with the digits and commas of Arabic and Chinese keyboards.

use permuzzle_engine::Board;
use permuzzle_lessons::{Challenge, Question, Reply};

#[test]
fn a_number_may_have_their_digits_and_separators() {
    for typed in ["٤٠٬٣٢٠", "۴۰۳۲۰", "４０，３２０", "40\u{202f}320"] {
        assert_eq!(Reply::number(typed), Some(Reply::Number("40320".into())), "{typed}");
    }
    assert_eq!(Reply::number("٢٫٥"), None);
}

#[test]
fn so_may_a_position_and_the_pieces_of_a_question() {
    let board = Board::read("line-8-4".parse().unwrap(), "1..8", "").unwrap();
    let question = Question::BuildSequence { pieces: "١، ٤，７".into() };
    let challenge = Challenge { question, ..board.into() };
    assert_eq!(challenge.fault(), None);
    for typed in ["٢،١،٣،٤،٥،٦،٧،٨", "２，１、３，４，５，６，７，８"]
    {
        assert_eq!(challenge.board_at(typed).unwrap().pieces(), [2, 1, 3, 4, 5, 6, 7, 8]);
    }
}

use permuzzle_player::GameRecord;

/// Which part of the game is shared.
#[derive(Clone, Copy, PartialEq)]
pub enum GamePart {
    WithMoves,
    Start,
    Now,
}

/// The game to share. One with its moves is shared from its start, unless it is to be as it is on
/// the screen.
pub fn shared_game(game: &GameRecord, part: GamePart, is_as_on_screen: bool) -> GameRecord {
    let game = &game.for_others();
    let history = &game.history;
    match part {
        GamePart::WithMoves if is_as_on_screen || history.at() == 0 => game.clone(),
        GamePart::WithMoves => {
            let mut rewound = GameRecord { turn: None, ..game.clone() };
            rewound.history.seek(0);
            rewound
        }
        GamePart::Start => history.restarted(history.start().clone()).into(),
        GamePart::Now => {
            GameRecord::from(history.restarted(history.current().clone())).turned_as(&game.pose())
        }
    }
}

use permuzzle_engine::{Board, Goal, Puzzle, registry::TOYS, rules::Stack, text};
use permuzzle_messages::{Language, t};
use permuzzle_player::language::use_language;
use permuzzle_scene::Stage;
use yew::prelude::*;

use crate::{
    components::{Checkbox, Dialog},
    stores::{Settings, use_records, use_stored},
};

const BOOKS: Puzzle = Puzzle::Stack(Stack { shelf: true, burnt: false });

#[derive(Clone, PartialEq, Properties)]
pub struct KeysDialogProps {
    pub on_close: Callback<()>,
}

/// The list of all the keys.
#[component]
pub fn KeysDialog(KeysDialogProps { on_close }: &KeysDialogProps) -> Html {
    let language = use_language();
    let records = use_records();
    let has_letter_shortcuts = use_stored(|records| Settings(records).has_letter_shortcuts());
    html! {
        <Dialog class="keys" title={t!(language, keys_title)} {on_close}>
            <div class="stacked">
                <dl>
                    <dt>{ t!(language, keys_anywhere) }</dt>
                    <dd>{ t!(language, keys_anywhere_list) }</dd>
                    <dt>{ t!(language, keys_playing) }</dt>
                    <dd>{ t!(language, keys_playing_list) }</dd>
                    for toy in TOYS {
                        <dt>{ text::toy_name(toy).text(language) }</dt>
                        <dd>{ board_keys(&toy.variants[0].puzzle(), language) }</dd>
                    }
                    <dt>{ t!(language, keys_books_heading) }</dt>
                    <dd>{ board_keys(&BOOKS, language) }</dd>
                    <dt>{ t!(language, keys_presenting) }</dt>
                    <dd>{ t!(language, keys_presenting_list) }</dd>
                </dl>
                <Checkbox
                    label={t!(language, keys_letter_shortcuts)}
                    checked={has_letter_shortcuts}
                    on_change={move |are_on| Settings(&records).set_letter_shortcuts(are_on)}
                />
            </div>
        </Dialog>
    }
}

fn board_keys(puzzle: &Puzzle, language: &Language) -> Option<String> {
    let board = Board::solved(puzzle.clone(), Goal::Ascending, None).ok()?;
    Some(Stage::new(&board, 1.0).keys().text(language))
}

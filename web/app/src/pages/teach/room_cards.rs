use permuzzle_messages::{Message, message};
use permuzzle_player::language::use_language;
use yew::prelude::*;

/// Links to what a class can do together with no lesson.
#[component]
pub fn RoomCards() -> Html {
    let language = use_language();
    let card = |address: &'static str, title: Message, summary: Message| {
        html! {
            <a class="card" href={address}>
                <h3>{ title.text(language) }</h3>
                <p>{ summary.text(language) }</p>
            </a>
        }
    };
    html! {
        <div class="lesson-cards room-cards">
            { card("#wall", message!(wall_title), message!(teach_wall)) }
            { card("#make", message!(make_title), message!(teach_make)) }
            { card("#kit", message!(kit_title), message!(teach_kit)) }
        </div>
    }
}

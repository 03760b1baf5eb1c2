use permuzzle_messages::t;
use permuzzle_player::{
    components::Picture,
    ending::{StarRow, Stars},
    language::use_language,
};
use permuzzle_scene::Scene;
use yew::prelude::*;

use crate::{
    platform::dates,
    route::Route,
    stores::{Learner, use_stored},
};

#[component]
pub fn DailyCard() -> Html {
    let language = use_language();
    let today = dates::today();
    let scene = use_memo((today, language), |_| Scene::still(&today.puzzle(), language));
    let stars = use_stored(move |records| Learner::latest(records).on(today).stars());
    html! {
        <a class="card daily" href={Route::Daily("".into()).to_string()}>
            <Picture scene={(*scene).clone()} />
            <h2>{ t!(language, daily_title) }</h2>
            <p>
                if stars > Stars::None { <StarRow {stars} /> } else { { t!(language, daily_summary) } }
            </p>
        </a>
    }
}

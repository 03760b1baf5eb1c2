use permuzzle_engine::registry::TOYS;
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{
    daily_card::DailyCard, lesson_name_form::LessonNameForm, recent_games::RecentGames,
    rings_card::RingsCard, toy_card::ToyCard,
};
use crate::{
    components::LanguageButton,
    dialogs::DroppedLesson,
    hooks::{Priority, use_file_drop},
    platform::site,
    route::Route,
};

#[component]
pub fn HomePage() -> Html {
    let language = use_language();
    let dropped = use_state(|| None);
    use_file_drop(Priority::Last, dropped.setter().to_callback().reform(Some));
    html! {
        <main class="home">
            <div class="tools"><LanguageButton /></div>
            <h1><i class="logo" />{ t!(language, app_name) }</h1>
            <p class="tagline">{ t!(language, home_tagline) }</p>
            <div class="cards">
                for toy in TOYS {
                    <ToyCard {toy} />
                }
                <RingsCard />
                <DailyCard />
            </div>
            <div class="row ways">
                <a class="button" href={Route::invent(None).to_string()}>
                    { t!(language, invent_title) }
                </a>
                <a class="button" href={Route::Teach.to_string()}>{ t!(language, teach_title) }</a>
                <LessonNameForm />
            </div>
            <RecentGames />
            if !site::is_one_file() {
                <nav class="articles" aria-labelledby="articles">
                    <p id="articles">{ t!(language, home_articles) }</p>
                    <a href="reversing-beads.html">{ t!(language, home_article_beads) }</a>
                    <a href="fourteen-fifteen.html">{ t!(language, home_article_tiles) }</a>
                    <a href="pancake-numbers.html">{ t!(language, home_article_pancakes) }</a>
                    <a href="solving-backspin.html">{ t!(language, home_article_backspin) }</a>
                    <a href="two-triangles.html">{ t!(language, home_article_custom) }</a>
                </nav>
            }
            if let Some(file) = (*dropped).clone() {
                <DroppedLesson {file} on_close={dropped.setter().to_callback().reform(|()| None)} />
            }
        </main>
    }
}

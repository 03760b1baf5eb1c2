use yew::prelude::*;

use super::game_figure::GameFigure;
use crate::hooks::SideBySideGames;

#[derive(PartialEq, Properties)]
pub struct SideBySideProps {
    pub games: SideBySideGames,
    /// A title for each game.
    pub titles: Vec<Html>,
}

#[component]
pub fn SideBySide(SideBySideProps { games, titles }: &SideBySideProps) -> Html {
    let is_wide = games.0[0].game().history.start().puzzle().track().is_some();
    html! {
        <div class={classes!("side-by-side", is_wide.then_some("wide"))}>
            for (session, title) in games.0.iter().zip(titles) {
                <GameFigure {session} title={title.clone()} />
            }
        </div>
    }
}

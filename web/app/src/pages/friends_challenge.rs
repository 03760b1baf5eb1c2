use permuzzle_engine::maths::counting::has_impossible_positions;
use permuzzle_messages::t;
use permuzzle_player::{
    Exercise, GameRecord,
    components::{Icon, IconKind},
    language::use_language,
    platform::random_seed,
};
use yew::prelude::*;

use super::{puzzle::use_route_game, starred::StarredPuzzle};
use crate::{
    components::{MenuGroup, NoticeBanner, PageHeader},
    route::PuzzleRoute,
};

#[derive(Clone, PartialEq, Properties)]
pub struct FriendsChallengeProps {
    pub route: PuzzleRoute,
}

/// A position that a friend has set. It has no help, and its minimum is told only after a win.
#[component]
pub fn FriendsChallenge(FriendsChallengeProps { route }: &FriendsChallengeProps) -> Html {
    let language = use_language();
    let session = use_route_game(route);
    let start = route.game.history.start();
    // A claim about a position that is undecided could not be answered.
    let may_claim = *use_memo(start.clone(), |start| {
        start.is_impossible() || (start.is_solvable() && has_impossible_positions(start))
    });
    let with_help = PuzzleRoute { is_challenge: false, ..route.clone() };
    let menu = html! {
        <MenuGroup title={t!(language, more_help)}>
            <a href={with_help.to_string()}><Icon kind={IconKind::Hint} />{ t!(language, friend_with_help) }</a>
        </MenuGroup>
    };
    let another = use_memo(start.clone(), |start| {
        PuzzleRoute::new(GameRecord::scramble(start, random_seed()))
    });
    let next = html! {
        <a class="button primary" href={another.to_string()}>{ t!(language, next_another) }</a>
    };
    html! {
        <div class="page playing learning">
            <PageHeader title={t!(language, share_challenge_title)} />
            <NoticeBanner />
            <main>
                <StarredPuzzle
                    {session}
                    exercise={Exercise::default()}
                    {may_claim}
                    brief={html! { <p>{ t!(language, share_challenge_prompt) }</p> }}
                    {next}
                    {menu}
                />
            </main>
        </div>
    }
}

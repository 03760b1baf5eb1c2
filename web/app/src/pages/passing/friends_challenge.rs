use permuzzle_messages::t;
use permuzzle_player::{
    components::{Icon, IconKind},
    language::use_language,
};
use yew::prelude::*;

use super::duel::Duel;
use crate::{
    components::{MenuGroup, NoticeBanner, PageHeader},
    pages::puzzle::use_route_game,
    route::{PuzzleRoute, Route},
};

#[derive(Clone, PartialEq, Properties)]
pub struct FriendsChallengeProps {
    pub route: PuzzleRoute,
}

/// A position that has come by a link, a QR code or its digits.
#[component]
pub fn FriendsChallenge(FriendsChallengeProps { route }: &FriendsChallengeProps) -> Html {
    let language = use_language();
    let session = use_route_game(route);
    let with_help = PuzzleRoute { is_challenge: false, to_beat: None, ..route.clone() };
    let menu = html! {
        <MenuGroup title={t!(language, more_help)}>
            <a href={with_help.to_string()}><Icon kind={IconKind::Hint} />{ t!(language, friend_with_help) }</a>
        </MenuGroup>
    };
    let make = Route::make(route.game.history.start()).to_string();
    let next = html! { <a class="button primary" href={make}>{ t!(language, make_your_own) }</a> };
    html! {
        <div class="page playing learning">
            <PageHeader title={t!(language, share_challenge_title)} />
            <NoticeBanner />
            <main><Duel {session} to_beat={route.to_beat} {next} {menu} /></main>
        </div>
    }
}

use std::rc::Rc;

use gloo::{events::EventListener, utils::window};
use permuzzle_engine::text;
use permuzzle_messages::Language;
use permuzzle_player::{
    GameRecord, Session, Subscription, components::Player, hooks::use_game,
    language::LanguageProvider, platform::random_seed,
};
use web_sys::Element;
use yew::{AppHandle, Renderer, prelude::*};

use super::puzzle_frame::PuzzleFrame;
use crate::{
    platform::{address_bar::AddressBar, storage::BrowserStorage},
    records::Records,
    route::{PuzzleRoute, as_it_was_sent, is_long_game},
    stores::GameKeeper,
};

/// A puzzle's page with only its player, which is a third of the app's weight. It keeps its game
/// where the app does, so the app carries on from it as it would after a reload.
pub struct EarlyBoard {
    page: AppHandle<EarlyPage>,
    session: Session,
    keeper: Rc<GameKeeper>,
    address_bar: AddressBar,
    _following: Subscription,
    _on_leave: [EventListener; 2],
}

impl EarlyBoard {
    /// Shows the address's game in `root`, unless the address asks for more than a game.
    pub fn open(root: Element, language: &'static Language) -> Option<Self> {
        let records = Records::new(BrowserStorage::open());
        let address_bar = AddressBar::new(records.clone());
        let seed = random_seed();
        // Reading takes up an unwritten address, which must be left if it is the app's to read.
        plain_game(&window().location().hash().ok()?, seed)?;
        let route = plain_game(&address_bar.read(), seed)?;
        let (keeper, game) =
            GameKeeper::open(records.clone(), &route.game, address_bar.note().parse().ok());
        let keeper = Rc::new(keeper);
        let session = Session::new(game.clone());
        let write = {
            let (keeper, address_bar) = (keeper.clone(), address_bar.clone());
            move |game: GameRecord| {
                let is_long = is_long_game(&game.history);
                let route = PuzzleRoute::new(game);
                address_bar
                    .set_note(keeper.mark().map(|mark| mark.to_string()).unwrap_or_default());
                address_bar.write(Box::new(move || route.to_string()), is_long);
            }
        };
        keeper.arrive(&game);
        write(game);
        let _following = session.subscribe({
            let (session, keeper) = (session.clone(), keeper.clone());
            let address_bar = address_bar.clone();
            move |change| {
                let Some(game) = keeper.follow(&session.game(), change) else { return };
                if change.is_fresh_start {
                    address_bar.push();
                }
                write(game);
            }
        });
        let _on_leave = ["beforeunload", "pagehide"].map(|name| {
            let (session, keeper) = (session.clone(), keeper.clone());
            let address_bar = address_bar.clone();
            EventListener::new(&window(), name, move |_| {
                keeper.leave(&session.game());
                address_bar.keep_unwritten();
            })
        });
        let props = EarlyPageProps { session: session.clone(), records, language };
        let page = Renderer::with_root_and_props(root, props).render();
        Some(Self { page, session, keeper, address_bar, _following, _on_leave })
    }

    pub fn close(self) {
        self.keeper.leave(&self.session.game());
        self.address_bar.close();
        self.page.destroy();
    }
}

fn plain_game(address: &str, seed: u64) -> Option<PuzzleRoute> {
    let fragment = as_it_was_sent(address.strip_prefix('#')?);
    let (route, notice) = PuzzleRoute::parse(&fragment, seed).ok()?;
    (notice.is_none() && route.topic.is_none() && !route.is_presenting).then_some(route)
}

#[derive(PartialEq, Properties)]
struct EarlyPageProps {
    session: Session,
    records: Records,
    language: &'static Language,
}

#[component]
fn EarlyPage(EarlyPageProps { session, records, language }: &EarlyPageProps) -> Html {
    let start = use_game(session, |game| game.history.start().clone());
    let names = use_game(session, |game| game.history.definitions.clone());
    let size = text::size(&start).text(language);
    html! {
        <LanguageProvider context={*language}>
            <PuzzleFrame puzzle={start.puzzle()} {size} {names} records={records.clone()}>
                <Player {session} takes_page_keys=true />
            </PuzzleFrame>
        </LanguageProvider>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_that_asks_for_more_than_a_game_is_left_to_the_app() {
        assert!(plain_game("#pancakes?position=2,1&moves=2", 1).is_some());
        for address in
            ["", "#", "#teach", "#pancakes?explore=gaps", "#burnt?present=1", "#pancakes?at=9"]
        {
            assert_eq!(plain_game(address, 1), None, "{address}");
        }
    }
}

use permuzzle_engine::{Board, History, Puzzle, rules::backspin::DiskColours, text};
use permuzzle_player::{
    Game, Input, Session,
    components::{Player, UnfinishedGame},
    hooks::use_game,
    language::use_language,
};
use yew::prelude::*;

use super::{
    header::{PuzzleHeader, Tool},
    presented_game::PresentedGame,
    use_route_game::use_route_game,
    variant_tabs::VariantTabs,
};
use crate::{
    components::NoticeBanner,
    dialogs::{KeysDialog, Purpose, SetUpDialog, ShareDialog},
    explore::{Explore, open_topic},
    hooks::{
        Navigator, Priority, use_file_drop, use_keyed_state, use_lesson_file, use_made_to_order,
        use_navigator,
    },
    platform::files::FileText,
    records::Records,
    route::{LessonView, PuzzleRoute, Topic},
    stores::{KeptGames, RouteChange, Settings, use_records},
};

#[derive(PartialEq, Properties)]
pub struct PuzzlePageProps {
    pub route: PuzzleRoute,
}

#[derive(Clone)]
enum OpenDialog {
    /// Set up, with the file that was dropped on the page, if one was.
    SetUp(Option<FileText>),
    Share,
    Keys,
}

/// One toy's game, with Explore beside it if a topic is open.
#[component]
pub fn PuzzlePage(PuzzlePageProps { route }: &PuzzlePageProps) -> Html {
    let language = use_language();
    let navigator = use_navigator();
    let records = use_records();
    let session = use_route_game(route);
    let unfinished_game = UnfinishedGame(use_callback(records.clone(), |like, records| {
        KeptGames(records).unfinished(&like)
    }));
    let start = use_game(&session, |game| game.history.start().clone());
    let dialog = use_keyed_state::<_, Option<OpenDialog>>(navigator.visit);
    let open_dialog = dialog.setter().reform({
        let session = session.clone();
        move |opened| {
            session.send(Input::Pause);
            Some(opened)
        }
    });
    let open_set = use_made_to_order();
    let open_lesson = use_lesson_file(LessonView::Student);
    use_file_drop(Priority::Last, on_file(open_lesson, open_dialog.clone()));

    let on_close = dialog.setter().reform(|()| None);
    let dialog = dialog.get().map(|dialog| match dialog {
        OpenDialog::Keys => html! { <KeysDialog {on_close} /> },
        OpenDialog::Share => {
            let game = session.game().record().into();
            html! { <ShareDialog route={PuzzleRoute { game, ..route.clone() }} {on_close} /> }
        }
        OpenDialog::SetUp(dropped) => html! {
            <SetUpDialog
                board={in_own_colours(board_as_seen(&session.game()), &records)}
                purpose={Purpose::Play}
                {dropped}
                on_done={on_set_up(session.clone(), navigator.clone(), open_set, on_close.clone())}
                {on_close}
            />
        },
    });
    let puzzle = start.puzzle();
    let size = text::size(&start).text(language);
    let is_exploring = route.topic.is_some();
    let topic_to_open = Topic::offered(puzzle).first().copied().filter(|_| !is_exploring);
    // The route changes with each move, which is no reason to render the header.
    let on_press = use_callback(
        (session.clone(), navigator, topic_to_open),
        move |tool, (session, navigator, topic_to_open)| match tool {
            Tool::Explore => open_topic(*topic_to_open, session, navigator),
            Tool::Present => navigator.change(RouteChange::Presenting(true)),
            Tool::Keys => open_dialog.emit(OpenDialog::Keys),
            Tool::Share => open_dialog.emit(OpenDialog::Share),
            Tool::SetUp => open_dialog.emit(OpenDialog::SetUp(None)),
        },
    );
    let names = route.game.history.definitions.clone();
    html! {
        <>
            if route.is_presenting {
                <PresentedGame session={&session} topic={route.topic} inputs={&route.inputs} />
            } else {
                <div class={classes!("page", if is_exploring { "exploring" } else { "playing" })}>
                    <PuzzleHeader {puzzle} {size} {is_exploring} {on_press}>
                        <VariantTabs {puzzle} {names} topic={route.topic} inputs={&route.inputs} />
                    </PuzzleHeader>
                    <NoticeBanner />
                    <main>
                        <div class="play-area">
                            <ContextProvider<UnfinishedGame> context={unfinished_game}>
                                <Player session={&session} takes_page_keys={!is_exploring} />
                            </ContextProvider<UnfinishedGame>>
                        </div>
                        if let Some(topic) = route.topic {
                            <Explore session={&session} {topic} inputs={&route.inputs} />
                        }
                    </main>
                </div>
            }
            if let Some(dialog) = dialog {
                { dialog }
            }
        </>
    }
}

/// What a dropped file does: it goes to Set up as a position, unless it says that it is a lesson.
fn on_file(
    open_lesson: Callback<FileText>,
    open_dialog: Callback<OpenDialog>,
) -> Callback<FileText> {
    Callback::from(move |file: FileText| match &file {
        Ok(text) if text.contains("permuzzle_lesson") => open_lesson.emit(file),
        _ => open_dialog.emit(OpenDialog::SetUp(Some(file))),
    })
}

fn on_set_up(
    session: Session,
    navigator: Navigator,
    open_set: Callback<Vec<History>>,
    close: Callback<()>,
) -> Callback<Vec<History>> {
    Callback::from(move |games: Vec<History>| {
        close.emit(());
        navigator.set_notice(None);
        let [game] = &games[..] else { return open_set.emit(games) };
        let unchanged = History::new(board_as_seen(&session.game()));
        if *game != unchanged {
            session.send(Input::load(game.clone()));
        }
    })
}

/// The board in the colours of the user's own disk, if it has only the usual ones.
fn in_own_colours(board: Board, records: &Records) -> Board {
    match Settings(records).own_disk() {
        Some(own) if board.disk_colours() == DiskColours::default() => board.with_disk_colours(own),
        _ => board,
    }
}

/// The present position. An oval's is listed from the first bead on the turntable.
fn board_as_seen(game: &Game) -> Board {
    let board = game.history.current();
    let mut pieces = board.pieces().to_vec();
    if matches!(board.puzzle(), Puzzle::Beads(track) if track.is_oval()) {
        pieces.rotate_left(game.resting_pose().notches()[0]);
    }
    let seen = Board::new(board.puzzle(), pieces, board.goal().clone());
    seen.expect("the pieces are the same").with_disk_colours(board.disk_colours())
}

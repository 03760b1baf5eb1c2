use permuzzle_player::{Input, ending::UnfinishedGame, hooks::use_game};
use yew::prelude::*;

use super::{
    game_set_up,
    page_tools::{self, PageTool, PageToolsProps, PuzzleHeader},
    personal_best, presented_game,
    use_route_game::use_route_game,
    variant_tabs::VariantTabs,
};
use crate::{
    components::{NoticeBanner, PlayBoard, fetched},
    dialogs::{DroppedLesson, ShareDialog},
    explore::{Explore, open_topic},
    hooks::{Priority, use_file_drop, use_keyed_state, use_navigator},
    platform::files::FileText,
    route::{PuzzleRoute, Topic},
    stores::{KeptGames, RouteChange, use_records},
};

fetched!(GameSetUp(game_set_up::GameSetUpProps) = game_set_up::GameSetUp, in set_up, on_close);
fetched!(
    PresentedGame(presented_game::PresentedGameProps) = presented_game::PresentedGame,
    in present, on_close
);
fetched!(PuzzleMenu(PageToolsProps) = page_tools::PuzzleMenu, in extras);
fetched!(EndingWithBest(personal_best::EndingWithBestProps) = personal_best::EndingWithBest, in extras);

#[derive(PartialEq, Properties)]
pub struct PuzzlePageProps {
    pub route: PuzzleRoute,
}

#[derive(Clone)]
enum OpenDialog {
    /// Set up, with the file that was dropped on the page, if one was.
    SetUp(Option<FileText>),
    /// A lesson's file that was dropped on the page.
    Lesson(FileText),
    Share,
}

/// One toy's game, with Explore beside it if a topic is open.
#[component]
pub fn PuzzlePage(PuzzlePageProps { route }: &PuzzlePageProps) -> Html {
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
    use_file_drop(Priority::Last, open_dialog.reform(dialog_for));

    let on_close = dialog.setter().reform(|()| None);
    let dialog = dialog.get().map(|dialog| match dialog {
        OpenDialog::Share => {
            let game = session.game().record().into();
            html! { <ShareDialog route={PuzzleRoute { game, ..route.clone() }} {on_close} /> }
        }
        OpenDialog::SetUp(dropped) => {
            html! { <GameSetUp session={&session} {dropped} {on_close} /> }
        }
        OpenDialog::Lesson(file) => html! { <DroppedLesson {file} {on_close} /> },
    });
    let puzzle = start.puzzle();
    let is_exploring = route.topic.is_some();
    let topic_to_open = (!is_exploring).then(|| Topic::first_for(&start));
    // The route changes with each move, which is no reason to render the header.
    let on_press = use_callback(
        (session.clone(), navigator.clone(), topic_to_open),
        move |tool, (session, navigator, topic_to_open)| match tool {
            PageTool::Explore => open_topic(*topic_to_open, session, navigator),
            PageTool::Present => navigator.change(RouteChange::Presenting(true)),
            PageTool::Share => open_dialog.emit(OpenDialog::Share),
            PageTool::SetUp => open_dialog.emit(OpenDialog::SetUp(None)),
        },
    );
    let names = route.game.history.definitions.clone();
    let tabs = html! {
        <VariantTabs puzzle={puzzle.clone()} {names} topic={route.topic} inputs={&route.inputs} />
    };
    let tools = PageToolsProps { start: start.clone(), is_exploring, on_press, tabs };
    html! {
        <>
            if route.is_presenting {
                <PresentedGame
                    session={&session}
                    topic={route.topic}
                    inputs={&route.inputs}
                    on_close={navigator.changer().reform(|()| RouteChange::Presenting(false))}
                />
            } else {
                <div class={classes!("page", if is_exploring { "exploring" } else { "playing free" })}>
                    <PuzzleHeader ..tools.clone() />
                    <NoticeBanner />
                    <main>
                        <div class="play-area">
                            <ContextProvider<UnfinishedGame> context={unfinished_game}>
                                <PlayBoard
                                    session={&session}
                                    takes_page_keys={!is_exploring}
                                    ending={html! { <EndingWithBest session={&session} /> }}
                                    menu={html! { <PuzzleMenu ..tools /> }}
                                />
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

/// A dropped file goes to Set up as a position, unless it says that it is a lesson.
fn dialog_for(file: FileText) -> OpenDialog {
    match &file {
        Ok(text) if text.contains("permuzzle_lesson") => OpenDialog::Lesson(file),
        _ => OpenDialog::SetUp(Some(file)),
    }
}

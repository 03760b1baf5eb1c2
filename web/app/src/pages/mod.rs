//! A component for each route. All but a puzzle's are fetched when they are first shown.

mod daily;
mod home;
mod invent;
mod kit;
mod learn;
mod lesson;
mod passing;
mod puzzle;
mod robot;
mod sets;
mod starred;
mod teach;
mod unread;
mod wall;

use permuzzle_player::part::{Part, use_part};
use yew::prelude::*;

use self::{
    daily::DailyPage,
    home::HomePage,
    invent::InventPage,
    kit::KitPage,
    learn::LearnPage,
    lesson::LessonPage,
    passing::{FriendsChallenge, MakePage},
    puzzle::PuzzlePage,
    robot::RobotPage,
    teach::TeachPage,
    unread::UnreadPage,
    wall::WallPage,
};
use crate::{components::Awaited, route::Route};

type ShowPage = fn(Route) -> Html;

/// A page that is fetched: `fetched_page!(route, NAME in part_name, pattern => page)`.
macro_rules! fetched_page {
    ($route:ident, $name:ident in $part:ident, $pattern:pat => $page:expr) => {{
        crate::app_part!(
            static $name: ShowPage = |route| if let $pattern = route { $page } else { Html::default() },
            in $part
        );
        html! { <FetchedPage key={stringify!($name)} part={PagePart(&$name)} route={$route} /> }
    }};
}

pub fn page_of(route: Route) -> Html {
    match route {
        Route::Puzzle(route) if !route.is_challenge => html! { <PuzzlePage {route} /> },
        Route::Unread(fragment) => html! { <UnreadPage {fragment} /> },
        Route::Home => fetched_page!(route, HOME in home, Route::Home => html! { <HomePage /> }),
        Route::Teach => {
            fetched_page!(route, TEACH in teacher, Route::Teach => html! { <TeachPage /> })
        }
        Route::Learn(_) => fetched_page!(route, LEARN in courses,
            Route::Learn(fragment) => html! { <LearnPage {fragment} /> }),
        Route::Daily(_) => fetched_page!(route, DAILY in courses,
            Route::Daily(date) => html! { <DailyPage {date} /> }),
        Route::Puzzle(_) => fetched_page!(route, CHALLENGE in passing,
            Route::Puzzle(route) => html! { <FriendsChallenge {route} /> }),
        Route::Invent(_) => fetched_page!(route, INVENT in invent,
            Route::Invent(fragment) => html! { <InventPage {fragment} /> }),
        Route::Wall(_) => fetched_page!(route, WALL in wall,
            Route::Wall(fragment) => html! { <WallPage {fragment} /> }),
        Route::Make(_) => fetched_page!(route, MAKE in passing,
            Route::Make(fragment) => html! { <MakePage {fragment} /> }),
        Route::Kit(_) => fetched_page!(route, KIT in kit,
            Route::Kit(fragment) => html! { <KitPage {fragment} /> }),
        Route::Lesson(_) => fetched_page!(route, LESSON in lesson,
            Route::Lesson(route) => html! { <LessonPage {route} /> }),
        Route::Robot(_) => fetched_page!(route, ROBOT in robot,
            Route::Robot(route) => html! { <RobotPage {route} /> }),
    }
}

#[derive(Clone, Copy)]
struct PagePart(&'static Part<ShowPage>);

impl PartialEq for PagePart {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

#[derive(PartialEq, Properties)]
struct FetchedPageProps {
    part: PagePart,
    route: Route,
}

/// One component stands for every page, since each type of component adds to the first download.
#[component]
fn FetchedPage(FetchedPageProps { part, route }: &FetchedPageProps) -> Html {
    match use_part(part.0) {
        Ok(show) => show(route.clone()),
        Err(absence) => html! { <Awaited {absence} /> },
    }
}

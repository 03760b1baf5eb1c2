use std::rc::Rc;

use gloo::{events::EventListener, utils::window};
use permuzzle_player::platform::random_seed;
use yew::prelude::*;

use super::{
    course_progress::{CourseAction, CourseProgress},
    games::{Games, GamesAction},
    lessons::{Lessons, LessonsAction},
    package::Package,
    results::{Results, ResultsAction},
    settings::{Settings, SettingsAction},
    solver_cache::SolverCache,
};
use crate::platform::storage::Storage;

type Provide<T> = ContextProvider<UseReducerHandle<T>>;

#[derive(PartialEq, Properties)]
pub struct StoreProviderProps {
    pub children: Html,
}

#[component]
pub fn StoreProvider(StoreProviderProps { children }: &StoreProviderProps) -> Html {
    let package = Rc::unwrap_or_clone(use_memo((), |()| Package::of_this_page().map(Rc::new)));
    let storage =
        Rc::unwrap_or_clone(use_memo((), |()| match package.as_ref().map(|it| &it.lms) {
            Some(Some(_)) => Storage::in_memory(),
            _ => Storage::of_browser(),
        }));
    let games = use_reducer(|| {
        let games = Games::new(storage.clone(), random_seed);
        package.iter().for_each(|package| package.restore(&games));
        games
    });
    let lessons = use_reducer(|| Lessons::new(storage.clone()));
    let results = use_reducer(|| Results::new(storage.clone()));
    let settings = use_reducer(|| Settings::new(storage.clone()));
    let courses = use_reducer(|| CourseProgress::new(storage.clone()));
    let solver_cache = use_reducer(SolverCache::default);

    use_effect_with((), {
        let games = games.dispatcher();
        let lessons = lessons.dispatcher();
        let results = results.dispatcher();
        let settings = settings.dispatcher();
        let courses = courses.dispatcher();
        |()| {
            let listener = EventListener::new(&window(), "storage", move |_| {
                games.dispatch(GamesAction::ChangedInAnotherTab);
                lessons.dispatch(LessonsAction::ChangedInAnotherTab);
                results.dispatch(ResultsAction::ChangedInAnotherTab);
                settings.dispatch(SettingsAction::ChangedInAnotherTab);
                courses.dispatch(CourseAction::ChangedInAnotherTab);
            });
            move || drop(listener)
        }
    });

    html! {
        <ContextProvider<Storage> context={storage}>
            <Provide<Games> context={games}>
                <Provide<Lessons> context={lessons}>
                    <Provide<Results> context={results}>
                        <Provide<Settings> context={settings}>
                            <Provide<SolverCache> context={solver_cache}>
                                <Provide<CourseProgress> context={courses}>
                                    <ContextProvider<Option<Rc<Package>>> context={package}>
                                        { children.clone() }
                                    </ContextProvider<Option<Rc<Package>>>>
                                </Provide<CourseProgress>>
                            </Provide<SolverCache>>
                        </Provide<Settings>>
                    </Provide<Results>>
                </Provide<Lessons>>
            </Provide<Games>>
        </ContextProvider<Storage>>
    }
}

/// The storage itself, for what is read once and need not be followed.
#[hook]
pub fn use_storage() -> Storage {
    use_context().expect("the whole app is inside the StoreProvider")
}

/// The SCORM package that this page is, if it is one.
#[hook]
pub fn use_package() -> Option<Rc<Package>> {
    use_context().flatten()
}

/// A store, as in `use_store::<Settings>()`. The component renders again whenever it changes.
#[hook]
pub fn use_store<T>() -> UseReducerHandle<T>
where
    T: Reducible + PartialEq + 'static,
{
    use_context().expect("the whole app is inside the StoreProvider")
}

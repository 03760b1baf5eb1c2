use std::rc::Rc;

use gloo::{events::EventListener, utils::window};
use permuzzle_player::Preferences;
use yew::prelude::*;

use super::{
    DeletedLessons, SolverCache,
    migrations::migrate,
    package::{Package, READ_PACKAGE},
};
use crate::{platform::storage::BrowserStorage, records::Records};

type Share<T> = ContextProvider<UseStateHandle<T>>;

#[derive(PartialEq, Properties)]
pub struct StoreProviderProps {
    pub children: Html,
}

#[component]
pub fn StoreProvider(StoreProviderProps { children }: &StoreProviderProps) -> Html {
    let of_device = Rc::unwrap_or_clone(use_memo((), |()| Records::new(BrowserStorage::open())));
    let package =
        Rc::unwrap_or_clone(use_memo((), |()| READ_PACKAGE.get()?(&of_device).map(Rc::new)));
    // In an LMS the browser's own students must not be opened. The launch keeps its own copy.
    let is_in_lms = package.as_ref().is_some_and(|package| package.launch.is_some());
    let records = Rc::unwrap_or_clone(use_memo((), |()| {
        let records = if is_in_lms { Records::default() } else { of_device };
        // The first page reads its game as it renders, so this cannot wait for an effect.
        migrate(&records);
        records
    }));
    let solver_cache = use_reducer(SolverCache::default);
    let preferences = use_state_eq(Preferences::default);
    let deleted = use_state(DeletedLessons::default);

    use_effect_with(records.clone(), |records| {
        // A page that Back restores has heard nothing while it was away.
        let listeners = ["storage", "pageshow"].map(|name| {
            let records = records.clone();
            EventListener::new(&window(), name, move |_| records.refresh())
        });
        move || drop(listeners)
    });

    html! {
        <ContextProvider<Records> context={records}>
            <ContextProvider<Option<Rc<Package>>> context={package}>
                <ContextProvider<UseReducerHandle<SolverCache>> context={solver_cache}>
                    <Share<Preferences> context={preferences}>
                        <Share<DeletedLessons> context={deleted}>
                            { children.clone() }
                        </Share<DeletedLessons>>
                    </Share<Preferences>>
                </ContextProvider<UseReducerHandle<SolverCache>>>
            </ContextProvider<Option<Rc<Package>>>>
        </ContextProvider<Records>>
    }
}

/// The records, to change them, or to read what need not be followed.
#[hook]
pub fn use_records() -> Records {
    use_context().expect("the whole app is inside the StoreProvider")
}

/// Reads something from the records, and renders again whenever that changes, in any tab.
#[hook]
pub fn use_stored<T, F>(read: F) -> T
where
    T: Clone + PartialEq + 'static,
    F: Fn(&Records) -> T + 'static,
{
    let records = use_records();
    let value = read(&records);
    let shown = value.clone();
    use_rerender_when(records, Box::new(move |records| read(records) != shown));
    value
}

type IsStale = Box<dyn Fn(&Records) -> bool>;

#[hook]
fn use_rerender_when(records: Records, is_stale: IsStale) {
    let rerender = use_force_update();
    let latest = use_mut_ref(|| None::<IsStale>);
    latest.replace(Some(is_stale));
    use_effect_with(records.clone(), move |records| {
        let watched = records.clone();
        let check = move || {
            if latest.borrow().as_ref().is_some_and(|is_stale| is_stale(&watched)) {
                rerender.force_update();
            }
        };
        // A record may have changed between the render and this effect.
        check();
        let subscription = records.subscribe(check);
        move || drop(subscription)
    });
    use_effect(move || records.set_aside_damaged());
}

/// The SCORM package that this page is, if it is one.
#[hook]
pub fn use_package() -> Option<Rc<Package>> {
    use_context().flatten()
}

/// A reducer that all pages share, as in `use_store::<SolverCache>()`.
#[hook]
pub fn use_store<T>() -> UseReducerHandle<T>
where
    T: Reducible + PartialEq + 'static,
{
    use_context().expect("the whole app is inside the StoreProvider")
}

/// A state that all pages share until the app is reloaded, as in `use_shared::<Preferences>()`.
#[hook]
pub fn use_shared<T>() -> UseStateHandle<T>
where
    T: PartialEq + 'static,
{
    use_context().expect("the whole app is inside the StoreProvider")
}

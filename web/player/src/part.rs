//! Code that is fetched when it is first needed.
//!
//! [`part!`](crate::part!) makes a [`Part`] that holds a value, usually a function. Whatever only
//! that value reaches is left out of the first download, with its words.

use std::{pin::Pin, sync::OnceLock};

use permuzzle_messages::{Message, message};
#[cfg(feature = "parts")]
#[doc(hidden)]
pub use wasm_split_helpers as splitter;
use yew::{platform::spawn_local, prelude::*};

type Fetch<T> = fn() -> Pin<Box<dyn Future<Output = Option<T>>>>;

/// A value whose code may have yet to arrive.
pub struct Part<T> {
    source: Source<T>,
    loaded: OnceLock<T>,
}

#[doc(hidden)]
pub enum Source<T> {
    Linked(T),
    Fetched(Fetch<T>),
}

impl<T: Copy> Part<T> {
    #[doc(hidden)]
    pub const fn new(source: Source<T>) -> Self {
        Self { source, loaded: OnceLock::new() }
    }

    /// The value, if it has been loaded. In a build that is not split, it always has.
    pub fn get(&self) -> Option<T> {
        match self.source {
            Source::Linked(value) => Some(value),
            Source::Fetched(_) => self.loaded.get().copied(),
        }
    }

    /// Loads the value, or says that it could not. After a failure, the next call tries again.
    pub async fn load(&self) -> Result<T, Message> {
        if let (None, Source::Fetched(fetch)) = (self.get(), &self.source)
            && let Some(value) = fetch().await
        {
            let _ = self.loaded.set(value);
        }
        self.get().ok_or_else(|| message!(part_not_loaded))
    }

    /// Calls `work` with the value: at once if it is here, and never if it fails to load.
    pub fn when_loaded(&'static self, work: impl FnOnce(T) + 'static) {
        match self.get() {
            Some(value) => work(value),
            None => spawn_local(async move { self.load().await.map(work).unwrap_or_default() }),
        }
    }
}

/// Declares a static [`Part`]: `part!(static NAME: Type = value, in part_name)`. All that name the
/// same part are fetched together. With `after function`, the part includes all that this reaches.
#[cfg(feature = "parts")]
#[macro_export]
macro_rules! part {
    (
        $(#[$doc:meta])* $vis:vis static $name:ident: $type:ty = $value:expr,
        in $part:ident $(, after $earlier:expr)?
    ) => {
        $(#[$doc])*
        $vis static $name: $crate::part::Part<$type> = {
            use $crate::part::splitter::{self, SplitLoaderError};
            #[splitter::wasm_split($part, fallible, wasm_split_path = splitter)]
            #[allow(non_snake_case, reason = "the splitter needs a name that no other part has")]
            fn $name() -> Result<$type, SplitLoaderError> {
                $(std::hint::black_box($earlier as *const ());)?
                Ok($value)
            }
            $crate::part::Part::new($crate::part::Source::Fetched(|| {
                Box::pin(async { $name().await.ok() })
            }))
        };
    };
}

/// Declares a static [`Part`]: `part!(static NAME: Type = value, in part_name)`. This build is not
/// split, so the value is always there.
#[cfg(not(feature = "parts"))]
#[macro_export]
macro_rules! part {
    (
        $(#[$doc:meta])* $vis:vis static $name:ident: $type:ty = $value:expr,
        in $part:ident $(, after $earlier:expr)?
    ) => {
        $(#[$doc])*
        $vis static $name: $crate::part::Part<$type> =
            $crate::part::Part::new($crate::part::Source::Linked($value));
    };
}

/// Why a part is not there.
#[derive(Clone, PartialEq)]
pub enum Absence {
    Loading,
    Failed { error: Message, retry: Callback<()> },
}

/// A part's value. The component renders again when that has loaded, or has failed to.
#[hook]
pub fn use_part<T>(part: &'static Part<T>) -> Result<T, Absence>
where
    T: Copy + 'static,
{
    let load = move || Box::pin(async { part.load().await.err() }) as Attempt;
    let absence = use_attempts(part.get().is_none().then(|| Box::new(load) as _));
    part.get().ok_or(absence)
}

/// One attempt at loading, which gives its error if it fails.
type Attempt = Pin<Box<dyn Future<Output = Option<Message>>>>;

/// Makes an attempt, if there is one to make, and another at each retry. It is apart from
/// [`use_part`] so that its code is not repeated for each type.
#[hook]
fn use_attempts(attempt: Option<Box<dyn FnOnce() -> Attempt>>) -> Absence {
    let error = use_state(|| None);
    let set_error = error.setter();
    use_effect_with(error.is_none(), move |&is_due| {
        if let Some(attempt) = attempt.filter(|_| is_due) {
            spawn_local(async move { set_error.set(attempt().await) });
        }
    });
    let retry = error.setter().to_callback().reform(|()| None);
    (*error).clone().map_or(Absence::Loading, |error| Absence::Failed { error, retry })
}

//! A message that is an argument of another.

use std::{borrow::Cow, fmt};

use fluent_bundle::{FluentValue, types::FluentType};
use intl_memoizer::{IntlLangMemoizer, concurrent};
use permuzzle_messages::PortableMessage;

use crate::Translation;

/// It becomes text only once the outer message has said which form it wants.
#[derive(Clone)]
pub(crate) struct Nested {
    pub translation: Translation,
    pub message: PortableMessage,
    /// The form that it takes unless another is asked for.
    pub form: String,
}

impl Nested {
    pub fn of<'a>(value: &'a FluentValue) -> Option<&'a Self> {
        let FluentValue::Custom(custom) = value else { return None };
        custom.as_ref().as_any().downcast_ref()
    }

    pub fn text(&self) -> String {
        self.text_in_form(&self.form)
    }

    pub fn text_in_form(&self, form: &str) -> String {
        let text = self.translation.text_in_form(&self.message, form);
        text.unwrap_or_else(|| self.message.key.clone())
    }
}

impl FluentType for Nested {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.text().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.text().into()
    }
}

impl PartialEq for Nested {
    fn eq(&self, other: &Self) -> bool {
        self.message == other.message
    }
}

impl fmt::Debug for Nested {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message.fmt(f)
    }
}

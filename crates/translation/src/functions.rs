//! The functions that a catalogue can call.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, builtins, concurrent::FluentBundle};
use permuzzle_messages::Language;

use crate::{nested::Nested, numbers};

pub(crate) fn add_to(bundle: &mut FluentBundle<FluentResource>, language: &'static Language) {
    let added = [
        bundle.add_function("NUMBER", move |values, options| number(values, options, language)),
        bundle.add_function("CAPITALISE", |values, _| capitalise(values)),
        bundle.add_function("FORM", |values, _| form(values)),
    ];
    debug_assert!(added.iter().all(Result::is_ok));
}

/// With a `type` it is there to choose a variant. Fluent's own does that, but groups no digits.
fn number<'a>(
    values: &[FluentValue<'a>],
    options: &FluentArgs,
    language: &Language,
) -> FluentValue<'a> {
    match values {
        _ if options.get("type").is_some() => builtins::NUMBER(values, options),
        [FluentValue::Number(number)] => numbers::written(&number.as_string(), language).into(),
        _ => unchanged(values),
    }
}

fn capitalise<'a>(values: &[FluentValue<'a>]) -> FluentValue<'a> {
    let text = match values {
        [FluentValue::String(text)] => Some(text.to_string()),
        _ => values.first().and_then(Nested::of).map(Nested::text),
    };
    text.map_or_else(|| unchanged(values), |text| capitalised(&text).into())
}

/// Spanish may open a clause with a mark.
fn capitalised(text: &str) -> String {
    let words = text.trim_start_matches(['¿', '¡']);
    let marks = &text[..text.len() - words.len()];
    let mut rest = words.chars();
    let capital = String::from_iter(rest.next().into_iter().flat_map(char::to_uppercase));
    format!("{marks}{capital}{}", rest.as_str())
}

fn form<'a>(values: &[FluentValue<'a>]) -> FluentValue<'a> {
    match (values.first().and_then(Nested::of), values.get(1)) {
        (Some(nested), Some(FluentValue::String(form))) => nested.text_in_form(form).into(),
        _ => unchanged(values),
    }
}

fn unchanged<'a>(values: &[FluentValue<'a>]) -> FluentValue<'a> {
    values.first().cloned().unwrap_or(FluentValue::Error)
}

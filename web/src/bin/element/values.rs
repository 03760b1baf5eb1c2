//! Plain JavaScript values for the element's callers. By hand, since a serialiser would be a large
//! share of the element's download.

use js_sys::{Array, Object, Reflect};
use permuzzle_engine::{Answer, Solver};
use permuzzle_solver::Finding;
use wasm_bindgen::JsValue;

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

pub fn list(items: &mut dyn Iterator<Item = JsValue>) -> JsValue {
    Array::from_iter(items).into()
}

/// A job's last finding in the form that the command line prints.
pub fn answer(solver: Solver, finding: Finding) -> JsValue {
    let refusal = |status: &str, reason: &str| {
        object(&[("status", status.into()), ("reason", reason.into())])
    };
    let texts = |texts: &[String]| list(&mut texts.iter().map(JsValue::from));
    let found = match finding {
        Finding::Solution(found, _) => found,
        Finding::Unsolvable(reason) => return refusal("unsolvable", &reason),
        Finding::Failure(reason) => return refusal("error", &reason),
        _ => return refusal("error", "the solver gave no answer"),
    };
    let mut steps = found
        .steps
        .iter()
        .map(|step| object(&[("say", (&step.say).into()), ("moves", texts(&step.moves))]));
    object(&[
        ("status", if Answer::is_at_limit(solver, &found) { "limit" } else { "solved" }.into()),
        ("moves", texts(&found.moves)),
        ("length", found.length.into()),
        ("optimal", found.optimal.into()),
        ("lower_bound", found.lower_bound.into()),
        ("steps", list(&mut steps)),
        ("millis", found.millis.into()),
    ])
}

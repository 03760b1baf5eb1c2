//! What a puzzle gets if it has no expert of its own. It needs only a [`MoveSet`](crate::rules::MoveSet).

mod method;
mod teaching;
pub(super) mod text;

pub(crate) use self::method::{Plan, plan};
pub(super) use self::{method::steps, teaching::aim};

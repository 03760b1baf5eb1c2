//! Make and pass: one student builds a position and sets a count, and another tries to beat it.

mod duel;
mod friends_challenge;
mod maker;
mod making;
mod open_digits;
mod page;
mod pass_dialog;

pub use friends_challenge::FriendsChallenge;
pub use page::MakePage;

use crate::components::fetched;

fetched!(pub FetchedMaker(maker::MakerProps) = maker::Maker, in passing);
fetched!(pub OpenDigits(open_digits::OpenDigitsProps) = open_digits::OpenDigits, in passing);

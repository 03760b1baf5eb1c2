mod page;
mod set_card;

pub use page::ChallengesPage;

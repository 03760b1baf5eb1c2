//! Where a toy's card leads.

use permuzzle_courses::COURSES;
use permuzzle_engine::registry::Toy;
use permuzzle_messages::{Message, message};

use crate::{
    records::Records,
    stores::{KeptGames, Learner},
};

#[derive(Clone, PartialEq)]
pub(super) struct Door {
    pub href: String,
    /// What it continues, unless the toy is new to the player.
    pub onward: Option<Message>,
}

impl Door {
    pub fn of(toy: &Toy, records: &Records) -> Self {
        if let Some(link) = KeptGames(records).in_progress(toy) {
            return Self { href: format!("#{link}"), onward: Some(message!(home_continue_game)) };
        }
        let learner = Learner::latest(records);
        let course = COURSES.iter().find(|course| course.toy() == toy);
        match course.and_then(|course| learner.next_stop(course)) {
            Some(stop) => {
                let has_begun = learner.last_stop(stop.course()).is_some();
                let onward = has_begun.then(|| message!(learn_continue, level = stop.title()));
                Self { href: stop.to_string(), onward }
            }
            None => Self { href: format!("#{}", toy.variants[0].id), onward: None },
        }
    }
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::registry::TOYS;
    use permuzzle_player::GameRecord;

    use super::*;
    use crate::{
        route::{LearnRoute, Route},
        stores::GameKeeper,
    };

    #[test]
    fn a_door_leads_to_whichever_of_the_game_and_the_path_was_played_last() {
        let (records, toy) = (Records::default(), &TOYS[2]);
        let href = || Door::of(toy, &records).href;
        let open = |link| {
            let game = GameRecord::from_link(link).unwrap();
            GameKeeper::open(records.clone(), &game, None).0.arrive(&game);
        };
        let path = "#learn?course=pancakes&level=top&step=1";
        assert_eq!(href(), path);
        open("burnt?position=3,1,2&moves=2&at=1");
        assert_eq!(href(), "#burnt?position=3,1,2&moves=2&at=1");
        KeptGames(&records).leave_for_path(toy);
        assert_eq!(href(), path);
        open("burnt?position=-1,2&moves=1&at=1");
        assert_eq!(href(), path);
    }

    #[test]
    fn each_toy_has_a_path_that_its_own_page_can_link_to() {
        for toy in TOYS {
            let course = COURSES.iter().find(|course| course.toy() == toy).unwrap();
            assert_eq!(Route::path(Some(toy)), Route::from(LearnRoute::Course(course)));
        }
    }
}

//! Each list of challenges that a lesson has had, since students may have been sent any of them:
//! `versions?v=3&c=CHALLENGE&c=…&order=0,1&order=…`. A challenge is its JSON from a lesson file, or
//! in version 1 `PUZZLE:POSITION:GOAL`.

use permuzzle_engine::{
    link::{encode, parameter, values},
    notation::write_list,
};

use super::{
    fields::{challenge_json, read_challenge},
    written::WrittenChallenge,
};
use crate::{
    Challenge, Lesson, LessonError,
    error::{VERSION, read_version},
    limits,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Versions {
    /// Each challenge once, in its latest words, however many versions have it.
    challenges: Vec<Challenge>,
    /// Indices of `challenges`.
    orders: Vec<Vec<usize>>,
}

impl Versions {
    pub fn add(&mut self, lesson: &Lesson) {
        let mut identities = Vec::from_iter(self.challenges.iter().map(Challenge::identity));
        let mut order = Vec::new();
        for challenge in &lesson.challenges {
            let identity = challenge.identity();
            let index = identities.iter().position(|known| *known == identity);
            order.push(index.unwrap_or(identities.len()));
            match index {
                Some(index) => self.challenges[index] = challenge.clone(),
                None => {
                    identities.push(identity);
                    self.challenges.push(challenge.clone());
                }
            }
        }
        if !order.is_empty() && !self.orders.contains(&order) {
            self.orders.push(order);
        }
    }

    /// Adds the versions that are not here yet. A challenge that both have keeps these words.
    pub fn merge(&mut self, other: &Self) {
        let ours = self.challenges.clone();
        other.lessons().for_each(|lesson| self.add(&lesson));
        self.challenges.splice(..ours.len(), ours);
    }

    /// Each version, without its title and switches.
    pub fn lessons(&self) -> impl Iterator<Item = Lesson> {
        self.orders.iter().map(|order| Lesson {
            challenges: order.iter().map(|&index| self.challenges[index].clone()).collect(),
            ..Lesson::default()
        })
    }

    pub fn write(&self) -> String {
        let json = self.challenges.iter().map(|challenge| challenge_json(challenge).to_string());
        let challenges = json.map(|json| format!("&c={}", encode(&json)));
        let orders = self.orders.iter().map(|order| format!("&order={}", write_list(order)));
        format!("versions?v={VERSION}{}", String::from_iter(challenges.chain(orders)))
    }

    pub fn read(text: &str) -> Result<Self, LessonError> {
        let version = read_version(&parameter(text, "v"))?;
        let challenge = |text: String| {
            let written = match version {
                1 => WrittenChallenge::from_parts(&text),
                _ => read_challenge(&serde_json::from_str(&text).ok()?, 1).ok()?,
            };
            written.read(1).ok().map(|challenge| challenge.within_limits())
        };
        let challenges: Option<Vec<Challenge>> = values(text, "c").map(challenge).collect();
        let challenges = challenges.ok_or(LessonError::Damaged)?;
        let read_index = |text: &str| text.parse().ok().filter(|&index| index < challenges.len());
        let read_order = |text: String| {
            let order: Vec<usize> = text.split(',').map(read_index).collect::<Option<_>>()?;
            (order.len() <= limits::CHALLENGES).then_some(order)
        };
        let orders: Option<_> = values(text, "order").map(read_order).collect();
        Ok(Self { orders: orders.ok_or(LessonError::Damaged)?, challenges })
    }
}

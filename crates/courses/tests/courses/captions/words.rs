//! Reading what a caption says about the board out of its arguments.

use permuzzle_engine::{
    Piece,
    rules::backspin::{DiskColours, SLOTS},
};
use permuzzle_messages::{Argument, Message};

#[derive(Clone, PartialEq)]
pub struct Words(Message);

impl Words {
    pub fn of(message: &Message) -> Self {
        Self(message.clone())
    }

    pub fn key(&self) -> &str {
        self.0.key()
    }

    /// Its own key, and those of the messages in it.
    pub fn keys(&self) -> Vec<String> {
        self.parts().flat_map(|part| part.keys()).chain([self.key().into()]).collect()
    }

    /// The messages that were joined to make this one.
    pub fn sentences(&self) -> Vec<Self> {
        match self.key() {
            "two_sentences" | "verbatim" => {
                self.parts().flat_map(|part| part.sentences()).collect()
            }
            _ => vec![self.clone()],
        }
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        self.0.named_arguments().filter_map(|(_, argument)| match argument {
            Argument::Message(inner) => Some(Self(inner.clone())),
            _ => None,
        })
    }

    fn argument(&self, name: &str) -> &Argument {
        self.0.named_arguments().find(|(other, _)| *other == name).expect(name).1
    }

    pub fn part(&self, name: &str) -> Self {
        let Argument::Message(inner) = self.argument(name) else { panic!("{name}") };
        Self(inner.clone())
    }

    pub fn chooses(&self, name: &str, variant: &str) -> bool {
        *self.argument(name) == Argument::Text(variant.into())
    }

    pub fn flag(&self, name: &str) -> bool {
        self.chooses(name, "yes")
    }

    /// Every number in an argument, such as "pancake 4" or "1, 2 and 3".
    pub fn numbers(&self, name: &str) -> Vec<Piece> {
        fn numbers_in(argument: &Argument) -> Vec<Piece> {
            match argument {
                Argument::Number(number) => vec![*number as Piece],
                Argument::Message(inner) => {
                    inner.named_arguments().flat_map(|(_, part)| numbers_in(part)).collect()
                }
                Argument::Text(text) | Argument::Decimal(text) => {
                    text.parse().into_iter().collect()
                }
            }
        }
        numbers_in(self.argument(name))
    }

    pub fn number(&self, name: &str) -> Piece {
        self.numbers(name)[0]
    }

    pub fn colour(&self, name: &str) -> Piece {
        let is_named =
            |&ball: &Piece| self.part(name) == Self::of(&DiskColours::default().ball_name(ball));
        (1..=9).find(is_named).expect(name)
    }

    /// The slot at the outer end of a spoke.
    pub fn spoke(&self, name: &str) -> usize {
        self.slot(name, DiskColours::area_name)
    }

    /// The colour and the slot of "the red ball in the middle of the green arc".
    pub fn ball(&self) -> (Piece, usize) {
        let ball = self.part("ball");
        (ball.colour("colour"), ball.slot("place", DiskColours::place_name))
    }

    fn slot(&self, name: &str, describe: fn(DiskColours, usize) -> Message) -> usize {
        let part = self.part(name);
        (0..SLOTS)
            .find(|&slot| part == Self::of(&describe(DiskColours::default(), slot)))
            .expect(name)
    }
}

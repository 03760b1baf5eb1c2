//! How far a position has got on its way to a partner. It is kept for the tab, as the link of its game.

use std::{fmt, str::FromStr};

use permuzzle_engine::{History, link};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Making {
    pub stage: Stage,
    pub game: History,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    Arranging,
    /// Its maker is solving it, to set a count.
    Solving,
    /// The partner has the device.
    Passed {
        to_beat: Option<usize>,
    },
}

impl fmt::Display for Making {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&link::write(&self.game))?;
        match self.stage {
            Stage::Arranging => Ok(()),
            Stage::Solving => f.write_str("&stage=solving"),
            Stage::Passed { to_beat: None } => f.write_str("&stage=passed"),
            Stage::Passed { to_beat: Some(count) } => write!(f, "&stage=passed&beat={count}"),
        }
    }
}

impl FromStr for Making {
    type Err = permuzzle_engine::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let stage = match &*link::parameter(text, "stage") {
            "solving" => Stage::Solving,
            "passed" => Stage::Passed { to_beat: link::parameter(text, "beat").parse().ok() },
            _ => Stage::Arranging,
        };
        Ok(Self { stage, game: link::read(text, 0)?.history })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stage_is_read_back_with_its_game() {
        let game = link::read("tiles-2x2?position=0,1,3,2&moves=1,2&at=1", 0).unwrap().history;
        let passed = |to_beat| Stage::Passed { to_beat };
        for stage in [Stage::Arranging, Stage::Solving, passed(None), passed(Some(4))] {
            let making = Making { stage, game: game.clone() };
            assert_eq!(making.to_string().parse(), Ok(making));
        }
    }
}

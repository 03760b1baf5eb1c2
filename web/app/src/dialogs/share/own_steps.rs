//! The steps that an author writes for a game, and what becomes of them when the game changes.

use permuzzle_engine::{
    History,
    link::{encode, parameter, values},
    notation::{Switches, write_list},
    text,
};
use permuzzle_messages::Language;
use permuzzle_scene::{Pose, Walkthrough, WrittenStep};

/// Steps as they were last edited, for some game from one start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnSteps {
    /// The moves that the game then had, or nothing if no step has been edited.
    game: Option<String>,
    steps: Vec<WrittenStep>,
}

/// The steps for the game as it is now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CurrentSteps {
    pub steps: Vec<WrittenStep>,
    /// The steps for an earlier game, if some of them had to be left out.
    pub earlier: Option<Vec<WrittenStep>>,
}

impl OwnSteps {
    pub fn new(history: &History, steps: Vec<WrittenStep>) -> Self {
        Self { game: Some(write_list(history.moves())), steps }
    }

    /// The steps for a game. If it has other moves now, they stay for as long as they agree with
    /// it, and new ones cover the rest. A game with no moves contradicts none.
    pub fn for_game(&self, history: &History, language: &Language) -> CurrentSteps {
        let moves = write_list(history.moves());
        if self.game.as_ref().is_some_and(|game| moves.is_empty() || *game == moves) {
            return CurrentSteps { steps: self.steps.clone(), earlier: None };
        }
        let mut written = self.steps.clone();
        written.retain(|step| *step != WrittenStep::default());
        let start = history.restarted(history.start().clone());
        let read = Walkthrough::read(start, "", &written, Switches::default());
        let ends = read.iter().flat_map(|read| {
            let pairs = read.history.moves().iter().zip(history.moves());
            let agreed = pairs.take_while(|(written, played)| written == played).count();
            read.steps.iter().map(|step| step.moves.end).take_while(move |&end| end <= agreed)
        });
        let ends = Vec::from_iter(ends);
        let mut steps = written[..ends.len()].to_vec();
        let room = Walkthrough::MOST_STEPS - steps.len();
        steps.extend(steps_from(history, ends.last().copied().unwrap_or(0), room, language));
        if steps.is_empty() {
            steps.push(WrittenStep::default());
        }
        CurrentSteps { steps, earlier: (ends.len() < written.len()).then_some(written) }
    }

    pub fn written(&self) -> String {
        let step = |step: &WrittenStep| {
            let [moves, ring, caption] =
                [&step.moves, &step.highlight, &step.caption].map(|text| encode(text));
            format!("&step={moves}&ring={ring}&caption={caption}")
        };
        let game = encode(self.game.as_deref().unwrap_or_default());
        format!("?game={game}{}", String::from_iter(self.steps.iter().map(step)))
    }

    pub fn read(text: &str) -> Self {
        let steps = values(text, "step").zip(values(text, "ring")).zip(values(text, "caption"));
        let step = |((moves, highlight), caption)| WrittenStep { moves, highlight, caption };
        Self { game: Some(parameter(text, "game")), steps: steps.map(step).collect() }
    }
}

/// A step for each move from an index on, with its sentence, or for each run of a long game's.
fn steps_from(
    history: &History,
    from: usize,
    room: usize,
    language: &Language,
) -> Vec<WrittenStep> {
    const MOST_STEPS: usize = 12;
    let (before, moves) = history.moves().split_at(from);
    let mut pose = Pose::after(history.start(), before);
    let runs = moves.chunks(moves.len().div_ceil(room.clamp(1, MOST_STEPS)).max(1));
    let step = |run: &[_]| {
        let caption = match *run {
            [mv] => text::move_sentence(pose.board(), mv).text(language),
            _ => String::new(),
        };
        run.iter().for_each(|&mv| pose.play(mv));
        WrittenStep { moves: write_list(run).replace(',', " "), highlight: String::new(), caption }
    };
    runs.map(step).collect()
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::link;

    use super::*;

    fn game(moves: &str) -> History {
        link::read(&format!("pancakes?position=3,2,4,1&moves=a=2+3;{moves}"), 0).unwrap().history
    }

    fn step(moves: &str, caption: &str) -> WrittenStep {
        WrittenStep { moves: moves.into(), highlight: "4".into(), caption: caption.into() }
    }

    fn listed(current: &CurrentSteps) -> Vec<String> {
        current.steps.iter().map(|step| format!("{}: {}", step.moves, step.caption)).collect()
    }

    #[test]
    fn steps_follow_the_game_and_keep_the_captions_that_still_fit() {
        let steps = vec![step("", "Look"), step("a", "Up"), step("2", "Back")];
        let own = OwnSteps::new(&game("2,3,2"), steps.clone());

        let longer = own.for_game(&game("2,3,2,3"), Language::ENGLISH);
        assert_eq!(listed(&longer), [": Look", "a: Up", "2: Back", "3: Flip the top 3."]);
        assert_eq!(longer.earlier, None);

        let other = own.for_game(&game("2,3,4"), Language::ENGLISH);
        assert_eq!(listed(&other), [": Look", "a: Up", "4: Flip the top 4 to finish."]);
        assert_eq!(other.earlier, Some(steps));
        let shorter = listed(&own.for_game(&game("2"), Language::ENGLISH));
        assert_eq!(shorter, [": Look", "2: Flip the top 2, which puts 3 next to 4."]);
    }

    #[test]
    fn steps_may_differ_from_the_game_that_they_were_written_beside() {
        let steps = vec![step("4", "Instead"), step("(2", "Half typed")];
        let own = OwnSteps::new(&game("2"), steps.clone());
        for unchanged in ["2", ""] {
            assert_eq!(own.for_game(&game(unchanged), Language::ENGLISH).steps, steps);
        }
        assert_eq!(own.for_game(&game("3"), Language::ENGLISH).earlier, Some(steps));
    }

    #[test]
    fn the_first_steps_cover_the_game() {
        let first = |moves| OwnSteps::default().for_game(&game(moves), Language::ENGLISH);
        assert_eq!(first("").steps, [WrittenStep::default()]);
        assert_eq!(listed(&first("3")), ["3: Flip the top 3."]);
        assert_eq!(listed(&first("a^12")), ["2 3: "; 12]);
    }

    #[test]
    fn steps_come_back_as_they_were_typed() {
        let own = OwnSteps::new(&game("2,3"), vec![WrittenStep::default(), step("2+", "50%?&")]);
        assert_eq!(OwnSteps::read(&own.written()), own);
    }
}

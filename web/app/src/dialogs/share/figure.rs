//! A game and a draft, checked and put together. Every output is made from this, as is the preview.

use permuzzle_engine::{
    Error, History, Solution, Solver,
    notation::{Switches, read_sequence},
    text,
};
use permuzzle_messages::{Language, Message, message};
use permuzzle_player::{Controls, GameRecord};
use permuzzle_scene::{Walkthrough, WrittenStep};

use super::draft::{FigureDraft, MoveSource};
use crate::route::TopicInputs;

#[derive(Clone, PartialEq)]
pub struct SharedFigure {
    /// The attributes that are not part of the game.
    settings: Vec<(&'static str, String)>,
    pub steps: Vec<WrittenStep>,
    /// The game as the app can open it, with the moves of any steps.
    pub record: GameRecord,
    pub walkthrough: Walkthrough,
    /// The solver whose solution is yet to be added to the walkthrough.
    pub solver: Option<Solver>,
    /// What is known of the solution that was added, such as that it is the shortest.
    pub quality: Option<Message>,
    pub controls: Controls,
}

impl SharedFigure {
    pub fn new(
        game: &GameRecord,
        draft: &FigureDraft,
        inputs: &TopicInputs,
        language: &Language,
    ) -> Result<Self, Message> {
        let record = drafted_game(game, draft)?;
        let start = record.history.start();
        let steps =
            if draft.source == MoveSource::Steps { draft.own.steps.clone() } else { Vec::new() };
        let solver =
            if let MoveSource::Solver(solver) = draft.source { Some(solver) } else { None };
        if solver.is_some() && start.is_impossible() {
            return Err(message!(share_no_solution));
        }
        let history = record.history.clone();
        let walkthrough =
            Walkthrough::read(history, &draft.highlight, &steps, Switches::default())?;

        let has_moves = solver.is_some() || !walkthrough.history.moves().is_empty();
        let topic = draft.topic.filter(|topic| topic.can_use(start));
        let lang = (language != Language::ENGLISH).then(|| language.code.into());
        let settings = [
            (
                "highlight",
                Some(draft.highlight.trim().into()).filter(|text: &String| !text.is_empty()),
            ),
            ("controls", (draft.controls != Controls::Full).then(|| draft.controls.name().into())),
            ("theme", draft.theme.map(String::from)),
            ("autoplay", (draft.autoplay && has_moves).then(String::new)),
            ("explore", topic.map(|topic| topic.id().into())),
            ("lang", lang),
        ];
        let given = settings.into_iter().filter_map(|(name, value)| Some((name, value?)));
        let settings = given.chain(topic.into_iter().flat_map(|_| inputs.parameters())).collect();
        Ok(Self {
            settings,
            controls: if steps.is_empty() { draft.controls } else { draft.controls.for_steps() },
            steps,
            record: GameRecord { history: walkthrough.history.clone(), ..record },
            walkthrough,
            solver,
            quality: None,
        })
    }

    /// The element's attributes, but for `puzzle`.
    pub fn attributes(&self) -> Vec<(&'static str, String)> {
        let mut listed = self.record.clone();
        if !self.steps.is_empty() {
            // The steps carry their own moves.
            listed.history = listed.history.restarted(listed.history.start().clone());
        }
        let mut attributes = listed.parameters();
        attributes.retain(|(name, value)| (*name, &**value) != ("at", "0"));
        attributes.extend(self.solver.map(|solver| ("solution", solver.to_string())));
        attributes.extend(self.settings.iter().cloned());
        attributes
    }

    /// The figure with its solver's moves written out, so that everybody sees the same ones.
    pub fn solved_by(self, solution: &Solution, language: &Language) -> Result<Self, Error> {
        let Some(solver) = self.solver else { return Ok(self) };
        let walkthrough = self.walkthrough.solved_by(solution, language)?;
        let history = walkthrough.history.clone();
        let quality = Some(text::quality(history.start().puzzle(), solution.progress()));
        let record =
            GameRecord { turn: self.record.turn, ..GameRecord::by_solver(history, solver) };
        Ok(Self { record, walkthrough, solver: None, quality, ..self })
    }
}

/// The game with the draft's labels and sequences, and without its moves if others replace them.
fn drafted_game(game: &GameRecord, draft: &FigureDraft) -> Result<GameRecord, Message> {
    let in_words = |error: Error| error.message();
    let start = game.history.start().with_labels(&draft.labels, &draft.blocks).map_err(in_words)?;
    let mut history = History::new(start.clone());
    history.definitions.clone_from(&game.history.definitions);
    let loose =
        read_sequence(&start, &draft.sequences, &mut history.definitions, Switches::default());
    if !loose.map_err(in_words)?.is_empty() {
        return Err(message!(share_unnamed_sequence));
    }
    if draft.source != MoveSource::Game {
        let turn = game.turn.filter(|_| game.history.at() == 0);
        return Ok(GameRecord { turn, ..history.into() });
    }
    history.plan(game.history.moves()).map_err(in_words)?;
    history.seek(game.history.at());
    Ok(GameRecord { history, ..game.clone() })
}

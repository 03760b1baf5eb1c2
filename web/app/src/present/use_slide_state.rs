//! The state of one slide, and what each command does to it.

use std::rc::Rc;

use permuzzle_engine::{History, Move, Solver};
use permuzzle_lessons::{Allow, Help};
use permuzzle_messages::t;
use permuzzle_player::{Input, Session, hooks::use_history};
use permuzzle_scene::Marks;
use yew::prelude::*;

use super::{command::Command, slide::Slide};
use crate::{
    history::with_moves_ahead,
    hooks::{
        KeyedState, Need, SideBySideGames, SolutionRequest, SolutionState, use_keyed_state,
        use_side_by_side, use_solutions,
    },
    stores::{SolverCache, SolverCacheAction, use_store},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Revealed {
    #[default]
    Nothing,
    Minimum,
    Solution,
}

/// Something that can be compared.
#[derive(Clone, PartialEq)]
pub struct Way {
    pub name: String,
    /// There are none until the solver has answered.
    pub moves: Option<Vec<Move>>,
}

#[derive(Clone)]
pub struct SlideState {
    /// The game as it has been played on this slide.
    pub own_game: Rc<History>,
    /// The game on the board: that one, or else the solution once it is revealed.
    pub session: Session,
    pub shortest: SolutionState,
    pub ways: Vec<Way>,
    pub revealed: KeyedState<Revealed>,
    /// Which two of the ways are side by side, if any.
    pub compared: KeyedState<Option<[usize; 2]>>,
    /// Their games, once both ways are known.
    pub comparison: Option<SideBySideGames>,
    allow: Allow,
    cache: UseReducerDispatcher<SolverCache>,
}

#[hook]
pub fn use_slide_state(slide: &Slide, allow: Allow) -> SlideState {
    let start = slide.game.start();
    let revealed: KeyedState<Revealed> = use_keyed_state(slide.clone());
    let compared: KeyedState<Option<[usize; 2]>> = use_keyed_state(slide.clone());
    // Both are asked for ahead of need, so that the class does not wait.
    let request = |solver| SolutionRequest { board: start.clone(), solver, need: Need::Moves };
    let solutions = use_solutions(vec![request(Solver::Method), request(Solver::Optimal)], 0);
    let shortest = solutions[1].clone();

    let own_session = use_memo(slide.clone(), |slide| Session::new(slide.game.clone()));
    let own_game = use_history(&own_session);
    let solution = shortest.moves().filter(|_| revealed.get() == Revealed::Solution);
    let solution = solution.map(|moves| with_moves_ahead(start, moves));
    let solution_session = use_memo(solution, |solution| solution.clone().map(Session::new));

    let ways = ways(slide, own_game.moves(), &solutions[0], &shortest);
    let game_of = |way: usize| Some(with_moves_ahead(start, ways.get(way)?.moves.as_ref()?));
    let games = compared.get().and_then(|sides| sides.into_iter().map(game_of).collect());
    let comparison = use_side_by_side(games.unwrap_or_default(), Marks::None);
    SlideState {
        own_game,
        session: (*solution_session).clone().unwrap_or((*own_session).clone()),
        shortest,
        ways,
        revealed,
        compared,
        comparison: Some(comparison).filter(|games| !games.0.is_empty()),
        allow,
        cache: use_store::<SolverCache>().dispatcher(),
    }
}

fn ways(slide: &Slide, own: &[Move], method: &SolutionState, shortest: &SolutionState) -> Vec<Way> {
    let way = |name, moves: Option<&[Move]>| Way { name, moves: moves.map(<[Move]>::to_vec) };
    let mut ways = Vec::new();
    if !own.is_empty() && slide.answers.first().is_none_or(|answer| answer.moves != own) {
        ways.push(way(t!(present_way_on_board), Some(own)));
    }
    ways.extend(slide.answers.iter().map(|answer| way(answer.name.clone(), Some(&answer.moves))));
    ways.push(way(t!(present_way_method), method.moves()));
    let is_unproved = shortest.length().is_some_and(|length| !length.is_exact());
    let name = if is_unproved { t!(present_way_best_known) } else { t!(present_way_shortest) };
    ways.push(way(name, shortest.moves()));
    ways
}

/// What a command leaves for the page to do.
pub enum Navigation {
    Stay,
    Previous,
    Next,
    Close,
}

impl SlideState {
    pub fn next_to_reveal(&self) -> Option<Revealed> {
        match self.revealed.get() {
            Revealed::Nothing if self.allow.minimum => Some(Revealed::Minimum),
            Revealed::Nothing | Revealed::Minimum if self.allow.solver => Some(Revealed::Solution),
            _ => None,
        }
    }

    pub fn help_shown(&self) -> Help {
        match self.revealed.get() {
            _ if self.compared.get().is_some() => Help::Solver,
            Revealed::Solution => Help::Solver,
            Revealed::Minimum => Help::Hints,
            Revealed::Nothing => Help::None,
        }
    }

    /// Until something is revealed, an impossible board has to look like any other.
    pub fn can_compare(&self) -> bool {
        let is_secret = self.revealed.get() == Revealed::Nothing;
        self.allow.solver && (is_secret || self.shortest != SolutionState::Impossible)
    }

    pub fn run(&self, command: Command) -> Navigation {
        let compared = self.compared.get();
        match command {
            Command::Forward => return self.step_forward(),
            Command::Back => return self.step_back(),
            Command::NextSlide => return Navigation::Next,
            Command::Close => return Navigation::Close,
            Command::Reveal => {
                self.cache.dispatch(SolverCacheAction::RetryFailed);
                self.revealed.set(self.next_to_reveal().unwrap_or(self.revealed.get()));
                self.compared.set(None);
            }
            Command::Compare if compared.is_some() => self.compared.set(None),
            // The first way is the board's own, or failing that a student's or the method's.
            Command::Compare => {
                self.compared.set(self.can_compare().then(|| [0, self.ways.len() - 1]))
            }
            Command::Choose { side, way } => {
                if let Some(mut sides) = compared {
                    sides[side] = way;
                    self.compared.set(Some(sides));
                }
            }
        }
        Navigation::Stay
    }

    fn step_forward(&self) -> Navigation {
        let is_over = self.session.game().history.ahead().is_empty();
        match (self.compared.get(), &self.comparison) {
            (Some(_), Some(games)) if !games.is_over() => games.send(&Input::StepForward),
            (None, _) if !is_over => self.session.send(Input::StepForward),
            _ => return Navigation::Next,
        }
        Navigation::Stay
    }

    fn step_back(&self) -> Navigation {
        let has_begun = self.session.game().history.at() > 0;
        match (self.compared.get(), &self.comparison) {
            (Some(_), Some(games)) if games.farthest() > 0 => games.send(&Input::StepBack),
            (Some(_), _) => self.compared.set(None),
            (None, _) if has_begun => self.session.send(Input::StepBack),
            (None, _) => return Navigation::Previous,
        }
        Navigation::Stay
    }
}

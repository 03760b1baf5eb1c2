//! The state of one slide, and what each command does to it.

use std::rc::Rc;

use permuzzle_engine::{History, Move, Solver};
use permuzzle_lessons::{Help, Need, SolutionRequest, SolutionState};
use permuzzle_messages::{Language, t};
use permuzzle_player::{Input, Session, hooks::use_history, language::use_language};
use permuzzle_scene::Marks;
use yew::prelude::*;

use super::{
    command::{Command, Navigation},
    revealable::Revealable,
    slide::Slide,
};
use crate::{
    history::with_moves_ahead,
    hooks::{KeyedState, SideBySideGames, use_keyed_state, use_side_by_side, use_solutions},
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
    /// The moves, or `None` until the solver has answered.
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
    /// The index of the usual method among the ways, or `None` if only some moves are allowed.
    method: Option<usize>,
    revealable: Revealable,
    cache: UseReducerDispatcher<SolverCache>,
}

#[hook]
pub fn use_slide_state(slide: &Slide, revealable: Revealable) -> SlideState {
    let language = use_language();
    let start = slide.game.start();
    let revealed: KeyedState<Revealed> = use_keyed_state(slide.clone());
    let compared: KeyedState<Option<[usize; 2]>> = use_keyed_state(slide.clone());
    // Both are asked for ahead of need, so that the class does not wait.
    let shortest = slide.challenge.shortest(Need::Moves);
    let method =
        shortest.only.is_empty().then(|| SolutionRequest::new(start, Solver::Method, Need::Moves));
    let solutions = use_solutions(method.into_iter().chain([shortest]).collect());
    let (shortest, method) = solutions.split_last().expect("the shortest is always asked for");
    let shortest = shortest.clone();

    let own_session = use_memo(slide.clone(), |slide| {
        let session = Session::new(slide.game.clone());
        session.send(Input::AllowOnly(slide.challenge.unenforced_moves()));
        session
    });
    let own_game = use_history(&own_session);
    let solution = shortest.moves().filter(|_| revealed.get() == Revealed::Solution);
    let solution = solution.map(|moves| with_moves_ahead(start, moves));
    let solution_session = use_memo(solution, |solution| solution.clone().map(Session::new));

    let ways = ways(slide, own_game.moves(), method.first(), &shortest, language);
    let game_of = |way: usize| Some(with_moves_ahead(start, ways.get(way)?.moves.as_ref()?));
    let games = compared.get().and_then(|sides| sides.into_iter().map(game_of).collect());
    let comparison = use_side_by_side(games.unwrap_or_default(), Marks::None);
    SlideState {
        own_game,
        session: (*solution_session).clone().unwrap_or((*own_session).clone()),
        shortest,
        method: method.first().map(|_| ways.len() - 2),
        ways,
        revealed,
        compared,
        comparison: Some(comparison).filter(|games| !games.0.is_empty()),
        revealable,
        cache: use_store::<SolverCache>().dispatcher(),
    }
}

fn ways(
    slide: &Slide,
    own: &[Move],
    method: Option<&SolutionState>,
    shortest: &SolutionState,
    language: &Language,
) -> Vec<Way> {
    let way = |name, moves: Option<&[Move]>| Way { name, moves: moves.map(<[Move]>::to_vec) };
    let mut ways = Vec::new();
    if !own.is_empty() && slide.answers.first().is_none_or(|answer| answer.moves != own) {
        ways.push(way(t!(language, present_way_on_board), Some(own)));
    }
    ways.extend(slide.answers.iter().map(|answer| way(answer.name.clone(), Some(&answer.moves))));
    ways.extend(method.map(|method| way(t!(language, present_way_method), method.moves())));
    let is_unproved = shortest.length().is_some_and(|length| !length.is_exact());
    let name = if is_unproved {
        t!(language, present_way_best_known)
    } else {
        t!(language, present_way_shortest)
    };
    ways.push(way(name, shortest.moves()));
    ways
}

impl SlideState {
    pub fn next_to_reveal(&self) -> Option<Revealed> {
        match self.revealed.get() {
            Revealed::Nothing if self.revealable.minimum => Some(Revealed::Minimum),
            Revealed::Nothing | Revealed::Minimum if self.revealable.solution => {
                Some(Revealed::Solution)
            }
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

    /// Whether there are ways to compare. Until something is revealed, an impossible board has to
    /// look like any other.
    pub fn can_compare(&self) -> bool {
        let is_secret = self.revealed.get() == Revealed::Nothing;
        self.revealable.solution
            && self.ways.len() > 1
            && (is_secret || self.shortest != SolutionState::Impossible)
    }

    pub fn run(&self, command: Command) -> Navigation {
        let compared = self.compared.get();
        match command {
            Command::Forward => return self.step_forward(),
            Command::Back => return self.step_back(),
            Command::NextSlide | Command::TakePosition(_) | Command::Close => {}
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

    /// Shows the next thing: the moves, the minimum, the solution and its moves, and then each
    /// comparison and its moves.
    fn step_forward(&self) -> Navigation {
        let shortest = self.ways.len() - 1;
        match (self.compared.get(), &self.comparison) {
            (Some(_), Some(games)) if !games.is_over() => games.send(&Input::StepForward),
            (Some([first, _]), _) => match self.method.filter(|&method| method > first) {
                Some(method) => self.compared.set(Some([method, shortest])),
                None => return Navigation::Next,
            },
            _ if Command::Forward.steps(&self.session) => {}
            _ if self.next_to_reveal().is_some() => return self.run(Command::Reveal),
            _ if self.can_compare() => return self.run(Command::Compare),
            _ => return Navigation::Next,
        }
        Navigation::Stay
    }

    fn step_back(&self) -> Navigation {
        match (self.compared.get(), &self.comparison, self.revealed.get()) {
            (Some(_), Some(games), _) if games.farthest() > 0 => games.send(&Input::StepBack),
            (Some([first, second]), ..) if first > 0 => self.compared.set(Some([0, second])),
            (Some(_), ..) => self.compared.set(None),
            _ if Command::Back.steps(&self.session) => {}
            (.., Revealed::Solution) if self.revealable.minimum => {
                self.revealed.set(Revealed::Minimum)
            }
            (.., Revealed::Solution | Revealed::Minimum) => self.revealed.set(Revealed::Nothing),
            (.., Revealed::Nothing) => return Navigation::Previous,
        }
        Navigation::Stay
    }
}

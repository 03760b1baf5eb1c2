//! The whole screen for a projector, stepped by a clicker.

mod screen;
mod view;

use std::rc::Rc;

use permuzzle_engine::{Board, History, Move, Solver};
use permuzzle_lessons::Allow;
use permuzzle_player::Input;
use permuzzle_player::Session;
use permuzzle_player::Subscription as Watch;
use permuzzle_scene::Marks;
use permuzzle_solver::Report;
use yew::prelude::*;

use self::screen::Screen;
use crate::{
    answers::{Answer, Answers},
    lanes::{Lanes, planned, watch_moves},
    markup::sends,
};

#[derive(Clone, PartialEq)]
pub struct Slide {
    pub heading: String,
    pub prompt: String,
    pub game: History,
    /// Other people's moves from the same start, each with their name.
    pub ways: Vec<(String, Vec<Move>)>,
}

#[derive(PartialEq, Properties)]
pub struct PresentProps {
    pub slides: Rc<Vec<Slide>>,
    #[prop_or_default]
    pub first: usize,
    /// What may be revealed.
    pub allow: Allow,
    #[prop_or_default]
    pub on_slide: Callback<usize>,
    /// Hears of the moves that are made on the board, as opposed to revealed.
    #[prop_or_default]
    pub on_play: Callback<History>,
    pub on_close: Callback<()>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Revealed {
    Nothing,
    Minimum,
    Solution,
}

pub struct Present {
    index: usize,
    session: Session,
    revealed: Revealed,
    /// Once the solution is on the board, the game that was there.
    set_aside: Option<History>,
    /// Which two of the ways are side by side, once both are known.
    comparing: Option<([usize; 2], Option<Lanes>)>,
    answers: Answers,
    /// The method's answer and the shortest, for this slide.
    solutions: [Answer; 2],
    _watch: Watch,
    _screen: Screen,
}

#[derive(Clone)]
pub enum Message {
    Forward,
    Back,
    Slide(usize),
    Reveal,
    Compare,
    Choose(usize, usize),
    Moved,
    Hear(Report),
    Close,
}

impl Component for Present {
    type Message = Message;
    type Properties = PresentProps;

    fn create(context: &Context<Self>) -> Self {
        let PresentProps { slides, first, .. } = context.props();
        let session = Session::new(slides[*first].game.clone());
        let mut present = Self {
            index: *first,
            _watch: watch_moves(&session, sends(context, Message::Moved)),
            session,
            revealed: Revealed::Nothing,
            set_aside: None,
            comparing: None,
            answers: Answers::new(context.link().callback(Message::Hear)),
            solutions: [Answer::Awaited, Answer::Awaited],
            _screen: Screen::take(context.link().callback(|message| message)),
        };
        present.catch_up(context);
        present
    }

    fn changed(&mut self, context: &Context<Self>, old: &PresentProps) -> bool {
        let PresentProps { slides, first, .. } = context.props();
        if *slides != old.slides || (*first != old.first && *first != self.index) {
            self.turn_to(context, *first);
            self.catch_up(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (props, lanes) =
            (context.props(), self.comparing.as_ref().map(|(_, lanes)| lanes.as_ref()));
        let (at, is_over) = {
            let history = &self.session.game().history;
            (history.at(), history.ahead().is_empty())
        };
        match (message, lanes) {
            (Message::Forward, Some(Some(lanes))) if !lanes.is_over() => {
                lanes.send(&Input::StepForward)
            }
            (Message::Back, Some(Some(lanes))) if lanes.farthest() > 0 => {
                lanes.send(&Input::StepBack)
            }
            (Message::Back | Message::Compare, Some(_)) => self.comparing = None,
            (Message::Forward, None) if !is_over => self.session.send(Input::StepForward),
            (Message::Back, None) if at > 0 => self.session.send(Input::StepBack),
            (Message::Forward, _) => self.turn_to(context, self.index + 1),
            (Message::Back, _) => self.turn_to(context, self.index.wrapping_sub(1)),
            (Message::Slide(index), _) => self.turn_to(context, index),
            (Message::Reveal, _) => {
                self.answers.forgive();
                (self.revealed, self.comparing) =
                    (self.next_to_reveal(props.allow).unwrap_or(self.revealed), None);
            }
            (Message::Compare, None) if self.can_compare(props.allow) => {
                // The first is the board's own, or failing that the method's.
                self.comparing = Some(([0, self.ways(context).len() - 1], None));
            }
            (Message::Choose(lane, way), _) => {
                if let Some((chosen, lanes)) = &mut self.comparing {
                    (chosen[lane], *lanes) = (way, None);
                }
            }
            (Message::Moved, _) if self.set_aside.is_none() => {
                props.on_play.emit(self.session.game().history.clone())
            }
            (Message::Hear(report), _) => drop(self.answers.hear(report)),
            (Message::Close, _) => props.on_close.emit(()),
            (Message::Compare | Message::Moved, _) => {}
        }
        self.catch_up(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        view::page(self, context)
    }
}

impl Present {
    fn start(&self) -> Board {
        self.session.game().history.start().clone()
    }

    fn turn_to(&mut self, context: &Context<Self>, index: usize) {
        let Some(slide) = context.props().slides.get(index) else { return };
        (self.index, self.revealed, self.set_aside, self.comparing) =
            (index, Revealed::Nothing, None, None);
        self.session.send(Input::Load(slide.game.clone().into()));
        context.props().on_slide.emit(index);
    }

    fn next_to_reveal(&self, allow: Allow) -> Option<Revealed> {
        match self.revealed {
            Revealed::Nothing if allow.minimum || allow.solver => Some(Revealed::Minimum),
            Revealed::Minimum if allow.solver => Some(Revealed::Solution),
            _ => None,
        }
    }

    /// Until something is revealed, an impossible board has to look like any other.
    fn can_compare(&self, allow: Allow) -> bool {
        allow.solver
            && (self.revealed == Revealed::Nothing || self.solutions[1] != Answer::Impossible)
    }

    /// Everything that can be compared: its name, and its moves once they are known.
    fn ways(&self, context: &Context<Self>) -> Vec<(String, Option<Vec<Move>>)> {
        let (game, given) = (self.session.game(), &context.props().slides[self.index].ways);
        let own = self.set_aside.as_ref().unwrap_or(&game.history).moves();
        let is_new = !own.is_empty() && given.first().is_none_or(|(_, moves)| moves != own);
        let mut ways = Vec::from_iter(is_new.then(|| ("On the board".into(), Some(own.to_vec()))));
        ways.extend(given.iter().map(|(name, moves)| (name.clone(), Some(moves.clone()))));
        let best = if self.solutions[1].minimum().is_some_and(|minimum| !minimum.is_exact()) {
            "Best known"
        } else {
            "Shortest"
        };
        let solved = ["Usual method", best].into_iter().zip(&self.solutions);
        ways.extend(
            solved.map(|(name, answer)| (name.into(), answer.moves().map(<[Move]>::to_vec))),
        );
        ways
    }

    /// Asks the worker ahead of need, and shows whatever was waiting for its answer.
    fn catch_up(&mut self, context: &Context<Self>) {
        let (start, solvers) = (self.start(), [Solver::Method, Solver::Optimal]);
        self.answers.want(solvers.map(|solver| (start.clone(), solver)).into(), true);
        self.solutions = solvers.map(|solver| self.answers.get(&start, solver).clone());
        if let (Revealed::Solution, None, Some(moves)) =
            (self.revealed, &self.set_aside, self.solutions[1].moves())
        {
            self.set_aside = Some(self.session.game().history.clone());
            self.session.send(Input::Load(planned(&start, moves).into()));
        }
        if let Some((chosen, None)) = self.comparing {
            let ways = self.ways(context);
            let games: Option<Vec<History>> = chosen
                .iter()
                .map(|&way| Some(planned(&start, ways.get(way)?.1.as_ref()?)))
                .collect();
            self.comparing = Some((
                chosen,
                games.map(|games| Lanes::new(games, &Marks::None, &sends(context, Message::Moved))),
            ));
        }
    }
}

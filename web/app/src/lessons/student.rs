//! A lesson as a student plays it.

use crate::markup::icon_button;
use gloo::{events::EventListener, utils::window};
use permuzzle_engine::{Puzzle, maths::counting::has_impossible_positions, words::capital};
use permuzzle_lessons::{Attempt, Challenge, Help, Outcome, SavedWork as Work, limits};
use permuzzle_player::Caption;
use permuzzle_player::Exercise;
use permuzzle_player::Input;
use permuzzle_player::Session;
use permuzzle_player::Subscription as Watch;
use permuzzle_player::components::IconKind as Icon;
use permuzzle_player::components::Player;
use yew::prelude::*;

use super::{
    ViewProps, hand_in,
    place::{Place, View},
    saved::Folder,
};
use crate::{
    answers::minimum_words,
    header::{bar, saving_banner},
    lanes::planned,
    markup::{anchor, button, group, sends, tag, text, written},
};

pub struct Student {
    session: Session,
    pub folder: Folder,
    /// For each challenge.
    pub works: Vec<Work>,
    would_tell: Vec<bool>,
    /// What is on the board, as it was last saved.
    attempt: Attempt,
    /// The answer to a call of "impossible", until the next move.
    call: Option<Outcome>,
    is_minimum_revealed: bool,
    pub dialog: Option<hand_in::Step>,
    _watch: Watch,
    _other_tabs: EventListener,
}

#[derive(Clone)]
pub enum Message {
    Played,
    Reread,
    CallImpossible,
    RevealMinimum,
    Dialog(Option<hand_in::Step>),
    Name(String),
    StartAfresh,
}

impl Component for Student {
    type Message = Message;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        let (place, challenge) = (&context.props().place, challenge(context));
        let folder = Folder::of(place);
        let moves = folder.work(challenge).latest.moves;
        let mut history = planned(&challenge.board, &moves);
        history.seek(moves.len());
        let (session, played, reread) = (
            Session::new(history),
            sends(context, Message::Played),
            sends(context, Message::Reread),
        );
        let mut student = Self {
            _watch: session.subscribe(move |_| played.emit(())),
            _other_tabs: EventListener::new(&window(), "storage", move |_| reread.emit(())),
            session,
            folder,
            works: Vec::new(),
            would_tell: place.lesson.minimums_reveal_solvability(),
            attempt: Attempt { moves, ..Attempt::default() },
            call: None,
            is_minimum_revealed: false,
            dialog: None,
        };
        student.reread(place);
        student
    }

    fn changed(&mut self, context: &Context<Self>, old: &ViewProps) -> bool {
        if context.props().place != old.place {
            *self = Component::create(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Played => {
                let attempt = self.on_the_board();
                if attempt == self.attempt {
                    return false;
                }
                self.call = None;
                self.record(context, attempt.clone());
                self.attempt = attempt;
            }
            Message::Reread => {}
            Message::CallImpossible => {
                let call =
                    Attempt { calls_impossible: true, moves: Vec::new(), ..self.attempt.clone() };
                self.call = call.replay(&challenge(context).board);
                self.record(context, call);
                self.record(context, self.attempt.clone());
            }
            Message::RevealMinimum => {
                self.is_minimum_revealed = true;
                self.record(context, Attempt { help: Help::Hints, ..self.attempt.clone() });
            }
            Message::Dialog(dialog) => {
                self.session.send(Input::Pause);
                self.dialog = dialog;
            }
            Message::Name(name) => self.folder.set_name(&name),
            Message::StartAfresh => {
                self.folder.empty();
                *self = Component::create(context);
            }
        }
        self.reread(&context.props().place);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (ViewProps { place, answers, .. }, challenge) = (context.props(), challenge(context));
        let allow = place.lesson.allow;
        let home = if place.entry.is_some_and(|entry| entry.is_set) {
            ("#challenges", "Permuzzle: all challenges")
        } else {
            ("#", "Permuzzle: all puzzles")
        };
        let open_dialog = sends(context, Message::Dialog(Some(hand_in::Step::Code)));
        let header = bar(
            home,
            &place.lesson.heading(),
            self.steps(context),
            vec![icon_button("", Icon::Share, "Hand in", true, open_dialog)],
        );
        let outcome =
            self.call.or_else(|| self.attempt.replay(&challenge.board)).unwrap_or(Outcome::Untried);
        let praise = outcome.praise(challenge.board.puzzle(), answers[place.index].minimum());
        let praise = praise.filter(|_| !self.session.game().is_showing_a_solution());
        let exercise = Exercise {
            allows_hints: allow.hints,
            allows_coach: allow.hints && allow.minimum,
            allows_solver: allow.solver,
            praise: praise.map(|praise| Caption::headed(praise.heading, praise.text)),
        };
        let player = html! { <Player session={self.session.clone()} takes_page_keys=true {exercise}>{ self.next(context, outcome.is_done()) }</Player> };
        let main =
            group("main", vec![self.brief(context, outcome), group("div.table", vec![player])]);
        let dialog = self.dialog.map(|step| hand_in::view(self, step, context));
        tag(if challenge.board.puzzle() == Puzzle::Backspin {
            "div.page playing two-faced"
        } else {
            "div.page playing"
        })
        .all(vec![header, saving_banner(), main])
        .maybe(dialog)
        .into()
    }
}

fn challenge(context: &Context<Student>) -> &Challenge {
    let Place { lesson, index, .. } = &context.props().place;
    &lesson.challenges[*index]
}

impl Student {
    fn reread(&mut self, place: &Place) {
        self.works =
            place.lesson.challenges.iter().map(|challenge| self.folder.work(challenge)).collect();
    }

    /// A solver's moves are not the student's.
    fn on_the_board(&self) -> Attempt {
        let game = self.session.game();
        let help = if game.had_solver {
            Help::Solver
        } else if game.had_hints {
            Help::Hints
        } else {
            Help::None
        };
        let moves = if game.is_showing_a_solution() {
            &self.attempt.moves
        } else {
            &game.history.moves()[..game.history.at()]
        };
        Attempt { moves: moves.to_vec(), help, calls_impossible: false }
    }

    fn record(&self, context: &Context<Self>, attempt: Attempt) {
        self.folder
            .update(challenge(context), |work| work.record(&challenge(context).board, attempt));
    }

    /// For each challenge, what its best attempt came to.
    pub fn outcomes(&self, place: &Place) -> Vec<Outcome> {
        let outcome = |(challenge, work): (&Challenge, &Work)| {
            work.answer().replay(&challenge.board).unwrap_or(Outcome::Untried)
        };
        place.lesson.challenges.iter().zip(&self.works).map(outcome).collect()
    }

    fn steps(&self, context: &Context<Self>) -> Html {
        let ViewProps { place, answers, .. } = context.props();
        let link = place.link();
        let steps = self.outcomes(place).into_iter().enumerate().map(|(index, outcome)| {
            let (icon, state) = match outcome.is_done() {
                true if outcome.is_perfect(answers[index].minimum()) => {
                    (Some(Icon::Star), "perfect")
                }
                true => (Some(Icon::Done), "done"),
                false => (None, "to do"),
            };
            let number = (index + 1).to_string();
            let step = anchor("a", &super::place::with_parameter(link.clone(), ("n", &number)))
                .set("data-state", state);
            let step = step
                .set("aria-label", &format!("Challenge {number}, {state}"))
                .flag("aria-current", index == place.index);
            step.text(&number).maybe(icon.map(crate::markup::icon)).into()
        });
        match place.lesson.challenges.len() {
            1 => Html::default(),
            _ => tag("nav.steps").set("aria-label", "Challenges").all(steps.collect()).into(),
        }
    }

    /// The prompt, the minimum and the student's best.
    fn brief(&self, context: &Context<Self>, outcome: Outcome) -> Html {
        let (ViewProps { place, answers, .. }, Challenge { board, prompt }) =
            (context.props(), challenge(context));
        let (answer, best) = (&answers[place.index], self.outcomes(place)[place.index]);
        let is_hidden =
            self.would_tell[place.index] && !self.is_minimum_revealed && !best.is_done();
        let minimum = match is_hidden {
            _ if !place.lesson.allow.minimum || best == Outcome::RightCall => Html::default(),
            true => {
                button("Show the minimum (a hint)", Some(sends(context, Message::RevealMinimum)))
                    .set("class", "link")
                    .into()
            }
            false => text("span", &minimum_words(board, answer)),
        };
        let best = match best {
            _ if self.attempt.moves.len() > limits::MOVES => {
                "An answer of more than 5,000 moves cannot be saved".into()
            }
            Outcome::Solved(count) => format!("Your best: {count}"),
            Outcome::RightCall => capital(best.name().text()),
            _ => String::new(),
        };
        let call = (has_impossible_positions(board) && outcome != Outcome::RightCall).then(|| {
            icon_button(
                "",
                Icon::Impossible,
                "It is impossible",
                true,
                sends(context, Message::CallImpossible),
            )
        });
        let prompt = match (prompt.trim(), self.would_tell[place.index]) {
            ("", true) => "Reach the goal, or say that it is impossible.",
            ("", false) => "Reach the goal in as few moves as you can.",
            (prompt, _) => prompt,
        };
        let reason =
            (outcome == Outcome::RightCall).then(|| text("p.banner", &board.verdict().reason));
        tag("div.brief")
            .with(written("p", prompt))
            .with(group("p.facts", vec![call.unwrap_or_default(), minimum, text("span", &best)]))
            .maybe(reason)
            .into()
    }

    fn next(&self, context: &Context<Self>, is_done: bool) -> Html {
        let place = &context.props().place;
        let address = (place.index + 1 < place.lesson.challenges.len())
            .then(|| place.address(View::Play, place.index + 1));
        let class = if is_done { "primary" } else { "" };
        match address {
            Some(address) => icon_button(
                class,
                Icon::Next,
                "Next",
                true,
                Callback::from(move |_| crate::site::go_to(&address)),
            ),
            None => icon_button(
                class,
                Icon::Done,
                "Finish",
                true,
                sends(context, Message::Dialog(Some(hand_in::Step::Code))),
            ),
        }
    }
}

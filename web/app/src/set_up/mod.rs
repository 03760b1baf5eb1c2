//! The dialog that gets positions: typed, from a file, made to order, or from the ready sets.

mod draft;
mod fields;
mod ordering;

use std::rc::Rc;

use gloo::events::EventListener;
use permuzzle_engine::{
    Board, History, Puzzle,
    registry::toy_of,
    words::{move_count, sentence},
};
use permuzzle_lessons::catalog;
use permuzzle_solver::Report;
use yew::prelude::*;

use self::{
    draft::Draft,
    ordering::{Kind, Ordering},
};
use crate::{
    dialog::dialog,
    files::{Opened, listen_to_drops},
    markup::{button, group, labelled, select, sends, tag, text},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    /// A set to play through.
    Practise,
    AddToLesson,
    ChangeInLesson,
}

#[derive(PartialEq, Properties)]
pub struct SetUpProps {
    pub board: Board,
    pub purpose: Purpose,
    /// The file whose drop on the page opened this.
    #[prop_or_default]
    pub dropped: Option<Opened>,
    pub on_done: Callback<Vec<History>>,
    pub on_close: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Typed,
    Order(Kind),
    Ready,
}

const SOURCES: [(&str, Source); 6] = [
    ("Type, paste or shuffle it", Source::Typed),
    ("Needs exactly so many moves", Source::Order(Kind::Distance)),
    ("The usual method wastes moves", Source::Order(Kind::Waste)),
    ("The hardest of its size", Source::Order(Kind::Hardest)),
    ("A set in which one is impossible", Source::Order(Kind::OneImpossible)),
    ("A ready challenge", Source::Ready),
];

pub struct SetUp {
    draft: Draft,
    /// An index of [`SOURCES`].
    source: usize,
    ordering: Ordering,
    file_fault: Option<&'static str>,
    _drops: [EventListener; 2],
}

#[derive(Clone)]
pub enum Message {
    Edit(Rc<dyn Fn(&mut Draft)>),
    Opened(Opened),
    Source(usize),
    Number(usize, String),
    Cancel,
    Hear(Report),
    Submit,
    Take(Board),
}

fn edit(change: impl Fn(&mut Draft) + 'static) -> Message {
    Message::Edit(Rc::new(change))
}

impl Component for SetUp {
    type Message = Message;
    type Properties = SetUpProps;

    fn create(context: &Context<Self>) -> Self {
        let SetUpProps { board, purpose, dropped, .. } = context.props();
        let is_set = *purpose == Purpose::Practise;
        let ordering = Ordering::new(if is_set { 5 } else { 1 });
        let mut set_up = Self {
            draft: Draft::of(board),
            source: is_set.into(),
            ordering,
            file_fault: None,
            _drops: listen_to_drops(true, context.link().callback(Message::Opened)),
        };
        dropped.clone().into_iter().for_each(|file| set_up.open(file));
        set_up
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        if !matches!(message, Message::Hear(_) | Message::Submit) {
            self.file_fault = None;
            self.ordering.stop();
        }
        match message {
            Message::Edit(change) => change(&mut self.draft),
            Message::Opened(file) => self.open(file),
            Message::Source(source) => {
                self.source = source;
                if matches!(SOURCES[source].1, Source::Order(Kind::OneImpossible | Kind::Hardest))
                    && self.ordering.numbers[1] == "1"
                    && context.props().purpose != Purpose::ChangeInLesson
                {
                    self.ordering.numbers[1] = "4".into();
                }
            }
            Message::Number(field, text) => self.ordering.numbers[field] = text,
            Message::Cancel => {}
            Message::Hear(report) => self.ordering.hear(report),
            Message::Submit => self.submit(context),
            Message::Take(board) => context.props().on_done.emit(vec![History::new(board)]),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (draft, source, purpose) =
            (&self.draft, SOURCES[self.source].1, context.props().purpose);
        let (title, verb) = match purpose {
            Purpose::Play => ("Set up", "Start"),
            Purpose::Practise => ("Made to order", "Start"),
            Purpose::AddToLesson => ("Add a challenge", "Add"),
            Purpose::ChangeInLesson => ("Change the challenge", "Change"),
        };
        let choose_source = select(
            &SOURCES.map(|(name, _)| name),
            self.source,
            context.link().callback(Message::Source),
        );
        let choices = tag("div.fields wide")
            .maybe((purpose != Purpose::Play).then(|| fields::puzzle(draft, context)));
        let form = tag("form")
            .on_submit(sends(context, Message::Submit))
            .with(choices.with(labelled("Start from", choose_source)).into());
        let (fields, (class, verdict), verb) = match source {
            Source::Ready => {
                return dialog(
                    "",
                    title,
                    context.props().on_close.clone(),
                    form.all(self.ready(context)).into(),
                );
            }
            Source::Typed => {
                (fields::position(draft, context, purpose == Purpose::Play), self.verdict(), verb)
            }
            Source::Order(kind) => (
                self.ordering.fields(kind, context),
                self.ordering.verdict(),
                self.ordering.made().map_or("Make", |_| verb),
            ),
        };
        let is_typed = source == Source::Typed;
        let verdict = tag("p")
            .set("id", "set-up-verdict")
            .set("class", &format!("verdict {class}"))
            .text(&verdict);
        let submit = tag("button.primary")
            .set("type", "submit")
            .flag("aria-disabled", is_typed && class == "trouble");
        let offers = self
            .ordering
            .progress(context)
            .or_else(|| is_typed.then(|| fields::other_readings(draft, context)));
        let form = form.all(vec![
            fields::size_and_goal(draft, context),
            fields,
            verdict.set("aria-live", "polite").set("tabindex", "0").into(),
            tag("div.actions").maybe(offers).with(submit.text(verb).into()).into(),
        ]);
        dialog("", title, context.props().on_close.clone(), form.into())
    }
}

impl SetUp {
    fn open(&mut self, file: Opened) {
        (self.source, self.file_fault) = (0, file.as_ref().err().copied());
        file.into_iter().for_each(|text| self.draft.type_position(text));
    }

    fn submit(&mut self, context: &Context<Self>) {
        let on_done = &context.props().on_done;
        match (SOURCES[self.source].1, self.ordering.made()) {
            (Source::Typed, _) if self.file_fault.is_none() => {
                self.draft.game().into_iter().for_each(|(game, _)| on_done.emit(vec![game]))
            }
            (Source::Order(_), Some(boards)) => {
                on_done.emit(boards.iter().cloned().map(History::new).collect())
            }
            (Source::Order(kind), None) => {
                let like = self.draft.pieces_to_order().map_err(|error| sentence(&error));
                self.ordering.start(kind, like, &context.link().callback(Message::Hear));
            }
            _ => {}
        }
    }

    /// The class of the verdict on what is typed, and its words.
    fn verdict(&self) -> (&'static str, String) {
        match (self.file_fault, self.draft.game()) {
            (Some(fault), _) => ("trouble", sentence(&fault)),
            (_, Err(error)) => ("trouble", sentence(&error)),
            (_, Ok((game, reading))) => {
                let shape = match game.start().puzzle() {
                    Puzzle::Tiles(grid) if grid.width() != grid.height() => Some(format!(
                        "The board is {} wide and {} high.",
                        grid.width(),
                        grid.height()
                    )),
                    _ => None,
                };
                let verdict = game.start().verdict();
                let said =
                    Vec::from_iter([reading, shape, Some(verdict.reason)].into_iter().flatten());
                (if verdict.solvable { "possible" } else { "impossible" }, said.join("\n"))
            }
        }
    }

    /// The challenge sets of the chosen toy, each challenge named by its minimum.
    fn ready(&self, context: &Context<Self>) -> Vec<Html> {
        let sets = catalog::sets().into_iter().map(|entry| entry.lesson());
        let ours =
            sets.filter(|set| toy_of(set.challenges[0].board.puzzle()) == toy_of(self.draft.like));
        let offer = |board: &Board| {
            let minimum =
                catalog::minimum(board).map(|known| move_count(board.puzzle(), known.length.found));
            button(
                minimum.as_deref().unwrap_or("Impossible"),
                Some(sends(context, Message::Take(board.clone()))),
            )
            .into()
        };
        let rows = ours.flat_map(|set| {
            [
                text("h3", &set.title),
                group(
                    "div.row",
                    set.challenges.iter().map(|challenge| offer(&challenge.board)).collect(),
                ),
            ]
        });
        rows.collect()
    }
}

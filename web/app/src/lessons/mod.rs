//! A lesson's pages: the student's, and the teacher's tabs.

mod builder;
mod hand_in;
pub mod lists;
mod one_file;
mod paper;
pub mod place;
mod results;
pub mod saved;
mod send;
mod student;

use std::rc::Rc;

use crate::markup::icon_button;
use permuzzle_engine::Solver;
use permuzzle_lessons::Allow;
use permuzzle_player::components::IconKind as Icon;
use permuzzle_solver::Report;
use yew::prelude::*;

use self::{
    builder::Builder,
    place::{Place, VIEWS, View},
    results::Results,
    saved::Folder,
    student::Student,
};
use crate::{
    answers::{Answer, Answers},
    header::bar,
    lanes::planned,
    markup::{anchor, group, prose, tag, text},
    present::{Present, Slide},
};

#[derive(Clone, PartialEq, Properties)]
pub struct LessonProps {
    pub place: Place,
    pub is_presenting: bool,
    /// Changes the address, and leaves nothing in the Back history.
    pub on_move: Callback<Place>,
    pub on_present: Callback<bool>,
}

/// What each view is given.
#[derive(Clone, PartialEq, Properties)]
pub struct ViewProps {
    pub place: Place,
    /// For each challenge.
    pub answers: Rc<Vec<Answer>>,
    pub on_move: Callback<Place>,
}

pub struct LessonPage {
    answers: Answers,
    known: Rc<Vec<Answer>>,
}

impl Component for LessonPage {
    type Message = Report;
    type Properties = LessonProps;

    fn create(context: &Context<Self>) -> Self {
        let mut page = Self {
            answers: Answers::new(context.link().callback(|report| report)),
            known: Rc::default(),
        };
        page.ask(context.props());
        page
    }

    fn changed(&mut self, context: &Context<Self>, _: &LessonProps) -> bool {
        self.answers.forgive();
        self.ask(context.props());
        true
    }

    fn update(&mut self, context: &Context<Self>, report: Report) -> bool {
        self.answers.hear(report).then(|| self.ask(context.props())).is_some()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let LessonProps { place, is_presenting, on_move, on_present } = context.props();
        let is_empty = place.lesson.challenges.is_empty();
        if *is_presenting && !is_empty {
            return present(context.props());
        }
        let props = ViewProps {
            place: place.clone(),
            answers: self.known.clone(),
            on_move: on_move.clone(),
        };
        let notes = place.entry.and_then(|entry| entry.notes_html);
        let content = match place.view {
            View::Build => html! { <Builder ..props /> },
            _ if is_empty => text("p.sheet", "This lesson has no challenges yet."),
            View::Play => return html! { <Student ..props /> },
            View::Send => send::page(place),
            View::Results => html! { <Results ..props /> },
            View::Worksheet => paper::worksheet(&props),
            View::Key => paper::key(&props),
            View::Notes => paper::sheet(
                place,
                "Teacher's notes",
                vec![notes.map_or(prose("Only the ready lessons have notes."), |notes| {
                    Html::from_html_unchecked(notes.into())
                })],
            ),
        };
        let tabs = VIEWS.iter().filter(|(view, ..)| *view != View::Notes || notes.is_some()).map(
            |&(view, _, name)| {
                anchor("a", &place.address(view, 0))
                    .flag("aria-current", view == place.view)
                    .text(name)
                    .into()
            },
        );
        let present =
            icon_button("", Icon::Present, "Present", !is_empty, on_present.reform(|_| true));
        let header = bar(
            ("#teach", "Permuzzle: for teachers"),
            &place.lesson.heading(),
            Html::default(),
            vec![present],
        );
        let tabs = tag("nav.tabs").set("aria-label", "Lesson").all(tabs.collect());
        group("div.page teaching", vec![header, tabs.into(), group("main", vec![content])])
    }
}

impl LessonPage {
    /// A student's device works out only the minimums that it will use.
    fn ask(&mut self, LessonProps { place, is_presenting, .. }: &LessonProps) {
        let (challenges, folder) = (&place.lesson.challenges, Folder::of(place));
        let is_wanted = |&index: &usize| match place.view {
            _ if *is_presenting => false,
            View::Play => index == place.index || folder.work(&challenges[index]).best.is_some(),
            view => !matches!(view, View::Send | View::Notes),
        };
        let order = (place.index..challenges.len()).chain(0..place.index).filter(is_wanted);
        self.answers.want(
            order.map(|index| (challenges[index].board.clone(), Solver::Optimal)).collect(),
            place.view == View::Key,
        );
        let known = challenges
            .iter()
            .map(|challenge| self.answers.get(&challenge.board, Solver::Optimal).clone());
        self.known = Rc::new(known.collect());
    }
}

/// From the student's view it reveals no more than the student may see.
fn present(LessonProps { place, on_move, on_present, .. }: &LessonProps) -> Html {
    let challenges = &place.lesson.challenges;
    let slides = challenges.iter().enumerate().map(|(index, challenge)| Slide {
        heading: format!("{} of {}", index + 1, challenges.len()),
        prompt: challenge.prompt.clone(),
        game: planned(&challenge.board, &[]),
        ways: Vec::new(),
    });
    let allow = if place.view == View::Play { place.lesson.allow } else { Allow::ALL };
    let (slides, moved) = (Rc::new(Vec::from_iter(slides)), place.clone());
    let on_slide = on_move.reform(move |index| Place { index, ..moved.clone() });
    html! { <Present {slides} first={place.index} {allow} {on_slide} on_close={on_present.reform(|_| false)} /> }
}

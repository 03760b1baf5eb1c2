//! The student's dialog for a hand-in code.

use permuzzle_engine::words::sentence;
use permuzzle_lessons::SavedWork as Work;
use yew::prelude::*;

use super::student::{Message, Student};
use crate::{
    copyable::copyable,
    dialog::dialog,
    markup::{alert, button, group, input, labelled, prose, sends},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Code,
    /// Asking whether to erase the work.
    Erasing,
}

pub fn view(student: &Student, step: Step, context: &Context<Student>) -> Html {
    let (place, name) = (&context.props().place, student.folder.name());
    let done = student.outcomes(place).iter().filter(|outcome| outcome.is_done()).count();
    let code = match place
        .lesson
        .code(&name, &Vec::from_iter(student.works.iter().map(Work::answer)))
    {
        _ if name.trim().is_empty() => prose("~ Type a name to get your code. A nickname will do."),
        Ok(code) => copyable("Your code", &code),
        Err(fault) => alert("p.trouble", &sentence(&fault)),
    };
    let action = |label, message| button(label, Some(sends(context, message))).into();
    let erasing = match step {
        Step::Code => {
            vec![action("Start afresh, for the next student", Message::Dialog(Some(Step::Erasing)))]
        }
        Step::Erasing => vec![
            action("Keep my work", Message::Dialog(Some(Step::Code))),
            action("Erase my work on this lesson", Message::StartAfresh),
        ],
    };
    let content = vec![
        prose(&format!(
            "You have done *{done} of {}*. Your code holds your name and your best moves. Give it to your teacher: this page sends nothing.",
            student.works.len()
        )),
        labelled(
            "Your name",
            input("text", &name, context.link().callback(Message::Name)).set("autofocus", ""),
        ),
        code,
        group("div.row", erasing),
    ];
    dialog("", "Hand in", sends(context, Message::Dialog(None)), group("div.stacked", content))
}

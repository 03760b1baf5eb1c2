use std::rc::Rc;

use permuzzle_lessons::Lesson;
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{lessons_students::LessonsStudents, name_field::NameField, seat::Seat};
use crate::components::{Button, Dialog};

#[derive(PartialEq, Properties)]
pub struct StudentSwitchProps {
    pub seat: Seat,
    pub lesson: Rc<Lesson>,
}

/// A button that says whose work is open, and a dialog to open someone else's.
#[component]
pub fn StudentSwitch(StudentSwitchProps { seat, lesson }: &StudentSwitchProps) -> Html {
    let language = use_language();
    let is_open = use_state(|| false);
    let set_open = is_open.setter().to_callback();
    let close = set_open.reform(|()| false);
    let name = match seat.student.name.trim() {
        "" => t!(language, students_unnamed),
        name => name.into(),
    };
    html! {
        <>
            <Button class="student" onclick={set_open.reform(|_| true)}>
                <bdi translate="no">{ &name }</bdi>{ " " }
                <small>{ t!(language, students_change) }</small>
            </Button>
            if *is_open {
                <Dialog title={t!(language, students_title)} on_close={&close}>
                    <div class="stacked">
                        <LessonsStudents
                            {lesson}
                            roster={seat.roster.clone()}
                            current={seat.number}
                            on_chosen={close}
                        />
                        // The name is folded away, so that the next student does not type over it.
                        <details class="renaming">
                            <summary>{ t!(language, students_rename, name) }</summary>
                            <NameField
                                seat={seat.clone()}
                                label={t!(language, students_corrected_name)}
                            />
                        </details>
                    </div>
                </Dialog>
            }
        </>
    }
}

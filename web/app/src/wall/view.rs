use permuzzle_engine::{Board, text};
use permuzzle_messages::{Message, message, sentence, t};
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use permuzzle_wall::{Call, Inquiry, Parity, Step, Subject, called_out};
use yew::prelude::*;

use super::{
    arranging::Arranging,
    classes::ClassesDialog,
    columns::{Columns, Legend},
    entry_form::{EntryForm, focus_first_field},
    opened_find::OpenedFind,
    reveal_bar::RevealBar,
    size_table::SizeTable,
    use_showing::use_showing,
    use_wall::{Enter, WallHandle, use_wall},
};
use crate::{
    components::{Button, CameraReader, Checkbox},
    hooks::{Priority, typed_digit, use_keyed_state, use_shortcuts},
};

#[derive(Clone, PartialEq, Properties)]
pub struct WallViewProps {
    pub subject: Subject,
    pub step: Step,
    /// Asks for another step, unless the truth may not be shown here.
    pub on_step: Option<Callback<Step>>,
    #[prop_or_default]
    pub is_slide: bool,
}

#[derive(Clone)]
enum OpenDialog {
    Arranging,
    Classes,
    Find(Board),
}

/// The open class's wall on a subject, with all the ways to add to it.
#[component]
pub fn WallView(WallViewProps { subject, step, on_step, is_slide }: &WallViewProps) -> Html {
    permuzzle_scene::link_custom_drawing();
    let language = use_language();
    let WallHandle { class, wall, enter, undo, redo } = use_wall(subject);
    let root = use_node_ref();
    use_shortcuts(Priority::First, {
        let root = root.clone();
        Callback::from(move |key| _ = typed_digit(&key).and_then(|_| focus_first_field(&root)))
    });
    let dialog = use_keyed_state::<_, Option<OpenDialog>>(subject.clone());
    let on_open = use_callback(subject.clone(), {
        let dialog = dialog.clone();
        move |board, _| dialog.set(Some(OpenDialog::Find(board)))
    });
    let is_scanning = use_state(|| false);
    let wants_parity = use_keyed_state::<_, bool>(subject.clone());
    let remark = use_keyed_state::<_, Option<Message>>((subject.clone(), *step, class.begun));
    let enter = Enter::from({
        let remark = remark.clone();
        move |call| enter.emit(call).inspect(|said| remark.set(Some(said.clone())))
    });

    let (showing, census) = use_showing(&wall, *step);
    let is_pending = showing.step == Step::Quiet && *step > Step::Quiet;
    let is_revealed = showing.step == Step::TrueColumns;
    let parity = Parity::of(&subject.goal).filter(|_| subject.inquiry == Inquiry::CanItBeDone);
    let shows_parity = parity.is_some() && (wants_parity.get() || is_revealed);
    let records = use_memo((class.clone(), subject.clone()), |(class, it)| class.across_sizes(it));
    let is_empty = showing.columns.iter().all(|column| column.cards.is_empty());

    let on_close = dialog.setter().reform(|()| None);
    let shown_dialog = dialog.get().map(|dialog| match dialog {
        OpenDialog::Arranging => html! { <Arranging subject={subject.clone()} enter={&enter} {on_close} /> },
        OpenDialog::Classes => html! { <ClassesDialog links_to_walls={!is_slide} {on_close} /> },
        OpenDialog::Find(board) => html! {
            <OpenedFind subject={subject.clone()} find={wall.find(&board)} {board} {is_revealed} enter={&enter} {on_close} />
        },
    });
    let on_code = {
        let (enter, goal) = (enter.clone(), subject.goal.clone());
        move |text: String| {
            Some(Call::read(&text, &goal).and_then(|it| enter.emit(it)).unwrap_or_else(sentence))
        }
    };
    let switch_camera = {
        let is_scanning = is_scanning.clone();
        move |_| is_scanning.set(!*is_scanning)
    };
    let history_button = |icon, label: String, is_enabled: bool, run: Callback<()>| {
        let remark = remark.clone();
        let onclick = run.reform(move |_| remark.set(None));
        html! { <IconButton class="round" {icon} {label} disabled={!is_enabled} {onclick} /> }
    };
    html! {
        <div class="wall" ref={root}>
            <p class="on-paper">
                { t!(language, wall_heading, puzzle = text::name(subject.goal.puzzle()), size = text::size(&subject.goal), question = subject.inquiry.question()) }
                { " " }<bdi>{ &class.name }</bdi>
            </p>
            <EntryForm subject={subject.clone()} enter={&enter}>
                <div class="row others">
                    <Button onclick={dialog.setter().reform(|_| Some(OpenDialog::Arranging))}>
                        { t!(language, wall_arrange) }
                    </Button>
                    <Button pressed={*is_scanning} ignores_double_click=true onclick={switch_camera}>
                        { t!(language, wall_scan) }
                    </Button>
                    { history_button(IconKind::Undo, t!(language, player_undo), wall.can_undo(), undo) }
                    { history_button(IconKind::Redo, t!(language, player_redo), wall.can_redo(), redo) }
                    <Button class="quiet" onclick={dialog.setter().reform(|_| Some(OpenDialog::Classes))}>
                        { t!(language, wall_classes) }
                        if !class.name.trim().is_empty() {
                            <small><bdi translate="no">{ &class.name }</bdi></small>
                        }
                    </Button>
                </div>
            </EntryForm>
            <div class="remarks">
                <p aria-live="polite">{ remark.get().map(|said| said.text(language)) }</p>
                if let Some(parity) = parity {
                    <Checkbox label={t!(language, wall_show_parity)} checked={shows_parity} on_change={wants_parity.setter()} />
                    if shows_parity {
                        <p class="meaning">{ parity.meaning.text(language) }</p>
                    }
                }
                if !is_empty {
                    <Legend />
                }
            </div>
            if *is_scanning {
                <CameraReader advice={message!(wall_scan_advice)} {on_code} />
            }
            if is_empty {
                <p class="bare">
                    { t!(language, wall_empty, example = called_out(&subject.goal)) }
                    if !subject.has_census() {
                        { " " }{ t!(language, wall_record_board) }
                    }
                </p>
            } else {
                <Columns subject={subject.clone()} showing={&showing} latest={wall.latest().cloned()} {shows_parity} {on_open} />
            }
            <p class="told" aria-live="polite">
                if is_pending {
                    { t!(language, minimum_pending) }
                } else {
                    { showing.said.as_ref().map(|said| said.text(language)) }
                }
            </p>
            <div class="under">
                if !records.is_empty() {
                    <SizeTable key={class.begun} {records} subject={subject.clone()} may_reveal={on_step.is_some()} />
                }
                if let Some(on_step) = on_step {
                    <RevealBar subject={subject.clone()} step={*step} {on_step} {census} />
                }
            </div>
            { shown_dialog }
        </div>
    }
}

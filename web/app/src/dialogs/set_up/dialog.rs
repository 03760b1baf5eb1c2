use permuzzle_engine::{Board, History};
use permuzzle_messages::{Message, message, t};
use permuzzle_player::{language::use_language, platform::random_seed};
use yew::prelude::*;

use super::{
    case_fields::CaseFields,
    copy_fields::CopyFields,
    form::{Form, FormAction, Source},
    generator_fields::GeneratorFields,
    notation_area::SUMMARY_ID,
    other_readings::Change,
    position_fields::PositionFields,
    purpose::Purpose,
    ready_challenges::ReadyChallenges,
    size_and_goal::SizeAndGoal,
    summary::Summary,
    unfinished::Unfinished,
};
use crate::{
    components::{
        Button, Dialog, PuzzleField, ReloadButton, Select, TaskProgress, may_need_reload,
    },
    hooks::{Priority, SolverTask, Start, TaskStatus, use_file_drop, use_solver_task},
    platform::files::FileText,
    stores::{Settings, use_records},
};

const SOURCES: [Source; 6] = [
    Source::Typed,
    Source::Distance,
    Source::Waste,
    Source::Hardest,
    Source::OneImpossible,
    Source::Ready,
];

#[derive(Clone, PartialEq, Properties)]
pub struct SetUpDialogProps {
    /// What the form starts from.
    pub board: Board,
    pub purpose: Purpose,
    /// The file whose drop on the page opened the dialog.
    #[prop_or_default]
    pub dropped: Option<FileText>,
    pub on_done: Callback<Vec<History>>,
    pub on_close: Callback<()>,
}

#[component]
pub fn SetUpDialog(props: &SetUpDialogProps) -> Html {
    permuzzle_scene::link_custom_drawing();
    let language = use_language();
    let records = use_records();
    let unfinished = Unfinished::new(records.clone(), props.purpose, &props.board);
    let form = use_reducer(|| {
        Form::new(&props.board, props.purpose, unfinished.read(), props.dropped.clone())
    });
    use_effect_with(form.typing().cloned(), {
        let unfinished = unfinished.clone();
        move |typing| typing.iter().for_each(|typed| unfinished.keep(typed))
    });
    use_effect_with(form.painted, move |painted| {
        painted.iter().for_each(|&colours| Settings(&records).set_own_disk(colours));
    });
    let dispatch = form.dispatcher().to_callback();
    use_file_drop(Priority::First, dispatch.reform(FormAction::File));
    let request = form.request.clone().and_then(Result::ok);
    let task = use_solver_task(request.map(|request| request.task), Start::AtOnce);

    let is_typed = form.source == Source::Typed;
    let summary =
        if is_typed { Summary::of_typed(&form) } else { Summary::of_generator(&form, &task) };
    let on_games = props.on_done.reform({
        let purpose = props.purpose;
        move |games| as_kept(games, purpose)
    });
    let onsubmit = {
        let form = form.clone();
        let task = task.clone();
        let on_done = on_games.reform({
            let form = form.clone();
            move |games| {
                if form.source == Source::Typed && form.typed.has_typing() {
                    unfinished.forget();
                }
                games
            }
        });
        move |event: SubmitEvent| {
            event.prevent_default();
            submit(&form, &task, &on_done);
        }
    };
    let (title, verb) = match props.purpose {
        Purpose::Play => (t!(language, set_up_title), t!(language, set_up_start)),
        Purpose::Practise => (t!(language, made_to_order), t!(language, set_up_start)),
        Purpose::AddToLesson => (t!(language, builder_add), t!(language, set_up_add)),
        Purpose::ChangeInLesson => (t!(language, set_up_change_title), t!(language, set_up_change)),
    };
    let submit_label =
        if is_typed || !summary.games.is_empty() { verb } else { t!(language, set_up_make) };
    let source_index = SOURCES.iter().position(|&source| source == form.source);
    let on_source = dispatch.reform(|index: usize| FormAction::Source(SOURCES[index]));
    let read_as = |change: Change| dispatch.reform(move |_| FormAction::ReadAs(change.clone()));
    let class = classes!(is_typed.then_some("with-picture"));
    let has_nothing_to_start = is_typed && summary.games.is_empty();
    html! {
        <Dialog {title} {class} on_close={&props.on_close}>
            <form novalidate=true {onsubmit}>
                if is_typed {
                    <CopyFields form={&form} />
                }
                <div class="typing">
                    <div class="fields wide">
                        if props.purpose != Purpose::Play {
                            <PuzzleField
                                puzzle={form.typed.like.clone()}
                                on_choose={dispatch.reform(|puzzle| FormAction::Puzzle { puzzle, seed: random_seed() })}
                            />
                        }
                        <label class="field">
                            { t!(language, set_up_source) }
                            <Select
                                options={SOURCES.map(|it| source_name(it).text(language)).to_vec()}
                                chosen={source_index.unwrap_or_default()}
                                on_choose={on_source}
                            />
                        </label>
                    </div>
                    if form.source == Source::Ready {
                        <ReadyChallenges
                            puzzle={form.typed.like.clone()}
                            on_choose={props.on_done.reform(|board| vec![History::new(board)])}
                        />
                    } else {
                        <SizeAndGoal form={&form} />
                        if is_typed {
                            <PositionFields form={&form} />
                            if let Some(list) = &form.cases {
                                <CaseFields form={&form} {list} on_set={on_games} />
                            }
                        } else {
                            <GeneratorFields form={&form} />
                        }
                        <div class="form-foot">
                            <p
                                id={SUMMARY_ID}
                                class={classes!("verdict", summary.tone.class())}
                                aria-live="polite"
                                tabindex="0"
                            >
                                { summary.text(language) }
                            </p>
                            <div class="actions">
                                if summary.lines.iter().any(may_need_reload) {
                                <ReloadButton />
                            }
                            if let TaskStatus::Running(share) = task.status {
                                    <TaskProgress
                                        label={t!(language, player_time_used)}
                                        {share}
                                        on_cancel={dispatch.reform(|()| FormAction::Cancel)}
                                    />
                                } else if is_typed && !form.has_case_shapes() {
                                    <div class="row">
                                        for other in form.typed.other_readings() {
                                            <Button onclick={read_as(other.change)}>
                                                { other.label.text(language) }
                                            </Button>
                                        }
                                    </div>
                                }
                                <button
                                    class="primary"
                                    type="submit"
                                    aria-disabled={has_nothing_to_start.then_some("true")}
                                >
                                    { submit_label }
                                </button>
                            </div>
                        </div>
                    }
                </div>
            </form>
        </Dialog>
    }
}

/// Hands over the games, or starts to make them. It reads the form afresh, since Enter may come
/// before the last key has been rendered.
fn submit(form: &UseReducerHandle<Form>, task: &SolverTask, on_done: &Callback<Vec<History>>) {
    let games = match form.source {
        Source::Ready => return,
        Source::Typed => Summary::of_typed(form).games,
        _ => Summary::of_generator(form, task).games,
    };
    if !games.is_empty() {
        on_done.emit(games);
    } else if form.source != Source::Typed {
        form.dispatch(FormAction::Generate { seed: random_seed() });
    }
}

/// A set or a lesson keeps no labels, which a position in letters has.
fn as_kept(games: Vec<History>, purpose: Purpose) -> Vec<History> {
    if purpose == Purpose::Play && games.len() == 1 {
        return games;
    }
    games.iter().flat_map(|game| game.start().with_labels("", "")).map(History::new).collect()
}

fn source_name(source: Source) -> Message {
    match source {
        Source::Typed => message!(set_up_source_typed),
        Source::Distance => message!(set_up_source_distance),
        Source::Waste => message!(set_up_source_waste),
        Source::Hardest => message!(set_up_source_hardest),
        Source::OneImpossible => message!(set_up_source_one_impossible),
        Source::Ready => message!(set_up_source_ready),
    }
}

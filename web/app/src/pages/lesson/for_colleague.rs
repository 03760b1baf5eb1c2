use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{save_file::SaveFile, view_props::ViewProps};
use crate::{
    components::{Copyable, use_shared_address},
    route::{LessonRoute, LessonSource, LessonView},
};

/// The whole lesson, with its answers. It is folded away, since Send out is often on the projector.
#[component]
pub fn ForColleague(ViewProps { open }: &ViewProps) -> Html {
    let language = use_language();
    let page = use_shared_address().page;
    let route = use_memo(open.lesson.clone(), |lesson| {
        LessonRoute::new(LessonSource::Link(lesson.link().into()), LessonView::Build)
    });
    html! {
        <details class="for-colleague">
            <summary>{ t!(language, send_colleague) }</summary>
            <div class="stacked">
                <p class="small-print">{ t!(language, send_colleague_advice) }</p>
                <Copyable label={t!(language, send_colleague_link)} value={format!("{page}{route}")} />
                <div class="row"><SaveFile open={open.clone()} /></div>
            </div>
        </details>
    }
}

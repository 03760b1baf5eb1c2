use permuzzle_engine::text;
use permuzzle_messages::t;
use permuzzle_player::{
    components::{Icon, IconKind, Picture},
    language::use_language,
};
use permuzzle_scene::{Frame, Pose, Stage};
use yew::prelude::*;

use super::contents::Kit;
use crate::components::Portrait;

#[derive(PartialEq, Properties)]
pub(super) struct SignProps {
    pub kit: Kit,
}

/// The rule as one move, before and after, and under it the goal.
#[component]
pub(super) fn Sign(&SignProps { kit }: &SignProps) -> Html {
    let language = use_language();
    let (before, mv) = kit.example();
    let frame = Frame { arrow: Some(mv), preview: vec![mv], ..Frame::default() };
    let scene =
        Stage::for_looking(&before, 1.6).draw(&Pose::new(&before), &frame, language).for_print();
    let after = before.after(&[mv]).expect("the tests play the example");
    html! {
        <div class="sign">
            <p>{ kit.rule().text(language) }</p>
            <div class="rule" dir="ltr">
                <div class="portrait" role="img" aria-label={text::move_sentence(&before, mv).text(language)}>
                    <Picture {scene} />
                </div>
                <Icon kind={IconKind::Next} />
                <Portrait board={after} for_print=true />
            </div>
            <p>{ t!(language, player_goal) }</p>
            <Portrait board={before.at_goal()} for_print=true />
            <p>{ kit.question().text(language) }</p>
        </div>
    }
}

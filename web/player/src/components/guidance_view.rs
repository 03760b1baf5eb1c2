use permuzzle_messages::t;
use yew::prelude::*;

use super::{button::Button, sequence_card::SequenceCard};
use crate::{Guidance, Input, Session, language::use_language};

#[derive(PartialEq, Properties)]
pub(super) struct GuidanceViewProps {
    pub session: Session,
    pub guidance: Guidance,
}

/// What is under the board in Teach me: the stage, the aim, and the latest hint.
#[component]
pub(super) fn GuidanceView(GuidanceViewProps { session, guidance }: &GuidanceViewProps) -> Html {
    use_language();
    let opened = use_state(|| None);
    let is_open = opened.is_some() && *opened == guidance.sequence && !guidance.is_astray;
    let toggle = {
        let opened = opened.setter();
        let to_open = guidance.sequence.filter(|_| !is_open);
        move |_| opened.set(to_open)
    };
    html! {
        <div class={classes!("panel", "guidance", guidance.is_astray.then_some("astray"))}>
            <p class="caption" aria-live="polite" tabindex="0">
                <strong>{ guidance.aim.text() }</strong>
                if let Some(hint) = &guidance.hint {
                    <span class="hint">{ hint.text() }</span>
                }
            </p>
            <div class="transport">
                if guidance.is_astray {
                    <Button class="primary" onclick={session.on_click(Input::TakeBack)}>
                        { t!(teach_take_back) }
                    </Button>
                    <Button onclick={session.on_click(Input::Teach(true))}>
                        { t!(teach_carry_on) }
                    </Button>
                } else {
                    <div class="method-stage">
                        <small>{ guidance.stage.text() }</small>
                        <i ~style={format!("--done:{}", guidance.share_done)} />
                    </div>
                    if let Some(sequence) = guidance.sequence {
                        <Button pressed={is_open} onclick={toggle}>
                            { sequence.name().text() }
                        </Button>
                    }
                }
            </div>
            if let Some(sequence) = guidance.sequence.filter(|_| is_open) {
                <SequenceCard {sequence} />
            }
        </div>
    }
}

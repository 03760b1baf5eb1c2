use permuzzle_messages::t;
use yew::prelude::*;

use super::{button::Button, sequence_card::SequenceCard, tool_button::ToolButton};
use crate::{Guidance, Input, Session, Tool, language::use_language, part, part::use_part};

#[derive(Clone, PartialEq, Properties)]
pub(super) struct GuidanceViewProps {
    pub session: Session,
    pub guidance: Guidance,
    /// Whether the button that turns Teach me off is here, since the row has none.
    pub has_switch: bool,
}

/// What is under the board in Teach me: the stage, the aim, and the latest hint.
#[component]
pub(super) fn GuidanceView(props: &GuidanceViewProps) -> Html {
    part!(
        static SHOW: fn(GuidanceViewProps) -> Html = |props| html! { <LoadedGuidance ..props /> },
        in teaching
    );
    // There is guidance only once its part is here, so the wait is over before the next frame.
    use_part(&SHOW).map(|show| show(props.clone())).unwrap_or_default()
}

#[component]
fn LoadedGuidance(GuidanceViewProps { session, guidance, has_switch }: &GuidanceViewProps) -> Html {
    let language = use_language();
    let shows_card = use_state_eq(|| false);
    let is_open = *shows_card;
    let setter = shows_card.setter();
    let toggle = move |_| setter.set(!is_open);
    use_effect_with(guidance.sequence, move |_| shows_card.set(false));
    let puzzle = session.game().history.start().puzzle().clone();
    html! {
        <div class={classes!("panel", "guidance", guidance.is_astray.then_some("astray"))}>
            <p class="caption" aria-live="polite" tabindex="0">
                <strong>{ guidance.aim.text(language) }</strong>
                if let Some(hint) = &guidance.hint {
                    <span class="hint">{ hint.text(language) }</span>
                }
            </p>
            <div class="transport">
                if guidance.is_astray {
                    <Button class="primary" onclick={session.on_click(Input::TakeBack)}>
                        { t!(language, teach_take_back) }
                    </Button>
                    <Button onclick={session.on_click(Input::Teach(true))}>
                        { t!(language, teach_carry_on) }
                    </Button>
                } else {
                    if *has_switch {
                        <ToolButton {session} tool={Tool::Teach} class="round" />
                    }
                    <div class="method-stage">
                        <small>{ guidance.stage.text(language) }</small>
                        <i ~style={format!("--done:{}", guidance.share_done)} />
                    </div>
                    if let Some(sequence) = guidance.sequence {
                        <Button pressed={is_open} onclick={toggle}>
                            { sequence.name().text(language) }
                        </Button>
                    }
                }
            </div>
            if let Some(sequence) = guidance.sequence.filter(|_| is_open) {
                <SequenceCard {sequence} {puzzle} />
            }
        </div>
    }
}

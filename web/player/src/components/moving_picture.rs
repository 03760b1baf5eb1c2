use yew::prelude::*;

use super::picture::Picture;
use crate::{Session, hooks::use_rerender_when};

#[derive(PartialEq, Properties)]
pub(super) struct MovingPictureProps {
    pub session: Session,
}

/// The only component that renders on every frame.
#[component]
pub(super) fn MovingPicture(MovingPictureProps { session }: &MovingPictureProps) -> Html {
    use_rerender_when(vec![session.clone()], Box::new(|| true));
    html! { <Picture scene={session.game().scene()} /> }
}

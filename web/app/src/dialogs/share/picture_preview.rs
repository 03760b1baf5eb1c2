use permuzzle_messages::{message, t};
use yew::prelude::*;

use super::use_picture_file::PictureFile;
use crate::components::ErrorText;

#[derive(PartialEq, Properties)]
pub struct PicturePreviewProps {
    pub file: PictureFile,
    pub alt: AttrValue,
}

#[component]
pub fn PicturePreview(PicturePreviewProps { file, alt }: &PicturePreviewProps) -> Html {
    match file {
        PictureFile::Drawing(share) => {
            html! { <progress aria-label={t!(share_drawing)} value={share.to_string()} /> }
        }
        PictureFile::Ready(address) => html! { <img src={address} {alt} /> },
        PictureFile::Failed => html! { <ErrorText error={message!(share_cannot_draw)} /> },
    }
}

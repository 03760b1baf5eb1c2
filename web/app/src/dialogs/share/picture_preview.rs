use permuzzle_messages::{message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::use_picture_file::PictureFile;
use crate::components::ErrorText;

#[derive(PartialEq, Properties)]
pub struct PicturePreviewProps {
    pub file: PictureFile,
    pub alt: AttrValue,
    /// The captions to list under the picture.
    pub captions: Vec<String>,
}

#[component]
pub fn PicturePreview(PicturePreviewProps { file, alt, captions }: &PicturePreviewProps) -> Html {
    let language = use_language();
    match file {
        PictureFile::Drawing(share) => {
            html! {
                <progress aria-label={t!(language, share_drawing)} value={share.to_string()} />
            }
        }
        PictureFile::Ready(address) => html! {
            <div>
                <img src={address} {alt} />
                if !captions.is_empty() {
                    <ol>
                        for caption in captions {
                            <li dir="auto">{ caption }</li>
                        }
                    </ol>
                }
            </div>
        },
        PictureFile::Failed => html! { <ErrorText error={message!(share_cannot_draw)} /> },
    }
}

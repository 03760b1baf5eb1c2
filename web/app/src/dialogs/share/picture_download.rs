use permuzzle_messages::t;
use yew::prelude::*;

use super::{snippets::linked_picture, use_picture_file::PictureFile};
use crate::components::Copyable;

#[derive(PartialEq, Properties)]
pub struct PictureDownloadProps {
    pub file: PictureFile,
    pub file_name: AttrValue,
    pub alt: AttrValue,
    /// The address of the game.
    pub link: AttrValue,
}

/// The link that saves a picture, and the text to put with it.
#[component]
pub fn PictureDownload(
    PictureDownloadProps { file, file_name, alt, link }: &PictureDownloadProps,
) -> Html {
    let address = if let PictureFile::Ready(address) = file { Some(address) } else { None };
    html! {
        <>
            <a
                class="download"
                href={address.cloned()}
                download={address.map(|_| file_name.clone())}
            >
                { t!(share_download, file = file_name.as_str()) }
            </a>
            <Copyable label={t!(share_alt_text)} value={alt} />
            <Copyable label={t!(share_link)} value={link} />
            <Copyable label={t!(share_html)} value={linked_picture(link, file_name, alt)} />
        </>
    }
}

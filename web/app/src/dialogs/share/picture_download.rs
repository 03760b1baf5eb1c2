use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::use_picture_file::PictureFile;

#[derive(PartialEq, Properties)]
pub struct PictureDownloadProps {
    pub file: PictureFile,
    pub file_name: AttrValue,
}

/// The link that saves a picture.
#[component]
pub fn PictureDownload(PictureDownloadProps { file, file_name }: &PictureDownloadProps) -> Html {
    let language = use_language();
    let address = if let PictureFile::Ready(address) = file { Some(address) } else { None };
    html! {
        <a
            class="download"
            role="link"
            aria-disabled={address.is_none().then_some("true")}
            href={address.cloned()}
            download={address.map(|_| file_name.clone())}
        >
            { t!(language, share_download, file = file_name.as_str()) }
        </a>
    }
}

use permuzzle_messages::t;
use qrcodegen::{QrCodeEcc, QrSegment};
use yew::prelude::*;

/// The white border that a reader needs, in squares.
const MARGIN: i32 = 4;

#[derive(PartialEq, Properties)]
pub struct QrCodeProps {
    pub link: AttrValue,
}

#[component]
pub fn QrCode(QrCodeProps { link }: &QrCodeProps) -> Html {
    let segments = [QrSegment::make_bytes(link.as_bytes())];
    let Ok(code) = qrcodegen::QrCode::encode_segments(&segments, QrCodeEcc::Low) else {
        return html! { <p>{ t!(send_too_long) }</p> };
    };
    let size = code.size();
    let squares = (0..size).flat_map(|y| (0..size).map(move |x| (x, y)));
    let dark = squares.filter(|&(x, y)| code.get_module(x, y));
    let path: String =
        dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
    let whole = size + 2 * MARGIN;
    html! {
        <svg
            class="qr"
            viewBox={format!("0 0 {whole} {whole}")}
            role="img"
            aria-label={t!(send_qr_code)}
        >
            <path d={path} />
        </svg>
    }
}

use qrcodegen::QrCodeEcc;
use yew::prelude::*;

/// The white border that a reader needs, in squares.
const MARGIN: i32 = 4;

#[derive(PartialEq, Properties)]
pub struct QrCodeProps {
    pub text: AttrValue,
    pub label: AttrValue,
    /// What is said instead if the text does not fit.
    pub too_long: AttrValue,
}

#[component]
pub fn QrCode(QrCodeProps { text, label, too_long }: &QrCodeProps) -> Html {
    let Ok(code) = qrcodegen::QrCode::encode_text(text, QrCodeEcc::Low) else {
        return html! { <p>{ too_long }</p> };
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
            style={format!("--squares:{whole}")}
            role="img"
            aria-label={label}
        >
            <path d={path} />
        </svg>
    }
}

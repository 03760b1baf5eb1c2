//! A lesson's link, to scan, to type or to paste.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use yew::prelude::*;

use super::place::Place;
use crate::{
    copyable::copyable,
    markup::{group, prose, tag, text},
    site,
};

pub fn page(place: &Place) -> Html {
    let (page, link) = (site::page_address(), site::page_address() + &place.link());
    let short_name = place.entry.filter(|entry| !entry.is_set).map(|entry| {
        let host = page.split("://").last().unwrap_or_default().trim_end_matches("index.html");
        let typed = vec![
            text("p", "On a laptop, go to"),
            text("b", host),
            text("p", "and type the lesson name"),
            text("b.name", entry.name),
        ];
        group("div.typed", typed)
    });
    let advice = "The link holds the whole lesson, so there is nothing to sign in to. When students finish, *Hand in* gives each a code for you to paste under *Results*.";
    let words = tag("div.stacked")
        .maybe(short_name)
        .with(copyable("Link", &link))
        .with(prose(advice))
        .maybe(site::privacy_warning());
    let too_long = || {
        prose(
            "This link is past the 2,953 characters that a QR code can hold. Send the link or the file, or shorten the prompts.",
        )
    };
    group("div.sending", vec![qr_code(&link).unwrap_or_else(too_long), words.into()])
}

fn qr_code(link: &str) -> Option<Html> {
    const MARGIN: i32 = 4;
    let code =
        QrCode::encode_segments(&[QrSegment::make_bytes(link.as_bytes())], QrCodeEcc::Low).ok()?;
    let (size, whole) = (code.size(), code.size() + 2 * MARGIN);
    let dark =
        (0..size * size).map(|at| (at % size, at / size)).filter(|&(x, y)| code.get_module(x, y));
    let squares: String =
        dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
    let picture = tag("svg.qr")
        .set("viewBox", &format!("0 0 {whole} {whole}"))
        .set("role", "img")
        .set("aria-label", "QR code of the link");
    Some(picture.with(tag("path").set("d", &squares).into()).into())
}

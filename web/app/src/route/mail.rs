//! Undoes what mail and chat do to a link. web/static/embed.js does the same for `embed.html`.

/// A link without escaped ampersands, or the end of a sentence stuck to it. The app's own links
/// have neither, since they encode all such punctuation.
pub fn as_it_was_sent(link: &str) -> String {
    let parts = link.split('&').map(|mut part| {
        let escapes = ["amp;", "amp%3B", "amp%3b"];
        while let Some(rest) = escapes.iter().find_map(|escape| part.strip_prefix(escape)) {
            part = rest;
        }
        part
    });
    let link = Vec::from_iter(parts).join("&");
    // People add `&view=results` to any link, whether or not it has a query yet.
    let has_query = link.split('&').next().is_some_and(|start| start.contains('?'));
    without_sentence_end(&if has_query { link } else { link.replacen('&', "?", 1) }).into()
}

/// A bracket that closes one in the link is the link's own.
fn without_sentence_end(link: &str) -> &str {
    let opened = link.matches(['(', '[']).count();
    let mut unopened = link.matches([')', ']']).count().saturating_sub(opened);
    let mut rest = link;
    loop {
        rest = rest.trim_end_matches(['.', '!', '?', ':']);
        match rest.trim_end_matches([',', ';']).strip_suffix([')', ']']) {
            Some(inside) if unopened > 0 => rest = inside,
            _ => return rest,
        }
        unopened -= 1;
    }
}

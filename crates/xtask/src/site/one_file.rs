//! The whole app as one page, which needs no other file.

use anyhow::{Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};

/// The text of each of its parts.
pub struct OneFile<'a> {
    pub page: &'a str,
    pub icon: &'a str,
    pub styles: &'a str,
    pub app: &'a str,
    pub carried: &'a [CarriedScript],
    pub licences: &'a str,
}

/// A script that the app finds by its id, and runs only when it needs it.
pub struct CarriedScript {
    pub id: String,
    pub text: String,
}

impl OneFile<'_> {
    pub fn html(&self) -> Result<String> {
        let icon = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(self.icon));
        let styles = replaced(self.styles, &[("icon.svg", &icon)])?;
        let licences = self.licences.replace('&', "&amp;").replace('<', "&lt;");
        let mut end = String::new();
        for CarriedScript { id, text } in self.carried {
            end += &format!("<script type=\"text/plain\" id=\"{id}\">{text}</script>\n");
        }
        end += &format!("<script>{}</script>\n</body>", self.app);
        replaced(
            self.page,
            &[
                (r#"<link rel="apple-touch-icon" href="icon.png" />"#, ""),
                (r#"<link rel="manifest" href="app.webmanifest" />"#, ""),
                (
                    r#"<link rel="stylesheet" href="app.css" />"#,
                    &format!("<style>{styles}</style>"),
                ),
                (r#"<script src="app.js" defer></script>"#, ""),
                ("icon.svg", &icon),
                ("</head>", &format!("<template id=\"licences\">\n{licences}</template>\n</head>")),
                ("</body>", &end),
            ],
        )
    }
}

/// Makes each change, and fails if one has nothing to change.
pub fn replaced(text: &str, changes: &[(&str, &str)]) -> Result<String> {
    let mut text = text.to_string();
    for (from, to) in changes {
        ensure!(text.contains(from), "the page or its styles no longer have {from}");
        text = text.replace(from, to);
    }
    Ok(text)
}

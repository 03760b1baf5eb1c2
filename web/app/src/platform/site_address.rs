//! The address of a copy of the app.

use gloo::utils::window;
use web_sys::Url;

#[derive(Clone, PartialEq)]
pub struct SiteAddress {
    /// The app's page, without a query, which a host may have added for its own ends.
    pub page: String,
    /// The folder that the page is in, ending with a slash.
    pub folder: String,
    /// Whether it would open on no other computer.
    pub is_local: bool,
}

impl SiteAddress {
    pub fn of_this_page() -> Self {
        let address = window().location().href().unwrap_or_default();
        Self::of(&Url::new(&address).expect("a page has an address"))
    }

    /// An address as somebody types or pastes it, or `None` unless other people could open it.
    pub fn published(typed: &str) -> Option<Self> {
        let typed = typed.trim();
        let scheme = if typed.contains("://") { "" } else { "https://" };
        let url = Url::new(&format!("{scheme}{typed}")).ok()?;
        let path = url.pathname();
        if !path.ends_with('/') && !path.ends_with(".html") {
            url.set_pathname(&format!("{path}/"));
        }
        let is_web = ["http:", "https:"].contains(&&*url.protocol());
        // A bare word is more likely a lesson's name than a host's, and a password must not be shared.
        let is_meant =
            !url.hostname().contains('%') && (scheme.is_empty() || url.hostname().contains('.'));
        Some(Self::of(&url))
            .filter(|it| is_web && is_meant && url.username().is_empty() && !it.is_local)
    }

    fn of(url: &Url) -> Self {
        let page = url.href().split(['#', '?']).next().unwrap_or_default().to_string();
        let folder = page.trim_end_matches(|character| character != '/').into();
        Self { page, folder, is_local: is_local(&url.protocol(), &url.hostname()) }
    }
}

fn is_local(protocol: &str, host: &str) -> bool {
    let is_numeric = host.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    !protocol.starts_with("http")
        || ["localhost", "[::1]", "0.0.0.0"].contains(&host)
        || host.ends_with(".localhost")
        || (is_numeric && host.starts_with("127."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_and_loopback_addresses_are_local_and_a_school_s_own_server_is_not() {
        assert!(is_local("file:", "") && is_local("content:", "downloads"));
        for host in ["localhost", "app.localhost", "127.0.0.1", "127.8.0.2", "[::1]", "0.0.0.0"] {
            assert!(is_local("http:", host) && is_local("https:", host), "{host}");
        }
        for host in ["example.org", "192.168.1.20", "maths", "127.example.org", "localhost.example"]
        {
            assert!(!is_local("http:", host), "{host}");
        }
    }
}

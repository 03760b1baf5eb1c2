use permuzzle_engine::link;

/// Adds a parameter to an address, if it has a value.
pub(super) fn add_parameter(address: &mut String, name: &str, value: Option<impl ToString>) {
    if let Some(value) = value {
        let separator = if address.contains('?') { '&' } else { '?' };
        *address += &format!("{separator}{name}={}", link::encode(&value.to_string()));
    }
}

/// A parameter that is missing, or is not of this type, has no value.
pub(super) fn parameter<T: std::str::FromStr>(fragment: &str, name: &str) -> Option<T> {
    link::values(fragment, name).next()?.parse().ok()
}

fn main() {
    // School Chromebooks are small. Past this a table is refused, and the search makes do.
    const MOST_BYTES: usize = 256 << 20;
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-bins=--max-memory={MOST_BYTES}");
    }
}

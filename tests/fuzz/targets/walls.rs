#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| permuzzle_fuzz::walls(text));

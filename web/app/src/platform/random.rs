use gloo::utils::window;

/// A number that no other device is likely to draw.
pub fn unique_id() -> u32 {
    let mut bytes = [0; 4];
    let crypto = window().crypto().expect("every browser with WebAssembly has it");
    crypto.get_random_values_with_u8_array(&mut bytes).expect("four bytes are within its limit");
    u32::from_le_bytes(bytes)
}

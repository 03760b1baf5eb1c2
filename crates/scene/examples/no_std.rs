//! Checked for wasm by `cargo xtask test`. If the engine, the scene or anything that they depend
//! on links `std`, its panic handler clashes with this one.
#![no_std]

pub use permuzzle_scene::figure;

#[cfg(target_family = "wasm")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

//! Colours. The toys keep theirs in light and dark, as objects do; only ink follows the page.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    None,
    Rgb(u32),
    /// The colour of the surrounding text.
    Ink,
    Shading(Shading),
}

/// Light and shade laid over a flat colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shading {
    Sphere,
    /// Lit from above.
    Slab,
    /// Rounded from top to bottom, and the same upside down.
    Rod,
    /// Rounded from side to side, and the same upside down.
    Spine,
    Shadow,
}

pub(crate) const WHITE: Paint = Paint::Rgb(0xffffff);
pub(crate) const BLACK: Paint = Paint::Rgb(0x000000);
pub(crate) const DARK: Paint = Paint::Rgb(0x1d1b26);
pub(crate) const ACCENT: Paint = Paint::Rgb(0x6a5cff);
pub(crate) const GOOD: Paint = Paint::Rgb(0x12833f);
pub(crate) const GOLD: Paint = Paint::Rgb(0xf2cf7a);
pub(crate) const WOOD: u32 = 0xb9814d;

/// White, red, light green, purple, yellow, dark green, black, brown, blue and orange.
pub(crate) const CUISENAIRE: [u32; 10] = [
    0xf8f5ec, 0xdb3229, 0x8fd34f, 0xab3b96, 0xffd527, 0x1b7f45, 0x2c2c33, 0x8a5630, 0x2163cc,
    0xf88d22,
];

/// A size's rod colour. Past ten the colours come round again, by last digit.
pub fn rod_colour(size: u16) -> u32 {
    CUISENAIRE[(usize::from(size) + 9) % 10]
}

/// A Backspin colour, 1 to 12, as [`text::colour`](permuzzle_engine::text::colour) calls it.
pub fn ball_colour(colour: permuzzle_engine::Piece) -> u32 {
    const COLOURS: [u32; 12] = [
        0xe2372f, 0xffd92e, 0x2d6ae3, 0x2c9a3f, 0xff8f1f, 0xf5f3ee, 0x9347d1, 0xff9ccb, 0x27c7c0,
        0x17171c, 0x8a5630, 0x9aa0ab,
    ];
    COLOURS[colour as usize - 1]
}

/// The colour of a block of beads or a set of equal tiles, pale enough for dark numerals. Both are
/// lettered or numbered too, so it may repeat.
pub fn block_colour(block: usize) -> u32 {
    [0xff9a8f, 0x8fc7ff, 0xffe066, 0x8fe0a0, 0xd9aaff, 0xffb866, 0x7fe3dc][block % 7]
}

pub(crate) fn mix(from: u32, to: u32, share: f32) -> u32 {
    let [from, to] = [from, to].map(u32::to_be_bytes);
    u32::from_be_bytes(core::array::from_fn(|i| {
        crate::geometry::lerp(from[i].into(), to[i].into(), share) as u8
    }))
}

pub(crate) fn darker(colour: u32, share: f32) -> Paint {
    Paint::Rgb(mix(colour, 0, share))
}

/// Dark or white, whichever reads better on a colour.
pub(crate) fn legible_on(colour: u32) -> Paint {
    let [_, red, green, blue] = colour.to_be_bytes().map(u32::from);
    if 3 * red + 6 * green + blue > 1350 { DARK } else { WHITE }
}

//! Frames of RGBA pixels as a looping GIF. One palette serves them all, so nothing flickers, and a
//! frame holds only what has changed.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

/// The palette ends with the exact background, and then with "as before".
const BACKGROUND: u8 = 254;
const UNCHANGED: u8 = 255;

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    background: [u8; 3],
    palette: NeuQuant,
    /// The index for each colour at six bits a channel, or `UNCHANGED` until it is first needed.
    nearest: Vec<u8>,
    shown: Vec<u8>,
}

impl GifWriter {
    /// Begins a GIF, with colours that are chosen from the pixels in `sample`.
    pub fn new(
        width: u16,
        height: u16,
        background: u32,
        sample: &[u8],
    ) -> Result<Self, EncodingError> {
        let [_, background @ ..] = background.to_be_bytes();
        let inked = sample.chunks_exact(4).filter(|pixel| !is_near(pixel, background));
        let inked = inked.flatten().copied();
        let palette = NeuQuant::new(4, BACKGROUND.into(), &Vec::from_iter(inked.chain([255; 4])));
        let mut colours = palette.color_map_rgb();
        colours.extend(background.repeat(2));
        let mut encoder = Encoder::new(Vec::new(), width, height, &colours)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Ok(Self {
            encoder,
            width: width.into(),
            background,
            palette,
            nearest: vec![UNCHANGED; 1 << 18],
            shown,
        })
    }

    pub fn add(&mut self, pixels: &[u8], hundredths: u16) -> Result<(), EncodingError> {
        let mut changes = vec![UNCHANGED; self.shown.len()];
        for (at, pixel) in pixels.chunks_exact(4).enumerate().take(changes.len()) {
            let index = self.index_of(pixel);
            if std::mem::replace(&mut self.shown[at], index) != index {
                changes[at] = index;
            }
        }
        let is_change = |&index: &u8| index != UNCHANGED;
        let [top, bottom] =
            [changes.iter().position(is_change), changes.iter().rposition(is_change)]
                .map(|at| at.unwrap_or(0) / self.width);
        self.encoder.write_frame(&Frame {
            delay: hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: self.width as u16,
            height: (bottom + 1 - top) as u16,
            buffer: changes[top * self.width..(bottom + 1) * self.width].into(),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }

    fn index_of(&mut self, pixel: &[u8]) -> u8 {
        if is_near(pixel, self.background) {
            return BACKGROUND;
        }
        let key = usize::from(pixel[0] >> 2) << 12
            | usize::from(pixel[1] >> 2) << 6
            | usize::from(pixel[2] >> 2);
        if self.nearest[key] == UNCHANGED {
            self.nearest[key] = self.palette.index_of(pixel) as u8;
        }
        self.nearest[key]
    }
}

fn is_near(pixel: &[u8], colour: [u8; 3]) -> bool {
    pixel.iter().zip(colour).all(|(&ours, theirs)| ours.abs_diff(theirs) < 4)
}

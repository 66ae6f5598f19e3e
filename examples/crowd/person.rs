//! One character. They all share a sheet, and differ by their colour swaps.

use footlight::prelude::*;

const CLOTHES: &[u32] = &[0xFF5D73, 0xFF9A3D, 0x4FD68A, 0x3FA7F5, 0xB58BFF, 0xFF8FD0, 0x2CD3D0, 0xF4F4F8, 0x4455CC];
const HAIR: &[u32] = &[0x35283A, 0x5E3A24, 0x9A5B2C, 0xE8BE55, 0xD9562B, 0xC9CCD8];
const SKIN: &[u32] = &[0xFFDCBE, 0xF5C396, 0xDDA070, 0xB5774C, 0x8C5A3A];

#[derive(Clone, Copy)]
pub struct Person {
    image: Element,
    height: f64,
}

impl Person {
    pub fn new(cx: &mut Context, template: &Template, parent: Element, height: f64) -> Result<Self> {
        let image = cx.spawn(template, parent)?;
        cx.set(image, Element::HEIGHT, height)?;
        // Each is some frames ahead in its animation, so that they do not march in step.
        let lead = cx.random_range(0.0..6.0);
        cx.set(image, Image::FRAME, lead)?;
        for (swap, choices) in cx.get(image, Image::COLOR_SWAPS)?.into_iter().zip([CLOTHES, CLOTHES, HAIR, SKIN]) {
            let [_, red, green, blue] = choices[(cx.random() * choices.len() as f64) as usize].to_be_bytes();
            cx.set(swap, ColorSwap::TO, Color::argb(255, red, green, blue))?;
        }
        Ok(Self { image, height })
    }

    pub fn image(self) -> Element {
        self.image
    }

    /// Puts its feet `lift` above a point of the ground. Those who are lower on the screen are nearer.
    pub fn stand(self, cx: &mut Context, ground: Point, lift: f64) -> Result<()> {
        cx.set(self.image, Panel::Z_INDEX, ground.y as i32)?;
        cx.set_position(self.image, ground - Vector::new(0.4 * self.height, self.height + lift))
    }

    pub fn play(self, cx: &mut Context, animation: &str) -> Result<()> {
        cx.set(self.image, Image::ANIMATION, animation)
    }
}

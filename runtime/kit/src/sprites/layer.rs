//! Immediate-mode drawing, over a pool of images.

use footlight::prelude::*;

use crate::Sprite;

/// Sprites that the game draws anew in each frame. Those that it does not draw again go away.
///
/// ```
/// # use footlight::prelude::*;
/// # use footlight_kit::{Sprite, SpriteLayer};
/// # let mut host = App::from_markup("<Canvas/>").headless(|_| Ok(()))?;
/// # let (cx, coin) = (host.context(), Bitmap::from_rgba(1, 1, vec![255; 4])?);
/// let mut layer = SpriteLayer::new(cx.root());
///
/// // In each frame:
/// let coins = [10.0, 50.0].map(|x| Sprite::new(coin.clone(), Point::new(x, 20.0)));
/// layer.draw(cx, coins)?;
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug)]
pub struct SpriteLayer {
    canvas: Element,
    /// In the order of the last frame's sprites.
    slots: Vec<Slot>,
}

#[derive(Debug)]
struct Slot {
    image: Element,
    swaps: Vec<Object>,
    matrix: Matrix,
}

impl SpriteLayer {
    /// A layer whose sprites are children of a `Canvas`. Their depth is their `ZIndex` among its other children.
    pub fn new(canvas: Element) -> Self {
        Self { canvas, slots: Vec::new() }
    }

    /// Shows these sprites, in place of those of the last call. What is the same as then is not redrawn.
    pub fn draw(&mut self, cx: &mut Context, sprites: impl IntoIterator<Item = Sprite>) -> Result<()> {
        self.slots.retain(|slot| cx.exists(slot.image));
        let mut count = 0;
        for sprite in sprites {
            if count == self.slots.len() {
                self.slots.push(Slot::new(cx, self.canvas)?);
            }
            self.slots[count].show(cx, sprite)?;
            count += 1;
        }
        self.slots.drain(count..).try_for_each(|slot| cx.remove(slot.image))
    }
}

impl Slot {
    fn new(cx: &mut Context, canvas: Element) -> Result<Self> {
        let image = cx.create(Image)?;
        cx.add(canvas, image).or_else(|error| cx.remove(image).and(Err(error)))?;
        Ok(Self { image, swaps: Vec::new(), matrix: Matrix::IDENTITY })
    }

    fn show(&mut self, cx: &mut Context, sprite: Sprite) -> Result<()> {
        let (image, matrix) = (self.image, sprite.matrix());
        // Setting a matrix allocates, even if it is the same.
        if std::mem::replace(&mut self.matrix, matrix) != matrix {
            cx.set(image, Element::RENDER_TRANSFORM, matrix)?;
        }
        cx.set_position(image, sprite.position)?;
        cx.set(image, Panel::Z_INDEX, sprite.depth)?;
        cx.set(image, Element::OPACITY, sprite.opacity)?;
        cx.set(image, Image::SOURCE, sprite.source)?;
        cx.set(image, Image::FRAME, sprite.frame)?;
        cx.set(image, Image::FLIP_X, sprite.flip[0])?;
        cx.set(image, Image::FLIP_Y, sprite.flip[1])?;
        cx.set(image, Image::TINT, sprite.tint)?;
        if self.swaps.len() != sprite.swaps.len() {
            self.swaps = sprite.swaps.iter().map(|_| cx.create(ColorSwap)).collect::<Result<_>>()?;
            cx.set(image, Image::COLOR_SWAPS, self.swaps.clone())?;
        }
        for (&swap, (from, to, tolerance)) in self.swaps.iter().zip(sprite.swaps) {
            cx.set(swap, ColorSwap::FROM, from)?;
            cx.set(swap, ColorSwap::TO, to)?;
            cx.set(swap, ColorSwap::TOLERANCE, tolerance)?;
        }
        Ok(())
    }
}

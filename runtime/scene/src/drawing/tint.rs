//! Multiplies the colours of a drawing.

use std::rc::Rc;

use footlight_markup::Color;

use super::{Op, ResolvedBrush, premultiplied};

fn product(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}

/// Tints ops that have just been built, and that nothing shares. The tint's alpha is left to the caller.
pub(super) fn tint_ops(ops: &mut [Op], tint: Color) {
    let factors = premultiplied(Color { a: u8::MAX, ..tint }, 1.0).to_le_bytes();
    let multiply = |color: &mut u32| {
        let channels = color.to_le_bytes();
        *color = u32::from_le_bytes(std::array::from_fn(|at| product(channels[at], factors[at])));
    };
    for op in ops {
        match op {
            Op::Fill(_, ResolvedBrush::Solid(color)) | Op::Raster(_, color) => multiply(color),
            Op::Fill(_, ResolvedBrush::Gradient(gradient, _)) => {
                for (_, stop) in &mut Rc::make_mut(gradient).stops {
                    *stop =
                        Color::argb(stop.a, product(stop.r, tint.r), product(stop.g, tint.g), product(stop.b, tint.b));
                }
            }
            Op::Fill(_, ResolvedBrush::Pattern(pattern)) => {
                if let Some(pattern) = Rc::get_mut(pattern) {
                    multiply(&mut pattern.tint);
                }
            }
            Op::Sprite(sprite) => multiply(&mut sprite.tint),
            Op::Group(group) => tint_ops(&mut group.ops, tint),
            _ => {}
        }
    }
}

//! How a game's picture fills a window or a page.

use crate::{MAX_IMAGE_SIDE, Point, Size};

/// Absorbs the rounding of `side * (pixels / side)`, which must give `pixels` back.
const EPSILON: f64 = 1e-6;

/// The size of a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub pixels: [u32; 2],
    /// How many of those make one of the scene's.
    pub scale: f64,
}

impl Viewport {
    /// The viewport of a size in the scene's pixels, or why there can be none.
    pub fn new(size: Size, scale: f64) -> Result<Self, String> {
        let sides = [size.width * scale, size.height * scale];
        let is_valid = |side: f64| side > 0.0 && side.round() <= f64::from(MAX_IMAGE_SIDE);
        if scale > 0.0 && sides.into_iter().all(is_valid) {
            return Ok(Self { pixels: sides.map(|side| (side.round() as u32).max(1)), scale });
        }
        let [width, height] = sides;
        Err(format!("the viewport would be {width}x{height} pixels, and a side must be from 1 to {MAX_IMAGE_SIDE}"))
    }

    pub fn of(scene: &footlight_scene::Scene) -> Self {
        let (pixels, scale) = scene.target();
        Self { pixels, scale }
    }

    pub fn apply(self, scene: &mut footlight_scene::Scene) {
        scene.set_viewport(self.pixels, self.scale);
    }

    /// Whether it is a size in the scene's pixels, but for rounding to its own.
    #[cfg(all(feature = "dev", not(target_family = "wasm")))]
    pub fn is_about(self, size: Size) -> bool {
        let sides = [size.width, size.height];
        sides.into_iter().zip(self.pixels).all(|(side, pixels)| (side * self.scale - f64::from(pixels)).abs() < 1.0)
    }

    /// In the scene's pixels.
    pub fn size(self) -> Size {
        let [width, height] = self.pixels.map(|side| f64::from(side) / self.scale);
        Size::new(width, height)
    }
}

/// The values of `HostWindow.Scaling`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scaling {
    #[default]
    Auto,
    Uniform,
    Integer,
    None,
}

/// The inside of a window, or the element that a page gives the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area {
    pub pixels: [u32; 2],
    /// Device pixels to each logical one.
    pub scale_factor: f64,
    /// The longest side that the GPU can draw.
    pub max_side: u32,
}

/// A picture, and its place within an [`Area`] in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fit {
    pub viewport: Viewport,
    pub area: Area,
    pub origin: [u32; 2],
    /// The same as the picture's, unless that is stretched because it is a recording's, or too large to draw.
    pub size: [u32; 2],
}

impl Fit {
    /// The whole area is the viewport.
    pub fn filling(area: Area) -> Self {
        Self::centred(area, area.pixels, area.scale_factor)
    }

    /// A game of a fixed size, as large as it fits. With `is_integer`, it is enlarged only by whole numbers.
    pub fn scaled(area: Area, game: Size, is_integer: bool) -> Self {
        let sides = [game.width, game.height];
        let ratios = [0, 1].map(|axis| f64::from(area.pixels[axis]) / sides[axis]);
        let mut scale = ratios[0].min(ratios[1]);
        if is_integer && scale >= 1.0 {
            scale = (scale + EPSILON).floor();
        } else if Viewport::new(game, area.scale_factor).is_ok_and(|natural| natural.pixels == area.pixels) {
            // The area is the game's own size, rounded to pixels. That must not leave a bar one pixel wide.
            scale = ratios[0].max(ratios[1]);
        }
        // Rounding up would give a last row that the game covers only in part: a pale line.
        let size = [0, 1].map(|axis| ((sides[axis] * scale + EPSILON) as u32).clamp(1, area.pixels[axis]));
        Self::centred(area, size, scale)
    }

    /// A picture whose viewport is given, as large as it fits.
    pub fn stretched(area: Area, viewport: Viewport) -> Self {
        let [width, height] = viewport.pixels.map(f64::from);
        Self { viewport, area, ..Self::scaled(Area { scale_factor: 1.0, ..area }, Size::new(width, height), false) }
    }

    fn centred(area: Area, size: [u32; 2], scale: f64) -> Self {
        let shrink = (f64::from(area.max_side) / f64::from(size[0].max(size[1]))).min(1.0);
        let pixels = size.map(|side| ((f64::from(side) * shrink + EPSILON) as u32).max(1));
        Self {
            viewport: Viewport { pixels, scale: scale * shrink },
            area,
            origin: [0, 1].map(|axis| (area.pixels[axis] - size[axis]) / 2),
            size,
        }
    }

    /// Device pixels of the area to each of the scene's.
    pub fn scale(&self) -> f64 {
        self.viewport.scale * f64::from(self.size[0]) / f64::from(self.viewport.pixels[0])
    }

    /// Where a point of the area is in the scene.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn to_scene(self, point: Point) -> Point {
        let [left, top] = self.origin.map(f64::from);
        Point::new((point.x - left) / self.scale(), (point.y - top) / self.scale())
    }

    /// Where a point of the scene is in the area.
    pub fn to_area(self, point: Point) -> Point {
        let [left, top] = self.origin.map(f64::from);
        Point::new(left + point.x * self.scale(), top + point.y * self.scale())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{App, Color, Result};

    const GAME: Size = Size { width: 200.0, height: 100.0 };

    fn area(width: u32, height: u32) -> Area {
        Area { pixels: [width, height], scale_factor: 1.0, max_side: 4096 }
    }

    #[test]
    fn a_game_of_fixed_size_is_centred_and_points_follow_it() {
        let fit = Fit::scaled(area(600, 600), GAME, false);
        assert_eq!((fit.origin, fit.size, fit.viewport.size()), ([0, 150], [600, 300], GAME));
        assert_eq!(fit.to_scene(Point::new(150.0, 300.0)), Point::new(50.0, 50.0));
        assert_eq!(fit.to_area(Point::new(50.0, 50.0)), Point::new(150.0, 300.0));
    }

    #[test]
    fn integer_scaling_enlarges_by_whole_numbers_and_still_shrinks() {
        assert_eq!(Fit::scaled(area(599, 600), GAME, true).size, [400, 200]);
        assert_eq!(Fit::scaled(area(100, 600), GAME, true).size, [100, 50]);
    }

    #[test]
    fn a_window_of_the_games_own_size_has_no_bars_at_any_scale_factor() {
        let area = Area { scale_factor: 1.5, ..area(302, 152) };
        assert_eq!(Fit::scaled(area, Size::new(201.0, 101.0), false).size, [302, 152]);
    }

    #[test]
    fn beyond_the_largest_texture_a_smaller_picture_is_stretched() {
        let fit = Fit::scaled(area(8192, 8192), GAME, false);
        assert_eq!((fit.viewport.pixels, fit.size, fit.viewport.size()), ([4096, 2048], [8192, 4096], GAME));
    }

    #[test]
    fn a_scaled_game_has_no_pale_line_along_an_edge() -> Result<()> {
        for root in [r#"<Canvas Width="80" Height="50""#, r#"<Grid Width="80" Height="50""#, "<Grid"] {
            let mut host = App::from_markup(format!(r#"{root} Background="Navy"/>"#)).headless(|_| Ok(()))?;
            for [width, height] in [[391, 720], [333, 127], [61, 99], [1000, 207]] {
                let fit = Fit::scaled(area(width, height), Size::new(80.0, 50.0), false);
                fit.viewport.apply(&mut host.context().0.scene);
                let picture = host.picture()?;
                for (x, y) in [(0, 0), (picture.width() - 1, picture.height() - 1)] {
                    assert_eq!(picture.pixel(x, y), Color::argb(255, 0, 0, 128), "{root} in {width}x{height}");
                }
            }
        }
        Ok(())
    }

    #[test]
    fn a_scale_that_is_not_positive_and_finite_gives_no_viewport() {
        for scale in [0.0, -1.0, f64::NAN, f64::INFINITY] {
            assert!(Viewport::new(GAME, scale).is_err(), "{scale}");
        }
        assert_eq!(Viewport::new(GAME, 1.5).map(|viewport| viewport.pixels), Ok([300, 150]));
    }
}

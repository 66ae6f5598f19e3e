//! The scenes that are measured, written as markup.

use std::io::Cursor;

use footlight::prelude::*;
use footlight::{Assets, Headless};

const SIZE: [f64; 2] = [1280.0, 720.0];

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Ellipse,
    Image,
    Text,
    Path,
    /// A canvas with children.
    Composite,
    /// A group whose children overlap, so that fading it takes a layer.
    Faded,
}

impl Kind {
    pub const ALL: [Self; 6] = [Self::Ellipse, Self::Image, Self::Text, Self::Path, Self::Composite, Self::Faded];

    fn markup(self, attributes: &str, number: usize) -> String {
        let pair = r#"<Ellipse Width="12" Height="12" Fill="Red"/><Rectangle Width="8" Height="8" Fill="Gold"/>"#;
        match self {
            Self::Ellipse => format!(r#"<Ellipse {attributes} Width="4" Height="4" Fill="White"/>"#),
            Self::Image => format!(r#"<Image {attributes} Source="tile.png"/>"#),
            Self::Text => format!(r#"<TextBlock {attributes} Foreground="White" Text="{}"/>"#, number % 1000),
            Self::Path => format!(
                r#"<Polygon {attributes} Points="0,0 16,{} 4,16" Fill="Navy" Stroke="White" StrokeThickness="2"/>"#,
                number % 7
            ),
            Self::Composite => format!("<Canvas {attributes}>{pair}</Canvas>"),
            Self::Faded => format!(r#"<Canvas {attributes} Opacity="0.5">{pair}</Canvas>"#),
        }
    }
}

/// A canvas called `world` in a 1280x720 root.
#[derive(Default)]
pub struct World {
    elements: String,
    animations: String,
    is_on_cpu: bool,
}

impl World {
    /// Scatters elements of each kind in turn, evenly, over `screens` by `screens`.
    pub fn still(mut self, kinds: &[Kind], count: usize, screens: f64) -> Self {
        for (number, kind) in kinds.iter().cycle().take(count).enumerate() {
            // Steps by the plastic number fill a square evenly.
            let [x, y] = [(0, 0.754_877_666), (1, 0.569_840_291)]
                .map(|(axis, step)| (number as f64 * step).fract() * SIZE[axis] * screens);
            self.elements +=
                &kind.markup(&format!(r#"Name="e{number}" Canvas.Left="{x:.1}" Canvas.Top="{y:.1}""#), number);
        }
        self
    }

    /// Scatters elements over the screen, and animates both coordinates of each.
    pub fn moving(self, kinds: &[Kind], count: usize) -> Self {
        let drift = |scene: Self, number| {
            scene.animate(&format!("e{number}"), "Left", 9).animate(&format!("e{number}"), "Top", 9)
        };
        (0..count).fold(self.still(kinds, count, 1.0), drift)
    }

    /// Puts the storyboard on the real clock, whose animations the GPU does not take over.
    pub fn on_cpu(self) -> Self {
        Self { is_on_cpu: true, ..self }
    }

    pub fn scrolling(self) -> Self {
        self.animate("world", "Left", -120)
    }

    fn animate(mut self, name: &str, side: &str, each_second: i32) -> Self {
        self.animations += &format!(
            r#"<DoubleAnimation Storyboard.TargetName="{name}" Storyboard.TargetProperty="(Canvas.{side})" By="{each_second}" RepeatBehavior="Forever"/>"#
        );
        self
    }

    pub fn start<G: Game>(self, setup: impl FnOnce(&mut Context) -> Result<G>) -> Result<Headless<G>> {
        let Self { elements, animations, is_on_cpu } = self;
        let [width, height] = SIZE;
        let clock = if is_on_cpu { "Real" } else { "World" };
        let markup = format!(
            r#"<Canvas Width="{width}" Height="{height}" Background="Black">
              <Canvas.Triggers><EventTrigger><BeginStoryboard><Storyboard Clock="{clock}">{animations}</Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers>
              <Canvas Name="world">{elements}</Canvas>
            </Canvas>"#
        );
        App::from_markup(markup).assets(Tile).headless(setup)
    }
}

/// Every file is one small picture.
struct Tile;

impl Assets for Tile {
    fn read(&self, _path: &str) -> std::io::Result<Vec<u8>> {
        let (picture, mut png) =
            (image::RgbaImage::from_pixel(12, 12, image::Rgba([40, 200, 90, 255])), Cursor::new(Vec::new()));
        picture.write_to(&mut png, image::ImageFormat::Png).map_err(std::io::Error::other)?;
        Ok(png.into_inner())
    }
}

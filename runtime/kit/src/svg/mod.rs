//! SVG files: as the sources of images, and written as XAML.
//!
//! usvg resolves a file into plain groups and paths. The renderer draws those, and resvg rasterises what it cannot.

mod geometry;
mod nodes;
mod raster;
mod read;
mod xaml;

use footlight::custom::vector::{VectorFiles, VectorImage};
use footlight::{Result, Types};
use footlight_markup::Code;

pub use self::xaml::ConvertedSvg;

pub(crate) fn register(types: &mut Types) {
    types.vector_format(&["svg", "svgz"], decode);
}

// An entry point that a site can leave out, by its name in the exporter's `parts.rs`.
#[inline(never)]
fn decode(bytes: &[u8], files: &dyn VectorFiles) -> Result<VectorImage> {
    Ok(nodes::vector_image(read::read(bytes, files)?))
}

/// What a file has that is not drawn, or not converted, as its author meant. Each is said once.
#[derive(Default)]
struct Warnings(Vec<(Code, String)>);

impl Warnings {
    /// A file that has more has been made by a program, and they would only bury each other.
    const MAX: usize = 50;

    fn add(&mut self, code: Code, message: String) {
        if self.0.len() < Self::MAX && !self.0.iter().any(|(_, said)| *said == message) {
            self.0.push((code, message));
        }
    }

    fn unsupported(&mut self, message: String) {
        self.add(Code::UnknownElement, message);
    }
}

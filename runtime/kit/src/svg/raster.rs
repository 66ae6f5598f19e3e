//! Has resvg draw a part of a drawing, within a budget of memory and time.

use std::panic::{AssertUnwindSafe, catch_unwind};

use footlight::custom::vector::{Bitmap, RasterPart};
use kurbo::{Affine, Rect};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{Group, Node, Paint};

use super::geometry::{affine, rect};

/// The most pixels in the region of one filter, or the tile of one pattern.
const MAX_PIXELS: f64 = 10e6;
/// The most pixels that all the steps of a part's filters visit.
const MAX_WORK: f64 = 100e6;
/// resvg cuts a filter's region to five times the width and height of what it draws.
const MAX_REGION_SHARE: f64 = 25.0;

/// The part for a node whose parent's space is `to_part`, of which only `bounds` shows. With it comes its highest scale.
pub(super) fn raster_part(node: Node, to_part: Affine, bounds: Rect) -> (RasterPart, f64) {
    let mut cost = Cost { largest: 0.0, work: 0.0, max_region: MAX_REGION_SHARE * bounds.area() };
    cost.add_node(&node, area_factor(to_part));
    let max_scale = (MAX_PIXELS / cost.largest).min(MAX_WORK / cost.work).sqrt().max(f64::MIN_POSITIVE);
    let part = RasterPart::new(bounds, max_scale, move |to_pixels, [width, height]| {
        let pixels = draw(&node, to_pixels * to_part, width, height);
        Bitmap::premultiplied(width, height, pixels.unwrap_or_else(|| vec![0; width as usize * height as usize * 4]))
    });
    (part, max_scale)
}

fn draw(node: &Node, matrix: Affine, width: u32, height: u32) -> Option<Vec<u8>> {
    let mut pixmap = Pixmap::new(width, height)?;
    // resvg moves a node's corner to the origin, which this takes back.
    let corner = rect(node.abs_layer_bounding_box()?.to_rect()).origin();
    let [a, b, c, d, x, y] = matrix.pre_translate(corner.to_vec2()).as_coeffs().map(|number| number as f32);
    // Its filters assert what absurd numbers can break.
    let render = || resvg::render_node(node, Transform::from_row(a, b, c, d, x, y), &mut pixmap.as_mut());
    catch_unwind(AssertUnwindSafe(render)).ok()??;
    Some(pixmap.take())
}

/// How many times larger a matrix makes the layer of a filter, which is neither turned nor skewed.
fn area_factor(matrix: Affine) -> f64 {
    let [a, b, c, d, ..] = matrix.as_coeffs();
    a.hypot(b) * c.hypot(d)
}

/// What drawing a part takes, in square units of the part's space.
struct Cost {
    largest: f64,
    work: f64,
    max_region: f64,
}

impl Cost {
    fn add_node(&mut self, node: &Node, mut factor: f64) {
        match node {
            Node::Group(group) => {
                factor *= area_factor(affine(group.transform()));
                self.add_filters(group, factor);
                self.add_children(group, factor);
            }
            Node::Path(path) => {
                for paint in [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())] {
                    if let Some(Paint::Pattern(pattern)) = paint {
                        let factor = factor * area_factor(affine(pattern.transform()));
                        self.add_area(rect(pattern.rect().to_rect()).area() * factor, 1.0);
                        self.add_children(pattern.root(), factor);
                    }
                }
                return;
            }
            Node::Image(_) | Node::Text(_) => {}
        }
        node.subroots(|root| self.add_children(root, factor));
    }

    fn add_children(&mut self, group: &Group, factor: f64) {
        for child in group.children() {
            self.add_node(child, factor);
        }
    }

    fn add_filters(&mut self, group: &Group, factor: f64) {
        for filter in group.filters() {
            let visits = filter.nodes().iter().map(|step| match &step.primitive {
                Primitive::ConvolveMatrix(matrix) => 1.0 + matrix.kernel.len() as f64 / 4.0,
                Primitive::Turbulence(noise) => f64::from(noise.num_octaves.max(1)),
                Primitive::Morphology(shape) => 1.0 + f64::from(shape.radius_x + shape.radius_y).abs() * factor.sqrt(),
                _ => 1.0,
            });
            self.add_area((rect(filter.rect().to_rect()).area() * factor).min(self.max_region), visits.sum());
        }
    }

    fn add_area(&mut self, area: f64, visits: f64) {
        self.largest = self.largest.max(area);
        self.work += area * visits;
    }
}

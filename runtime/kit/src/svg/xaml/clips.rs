//! Clip paths as geometries.

use kurbo::{Affine, BezPath, Rect};
use resvg::usvg::{ClipPath, FillRule, Group, Node};

use super::markup::{Tag, path_text, rect_text};
use crate::svg::geometry::{affine, as_rectangle, bez_path};

enum Area {
    Path(BezPath, FillRule),
    /// With the `GeometryCombineMode`.
    Combined(&'static str, Box<[Area; 2]>),
}

pub(super) fn set_clip(tag: &mut Tag, clip: &ClipPath) {
    clip_area(clip, Affine::IDENTITY).set_on(tag, "Clip");
}

fn clip_area(clip: &ClipPath, matrix: Affine) -> Area {
    clipped(union(shapes_of(clip.root(), matrix * affine(clip.transform()))), clip.clip_path(), matrix)
}

fn clipped(area: Area, clip: Option<&ClipPath>, matrix: Affine) -> Area {
    match clip {
        Some(clip) => Area::Combined("Intersect", Box::new([area, clip_area(clip, matrix)])),
        None => area,
    }
}

fn shapes_of(group: &Group, matrix: Affine) -> Vec<Area> {
    let shape = |child: &Node| match child {
        Node::Path(path) if path.is_visible() => Some(Area::Path(matrix * bez_path(path.data()), path.fill()?.rule())),
        Node::Group(inner) => {
            let matrix = matrix * affine(inner.transform());
            Some(clipped(union(shapes_of(inner, matrix)), inner.clip_path(), matrix))
        }
        Node::Text(text) => Some(union(shapes_of(text.flattened(), matrix))),
        Node::Path(_) | Node::Image(_) => None,
    };
    group.children().iter().filter_map(shape).collect()
}

/// It halves the list, so that many shapes do not nest deeply.
fn union(mut areas: Vec<Area>) -> Area {
    if areas.len() < 2 {
        return areas.pop().unwrap_or(Area::Path(BezPath::new(), FillRule::EvenOdd));
    }
    let second = areas.split_off(areas.len() / 2);
    Area::Combined("Union", Box::new([union(areas), union(second)]))
}

impl Area {
    fn set_on(self, tag: &mut Tag, property: &'static str) {
        match self {
            Self::Path(path, rule) => match as_rectangle(&path).or(path.is_empty().then_some(Rect::ZERO)) {
                Some(rect) => tag.set_element(property, Tag::new("RectangleGeometry").with("Rect", rect_text(rect))),
                None => tag.set(property, path_text(&path, rule == FillRule::NonZero)),
            },
            Self::Combined(mode, areas) => {
                let mut combined = Tag::new("CombinedGeometry").with("GeometryCombineMode", mode);
                let [first, second] = *areas;
                first.set_on(&mut combined, "Geometry1");
                second.set_on(&mut combined, "Geometry2");
                tag.set_element(property, combined);
            }
        }
    }
}

//! Images and drawings.

use kurbo::Rect;

use super::brushes::unit_to;
use super::{Artist, Composite, Figure, Group, Op, Picture, bounds_of};
use crate::builtins::*;
use crate::geometry;
use crate::layout::{Extent, stretch_factors};
use crate::{Bitmap, ImageSource, Property, Result, Scene, Stretch, Value};

impl Scene {
    /// The decoded pixels of an asset.
    pub fn load_bitmap(&self, path: &str) -> Result<Bitmap> {
        self.library.bitmap(path).map_err(|problem| crate::Error::new(problem.message()))
    }

    pub(crate) fn measure_image(&self, node: u32, room: Extent) -> Extent {
        let artist = Artist::new(self, node);
        let Some(bounds) = artist.shown_picture().map(|picture| picture.bounds()) else {
            return [0.0; 2];
        };
        let [x, y] = stretch_factors(self.read(artist.index, Image::STRETCH), [bounds.width(), bounds.height()], room);
        [bounds.width() * x, bounds.height() * y]
    }
}

impl Artist<'_> {
    pub(super) fn picture(&self, index: u32, source: Property<ImageSource>) -> Option<Picture> {
        let scene = self.scene;
        match scene.sparse(index, source.id) {
            Value::Bitmap(bitmap) => Some(Picture::Bitmap(bitmap.clone())),
            Value::Text(path) if !path.is_empty() => scene
                .library
                .bitmap(path)
                .map_err(|problem| scene.warn_of(index, path, &problem))
                .ok()
                .map(Picture::Bitmap),
            other => {
                let source = scene.live(other).next()?;
                self.budget.visit(|| match scene.store[source].ty {
                    BitmapImage::ID => self.picture(source, BitmapImage::URI_SOURCE),
                    SpriteSheet::ID => self.picture(source, SpriteSheet::SOURCE),
                    _ => self.drawing_picture(scene.read_objects(source, DrawingImage::DRAWING).next()?),
                })?
            }
        }
    }

    pub(super) fn image(&self) -> Option<Op> {
        let (picture, frame) = (self.shown_picture()?, self.frame);
        let (natural, stretch) = (picture.bounds().size(), self.scene.read(self.index, Image::STRETCH));
        let [x, y] = stretch_factors(stretch, [natural.width, natural.height], [frame.width(), frame.height()]);
        let size = kurbo::Size::new(natural.width * x, natural.height * y);
        let corner =
            if stretch == Stretch::Uniform { (frame.size() - size).to_vec2() / 2.0 } else { kurbo::Vec2::ZERO };
        self.place(picture, Rect::from_origin_size(corner.to_point(), size)).map(|op| self.dress(op))
    }

    fn place(&self, picture: Picture, rect: Rect) -> Option<Op> {
        (rect.area() > 0.0).then(|| match picture {
            Picture::Bitmap(bitmap) => Op::Image { bitmap, rect, smooth: self.is_smooth() },
            Picture::Drawing(ops, bounds) => {
                Op::Group(Box::new(Group::transformed(unit_to(rect) * unit_to(bounds).inverse(), ops)))
            }
        })
    }

    pub(super) fn drawing_picture(&self, drawing: u32) -> Option<Picture> {
        let mut ops = Vec::new();
        self.drawing(drawing, &mut ops);
        tight_bounds(&ops).filter(|bounds| bounds.area() > 0.0).map(|bounds| Picture::Drawing(ops, bounds))
    }

    fn drawing(&self, index: u32, ops: &mut Vec<Op>) {
        let scene = self.scene;
        self.budget.visit(|| match scene.store[index].ty {
            GeometryDrawing::ID => {
                let figures = scene.figures(scene.sparse(index, GeometryDrawing::GEOMETRY.id), &self.budget);
                let stroke = scene.read_objects(index, GeometryDrawing::PEN).next();
                let stroke = stroke.map(|pen| (self.pen_object(pen), scene.sparse(pen, Pen::BRUSH.id)));
                self.fill_and_stroke(figures, scene.sparse(index, GeometryDrawing::BRUSH.id), stroke, ops);
            }
            ImageDrawing::ID => {
                let rect = scene.read(index, ImageDrawing::RECT);
                let rect = Rect::new(rect.x, rect.y, rect.right(), rect.bottom());
                ops.extend(
                    self.picture(index, ImageDrawing::IMAGE_SOURCE).and_then(|picture| self.place(picture, rect)),
                );
            }
            _ => {
                let mut inner = Vec::new();
                scene.read_objects(index, DrawingGroup::CHILDREN).for_each(|child| self.drawing(child, &mut inner));
                let mut composite = Composite::default();
                self.add_clip(scene.sparse(index, DrawingGroup::CLIP_GEOMETRY.id), &mut composite);
                composite.mask =
                    self.ink(scene.sparse(index, DrawingGroup::OPACITY_MASK.id), || bounds_of(&inner).rect());
                let transform = scene.transform_matrix(scene.sparse(index, DrawingGroup::TRANSFORM.id));
                let opacity = scene.read(index, DrawingGroup::OPACITY).min(1.0) as f32;
                ops.push(Op::Group(Box::new(Group { transform, opacity, composite, ops: inner })));
            }
        });
    }

    fn pen_object(&self, pen: u32) -> geometry::Pen {
        let (scene, style) = (self.scene, self.scene.read_objects(pen, Pen::DASH_STYLE).next());
        let pen = geometry::Pen {
            width: scene.read(pen, Pen::THICKNESS),
            caps: [Pen::START_LINE_CAP, Pen::END_LINE_CAP].map(|cap| scene.read(pen, cap)),
            dash_cap: scene.read(pen, Pen::DASH_CAP),
            join: scene.read(pen, Pen::LINE_JOIN),
            miter_limit: scene.read(pen, Pen::MITER_LIMIT),
            dashes: style.map(|style| scene.read(style, DashStyle::DASHES)).unwrap_or_default(),
            dash_offset: style.map_or(0.0, |style| scene.read(style, DashStyle::OFFSET)),
        };
        pen.sanitized()
    }
}

/// The bounds that a drawing is fitted by, which leave no slack for control points and miters.
fn tight_bounds(ops: &[Op]) -> Option<Rect> {
    let bounds = |op: &Op| match op {
        Op::Fill(figure, _) => Some(Figure::brush_box(figure)),
        Op::Group(group) => {
            let inner = group.composite.clipped(tight_bounds(&group.ops)?.into());
            (!inner.is_empty()).then(|| group.transform.transform_rect_bbox(inner.rect()))
        }
        other => Some(other.bounds().rect()),
    };
    ops.iter().filter_map(bounds).reduce(|all, next| all.union(next))
}

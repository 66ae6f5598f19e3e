//! Images and drawings.

use kurbo::Rect;

use super::Sprite;
use super::{Composite, DrawingBuilder, Figure, Group, Op, Picture, bounds_of};
use crate::geometry::{Extent, figures, stretch_factors, transform_matrix, unit_to};
use crate::model::builtins::*;
use crate::model::keywords::Stretch;
use crate::model::{ImageSource, ObjectId, Property, Value, crop};

impl DrawingBuilder<'_> {
    /// The size that an Image takes of some room.
    pub fn measure_image(&self, room: Extent) -> Extent {
        let Some(bounds) = self.shown_picture().map(|picture| picture.bounds()) else { return [0.0; 2] };
        let [x, y] = stretch_factors(self.model.read(self.id, Image::STRETCH), [bounds.width(), bounds.height()], room);
        [bounds.width() * x, bounds.height() * y]
    }

    pub(super) fn picture(&self, id: ObjectId, source: Property<ImageSource>) -> Option<Picture> {
        let model = self.model;
        match model.sparse(id, source.id) {
            Value::Bitmap(bitmap) => Some(Picture::Bitmap(bitmap.0.clone())),
            Value::Text(path) if !path.is_empty() => {
                self.assets.bitmap(path).map_err(|problem| model.warn_of(id, path, &problem)).ok().map(Picture::Bitmap)
            }
            other => {
                let source = model.live(other).next()?;
                self.budget.visit(|| match model.store[source].ty {
                    BitmapImage::ID => self.picture(source, BitmapImage::URI_SOURCE),
                    SpriteSheet::ID => self.picture(source, SpriteSheet::SOURCE),
                    CroppedBitmap::ID => self.cropped_bitmap(source),
                    _ => self.drawing_picture(model.read_objects(source, DrawingImage::DRAWING).next()?),
                })?
            }
        }
    }

    fn cropped_bitmap(&self, id: ObjectId) -> Option<Picture> {
        let rect = self.model.read(id, CroppedBitmap::SOURCE_RECT);
        match self.picture(id, CroppedBitmap::SOURCE)? {
            Picture::Bitmap(bitmap) if rect.width * rect.height > 0.0 => crop(&bitmap, rect).map(Picture::Bitmap),
            whole => Some(whole),
        }
    }

    pub(super) fn image(&self) -> Option<Op> {
        let picture = self.shown_picture()?;
        let frame = self.frame;
        let natural = picture.bounds().size();
        let stretch = self.model.read(self.id, Image::STRETCH);
        let [x, y] = stretch_factors(stretch, [natural.width, natural.height], [frame.width(), frame.height()]);
        let size = kurbo::Size::new(natural.width * x, natural.height * y);
        let corner =
            if stretch == Stretch::Uniform { (frame.size() - size).to_vec2() / 2.0 } else { kurbo::Vec2::ZERO };
        let mut op = self.place(picture, Rect::from_origin_size(corner.to_point(), size))?;
        self.apply_image_options(&mut op);
        Some(op)
    }

    fn place(&self, picture: Picture, rect: Rect) -> Option<Op> {
        (rect.area() > 0.0).then_some(())?;
        Some(match picture {
            // Only a brush has one.
            Picture::Element(..) => return None,
            Picture::Bitmap(bitmap) => {
                let placement = unit_to(rect);
                Op::Sprite(Box::new(Sprite {
                    bitmap,
                    placement,
                    smooth: self.is_smooth(),
                    tint: u32::MAX,
                    swaps: None,
                }))
            }
            Picture::Drawing(ops, bounds) => {
                Op::Group(Box::new(Group::transformed(unit_to(rect) * unit_to(bounds).inverse(), ops)))
            }
        })
    }

    pub(super) fn drawing_picture(&self, drawing: ObjectId) -> Option<Picture> {
        let mut ops = Vec::new();
        self.drawing(drawing, &mut ops);
        tight_bounds(&ops).filter(|bounds| bounds.area() > 0.0).map(|bounds| Picture::Drawing(ops, bounds))
    }

    fn drawing(&self, id: ObjectId, ops: &mut Vec<Op>) {
        let model = self.model;
        self.budget.visit(|| match model.store[id].ty {
            GeometryDrawing::ID => {
                let figures = figures(model, model.sparse(id, GeometryDrawing::GEOMETRY.id), &self.budget);
                ops.extend(figures.padded_bounds().map(Op::Extent));
                let stroke = model.read_objects(id, GeometryDrawing::PEN).next();
                let stroke = stroke.map(|pen| (self.pen_object(pen), model.sparse(pen, Pen::BRUSH.id)));
                self.fill_and_stroke(figures, model.sparse(id, GeometryDrawing::BRUSH.id), stroke, ops);
            }
            ImageDrawing::ID => {
                let rect = model.read(id, ImageDrawing::RECT);
                let rect = Rect::new(rect.x, rect.y, rect.right(), rect.bottom());
                ops.extend(self.picture(id, ImageDrawing::IMAGE_SOURCE).and_then(|picture| self.place(picture, rect)));
            }
            _ => {
                let mut inner = Vec::new();
                for child in model.read_objects(id, DrawingGroup::CHILDREN) {
                    self.drawing(child, &mut inner);
                }
                let mut composite = Composite::default();
                self.add_clip(model.sparse(id, DrawingGroup::CLIP_GEOMETRY.id), &mut composite);
                composite.mask =
                    self.resolve_brush(model.sparse(id, DrawingGroup::OPACITY_MASK.id), || bounds_of(&inner).rect());
                let transform = transform_matrix(model, model.sparse(id, DrawingGroup::TRANSFORM.id));
                let opacity = model.read(id, DrawingGroup::OPACITY).min(1.0) as f32;
                ops.push(Op::Group(Box::new(Group { transform, opacity, composite, is_aliased: false, ops: inner })));
            }
        });
    }

    fn pen_object(&self, pen: ObjectId) -> footlight_display::Pen {
        let model = self.model;
        let style = self.model.read_objects(pen, Pen::DASH_STYLE).next();
        let pen = footlight_display::Pen {
            width: model.read(pen, Pen::THICKNESS),
            caps: [Pen::START_LINE_CAP, Pen::END_LINE_CAP].map(|cap| model.read(pen, cap)),
            dash_cap: model.read(pen, Pen::DASH_CAP),
            join: model.read(pen, Pen::LINE_JOIN),
            miter_limit: model.read(pen, Pen::MITER_LIMIT),
            dashes: style.map(|style| model.read(style, DashStyle::DASHES)).unwrap_or_default(),
            dash_offset: style.map_or(0.0, |style| model.read(style, DashStyle::OFFSET)),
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

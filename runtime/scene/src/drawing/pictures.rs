//! Images and drawings.

use std::rc::Rc;

use kurbo::{Affine, Rect, Size, Vec2};

use super::nine_grid::pattern_of;
use super::{Composite, DrawingBuilder, Figure, Group, Op, Picture, ResolvedBrush, Sprite, bounds_of};
use crate::assets::Content;
use crate::geometry::{Extent, figures, stretch_factors, transform_matrix, unit_to};
use crate::model::builtins::*;
use crate::model::keywords::Stretch;
use crate::model::{ImageSource, ObjectId, Problem, Property, Value, crop};

impl Picture {
    /// The part that is within a rectangle of its own space. A bitmap is cut to whole pixels.
    pub(super) fn cropped(self, rect: Rect) -> Option<Self> {
        match self {
            Self::Bitmap(bitmap) => {
                crop(&bitmap, footlight_markup::Rect::new(rect.x0, rect.y0, rect.width(), rect.height()))
                    .map(Self::Bitmap)
            }
            Self::Drawing(ops, bounds) if !rect.contains_rect(bounds) => {
                let kept = Some(rect.intersect(bounds)).filter(|kept| kept.area() > 0.0)?;
                let composite = Composite { clip_rect: Some(kept), ..Composite::default() };
                let group = Group { composite, ..Group::transformed(Affine::IDENTITY, ops) };
                Some(Self::Drawing(vec![Op::Group(Box::new(group))], kept))
            }
            whole => Some(whole),
        }
    }

    /// The part that a `SourceRect` picks, which counts from the picture's corner. With no area, that is all.
    pub(super) fn source_part(self, rect: footlight_markup::Rect) -> Option<Self> {
        let corner = self.bounds().origin() + Vec2::new(rect.x, rect.y);
        let has_area = rect.width > 0.0 && rect.height > 0.0;
        if has_area { self.cropped(Rect::from_origin_size(corner, (rect.width, rect.height))) } else { Some(self) }
    }
}

impl DrawingBuilder<'_> {
    /// The size that an Image takes of some room.
    pub fn measure_image(&self, room: Extent) -> Extent {
        let Some(shown) = self.shown() else { return [0.0; 2] };
        let natural = shown.picture.bounds().size();
        let natural = [natural.width, natural.height];
        let stretch = self.model.read(self.id, Image::STRETCH);
        if let Some(grid) = shown.nine_grid {
            let fills = |axis: usize| stretch != Stretch::None && room[axis].is_finite();
            return [0, 1].map(|axis| if fills(axis) { room[axis] } else { natural[axis] * grid.scale });
        }
        let [x, y] = stretch_factors(stretch, natural, room);
        [natural[0] * x, natural[1] * y]
    }

    pub(super) fn picture(&self, id: ObjectId, source: Property<ImageSource>) -> Option<Picture> {
        self.source_picture(id, source, false)
    }

    /// With `needs_pixels`, vector art from a file is drawn at its own size.
    pub(super) fn source_picture(
        &self,
        id: ObjectId,
        source: Property<ImageSource>,
        needs_pixels: bool,
    ) -> Option<Picture> {
        let model = self.model;
        match model.sparse(id, source.id) {
            Value::Bitmap(bitmap) => Some(Picture::Bitmap(bitmap.0.clone())),
            Value::Text(path) if !path.is_empty() => self.file_picture(id, path, needs_pixels),
            other => {
                let source = model.live(other).next()?;
                self.budget.visit(|| match model.store[source].ty {
                    BitmapImage::ID => self.source_picture(source, BitmapImage::URI_SOURCE, needs_pixels),
                    SpriteSheet::ID => self.source_picture(source, SpriteSheet::SOURCE, true),
                    CroppedBitmap::ID => self
                        .source_picture(source, CroppedBitmap::SOURCE, needs_pixels)?
                        .source_part(model.read(source, CroppedBitmap::SOURCE_RECT)),
                    _ => self.drawing_picture(model.read_objects(source, DrawingImage::DRAWING).next()?),
                })?
            }
        }
    }

    fn file_picture(&self, id: ObjectId, path: &str, needs_pixels: bool) -> Option<Picture> {
        if let Some(Ok(Content::Vector(image))) = self.assets.image_content(path) {
            for (code, warning) in &image.warnings {
                self.model.warn_of(id, path, &Problem::new(*code, format!("in `{path}`: {warning}")));
            }
            if !needs_pixels {
                return Some(Picture::from(&*image));
            }
        }
        self.assets.bitmap(path).map_err(|problem| self.model.warn_of(id, path, &problem)).ok().map(Picture::Bitmap)
    }

    pub(super) fn image(&self) -> Option<Op> {
        let mut shown = self.shown()?;
        let frame = self.frame;
        let natural = shown.picture.bounds().size();
        let stretch = self.model.read(self.id, Image::STRETCH);
        let [x, y] = stretch_factors(stretch, [natural.width, natural.height], [frame.width(), frame.height()]);
        let size = match shown.nine_grid {
            Some(grid) if stretch == Stretch::None => natural * grid.scale,
            Some(_) => frame.size(),
            None => Size::new(natural.width * x, natural.height * y),
        };
        (size.area() > 0.0).then_some(())?;
        let corner = if stretch == Stretch::Uniform { (frame.size() - size).to_vec2() / 2.0 } else { Vec2::ZERO };
        let mut placement = unit_to(Rect::from_origin_size(corner.to_point(), size)) * self.mirroring();
        if let Some(pivot) = shown.pivot {
            let placed = placement * kurbo::Point::new(pivot.x / natural.width, pivot.y / natural.height);
            placement = placement.then_translate(-placed.to_vec2());
        }

        self.recolor_drawing(&mut shown.picture);
        let mut op = match shown.nine_grid {
            Some(grid) => {
                let mut patches = grid.patches(shown.picture, size, self.is_smooth());
                for patch in &mut patches {
                    self.recolor(patch);
                }
                let pattern = pattern_of(patches, size, placement, self.is_smooth());
                let covered = placement.transform_rect_bbox(Rect::new(0.0, 0.0, 1.0, 1.0));
                return Some(Op::Fill(Figure::rectangle(covered), ResolvedBrush::Pattern(Rc::new(pattern))));
            }
            None => self.place(shown.picture, placement)?,
        };
        self.recolor(&mut op);
        Some(op)
    }

    /// `placement` leads from the unit square to where the picture is.
    fn place(&self, picture: Picture, placement: Affine) -> Option<Op> {
        match picture {
            // Only a brush has these.
            Picture::Element(..) | Picture::NineGrid(..) => None,
            Picture::Bitmap(bitmap) => Some(Op::Sprite(Box::new(Sprite::plain(bitmap, placement, self.is_smooth())))),
            Picture::Drawing(ops, bounds) => {
                Some(Op::Group(Box::new(Group::transformed(placement * unit_to(bounds).inverse(), ops))))
            }
        }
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
                let picture = self.picture(id, ImageDrawing::IMAGE_SOURCE).filter(|_| rect.area() > 0.0);
                ops.extend(picture.and_then(|picture| self.place(picture, unit_to(rect))));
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
            bevels_long_miters: false,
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

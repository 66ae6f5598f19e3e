//! `<PixelView>`: content that is drawn small, and shown at a whole scale.

use std::collections::BTreeSet;

use footlight::prelude::*;

use crate::elements::{is_in_tree, set_scale_and_offset, size_of};

/// The longest side that the renderer can draw pixelated.
const MAX_SIDE: f64 = 2042.0;

pub(crate) struct PixelViews {
    type_name: String,
    scale: Property<f64>,
    min_size: Property<Size>,
    all: BTreeSet<Element>,
}

impl PixelViews {
    pub fn register(types: &mut Types) -> Result<Self> {
        let type_name = types.free_name("PixelView");
        let ty = types.element(
            &type_name,
            "Grid",
            "Draws its content at its own `Width` and `Height`, and shows that at the largest whole scale that fits its parent.",
        )?;
        let doc = "How many pixels of the display each of its own takes. It sets this itself.";
        let scale = types.property(ty, "PixelScale", 1.0, doc)?;
        let doc = "With an area, it fills its parent at the largest whole scale that shows this much. It then sets its own size.";
        let min_size = types.property(ty, "MinSize", Size::ZERO, doc)?;
        Ok(Self { type_name, scale, min_size, all: BTreeSet::new() })
    }

    pub fn created(&mut self, cx: &mut Context, view: Element) -> Result<()> {
        if !cx.is_a(view, &self.type_name) {
            return Ok(());
        }
        self.all.insert(view);
        cx.set(view, RenderOptions::IS_PIXELATED, true)?;
        cx.set(view, Element::CLIP_TO_BOUNDS, true)?;
        if cx.get(view, RenderOptions::BITMAP_SCALING_MODE)? == BitmapScalingMode::Unspecified {
            cx.set(view, RenderOptions::BITMAP_SCALING_MODE, BitmapScalingMode::NearestNeighbor)?;
        }
        Ok(())
    }

    pub fn update(&mut self, cx: &mut Context) -> Result<()> {
        self.all.retain(|&view| cx.exists(view));
        for &view in &self.all {
            if is_in_tree(cx, view) {
                self.fit(cx, view)?;
            }
        }
        Ok(())
    }

    /// Scales a view, and centres it in its parent with its corner on a pixel of the display.
    fn fit(&self, cx: &mut Context, view: Element) -> Result<()> {
        let to_display = Matrix::scale(cx.display_scale(), cx.display_scale());
        let room = to_display.transform_bounds(room_of(cx, view)?);
        let min_size = cx.get(view, self.min_size)?;
        let fills = min_size.width >= 1.0 && min_size.height >= 1.0;
        let mut size = if fills { min_size } else { size_of(cx, view)? };
        let fitting = (room.width / size.width).min(room.height / size.height);
        if !fitting.is_normal() {
            return Ok(());
        }
        // The slack keeps rounding from costing a whole step. In less room than its own size, it shrinks.
        let scale = if fitting >= 1.0 { (fitting + 1e-6).floor() } else { fitting };
        if fills {
            let covering = |length: f64| (length / scale - 1e-6).ceil().min(MAX_SIDE);
            size = Size::new(covering(room.width), covering(room.height));
            resize(cx, view, size)?;
        }

        let own_transform = cx.matrix_of(cx.get(view, Element::RENDER_TRANSFORM)?)?;
        // From its space as layout leaves it to the display's pixels.
        let Some(untransform) = own_transform.inverse() else { return Ok(()) };
        let placed = untransform.then(cx.transform_between(view, None)?).then(to_display);
        let Some(from_display) = placed.inverse() else { return Ok(()) };

        let corner = room.center() - Vector::new(size.width, size.height) * (scale / 2.0);
        let offset = from_display.transform_point(Point::new(corner.x.round(), corner.y.round())) - Point::ZERO;
        let own_scale = from_display.transform_vector(Vector::new(scale, 0.0)).length();
        // Without this, the rounding of each frame's matrices would move it for ever.
        let settled = |number: f64| (number * 1e6).round() / 1e6;
        set_scale_and_offset(cx, view, settled(own_scale), Vector::new(settled(offset.x), settled(offset.y)))?;
        cx.set(view, self.scale, scale)
    }
}

fn resize(cx: &mut Context, view: Element, size: Size) -> Result<()> {
    if Size::new(cx.get(view, Element::WIDTH)?, cx.get(view, Element::HEIGHT)?) != size {
        cx.set(view, Element::WIDTH, size.width)?;
        cx.set(view, Element::HEIGHT, size.height)?;
        cx.update_layout();
        // A camera within it may have been placed for the old size.
        cx.stay_awake();
    }
    Ok(())
}

/// The box of a view's parent, in the viewport. With no parent that has a size, it is the viewport.
fn room_of(cx: &mut Context, view: Element) -> Result<Rect> {
    if let Some(parent) = cx.parent(view)? {
        let size = size_of(cx, parent)?;
        if size.width > 0.0 && size.height > 0.0 {
            return Ok(cx.transform_between(parent, None)?.transform_bounds(size.into()));
        }
    }
    Ok(cx.viewport().into())
}

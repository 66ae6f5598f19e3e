//! `<Camera>`, and `Camera.Parallax`.

use std::collections::{BTreeMap, BTreeSet};

use footlight::prelude::*;

use super::{Camera, finite};
use crate::elements::{is_in_pixel_view, is_in_tree, resolve_element, self_and_ancestors, size_of};

pub(crate) struct Cameras {
    properties: Properties,
    cameras: BTreeMap<Element, CameraElement>,
    layers: BTreeSet<Element>,
}

#[derive(Clone, Copy)]
struct Properties {
    x: Property<f64>,
    y: Property<f64>,
    zoom: Property<f64>,
    target: Property<Value>,
    offset: Property<Point>,
    lag: Property<f64>,
    dead_zone: Property<Size>,
    bounds: Property<Rect>,
    tremor: Property<f64>,
    background: Property<Brush>,
    parallax: Property<f64>,
}

/// The state of one `<Camera>`.
struct CameraElement {
    camera: Camera,
    /// `X` and `Y` as the camera left them. If they differ now, the game has moved it.
    last_written: [f64; 2],
    had_target: bool,
    /// Shows `Background`, which on the canvas itself would scroll away.
    background: Option<Element>,
}

impl Cameras {
    pub fn register(types: &mut Types) -> Result<Self> {
        let ty = types.element(
            "Camera",
            "Canvas",
            "A clipped view of its children, which scrolls and zooms. Its own space is the world's.",
        )?;
        let properties = Properties {
            x: types.property(
                ty,
                "X",
                f64::NAN,
                "The world's x in the middle of the view. It starts as half the width.",
            )?,
            y: types.property(
                ty,
                "Y",
                f64::NAN,
                "The world's y in the middle of the view. It starts as half the height.",
            )?,
            zoom: types.property(ty, "Zoom", 1.0, "How many pixels of the view one of the world's takes.")?,
            target: types.property(ty, "Target", Value::Null, "The element whose middle it follows, or its name.")?,
            offset: types.property(ty, "TargetOffset", Point::ZERO, "How far from its target it looks.")?,
            lag: types.property(
                ty,
                "Lag",
                0.0,
                "The seconds in which it covers two thirds of the way to its target.",
            )?,
            dead_zone: types.property(
                ty,
                "DeadZone",
                Size::ZERO,
                "The box in the middle of the view that its target can move in before it follows.",
            )?,
            bounds: types.property(
                ty,
                "Bounds",
                Rect::default(),
                "The part of the world that the view stays in, if it has an area.",
            )?,
            tremor: types.property(ty, "Tremor", 0.0, "How many pixels it shakes by.")?,
            background: types.property(ty, "Background", Brush::NONE, "Paints the view, behind the world.")?,
            parallax: types.attached(
                ty,
                "Parallax",
                1.0,
                "How much a layer within it scrolls and zooms: 0 not at all, and 1 with the world.",
            )?,
        };
        Ok(Self { properties, cameras: BTreeMap::new(), layers: BTreeSet::new() })
    }

    pub fn get_or_add(&mut self, element: Element) -> &mut Camera {
        let new = || CameraElement {
            camera: Camera::new(element),
            last_written: [f64::NAN; 2],
            had_target: false,
            background: None,
        };
        &mut self.cameras.entry(element).or_insert_with(new).camera
    }

    pub fn changed(&mut self, element: Element, property: Property<Value>) {
        if self.properties.parallax == property {
            self.layers.insert(element);
        }
    }

    pub fn update(&mut self, cx: &mut Context, secs: f64) -> Result<()> {
        self.cameras.retain(|&element, _| cx.exists(element));
        self.layers.retain(|&layer| cx.exists(layer));
        for &layer in &self.layers {
            let owner = self_and_ancestors(cx, layer).skip(1).find(|ancestor| self.cameras.contains_key(ancestor));
            if let Some(state) = owner.and_then(|owner| self.cameras.get_mut(&owner)) {
                state.camera.set_parallax(layer, cx.get(layer, self.properties.parallax)?);
            } else if is_in_tree(cx, layer) {
                cx.warn(layer, "`Camera.Parallax` has no effect outside a `Camera`");
            }
        }
        for (&element, state) in &mut self.cameras {
            if is_in_tree(cx, element) {
                state.update(cx, element, self.properties, secs)?;
            }
        }
        Ok(())
    }
}

impl CameraElement {
    fn update(&mut self, cx: &mut Context, element: Element, properties: Properties, secs: f64) -> Result<()> {
        let (camera, size) = (&mut self.camera, size_of(cx, element)?);
        camera.set_zoom(cx.get(element, properties.zoom)?);
        camera.set_lag(cx.get(element, properties.lag)?);
        camera.set_dead_zone(cx.get(element, properties.dead_zone)?);
        camera.set_bounds(Some(cx.get(element, properties.bounds)?).filter(|it| it.width > 0.0 && it.height > 0.0));
        camera.set_pixel_snapping(is_in_pixel_view(cx, element));
        camera.set_tremor(cx.get(element, properties.tremor)?);

        let requested = [cx.get(element, properties.x)?, cx.get(element, properties.y)?];
        let target =
            resolve_element(cx, element, properties.target, self.had_target)?.filter(|&target| is_in_tree(cx, target));
        self.had_target |= target.is_some();
        if requested.iter().all(|it| it.is_nan()) {
            camera.reset_position();
        } else if target.is_none() || requested != self.last_written {
            let or_half = |value: f64, length: f64| if value.is_nan() { length / 2.0 } else { value };
            camera.look_at(Point::new(or_half(requested[0], size.width), or_half(requested[1], size.height)));
        }
        camera.sprite = None;
        if let Some(target) = target {
            let (own, offset) = (size_of(cx, target)?, cx.get(element, properties.offset)? - Point::ZERO);
            let middle = Point::new(own.width / 2.0, own.height / 2.0);
            // A camera that is scaled to nothing has no inverse transform.
            if let Ok(matrix) = cx.transform_between(target, element) {
                camera.follow(matrix.transform_point(middle) + offset);
                camera.sprite = finite(matrix.transform_point(Point::ZERO));
            }
        }
        // It is clipped already, and this would clip to a part of the world.
        if cx.get(element, Element::CLIP_TO_BOUNDS)? {
            cx.set(element, Element::CLIP_TO_BOUNDS, false)?;
        }
        self.update_background(cx, element, cx.get(element, properties.background)?, size)?;
        self.camera.update(cx, secs)?;

        let Point { x, y } = self.camera.position();
        if target.is_some() && requested != [x, y] {
            cx.set(element, properties.x, x)?;
            cx.set(element, properties.y, y)?;
        }
        self.last_written = [x, y];
        if self.camera.is_moving() && !cx.is_world_paused() {
            cx.stay_awake();
        }
        Ok(())
    }

    fn update_background(&mut self, cx: &mut Context, element: Element, brush: Brush, size: Size) -> Result<()> {
        let background = match self.background.filter(|&it| cx.parent(it).is_ok_and(|parent| parent == Some(element))) {
            Some(background) => background,
            None if brush == Brush::NONE => return Ok(()),
            None => {
                let background = cx.create(Rectangle)?;
                cx.set(background, Panel::Z_INDEX, i32::MIN)?;
                cx.add(element, background)?;
                self.camera.set_parallax(background, 0.0);
                *self.background.insert(background)
            }
        };
        if (cx.get(background, Shape::FILL)?, size_of(cx, background)?) != (brush.clone(), size) {
            cx.set(background, Shape::FILL, brush)?;
            cx.set(background, Element::WIDTH, size.width)?;
            cx.set(background, Element::HEIGHT, size.height)?;
        }
        Ok(())
    }
}

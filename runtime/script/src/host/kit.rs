//! The parts of the kit that are not types of markup.

use std::cell::RefCell;

use footlight::{ImageSource, Point, Value};
use footlight_kit::{Circle, Kit, NavGrid, Sprite, SpriteLayer};
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{PyObjectRef, PyRef, PyResult, TryFromObject, VirtualMachine};

use crate::arguments::{ColorArg, ElementArg, Native, NumberArg, PointArg, ValueArg};
use crate::context::with_context;

/// A script's `Sprite`.
struct SpriteArg(Sprite);

impl TryFromObject for SpriteArg {
    fn try_from_object(vm: &VirtualMachine, sprite: PyObjectRef) -> PyResult<Self> {
        let field = |name: &'static str| sprite.get_attr(name, vm);
        let number = |name| NumberArg::try_from_object(vm, field(name)?).map(|number| number.0);
        let point = |name| PointArg::try_from_object(vm, field(name)?).map(|pair| pair.0);
        let source: Option<ImageSource> = ValueArg::try_from_object(vm, field("Source")?)?.0.to();
        let origin = point("Origin")?;
        let mut drawn = Sprite::new(source.unwrap_or(ImageSource::NONE), point("Position")?)
            .origin(origin.x, origin.y)
            .frame(field("Frame")?.try_into_value(vm)?)
            .depth(field("Depth")?.try_into_value(vm)?)
            .scale(number("Scale")?)
            .angle(number("Angle")?)
            .opacity(number("Opacity")?)
            .flip(field("FlipX")?.try_to_bool(vm)?, field("FlipY")?.try_to_bool(vm)?)
            .tint(ColorArg::try_from_object(vm, field("Tint")?)?.0);
        for swap in field("Swaps")?.try_to_value::<Vec<Vec<PyObjectRef>>>(vm)? {
            let wrong = |_| vm.new_type_error("a swap is two colours and a tolerance");
            let [from, to, tolerance] = swap.try_into().map_err(wrong)?;
            let (from, to) = (ColorArg::try_from_object(vm, from)?, ColorArg::try_from_object(vm, to)?);
            drawn = drawn.swap(from.0, to.0, NumberArg::try_from_object(vm, tolerance)?.0);
        }
        Ok(Self(drawn))
    }
}

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    define! { globals, vm;
        fn burst(cx, emitter: ElementArg, count: usize) { Kit::burst(cx, emitter.0, count) }
        fn shake(cx, camera: ElementArg, pixels: NumberArg, secs: NumberArg) {
            Kit::shake(cx, camera.0, pixels.0, secs.0)
        }
        fn circle_contains(_cx, center: PointArg, radius: NumberArg, point: PointArg) {
            Ok(Circle::new(center.0, radius.0).contains(point.0))
        }
        fn circles_intersect(_cx, center: PointArg, radius: NumberArg, other: PointArg, other_radius: NumberArg) {
            Ok(Circle::new(center.0, radius.0).intersects(Circle::new(other.0, other_radius.0)))
        }
        fn sprite_layer(_cx, canvas: ElementArg) { Ok(Native::new(RefCell::new(SpriteLayer::new(canvas.0)))) }
        fn draw_sprites(cx, layer: PyRef<Native>, sprites: Vec<SpriteArg>) {
            layer.get::<RefCell<SpriteLayer>>()?.borrow_mut().draw(cx, sprites.into_iter().map(|sprite| sprite.0))
        }
        fn grid(_cx, columns: u16, rows: u16, cell_size: NumberArg, open: Vec<bool>) {
            let is_open = |x, y| open.get(usize::from(y) * usize::from(columns) + usize::from(x)) == Some(&true);
            NavGrid::from_fn(columns, rows, cell_size.0, is_open).map(Native::new)
        }
        fn grid_from_mask(cx, path: String, cell_size: u32) {
            NavGrid::from_mask(&cx.bitmap(&path)?, cell_size).map(Native::new)
        }
        fn is_open(_cx, grid: PyRef<Native>, point: PointArg) { Ok(grid.get::<NavGrid>()?.is_open(point.0)) }
        fn is_clear(_cx, grid: PyRef<Native>, from: PointArg, to: PointArg) {
            Ok(grid.get::<NavGrid>()?.is_clear(from.0, to.0))
        }
        value route(_cx, grid: PyRef<Native>, from: PointArg, to: PointArg) {
            Ok(grid.get::<NavGrid>()?.route(from.0, to.0).map_or(Value::Null, <Vec<Point>>::into))
        }
        value nearest_open(_cx, grid: PyRef<Native>, point: PointArg, reach: NumberArg) {
            Ok(grid.get::<NavGrid>()?.nearest_open(point.0, reach.0).map_or(Value::Null, Value::from))
        }
    }
    Ok(())
}

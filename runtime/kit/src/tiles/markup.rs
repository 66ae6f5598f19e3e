//! `<TileMap>`: its properties, and keeping each element's map loaded and up to date.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use footlight::prelude::*;
use footlight::reflection::Reflection;

use super::draw::View;
use super::hooks::{SharedState, States};
use super::map::Map;
use super::methods::ScriptObjects;
use super::read::{Reading, read_map};
use super::spawn;
use super::state::MapState;
use crate::elements::{is_in_pixel_view, self_and_ancestors, size_of};

/// How many maps can be around one whose objects become elements. Those elements can hold maps in turn.
const MAX_NESTING: usize = 1;

struct Properties {
    source: Property<String>,
    layers: Property<String>,
    columns: Property<i32>,
    rows: Property<i32>,
    tile_width: Property<f64>,
    tile_height: Property<f64>,
    bounds: Property<Rect>,
    background_color: Property<Color>,
    opened: EventKind,
}

/// What an element has been loaded from.
#[derive(Default)]
struct Loaded {
    source: String,
    layers: String,
    files: Vec<String>,
}

pub(crate) struct TileMaps {
    pub(super) type_name: String,
    properties: Properties,
    pub(super) states: States,
    pub(super) script_objects: ScriptObjects,
    loaded: BTreeMap<Element, Loaded>,
    /// The elements whose bodies have the shapes of another map, or of other layers.
    stale_bodies: Vec<Element>,
}

impl TileMaps {
    pub fn register(types: &mut Types) -> Result<Self> {
        let type_name = types.free_name("TileMap");
        let ty = types.element(&type_name, "Canvas", "A map from Tiled. Its children are drawn over it.")?;
        let states = States::default();
        types.hooks(ty, states.clone())?;
        let properties = Properties {
            source: types.asset_path(ty, "Source", "A `.tmx`, `.tmj` or `.json` file.")?,
            layers: types.property(
                ty,
                "Layers",
                String::new(),
                "The layers and groups that it uses, separated by commas. With none, it uses all.",
            )?,
            columns: types.property(ty, "Columns", 0, "How many cells the map has across. The map sets it.")?,
            rows: types.property(ty, "Rows", 0, "How many cells the map has down. The map sets it.")?,
            tile_width: types.property(ty, "TileWidth", 0.0, "The width of a cell. The map sets it.")?,
            tile_height: types.property(ty, "TileHeight", 0.0, "The height of a cell. The map sets it.")?,
            bounds: types.property(
                ty,
                "Bounds",
                Rect::default(),
                "The map's rectangle, for a camera's `Bounds` to bind to. The map sets it.",
            )?,
            background_color: types.property(
                ty,
                "BackgroundColor",
                Color::TRANSPARENT,
                "The map's background colour, which it does not draw, for a `Background` to bind to. The map sets it.",
            )?,
            opened: types.event(
                ty,
                "MapOpened",
                "Its map has been read, or read again, and its objects have become elements.",
            )?,
        };
        let script_objects = ScriptObjects::register(types, ty)?;
        Ok(Self { type_name, properties, states, script_objects, loaded: BTreeMap::new(), stale_bodies: Vec::new() })
    }

    pub fn changed(&mut self, cx: &mut Context, element: Element, property: Property<Value>) -> Result<()> {
        if self.properties.source != property && self.properties.layers != property {
            return Ok(());
        }
        let source = cx.get(element, self.properties.source)?;
        let layers = cx.get(element, self.properties.layers)?;
        let loaded = self.loaded.entry(element).or_default();
        let has_new_layers = std::mem::replace(&mut loaded.layers, layers) != loaded.layers;
        if loaded.source != source {
            loaded.source = source;
            let map = self.read(cx, element).unwrap_or_else(|error| {
                cx.warn(element, error);
                None
            });
            self.open(cx, element, map)?;
        } else if has_new_layers && let Some(state) = self.states.of(element) {
            self.apply_layers(cx, element, &state)?;
        }
        Ok(())
    }

    pub fn removed(&mut self, object: Object) {
        self.script_objects.forget(object);
    }

    /// Reads the maps that use a file again. One that can no longer be read stays as it was.
    pub fn file_changed(&mut self, cx: &mut Context, path: &str) -> Result<()> {
        self.forget_removed(cx);
        let reflection = Reflection::of(cx);
        let uses_file = |loaded: &Loaded| loaded.files.iter().any(|file| reflection.is_same_asset(file, path));
        let users: Vec<_> = self.loaded.iter().filter(|(_, loaded)| uses_file(loaded)).map(|(&it, _)| it).collect();
        for element in users {
            // It may have been within a map that has just been replaced.
            if cx.exists(element) {
                let map = self.read(cx, element)?;
                self.open(cx, element, map)?;
            }
        }
        Ok(())
    }

    /// `None` for an element with no source.
    fn read(&mut self, cx: &Context, element: Element) -> Result<Option<Map>> {
        let loaded = self.loaded.entry(element).or_default();
        if loaded.source.is_empty() {
            loaded.files.clear();
            return Ok(None);
        }
        let Reading { map, files, warnings } = read_map(cx, &loaded.source);
        loaded.files = files;
        for warning in warnings {
            cx.warn(element, warning);
        }
        map.map(Some)
    }

    /// Puts a map, or none, in the place of an element's old one.
    fn open(&mut self, cx: &mut Context, element: Element, map: Option<Map>) -> Result<()> {
        let old = self.states.0.borrow_mut().remove(&element);
        if let Some(old) = old {
            spawn::remove(cx, &old, |_| true)?;
        }
        let properties = &self.properties;
        let cell = map.as_ref().map_or(Size::ZERO, |map| map.grid.cell);
        cx.set(element, properties.columns, map.as_ref().map_or(0, |map| map.extent.columns()))?;
        cx.set(element, properties.rows, map.as_ref().map_or(0, |map| map.extent.rows()))?;
        cx.set(element, properties.tile_width, cell.width)?;
        cx.set(element, properties.tile_height, cell.height)?;
        cx.set(element, properties.bounds, Rect::from(map.as_ref().map_or(Size::ZERO, |map| map.bounds().size())))?;
        cx.set(element, properties.background_color, map.as_ref().map_or(Color::TRANSPARENT, |map| map.background))?;
        cx.invalidate_measure(element)?;
        cx.invalidate_visual(element)?;
        self.stale_bodies.push(element);
        let Some(map) = map else { return Ok(()) };

        let state = Rc::new(RefCell::new(MapState::new(map)));
        self.states.0.borrow_mut().insert(element, Rc::clone(&state));
        self.apply_layers(cx, element, &state)?;
        cx.raise(element, self.properties.opened, None)
    }

    fn apply_layers(&mut self, cx: &mut Context, element: Element, state: &SharedState) -> Result<()> {
        let chosen = state.borrow_mut().choose_layers(&cx.get(element, self.properties.layers)?);
        chosen.unwrap_or_else(|error| cx.warn(element, error));
        if self_and_ancestors(cx, element).skip(1).filter(|&it| cx.is_a(it, &self.type_name)).count() <= MAX_NESTING {
            spawn::update(cx, element, state)?;
        } else {
            cx.warn(element, "the objects of a map within two others do not become elements");
        }
        self.stale_bodies.push(element);
        cx.invalidate_visual(element)
    }

    fn forget_removed(&mut self, cx: &Context) {
        self.loaded.retain(|&element, _| cx.exists(element));
        self.states.0.borrow_mut().retain(|&element, _| cx.exists(element));
    }

    /// Moves animated tiles and parallax layers on. Call it after the cameras have moved.
    pub fn update(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        self.forget_removed(cx);
        #[cfg(not(feature = "physics"))]
        self.stale_bodies.clear();
        let millis = (frame.total_secs() * 1000.0).round() as u64;
        for (&element, state) in self.states.0.borrow().iter() {
            let has_parallax = state.borrow().visible().any(|(_, layer)| layer.has_parallax());
            let center = if has_parallax { view_center(cx, element) } else { None };
            let snaps_to_pixels = has_parallax && is_in_pixel_view(cx, element);
            let mut state = state.borrow_mut();
            let old = std::mem::replace(&mut state.view, View { center, snaps_to_pixels, millis });
            if old.center != center || state.frames_differ(old.millis, millis) {
                cx.invalidate_visual(element)?;
            }
            if state.is_animated() && !cx.is_world_paused() {
                cx.stay_awake();
            }
        }
        Ok(())
    }

    /// Gives the bodies of maps the shapes that they lack.
    #[cfg(feature = "physics")]
    pub fn update_bodies(&mut self, cx: &Context, physics: &mut crate::physics::MarkupPhysics) -> Result<()> {
        for element in self.stale_bodies.drain(..) {
            physics.bodies.rebuild(cx, element)?;
        }
        for (&element, state) in self.states.0.borrow().iter() {
            physics.bodies.replace_pieces(cx, element, |needs_all| state.borrow_mut().take_pieces(needs_all));
        }
        Ok(())
    }
}

/// The middle of the view of the nearest camera around an element, in that element's space.
fn view_center(cx: &mut Context, element: Element) -> Option<Point> {
    let camera = self_and_ancestors(cx, element).find(|&it| cx.is_a(it, "Camera"))?;
    let size = size_of(cx, camera).ok()?;
    // The camera's transform leads from the world to its view.
    let to_view = cx.matrix_of(cx.get(camera, Element::RENDER_TRANSFORM).ok()?).ok()?;
    let in_world = to_view.inverse()?.transform_point(Rect::from(size).center());
    Some(cx.transform_between(camera, element).ok()?.transform_point(in_world))
}

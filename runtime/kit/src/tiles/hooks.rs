//! How a `<TileMap>` is measured and drawn.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use footlight::custom::{DrawingContext, ElementHooks, ElementView, LayoutContext, SpriteOptions};
use footlight::{Element, Rect, Size};

use super::draw::Quad;
use super::grid::union;
use super::state::MapState;

pub(super) type SharedState = Rc<RefCell<MapState>>;

/// The state of each element that has a map. Clones share it.
#[derive(Clone, Default)]
pub(super) struct States(pub Rc<RefCell<BTreeMap<Element, SharedState>>>);

impl States {
    pub fn of(&self, element: Element) -> Option<SharedState> {
        self.0.borrow().get(&element).cloned()
    }
}

impl ElementHooks for States {
    fn measure(&self, layout: &mut LayoutContext<'_>, available: Size) -> Size {
        layout.measure_as_base(available);
        self.of(layout.element().element()).map_or(Size::ZERO, |state| state.borrow().map.bounds().size())
    }

    fn draw(&self, element: ElementView<'_>, drawing: &mut DrawingContext) {
        let Some(shared) = self.of(element.element()) else { return };
        let state = shared.borrow();
        let bounds = state.visible().map(|(_, layer)| state.map.layer_bounds(layer, state.overhang)).reduce(union);
        drop(state);
        if let Some(bounds) = bounds {
            drawing.draw_visible(bounds, move |drawing, area| draw_area(&shared.borrow(), drawing, area));
        }
    }
}

fn draw_area(state: &MapState, drawing: &mut DrawingContext, area: Rect) {
    drawing.set_aliased(true);
    for (layer_index, layer) in state.visible() {
        let is_replaced = |index| state.spawned.contains_key(&(layer_index, index));
        state.map.draw_layer(layer, state.view, area, state.overhang, is_replaced, |quad: Quad<'_>| {
            let mut options = SpriteOptions::default();
            options.source = Some(quad.source);
            options.transform = quad.matrix;
            options.tint = quad.tint;
            options.blend_mode = layer.style.blend_mode;
            drawing.sprite(quad.bitmap, options);
        });
    }
}

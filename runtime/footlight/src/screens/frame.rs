//! A frame's state: the pages that it shows, its history, and those that it keeps.

use footlight_scene::Scene;

use super::address::Address;
use super::markup::Properties;
use super::navigation::{Plan, Request};
use super::transition::Transition;
use super::{lifetime, update_pause};
use crate::{Context, Element, Grid, Page, Result, Value, Visibility};

pub(super) struct PageFrame {
    pub element: Element,
    pub properties: Properties,
    /// The panel that holds the layers, once there has been one.
    stage: Option<Element>,
    /// The page, and then each overlay over it.
    pub layers: Vec<Layer>,
    /// The addresses, as they were written. The nearest of each is the last.
    pub back: Vec<String>,
    pub forward: Vec<String>,
    pub request: Option<Request>,
    /// The navigation that goes on once the old page has faded out.
    pub arrival: Option<Plan>,
    pub transition: Option<Transition>,
    pub navigations_in_frame: u32,
    /// The pages that have been left and kept.
    cache: Vec<(Address, Element)>,
}

/// A page in a frame.
#[derive(Clone)]
pub(super) struct Layer {
    pub page: Element,
    /// A panel around the page, so that a transition changes none of the page's own properties.
    pub host: Element,
    pub address: Address,
    /// What had the focus when it was covered.
    pub focus: Option<Element>,
}

impl PageFrame {
    pub fn new(element: Element, properties: Properties) -> Self {
        Self {
            element,
            properties,
            stage: None,
            layers: Vec::new(),
            back: Vec::new(),
            forward: Vec::new(),
            request: None,
            arrival: None,
            transition: None,
            navigations_in_frame: 0,
            cache: Vec::new(),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.request.is_some() || self.arrival.is_some() || self.transition.is_some()
    }

    pub fn can_go_back(&self) -> bool {
        self.layers.len() > 1 || !self.back.is_empty()
    }

    /// The address that it shows, or is about to.
    pub fn source(&self) -> &str {
        let address = self.arrival.as_ref().map(|plan| &plan.address).or(self.layers.last().map(|top| &top.address));
        address.map_or("", |address| &address.written)
    }

    /// The layers that are in the tree, those that are on their way out too.
    pub fn all_layers(&self) -> impl Iterator<Item = &Layer> {
        self.layers.iter().chain(self.transition.iter().flat_map(|transition| &transition.leaving))
    }

    /// A level that is left from its pause screen stays paused while it fades out.
    pub fn pauses_world(&self, scene: &Scene) -> bool {
        let is_set = |layer: &Layer, property| scene.get(layer.page.into(), property).unwrap_or(false);
        let pauses = |layer: &Layer| is_set(layer, Page::IS_OVERLAY) && is_set(layer, Page::PAUSES_WORLD);
        if self.arrival.is_some() { self.all_layers().any(pauses) } else { self.layers.iter().any(pauses) }
    }
}

impl Layer {
    /// Lets the pointer, the focus and actions reach it, or not.
    pub fn set_interactive(&self, cx: &mut Context, is_interactive: bool) -> Result<()> {
        let scene = &mut cx.0.scene;
        scene.set_inert(self.host, !is_interactive);
        if !is_interactive {
            if scene.focused().is_some_and(|focus| scene.is_within(focus.into(), self.host)) {
                scene.focus(None)?;
            }
            if scene.captor().is_some_and(|captor| scene.is_within(captor.into(), self.host)) {
                scene.release_pointer();
            }
        }
        cx.set(self.host, Element::IS_HIT_TEST_VISIBLE, is_interactive)
    }

    pub fn set_shown(&self, cx: &mut Context, is_shown: bool) -> Result<()> {
        cx.set(self.host, Element::VISIBILITY, if is_shown { Visibility::Visible } else { Visibility::Collapsed })
    }
}

/// Whether two addresses name one file, with one query.
pub(super) fn is_same_page(cx: &Context, a: &Address, b: &Address) -> bool {
    a.query == b.query && cx.0.scene.asset_key(&a.file).ok() == cx.0.scene.asset_key(&b.file).ok()
}

/// Builds a page, or takes it from the cache, and puts it on top of a frame's layers.
pub(super) fn add_layer(cx: &mut Context, frame: Element, address: &Address) -> Result<Layer> {
    let cache = &cx.0.screens.frame(frame)?.cache;
    let cached = cache.iter().position(|(known, page)| is_same_page(cx, known, address) && cx.exists(*page));
    let page = match cached {
        Some(at) => cx.0.screens.frame_mut(frame)?.cache.remove(at).1,
        None => {
            let page = cx.0.scene.instantiate_file(&address.file)?;
            cx.element(page)?
        }
    };
    let stage = stage_of(cx, frame)?;
    let host = cx.create(Grid)?;
    cx.add(stage, host)?;
    if let Err(error) = cx.add(host, page) {
        return cx.remove(page).and(cx.remove(host)).and(Err(error));
    }
    lifetime::begin(cx, page);
    let layer = Layer { page, host, address: address.clone(), focus: None };
    cx.0.screens.frame_mut(frame)?.layers.push(layer.clone());
    Ok(layer)
}

/// The stage takes the place of whatever markup has put in the frame.
fn stage_of(cx: &mut Context, frame: Element) -> Result<Element> {
    if let Some(stage) = cx.0.screens.frame(frame)?.stage.filter(|&stage| cx.exists(stage)) {
        return Ok(stage);
    }
    let first_content = cx.children(frame)?.next();
    if let Some(content) = first_content {
        cx.remove(content)?;
    }
    let stage = cx.create(Grid)?;
    cx.add(frame, stage)?;
    cx.0.screens.frame_mut(frame)?.stage = Some(stage);
    Ok(stage)
}

/// Takes a layer that has been left out of the tree, and frees its page or keeps it.
pub(super) fn remove_layer(cx: &mut Context, frame: Element, layer: Layer) -> Result<()> {
    let mode = cx.get(layer.page, Page::NAVIGATION_CACHE_MODE);
    let is_kept = cx.exists(frame) && matches!(mode, Ok(Value::Keyword("Required" | "Enabled")));
    lifetime::close(cx, layer.page, is_kept)?;
    cx.0.scene.set_inert(layer.host, false);
    if is_kept {
        cx.detach(layer.page)?;
        cx.0.screens.frame_mut(frame)?.cache.push((layer.address, layer.page));
    }
    if cx.exists(layer.host) { cx.remove(layer.host) } else { Ok(()) }
}

/// Drops the layers whose pages the game has removed itself.
pub(super) fn drop_freed_layers(cx: &mut Context, frame: Element) -> Result<()> {
    let state = &mut *cx.0;
    let layers = &mut state.screens.frame_mut(frame)?.layers;
    let freed: Vec<_> = layers.extract_if(.., |layer| !state.scene.exists(layer.page.into())).collect();
    freed.into_iter().try_for_each(|layer| remove_layer(cx, frame, layer))
}

/// Ends the pages of a frame that has been freed.
pub(super) fn forget(cx: &mut Context, frame: PageFrame) -> Result<()> {
    for layer in frame.all_layers() {
        remove_layer(cx, frame.element, layer.clone())?;
    }
    for (_, page) in frame.cache {
        lifetime::close(cx, page, false)?;
        if cx.exists(page) {
            cx.remove(page)?;
        }
    }
    update_pause(cx);
    Ok(())
}

/// Brings the properties that show a frame's state up to date.
pub(super) fn publish(cx: &mut Context, element: Element) -> Result<()> {
    let state = &mut *cx.0;
    let frame = state.screens.frame(element)?;
    let (properties, object) = (frame.properties, element.into());
    // A request that waits may have come from `Source`.
    if frame.request.is_none() && state.scene.get(object, properties.source)? != frame.source() {
        state.scene.set_current(object, properties.source, frame.source())?;
    }
    state.scene.set_current(object, properties.current_source, frame.source())?;
    state.scene.set_current(object, properties.can_go_back, frame.can_go_back())?;
    state.scene.set_current(object, properties.can_go_forward, !frame.forward.is_empty())?;
    update_pause(cx);
    Ok(())
}

//! The steps of a navigation, with its events.

use footlight_markup::Code;

use super::address::Address;
use super::frame::{self, Layer};
use super::transition::{self, Effect, Transition};
use super::{Lifetime, lifetime};
use crate::host::FrameDriver;
use crate::{Context, Element, Error, EventKind, Game, Page, Result};

/// Any more in one frame come from pages that send each other on for ever. They wait for the next.
const MAX_NAVIGATIONS_IN_FRAME: u32 = 8;
/// Frames within pages within frames go this deep. Any more come from a page that shows itself.
const MAX_NESTING: usize = 8;

/// What a frame has been asked to do.
#[derive(Clone)]
pub(super) enum Request {
    Show { uri: String, replaces: bool },
    Back,
    Forward,
    Refresh,
}

/// How a frame comes to a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NavigationMode {
    /// By its address.
    New,
    /// Back through the history, or from an overlay.
    Back,
    /// Forward through the history.
    Forward,
    /// It is made anew.
    Refresh,
}

/// The details of a frame's or a page's event. To cancel one that can be, use [`set_cancelled`](crate::Event::set_cancelled).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Navigation {
    /// The address that the frame goes to.
    pub uri: String,
    /// What follows the `#` in that.
    pub fragment: String,
    /// How it goes there.
    pub mode: NavigationMode,
    /// The page at that address, once it has been made.
    pub content: Option<Element>,
}

impl Navigation {
    /// The navigation whose event is being handled, if one is.
    pub fn current(cx: &Context) -> Option<&Self> {
        cx.0.screens.announced.as_ref()
    }
}

/// What a request comes to.
#[derive(Clone)]
pub(super) struct Plan {
    pub address: Address,
    mode: NavigationMode,
    change: Change,
    /// How many of the layers stay.
    kept: usize,
    /// Whether the page that is left goes into the history.
    remembers: bool,
    effect: Effect,
    secs: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    /// A page takes the place of all layers.
    Page,
    /// An overlay goes over the layers that are kept.
    Overlay,
    /// The top overlay goes.
    Uncover,
    /// The top page stays, and has another fragment.
    Fragment,
}

impl Plan {
    /// `None` if there is nothing to do.
    fn of(cx: &mut Context, element: Element, request: &Request) -> Result<Option<Self>> {
        let frame = cx.0.screens.frame(element)?;
        let properties = frame.properties;
        let layers = frame.layers.clone();
        let (uri, mode) = match (request, &layers[..]) {
            (Request::Show { uri, .. }, _) => (Some(uri), NavigationMode::New),
            (Request::Back, [.., beneath, _]) => (Some(&beneath.address.written), NavigationMode::Back),
            (Request::Back, _) => (frame.back.last(), NavigationMode::Back),
            (Request::Forward, _) => (frame.forward.last(), NavigationMode::Forward),
            (Request::Refresh, _) => (layers.last().map(|top| &top.address.written), NavigationMode::Refresh),
        };
        let Some(uri) = uri else { return Ok(None) };
        let mut address = Address::parse(uri, &properties.mappings_of(cx, element)?);
        let top = layers.last();
        if let Some(top) = top.filter(|_| address.written.trim().starts_with('#')) {
            let page = top.address.written.split('#').next().unwrap_or_default();
            let written = format!("{page}{}", address.written.trim());
            address = Address { written, fragment: address.fragment, ..top.address.clone() };
        }
        if address.file.is_empty() {
            return Ok(None);
        }

        let is_shown_in = |cx: &Context, layer: &Layer| frame::is_same_page(cx, &layer.address, &address);
        let replaces = matches!(request, Request::Show { replaces: true, .. } | Request::Refresh);
        let is_overlay = cx.0.scene.root_value_in(&address.file, Page::IS_OVERLAY)? == Some(true.into());
        let (change, kept) = match top {
            Some(top) if mode == NavigationMode::New && !replaces && is_shown_in(cx, top) => {
                if top.address.fragment == address.fragment {
                    return Ok(None);
                }
                (Change::Fragment, layers.len())
            }
            Some(_) if mode == NavigationMode::Back && layers.len() > 1 => (Change::Uncover, layers.len() - 1),
            Some(_) if is_overlay && replaces && layers.len() > 1 => (Change::Overlay, layers.len() - 1),
            Some(_) if is_overlay && mode == NavigationMode::New => (Change::Overlay, layers.len()),
            _ => (Change::Page, 0),
        };

        let own_effect = match top {
            Some(top) if mode == NavigationMode::Back => cx.get(top.page, properties.page_transition).ok(),
            _ => cx.0.scene.root_value_in(&address.file, properties.page_transition)?,
        };
        let of_frame = Effect::named(&cx.get(element, properties.transition)?);
        let effect = own_effect.as_ref().and_then(Effect::named).or(of_frame).unwrap_or(Effect::None);
        // The first page is simply there.
        let is_cut = effect == Effect::None || layers.is_empty();
        let secs = if is_cut { 0.0 } else { cx.get(element, properties.transition_time)?.max(0.0) };
        let remembers = !replaces && layers.first().is_some_and(|first| !is_shown_in(cx, first));
        Ok(Some(Self { address, mode, change, kept, remembers, effect, secs }))
    }

    fn details(&self, content: Option<Element>) -> Navigation {
        let (uri, fragment) = (self.address.written.clone(), self.address.fragment.clone());
        Navigation { uri, fragment, mode: self.mode, content }
    }

    fn transition(&self, secs: f64, entering: Option<Element>, leaving: Vec<Layer>) -> Transition {
        Transition::new(self.effect, secs, self.mode == NavigationMode::Back, entering, leaving)
    }
}

impl FrameDriver {
    /// Carries out a navigation that waits, and says whether one did.
    #[inline]
    pub(crate) fn navigate(&mut self, game: &mut dyn Game) -> Result<bool> {
        let is_due = |frame: &&mut frame::PageFrame| match frame.arrival {
            Some(_) => frame.transition.is_none(),
            None => frame.request.is_some() && frame.navigations_in_frame < MAX_NAVIGATIONS_IN_FRAME,
        };
        let Some(due) = self.cx.0.screens.frames.iter_mut().find(is_due) else { return Ok(false) };
        due.navigations_in_frame += 1;
        let frame = due.element;
        let (arrival, request) = match due.arrival.take() {
            Some(plan) => (Some(plan), None),
            None => (None, due.request.take()),
        };

        let mut navigating = Navigating { driver: self, game, frame };
        let outcome = match (arrival, request) {
            (Some(plan), _) => navigating.arrive(&plan, plan.secs / 2.0, Vec::new()),
            (_, Some(request)) => navigating.begin(&request),
            _ => Ok(()),
        };
        match outcome.and_then(|()| frame::publish(&mut self.cx, frame)) {
            // A handler may remove the frame, or a page.
            Err(error) if !error.is_stale() && self.cx.exists(frame) => Err(error),
            _ => Ok(true),
        }
    }
}

/// One frame, while it navigates.
struct Navigating<'a> {
    driver: &'a mut FrameDriver,
    game: &'a mut dyn Game,
    frame: Element,
}

impl Navigating<'_> {
    fn cx(&mut self) -> &mut Context {
        &mut self.driver.cx
    }

    fn state(&mut self) -> Result<&mut frame::PageFrame> {
        self.driver.cx.0.screens.frame_mut(self.frame)
    }

    /// Delivers an event now, and says whether a handler has claimed it.
    fn raise(&mut self, sender: Element, kind: EventKind, details: &Navigation) -> Result<bool> {
        self.cx().0.screens.announced = Some(details.clone());
        let outcome = self.driver.deliver_now(self.game, sender.into(), kind, sender != self.frame);
        self.cx().0.screens.announced = None;
        outcome
    }

    fn begin(&mut self, request: &Request) -> Result<()> {
        let frame = self.frame;
        frame::drop_freed_layers(self.cx(), frame)?;
        let plan = match self.check_nesting().and_then(|()| Plan::of(self.cx(), frame, request)) {
            Ok(Some(plan)) => plan,
            Ok(None) => return Ok(()),
            Err(error) => {
                let uri = if let Request::Show { uri, .. } = request { uri.clone() } else { String::new() };
                let details = Navigation { uri, fragment: String::new(), mode: NavigationMode::New, content: None };
                return self.fail(&error, &details);
            }
        };
        if !self.is_allowed(&plan)? {
            return Ok(());
        }
        transition::finish(self.cx(), frame)?;
        let leaving = self.leave(&plan)?;
        match plan.change {
            Change::Fragment => self.change_fragment(&plan),
            Change::Uncover => self.uncover(&plan, leaving),
            Change::Page if plan.effect == Effect::Fade && plan.secs > 0.0 => {
                let fade_out = plan.transition(plan.secs / 2.0, None, leaving);
                self.state()?.arrival = Some(plan);
                transition::start(self.cx(), frame, fade_out)
            }
            Change::Page | Change::Overlay => self.arrive(&plan, plan.secs, leaving),
        }
    }

    fn check_nesting(&self) -> Result<()> {
        let state = &self.driver.cx.0;
        let around =
            state.screens.frames.iter().filter(|outer| state.scene.is_within(self.frame.into(), outer.element));
        if around.count() > MAX_NESTING {
            return Err(Error::new(format!("frames are nested more than {MAX_NESTING} deep")));
        }
        Ok(())
    }

    fn fail(&mut self, error: &Error, details: &Navigation) -> Result<()> {
        let frame = self.frame;
        let scene = &self.driver.cx.0.scene;
        match error.diagnostics() {
            [] => scene.warn_at(frame.into(), Code::MissingAsset, error.to_string()),
            found => found.iter().for_each(|diagnostic| scene.add_warning(diagnostic.clone())),
        }
        let failed = self.state()?.properties.navigation_failed;
        self.raise(frame, failed, details).map(drop)
    }

    /// The layers that a plan leaves, the topmost first.
    fn departing(&mut self, plan: &Plan) -> Result<Vec<Layer>> {
        Ok(self.state()?.layers.iter().skip(plan.kept).rev().cloned().collect())
    }

    /// Asks the frame's handlers, and then the pages that would be left.
    fn is_allowed(&mut self, plan: &Plan) -> Result<bool> {
        let details = plan.details(None);
        let navigating = self.state()?.properties.navigating;
        if self.raise(self.frame, navigating, &details)? {
            return Ok(false);
        }
        for layer in self.departing(plan)? {
            if self.raise(layer.page, Page::NAVIGATING_FROM, &details)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Ends the visits to the pages that are left, and gives their layers, which are still in the tree.
    fn leave(&mut self, plan: &Plan) -> Result<Vec<Layer>> {
        let leaving = self.departing(plan)?;
        for layer in &leaving {
            self.raise(layer.page, Page::NAVIGATED_FROM, &plan.details(None))?;
        }
        let frame = self.state()?;
        frame.layers.truncate(plan.kept);
        if plan.change == Change::Page {
            let left = leaving.last().map(|first| first.address.written.clone());
            match plan.mode {
                NavigationMode::New => {
                    frame.back.extend(left.filter(|_| plan.remembers));
                    frame.forward.clear();
                }
                NavigationMode::Back => {
                    frame.back.pop();
                    frame.forward.extend(left);
                }
                NavigationMode::Forward => {
                    frame.forward.pop();
                    frame.back.extend(left);
                }
                NavigationMode::Refresh => {}
            }
        }
        let fade_secs = if plan.effect == Effect::Fade { plan.secs / 2.0 } else { plan.secs };
        for layer in &leaving {
            lifetime::end(self.cx(), layer.page, fade_secs)?;
            layer.set_interactive(self.cx(), false)?;
        }
        Ok(leaving)
    }

    /// Makes the new page, and has it take the place of those that leave over some seconds.
    fn arrive(&mut self, plan: &Plan, secs: f64, mut leaving: Vec<Layer>) -> Result<()> {
        let frame = self.frame;
        // A page that is about to be made anew must not meet its earlier self, nor a level the last one.
        let is_refresh = plan.mode == NavigationMode::Refresh;
        for layer in leaving.extract_if(.., |_| secs == 0.0 || is_refresh).collect::<Vec<_>>() {
            frame::remove_layer(self.cx(), frame, layer)?;
        }
        let beneath = self.state()?.layers.len().checked_sub(1);
        let layer = match frame::add_layer(self.cx(), frame, &plan.address) {
            Ok(layer) => layer,
            Err(error) => {
                transition::start(self.cx(), frame, plan.transition(0.0, None, leaving))?;
                return self.fail(&error, &plan.details(None));
            }
        };
        let details = plan.details(Some(layer.page));
        if let Some(at) = beneath {
            self.cover(at, &details)?;
        }
        // The page takes the keys, unless something beside the frame has them.
        let scene = &mut self.cx().0.scene;
        if scene.focused().is_none() && scene.is_shown(layer.page) {
            scene.focus(Some(layer.page))?;
        }
        transition::start(self.cx(), frame, plan.transition(secs, Some(layer.host), leaving))?;

        self.announce_arrival(&details)?;
        self.raise(layer.page, Page::NAVIGATED_TO, &details)?;
        if details.fragment.is_empty() { Ok(()) } else { self.announce_fragment(layer.page, &details) }
    }

    /// Sets the layer at a place aside for the overlay over it, unless that has been done.
    fn cover(&mut self, at: usize, details: &Navigation) -> Result<()> {
        let focus = self.cx().0.scene.focused();
        let layer = self.state()?.layers[at].clone();
        if !self.cx().get(layer.host, Element::IS_HIT_TEST_VISIBLE)? {
            return Ok(());
        }
        self.state()?.layers[at].focus = focus;
        layer.set_interactive(self.cx(), false)?;
        self.cx().0.scene.focus(None)?;
        layer.set_shown(self.cx(), at == 0)?;
        self.raise(layer.page, Page::COVERED, details).map(drop)
    }

    fn uncover(&mut self, plan: &Plan, leaving: Vec<Layer>) -> Result<()> {
        let frame = self.frame;
        transition::start(self.cx(), frame, plan.transition(plan.secs, None, leaving))?;
        let Some(layer) = self.state()?.layers.last().cloned() else { return Ok(()) };
        layer.set_shown(self.cx(), true)?;
        layer.set_interactive(self.cx(), true)?;
        let scene = &mut self.cx().0.scene;
        let focus = [layer.focus, Some(layer.page)].into_iter().flatten().find(|&focus| scene.is_shown(focus));
        scene.focus(focus)?;

        let details = plan.details(Some(layer.page));
        self.announce_arrival(&details)?;
        self.raise(layer.page, Page::UNCOVERED, &details)?;
        let state = &mut *self.cx().0;
        state.screens.restored_focus = state.scene.focused().filter(|&focus| focus != layer.page);
        Ok(())
    }

    fn change_fragment(&mut self, plan: &Plan) -> Result<()> {
        let Some(top) = self.state()?.layers.last_mut() else { return Ok(()) };
        top.address = plan.address.clone();
        let page = top.page;
        let details = plan.details(Some(page));
        self.announce_arrival(&details)?;
        self.announce_fragment(page, &details)
    }

    fn announce_arrival(&mut self, details: &Navigation) -> Result<()> {
        let frame = self.frame;
        frame::publish(self.cx(), frame)?;
        let navigated = self.state()?.properties.navigated;
        self.raise(frame, navigated, details).map(drop)
    }

    fn announce_fragment(&mut self, page: Element, details: &Navigation) -> Result<()> {
        let of_frame = self.state()?.properties.fragment_navigation;
        self.raise(self.frame, of_frame, details)?;
        self.raise(page, Page::FRAGMENT_NAVIGATION, details).map(drop)
    }
}

/// Has a frame navigate once the current handler has returned. A page that has been left has no say.
pub(super) fn request(cx: &mut Context, frame: Element, request: Request) -> Result<()> {
    if !Lifetime::current(cx).has_ended(cx) {
        cx.0.screens.frame_mut(frame)?.request = Some(request);
    }
    Ok(())
}

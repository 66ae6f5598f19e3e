//! ChildWindow: which one is modal, where the focus goes, and the popup that `Show` puts one in.

use footlight_markup::Point;
use footlight_scene::builtins::*;
use footlight_scene::{Args, Element, Error, Object, PropertyId, Result, Scene, Value, Visibility};

use crate::behaviour::{Behaviour, RoutedEvent};
use crate::context::Cx;
use crate::elements::{is_a, is_within};

const DIALOG_RESULT: PropertyId = PropertyId::of(ChildWindow::DIALOG_RESULT);

#[derive(Default)]
pub(crate) struct ChildWindowBehaviour {
    is_known: bool,
}

impl Behaviour for ChildWindowBehaviour {
    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        if !std::mem::replace(&mut self.is_known, true) {
            cx.shared.child_windows.closed.push(cx.me);
        }
        Ok(())
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &RoutedEvent<'_>) -> Result<bool> {
        let closes =
            event.kind == ButtonBase::CLICK && cx.scene.template_part(cx.me, "CloseButton") == Some(event.source);
        if closes {
            cx.shared.child_windows.close(cx.scene, cx.me)?;
        }
        Ok(closes)
    }
}

struct OpenWindow {
    window: Element,
    /// What had the focus before it opened.
    former_focus: Option<Element>,
}

/// What holds a window that has no place of its own.
struct Host {
    window: Element,
    popup: Element,
    /// Covers the viewport, so that the window's alignment and margin count from that.
    area: Element,
}

/// Every ChildWindow of a scene.
#[derive(Default)]
pub(crate) struct ChildWindows {
    closed: Vec<Element>,
    /// In the order of their opening. The last is modal.
    open: Vec<OpenWindow>,
    hosts: Vec<Host>,
    /// Those whose `Closing` has a handler from code.
    guarded: Vec<Object>,
    /// Those whose `Closing` is on its way to a handler.
    closing: Vec<Element>,
}

impl Host {
    fn new(scene: &mut Scene, window: Element) -> Result<Self> {
        let first_child = |&parent: &Element| scene.children(parent).ok()?.next();
        let panel = std::iter::successors(scene.root(), first_child).find(|&it| is_a(scene, it, "Panel"));
        let panel = panel.ok_or_else(|| Error::new("a ChildWindow can be shown only on a page that has a panel"))?;
        let popup = scene.create::<Popup>()?;
        let area = scene.create::<Grid>()?;
        scene.insert(popup, area, None)?;
        scene.insert(area, window, None)?;
        scene.insert(panel, popup, None)?;
        scene.set(popup.into(), Popup::IS_OPEN, true)?;
        Ok(Self { window, popup, area })
    }

    fn cover_viewport(&self, scene: &mut Scene) -> Result<()> {
        let viewport = scene.viewport();
        let corner = scene.point_in(self.popup, Point::ZERO).unwrap_or_default();
        let far = scene.point_in(self.popup, Point::new(viewport.width, viewport.height)).unwrap_or_default();
        let wanted = [
            (Canvas::LEFT, corner.x.min(far.x)),
            (Canvas::TOP, corner.y.min(far.y)),
            (Element::WIDTH, (far.x - corner.x).abs()),
            (Element::HEIGHT, (far.y - corner.y).abs()),
        ];
        wanted.into_iter().try_for_each(|(property, value)| scene.coerce(self.area.into(), property, value))
    }

    fn remove(self, scene: &mut Scene) -> Result<()> {
        if scene.parent(self.window).is_ok_and(|parent| parent == Some(self.area)) {
            scene.detach(self.window)?;
        }
        if scene.exists(self.popup.into()) { scene.remove(self.popup.into()) } else { Ok(()) }
    }
}

impl ChildWindows {
    /// Opens a window. One that has no parent is put over the middle of the viewport.
    pub fn show(&mut self, scene: &mut Scene, window: Element) -> Result<()> {
        scene.set_current(window.into(), ChildWindow::DIALOG_RESULT, Value::Null)?;
        self.closing.retain(|&other| other != window);
        scene.set_current(window.into(), Element::VISIBILITY, Visibility::Visible)?;
        if scene.parent(window)?.is_none() && scene.root() != Some(window) {
            self.hosts.push(Host::new(scene, window)?);
        }
        self.update(scene)
    }

    /// Closes a window, unless a handler cancels that. One that has a place of its own stays there, collapsed.
    pub fn close(&mut self, scene: &mut Scene, window: Element) -> Result<()> {
        self.begin_closing(scene, window)?;
        self.update(scene)
    }

    /// Has a window wait for its handlers of `Closing` from now on.
    pub fn guard(&mut self, scene: &Scene, window: Object) {
        self.guarded.retain(|&other| other != window && scene.exists(other));
        self.guarded.push(window);
    }

    /// Raises `Closing`. With no handler to wait for, the window is hidden at once.
    fn begin_closing(&mut self, scene: &mut Scene, window: Element) -> Result<()> {
        if self.closing.contains(&window) {
            return Ok(());
        }
        if self.open.iter().any(|open| open.window == window) && scene.is_shown(window) {
            scene.raise_event(window.into(), ChildWindow::CLOSING, Args::None)?;
            if self.guarded.contains(&window.into()) || scene.names_handler(window.into(), ChildWindow::CLOSING) {
                self.closing.push(window);
                return Ok(());
            }
        }
        scene.set_current(window.into(), Element::VISIBILITY, Visibility::Collapsed)
    }

    /// Goes on with a window whose handlers of `Closing` have run.
    pub fn finish_closing(&mut self, scene: &mut Scene, window: Object, is_cancelled: bool) -> Result<()> {
        let Some(at) = self.closing.iter().position(|&own| own == window) else { return Ok(()) };
        self.closing.remove(at);
        if scene.exists(window) && is_cancelled {
            scene.set_current(window, ChildWindow::DIALOG_RESULT, Value::Null)?;
        } else if scene.exists(window) {
            scene.set_current(window, Element::VISIBILITY, Visibility::Collapsed)?;
        }
        self.update(scene)
    }

    /// Whether an element can be used, as far as windows go: there is no modal one, or it is in that.
    pub fn allows(&self, scene: &Scene, element: Element) -> bool {
        self.open.last().is_none_or(|modal| is_within(scene, Some(element), modal.window))
    }

    /// Follows the windows that have opened or closed since the last call, and keeps the focus in the modal one.
    pub fn update(&mut self, scene: &mut Scene) -> Result<()> {
        for at in (0..self.open.len()).rev() {
            let window = self.open[at].window;
            if scene.get_value(window.into(), DIALOG_RESULT).is_ok_and(|result| result != Value::Null) {
                self.begin_closing(scene, window)?;
            }
            if !scene.is_shown(window) {
                let closing = self.open.remove(at);
                self.finish(scene, closing)?;
            }
        }
        self.closed.retain(|&window| scene.exists(window.into()));
        for window in self.closed.extract_if(.., |window| scene.is_shown(*window)).collect::<Vec<_>>() {
            scene.set_current(window.into(), ChildWindow::DIALOG_RESULT, Value::Null)?;
            self.open.push(OpenWindow { window, former_focus: scene.focused() });
        }
        for host in self.hosts.extract_if(.., |host| !scene.is_shown(host.window)).collect::<Vec<_>>() {
            host.remove(scene)?;
        }
        for host in &self.hosts {
            host.cover_viewport(scene)?;
        }

        let modal = self.open.last().map(|open| open.window);
        scene.set_modal(modal);
        match modal {
            Some(modal) if !is_within(scene, scene.focused(), modal) => {
                let first = scene.focus_stops().first().copied();
                scene.focus(first.or(Some(modal)))
            }
            _ => Ok(()),
        }
    }

    fn finish(&mut self, scene: &mut Scene, OpenWindow { window, former_focus }: OpenWindow) -> Result<()> {
        if let Some(focus) = former_focus.filter(|&focus| scene.is_shown(focus) && scene.is_enabled(focus)) {
            scene.focus(Some(focus))?;
        } else if is_within(scene, scene.focused(), window) {
            scene.focus(None)?;
        }
        let Ok(result) = scene.get_value(window.into(), DIALOG_RESULT) else { return Ok(()) };
        if result == Value::Null {
            scene.set_current(window.into(), ChildWindow::DIALOG_RESULT, false)?;
        }
        self.closed.push(window);
        scene.raise_event(window.into(), ChildWindow::CLOSED, Args::None)
    }
}

//! The items of a menu bar, and of the menus that drop from it.

use footlight_scene::builtins::*;
use footlight_scene::{Args, Element, EventKind, Input, Object, Result, Scene, Visibility};

use crate::behaviour::{Behaviour, Command, Cx, Direction, Grip, ancestry, size_of, span_of};

/// What the menus of a scene share.
#[derive(Default)]
pub(crate) struct Menus {
    /// The items whose submenus are open.
    open: Vec<Element>,
    /// What had the focus before a menu took it. A game's keys go back there.
    visitor_of: Option<Element>,
}

impl Menus {
    /// Closes the menus on a click anywhere else, and when the window loses the focus.
    pub fn before_input(&mut self, scene: &mut Scene, input: &Input) -> Result<()> {
        let is_press = matches!(input, Input::PointerDown(_));
        if (is_press || matches!(input, Input::KeyDown(_) | Input::GamepadButton(..) | Input::GamepadAxis(..)))
            && !scene.focused().is_some_and(|focus| is_item(scene, focus))
        {
            self.visitor_of = scene.focused();
        }
        let is_over = |&item: &Element| scene.get(item.into(), Element::IS_MOUSE_OVER).unwrap_or(false);
        if !self.open.is_empty() && (*input == Input::FocusLost || is_press && !self.open.iter().any(is_over)) {
            self.leave(scene)?;
        }
        Ok(())
    }

    /// Closes every submenu but those of some items.
    fn close_all_but(&mut self, scene: &mut Scene, kept: &[Element]) -> Result<()> {
        self.open.retain(|&item| scene.exists(item.into()));
        let closing: Vec<_> = self.open.extract_if(.., |item| !kept.contains(item)).collect();
        closing.into_iter().try_for_each(|item| scene.set_current(item.into(), MenuItem::IS_SUBMENU_OPEN, false))
    }

    /// Closes them all, and gives the focus back.
    fn leave(&mut self, scene: &mut Scene) -> Result<()> {
        self.close_all_but(scene, &[])?;
        scene.focus(self.visitor_of.filter(|&it| scene.exists(it.into()) && scene.is_shown(it)))
    }
}

fn is_item(scene: &Scene, element: Element) -> bool {
    scene.is_named_type(element.into(), "MenuItem")
}

/// An item, and then those whose submenus lead to it.
fn trail(scene: &Scene, item: Element) -> Vec<Element> {
    ancestry(scene, Some(item)).filter(|&it| is_item(scene, it)).collect()
}

/// The items of a menu or submenu that can be chosen.
fn choices(scene: &Scene, list: Element) -> Vec<Element> {
    let is_visible = |it: Element| scene.get(it.into(), Element::VISIBILITY).is_ok_and(|it| it == Visibility::Visible);
    let mut items = scene.item_containers(list);
    items.retain(|&it| is_item(scene, it) && scene.is_enabled(it) && is_visible(it));
    items
}

/// The item that is one before or after another in its list, going round at the ends.
fn beside(scene: &Scene, item: Element, sign: i8) -> Option<Element> {
    let list = ancestry(scene, Some(item)).skip(1).find(|&it| scene.is_named_type(it.into(), "ItemsControl"))?;
    let items = choices(scene, list);
    let at = items.iter().position(|&it| it == item)?;
    Some(items[(at + items.len()).wrapping_add_signed(sign.into()) % items.len()])
}

/// Gives an item the focus, and closes the submenus that do not lead to it. Its own opens if `opens`.
fn go_to(cx: &mut Cx<'_>, item: Element, opens: bool) -> Result<()> {
    let (trail, opens) = (trail(cx.scene, item), opens && !cx.scene.items(item).is_empty());
    cx.shared.menus.close_all_but(cx.scene, &trail[usize::from(!opens)..])?;
    cx.scene.set_current(item.into(), MenuItem::IS_SUBMENU_OPEN, opens)?;
    cx.scene.focus(Some(item))
}

#[derive(Default)]
pub(crate) struct Entry {
    is_open: bool,
    /// `IsChecked` as it was last seen, once it has been.
    checked: Option<bool>,
    popup: Option<Element>,
    /// The room at its two ends, which an item on the bar does not have, and the sign of a submenu.
    gutter: Option<Element>,
    trailer: Option<Element>,
    arrow: Option<Element>,
}

impl Entry {
    fn click(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        if cx.flag(MenuItem::IS_CHECKABLE) {
            cx.set(ToggleButton::IS_CHECKED, !cx.flag(ToggleButton::IS_CHECKED))?;
            self.refresh(cx)?;
        }
        if !cx.flag(MenuItem::STAYS_OPEN_ON_CLICK) {
            cx.shared.menus.leave(cx.scene)?;
        }
        cx.raise(ButtonBase::CLICK)
    }

    /// Opens the submenu, and gives its first item the focus.
    fn enter(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        go_to(cx, cx.me, true)?;
        self.refresh(cx)?;
        choices(cx.scene, cx.me).first().map_or(Ok(()), |&first| cx.scene.focus(Some(first)))
    }

    /// Puts the submenu below an item of the bar and beside any other, and keeps it in the viewport where it can.
    fn place_popup(&self, cx: &mut Cx<'_>, is_on_bar: bool) {
        let list = self.popup.and_then(|popup| cx.scene.children(popup).ok()?.next());
        let Some((list, [[left, right], [top, _]])) = list.zip(span_of(cx.scene, cx.me, None)) else { return };
        let (own, list, viewport) = (size_of(cx.scene, cx.me), size_of(cx.scene, list), cx.scene.viewport());
        let scale = Some((right - left) / own.width).filter(|scale| scale.is_normal()).unwrap_or(1.0);
        // The greatest offsets at which all of it is in view.
        let room = [(viewport.width - left) / scale - list.width, (viewport.height - top) / scale - list.height];
        let [x, y] = if is_on_bar {
            let is_above = own.height > room[1] && list.height * scale < top;
            [room[0].min(0.0).max(-left / scale), if is_above { -list.height } else { own.height }]
        } else {
            let is_before = own.width > room[0] && list.width * scale < left;
            [if is_before { -list.width } else { own.width }, room[1].min(0.0).max(-top / scale)]
        };
        cx.set_part(self.popup, Popup::HORIZONTAL_OFFSET, x);
        cx.set_part(self.popup, Popup::VERTICAL_OFFSET, y);
    }
}

impl Behaviour for Entry {
    fn take_template(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.popup = cx.part(&["Popup", "PART_Popup"]);
        [self.gutter, self.trailer, self.arrow] = ["Gutter", "Trailer", "Arrow"].map(|name| cx.part(&[name]));
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let (is_on_bar, has_items) = (trail(cx.scene, cx.me).len() == 1, !cx.scene.items(cx.me).is_empty());
        for (part, is_shown) in [(self.gutter, !is_on_bar), (self.trailer, !is_on_bar), (self.arrow, has_items)] {
            cx.set_part(part, Element::VISIBILITY, if is_shown { Visibility::Visible } else { Visibility::Collapsed });
        }
        if !cx.is_enabled() {
            cx.set(MenuItem::IS_SUBMENU_OPEN, false)?;
        }
        self.is_open = has_items && cx.flag(MenuItem::IS_SUBMENU_OPEN);
        cx.shared.menus.open.retain(|&item| item != cx.me);
        cx.set_part(self.popup, Popup::IS_OPEN, self.is_open);
        if self.is_open {
            cx.shared.menus.open.push(cx.me);
            self.place_popup(cx, is_on_bar);
        }
        let checked = cx.flag(ToggleButton::IS_CHECKED);
        if self.checked.replace(checked) == Some(!checked) {
            cx.raise(if checked { ToggleButton::CHECKED } else { ToggleButton::UNCHECKED })?;
        }
        Ok(())
    }

    fn event(&mut self, cx: &mut Cx<'_>, source: Object, kind: EventKind, args: &Args) -> Result<bool> {
        let (trail, grip) = (trail(cx.scene, cx.me), Grip::of(kind, args));
        let (is_on_bar, has_items) = (trail.len() == 1, !cx.scene.items(cx.me).is_empty());
        let way = ancestry(cx.scene, cx.scene.as_element(source).ok());
        let is_from_submenu = way.take_while(|&it| it != cx.me).any(|it| Some(it) == self.popup);
        match grip {
            _ if kind == Element::LOST_FOCUS && self.is_open => {
                let keeps_focus = ancestry(cx.scene, cx.scene.focused()).any(|it| it == cx.me);
                cx.set(MenuItem::IS_SUBMENU_OPEN, keeps_focus)?;
            }
            _ if is_from_submenu || !cx.is_enabled() => {}
            Some(Grip::Take(_)) if is_on_bar && self.is_open => cx.shared.menus.leave(cx.scene)?,
            Some(Grip::Take(_)) => go_to(cx, cx.me, true)?,
            Some(Grip::Drop) if !has_items && cx.is_focused() => self.click(cx)?,
            // Once a menu is open, the pointer need only pass over the others.
            Some(Grip::Move(_)) if !cx.shared.menus.open.is_empty() && (has_items || !is_on_bar) => {
                go_to(cx, cx.me, true)?
            }
            _ => {}
        }
        Ok(grip.is_some_and(Grip::is_click))
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        let (trail, has_items) = (trail(cx.scene, cx.me), !cx.scene.items(cx.me).is_empty());
        let (is_on_bar, is_dropped) = (trail.len() == 1, trail.len() > 1 || self.is_open);
        match command {
            _ if !cx.is_focused() => return Ok(false),
            Command::Press | Command::Enter if has_items => self.enter(cx)?,
            Command::Press | Command::Enter => self.click(cx)?,
            Command::Cancel if self.is_open => go_to(cx, cx.me, false)?,
            Command::Cancel if is_on_bar => cx.shared.menus.leave(cx.scene)?,
            Command::Cancel => go_to(cx, trail[1], false)?,
            Command::Move(Direction::DOWN) if is_on_bar && has_items => self.enter(cx)?,
            Command::Move(Direction::RIGHT) if !is_on_bar && has_items => self.enter(cx)?,
            Command::Move(Direction::LEFT) if trail.len() > 2 => go_to(cx, trail[1], false)?,
            Command::Move(Direction { axis: 0, sign }) => {
                let next = trail.last().and_then(|&on_bar| beside(cx.scene, on_bar, sign));
                next.map_or(Ok(()), |next| go_to(cx, next, is_dropped))?
            }
            Command::Move(Direction { sign, .. }) if !is_on_bar => {
                beside(cx.scene, cx.me, sign).map_or(Ok(()), |next| go_to(cx, next, false))?
            }
            _ => return Ok(is_dropped),
        }
        Ok(true)
    }

    fn states(&self, _: &Cx<'_>) -> [&'static str; 2] {
        [if self.is_open { "Pressed" } else { "" }, if self.checked == Some(true) { "Checked" } else { "Unchecked" }]
    }
}

//! The items of a menu bar, and of the menus that drop from it.

use footlight_scene::builtins::*;
use footlight_scene::{Element, Input, Object, Result, Scene, Visibility};

use crate::axis::Axis;
use crate::behaviour::{Behaviour, RoutedEvent, VisualStates};
use crate::context::Cx;
use crate::elements::{bounds_of, is_a, self_and_ancestors, size_of, visible_if};
use crate::input::{Command, Direction, PointerAction, Press};

/// What the menus of a scene share.
#[derive(Default)]
pub(crate) struct Menus {
    /// The items whose submenus are open.
    open: Vec<Element>,
    /// What had the focus before a menu took it.
    previous_focus: Option<Element>,
}

impl Menus {
    /// Closes the menus on a press anywhere else, and when the window loses the focus.
    pub fn before_input(&mut self, scene: &mut Scene, input: &Input, press: Option<Press>) -> Result<()> {
        let may_move_focus =
            press.is_some() || matches!(input, Input::KeyDown(_) | Input::GamepadButton(..) | Input::GamepadAxis(..));
        if may_move_focus && !scene.focused().is_some_and(|focus| is_menu_item(scene, focus)) {
            self.previous_focus = scene.focused();
        }
        let is_outside = press.is_some_and(|press| !self.open.iter().any(|&item| press.is_within(scene, item)));
        if !self.open.is_empty() && (is_outside || *input == Input::FocusLost) {
            self.dismiss(scene)?;
        }
        Ok(())
    }

    /// Closes every submenu but those of some items.
    fn close_all_but(&mut self, scene: &mut Scene, kept: &[Element]) -> Result<()> {
        self.open.retain(|&item| scene.exists(item.into()));
        for item in self.open.extract_if(.., |item| !kept.contains(item)) {
            scene.set_current(item.into(), MenuItem::IS_SUBMENU_OPEN, false)?;
        }
        Ok(())
    }

    /// Closes them all, and gives the focus back.
    fn dismiss(&mut self, scene: &mut Scene) -> Result<()> {
        self.close_all_but(scene, &[])?;
        scene.focus(self.previous_focus.filter(|&it| scene.exists(it.into()) && scene.is_shown(it)))
    }
}

fn is_menu_item(scene: &Scene, element: Element) -> bool {
    is_a(scene, element, "MenuItem")
}

fn has_submenu(scene: &Scene, item: Element) -> bool {
    !scene.items(item).is_empty()
}

/// An item, and then those whose submenus lead to it. The last is on the bar.
fn path_to_bar(scene: &Scene, item: Element) -> Vec<Element> {
    self_and_ancestors(scene, Some(item)).filter(|&it| is_menu_item(scene, it)).collect()
}

/// The items of a menu or submenu that can be chosen.
fn selectable_items(scene: &Scene, list: Element) -> Vec<Element> {
    let is_visible = |it: Element| scene.get(it.into(), Element::VISIBILITY).is_ok_and(|it| it == Visibility::Visible);
    let mut items = scene.item_containers(list);
    items.retain(|&it| is_menu_item(scene, it) && scene.is_enabled(it) && is_visible(it));
    items
}

/// The item that is one before or after another in its list, going round at the ends.
fn sibling(scene: &Scene, item: Element, sign: i8) -> Option<Element> {
    let list = self_and_ancestors(scene, Some(item)).skip(1).find(|&it| is_a(scene, it, "ItemsControl"))?;
    let items = selectable_items(scene, list);
    let index = items.iter().position(|&it| it == item)?;
    Some(items[(index + items.len()).wrapping_add_signed(sign.into()) % items.len()])
}

/// Gives an item the focus, and closes the submenus that do not lead to it. Its own opens if `opens`.
fn focus_item(cx: &mut Cx<'_>, item: Element, opens: bool) -> Result<()> {
    let path = path_to_bar(cx.scene, item);
    let opens = opens && has_submenu(cx.scene, item);
    cx.shared.menus.close_all_but(cx.scene, if opens { &path } else { &path[1..] })?;
    cx.scene.set_current(item.into(), MenuItem::IS_SUBMENU_OPEN, opens)?;
    cx.scene.focus(Some(item))
}

#[derive(Default)]
pub(crate) struct MenuItemBehaviour {
    is_open: bool,
    /// `IsChecked` as of the last refresh.
    is_checked: Option<bool>,
    popup: Option<Element>,
    /// The space at its start and at its end, which an item on the bar does not have.
    gutter: Option<Element>,
    trailer: Option<Element>,
    /// The sign of a submenu.
    arrow: Option<Element>,
}

impl MenuItemBehaviour {
    fn click(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        if cx.flag(MenuItem::IS_CHECKABLE) {
            cx.set(ToggleButton::IS_CHECKED, !cx.flag(ToggleButton::IS_CHECKED))?;
            self.refresh(cx)?;
        }
        if !cx.flag(MenuItem::STAYS_OPEN_ON_CLICK) {
            cx.shared.menus.dismiss(cx.scene)?;
        }
        cx.raise(ButtonBase::CLICK)
    }

    /// Opens the submenu, and gives its first item the focus.
    fn enter_submenu(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        focus_item(cx, cx.me, true)?;
        self.refresh(cx)?;
        match selectable_items(cx.scene, cx.me).first() {
            Some(&first) => cx.scene.focus(Some(first)),
            None => Ok(()),
        }
    }

    /// Puts the submenu below an item of the bar and beside any other, and keeps it in the viewport where it can.
    fn place_popup(&self, cx: &mut Cx<'_>, is_on_bar: bool) {
        let Some(list) = self.popup.and_then(|popup| cx.scene.children(popup).ok()?.next()) else { return };
        let Some(bounds) = bounds_of(cx.scene, cx.me, None) else { return };
        let own = size_of(cx.scene, cx.me);
        let list = size_of(cx.scene, list);
        let scale = Some(bounds.width / own.width).filter(|scale| scale.is_normal()).unwrap_or(1.0);
        // The least and the greatest offsets at which all of it is in view.
        let (min_x, min_y) = (-bounds.x / scale, -bounds.y / scale);
        let max_x = min_x + cx.scene.viewport().width / scale - list.width;
        let max_y = min_y + cx.scene.viewport().height / scale - list.height;
        let (x, y) = if is_on_bar {
            let is_above = own.height > max_y && -list.height > min_y;
            (max_x.min(0.0).max(min_x), if is_above { -list.height } else { own.height })
        } else {
            let is_before = own.width > max_x && -list.width > min_x;
            (if is_before { -list.width } else { own.width }, max_y.min(0.0).max(min_y))
        };
        cx.set_part(self.popup, Popup::HORIZONTAL_OFFSET, x);
        cx.set_part(self.popup, Popup::VERTICAL_OFFSET, y);
    }

    fn is_from_submenu(&self, cx: &Cx<'_>, source: Object) -> bool {
        self_and_ancestors(cx.scene, cx.scene.as_element(source).ok()).any(|it| Some(it) == self.popup)
    }

    fn pointer(&mut self, cx: &mut Cx<'_>, action: PointerAction) -> Result<()> {
        let is_on_bar = path_to_bar(cx.scene, cx.me).len() == 1;
        let has_submenu = has_submenu(cx.scene, cx.me);
        match action {
            PointerAction::Press(_) | PointerAction::Tap(_) if is_on_bar && self.is_open => {
                cx.shared.menus.dismiss(cx.scene)
            }
            PointerAction::Tap(_) if !has_submenu => self.click(cx),
            PointerAction::Press(_) | PointerAction::Tap(_) => focus_item(cx, cx.me, true),
            PointerAction::Release if !has_submenu && cx.is_focused() => self.click(cx),
            // Once a menu is open, the mouse need only pass over the others. A finger that lands has not passed over.
            PointerAction::Move(_) if !cx.shared.menus.open.is_empty() && (has_submenu || !is_on_bar) => {
                let is_landing = cx.shared.touches.pointer_finger().is_some_and(|it| it.drag_axis().is_none());
                if is_landing { Ok(()) } else { focus_item(cx, cx.me, true) }
            }
            _ => Ok(()),
        }
    }
}

impl Behaviour for MenuItemBehaviour {
    fn apply_template(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.popup = cx.part(&["Popup", "PART_Popup"]);
        self.gutter = cx.part(&["Gutter"]);
        self.trailer = cx.part(&["Trailer"]);
        self.arrow = cx.part(&["Arrow"]);
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let is_on_bar = path_to_bar(cx.scene, cx.me).len() == 1;
        let has_submenu = has_submenu(cx.scene, cx.me);
        cx.set_part(self.gutter, Element::VISIBILITY, visible_if(!is_on_bar));
        cx.set_part(self.trailer, Element::VISIBILITY, visible_if(!is_on_bar));
        cx.set_part(self.arrow, Element::VISIBILITY, visible_if(has_submenu));

        if !cx.is_enabled() {
            cx.set(MenuItem::IS_SUBMENU_OPEN, false)?;
        }
        self.is_open = has_submenu && cx.flag(MenuItem::IS_SUBMENU_OPEN);
        cx.shared.menus.open.retain(|&item| item != cx.me);
        cx.set_part(self.popup, Popup::IS_OPEN, self.is_open);
        if self.is_open {
            cx.shared.menus.open.push(cx.me);
            self.place_popup(cx, is_on_bar);
        }

        let is_checked = cx.flag(ToggleButton::IS_CHECKED);
        if self.is_checked.replace(is_checked) == Some(!is_checked) {
            cx.raise(if is_checked { ToggleButton::CHECKED } else { ToggleButton::UNCHECKED })?;
        }
        Ok(())
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &RoutedEvent<'_>) -> Result<bool> {
        if event.kind == Element::LOST_FOCUS && self.is_open {
            let keeps_focus = self_and_ancestors(cx.scene, cx.scene.focused()).any(|it| it == cx.me);
            cx.set(MenuItem::IS_SUBMENU_OPEN, keeps_focus)?;
        }
        if let Some(action) = event.pointer
            && cx.is_enabled()
            && !self.is_from_submenu(cx, event.source)
        {
            self.pointer(cx, action)?;
        }
        Ok(event.is_part_of_click())
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        let path = path_to_bar(cx.scene, cx.me);
        let has_submenu = has_submenu(cx.scene, cx.me);
        let is_on_bar = path.len() == 1;
        let is_menu_open = !is_on_bar || self.is_open;
        match command {
            _ if !cx.is_focused() => return Ok(false),
            Command::Press | Command::Enter if has_submenu => self.enter_submenu(cx)?,
            Command::Press | Command::Enter => self.click(cx)?,
            Command::Cancel if self.is_open => focus_item(cx, cx.me, false)?,
            Command::Cancel if is_on_bar => cx.shared.menus.dismiss(cx.scene)?,
            Command::Cancel => focus_item(cx, path[1], false)?,
            Command::Move(Direction::DOWN) if is_on_bar && has_submenu => self.enter_submenu(cx)?,
            Command::Move(Direction::RIGHT) if !is_on_bar && has_submenu => self.enter_submenu(cx)?,
            Command::Move(Direction::LEFT) if path.len() > 2 => focus_item(cx, path[1], false)?,
            Command::Move(Direction { axis: Axis::Horizontal, sign }) => {
                if let Some(next) = path.last().and_then(|&on_bar| sibling(cx.scene, on_bar, sign)) {
                    focus_item(cx, next, is_menu_open)?;
                }
            }
            Command::Move(Direction { sign, .. }) if !is_on_bar => {
                if let Some(next) = sibling(cx.scene, cx.me, sign) {
                    focus_item(cx, next, false)?;
                }
            }
            _ => return Ok(is_menu_open),
        }
        Ok(true)
    }

    fn visual_states(&self, _: &Cx<'_>) -> VisualStates {
        let check_state = if self.is_checked == Some(true) { "Checked" } else { "Unchecked" };
        VisualStates::pressed_if(self.is_open).with_own(check_state)
    }
}

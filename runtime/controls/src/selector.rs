//! ListBox and ComboBox, and their items.

use footlight_scene::builtins::*;
use footlight_scene::{Args, Element, EventKind, Object, Result, Scene, Value};

use crate::behaviour::{Behaviour, Command, Cx, Grip, ancestry, size_of, span_of};
use crate::scroll_viewer::bring_into_view;

/// How many items Page Up and Page Down pass.
const PAGE: isize = 8;

/// The list that an element is in.
pub(crate) fn owner_of(scene: &Scene, item: Object) -> Option<Element> {
    ancestry(scene, scene.as_element(item).ok()).find(|&it| scene.is_named_type(it.into(), "Selector"))
}

pub(crate) struct Item;

impl Behaviour for Item {
    fn states(&self, cx: &Cx<'_>) -> [&'static str; 2] {
        ["", if cx.flag(ListBoxItem::IS_SELECTED) { "Selected" } else { "Unselected" }]
    }
}

#[derive(Default)]
pub(crate) struct Chooser {
    /// `SelectedIndex`, `SelectedItem` and the container, as they were last seen. `None` before there are items.
    seen: Option<(i32, Value, Option<Element>)>,
    is_open: bool,
    popup: Option<Element>,
    display: Option<Element>,
}

/// What a closed ComboBox can show of some content. An element cannot be in two places, so it shows that one's text.
fn preview(scene: &Scene, content: Value) -> Value {
    let Some(element) = content.to::<Option<Object>>().flatten().and_then(|it| scene.as_element(it).ok()) else {
        return content;
    };
    let mut pending = vec![element];
    while let Some(next) = pending.pop() {
        if let Ok(text) = scene.get(next.into(), TextBlock::TEXT) {
            return text.into();
        }
        pending.splice(0..0, scene.children(next).into_iter().flatten());
    }
    Value::Null
}

impl Chooser {
    /// Which item should be selected: the one that whatever has changed says.
    fn wanted(&self, cx: &Cx<'_>, items: &[Value], containers: &[Element]) -> Result<Option<usize>> {
        let (index, item) = (cx.get(Selector::SELECTED_INDEX)?, cx.get(Selector::SELECTED_ITEM)?);
        let (old_index, old_item, old_container) = self.seen.clone().unwrap_or((-1, Value::Null, None));
        let is_flagged = |&it: &Element| cx.scene.get(it.into(), ListBoxItem::IS_SELECTED).unwrap_or(false);
        let flagged = containers.iter().position(|it| is_flagged(it) && Some(*it) != old_container);
        let kept = containers.iter().position(|&it| Some(it) == old_container);
        Ok(match () {
            () if index != old_index => usize::try_from(index).ok().filter(|&at| at < items.len()),
            () if item != old_item => items.iter().position(|own| *own == item),
            () if flagged.is_some() => flagged,
            () if kept.is_some_and(|at| items.get(at) == Some(&item)) => kept.filter(|&at| is_flagged(&containers[at])),
            () => items.iter().position(|own| *own == item && item != Value::Null),
        })
    }

    fn select(cx: &mut Cx<'_>, at: usize) -> Result<()> {
        cx.set(Selector::SELECTED_INDEX, at as i32)
    }

    /// Shows the list below the box, or above it where there is more room.
    fn place_popup(&self, cx: &mut Cx<'_>) -> Result<()> {
        cx.set_part(self.popup, Popup::IS_OPEN, self.is_open);
        let list = self.popup.and_then(|popup| cx.scene.children(popup).ok()?.next()).filter(|_| self.is_open);
        if let Some((list, [_, [top, bottom]])) = list.zip(span_of(cx.scene, cx.me, None)) {
            let (own, list) = (size_of(cx.scene, cx.me).height, size_of(cx.scene, list).height);
            let below = cx.scene.viewport().height - bottom;
            let is_above = list * (bottom - top) / own > below && top > below;
            cx.set_part(self.popup, Popup::VERTICAL_OFFSET, if is_above { -list - own } else { 0.0 });
        }
        Ok(())
    }
}

impl Behaviour for Chooser {
    fn take_template(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        (self.popup, self.display, self.is_open) =
            (cx.part(&["Popup", "PART_Popup"]), cx.part(&["ContentPresenter"]), false);
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let (items, containers) = (cx.scene.items(cx.me), cx.scene.item_containers(cx.me));
        // A selection that is made before the items arrive waits for them.
        if items.len() == containers.len() && (self.seen.is_some() || !items.is_empty()) {
            let at = self.wanted(cx, &items, &containers)?;
            let new = (
                at.map_or(-1, |at| at as i32),
                at.map_or(Value::Null, |at| items[at].clone()),
                at.map(|at| containers[at]),
            );
            cx.set(Selector::SELECTED_INDEX, new.0)?;
            cx.set(Selector::SELECTED_ITEM, new.1.clone())?;
            containers.iter().for_each(|&it| cx.set_part(Some(it), ListBoxItem::IS_SELECTED, Some(it) == new.2));
            if cx.is("ComboBox") {
                let [content, template] = [
                    ContentControl::CONTENT,
                    footlight_scene::PropertyId::of(ContentControl::CONTENT_TEMPLATE).typed(),
                ]
                .map(|property| new.2.and_then(|it| cx.scene.get(it.into(), property).ok()).unwrap_or_default());
                let content = preview(cx.scene, content);
                cx.set(ComboBox::SELECTION_BOX_ITEM, content.clone())?;
                cx.set_part(self.display, ContentControl::CONTENT_TEMPLATE, template);
                cx.set_part(self.display, ContentControl::CONTENT, content);
            }
            if self.seen.replace(new.clone()).is_some_and(|old| old.1 != new.1 || old.2 != new.2) {
                new.2.map_or(Ok(()), |container| bring_into_view(cx.scene, container))?;
                cx.raise(Selector::SELECTION_CHANGED)?;
            }
        }
        let is_open = cx.flag(ComboBox::IS_DROP_DOWN_OPEN);
        if std::mem::replace(&mut self.is_open, is_open) != is_open { self.place_popup(cx) } else { Ok(()) }
    }

    fn event(&mut self, cx: &mut Cx<'_>, source: Object, kind: EventKind, args: &Args) -> Result<bool> {
        let (is_combo, grip) = (cx.is("ComboBox"), Grip::of(kind, args));
        let chain: Vec<_> = ancestry(cx.scene, cx.scene.as_element(source).ok())
            .take_while(|&it| it != cx.me && (grip.is_some_and(Grip::is_click) || kind == ButtonBase::CLICK))
            .collect();
        let clicked = (!chain.is_empty())
            .then(|| cx.scene.item_containers(cx.me).iter().position(|it| chain.contains(it)))
            .flatten();
        let is_on_box = is_combo && !chain.iter().any(|&it| Some(it) == self.popup);
        match (grip, clicked) {
            (Some(Grip::Take(_)), Some(at)) if !is_combo => Self::select(cx, at)?,
            (Some(Grip::Drop), Some(at)) if is_combo => {
                Self::select(cx, at).and_then(|()| cx.set(ComboBox::IS_DROP_DOWN_OPEN, false))?
            }
            (Some(Grip::Take(_)), _) if is_on_box => cx.set(ComboBox::IS_DROP_DOWN_OPEN, !self.is_open)?,
            // A template may have a button of its own for the box.
            (None, _) if kind == ButtonBase::CLICK && is_on_box => {
                return cx.set(ComboBox::IS_DROP_DOWN_OPEN, !self.is_open).map(|()| true);
            }
            (None, _) if kind == Element::LOST_FOCUS && is_combo && source == cx.me => {
                cx.set(ComboBox::IS_DROP_DOWN_OPEN, false)?
            }
            _ => {}
        }
        Ok(grip.is_some_and(Grip::is_click))
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        let (is_combo, containers) = (cx.is("ComboBox"), cx.scene.item_containers(cx.me));
        let spans = [0, 1].map(|at| containers.get(at).and_then(|&it| span_of(cx.scene, it, None)));
        let is_row = matches!(spans, [Some(first), Some(second)] if second[1][0] < first[1][1] - 1.0);
        // A closed box leaves up and down to the menu around it.
        let axis = usize::from(if is_combo { self.is_open } else { !is_row });
        let step = match command {
            _ if !cx.is_focused() => return Ok(false),
            Command::Press | Command::Enter if is_combo => {
                return cx.set(ComboBox::IS_DROP_DOWN_OPEN, !self.is_open).map(|()| true);
            }
            Command::Cancel if self.is_open => return cx.set(ComboBox::IS_DROP_DOWN_OPEN, false).map(|()| true),
            Command::Move(direction) if direction.axis == axis => isize::from(direction.sign),
            Command::Page(sign) => isize::from(sign) * PAGE,
            Command::Extreme(sign) => isize::from(sign) * containers.len() as isize,
            _ => return Ok(self.is_open),
        };
        let old = cx.get(Selector::SELECTED_INDEX)? as isize;
        let goal = (old + step).min(containers.len() as isize - 1).max(0);
        let onwards = (0..containers.len() as isize)
            .map(|count| goal + count * step.signum())
            .filter_map(|at| usize::try_from(at).ok());
        match onwards.into_iter().find(|&at| containers.get(at).is_some_and(|&it| cx.scene.is_enabled(it))) {
            Some(at) if at as isize != old => Self::select(cx, at).map(|()| true),
            _ => Ok(is_combo),
        }
    }
}

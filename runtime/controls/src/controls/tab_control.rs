//! TabControl and TabItem. Every page stays in the tree, so its names and bindings work while it is hidden.

use footlight_scene::builtins::forms::{TabControl, TabItem};
use footlight_scene::builtins::*;
use footlight_scene::{Dock, Element, Result, Value};

use super::selector::{Selection, is_selected, item_index_of, move_selection, select};
use crate::axis::Axis;
use crate::behaviour::{Behaviour, RoutedEvent, VisualStates};
use crate::context::Cx;
use crate::elements::{is_within, visible_if};
use crate::input::{Command, Direction, PointerAction};

/// Silverlight's templates have a set of parts for each side, whose names have these words.
const SIDES: [(Dock, &str); 4] =
    [(Dock::Top, "Top"), (Dock::Bottom, "Bottom"), (Dock::Left, "Left"), (Dock::Right, "Right")];

/// What shows the content of one tab.
struct Page {
    tab: Element,
    presenter: Element,
}

#[derive(Default)]
pub(crate) struct TabControlBehaviour {
    selection: Selection,
    /// Where the selected tab last was.
    index: usize,
    /// The side whose parts are in use.
    side: Option<Dock>,
    /// The panel that holds the pages, one over another.
    stack: Option<Element>,
    pages: Vec<Page>,
}

impl TabControlBehaviour {
    fn use_parts_of(&mut self, cx: &mut Cx<'_>, side: Dock) -> Result<()> {
        let mut host = cx.part(&["PART_SelectedContentHost"]);
        for (own, word) in SIDES {
            let root = cx.part(&[&format!("Template{word}")]);
            cx.set_part(root, Element::VISIBILITY, visible_if(own == side));
            if own == side {
                let strip = cx.part(&[&format!("TabPanel{word}")]);
                cx.set_part(strip, Panel::IS_ITEMS_HOST, true);
                host = host.or_else(|| cx.part(&[&format!("Content{word}")]));
            }
        }
        if self.stack.is_none_or(|stack| !cx.scene.exists(stack.into())) {
            self.pages.clear();
            self.stack = host.map(|_| cx.scene.create::<Grid>()).transpose()?;
            cx.set_part(host, ContentControl::CONTENT, self.stack.map_or(Value::Null, Value::from));
        }
        Ok(())
    }

    /// Selects the first tab at the start, and a neighbour when the selected one has gone.
    fn keep_a_selection(&self, cx: &mut Cx<'_>, tabs: &[Element]) {
        let is_lost = self.selection.container().map_or(self.pages.is_empty(), |tab| !tabs.contains(&tab));
        if is_lost && !tabs.iter().any(|&tab| is_selected(cx.scene, tab)) {
            let (before, after) = tabs.split_at(self.index.min(tabs.len()));
            let nearest = after.iter().chain(before.iter().rev()).copied().find(|&tab| {
                let is_visible = cx.scene.get(tab.into(), Element::VISIBILITY).is_ok_and(|it| it == visible_if(true));
                is_visible && (cx.scene.is_enabled(tab) || !cx.is_enabled())
            });
            cx.set_part(nearest, ListBoxItem::IS_SELECTED, true);
            // Removing a tab has cleared `SelectedItem`, which would ask for no selection.
            let index = tabs.iter().position(|&tab| Some(tab) == nearest).filter(|_| !self.pages.is_empty());
            if let Some(item) = index.and_then(|index| cx.scene.items(cx.me).get(index).cloned()) {
                cx.set_part(Some(cx.me), Selector::SELECTED_ITEM, item);
            }
        }
    }

    fn update_pages(&mut self, cx: &mut Cx<'_>, tabs: &[Element]) -> Result<()> {
        let Some(stack) = self.stack.filter(|&stack| cx.scene.exists(stack.into())) else { return Ok(()) };
        for Page { presenter, .. } in self.pages.extract_if(.., |page| !tabs.contains(&page.tab)) {
            cx.scene.present_for(presenter, None)?;
            cx.scene.remove(presenter.into())?;
        }
        for &tab in tabs {
            if self.pages.iter().all(|page| page.tab != tab) {
                let presenter = cx.scene.create::<ContentPresenter>()?;
                cx.scene.insert(stack, presenter, None)?;
                cx.scene.present_for(presenter, Some(tab))?;
                self.pages.push(Page { tab, presenter });
            }
        }
        let shared_template = cx.get(ContentControl::CONTENT_TEMPLATE)?;
        for &Page { tab, presenter } in &self.pages {
            let template = cx.scene.get(tab.into(), ContentControl::CONTENT_TEMPLATE)?.or(shared_template);
            let context = cx.scene.get(tab.into(), Element::DATA_CONTEXT)?;
            cx.set_part(Some(presenter), ContentControl::CONTENT_TEMPLATE, template);
            cx.set_part(Some(presenter), Element::VISIBILITY, visible_if(Some(tab) == self.selection.container()));
            if context == cx.get(Element::DATA_CONTEXT)? {
                cx.scene.clear(presenter.into(), Element::DATA_CONTEXT)?;
            } else {
                cx.set_part(Some(presenter), Element::DATA_CONTEXT, context);
            }
        }
        Ok(())
    }

    /// Follows a choice of the player's, and gives the chosen tab the focus.
    fn focus_selection(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.refresh(cx)?;
        match self.selection.container() {
            Some(tab) if cx.scene.is_shown(tab) => cx.scene.focus(Some(tab)),
            _ => Ok(()),
        }
    }
}

impl Behaviour for TabControlBehaviour {
    fn apply_template(&mut self, _: &mut Cx<'_>) -> Result<()> {
        self.side = None;
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let side = cx.get(TabControl::TAB_STRIP_PLACEMENT)?;
        if self.side.replace(side) != Some(side) {
            self.use_parts_of(cx, side)?;
        }
        let mut tabs = cx.scene.item_containers(cx.me);
        tabs.retain(|&tab| cx.scene.exists(tab.into()));
        self.keep_a_selection(cx, &tabs);
        self.selection.refresh(cx)?;

        let selected = self.selection.container();
        self.index = tabs.iter().position(|&tab| Some(tab) == selected).unwrap_or(0);
        let content = selected.and_then(|tab| cx.scene.get(tab.into(), ContentControl::CONTENT).ok());
        cx.set(TabControl::SELECTED_CONTENT, content.unwrap_or_default())?;
        for &tab in &tabs {
            cx.set_part(Some(tab), TabItem::TAB_STRIP_PLACEMENT, side);
        }
        self.update_pages(cx, &tabs)
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &RoutedEvent<'_>) -> Result<bool> {
        let Some(index) = event.pointer.and_then(|_| item_index_of(cx, event.source)) else { return Ok(false) };
        if let Some(PointerAction::Press(_) | PointerAction::Tap(_)) = event.pointer {
            select(cx, index)?;
            self.focus_selection(cx)?;
        }
        Ok(event.is_part_of_click())
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        let axis = if matches!(self.side, Some(Dock::Left | Dock::Right)) { Axis::Vertical } else { Axis::Horizontal };
        let is_on_heading = self.selection.container().is_some_and(|tab| is_within(cx.scene, cx.scene.focused(), tab));
        let command = match command {
            Command::Page(sign) => Command::Move(Direction { axis, sign }),
            _ if is_on_heading => command,
            _ => return Ok(false),
        };
        let has_moved = move_selection(cx, command, axis)? == Some(true);
        if has_moved {
            self.focus_selection(cx)?;
        }
        Ok(has_moved)
    }
}

#[derive(Default)]
pub(crate) struct TabItemBehaviour {
    /// The part that has been given the heading, in a template that has one for each side and state.
    heading: Option<Element>,
    /// The side and the `IsSelected` whose parts are shown.
    shown: Option<(Dock, bool)>,
}

impl Behaviour for TabItemBehaviour {
    fn apply_template(&mut self, _: &mut Cx<'_>) -> Result<()> {
        self.shown = None;
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let wanted = (cx.get(TabItem::TAB_STRIP_PLACEMENT)?, cx.flag(ListBoxItem::IS_SELECTED));
        if self.shown.replace(wanted) != Some(wanted) {
            cx.set_part(self.heading.take(), ContentControl::CONTENT, Value::Null);
            cx.scene.react();
            for (side, word) in SIDES {
                for (is_selected, state) in [(true, "Selected"), (false, "Unselected")] {
                    let root = cx.part(&[&format!("Template{word}{state}")]);
                    cx.set_part(root, Element::VISIBILITY, visible_if((side, is_selected) == wanted));
                    if (side, is_selected) == wanted {
                        self.heading = cx.part(&[&format!("Header{word}{state}")]);
                    }
                }
            }
        }
        cx.set_part(self.heading, ContentControl::CONTENT_TEMPLATE, cx.get(HeaderedContentControl::HEADER_TEMPLATE)?);
        cx.set_part(self.heading, ContentControl::CONTENT, cx.get(HeaderedContentControl::HEADER)?);
        Ok(())
    }

    fn visual_states(&self, cx: &Cx<'_>) -> VisualStates {
        VisualStates::default().with_own(if cx.flag(ListBoxItem::IS_SELECTED) { "Selected" } else { "Unselected" })
    }
}

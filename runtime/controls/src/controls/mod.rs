//! The behaviour of each kind of control.

mod button;
mod child_window;
mod combo_box;
mod expander;
mod list_box;
mod list_box_item;
mod menu_item;
mod popup;
mod progress_bar;
mod range_base;
mod rich_text;
mod scroll_bar;
mod scroll_viewer;
mod selector;
mod slider;
mod tab_control;
mod text_box;
mod thumb;
mod ticks;
mod tool_tip;
mod track;
mod tree_view;

pub(crate) use child_window::ChildWindows;
pub(crate) use combo_box::close_drop_down_outside;
use footlight_scene::{Object, Scene};
pub(crate) use menu_item::Menus;
pub(crate) use popup::close_popups_outside;
pub use scroll_viewer::bring_into_view;
pub(crate) use selector::outdated_selector_of;
pub use selector::scroll_into_view;
pub(crate) use tool_tip::ToolTips;

use crate::behaviour::Behaviour;

/// A control that has only the common visual states.
struct PlainControl;

impl Behaviour for PlainControl {}

type Constructor = fn() -> Box<dyn Behaviour>;

fn new<T: Behaviour + Default + 'static>() -> Box<dyn Behaviour> {
    Box::<T>::default()
}

/// The first row whose type an object has gives its behaviour. A game may have taken the plain name of one with a prefix.
const BEHAVIOURS: &[(&str, Constructor)] = &[
    ("ButtonBase", new::<button::ButtonBehaviour>),
    ("ChildWindow", new::<child_window::ChildWindowBehaviour>),
    ("Expander", new::<expander::ExpanderBehaviour>),
    ("Thumb", new::<thumb::ThumbBehaviour>),
    ("ProgressBar", new::<progress_bar::ProgressBarBehaviour>),
    ("ScrollBar", new::<scroll_bar::ScrollBarBehaviour>),
    ("RangeBase", new::<slider::SliderBehaviour>),
    ("ScrollViewer", new::<scroll_viewer::ScrollViewerBehaviour>),
    ("TextBox", new::<text_box::TextBoxBehaviour>),
    ("ComboBox", new::<combo_box::ComboBoxBehaviour>),
    ("Footlight:TabControl", new::<tab_control::TabControlBehaviour>),
    ("Footlight:TabItem", new::<tab_control::TabItemBehaviour>),
    ("Footlight:TreeView", new::<tree_view::TreeViewBehaviour>),
    ("Footlight:TreeViewItem", new::<tree_view::TreeViewItemBehaviour>),
    ("Footlight:BlockContainer", new::<rich_text::BlockContainerBehaviour>),
    ("Selector", new::<list_box::ListBoxBehaviour>),
    ("MenuItem", new::<menu_item::MenuItemBehaviour>),
    ("ListBoxItem", new::<list_box_item::ListBoxItemBehaviour>),
];

/// The behaviour that a new object needs, if it is a control.
pub(crate) fn behaviour_for(scene: &Scene, object: Object) -> Option<Box<dyn Behaviour>> {
    let is = |name| scene.is_named_type(object, name);
    match BEHAVIOURS.iter().find(|(name, _)| is(name)) {
        Some((_, construct)) => Some(construct()),
        None if is("Control") && !is("UserControl") => Some(Box::new(PlainControl)),
        None => None,
    }
}

//! Trees, tabs, tool tips and validation.

use super::table::*;

/// WPF's words too. All but the sides and `Center` mean the pointer.
const PLACEMENTS: &[&str] = &[
    "Mouse",
    "Top",
    "Bottom",
    "Left",
    "Right",
    "Center",
    "MousePoint",
    "Absolute",
    "AbsolutePoint",
    "Relative",
    "RelativePoint",
    "Custom",
];

declare! {
    after super::documents::END;

    /// A tree with one item selected.
    element TreeView: ItemsControl [Element::FOCUSABLE = "True", Selector::SELECTED_VALUE_PATH,
        ScrollViewer::HORIZONTAL_SCROLL_BAR_VISIBILITY = "Auto", ScrollViewer::VERTICAL_SCROLL_BAR_VISIBILITY = "Auto"] {
        /// The selected item. To choose another, set that `TreeViewItem`'s `IsSelected`.
        SELECTED_ITEM "SelectedItem": Value, READ_ONLY;
        /// What `SelectedValuePath` leads to from the selected item.
        SELECTED_VALUE "SelectedValue": Value, READ_ONLY;
        /// The `TreeViewItem` that shows the selected item.
        SELECTED_CONTAINER "SelectedContainer": Option<Object>, READ_ONLY;
    }
    + events {
        /// Another item is selected.
        SELECTED_ITEM_CHANGED "SelectedItemChanged";
    }

    /// An item of a `TreeView`, with the items below it.
    element TreeViewItem: ItemsControl [HeaderedContentControl::HEADER, HeaderedContentControl::HEADER_TEMPLATE,
        ListBoxItem::IS_SELECTED] {
        /// Whether its items are shown.
        IS_EXPANDED "IsExpanded": bool = "False", NOTIFIES, TWO_WAY;
        /// Whether it has any items.
        HAS_ITEMS "HasItems": bool = "False", READ_ONLY;
    }
    + events {
        /// `IsExpanded` has become true.
        EXPANDED "Expanded", BUBBLES;
        /// `IsExpanded` has become false.
        COLLAPSED "Collapsed", BUBBLES;
        /// `IsSelected` has become true.
        SELECTED "Selected", BUBBLES;
        /// `IsSelected` has become false.
        UNSELECTED "Unselected", BUBBLES;
    }

    /// The looks of a tree's item, and where the items below it come from.
    object HierarchicalDataTemplate: DataTemplate {
        /// A binding that leads from an item to the list below it.
        ITEMS_SOURCE "ItemsSource": Option<Object> [Kind::Object(BindingBase::ID)];
        /// The looks of those items, if they differ.
        ITEM_TEMPLATE "ItemTemplate": Option<Object> [Kind::Object(DataTemplate::ID)];
        /// A style for their containers, if it differs.
        ITEM_CONTAINER_STYLE "ItemContainerStyle": Option<Object> [Kind::Object(Style::ID)];
    }

    /// Shows the content of one of its tabs. For data, `ItemTemplate` is the heading and `ContentTemplate` the page.
    element TabControl: Selector [Element::FOCUSABLE = "False", ContentControl::CONTENT_TEMPLATE] {
        /// The side that the headings are on.
        TAB_STRIP_PLACEMENT "TabStripPlacement": Dock = "Top", NOTIFIES;
        /// The content of the selected tab.
        SELECTED_CONTENT "SelectedContent": Value, READ_ONLY;
    }

    /// A heading and a page of a `TabControl`.
    element TabItem: HeaderedContentControl [ListBoxItem::IS_SELECTED] {
        /// The side that its `TabControl` has it on.
        TAB_STRIP_PLACEMENT "TabStripPlacement": Dock = "Top", READ_ONLY, NOTIFIES;
    }

    /// Holds the headings in the template of a `TabControl`.
    element TabPanel: WrapPanel {}

    /// Gives any element a tip, which is shown while the pointer, a finger or the keyboard's focus rests on it.
    base ToolTipService {
        /// Text, an element or a `ToolTip`. It can be written with no owner too.
        TOOL_TIP "ToolTip": Value [Kind::Content], ATTACHED, NOTIFIES;
        /// Where the tip is shown: by the pointer, or on a side of the element.
        PLACEMENT "Placement": Value [Kind::Keyword(PLACEMENTS)] = "Mouse", ATTACHED;
        /// The element that `Placement` is about, if not the tip's own.
        PLACEMENT_TARGET "PlacementTarget": Option<Object>, ATTACHED;
        /// Milliseconds before the tip is shown.
        INITIAL_SHOW_DELAY "InitialShowDelay": i32 = "400", ATTACHED;
        /// Milliseconds for which it is shown.
        SHOW_DURATION "ShowDuration": i32 = "5000", ATTACHED;
    }

    /// The frame of a tip.
    element ToolTip: ContentControl [ToolTipService::PLACEMENT, ToolTipService::PLACEMENT_TARGET] {
        /// Whether it is shown. One that code opens stays until code closes it.
        IS_OPEN "IsOpen": bool = "False", NOTIFIES, TWO_WAY;
        /// Moves it to the right.
        HORIZONTAL_OFFSET "HorizontalOffset": f64 = "0";
        /// Moves it down.
        VERTICAL_OFFSET "VerticalOffset": f64 = "0";
    }
    + events {
        /// It has been shown.
        OPENED "Opened";
        /// It has been hidden.
        CLOSED "Closed";
    }

    /// What is wrong with the edits of an element whose bindings validate.
    base Validation {
        /// Whether it has any errors.
        HAS_ERROR "HasError": bool = "False", ATTACHED, READ_ONLY, NOTIFIES;
        /// At most one for each binding.
        ERRORS "Errors": Vec<Object> [Kind::List(ValidationError::ID)], ATTACHED, READ_ONLY;
    }

    /// Why an edit is not valid.
    object ValidationError: DependencyObject {
        /// The message.
        ERROR_CONTENT "ErrorContent": String = "", READ_ONLY;
        /// The property that was edited.
        PROPERTY_NAME "PropertyName": String = "", READ_ONLY;
    }

    /// Among a binding's rules, the same as `ValidatesOnExceptions`.
    object ExceptionValidationRule: DependencyObject {}

    /// Among a binding's rules, the same as `ValidatesOnDataErrors`.
    object DataErrorValidationRule: DependencyObject {}
}

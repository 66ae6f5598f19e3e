//! Controls. Their behaviours and default templates are in `footlight-controls`.

use super::table::*;

declare! {
    after super::bindings::END;

    /// Shows one piece of content: an element, text, or data through a template.
    element ContentControl: Control {
        /// What it shows.
        CONTENT "Content": Value [Kind::Content], CONTENT;
        /// The looks of content that is not an element.
        CONTENT_TEMPLATE "ContentTemplate": Option<Object> [Kind::Object(DataTemplate::ID)];
        /// A .NET format for content that is shown as text.
        CONTENT_STRING_FORMAT "ContentStringFormat": String = "";
    }

    /// Marks where a template shows its control's content, unless it is given content of its own.
    element ContentPresenter: Element as Border [ContentControl::CONTENT, ContentControl::CONTENT_TEMPLATE,
        ContentControl::CONTENT_STRING_FORMAT] {
        /// Whether text loses the `_` that marks an access key, and shows `__` as `_`.
        RECOGNIZES_ACCESS_KEY "RecognizesAccessKey": bool = "False";
        /// `Header` has it show its control's heading. Any other word means the content.
        CONTENT_SOURCE "ContentSource": String = "Content";
    }

    /// Content with some padding.
    element Label: ContentControl {}

    /// Content under a heading.
    element HeaderedContentControl: ContentControl {
        /// The heading: an element, text or data.
        HEADER "Header": Value [Kind::Content];
        /// The looks of a heading that is not an element.
        HEADER_TEMPLATE "HeaderTemplate": Option<Object> [Kind::Object(DataTemplate::ID)];
    }

    /// Content under a heading, in a frame.
    element GroupBox: HeaderedContentControl {}

    /// A modal dialog, which is open while it is in the tree and visible. `Title` is its `Header`.
    element ChildWindow: HeaderedContentControl {
        /// Whether it has a button that closes it.
        HAS_CLOSE_BUTTON "HasCloseButton": bool = "True";
        /// The player's answer. Setting it closes the window. It is false if the window closes with none.
        DIALOG_RESULT "DialogResult": bool, NOTIFIES, NULLABLE;
        /// Paints over all that is behind it.
        OVERLAY_BRUSH "OverlayBrush": Brush = "#7F000000";
        /// Fades `OverlayBrush`.
        OVERLAY_OPACITY "OverlayOpacity": f64 = "1";
    }
    + events {
        /// It is about to close. A handler can cancel that.
        CLOSING "Closing";
        /// It has closed.
        CLOSED "Closed";
    }

    /// Content that a click on its heading shows and hides.
    element Expander: HeaderedContentControl {
        /// Whether the content is shown.
        IS_EXPANDED "IsExpanded": bool = "False", NOTIFIES, TWO_WAY;
    }
    + events {
        /// `IsExpanded` has become true.
        EXPANDED "Expanded";
        /// `IsExpanded` has become false.
        COLLAPSED "Collapsed";
    }

    /// A line between other things.
    element Separator: Control {}

    /// What can be clicked: by the pointer, by Space or Enter, or by a gamepad's South button.
    base ButtonBase: ContentControl [Element::FOCUSABLE = "True"] {
        /// Whether it is held down.
        IS_PRESSED "IsPressed": bool = "False", READ_ONLY;
        /// When it raises `Click`.
        CLICK_MODE "ClickMode": ClickMode = "Release";
        /// The name of a handler that the game is given for each click, as if `Click` named it.
        COMMAND "Command": Value;
        /// Any value, for the handler to read.
        COMMAND_PARAMETER "CommandParameter": Value;
    }
    + events {
        /// It has been clicked.
        CLICK "Click", BUBBLES;
    }

    /// A push button.
    element Button: ButtonBase {
        /// Whether Enter clicks it while no other control wants that key.
        IS_DEFAULT "IsDefault": bool = "False", NOTIFIES;
        /// Whether Escape, and a gamepad's East button, click it.
        IS_CANCEL "IsCancel": bool = "False", NOTIFIES;
    }

    /// A button that looks like a link. It opens no address outside the game.
    element HyperlinkButton: ButtonBase {
        /// The page that a click has a `Frame` show. Any other address is for the `Click` handler to read.
        NAVIGATE_URI "NavigateUri": String = "";
        /// The name of that frame. With none, it is the one that the button is in, or else the game's first.
        TARGET_NAME "TargetName": String = "";
    }

    /// A button that clicks again and again while it is held.
    element RepeatButton: ButtonBase [ButtonBase::CLICK_MODE = "Press"] {
        /// Milliseconds before the first repeat.
        DELAY "Delay": i32 = "500";
        /// Milliseconds between repeats.
        INTERVAL "Interval": i32 = "33";
    }

    /// A button that stays on or off.
    element ToggleButton: ButtonBase {
        /// True, false, or null for neither.
        IS_CHECKED "IsChecked": bool = "False", NOTIFIES, TWO_WAY, NULLABLE;
        /// Whether clicks pass through null too.
        IS_THREE_STATE "IsThreeState": bool = "False";
    }
    + events {
        /// `IsChecked` has become true.
        CHECKED "Checked", BUBBLES;
        /// `IsChecked` has become false.
        UNCHECKED "Unchecked", BUBBLES;
        /// `IsChecked` has become null.
        INDETERMINATE "Indeterminate", BUBBLES;
    }

    /// A box to tick.
    element CheckBox: ToggleButton {}

    /// One of several choices.
    element RadioButton: ToggleButton {
        /// Checking it unchecks the others of this name or, with no name, its siblings.
        GROUP_NAME "GroupName": String = "";
    }

    /// Something to drag.
    element Thumb: Control {
        /// Whether it is held.
        IS_DRAGGING "IsDragging": bool = "False", READ_ONLY;
    }
    + events {
        /// It has been grabbed.
        DRAG_STARTED "DragStarted", BUBBLES;
        /// The pointer that holds it has moved. The event's change is how far that is from where it was grabbed.
        DRAG_DELTA "DragDelta", BUBBLES;
        /// It has been let go.
        DRAG_COMPLETED "DragCompleted", BUBBLES;
    }

    /// A number between two others.
    base RangeBase: Control {
        /// The least value.
        MINIMUM "Minimum": f64 = "0", NOTIFIES;
        /// The greatest value, which is kept from going under `Minimum`.
        MAXIMUM "Maximum": f64 = "1", NOTIFIES;
        /// The value, which is kept between them.
        VALUE "Value": f64 = "0", NOTIFIES, TWO_WAY;
        /// The step of an arrow key.
        SMALL_CHANGE "SmallChange": f64 = "0.1";
        /// The step of Page Up and Page Down.
        LARGE_CHANGE "LargeChange": f64 = "1";
        /// The direction that it runs in.
        ORIENTATION "Orientation": Orientation = "Horizontal", NOTIFIES;
    }
    + events {
        /// `Value` has changed.
        VALUE_CHANGED "ValueChanged";
    }

    /// A number to drag. With no `SmallChange` of its own, an arrow key moves it by a twentieth of its range.
    element Slider: RangeBase [Element::FOCUSABLE = "True", RangeBase::MAXIMUM = "10"] {
        /// Whether the greatest value is at the left or the bottom.
        IS_DIRECTION_REVERSED "IsDirectionReversed": bool = "False", NOTIFIES;
        /// Whether the player can choose only multiples of `TickFrequency`.
        IS_SNAP_TO_TICK_ENABLED "IsSnapToTickEnabled": bool = "False";
        /// The distance between the values that it snaps to, and that it marks.
        TICK_FREQUENCY "TickFrequency": f64 = "1", NOTIFIES;
        /// The side of the track that has marks.
        TICK_PLACEMENT "TickPlacement": Value [Kind::Keyword(&["None", "TopLeft", "BottomRight", "Both"])] = "None", NOTIFIES;
    }

    /// A bar that fills.
    element ProgressBar: RangeBase [RangeBase::MAXIMUM = "100"] {
        /// Whether it only shows that something goes on.
        IS_INDETERMINATE "IsIndeterminate": bool = "False", NOTIFIES;
    }

    /// The bar of a `ScrollViewer`.
    element ScrollBar: RangeBase [RangeBase::ORIENTATION = "Vertical"] {
        /// How much is in view, in the units of `Value`. It sizes the thumb.
        VIEWPORT_SIZE "ViewportSize": f64 = "0", NOTIFIES;
    }

    /// Scrolls content that is larger than it.
    element ScrollViewer: ContentControl {
        /// Whether it scrolls across, and shows a bar for that.
        HORIZONTAL_SCROLL_BAR_VISIBILITY "HorizontalScrollBarVisibility": ScrollBarVisibility = "Disabled", ATTACHED, NOTIFIES;
        /// Whether it scrolls down, and shows a bar for that.
        VERTICAL_SCROLL_BAR_VISIBILITY "VerticalScrollBarVisibility": ScrollBarVisibility = "Visible", ATTACHED, NOTIFIES;
        /// How far it is scrolled across.
        HORIZONTAL_OFFSET "HorizontalOffset": f64 = "0", NOTIFIES, TWO_WAY;
        /// How far it is scrolled down.
        VERTICAL_OFFSET "VerticalOffset": f64 = "0", NOTIFIES, TWO_WAY;
        /// The content's width.
        EXTENT_WIDTH "ExtentWidth": f64 = "0", READ_ONLY, NOTIFIES;
        /// The content's height.
        EXTENT_HEIGHT "ExtentHeight": f64 = "0", READ_ONLY, NOTIFIES;
        /// The width that is in view.
        VIEWPORT_WIDTH "ViewportWidth": f64 = "0", READ_ONLY, NOTIFIES;
        /// The height that is in view.
        VIEWPORT_HEIGHT "ViewportHeight": f64 = "0", READ_ONLY, NOTIFIES;
        /// The greatest `HorizontalOffset`.
        SCROLLABLE_WIDTH "ScrollableWidth": f64 = "0", READ_ONLY;
        /// The greatest `VerticalOffset`.
        SCROLLABLE_HEIGHT "ScrollableHeight": f64 = "0", READ_ONLY;
        /// Whether the bar across is shown.
        COMPUTED_HORIZONTAL_SCROLL_BAR_VISIBILITY "ComputedHorizontalScrollBarVisibility": Visibility = "Collapsed", READ_ONLY;
        /// Whether the bar down is shown.
        COMPUTED_VERTICAL_SCROLL_BAR_VISIBILITY "ComputedVerticalScrollBarVisibility": Visibility = "Collapsed", READ_ONLY;
    }
    + events {
        /// It has scrolled.
        SCROLL_CHANGED "ScrollChanged";
    }

    /// Marks where a `ScrollViewer`'s template shows the content.
    element ScrollContentPresenter: ContentPresenter as Scroll [Element::CLIP_TO_BOUNDS = "True"] {}

    /// Text to edit.
    element TextBox: Control [Element::FOCUSABLE = "True", TextBlock::TEXT_WRAPPING, TextBlock::TEXT_ALIGNMENT,
        ScrollViewer::HORIZONTAL_SCROLL_BAR_VISIBILITY = "Hidden", ScrollViewer::VERTICAL_SCROLL_BAR_VISIBILITY = "Hidden"] {
        /// The text.
        TEXT "Text": String = "", CONTENT, NOTIFIES, TWO_WAY;
        /// Whether Enter starts a new line.
        ACCEPTS_RETURN "AcceptsReturn": bool = "False";
        /// Whether the player can only select and copy.
        IS_READ_ONLY "IsReadOnly": bool = "False", NOTIFIES;
        /// The most characters that the player can enter, or 0 for any number.
        MAX_LENGTH "MaxLength": i32 = "0";
        /// The case that typed letters are put in.
        CHARACTER_CASING "CharacterCasing": CharacterCasing = "Normal";
        /// How many characters come before the selection, or the caret.
        SELECTION_START "SelectionStart": i32 = "0", NOTIFIES, TWO_WAY;
        /// How many characters are selected.
        SELECTION_LENGTH "SelectionLength": i32 = "0", NOTIFIES, TWO_WAY;
        /// The text that is selected. Setting it replaces that text.
        SELECTED_TEXT "SelectedText": String = "", NOTIFIES;
        /// Paints behind the selection.
        SELECTION_BACKGROUND "SelectionBackground": Brush = "#663D8BFD";
        /// Paints the caret. Without it, `Foreground` does.
        CARET_BRUSH "CaretBrush": Brush;
    }
    + events {
        /// `Text` has changed.
        TEXT_CHANGED "TextChanged";
        /// The caret has moved, or the selection has changed.
        SELECTION_CHANGED "SelectionChanged";
    }

    /// A `TextBox` that hides its text, and does not copy it. Markup also calls its text `Password`.
    element PasswordBox: TextBox {
        /// What is shown for each character.
        PASSWORD_CHAR "PasswordChar": String = "●", NOTIFIES;
    }

    /// Shows each item of a list.
    element ItemsControl: Control {
        /// Items that are written within it.
        ITEMS "Items": Vec<Object> [Kind::List(DependencyObject::ID)], CONTENT, NOTIFIES;
        /// A list to show in place of those, usually from a binding.
        ITEMS_SOURCE "ItemsSource": Value, NOTIFIES;
        /// The looks of each item. With no container, its root is the panel's own child, so `Canvas.Left` places it.
        ITEM_TEMPLATE "ItemTemplate": Option<Object> [Kind::Object(DataTemplate::ID)];
        /// The panel that holds them. The default is a `StackPanel`.
        ITEMS_PANEL "ItemsPanel": Option<Object> [Kind::Object(ItemsPanelTemplate::ID)];
        /// A style for the container around each item.
        ITEM_CONTAINER_STYLE "ItemContainerStyle": Option<Object> [Kind::Object(Style::ID)];
        /// The field to show, where there is no template.
        DISPLAY_MEMBER_PATH "DisplayMemberPath": String = "";
    }

    /// Marks where a template shows its control's items.
    element ItemsPresenter: Element as Border {}

    /// A list with one item selected.
    base Selector: ItemsControl [Element::FOCUSABLE = "True"] {
        /// The selected item's place from 0, or -1.
        SELECTED_INDEX "SelectedIndex": i32 = "-1", NOTIFIES, TWO_WAY;
        /// The selected item.
        SELECTED_ITEM "SelectedItem": Value, NOTIFIES, TWO_WAY;
        /// What `SelectedValuePath` leads to from the selected item.
        SELECTED_VALUE "SelectedValue": Value, NOTIFIES, TWO_WAY;
        /// The field of an item that is its value. Without one, that is the item itself.
        SELECTED_VALUE_PATH "SelectedValuePath": String = "", NOTIFIES;
    }
    + events {
        /// Another item is selected.
        SELECTION_CHANGED "SelectionChanged";
    }

    /// A list to choose from.
    element ListBox: Selector [ScrollViewer::VERTICAL_SCROLL_BAR_VISIBILITY = "Auto"] {
        /// With `Multiple`, a click adds or takes away an item. With `Extended`, it does so with Ctrl, and Shift takes a range.
        SELECTION_MODE "SelectionMode": Value [Kind::Keyword(&["Single", "Multiple", "Extended"])] = "Single", NOTIFIES;
        /// All the selected items, in the list's order. To add one, set its container's `IsSelected`.
        SELECTED_ITEMS "SelectedItems": Vec<Object> [Kind::List(DependencyObject::ID)], READ_ONLY;
    }

    /// The container of an item in a `ListBox`.
    element ListBoxItem: ContentControl {
        /// Whether it is selected.
        IS_SELECTED "IsSelected": bool = "False", NOTIFIES, TWO_WAY;
    }

    /// A list that drops down to choose from.
    element ComboBox: Selector {
        /// Whether the list is shown.
        IS_DROP_DOWN_OPEN "IsDropDownOpen": bool = "False", NOTIFIES, TWO_WAY;
        /// The greatest height of the list.
        MAX_DROP_DOWN_HEIGHT "MaxDropDownHeight": f64 = "240";
        /// What it shows of the selected item while it is closed.
        SELECTION_BOX_ITEM "SelectionBoxItem": Value, READ_ONLY;
    }
    + events {
        /// The list has been shown.
        DROP_DOWN_OPENED "DropDownOpened";
        /// The list has been hidden.
        DROP_DOWN_CLOSED "DropDownClosed";
    }

    /// The container of an item in a `ComboBox`.
    element ComboBoxItem: ListBoxItem {}

    /// A bar of `MenuItem`s.
    element Menu: ItemsControl {}

    /// Something to choose in a `Menu`, or the heading of a submenu of the items within it.
    element MenuItem: ItemsControl [Element::FOCUSABLE = "True", HeaderedContentControl::HEADER,
        HeaderedContentControl::HEADER_TEMPLATE, ToggleButton::IS_CHECKED, ButtonBase::COMMAND, ButtonBase::COMMAND_PARAMETER] {
        /// What is shown before the heading, in a submenu.
        ICON "Icon": Value [Kind::Content];
        /// The name of a key, which is shown after the heading. The game handles that key itself.
        INPUT_GESTURE_TEXT "InputGestureText": String = "";
        /// Whether a click changes `IsChecked`.
        IS_CHECKABLE "IsCheckable": bool = "False";
        /// Whether the menu stays open after a click.
        STAYS_OPEN_ON_CLICK "StaysOpenOnClick": bool = "False";
        /// Whether its submenu is shown.
        IS_SUBMENU_OPEN "IsSubmenuOpen": bool = "False", NOTIFIES, TWO_WAY;
    }

    /// A strip of items, which it docks as a `DockPanel` does.
    element StatusBar: ItemsControl {}

    /// Content with some padding, for a `StatusBar`.
    element StatusBarItem: ContentControl {}

    /// Shows its child over everything else, outside its ancestors' clips and opacity. It takes no room.
    element Popup: Element as Canvas {
        /// What it shows.
        CHILD "Child": Value [Kind::Child], CONTENT;
        /// Whether it is shown.
        IS_OPEN "IsOpen": bool = "False", COMPOSITE, NOTIFIES, TWO_WAY;
        /// Moves the child to the right.
        HORIZONTAL_OFFSET "HorizontalOffset": f64 = "0", TRANSFORM;
        /// Moves the child down.
        VERTICAL_OFFSET "VerticalOffset": f64 = "0", TRANSFORM;
        /// Whether it stays open when the player presses outside it.
        STAYS_OPEN "StaysOpen": bool = "True";
    }
    + events {
        /// `IsOpen` has become true.
        OPENED "Opened";
        /// `IsOpen` has become false.
        CLOSED "Closed";
    }

    /// Gives the keyboard's focus from markup.
    base FocusManager {
        /// Takes the focus when this is set, and whenever the element that it is set on is shown.
        FOCUSED_ELEMENT "FocusedElement": Option<Object>, ATTACHED, NOTIFIES;
    }
}

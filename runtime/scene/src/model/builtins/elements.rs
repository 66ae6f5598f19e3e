//! What every element has, and the panels and decorators.

use super::table::*;

declare! {
    after 0;

    /// What every object has.
    base DependencyObject {
        /// The name that finds it in its scope. `x:Name` is the same.
        NAME "Name": String = "";
    }

    /// What every element has. Markup also calls it `UIElement` and `FrameworkElement`.
    extend Element: DependencyObject {
        /// Fades the element and its descendants as one.
        OPACITY "Opacity": f64 = "1";
        /// Whether it is drawn and hit.
        VISIBILITY "Visibility": Visibility = "Visible", LAYOUT, COMPOSITE;
        /// Its width, or NaN to leave that to layout.
        WIDTH "Width": f64 [Kind::Length] = "Auto", LAYOUT;
        /// Its height, or NaN to leave that to layout.
        HEIGHT "Height": f64 [Kind::Length] = "Auto", LAYOUT;
        /// The least width that layout gives it.
        MIN_WIDTH "MinWidth": f64 = "0", LAYOUT;
        /// The least height that layout gives it.
        MIN_HEIGHT "MinHeight": f64 = "0", LAYOUT;
        /// The most width that layout gives it.
        MAX_WIDTH "MaxWidth": f64 = "Infinity", LAYOUT;
        /// The most height that layout gives it.
        MAX_HEIGHT "MaxHeight": f64 = "Infinity", LAYOUT;
        /// The width that the last layout gave it.
        ACTUAL_WIDTH "ActualWidth": f64 = "0", READ_ONLY;
        /// The height that the last layout gave it.
        ACTUAL_HEIGHT "ActualHeight": f64 = "0", READ_ONLY;
        /// `ActualWidth` and `ActualHeight` together.
        RENDER_SIZE "RenderSize": Size = "0,0", READ_ONLY;
        /// The room that it asked for when it was last measured, with its margin. A binding cannot read it.
        DESIRED_SIZE "DesiredSize": Size = "0,0", READ_ONLY;
        /// Room kept free around it.
        MARGIN "Margin": Thickness = "0", LAYOUT;
        /// Where it sits across the room it is given.
        HORIZONTAL_ALIGNMENT "HorizontalAlignment": HorizontalAlignment = "Stretch", LAYOUT;
        /// Where it sits down the room it is given.
        VERTICAL_ALIGNMENT "VerticalAlignment": VerticalAlignment = "Stretch", LAYOUT;
        /// Rounds layout's sizes and offsets to whole pixels.
        USE_LAYOUT_ROUNDING "UseLayoutRounding": bool = "True", LAYOUT, INHERITED;
        /// Moves, turns or scales it after layout.
        RENDER_TRANSFORM "RenderTransform": Transform, TRANSFORM;
        /// Turns or scales it before layout, which makes room for the result.
        LAYOUT_TRANSFORM "LayoutTransform": Transform, LAYOUT, TRANSFORM;
        /// The centre of `RenderTransform`, as fractions of its size.
        RENDER_TRANSFORM_ORIGIN "RenderTransformOrigin": Point = "0,0", TRANSFORM;
        /// Turns it in perspective.
        PROJECTION "Projection": Option<Object> [Kind::Object(PlaneProjection::ID)], COMPOSITE;
        /// Hides what is outside this geometry.
        CLIP "Clip": Geometry, COMPOSITE;
        /// Hides what is outside its own box.
        CLIP_TO_BOUNDS "ClipToBounds": bool = "False", COMPOSITE;
        /// Multiplies it by this brush's alpha.
        OPACITY_MASK "OpacityMask": Brush, COMPOSITE;
        /// A blur, shadow or shader over it and its descendants.
        EFFECT "Effect": Option<Object> [Kind::Object(Effect::ID)], COMPOSITE;
        /// How it combines with what is behind it.
        BLEND_MODE "BlendMode": BlendMode = "Normal", COMPOSITE;
        /// `BitmapCache` keeps a picture of it and its children, which is shown while it moves, turns or is scaled.
        CACHE_MODE "CacheMode": Value, COMPOSITE;
        /// `RightToLeft` mirrors its layout and drawing, and reads its text from the right. An `Image` does not inherit it.
        FLOW_DIRECTION "FlowDirection": FlowDirection = "LeftToRight", LAYOUT, TRANSFORM, INHERITED;
        /// Whether the pointer can hit it and its descendants.
        IS_HIT_TEST_VISIBLE "IsHitTestVisible": bool = "True";
        /// The pointer's shape over it.
        CURSOR "Cursor": Cursor = "Default", INHERITED;
        /// Whether a click or the Tab key gives it the keyboard's focus.
        FOCUSABLE "Focusable": bool = "False";
        /// Whether it and its descendants take the pointer and the focus.
        IS_ENABLED "IsEnabled": bool = "True", INHERITED, NOTIFIES;
        /// Whether what is dragged can be dropped on it.
        ALLOW_DROP "AllowDrop": bool = "False";
        /// Whether the pointer is over it or a descendant.
        IS_MOUSE_OVER "IsMouseOver": bool = "False", READ_ONLY, NOTIFIES;
        /// Whether it has the keyboard's focus. Markup also calls it `IsKeyboardFocused`.
        IS_FOCUSED "IsFocused": bool = "False", READ_ONLY, NOTIFIES;
        /// Values for the properties that it does not set itself.
        STYLE "Style": Option<Object> [Kind::Object(Style::ID)], NOTIFIES;
        /// The source of its bindings.
        DATA_CONTEXT "DataContext": Value, INHERITED;
        /// Any value, for the game's own use.
        TAG "Tag": Value;
        /// Objects and values that `{StaticResource}` finds by key.
        RESOURCES "Resources": Value [Kind::Resources];
        /// Storyboard actions that events set off.
        TRIGGERS "Triggers": Vec<Object> [Kind::List(EventTrigger::ID)];
    }
    + events {
        /// It has joined the live tree.
        LOADED "Loaded";
        /// It has been detached from the live tree. One that is removed is gone, and raises nothing.
        UNLOADED "Unloaded";
        /// Layout has changed something in the scene.
        LAYOUT_UPDATED "LayoutUpdated", NOTIFIES;
        /// Layout has given it a new size.
        SIZE_CHANGED "SizeChanged";
        /// The pointer has come over it or a descendant.
        MOUSE_ENTER "MouseEnter";
        /// The pointer has left it and its descendants.
        MOUSE_LEAVE "MouseLeave";
        /// The pointer has moved.
        MOUSE_MOVE "MouseMove", BUBBLES;
        /// Any button has gone down.
        MOUSE_DOWN "MouseDown", BUBBLES;
        /// Any button has come up.
        MOUSE_UP "MouseUp", BUBBLES;
        /// The left button, or the first finger, has gone down.
        MOUSE_LEFT_BUTTON_DOWN "MouseLeftButtonDown", BUBBLES;
        /// The left button, or the first finger, has come up.
        MOUSE_LEFT_BUTTON_UP "MouseLeftButtonUp", BUBBLES;
        /// The right button has gone down.
        MOUSE_RIGHT_BUTTON_DOWN "MouseRightButtonDown", BUBBLES;
        /// The right button has come up.
        MOUSE_RIGHT_BUTTON_UP "MouseRightButtonUp", BUBBLES;
        /// The left button has gone down a second time in the same place.
        MOUSE_DOUBLE_CLICK "MouseDoubleClick", BUBBLES;
        /// The left button or a finger has gone down and come up in one place.
        TAP "Tap", BUBBLES;
        /// It has been tapped a second time in the same place. This comes instead of the second `Tap`.
        DOUBLE_TAP "DoubleTap", BUBBLES;
        /// The left button or a finger has rested on it for a second. No `Tap` follows.
        HOLD "Hold", BUBBLES;
        /// The left button or a first finger has gone down.
        MANIPULATION_STARTED "ManipulationStarted", BUBBLES;
        /// That has moved, or two fingers have pinched or turned.
        MANIPULATION_DELTA "ManipulationDelta", BUBBLES;
        /// The button or the last finger has come up.
        MANIPULATION_COMPLETED "ManipulationCompleted", BUBBLES;
        /// A drag has come over an element that has `AllowDrop`.
        DRAG_ENTER "DragEnter", BUBBLES;
        /// The drag has moved over that.
        DRAG_OVER "DragOver", BUBBLES;
        /// The drag has left that, or has been given up.
        DRAG_LEAVE "DragLeave", BUBBLES;
        /// The drag has ended on that.
        DROP "Drop", BUBBLES;
        /// A binding with `NotifyOnValidationError` has found or lost an error. Markup also calls it `Validation.Error`.
        BINDING_VALIDATION_ERROR "BindingValidationError", BUBBLES;
        /// The wheel has turned.
        MOUSE_WHEEL "MouseWheel", BUBBLES;
        /// Its capture of the pointer has ended.
        LOST_MOUSE_CAPTURE "LostMouseCapture", BUBBLES;
        /// A finger has touched it.
        TOUCH_DOWN "TouchDown", BUBBLES;
        /// A finger that touched it has moved.
        TOUCH_MOVE "TouchMove", BUBBLES;
        /// A finger that touched it has lifted.
        TOUCH_UP "TouchUp", BUBBLES;
        /// A key has gone down, or repeats.
        KEY_DOWN "KeyDown", BUBBLES;
        /// A key has come up.
        KEY_UP "KeyUp", BUBBLES;
        /// Text has been typed.
        TEXT_INPUT "TextInput", BUBBLES;
        /// It has the keyboard's focus.
        GOT_FOCUS "GotFocus", BUBBLES;
        /// It no longer has the keyboard's focus.
        LOST_FOCUS "LostFocus", BUBBLES;
        /// `KeyDown` is about to be raised.
        PREVIEW_KEY_DOWN "PreviewKeyDown", TUNNELS;
        /// `KeyUp` is about to be raised.
        PREVIEW_KEY_UP "PreviewKeyUp", TUNNELS;
        /// `TextInput` is about to be raised.
        PREVIEW_TEXT_INPUT "PreviewTextInput", TUNNELS;
        /// `MouseMove` is about to be raised.
        PREVIEW_MOUSE_MOVE "PreviewMouseMove", TUNNELS;
        /// `MouseDown` is about to be raised.
        PREVIEW_MOUSE_DOWN "PreviewMouseDown", TUNNELS;
        /// `MouseUp` is about to be raised.
        PREVIEW_MOUSE_UP "PreviewMouseUp", TUNNELS;
        /// `MouseLeftButtonDown` is about to be raised.
        PREVIEW_MOUSE_LEFT_BUTTON_DOWN "PreviewMouseLeftButtonDown", TUNNELS;
        /// `MouseLeftButtonUp` is about to be raised.
        PREVIEW_MOUSE_LEFT_BUTTON_UP "PreviewMouseLeftButtonUp", TUNNELS;
        /// `MouseRightButtonDown` is about to be raised.
        PREVIEW_MOUSE_RIGHT_BUTTON_DOWN "PreviewMouseRightButtonDown", TUNNELS;
        /// `MouseRightButtonUp` is about to be raised.
        PREVIEW_MOUSE_RIGHT_BUTTON_UP "PreviewMouseRightButtonUp", TUNNELS;
        /// `MouseWheel` is about to be raised.
        PREVIEW_MOUSE_WHEEL "PreviewMouseWheel", TUNNELS;
    }

    /// Settings for how an element and its descendants are drawn.
    base RenderOptions {
        /// `NearestNeighbor` keeps pixel art square.
        BITMAP_SCALING_MODE "BitmapScalingMode": BitmapScalingMode = "Unspecified", PAINT, ATTACHED, INHERITED;
        /// `Aliased` gives shapes and images hard edges, so that no seam shows between those that touch.
        EDGE_MODE "EdgeMode": EdgeMode = "Unspecified", PAINT, ATTACHED, INHERITED;
        /// Draws it and its children with one pixel to each of its own units, and scales that without smoothing.
        IS_PIXELATED "IsPixelated": bool = "False", COMPOSITE, ATTACHED;
    }

    /// Settings for the Tab key.
    base KeyboardNavigation {
        /// Within the element, Tab can `Cycle`, stop at the ends (`Contained`), visit it `Once`, or visit `None` of it.
        TAB_NAVIGATION "TabNavigation": Value [Kind::Keyword(&["Continue", "Local", "Cycle", "Contained", "Once", "None"])]
            = "Continue", ATTACHED;
    }

    /// An element with any number of children.
    base Panel: Element {
        /// Paints its own box.
        BACKGROUND "Background": Brush, PAINT;
        /// Its children, drawn in this order.
        CHILDREN "Children": Value [Kind::Children], CONTENT;
        /// Siblings are drawn in rising order of this. Markup usually says `Canvas.ZIndex`.
        Z_INDEX "ZIndex": i32 = "0", ATTACHED;
        /// In the template of an `ItemsControl`, makes this the panel of the items.
        IS_ITEMS_HOST "IsItemsHost": bool = "False", NOTIFIES;
    }

    /// Places its children at `Canvas.Left` and `Canvas.Top`. It neither sizes nor clips them.
    element Canvas: Panel as Canvas {
        /// How far a child is from the left edge.
        LEFT "Left": f64 = "0", ATTACHED;
        /// How far a child is from the top edge.
        TOP "Top": f64 = "0", ATTACHED;
        /// How far a child with no `Left` is from the right edge.
        RIGHT "Right": f64 [Kind::Length] = "Auto", ATTACHED, TRANSFORM;
        /// How far a child with no `Top` is from the bottom edge.
        BOTTOM "Bottom": f64 [Kind::Length] = "Auto", ATTACHED, TRANSFORM;
    }

    /// Lays its children out in rows and columns.
    element Grid: Panel as Grid {
        /// Its rows. With none, there is one.
        ROW_DEFINITIONS "RowDefinitions": Vec<Object> [Kind::List(RowDefinition::ID)], LAYOUT;
        /// Its columns. With none, there is one.
        COLUMN_DEFINITIONS "ColumnDefinitions": Vec<Object> [Kind::List(ColumnDefinition::ID)], LAYOUT;
        /// A designer's aid.
        SHOW_GRID_LINES "ShowGridLines": bool = "False", INERT;
        /// A child's first row, from 0.
        ROW "Row": i32 = "0", ATTACHED, LAYOUT;
        /// A child's first column, from 0.
        COLUMN "Column": i32 = "0", ATTACHED, LAYOUT;
        /// How many rows a child covers.
        ROW_SPAN "RowSpan": i32 = "1", ATTACHED, LAYOUT;
        /// How many columns a child covers.
        COLUMN_SPAN "ColumnSpan": i32 = "1", ATTACHED, LAYOUT;
    }

    /// A row of a `Grid`.
    object RowDefinition: DependencyObject {
        /// Its height.
        HEIGHT "Height": Value [Kind::GridLength] = "*";
        /// Its least height.
        MIN_HEIGHT "MinHeight": f64 = "0";
        /// Its most height.
        MAX_HEIGHT "MaxHeight": f64 = "Infinity";
        /// The height that the last layout gave it.
        ACTUAL_HEIGHT "ActualHeight": f64 = "0", READ_ONLY;
    }

    /// A column of a `Grid`.
    object ColumnDefinition: DependencyObject {
        /// Its width.
        WIDTH "Width": Value [Kind::GridLength] = "*";
        /// Its least width.
        MIN_WIDTH "MinWidth": f64 = "0";
        /// Its most width.
        MAX_WIDTH "MaxWidth": f64 = "Infinity";
        /// The width that the last layout gave it.
        ACTUAL_WIDTH "ActualWidth": f64 = "0", READ_ONLY;
    }

    /// Lays its children out in one line.
    element StackPanel: Panel as Stack {
        /// The direction of the line.
        ORIENTATION "Orientation": Orientation = "Vertical", LAYOUT;
    }

    /// Lays its children out in lines that break at its edge.
    element WrapPanel: Panel as Wrap [StackPanel::ORIENTATION = "Horizontal"] {
        /// The width of every child's cell.
        ITEM_WIDTH "ItemWidth": f64 [Kind::Length] = "Auto", LAYOUT;
        /// The height of every child's cell.
        ITEM_HEIGHT "ItemHeight": f64 [Kind::Length] = "Auto", LAYOUT;
    }

    /// Lays its children out in cells of one size, row by row.
    element UniformGrid: Panel as Uniform {
        /// How many rows, or 0 for as many as are needed.
        ROWS "Rows": i32 = "0", LAYOUT;
        /// How many columns, or 0 for as many as are needed.
        COLUMNS "Columns": i32 = "0", LAYOUT;
        /// How many cells are left empty before the first child.
        FIRST_COLUMN "FirstColumn": i32 = "0", LAYOUT;
    }

    /// Gives each child in turn one side of the room that is left.
    element DockPanel: Panel as Dock {
        /// The side that a child takes.
        DOCK "Dock": Dock = "Left", ATTACHED, LAYOUT;
        /// Whether the last child takes all that is left.
        LAST_CHILD_FILL "LastChildFill": bool = "True", LAYOUT;
    }

    /// A background and a frame around one child.
    element Border: Element as Border [Panel::BACKGROUND] {
        /// What it holds.
        CHILD "Child": Value [Kind::Child], CONTENT;
        /// Paints the frame.
        BORDER_BRUSH "BorderBrush": Brush, PAINT;
        /// The width of each side of the frame.
        BORDER_THICKNESS "BorderThickness": Thickness = "0", LAYOUT;
        /// The radii of the corners, clockwise from the top left.
        CORNER_RADIUS "CornerRadius": Thickness = "0", PAINT;
        /// Room kept free around the content.
        PADDING "Padding": Thickness = "0", LAYOUT;
    }

    /// Holds one child, and draws nothing of its own.
    element Decorator: Element as Border {
        /// What it holds.
        CHILD "Child": Value [Kind::Child], CONTENT;
    }

    /// Scales one child to fit.
    element Viewbox: Element as Viewbox {
        /// What it scales.
        CHILD "Child": Value [Kind::Child], CONTENT;
        /// How the child is fitted.
        STRETCH "Stretch": Stretch = "Uniform", LAYOUT;
        /// Whether the child may grow, shrink or both.
        STRETCH_DIRECTION "StretchDirection": StretchDirection = "Both", LAYOUT;
    }

    /// A bitmap or a drawing.
    element Image: Element as Image [Element::FLOW_DIRECTION = "LeftToRight"] {
        /// A PNG, JPEG, GIF, BMP or WebP file, or an `ImageSource`. The kit adds SVG, Aseprite's files and JSON sheets.
        SOURCE "Source": ImageSource, LAYOUT;
        /// How the picture is fitted to the box.
        STRETCH "Stretch": Stretch = "Uniform", LAYOUT;
        /// The whole pixels of the bitmap, or of the sheet's frame, that it shows. With no area, it shows all.
        SOURCE_RECT "SourceRect": Rect = "0,0,0,0", LAYOUT;
        /// Which frame of a `SpriteSheet` it shows, rounded down. With an `Animation`, how many frames ahead that is.
        FRAME "Frame": f64 = "0", PAINT;
        /// The `Label` of the sheet's animation, or the file's tag, that it plays. A change starts that from its beginning.
        ANIMATION "Animation": String = "", LAYOUT;
        /// The name of the slice that it shows, of a file from Aseprite.
        SLICE "Slice": String = "", LAYOUT;
        /// Mirrors the picture left to right.
        FLIP_X "FlipX": bool = "False", PAINT;
        /// Mirrors the picture top to bottom.
        FLIP_Y "FlipY": bool = "False", PAINT;
        /// Multiplies the picture's colours, after any swaps.
        TINT "Tint": Color = "White", PAINT;
        /// Up to four replacements of the bitmap's colours. A pixel takes the first that matches it.
        COLOR_SWAPS "ColorSwaps": Vec<Object> [Kind::List(ColorSwap::ID)], PAINT;
        /// The sides of the picture that keep their width while the rest fills the box. Unset, they are its slice's.
        NINE_GRID "NineGrid": Thickness = "0", LAYOUT;
        /// How much the corners and sides of a `NineGrid` are enlarged.
        NINE_GRID_SCALE "NineGridScale": f64 [Kind::Positive] = "1", LAYOUT;
        /// Whether the sides and the middle of a `NineGrid` are stretched or repeated.
        NINE_GRID_MODE "NineGridMode": Value [Kind::Keyword(&["Stretch", "Tile"])] = "Stretch", PAINT;
        /// Draws the picture with the pivot of its slice or frame at the element's top left corner.
        ALIGN_TO_PIVOT "AlignToPivot": bool = "False", PAINT;
    }
    + events {
        /// An animation that does not loop has ended.
        ANIMATION_COMPLETED "AnimationCompleted";
        /// The file that it names has been read.
        IMAGE_OPENED "ImageOpened";
        /// The file that it names cannot be used.
        IMAGE_FAILED "ImageFailed";
    }

    /// Stands in for an element that Footlight does not implement, and keeps its name, box and children.
    base UnknownElement: Panel as Grid {}
}

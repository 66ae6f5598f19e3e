//! The built-in types. Each property is declared here once, and nowhere else.
//!
//! A row reads `CONSTANT "Name": RustType [as Kind] = "default", TRAITS;`. Its doc comment serves
//! both the Rust constant and the reference page.

/// Declares types. `element` and `object` can be created; `base` is abstract; `extend` is abstract
/// and puts its constants on a Rust type that is defined elsewhere; `private` is abstract, and a higher layer publishes its constants.
macro_rules! declare {
    (after $first:expr; $(
        $(#[doc = $doc:literal])*
        $class:ident $type:ident $(: $base:ident)? $(as $role:ident)?
        $([$($shared_owner:ident :: $shared:ident $(= $shared_default:literal)?),*])? {
            $($(#[doc = $row_doc:literal])*
            $constant:ident $name:literal: $rust:ty $([$kind:expr])? $(= $default:literal)? $(, $flags:ident)*;)*
        }
        $(+ events { $($(#[doc = $event_doc:literal])* $event:ident $event_name:literal $(, $bubbles:ident)?;)* })?
    )*) => {
        enum Order { $($type,)* End }
        /// Where the next table's ids start.
        pub(super) const END: u16 = $first + Order::End as u16;

        $(
            declare!(@type $class $type $(#[doc = $doc])*);
            const _: () = {
                #[allow(non_camel_case_types, clippy::upper_case_acronyms, dead_code)]
                enum Row { $($constant,)* $($($event,)*)? }
                impl $type {
                    pub(crate) const ID: TypeId = TypeId($first + Order::$type as u16);
                    $($(#[doc = $row_doc])*
                    pub const $constant: Property<$rust> = Property::new(PropertyId::new(Self::ID, Row::$constant as u8));)*
                    $($($(#[doc = $event_doc])*
                    pub const $event: EventKind = EventKind(PropertyId::new(Self::ID, Row::$event as u8));)*)?
                }
            };
        )*

        pub(super) fn register(registry: &mut Registry) -> Result<()> {
            $(
                let ty = registry.add_type(stringify!($type), None$(.or(Some($base::ID)))?, concat!($($doc),*))?;
                debug_assert_eq!(ty, $type::ID);
                registry.info_mut(ty).is_abstract = matches!(stringify!($class), "base" | "extend" | "private");
                $(registry.info_mut(ty).role = crate::model::Role::$role;)?
                $(
                    let kind = *[<$rust>::KIND $(, $kind)?].last().unwrap_or(&Kind::Any);
                    let flags = PropertyFlags::PLAIN $(| PropertyFlags::$flags)*;
                    super::add_row(registry, ty, $name, kind, None$(.or(Some($default)))?, flags, concat!($($row_doc),*))?;
                )*
                $($(
                    let flags = PropertyFlags::PLAIN $(| PropertyFlags::$bubbles)?;
                    super::add_row(registry, ty, $event_name, Kind::Handler, None, flags, concat!($($event_doc),*))?;
                )*)?
                $($(super::share_row(registry, ty, $shared_owner::$shared.id, None$(.or(Some($shared_default)))?)?;)*)?
            )*
            debug_assert_eq!(registry.types().count(), usize::from(END));
            Ok(())
        }
    };
    (@type private $type:ident $(#[$doc:meta])*) => {
        pub(crate) struct $type;
    };
    (@type extend $type:ident $(#[$doc:meta])*) => {};
    (@type base $type:ident $(#[$doc:meta])*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $type;
    };
    (@type element $type:ident $(#[$doc:meta])*) => { declare!(@creatable $type Element, Element, $(#[$doc])*); };
    (@type object $type:ident $(#[$doc:meta])*) => { declare!(@creatable $type Object, std::convert::identity, $(#[$doc])*); };
    (@creatable $type:ident $handle:ty, $wrap:expr, $(#[$doc:meta])*) => {
        declare!(@type base $type $(#[$doc])*);
        impl ObjectType for $type {
            type Handle = $handle;
            const TYPE: TypeId = Self::ID;
            fn handle(object: Object) -> $handle {
                $wrap(object)
            }
        }
    };
}

mod bindings;
mod brushes;
mod controls;
pub mod documents;
mod effects;
mod elements;
pub mod forms;
mod geometries;
pub mod interactivity;
// Its types are there to hold ids, and no other crate sees them.
#[allow(missing_docs)]
mod internal;
mod media;
mod shapes;
mod sprites;
mod styles;
mod text;
mod timelines;

pub(crate) use internal::{Internal, TriggerSet};
// Games import all of this module's names, so newer types keep theirs in modules.
pub use {bindings::*, brushes::*, controls::*, effects::*, elements::*, geometries::*, media::*};
pub(crate) use {documents::*, forms::*, interactivity::*};
pub use {shapes::*, sprites::*, styles::*, text::*, timelines::*};

use crate::model::Element;
use crate::model::{Kind, PropertyFlags, PropertyId, PropertyInfo, Registry, Result, TypeFlags, TypeId, Value};

/// What every table needs in scope.
mod table {
    pub(super) use footlight_markup::{Color, Matrix, Point, Rect, Size, Thickness};

    pub(super) use crate::model::builtins::*;
    pub(super) use crate::model::keywords::*;
    pub(super) use crate::model::{
        Brush, Element, EventKind, Geometry, ImageSource, Kind, Object, ObjectType, Property, PropertyFlags,
        PropertyId, PropertyType, Registry, Result, Transform, TypeId, Value,
    };
}

/// Owners whose attached properties are accepted and have no effect, with those properties.
const INERT_OWNERS: [(&str, &[&str]); 4] = [
    ("VirtualizingStackPanel", &["IsVirtualizing", "VirtualizationMode"]),
    ("InputMethod", &["IsInputMethodEnabled"]),
    ("AutomationProperties", &["Name", "AutomationId", "HelpText", "LabeledBy"]),
    ("TextOptions", &["TextHintingMode", "TextFormattingMode", "TextRenderingMode"]),
];

/// Properties that are accepted and have no effect, by owner.
const INERT: &[(TypeId, &[&str])] = &[
    (Window::ID, &["WindowState", "Topmost", "AllowsTransparency", "Left", "Top"]),
    (MediaElement::ID, &["Stretch", "UnloadedBehavior", "BufferingTime", "ScrubbingEnabled"]),
    (Page::ID, &["KeepAlive", "ShowsNavigationUI", "WindowWidth", "WindowHeight"]),
    (DropShadowBitmapEffect::ID, &["Noise"]),
    (OuterGlowBitmapEffect::ID, &["Noise"]),
    (VisualStateManager::ID, &["CustomVisualStateManager"]),
    (Element::ID, &["SnapsToDevicePixels", "Language", "FocusVisualStyle", "IsManipulationEnabled"]),
    (Window::ID, &["WindowStartupLocation", "ResizeMode", "SizeToContent", "WindowStyle", "ShowInTaskbar"]),
    (Control::ID, &["OverridesDefaultStyle"]),
    (KeyboardNavigation::ID, &["DirectionalNavigation"]),
    (Application::ID, &["Startup", "Exit", "UnhandledException", "ShutdownMode", "ApplicationLifetimeObjects"]),
    (Binding::ID, &["ConverterCulture"]),
    (Menu::ID, &["IsMainMenu"]),
    (Hyperlink::ID, &["TargetName"]),
    (RichTextBox::ID, &["IsReadOnly", "AcceptsReturn", "CaretBrush", "IsDocumentEnabled"]),
    (RichTextBlock::ID, &["IsTextSelectionEnabled"]),
    (Section::ID, &["HasTrailingParagraphBreakOnPaste"]),
    (Slider::ID, &["IsMoveToPointEnabled", "AutoToolTipPlacement"]),
    (ScrollViewer::ID, &["CanContentScroll", "ManipulationMode"]),
    (TextBox::ID, &["InputScope", "SelectionForeground"]),
    (RenderOptions::ID, &["CachingHint", "ClearTypeHint"]),
    (Binding::ID, &["ValidatesOnNotifyDataErrors", "BindsDirectlyToSource", "IsAsync"]),
    (Popup::ID, &["AllowsTransparency"]),
    (BitmapCache::ID, &["RenderAtScale", "EnableClearType", "SnapsToDevicePixels"]),
    (BitmapImage::ID, &["CreateOptions", "CacheOption", "DecodePixelWidth", "DecodePixelHeight"]),
    (BlurEffect::ID, &["RenderingBias", "KernelType"]),
    (DropShadowEffect::ID, &["RenderingBias"]),
];

/// What the scene does for each object of a type and of those derived from it. Later rows overrule earlier ones.
const TYPE_FLAGS: [(TypeId, TypeFlags); 10] = [
    (Data::ID, TypeFlags::OBSERVED),
    (Popup::ID, TypeFlags::OBSERVED),
    (Control::ID, TypeFlags::CONTROL),
    (UserControl::ID, TypeFlags::empty()),
    (ContentPresenter::ID, TypeFlags::CONTENT_PRESENTER),
    (ItemsPresenter::ID, TypeFlags::ITEMS_PRESENTER),
    (Paragraph::ID, TypeFlags::THEMED),
    (Hyperlink::ID, TypeFlags::LINK),
    (Image::ID, TypeFlags::PLAYS),
    (MediaElement::ID, TypeFlags::PLAYS),
];

/// Other names that markup has for properties and events.
const SYNONYMS: &[(TypeId, &str, PropertyId)] = &[
    (Element::ID, "BitmapEffect", Element::EFFECT.id),
    (OuterGlowBitmapEffect::ID, "GlowColor", DropShadowEffect::COLOR.id),
    (OuterGlowBitmapEffect::ID, "GlowSize", DropShadowEffect::BLUR_RADIUS.id),
    (Interaction::ID, "Triggers", Element::TRIGGERS.id),
    (Button::ID, "IsDefaulted", Button::IS_DEFAULT.id),
    (ComboBoxItem::ID, "IsHighlighted", Element::IS_MOUSE_OVER.id),
    (EventTrigger::ID, "EventName", EventTrigger::ROUTED_EVENT.id),
    (ChildWindow::ID, "Title", HeaderedContentControl::HEADER.id),
    (BlockContainer::ID, "Blocks", ItemsControl::ITEMS.id),
    (RichTextBox::ID, "Document", ItemsControl::ITEMS.id),
    (FlowDocument::ID, "PagePadding", Border::PADDING.id),
    (Glyphs::ID, "Fill", TextBlock::FOREGROUND.id),
    (Hyperlink::ID, "RequestNavigate", ButtonBase::CLICK.0),
    (Validation::ID, "Error", Element::BINDING_VALIDATION_ERROR.0),
    (Window::ID, "ContentRendered", Element::LOADED.0),
    (Element::ID, "IsKeyboardFocused", Element::IS_FOCUSED.id),
    (TemplateBinding::ID, "Property", Binding::PATH.id),
    (TextBox::ID, "SelectionBrush", TextBox::SELECTION_BACKGROUND.id),
    (TextBox::ID, "CaretIndex", TextBox::SELECTION_START.id),
    (PasswordBox::ID, "Password", TextBox::TEXT.id),
    (PasswordBox::ID, "PasswordChanged", TextBox::TEXT_CHANGED.0),
    (UnknownElement::ID, "Content", Panel::CHILDREN.id),
    (UnknownElement::ID, "Child", Panel::CHILDREN.id),
];

pub(crate) fn register(registry: &mut Registry) -> Result<()> {
    elements::register(registry)?;
    text::register(registry)?;
    shapes::register(registry)?;
    geometries::register(registry)?;
    brushes::register(registry)?;
    effects::register(registry)?;
    sprites::register(registry)?;
    media::register(registry)?;
    timelines::register(registry)?;
    styles::register(registry)?;
    bindings::register(registry)?;
    controls::register(registry)?;
    documents::register(registry)?;
    forms::register(registry)?;
    interactivity::register(registry)?;
    for ty in controls::END..interactivity::END {
        registry.let_games_replace(TypeId(ty))?;
    }
    internal::register(registry)?;
    timelines::register_families(registry)?;
    for (ty, flags) in TYPE_FLAGS {
        registry.set_flags(ty, flags);
    }
    registry.add_alias("BlurBitmapEffect", BlurEffect::ID)?;
    for &(ty, name, property) in SYNONYMS {
        registry.add_synonym(ty, name, property);
    }
    registry.info_mut(ContentPresenter::ID).content = Some(ContentControl::CONTENT.id);
    for ty in [InteractionDataTrigger::ID, PropertyChangedTrigger::ID] {
        registry.info_mut(ty).content = Some(ConditionalTrigger::ENTER_ACTIONS.id);
    }
    for ty in [Element::ID, Hyperlink::ID] {
        registry.share_property(ty, ToolTipService::TOOL_TIP.id, None);
    }
    registry.share_property(Hyperlink::ID, ButtonBase::CLICK.0, None);
    for property in registry.info(Control::ID).borrowed.clone() {
        registry.share_property(UnknownElement::ID, property, None);
    }
    for event in [ButtonBase::CLICK, ToggleButton::CHECKED, ToggleButton::UNCHECKED] {
        registry.share_property(MenuItem::ID, event.0, None);
    }
    registry.add_alias("UIElement", Element::ID)?;
    registry.add_alias("FrameworkElement", Element::ID)?;
    registry.add_alias("TextElement", Inline::ID)?;
    registry.add_alias("Array", Data::ID)?;
    for (name, rows) in INERT_OWNERS {
        let owner = registry.add_type(name, None, "Accepted for the sake of existing markup.")?;
        registry.info_mut(owner).is_abstract = true;
        for name in rows {
            add_row(registry, owner, name, Kind::Any, None, PropertyFlags::INERT | PropertyFlags::ATTACHED, "")?;
        }
    }
    registry.add_stand_in("VirtualizingStackPanel", StackPanel::ID);
    for &(owner, rows) in INERT {
        let flags = if registry.info(owner).base.is_some() {
            PropertyFlags::INERT
        } else {
            PropertyFlags::INERT | PropertyFlags::ATTACHED
        };
        rows.iter().try_for_each(|name| add_row(registry, owner, name, Kind::Any, None, flags, ""))?;
    }
    Ok(())
}

fn add_row(
    registry: &mut Registry,
    owner: TypeId,
    name: &str,
    kind: Kind,
    default: Option<&str>,
    flags: PropertyFlags,
    doc: &'static str,
) -> Result<()> {
    let default = default.map_or(Ok(Value::Null), |text| kind.parse(text))?;
    registry.add_property(owner, PropertyInfo { name: name.to_owned(), kind, default, flags, doc }).map(drop)
}

fn share_row(registry: &mut Registry, ty: TypeId, property: PropertyId, default: Option<&str>) -> Result<()> {
    let default = default.map(|text| registry.property(property).kind.parse(text)).transpose()?;
    registry.share_property(ty, property, default);
    Ok(())
}

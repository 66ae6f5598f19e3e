//! `<Frame>`, `<UriMapper>`, and the buttons that navigate.

use footlight_scene::{Kind, PropertyFlags};
use rustc_hash::FxHashSet;

use super::address::is_external;
use super::frame::{self, PageFrame};
use super::navigation::{self, Request};
use super::transition::Effect;
use super::{Navigator, Screens};
use crate::reflection::Signature;
use crate::{
    ButtonBase, Context, DependencyObject, Element, EventKind, Extension, HyperlinkButton, Object, Property, Result,
    Type, Types, Value,
};

const DEFAULT_TRANSITION_SECS: f64 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Properties {
    pub source: Property<String>,
    pub current_source: Property<String>,
    pub can_go_back: Property<bool>,
    pub can_go_forward: Property<bool>,
    pub transition: Property<Value>,
    pub transition_time: Property<f64>,
    pub navigating: EventKind,
    pub navigated: EventKind,
    pub navigation_failed: EventKind,
    pub fragment_navigation: EventKind,
    uri_mapper: Property<Value>,
    mappings: Property<Value>,
    mapping_uri: Property<String>,
    mapped_uri: Property<String>,
    pub page_transition: Property<Value>,
    button_uri: Property<String>,
    goes_back: Property<bool>,
}

pub(crate) struct ScreenMarkup {
    properties: Properties,
    /// What markup calls a frame.
    frame_type: String,
    /// The buttons whose clicks are listened to.
    buttons: FxHashSet<Object>,
}

impl ScreenMarkup {
    pub fn register(types: &mut Types) -> Result<Self> {
        let frame_type = types.unused_name("Frame");
        let frame =
            types.element(&frame_type, "UserControl", "Shows one page at a time, and remembers the way back.")?;
        let owner = types.owner(&types.unused_name("Navigation"), "What buttons and pages ask of a `Frame`.")?;
        let mapper =
            types.object(&types.unused_name("UriMapper"), "DependencyObject", "Gives pages short addresses.")?;
        let mapping =
            types.object(&types.unused_name("UriMapping"), "DependencyObject", "One rule of a `UriMapper`.")?;
        types.follow(types.find("HyperlinkButton")?);
        for name in ["JournalOwnership", "NavigationUIVisibility", "CacheSize"] {
            types.raw_property(frame, name, Kind::Any, PropertyFlags::INERT, "")?;
        }
        add_methods(types, frame)?;
        let phone_page = types.element(&types.unused_name("PhoneApplicationPage"), "Page", "Windows Phone's page.")?;
        for name in ["Orientation", "SupportedOrientations"] {
            types.raw_property(phone_page, name, Kind::Any, PropertyFlags::INERT, "")?;
        }

        let text = String::new;
        let properties = Properties {
            source: types.property(frame, "Source", text(), "The page's address. Setting it navigates.")?,
            current_source: types.property(frame, "CurrentSource", text(), "The page's address, to read.")?,
            can_go_back: types.property(frame, "CanGoBack", false, "Whether there is a way back, to read.")?,
            can_go_forward: types.property(frame, "CanGoForward", false, "Whether there is a way forward, to read.")?,
            transition: types.choice(frame, "Transition", Effect::WORDS, false, "How a page gives way to another.")?,
            transition_time: types.property(frame, "TransitionTime", DEFAULT_TRANSITION_SECS, "Its real seconds.")?,
            navigating: types.event(frame, "Navigating", "It is about to navigate. A handler can cancel that.")?,
            navigated: types.event(frame, "Navigated", "It has come to a page.")?,
            navigation_failed: types.event(frame, "NavigationFailed", "A page's file is missing or broken.")?,
            fragment_navigation: types.event(frame, "FragmentNavigation", "The address has a new `#fragment`.")?,
            uri_mapper: types.raw_property(
                frame,
                "UriMapper",
                Kind::Object(mapper.id()),
                PropertyFlags::PLAIN,
                "Turns addresses into those of files.",
            )?,
            mappings: types.raw_property(
                mapper,
                "UriMappings",
                Kind::List(mapping.id()),
                PropertyFlags::CONTENT,
                "The first that fits is used.",
            )?,
            mapping_uri: types.property(
                mapping,
                "Uri",
                text(),
                "An address, in which `{name}` stands for any text.",
            )?,
            mapped_uri: types.property(mapping, "MappedUri", text(), "What it becomes, with the same `{name}`s.")?,
            page_transition: types.choice(
                owner,
                "Transition",
                Effect::PAGE_WORDS,
                true,
                "On a page, the transition to it and back from it, in place of the frame's.",
            )?,
            button_uri: types.attached(owner, "Uri", text(), "On a button, the page that a click shows.")?,
            goes_back: types.attached(owner, "GoesBack", false, "On a button, whether a click goes back.")?,
        };
        Ok(Self { properties, frame_type, buttons: FxHashSet::default() })
    }

    fn listen_to_clicks(&mut self, cx: &mut Context, button: Object) {
        if !self.buttons.insert(button) {
            return;
        }
        if self.buttons.len().is_power_of_two() {
            self.buttons.retain(|&button| cx.exists(button));
        }
        let properties = self.properties;
        if cx.on(button, ButtonBase::CLICK, move |_: &mut (), cx, _| properties.follow_click(cx, button)).is_err() {
            cx.warn(button, "`Navigation.Uri` and `Navigation.GoesBack` have an effect only on a button");
        }
    }
}

fn add_methods(types: &mut Types, frame: Type) -> Result<()> {
    type Action = fn(Navigator, &mut Context) -> Result<()>;
    let navigate = Signature::new("Navigate", "Shows a page. With `replace`, the current one is not remembered.");
    let navigate = navigate.parameter::<String>("uri").optional("replace", false).returns::<bool>();
    types.method(frame, navigate, |cx, frame, arguments| {
        let (navigator, uri) = (Navigator::of(cx, frame)?, arguments.get::<String>("uri")?);
        let asked = if arguments.get("replace")? { navigator.replace(cx, &uri) } else { navigator.navigate(cx, &uri) };
        asked.map(|()| true.into())
    })?;
    let actions: [(&str, &'static str, Action); 6] = [
        ("GoBack", "Closes the topmost overlay, or else shows the page before.", Navigator::go_back),
        ("GoForward", "Shows the page that it has come back from.", Navigator::go_forward),
        ("Refresh", "Makes the current page anew.", Navigator::refresh),
        ("StopLoading", "Drops a navigation that has not begun.", Navigator::stop_loading),
        ("RemoveBackEntry", "Forgets the page before.", |navigator, cx| navigator.remove_back_entry(cx).map(drop)),
        ("ClearHistory", "Forgets all pages but those that it shows.", Navigator::clear_history),
    ];
    for (name, doc, action) in actions {
        types.method(frame, Signature::new(name, doc), move |cx, frame, _| {
            action(Navigator::of(cx, frame)?, cx).map(|()| Value::Null)
        })?;
    }
    Ok(())
}

impl Properties {
    /// Each `Uri` of a frame's mapper, with its `MappedUri`.
    pub fn mappings_of(&self, cx: &Context, frame: Element) -> Result<Vec<(String, String)>> {
        let Value::Object(mapper) = cx.get(frame, self.uri_mapper)? else { return Ok(Vec::new()) };
        let mappings: Vec<Object> = cx.get(mapper, self.mappings)?.to().unwrap_or_default();
        mappings.into_iter().map(|it| Ok((cx.get(it, self.mapping_uri)?, cx.get(it, self.mapped_uri)?))).collect()
    }

    fn follow_click(&self, cx: &mut Context, button: Object) -> Result<()> {
        let mut uri = cx.get(button, self.button_uri)?;
        let is_plain_link = uri.is_empty() && !cx.get(button, self.goes_back)?;
        let mut target = String::new();
        if cx.is_a(button, "HyperlinkButton") {
            target = cx.get(button, HyperlinkButton::TARGET_NAME)?;
            if is_plain_link {
                uri = cx.get(button, HyperlinkButton::NAVIGATE_URI)?;
            }
        }
        if is_plain_link && (uri.is_empty() || is_external(&uri)) {
            return Ok(());
        }
        let Some(navigator) = frame_named(cx, &target).or_else(|| Navigator::around(cx, button)) else {
            if !is_plain_link {
                cx.warn(button, "the game has no `Frame` for this button to navigate");
            }
            return Ok(());
        };
        let request = if uri.is_empty() { Request::Back } else { Request::Show { uri, replaces: false } };
        navigation::request(cx, navigator.frame(), request)
    }
}

fn frame_named(cx: &Context, name: &str) -> Option<Navigator> {
    let has_name =
        |&frame: &Element| !name.is_empty() && cx.get(frame, DependencyObject::NAME).is_ok_and(|it| it == name);
    cx.0.screens.frames.iter().map(|frame| frame.element).find(has_name).map(Navigator)
}

impl Screens {
    fn add_frame(&mut self, element: Element, properties: Properties) {
        if self.frame(element).is_err() {
            self.frames.push(PageFrame::new(element, properties));
        }
    }
}

impl Extension for ScreenMarkup {
    fn created(&mut self, cx: &mut Context, object: Object) -> Result<()> {
        if cx.is_a(object, &self.frame_type) {
            let element = cx.element(object)?;
            cx.0.scene.expect_overlays();
            cx.0.screens.add_frame(element, self.properties);
            // A mapper may have a page for the empty address.
            let uri = cx.get(object, self.properties.source)?;
            let frame = cx.0.screens.frame_mut(element)?;
            frame.request.get_or_insert(Request::Show { uri, replaces: false });
        } else if cx.is_a(object, "HyperlinkButton") {
            self.listen_to_clicks(cx, object);
        }
        Ok(())
    }

    fn changed(&mut self, cx: &mut Context, object: Object, property: Property<Value>) -> Result<()> {
        if self.properties.source == property {
            let element = cx.element(object)?;
            let uri = cx.get(object, self.properties.source)?;
            cx.0.screens.add_frame(element, self.properties);
            if cx.0.screens.frame(element)?.source() != uri {
                navigation::request(cx, element, Request::Show { uri, replaces: false })?;
            }
        } else if self.properties.button_uri == property || self.properties.goes_back == property {
            self.listen_to_clicks(cx, object);
        }
        Ok(())
    }

    fn removed(&mut self, cx: &mut Context, object: Object) -> Result<()> {
        match cx.0.screens.frames.iter().position(|frame| frame.element == object) {
            Some(at) => {
                let freed = cx.0.screens.frames.remove(at);
                frame::forget(cx, freed)
            }
            None => Ok(()),
        }
    }
}

//! `<Languages>`.

use footlight_scene::{Kind, PropertyFlags};

use crate::reflection::Signature;
use crate::{Context, EventKind, Extension, Frame, Object, Property, Result, Types, Value};

/// The message in which a language names itself.
const NAME_KEY: &str = "language-name";

/// Keeps each `<Languages>` and the game's language in step, both ways, and reads the files again when one is saved.
pub(crate) struct LanguageMarkup {
    current: Property<String>,
    selected_index: Property<i32>,
    names: Property<Value>,
    default: Property<String>,
    folder: Property<String>,
    changed: EventKind,
    elements: Vec<Shown>,
}

/// An element, with what was last written to it. Any other value there is a request.
struct Shown {
    element: Object,
    revision: Option<u64>,
    tag: String,
    index: i32,
    names: Vec<String>,
}

impl LanguageMarkup {
    pub fn register(types: &mut Types) -> Result<Self> {
        let doc = "The game's languages, for bindings to read and switch. It draws nothing.";
        let ty = types.element(&types.unused_name("Languages"), "Canvas", doc)?;
        types.method(ty, Signature::new("Next", "Switches to the next language."), |cx, _, _| {
            let tags = super::available(cx);
            let next = tags.get(cx.0.languages.current + 1).or(tags.first());
            next.map_or(Ok(()), |tag| super::set_current(cx, tag)).map(|()| Value::Null)
        })?;
        let defaults = super::Languages::default();
        let names = "What each language calls itself, in its message `language-name`, to read.";
        Ok(Self {
            current: types.property(ty, "Current", String::new(), "The language's tag. Setting it switches.")?,
            selected_index: types.property(ty, "SelectedIndex", -1, "Its place among `Names`. Setting it switches.")?,
            names: types.raw_property(ty, "Names", Kind::Any, PropertyFlags::PLAIN, names)?,
            default: types.property(ty, "Default", defaults.default_tag, "The language that has every message.")?,
            folder: types.property(ty, "Folder", defaults.folder, "Where the `.ftl` files are.")?,
            changed: types.event(ty, "Changed", "The language has been switched.")?,
            elements: Vec::new(),
        })
    }

    pub(super) fn refresh(&mut self, cx: &mut Context) -> Result<()> {
        self.elements.retain(|shown| cx.exists(shown.element));
        let revision = Some(cx.0.languages.revision).filter(|_| cx.0.languages.has_started);
        for shown in self.elements.iter_mut().filter(|shown| shown.revision != revision) {
            let is_first = std::mem::replace(&mut shown.revision, revision).is_none();
            let names = names_of(cx);
            if names != shown.names {
                let boxed = names.iter().map(|name| cx.0.scene.box_value(name.as_str().into()));
                let list = boxed.collect::<Result<Vec<_>>>()?;
                cx.0.scene.set_current(shown.element, self.names, list)?;
                shown.names = names;
            }
            let tag = super::current(cx).to_owned();
            if tag != shown.tag && !is_first {
                cx.raise(shown.element, self.changed, None)?;
            }
            shown.index = if tag.is_empty() { -1 } else { i32::try_from(cx.0.languages.current).unwrap_or(-1) };
            shown.tag = tag;
            // The list that shows the names must have them before it is given a place among them.
            cx.0.scene.react();
            cx.0.scene.set_current(shown.element, self.current, shown.tag.as_str())?;
            cx.0.scene.set_current(shown.element, self.selected_index, shown.index)?;
        }
        Ok(())
    }

    /// The language that an element's property asks for, if that is not what was written to it.
    fn request_of(&self, cx: &Context, element: Object, property: Property<Value>) -> Result<Option<String>> {
        let shown = self.elements.iter().find(|shown| shown.element == element);
        if self.current == property {
            let tag = cx.get(element, self.current)?;
            return Ok(Some(tag).filter(|tag| !tag.is_empty() && shown.is_none_or(|shown| shown.tag != *tag)));
        }
        let index = cx.get(element, self.selected_index)?;
        let is_new = shown.is_none_or(|shown| shown.index != index);
        Ok(usize::try_from(index).ok().filter(|_| is_new).and_then(|at| super::available(cx).into_iter().nth(at)))
    }
}

fn names_of(cx: &Context) -> Vec<String> {
    let languages = cx.0.languages.catalog.languages.iter();
    languages.map(|it| it.format(NAME_KEY, &[]).map_or_else(|| it.tag.clone(), |(name, _)| name)).collect()
}

impl Extension for LanguageMarkup {
    fn created(&mut self, cx: &mut Context, element: Object) -> Result<()> {
        self.elements.push(Shown { element, revision: None, tag: String::new(), index: -1, names: Vec::new() });
        // What its markup asks for comes in later notices, and must not be written over before then.
        let asks = !cx.get(element, self.current)?.is_empty() || cx.get(element, self.selected_index)? >= 0;
        if asks { Ok(()) } else { self.refresh(cx) }
    }

    fn changed(&mut self, cx: &mut Context, element: Object, property: Property<Value>) -> Result<()> {
        if self.folder == property || self.default == property {
            let text = cx.get(element, property)?.to_string();
            let state = &mut cx.0.languages;
            *(if self.folder == property { &mut state.folder } else { &mut state.default_tag }) = text;
            if state.has_started {
                super::load(cx);
            }
        } else if (self.current == property || self.selected_index == property)
            && let Some(tag) = self.request_of(cx, element, property)?
        {
            if !cx.0.languages.has_started {
                cx.0.languages.chosen = Some(tag);
            } else if let Err(error) = super::set_current(cx, &tag) {
                cx.warn(element, error);
                cx.0.languages.revision += 1;
            }
        }
        self.refresh(cx)
    }

    fn file_changed(&mut self, cx: &mut Context, path: &str) -> Result<()> {
        if path.to_lowercase().ends_with(".ftl") {
            super::load(cx);
        }
        Ok(())
    }

    fn rendering(&mut self, cx: &mut Context, _: Frame) -> Result<()> {
        self.refresh(cx)
    }
}

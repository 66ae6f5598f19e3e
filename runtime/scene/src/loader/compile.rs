//! Turns a syntax tree into prototypes, and reports all that is wrong with it.

use std::rc::Rc;

use footlight_markup::{
    Attribute, AttributeValue, Code, Content, Document, Namespace, Report, Source, Tag, ValueError,
    collapse_whitespace, property_path, time,
};
use rustc_hash::FxHashSet;

use super::{Compiled, Item, Need, Prototype, Setting, stand_ins, values};
use crate::builtins::*;
use crate::code_behind::{self, Request};
use crate::registry::{PropertyId, Registry, Traits, TypeId};
use crate::store::{Block, Origin};
use crate::visual::Dense;
use crate::{Element, Kind, Result, Storyboard, Value};

pub(super) fn compile(source: Rc<Source>, registry: Rc<Registry>) -> Result<Compiled> {
    let mut compiler = Compiler {
        source: &source,
        registry: &registry,
        report: Report::default(),
        strings: FxHashSet::default(),
        names: FxHashSet::default(),
        needed: FxHashSet::default(),
        needs: Vec::new(),
        objects: 0,
        has_skipped: false,
    };
    let root = Document::parse(&source, |tag| match compiler.item(tag, true) {
        Some(Item::Object(mut root)) => {
            if compiler.has_skipped && registry.is_element(root.ty) {
                compiler.objects += stand_ins::add(&mut root, tag);
            }
            Some(root)
        }
        _ => {
            compiler.problem(Code::InvalidContent, tag.offset(), format!("`{}` cannot be the root", tag.name()));
            None
        }
    })?;
    let Compiler { mut report, needs, objects, .. } = compiler;
    match root.filter(|_| !report.has_errors()) {
        Some(root) => Ok(Compiled { source, registry, root, objects, warnings: report.take(), needs }),
        None => Err(report.take().into()),
    }
}

struct Compiler<'a> {
    source: &'a Rc<Source>,
    registry: &'a Registry,
    report: Report,
    /// Each distinct name and path is stored once, however many animations repeat it.
    strings: FxHashSet<Rc<str>>,
    names: FxHashSet<Rc<str>>,
    needed: FxHashSet<(Need, Rc<str>)>,
    needs: Vec<(Need, Rc<str>, usize)>,
    objects: usize,
    /// Whether markup that is not implemented has been left out.
    has_skipped: bool,
}

/// An object that is being compiled.
struct Draft {
    ty: TypeId,
    block: Block,
    settings: Vec<(PropertyId, Setting)>,
}

impl Compiler<'_> {
    fn problem(&mut self, code: Code, offset: usize, problem: impl Into<ValueError>) {
        self.has_skipped |= matches!(code, Code::UnknownElement | Code::UnknownProperty | Code::MissingComponent);
        self.report.add(code, self.source, offset, problem);
    }

    fn intern(&mut self, text: &str) -> Rc<str> {
        self.strings.get(text).cloned().unwrap_or_else(|| {
            let text: Rc<str> = text.into();
            self.strings.insert(text.clone());
            text
        })
    }

    /// Compiles an element that stands for a value. Where a visual is wanted, an unknown one gets a stand-in.
    fn item(&mut self, tag: Tag<'_>, visual: bool) -> Option<Item> {
        let (name, custom) = (tag.name(), tag.namespace() == Namespace::Custom);
        // Toolkit panels are written with a prefix.
        let known = self
            .registry
            .find_type(name)
            .filter(|&ty| !custom || matches!(ty, WrapPanel::ID | DockPanel::ID | Viewbox::ID));
        if let Some(ty) = known.filter(|&ty| !self.registry.info(ty).is_abstract) {
            return Some(Item::Object(self.object(tag, ty)));
        } else if name == "Null" && !custom {
            return Some(Item::Value(Value::Null));
        } else if name == "StaticResource" && !custom {
            let key = tag.attributes().find(|attribute| attribute.name == "ResourceKey").map_or("", |key| key.value);
            return Some(Item::Resource(self.intern(key), tag.offset()));
        } else if let Some(kind) = values::kind_named(self.registry, name).filter(|_| !custom) {
            let value = values::read(tag, kind, &values::text_of(tag));
            return value
                .map_err(|error| self.problem(Code::InvalidValue, tag.offset(), error.at(0)))
                .ok()
                .map(Item::Value);
        }
        if custom {
            self.problem(Code::MissingComponent, tag.offset(), format!("the type `{name}` has no definition"));
        } else {
            let error = ValueError::new(format!("the element `{name}` is not implemented"));
            self.problem(Code::UnknownElement, tag.offset(), error.suggest(self.registry.nearest_type(name)));
        }
        visual.then(|| Item::Object(self.object(tag, UnknownElement::ID)))
    }

    fn object(&mut self, tag: Tag<'_>, ty: TypeId) -> Prototype {
        self.objects += 1;
        let origin = Some(Origin { source: self.source.clone(), offset: tag.offset() as u32 });
        let values = Vec::with_capacity(tag.attributes().count());
        let mut draft = Draft { ty, block: Block { values, origin }, settings: Vec::new() };
        tag.attributes().for_each(|attribute| self.attribute(&mut draft, attribute));

        let mut content = Vec::new();
        for piece in tag.content() {
            match piece {
                Content::Tag(inner) if code_behind::is_code(inner) => match code_behind::read(inner) {
                    Ok((request, text, offset)) => self.needs.push((Need::Code(request), text, offset)),
                    Err(why) => self.problem(Code::UnknownElement, inner.offset(), why),
                },
                Content::Tag(inner) if inner.name().contains('.') => {
                    if let Some(property) = self.property(ty, inner.namespace(), inner.name(), inner.offset()) {
                        self.content(&mut draft, property, inner, &inner.content().collect::<Vec<_>>());
                    }
                }
                _ => content.push(piece),
            }
        }
        match (first_offset(&content), self.registry.info(ty).content) {
            (None, _) => {}
            (Some(_), Some(property)) => self.content(&mut draft, property, tag, &content),
            (Some(offset), None) => {
                self.problem(Code::InvalidContent, offset, format!("`{}` takes no content", tag.name()))
            }
        }
        draft.block.values.shrink_to_fit();
        draft.settings.sort_by_key(|(_, setting)| !matches!(setting, Setting::Keyed(_)));
        Prototype { ty, block: Rc::new(draft.block), settings: draft.settings }
    }

    /// Finds the property that an attribute or property element names, unless it has no effect.
    fn property(&mut self, ty: TypeId, namespace: Namespace, full: &str, offset: usize) -> Option<PropertyId> {
        let (owner, name) = full.split_once('.').map_or((None, full), |(owner, name)| (Some(owner), name));
        let is_own = namespace != Namespace::Custom || matches!(owner, Some("DockPanel")) || ty == UnknownElement::ID;
        let found = self.registry.find_property(ty, owner, name).filter(|_| is_own);
        match found {
            // The stand-in has been reported, and nothing is known of its properties.
            None if ty == UnknownElement::ID => {}
            None if !is_own => {
                self.problem(Code::MissingComponent, offset, format!("the property `{full}` has no definition"))
            }
            None => self.problem(Code::UnknownProperty, offset, self.registry.no_property(ty, owner, name)),
            Some(id) if self.registry.property(id).traits.has(Traits::READ_ONLY) => {
                self.problem(Code::InvalidValue, offset, format!("`{name}` is read-only"));
            }
            Some(id) => return Some(id).filter(|&id| !self.registry.property(id).traits.has(Traits::INERT)),
        }
        None
    }

    fn attribute(&mut self, draft: &mut Draft, attribute: Attribute<'_>) {
        let Attribute { namespace, name, value, offset, value_offset } = attribute;
        let property = match (namespace, name) {
            (Namespace::Xaml, "Name") => Some(DependencyObject::NAME.id),
            (Namespace::Xaml, "Key" | "Class" | "ClassModifier" | "FieldModifier" | "Subclass" | "Uid" | "Shared") => {
                None
            }
            _ => self.property(draft.ty, namespace, name, offset),
        };
        let Some(property) = property else { return };
        let item = match AttributeValue::parse(value) {
            Err(error) => return self.problem(Code::InvalidValue, value_offset, error),
            Ok(AttributeValue::Text(text)) => {
                self.text(draft.ty, property, text, value_offset + value.len() - text.len())
            }
            Ok(AttributeValue::Extension(extension)) => {
                let member = extension.main_argument("Member").and_then(|m| values::static_text(self.registry, m));
                match (extension.name.as_str(), extension.main_argument("ResourceKey"), member) {
                    ("Null", ..) => Some(Item::Value(Value::Null)),
                    ("StaticResource", Some(key), _) => Some(Item::Resource(self.intern(key), value_offset)),
                    ("Static", _, Some(text)) => self.text(draft.ty, property, text, value_offset),
                    _ => {
                        let near = footlight_markup::nearest(&extension.name, ["StaticResource"]);
                        let error = ValueError::new(format!("`{value}` is not implemented")).suggest(near);
                        return self.problem(Code::UnknownExtension, value_offset, error);
                    }
                }
            }
        };
        if let Some(item) = item {
            self.assign(draft, property, item, value_offset);
        }
    }

    fn text(&mut self, ty: TypeId, property: PropertyId, text: &str, offset: usize) -> Option<Item> {
        let kind = self.registry.kind(ty, property);
        if kind == Kind::Text {
            return Some(Item::Value(Value::Text(self.intern(text))));
        } else if text.trim().is_empty() && kind != Kind::Any {
            return None;
        }
        if matches!(kind, Kind::Time | Kind::Duration | Kind::Repeat | Kind::KeyTime) && time::is_bare_days(text) {
            let number = text.trim();
            let meant = if kind == Kind::Repeat { format!("{number}x") } else { format!("0:0:{number}") };
            let error = ValueError::new(format!("`{number}` is a time in days")).suggest(Some(meant));
            self.problem(Code::SuspiciousValue, offset, error);
        }
        // An element that is not implemented may give a familiar name a meaning of its own.
        let code = if ty == UnknownElement::ID { Code::UnknownProperty } else { Code::InvalidValue };
        kind.parse(text).map_err(|error| self.problem(code, offset, error)).ok().map(Item::Value)
    }

    /// Compiles what stands between an element's tags as the value of one property.
    fn content(&mut self, draft: &mut Draft, property: PropertyId, tag: Tag<'_>, content: &[Content<'_>]) {
        let Some(offset) = first_offset(content) else { return };
        let kind = self.registry.kind(draft.ty, property);
        let mut tags = tags_in(content);
        if kind == Kind::List(Inline::ID) {
            return self.inlines(draft, property, tag, content);
        } else if tags.is_empty() && draft.ty != UnknownElement::ID {
            if let Some(item) = self.text(draft.ty, property, &values::text_of(tag), offset) {
                self.assign(draft, property, item, offset);
            }
            return;
        }
        let stray = content.iter().find(|piece| matches!(piece, Content::Text(text, _) if !text.trim().is_empty()));
        if let Some(Content::Text(text, at)) = stray.filter(|_| draft.ty != UnknownElement::ID) {
            self.problem(Code::InvalidContent, *at, format!("the text `{}` is out of place", text.trim()));
        }
        let is_list = matches!(kind, Kind::List(_) | Kind::Children | Kind::Resources);
        if let [wrapper] = tags[..]
            && is_list
            && (wrapper.name().ends_with("Collection") && kind != Kind::Resources
                || wrapper.name() == "ResourceDictionary")
        {
            tags = tags_in(&wrapper.content().collect::<Vec<_>>());
        }
        match (kind, &tags[..]) {
            (Kind::Resources, _) => self.resources(draft, property, &tags),
            (Kind::Points, [first, ..]) if first.name() == "Point" => match values::read(tag, kind, "") {
                Ok(points) => self.assign(draft, property, Item::Value(points), offset),
                Err(error) => self.problem(Code::InvalidValue, offset, error.at(0)),
            },
            (_, [_, second, ..]) if !is_list => {
                let name = &self.registry.property(property).name;
                self.problem(Code::InvalidContent, second.offset(), format!("`{name}` holds only one element"));
            }
            _ => {
                let mut items: Vec<_> = tags.iter().filter_map(|&tag| self.member(draft.ty, kind, tag)).collect();
                if is_list || kind == Kind::Child {
                    self.settle(draft, property, Setting::Many(items), offset);
                } else if let Some(item) = items.pop() {
                    self.assign(draft, property, item, offset);
                }
            }
        }
    }

    /// Compiles an element and checks that a property of this kind can hold it.
    fn member(&mut self, owner: TypeId, kind: Kind, tag: Tag<'_>) -> Option<Item> {
        let visual = matches!(kind, Kind::Children | Kind::Child);
        let item = self.item(tag, visual)?;
        let animated = self.registry.info(owner).animated;
        let fits = match &item {
            Item::Object(Prototype { ty, .. }) if visual || self.registry.is_element(*ty) => {
                visual && self.registry.is_element(*ty)
            }
            Item::Object(Prototype { ty, .. }) => {
                kind.object_type().is_some_and(|wanted| self.registry.is_a(*ty, wanted))
                    && (kind != Kind::List(KeyFrame::ID) || self.registry.info(*ty).animated == animated)
            }
            Item::Value(_) | Item::List(_) => !visual && !matches!(kind, Kind::List(_)),
            Item::Resource(..) => true,
        };
        if !fits && owner != UnknownElement::ID {
            let wanted = match kind {
                Kind::List(KeyFrame::ID) => "a key frame of its own type".to_owned(),
                Kind::Object(ty) | Kind::List(ty) => format!("a {}", self.registry.info(ty).name),
                Kind::Any => "a value that is not an element".to_owned(),
                _ => kind.describe(),
            };
            let message = format!("{} expects {wanted} here, not `{}`", self.registry.info(owner).name, tag.name());
            self.problem(Code::InvalidContent, tag.offset(), message);
        }
        fits.then_some(item)
    }

    fn resource(&mut self, tag: Tag<'_>) -> Option<Item> {
        let member = tag.name().strip_suffix("Collection").and_then(|name| self.registry.find_type(name));
        let Some(member) = member.filter(|_| tag.namespace() != Namespace::Custom) else {
            return self.item(tag, false);
        };
        let tags = tags_in(&tag.content().collect::<Vec<_>>());
        Some(Item::List(tags.into_iter().filter_map(|tag| self.member(Element::ID, Kind::List(member), tag)).collect()))
    }

    fn resources(&mut self, draft: &mut Draft, property: PropertyId, tags: &[Tag<'_>]) {
        let (mut entries, mut keys) = (Vec::new(), FxHashSet::default());
        for &tag in tags {
            let Some(item) = self.resource(tag) else { continue };
            let attribute = |name: &str| tag.attributes().find(|attribute| attribute.name == name);
            match attribute("Key").or_else(|| attribute("Name")).map(|key| (self.intern(key.value), key)) {
                Some((key, _)) if keys.insert(key.clone()) => entries.push((key, item)),
                Some((key, written)) if written.name == "Key" => {
                    self.problem(Code::DuplicateName, written.value_offset, format!("the key `{key}` is used twice"));
                }
                // A name that is used twice has been reported as that.
                Some(_) => {}
                None => self.problem(Code::InvalidContent, tag.offset(), "a resource needs an `x:Key` or an `x:Name`"),
            }
        }
        self.settle(draft, property, Setting::Keyed(entries), tags.first().map_or(0, |tag| tag.offset()));
    }

    fn is_element(&self, tag: Tag<'_>) -> bool {
        self.registry.find_type(tag.name()).is_some_and(|ty| self.registry.is_element(ty))
    }

    /// Compiles mixed text and inlines. White space collapses, and is dropped at the ends and around line breaks.
    fn inlines(&mut self, draft: &mut Draft, property: PropertyId, tag: Tag<'_>, content: &[Content<'_>]) {
        let is_edge =
            |piece: Option<&Content>| piece.is_none_or(|p| matches!(p, Content::Tag(t) if t.name() == "LineBreak"));
        let mut items = Vec::new();
        for (at, piece) in content.iter().enumerate() {
            match *piece {
                Content::Tag(inner) if self.is_element(inner) => {
                    let message = format!("an element within text, as this `{}` is, is not implemented", inner.name());
                    self.problem(Code::UnknownElement, inner.offset(), message);
                }
                Content::Tag(inner) => items.extend(self.member(draft.ty, Kind::List(Inline::ID), inner)),
                Content::Text(written, _) => {
                    let collapsed = collapse_whitespace(written);
                    let mut text = collapsed.as_str();
                    if is_edge(content[..at].last()) {
                        text = text.trim_start_matches(' ');
                    }
                    if is_edge(content.get(at + 1)) {
                        text = text.trim_end_matches(' ');
                    }
                    text = if tag.preserves_space() { written } else { text };
                    if content.len() == 1 && property == TextBlock::INLINES.id {
                        draft.block.replace(TextBlock::TEXT.id, Some(text.into()));
                        return;
                    } else if !text.is_empty() {
                        self.objects += 1;
                        let block = Rc::new(Block { values: vec![(Run::TEXT.id, text.into())], origin: None });
                        items.push(Item::Object(Prototype { ty: Run::ID, block, settings: Vec::new() }));
                    }
                }
            }
        }
        self.settle(draft, property, Setting::Many(items), tag.offset());
    }

    fn assign(&mut self, draft: &mut Draft, property: PropertyId, item: Item, offset: usize) {
        let Item::Value(value) = item else { return self.settle(draft, property, Setting::One(item), offset) };
        let nullable = value == Value::Null && self.registry.property(property).kind == Kind::Animated;
        let kind = if nullable { Kind::Any } else { self.registry.kind(draft.ty, property) };
        let value = match kind.coerce(value) {
            Ok(value) => value,
            Err(error) => return self.problem(Code::InvalidValue, offset, error.at(0)),
        };
        if let Value::Text(text) = &value {
            self.note_text(property, kind, text, offset);
        }
        if Dense::of(property).is_some()
            || [Panel::Z_INDEX.id, RotateTransform::ANGLE.id, DispatcherTimer::IS_ENABLED.id].contains(&property)
        {
            self.settle(draft, property, Setting::One(Item::Value(value)), offset);
        } else if self.is_unset(draft, property, offset) {
            draft.block.values.push((property, value));
        }
    }

    /// Checks and records strings that name something.
    fn note_text(&mut self, property: PropertyId, kind: Kind, text: &Rc<str>, offset: usize) {
        let need = match kind {
            Kind::ImageSource => Some(Need::Image),
            Kind::Handler => Some(Need::Code(Request::Handler)),
            _ if property == TextBlock::FONT_FAMILY.id => Some(Need::Font),
            _ => (property == ShaderEffect::SOURCE.id).then_some(Need::Shader),
        };
        if let Some(need) = need.filter(|&need| self.needed.insert((need, text.clone()))) {
            self.needs.push((need, text.clone(), offset));
        } else if property == DependencyObject::NAME.id && !text.is_empty() && !self.names.insert(text.clone()) {
            self.problem(Code::DuplicateName, offset, format!("the name `{text}` is used twice"));
        } else if property == EventTrigger::ROUTED_EVENT.id && self.registry.find_event(text).is_none() {
            self.problem(Code::UnknownProperty, offset, format!("the event `{text}` is not implemented"));
        } else if property == Storyboard::TARGET_PROPERTY.id
            && let Err(error) = property_path::parse(text)
        {
            self.problem(Code::InvalidValue, offset, error);
        }
    }

    fn settle(&mut self, draft: &mut Draft, property: PropertyId, setting: Setting, offset: usize) {
        if self.is_unset(draft, property, offset) {
            draft.settings.push((property, setting));
        }
    }

    fn is_unset(&mut self, draft: &Draft, property: PropertyId, offset: usize) -> bool {
        let set = draft.block.get(property).is_some() || draft.settings.iter().any(|(id, _)| *id == property);
        if set {
            self.problem(
                Code::InvalidContent,
                offset,
                format!("`{}` is set twice", self.registry.property(property).name),
            );
        }
        !set
    }
}

/// Where the first thing that is not white space stands.
fn first_offset(content: &[Content<'_>]) -> Option<usize> {
    content.iter().find_map(|piece| match *piece {
        Content::Tag(tag) => Some(tag.offset()),
        Content::Text(text, offset) => text.find(|c: char| !c.is_ascii_whitespace()).map(|at| offset + at),
    })
}

fn tags_in<'a>(content: &[Content<'a>]) -> Vec<Tag<'a>> {
    content.iter().filter_map(|piece| if let Content::Tag(tag) = piece { Some(*tag) } else { None }).collect()
}

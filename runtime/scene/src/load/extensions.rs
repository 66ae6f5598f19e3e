//! Compiles markup extensions, and data that is written in markup.

use footlight_markup::{Argument, Attribute, AttributeValue, Code, Extension, Namespace, Tag, ValueError, nearest};

use super::compile::{Compiler, Draft};
use super::{Item, Prototype, Setting, values};
use crate::model::builtins::*;
use crate::model::{PropertyId, TypeId, Value, type_key};

/// The extensions that are objects, each with the property that its unnamed argument sets.
const OBJECTS: [(&str, TypeId, PropertyId); 5] = [
    ("Binding", Binding::ID, Binding::PATH.id),
    ("Reference", Binding::ID, Binding::ELEMENT_NAME.id),
    ("TemplateBinding", TemplateBinding::ID, Binding::PATH.id),
    ("DynamicResource", DynamicResource::ID, DynamicResource::RESOURCE_KEY.id),
    ("RelativeSource", RelativeSource::ID, RelativeSource::MODE.id),
];

/// The key that an argument stands for: its text, or the key of a type's style.
fn key_of(argument: &Argument) -> Option<String> {
    match argument {
        Argument::Text(key) => Some(key.clone()),
        Argument::Extension(inner) if inner.name == "Type" => {
            Some(type_key(inner.main_argument("TypeName")?.rsplit(':').next()?))
        }
        Argument::Extension(inner) => {
            Some(format!("{{{} {}}}", inner.name, inner.main_argument("Member")?.rsplit(':').next()?))
        }
    }
}

/// The key that an `x:Key` gives.
pub(super) fn written_key(text: &str) -> String {
    match AttributeValue::parse(text) {
        Ok(AttributeValue::Extension(extension)) => {
            key_of(&Argument::Extension(extension)).unwrap_or_else(|| text.to_owned())
        }
        _ => text.to_owned(),
    }
}

fn resource_key(extension: &Extension) -> Option<String> {
    extension
        .arguments
        .iter()
        .find(|(name, _)| name.as_deref().is_none_or(|name| name == "ResourceKey"))
        .and_then(|(_, key)| key_of(key))
}

/// A field's value, where markup gives no type: a number or a truth, if it would be written back the same.
fn infer(text: &str) -> Value {
    let candidates = [
        text.parse().ok().map(Value::Int),
        text.parse().ok().map(Value::Number),
        Some(true.into()),
        Some(false.into()),
    ];
    let is_same =
        |value: &Value| value.to_string().eq_ignore_ascii_case(text) && value.to::<f64>().is_none_or(f64::is_finite);
    candidates.into_iter().flatten().find(is_same).unwrap_or_else(|| text.into())
}

impl Compiler<'_> {
    pub(super) fn assign_extension(
        &mut self,
        draft: &mut Draft,
        property: PropertyId,
        tag: Tag<'_>,
        extension: &Extension,
        offset: usize,
    ) {
        let text = match extension.name.as_str() {
            "Type" => extension.main_argument("TypeName"),
            _ => None,
        };
        if let Some(text) = text {
            return self.assign_text(draft, property, tag, text, offset);
        } else if property == Binding::CONVERTER.id {
            // It may be named by a key, by `{x:Static local:Name.Instance}` or by `{local:Name}`.
            let member = extension
                .main_argument("Member")
                .and_then(|it| it.rsplit(':').next()?.split('.').next())
                .map(str::to_owned);
            let name = if extension.name == "StaticResource" { resource_key(extension) } else { member };
            draft
                .block
                .replace(Internal::CONVERTER_KEY.id, Some(name.unwrap_or_else(|| extension.name.clone()).into()));
            if extension.name != "StaticResource" {
                return;
            }
        }
        if let Some(item) = self.extension(tag, Some((draft.ty, property)), extension, offset) {
            self.assign(draft, property, item, offset);
        }
    }

    /// Compiles an extension, for a property if that is known.
    pub(super) fn extension(
        &mut self,
        tag: Tag<'_>,
        place: Option<(TypeId, PropertyId)>,
        extension: &Extension,
        offset: usize,
    ) -> Option<Item> {
        let name = extension.name.as_str();
        let key = resource_key(extension);
        // WPF's system colours are written as resources, with a static member as the key.
        let system = key.as_deref().and_then(|key| key.strip_prefix("{Static ")?.strip_suffix("Key}"));
        let member = if name == "Static" { extension.main_argument("Member") } else { system };
        if let Some(text) = member.and_then(|member| values::static_text(self.registry, member)) {
            return place
                .map_or(Some(Item::Value(text.into())), |(ty, property)| self.text(ty, property, text, offset));
        }
        match (name, key, OBJECTS.iter().find(|(own, ..)| *own == name)) {
            ("Null", ..) => Some(Item::Value(Value::Null)),
            ("Type", Some(name), _) => Some(Item::Value(tag.qualify(&name).2.into())),
            ("StaticResource", Some(key), _) => {
                let key = self.intern(&key);
                self.note_use(key.clone(), 1);
                Some(Item::Resource(key, offset))
            }
            ("DynamicResource", Some(key), _) => {
                let mut draft = self.draft(DynamicResource::ID, offset);
                draft.block.values.push((DynamicResource::RESOURCE_KEY.id, key.into()));
                Some(Item::Object(draft.finish()))
            }
            (.., Some(&(_, ty, main))) => {
                Some(Item::Object(self.extension_object(tag, ty, main, &extension.arguments, offset)))
            }
            _ if self.is_skin && extension.arguments.iter().all(|(name, _)| name.is_some()) => {
                let path = (None, Argument::Text(name.trim_end_matches(',').to_owned()));
                let arguments = [&[path], &extension.arguments[..]].concat();
                Some(Item::Object(self.extension_object(tag, Binding::ID, Binding::PATH.id, &arguments, offset)))
            }
            ("Localize", ..) => self.localize(tag, extension, offset).map(Item::Object),
            ("Static", Some(member), _) => {
                let is_own = tag.qualify(&member).0 == Namespace::Custom;
                let code = if is_own { Code::MissingComponent } else { Code::UnknownExtension };
                self.problem(code, offset, format!("the value `{member}` has no definition"));
                None
            }
            _ => {
                let near = nearest(name, OBJECTS.iter().map(|(name, ..)| *name).chain(["StaticResource", "Localize"]));
                let error = ValueError::new(format!("`{{{name}}}` is not implemented")).suggest(near);
                self.problem(Code::UnknownExtension, offset, error);
                None
            }
        }
    }

    /// Compiles `{Localize key, name=value}` as a `MultiBinding` of its key and its arguments.
    fn localize(&mut self, tag: Tag<'_>, extension: &Extension, offset: usize) -> Option<Prototype> {
        let is_key = |name: &Option<String>| name.as_deref().is_none_or(|name| name == "Key");
        let (keys, arguments): (Vec<_>, Vec<_>) = extension.arguments.iter().partition(|(name, _)| is_key(name));
        if keys.len() != 1 {
            let why = "`{Localize}` takes one key, and then named arguments, as in `{Localize coins, count=3}`";
            self.problem(Code::UnknownExtension, offset, why);
            return None;
        }
        let mut parts = Vec::new();
        for (name, argument) in keys.iter().chain(&arguments) {
            let item = match argument {
                Argument::Text(key) if is_key(name) => Item::Value(key.as_str().into()),
                Argument::Text(text) => Item::Value(infer(text)),
                Argument::Extension(inner) => self.extension(tag, None, inner, offset)?,
            };
            parts.push(match item {
                Item::Object(binding) if self.is_binding(&binding) => Item::Object(binding),
                constant => {
                    let mut binding = self.draft(Binding::ID, offset);
                    self.assign(&mut binding, Binding::SOURCE.id, constant, offset);
                    Item::Object(binding.finish())
                }
            });
        }
        let names: String = arguments.iter().flat_map(|(name, _)| [name.as_deref().unwrap_or_default(), " "]).collect();
        let mut draft = self.draft(MultiBinding::ID, offset);
        draft.block.values.push((Internal::ARGUMENT_NAMES.id, names.into()));
        draft.settings.push((Internal::TEXT_PARTS.id, Setting::Many(parts)));
        Some(draft.finish())
    }

    fn extension_object(
        &mut self,
        tag: Tag<'_>,
        ty: TypeId,
        main: PropertyId,
        arguments: &[(Option<String>, Argument)],
        offset: usize,
    ) -> Prototype {
        let mut draft = self.draft(ty, offset);
        for (name, argument) in arguments {
            let property = match name.as_deref() {
                None => Some(main),
                Some("Name") if main == Binding::ELEMENT_NAME.id => Some(main),
                Some(name) => self.property(ty, (Namespace::Presentation, "", name), offset),
            };
            match (property, argument) {
                (None, _) => {}
                (Some(property), Argument::Text(text)) => self.assign_text(&mut draft, property, tag, text, offset),
                (Some(property), Argument::Extension(inner)) => {
                    self.assign_extension(&mut draft, property, tag, inner, offset)
                }
            }
        }
        draft.finish()
    }

    /// Compiles an attribute as a field.
    pub(super) fn field(&mut self, draft: &mut Draft, tag: Tag<'_>, attribute: Attribute<'_>) {
        let item = match AttributeValue::parse(attribute.value) {
            Ok(AttributeValue::Text(text)) => Some(Item::Value(infer(text))),
            Ok(AttributeValue::Extension(extension)) => self.extension(tag, None, &extension, attribute.value_offset),
            Err(error) => return self.problem(Code::InvalidValue, attribute.value_offset, error),
        };
        let name = self.intern(attribute.name);
        draft.settings.extend(item.map(|item| (Internal::FIELDS.id, Setting::Field(name, item))));
    }

    /// Compiles an element that stands for any value. A type of the game's own that has no definition becomes data.
    pub(super) fn any_item(&mut self, tag: Tag<'_>) -> Option<Item> {
        let is_undefined = tag.namespace() == Namespace::Custom && self.type_of(tag).is_none();
        self.item(tag, false).or_else(|| is_undefined.then(|| Item::Object(self.data(tag))))
    }

    /// Compiles data. Attributes and property elements are its fields, and child elements make it a list.
    pub(super) fn data(&mut self, tag: Tag<'_>) -> Prototype {
        let mut draft = self.draft(Data::ID, tag.offset());
        let is_undefined = tag.namespace() == Namespace::Custom;
        if is_undefined {
            draft.block.values.push((Internal::DATA_TYPE.id, tag.name().into()));
        }
        for attribute in tag.attributes() {
            match (attribute.namespace, attribute.name) {
                (Namespace::Xaml, _) | (_, "Changed") if !is_undefined => self.attribute(&mut draft, tag, attribute),
                (Namespace::Xaml, _) => {}
                _ => self.field(&mut draft, tag, attribute),
            }
        }
        // Nothing is known of what an undefined type does with elements that are not values.
        let is_wanted = |inner: &Tag<'_>| !is_undefined || inner.namespace() != Namespace::Presentation;
        let mut items = Vec::new();
        for inner in tag.tags() {
            let Some((_, name)) = inner.name().split_once('.') else {
                items.extend(Some(inner).filter(is_wanted).and_then(|inner| self.any_item(inner)));
                continue;
            };
            let mut parts: Vec<_> = inner.tags().filter(is_wanted).filter_map(|part| self.any_item(part)).collect();
            let item = if parts.len() > 1 { Some(Item::List(parts)) } else { parts.pop() };
            let item = item.unwrap_or_else(|| Item::Value(infer(&values::text_of(inner))));
            draft.settings.push((Internal::FIELDS.id, Setting::Field(self.intern(name), item)));
        }
        if !items.is_empty() {
            draft.settings.push((Internal::VALUE.id, Setting::One(Item::List(items))));
        }
        draft.finish()
    }
}

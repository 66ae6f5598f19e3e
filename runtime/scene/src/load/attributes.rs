//! Compiles attributes and property elements: which property each names, and how its value is kept.

use std::rc::Rc;

use footlight_markup::{Attribute, AttributeValue, Code, Namespace, Tag, ValueError, property_path, time};

use super::compile::{Compiler, Draft};
use super::{Item, Need, Prototype, Setting, definitions, type_names};
use crate::load::code_behind::Request;
use crate::model::builtins::*;
use crate::model::{Author, Element, Kind, PropertyFlags, PropertyId, TypeId, Value, dense_offset, is_size};
use crate::reactive::KeyStroke;

/// The properties whose value is a binding itself, for use elsewhere.
const HOLD_BINDINGS: [PropertyId; 3] =
    [Setter::VALUE.id, Condition::BINDING.id, HierarchicalDataTemplate::ITEMS_SOURCE.id];

impl Compiler<'_> {
    pub(super) fn property_element(&mut self, draft: &mut Draft, tag: Tag<'_>) {
        match self.property(draft.ty, (tag.namespace(), tag.uri(), tag.name()), tag.offset()) {
            Some(property) if property == Style::TRIGGERS.id && draft.ty == Style::ID => {
                self.style_triggers(draft, tag)
            }
            Some(property) => self.content(draft, property, tag, &tag.content().collect::<Vec<_>>()),
            None => {}
        }
    }

    /// Finds the property that an attribute or property element names, unless it has no effect.
    pub(super) fn property(
        &mut self,
        ty: TypeId,
        (namespace, uri, full): type_names::Name<'_>,
        offset: usize,
    ) -> Option<PropertyId> {
        let (owner, name) = full.split_once('.').map_or((None, full), |(owner, name)| (Some(owner), name));
        let has_owner =
            || owner.is_some_and(|owner| type_names::resolve(self.registry, (namespace, uri, owner)).is_some());
        let is_known = namespace != Namespace::Custom || has_owner() || self.is_stand_in(ty);
        let found = self.registry.find_property(ty, owner, name).filter(|_| is_known);
        match found.map(|id| (id, self.registry.property(id).flags)) {
            // The stand-in has been reported, and nothing is known of its properties.
            None if self.is_stand_in(ty) => {}
            None if namespace == Namespace::Custom || self.registry.info(ty).author == Author::Markup => {
                let error = ValueError::new(format!("the property `{full}` has no definition"));
                let near = self.registry.no_property(ty, owner, name).suggestion.filter(|_| is_known);
                self.problem(Code::MissingComponent, offset, error.suggest(near));
            }
            None => self.problem(Code::UnknownProperty, offset, self.registry.no_property(ty, owner, name)),
            Some((_, flags)) if flags.intersects(PropertyFlags::READ_ONLY) => {
                self.problem(Code::InvalidValue, offset, format!("`{name}` is read-only"));
            }
            Some((id, _)) if id == Control::TEMPLATE.id && self.registry.is_a(ty, UserControl::ID) => {
                self.problem(Code::UnknownProperty, offset, "a UserControl takes no template; a ContentControl does");
            }
            Some((id, flags)) => {
                self.is_portable &= self.registry.info(id.owner()).author == Author::Footlight;
                return Some(id).filter(|_| !flags.intersects(PropertyFlags::INERT));
            }
        }
        None
    }

    pub(super) fn attribute(&mut self, draft: &mut Draft, tag: Tag<'_>, attribute: Attribute<'_>) {
        let Attribute { namespace, uri, name, value, offset, value_offset } = attribute;
        let property = match (namespace, name) {
            (Namespace::Xaml, "Name") => Some(DependencyObject::NAME.id),
            (Namespace::Xaml, "Key" | "Class" | "ClassModifier" | "FieldModifier" | "Subclass" | "Uid" | "Shared") => {
                return;
            }
            // A visual's type belongs to the template, and its other attributes to the Canvas that it builds.
            _ if tag.name() == "Visual" && (draft.ty == Visual::ID) != (name == "Type") => return,
            _ => self.property(draft.ty, (namespace, uri, name), offset),
        };
        let Some(property) = property else {
            // A component's own bindings can still read what its code would have declared.
            let is_undeclared = || !name.contains('.') && self.registry.find_property(draft.ty, None, name).is_none();
            if self.registry.info(draft.ty).author == Author::Markup && is_undeclared() {
                self.field(draft, tag, attribute);
            }
            return;
        };
        match AttributeValue::parse(value) {
            Err(error) => self.problem(Code::InvalidValue, value_offset, error),
            Ok(AttributeValue::Text(text)) => {
                self.assign_text(draft, property, tag, text, value_offset + value.len() - text.len())
            }
            Ok(AttributeValue::Extension(extension)) => {
                self.assign_extension(draft, property, tag, &extension, value_offset)
            }
        }
    }

    pub(super) fn assign_text(
        &mut self,
        draft: &mut Draft,
        property: PropertyId,
        tag: Tag<'_>,
        text: &str,
        offset: usize,
    ) {
        let names_type = [Style::TARGET_TYPE, DataTemplate::DATA_TYPE, RelativeSource::ANCESTOR_TYPE]
            .map(|it| it.id)
            .contains(&property);
        let text = if names_type { tag.qualify(text.trim()).2 } else { text };
        if let Some(item) = self.text(draft.ty, property, text, offset) {
            self.assign(draft, property, item, offset);
        }
    }

    pub(super) fn text(&mut self, ty: TypeId, property: PropertyId, text: &str, offset: usize) -> Option<Item> {
        let kind = self.registry.kind(ty, property);
        if let Some(folder) = self.folder
            && let path_kind = if self.registry.asset_paths.contains(&property) { Kind::ImageSource } else { kind }
            && let Some(moved) = definitions::rebase(folder, property, path_kind, text)
        {
            return Some(Item::Value(Value::Text(self.intern(&moved))));
        } else if kind == Kind::Text {
            return Some(Item::Value(Value::Text(self.intern(text))));
        } else if text.trim().is_empty() && !matches!(kind, Kind::Any | Kind::Content) {
            return None;
        }
        if matches!(kind, Kind::Time | Kind::Duration | Kind::Repeat | Kind::KeyTime) && time::is_bare_days(text) {
            let number = text.trim();
            let meant = if kind == Kind::Repeat { format!("{number}x") } else { format!("0:0:{number}") };
            let error = ValueError::new(format!("`{number}` is a time in days")).suggest(Some(meant));
            self.problem(Code::SuspiciousValue, offset, error);
        }
        // An element that is not implemented may give a familiar name a meaning of its own.
        let code = if self.is_stand_in(ty) { Code::UnknownProperty } else { Code::InvalidValue };
        kind.parse(text).map_err(|error| self.problem(code, offset, error)).ok().map(Item::Value)
    }

    pub(super) fn assign(&mut self, draft: &mut Draft, property: PropertyId, item: Item, offset: usize) {
        let value = match item {
            Item::Value(value) => value,
            Item::Object(binding) if self.is_binding(&binding) && !HOLD_BINDINGS.contains(&property) => {
                return match self.registry.why_unbindable(property) {
                    Some(why) => self.problem(Code::UnknownExtension, offset, why),
                    None => self.settle(draft, property, Setting::Binding(binding), offset),
                };
            }
            other => return self.settle(draft, property, Setting::One(other), offset),
        };
        let kind = if value == Value::Null && self.registry.is_nullable(property) {
            Kind::Any
        } else {
            self.registry.kind(draft.ty, property)
        };
        // These are objects in .NET, where Blend resets them with a null.
        if value == Value::Null && matches!(kind, Kind::Keyword(_) | Kind::Numbers | Kind::Points) {
            return;
        }
        let value = match kind.coerce(value) {
            Ok(value) => value,
            Err(error) => return self.problem(Code::InvalidValue, offset, error.at(0)),
        };
        if let Value::Text(text) = &value {
            self.note_text(draft.ty, property, text, offset);
        }
        // These take effect by being written, which the values that instances share never are.
        if (dense_offset(property).is_some() && !is_size(property))
            || [Panel::Z_INDEX.id, DispatcherTimer::IS_ENABLED.id].contains(&property)
            || self.registry.property(property).flags.intersects(PropertyFlags::NOTIFIES)
        {
            self.settle(draft, property, Setting::One(Item::Value(value)), offset);
        } else if self.is_unset(draft, property, offset) {
            draft.block.values.push((property, value));
        }
    }

    pub(super) fn is_binding(&self, prototype: &Prototype) -> bool {
        matches!(prototype.ty, Binding::ID | TemplateBinding::ID | MultiBinding::ID | DynamicResource::ID)
    }

    /// Checks and records strings that name something.
    pub(super) fn note_text(&mut self, ty: TypeId, property: PropertyId, text: &Rc<str>, offset: usize) {
        let need = match self.registry.kind(ty, property) {
            Kind::ImageSource => Some(Need::Image),
            Kind::Handler => Some(Need::Code(Request::Handler)),
            _ if property == EventSetter::HANDLER.id => Some(Need::Code(Request::Handler)),
            _ if property == TextBlock::FONT_FAMILY.id => Some(Need::Font),
            _ => (property == ShaderEffect::SOURCE.id).then_some(Need::Shader),
        };
        if let Some(need) = need.filter(|&need| self.needed.insert((need, text.clone()))) {
            self.needs.push((need, text.clone(), offset));
        } else if property == DependencyObject::NAME.id
            && !text.is_empty()
            && self.unit.names.insert(text.clone(), ty).is_some()
        {
            self.problem(Code::DuplicateName, offset, format!("the name `{text}` is used twice"));
        } else if property == EventTrigger::ROUTED_EVENT.id && self.registry.find_event(text).is_none() {
            self.problem(Code::UnknownProperty, offset, format!("the event `{text}` is not implemented"));
        } else if property == KeyTrigger::KEY.id && !KeyStroke::is_key_name(text.trim()) {
            self.problem(Code::SuspiciousValue, offset, format!("there is no key `{text}`"));
        } else if property == Storyboard::TARGET_PROPERTY.id
            && let Err(error) = property_path::check(text)
        {
            self.problem(Code::InvalidValue, offset, error);
        } else if property == Binding::PATH.id
            && let Err(error) = property_path::parse_for_binding(text)
        {
            self.problem(Code::UnknownExtension, offset, error.at(0));
        }
    }

    pub(super) fn settle(&mut self, draft: &mut Draft, property: PropertyId, setting: Setting, offset: usize) {
        // Blend's triggers may stand beside an element's own.
        if property == Element::TRIGGERS.id || self.is_unset(draft, property, offset) {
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

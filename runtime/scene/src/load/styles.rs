//! Compiles styles and templates. What a template holds is compiled now, and built each time that it is used.

use std::rc::Rc;

use footlight_markup::{AttributeValue, Code, Namespace, Tag};

use super::compile::{Compiler, Draft};
use super::{Compiled, Item, Prototype, Setting, Validity, stand_ins, type_names};
use crate::model::builtins::*;
use crate::model::{Author, Element, Kind, PropertyFlags, TypeId, Value, split_property};

/// The name of a type in an attribute, written plainly or as `{x:Type Name}`.
pub(super) fn type_in(tag: Tag<'_>, attribute: &str) -> Option<(String, usize)> {
    let attribute = tag.attribute(attribute)?;
    let name = match AttributeValue::parse(attribute.value).ok()? {
        AttributeValue::Text(name) => name.trim().to_owned(),
        AttributeValue::Extension(extension) => extension.main_argument("TypeName")?.to_owned(),
    };
    Some((name, attribute.value_offset)).filter(|(name, _)| !name.is_empty())
}

/// Whether a property element of a template is the template's own, and not for each thing that it builds.
fn is_about_lower_items(part: Tag<'_>) -> bool {
    part.name().starts_with("HierarchicalDataTemplate.Item")
}

impl Compiler<'_> {
    /// Compiles with a style's or a template's `TargetType` in force.
    fn for_target<T>(&mut self, tag: Tag<'_>, compile: impl FnOnce(&mut Self) -> T) -> T {
        let target = type_in(tag, "TargetType").map(|(written, offset)| {
            let name = tag.qualify(&written);
            type_names::resolve(self.registry, name).unwrap_or_else(|| {
                self.report_unknown_type(name.0, name.2, offset);
                UnknownElement::ID
            })
        });
        let outer = std::mem::replace(&mut self.target_type, target);
        let compiled = compile(self);
        self.target_type = outer;
        compiled
    }

    /// Compiles what is built apart from the markup around it, and gives it to the object being drafted.
    fn defer(&mut self, draft: &mut Draft, tag: Tag<'_>, compile: impl FnOnce(&mut Self) -> Option<Prototype>) {
        let outer = std::mem::take(&mut self.unit);
        let mut root = compile(self);
        let mut unit = std::mem::replace(&mut self.unit, outer);
        if let Some(root) = root.as_mut().filter(|root| unit.has_skipped && self.registry.is_element(root.ty)) {
            unit.objects += stand_ins::add(root, tag);
        }
        let mut uses: Vec<_> = unit.uses.into_iter().collect();
        uses.sort();
        for (key, count) in uses.iter() {
            self.note_use(key.clone(), *count);
        }
        let source = self.source.clone();
        let objects = unit.objects;
        let height = unit.height;
        let warnings = Vec::new();
        let needs = Vec::new();
        let validity = Validity::Template;
        let compiled =
            root.map(|root| Rc::new(Compiled { source, root, objects, height, warnings, needs, uses, validity }));
        draft.settings.extend(compiled.map(|compiled| (Internal::VALUE.id, Setting::Deferred(compiled))));
    }

    pub(super) fn style(&mut self, tag: Tag<'_>) -> Prototype {
        self.for_target(tag, |compiler| compiler.object_from(tag, Style::ID, None))
    }

    pub(super) fn style_triggers(&mut self, draft: &mut Draft, tag: Tag<'_>) {
        self.defer(draft, tag, |compiler| {
            let mut set = compiler.draft(TriggerSet::ID, tag.offset());
            compiler.content(&mut set, Internal::TRIGGERS.id, tag, &tag.content().collect::<Vec<_>>());
            Some(set.finish())
        });
    }

    pub(super) fn template(&mut self, tag: Tag<'_>, ty: TypeId) -> Prototype {
        let mut draft = self.draft(ty, tag.offset());
        for attribute in tag.attributes() {
            self.attribute(&mut draft, tag, attribute);
        }
        for part in tag.tags().filter(|&part| is_about_lower_items(part)) {
            self.property_element(&mut draft, part);
        }
        let was_skin = self.is_skin;
        self.is_skin |= ty == Visual::ID;
        self.for_target(tag, |compiler| {
            compiler.defer(&mut draft, tag, |compiler| {
                if ty == Visual::ID {
                    Some(compiler.object_from(tag, Canvas::ID, None))
                } else {
                    compiler.looks(tag, ty)
                }
            });
        });
        self.is_skin = was_skin;
        draft.finish()
    }

    /// A template's one element, which takes the template's resources and triggers.
    fn looks(&mut self, tag: Tag<'_>, ty: TypeId) -> Option<Prototype> {
        let (parts, mut roots): (Vec<_>, Vec<_>) = tag.tags().partition(|inner| inner.name().contains('.'));
        roots.extend(parts.iter().filter(|part| part.name().ends_with(".VisualTree")).flat_map(|part| part.tags()));
        if let [_, second, ..] = roots[..] {
            self.problem(Code::InvalidContent, second.offset(), "a template holds only one element");
        }
        let Item::Object(mut root) = self.member(ty, Kind::Child, *roots.first()?)? else {
            self.problem(Code::InvalidContent, tag.offset(), "a template's element must be written within it");
            return None;
        };
        if ty == ItemsPanelTemplate::ID && !self.registry.is_a(root.ty, Panel::ID) {
            self.problem(Code::InvalidContent, tag.offset(), "an ItemsPanelTemplate holds a panel");
        }
        let mut own = Draft { ty, block: Default::default(), settings: Vec::new() };
        for part in
            parts.into_iter().filter(|&part| !part.name().ends_with(".VisualTree") && !is_about_lower_items(part))
        {
            self.property_element(&mut own, part);
        }
        for (property, setting) in own.settings {
            match setting {
                Setting::Keyed(_) => root.settings.insert(0, (property, setting)),
                _ if property == Style::TRIGGERS.id => root.settings.push((Internal::TRIGGERS.id, setting)),
                _ => {}
            }
        }
        Some(root)
    }

    /// A file of visuals, or one visual alone.
    pub(super) fn skin(&mut self, tag: Tag<'_>) -> Prototype {
        let mut draft = self.draft(Skin::ID, tag.offset());
        let tags = if tag.name() == "Visual" { vec![tag] } else { tag.tags().collect() };
        let (resources, visuals): (Vec<_>, Vec<_>) =
            tags.into_iter().partition(|inner| inner.name().ends_with(".Resources"));
        for part in resources {
            self.content(&mut draft, Element::RESOURCES.id, part, &part.content().collect::<Vec<_>>());
        }
        let visuals =
            visuals.into_iter().filter_map(|visual| self.member(Skin::ID, Kind::List(Visual::ID), visual)).collect();
        draft.settings.push((Skin::VISUALS.id, Setting::Many(visuals)));
        draft.finish()
    }

    /// Checks the property that a setter or a condition names, where its type is known, and parses the value as that.
    pub(super) fn check_setter(&mut self, draft: &mut Draft, tag: Tag<'_>) {
        let (attribute, named) =
            if draft.ty == EventSetter::ID { ("Event", EventSetter::EVENT) } else { ("Property", Setter::PROPERTY) };
        let (Some(full), Some(attribute)) = (draft.text(named), tag.attribute(attribute)) else {
            if tag.attribute("Binding").is_none() && tag.tags().all(|inner| !inner.name().ends_with(".Binding")) {
                self.problem(Code::UnknownProperty, tag.offset(), format!("`{}` needs a `{attribute}`", tag.name()));
            }
            return;
        };
        let (owner, name) = split_property(&full);
        let (namespace, uri, _) = tag.qualify(full.trim().trim_start_matches('('));
        let part = draft.text(Setter::TARGET_NAME).or_else(|| draft.text(EventTrigger::SOURCE_NAME));
        let target = part.map_or(self.target_type, |part| self.unit.names.get(&part).copied());
        let owner_type = owner.and_then(|owner| type_names::resolve(self.registry, (namespace, uri, owner)));
        // With no target type, the owner says what is meant, unless it only attaches properties to others.
        let own = |owner: TypeId| if self.registry.is_a(owner, Element::ID) { owner } else { Element::ID };
        let Some(ty) = target.or(owner_type.map(own)).filter(|&ty| !self.is_stand_in(ty)) else { return };
        let is_known = namespace != Namespace::Custom || owner_type.is_some();
        let property = match self.registry.find_property(ty, owner, name).filter(|_| is_known) {
            Some(property) if !self.registry.property(property).flags.intersects(PropertyFlags::INERT) => property,
            _ => {
                let written = owner.map_or(name.to_owned(), |owner| format!("{owner}.{name}"));
                self.property(ty, (namespace, uri, &written), attribute.value_offset);
                if self.registry.info(ty).author != Author::Markup {
                    draft.block.replace(named.id, None);
                }
                return;
            }
        };
        if let Some(why) = self.registry.why_unsettable(property).filter(|_| draft.ty == Setter::ID) {
            self.problem(Code::UnknownProperty, attribute.value_offset, why);
            draft.block.replace(named.id, None);
        } else if let Some(Value::Text(text)) = draft.block.get(Setter::VALUE.id).cloned() {
            let offset = tag.attribute("Value").map_or(tag.offset(), |value| value.value_offset);
            let value =
                if let Some(Item::Value(value)) = self.text(ty, property, &text, offset) { Some(value) } else { None };
            if let Some(Value::Text(text)) = &value {
                self.note_text(ty, property, text, offset);
            }
            draft.block.replace(Setter::VALUE.id, value);
        }
    }
}

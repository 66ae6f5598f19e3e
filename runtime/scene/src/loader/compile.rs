//! Turns a syntax tree into prototypes, and reports all that is wrong with it.

use std::rc::Rc;

use footlight_markup::{
    Attribute, AttributeValue, Code, Content, MAX_DEPTH, Namespace, Report, Source, Tag, ValueError, property_path,
    time,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::content::first_offset;
use super::definitions::{self, Definitions};
use super::{Compiled, Item, Need, Prototype, Setting, Validity, stand_ins, values};
use crate::builtins::*;
use crate::code_behind::{self, Request};
use crate::registry::{Author, Duties, PropertyId, Registry, Traits, TypeId};
use crate::resources::type_key;
use crate::store::{Block, Origin};
use crate::visual::Dense;
use crate::{Kind, Result, Storyboard, Value};

pub(super) struct Compiler<'a> {
    pub source: &'a Rc<Source>,
    pub registry: &'a Registry,
    /// The other files that it names, which have been loaded. `None` where there is no scene yet.
    pub definitions: Option<&'a Definitions>,
    /// The folder of the markup among the assets, where that is not the scene's own.
    pub folder: Option<&'a str>,
    /// The type that the root defines.
    pub own_type: Option<TypeId>,
    pub report: Report,
    /// Each distinct name and path is stored once, however many animations repeat it.
    strings: FxHashSet<Rc<str>>,
    needed: FxHashSet<(Need, Rc<str>)>,
    needs: Vec<(Need, Rc<str>, usize)>,
    pub unit: Unit,
    /// The `TargetType` of the style or template around the markup at hand.
    pub target_type: Option<TypeId>,
    /// Whether that is in a skin, where `{Field}` is a binding.
    pub is_skin: bool,
    /// Whether it has used only what every scene has.
    pub is_portable: bool,
}

/// What is known so far of a document or a template, each of which is built as one and has its own names.
#[derive(Default)]
pub(super) struct Unit {
    pub names: FxHashMap<Rc<str>, TypeId>,
    pub uses: FxHashMap<Rc<str>, usize>,
    pub objects: usize,
    /// How many elements are around the markup at hand.
    depth: usize,
    pub height: usize,
    /// Whether markup that is not implemented has been left out.
    pub has_skipped: bool,
}

/// An object that is being compiled.
pub(super) struct Draft {
    pub ty: TypeId,
    pub block: Block,
    pub settings: Vec<(PropertyId, Setting)>,
}

impl Draft {
    pub fn finish(mut self) -> Prototype {
        self.block.values.shrink_to_fit();
        self.settings.sort_by_key(|(_, setting)| !matches!(setting, Setting::Keyed(_)));
        Prototype { ty: self.ty, block: Rc::new(self.block), settings: self.settings, definition: None }
    }

    pub fn text(&self, property: crate::Property<String>) -> Option<Rc<str>> {
        if let Some(Value::Text(text)) = self.block.get(property.id) { Some(text.clone()) } else { None }
    }
}

impl<'a> Compiler<'a> {
    pub fn new(source: &'a Rc<Source>, registry: &'a Registry) -> Self {
        Self {
            source,
            registry,
            definitions: None,
            folder: None,
            own_type: None,
            report: Report::default(),
            strings: FxHashSet::default(),
            needed: FxHashSet::default(),
            needs: Vec::new(),
            unit: Unit::default(),
            target_type: None,
            is_skin: false,
            is_portable: true,
        }
    }

    pub fn compile(mut self, tag: Tag<'_>) -> Result<Compiled> {
        let root = self.root(tag);
        let Self { source, mut report, needs, unit: Unit { objects, height, .. }, .. } = self;
        let validity = match self.definitions {
            _ if self.is_portable => Validity::Anywhere,
            Some(definitions) => Validity::Scene(definitions.scene),
            None => Validity::Nowhere,
        };
        match root.filter(|_| !report.has_errors()) {
            Some(root) => {
                let (source, warnings) = (source.clone(), report.take());
                Ok(Compiled { source, root, objects, height, warnings, needs, uses: Vec::new(), validity })
            }
            None => Err(report.take().into()),
        }
    }

    fn root(&mut self, tag: Tag<'_>) -> Option<Prototype> {
        let is_visual = |tag: Tag<'_>| tag.name() == "Visual" && tag.attribute("Type").is_some();
        let item = match self.own_type {
            _ if is_visual(tag) || tag.tags().any(is_visual) => Some(Item::Object(self.skin(tag))),
            Some(ty) => {
                // The tag is the base, which may be unknown.
                if self.type_of(tag).is_none() {
                    self.report_unknown(tag);
                }
                let base = self.registry.info(ty).base;
                Some(Item::Object(self.object_from(tag, ty, base)))
            }
            None => self.item(tag, true),
        };
        let Some(Item::Object(mut root)) = item else {
            self.problem(Code::InvalidContent, tag.offset(), format!("`{}` cannot be the root", tag.name()));
            return None;
        };
        if self.unit.has_skipped && self.registry.is_element(root.ty) {
            self.unit.objects += stand_ins::add(&mut root, tag);
        }
        if let Some(class) = tag.attribute("Class").filter(|_| self.registry.is_element(root.ty)) {
            let name = definitions::class_name(class.value).rsplit('.').next().unwrap_or_default();
            Rc::make_mut(&mut root.block).values.push((Internal::DATA_TYPE.id, name.into()));
        }
        Some(root)
    }

    pub fn problem(&mut self, code: Code, offset: usize, problem: impl Into<ValueError>) {
        let skips = matches!(code, Code::UnknownElement | Code::UnknownProperty | Code::MissingComponent);
        (self.unit.has_skipped, self.is_portable) = (self.unit.has_skipped || skips, self.is_portable && !skips);
        self.report.add(code, self.source, offset, problem);
    }

    pub fn intern(&mut self, text: &str) -> Rc<str> {
        self.strings.get(text).cloned().unwrap_or_else(|| {
            let text: Rc<str> = text.into();
            self.strings.insert(text.clone());
            text
        })
    }

    pub fn type_of(&self, tag: Tag<'_>) -> Option<TypeId> {
        definitions::resolve(self.registry, (tag.namespace(), tag.uri(), tag.name()))
    }

    pub fn is_stand_in(&self, ty: TypeId) -> bool {
        self.registry.is_a(ty, UnknownElement::ID)
    }

    pub fn report_unknown_type(&mut self, namespace: Namespace, name: &str, offset: usize) {
        if namespace == Namespace::Custom {
            let message =
                format!("the type `{name}` has no definition: no `{name}.xaml`, no such `x:Class`, and no code");
            self.problem(Code::MissingComponent, offset, message);
        } else {
            let error = ValueError::new(format!("the element `{name}` is not implemented"));
            self.problem(Code::UnknownElement, offset, error.suggest(self.registry.nearest_type(name)));
        }
    }

    fn report_unknown(&mut self, tag: Tag<'_>) {
        let key = definitions::key_of((tag.namespace(), tag.uri(), tag.name()));
        // Why a file cannot be used has been said.
        if self.report.has_errors() && self.definitions.is_some_and(|definitions| definitions.found.contains(&key)) {
            return;
        }
        self.report_unknown_type(tag.namespace(), tag.name(), tag.offset());
    }

    /// Compiles an element that stands for a value. Where a visual is wanted, an unknown one gets a stand-in.
    pub fn item(&mut self, tag: Tag<'_>, visual: bool) -> Option<Item> {
        let (name, custom) = (tag.name(), tag.namespace() == Namespace::Custom);
        if let Some(ty) = self.type_of(tag).filter(|&ty| !self.registry.info(ty).is_abstract) {
            return Some(Item::Object(self.object(tag, ty)));
        } else if let Some(extension) = values::extension_of(tag).filter(|_| !custom) {
            return self.extension(tag, None, &extension, tag.offset());
        } else if let Some(kind) = values::kind_named(self.registry, name).filter(|_| !custom) {
            let value = values::read(tag, kind, &values::text_of(tag));
            return value
                .map_err(|error| self.problem(Code::InvalidValue, tag.offset(), error.at(0)))
                .ok()
                .map(Item::Value);
        }
        // A converter is registered by code, and the bindings that use it say if it is not.
        if visual || !(custom && name.ends_with("Converter")) {
            self.report_unknown(tag);
        }
        visual.then(|| Item::Object(self.object(tag, UnknownElement::ID)))
    }

    pub fn draft(&mut self, ty: TypeId, offset: usize) -> Draft {
        self.unit.objects = self.unit.objects.saturating_add(1);
        let origin = Some(Origin { source: self.source.clone(), offset: offset as u32 });
        Draft { ty, block: Block { values: Vec::new(), origin }, settings: Vec::new() }
    }

    pub fn object(&mut self, tag: Tag<'_>, ty: TypeId) -> Prototype {
        match ty {
            Data::ID => self.data(tag),
            ResourceDictionary::ID => self.dictionary(tag),
            Style::ID => self.style(tag),
            ControlTemplate::ID | DataTemplate::ID | ItemsPanelTemplate::ID | Visual::ID => self.template(tag, ty),
            _ => self.object_from(tag, ty, Some(ty)),
        }
    }

    /// Compiles an object that starts from the markup, if there is any, of `defined` or one of its bases.
    pub fn object_from(&mut self, tag: Tag<'_>, ty: TypeId, defined: Option<TypeId>) -> Prototype {
        let (mut draft, info) = (self.draft(ty, tag.offset()), self.registry.info(ty));
        let level = usize::from(self.registry.is_element(ty));
        self.unit.depth += level;
        self.unit.height = self.unit.height.max(self.unit.depth);
        let definition =
            defined.filter(|_| info.author != Author::Footlight).and_then(|ty| self.use_definition(ty, tag));
        self.is_portable &= info.author == Author::Footlight;
        if info.duties.has(Duties::CONTROL) && tag.attribute("Style").is_none() {
            self.note_use(type_key(&info.name).into(), 1);
        }
        draft.block.values.reserve_exact(tag.attributes().count());
        tag.attributes().for_each(|attribute| self.attribute(&mut draft, tag, attribute));

        let mut content = Vec::new();
        for piece in tag.content() {
            match piece {
                Content::Tag(inner) if code_behind::is_code(inner) => match code_behind::read(inner) {
                    Ok((request, text, offset)) => {
                        let folder = self.folder.filter(|_| request == Request::File);
                        let moved =
                            folder.and_then(|it| definitions::rebase(it, Image::SOURCE.id, Kind::ImageSource, &text));
                        self.needs.push((Need::Code(request), moved.map_or(text, Rc::from), offset));
                    }
                    Err(why) => self.problem(Code::UnknownElement, inner.offset(), why),
                },
                Content::Tag(inner)
                    if definitions::is_declaration(inner) && Some(ty) == self.own_type && self.unit.depth == 1 => {}
                Content::Tag(inner) if inner.name().contains('.') => self.property_element(&mut draft, inner),
                _ => content.push(piece),
            }
        }
        match (first_offset(&content), info.content) {
            (None, _) => {}
            (Some(_), Some(property)) => self.content(&mut draft, property, tag, &content),
            (Some(offset), None) => {
                self.problem(Code::InvalidContent, offset, format!("`{}` takes no content", tag.name()))
            }
        }
        if matches!(ty, Setter::ID | EventSetter::ID | Trigger::ID | Condition::ID) {
            self.check_setter(&mut draft, tag);
        }
        self.unit.depth -= level;
        Prototype { definition, ..draft.finish() }
    }

    /// The nearest of a type and its bases that has markup, whose size is added to that of this.
    fn use_definition(&mut self, ty: TypeId, tag: Tag<'_>) -> Option<TypeId> {
        let defined = self.registry.definition_of(ty)?;
        if let Some(markup) = self.definitions.and_then(|definitions| definitions.markup_of(defined)) {
            let height = (self.unit.depth + markup.height).saturating_sub(1);
            (self.unit.objects, self.unit.height) =
                (self.unit.objects.saturating_add(markup.objects), self.unit.height.max(height));
            if height > MAX_DEPTH {
                self.problem(Code::Limit, tag.offset(), format!("components nest elements more than {MAX_DEPTH} deep"));
            }
        }
        Some(defined)
    }

    pub fn note_use(&mut self, key: Rc<str>, count: usize) {
        let total = self.unit.uses.entry(key).or_default();
        *total = total.saturating_add(count);
    }

    pub fn property_element(&mut self, draft: &mut Draft, tag: Tag<'_>) {
        match self.property(draft.ty, (tag.namespace(), tag.uri(), tag.name()), tag.offset()) {
            Some(property) if property == Style::TRIGGERS.id && draft.ty == Style::ID => {
                self.style_triggers(draft, tag)
            }
            Some(property) => self.content(draft, property, tag, &tag.content().collect::<Vec<_>>()),
            None => {}
        }
    }

    /// Finds the property that an attribute or property element names, unless it has no effect.
    pub fn property(
        &mut self,
        ty: TypeId,
        (namespace, uri, full): definitions::Name<'_>,
        offset: usize,
    ) -> Option<PropertyId> {
        let (owner, name) = full.split_once('.').map_or((None, full), |(owner, name)| (Some(owner), name));
        let has_owner =
            || owner.is_some_and(|owner| definitions::resolve(self.registry, (namespace, uri, owner)).is_some());
        let is_known = namespace != Namespace::Custom || has_owner() || self.is_stand_in(ty);
        let found = self.registry.find_property(ty, owner, name).filter(|_| is_known);
        match found.map(|id| (id, self.registry.property(id).traits)) {
            // The stand-in has been reported, and nothing is known of its properties.
            None if self.is_stand_in(ty) => {}
            None if namespace == Namespace::Custom || self.registry.info(ty).author == Author::Markup => {
                let error = ValueError::new(format!("the property `{full}` has no definition"));
                let near = self.registry.no_property(ty, owner, name).suggestion.filter(|_| is_known);
                self.problem(Code::MissingComponent, offset, error.suggest(near));
            }
            None => self.problem(Code::UnknownProperty, offset, self.registry.no_property(ty, owner, name)),
            Some((_, traits)) if traits.has(Traits::READ_ONLY) => {
                self.problem(Code::InvalidValue, offset, format!("`{name}` is read-only"));
            }
            Some((id, _)) if id == Control::TEMPLATE.id && self.registry.is_a(ty, UserControl::ID) => {
                self.problem(Code::UnknownProperty, offset, "a UserControl takes no template; a ContentControl does");
            }
            Some((id, traits)) => {
                self.is_portable &= self.registry.info(id.owner()).author == Author::Footlight;
                return Some(id).filter(|_| !traits.has(Traits::INERT));
            }
        }
        None
    }

    pub fn attribute(&mut self, draft: &mut Draft, tag: Tag<'_>, attribute: Attribute<'_>) {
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

    pub fn assign_text(&mut self, draft: &mut Draft, property: PropertyId, tag: Tag<'_>, text: &str, offset: usize) {
        let names_type = [Style::TARGET_TYPE, DataTemplate::DATA_TYPE, RelativeSource::ANCESTOR_TYPE]
            .map(|it| it.id)
            .contains(&property);
        let text = if names_type { tag.qualify(text.trim()).2 } else { text };
        if let Some(item) = self.text(draft.ty, property, text, offset) {
            self.assign(draft, property, item, offset);
        }
    }

    pub fn text(&mut self, ty: TypeId, property: PropertyId, text: &str, offset: usize) -> Option<Item> {
        let kind = self.registry.kind(ty, property);
        if let Some(folder) = self.folder
            && let Some(moved) = definitions::rebase(folder, property, kind, text)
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

    pub fn assign(&mut self, draft: &mut Draft, property: PropertyId, item: Item, offset: usize) {
        let value = match item {
            Item::Value(value) => value,
            Item::Object(binding)
                if self.is_binding(&binding) && ![Setter::VALUE.id, Condition::BINDING.id].contains(&property) =>
            {
                return match self.registry.why_unbindable(property) {
                    Some(why) => self.problem(Code::UnknownExtension, offset, why),
                    None => self.settle(draft, property, Setting::Bound(binding), offset),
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
        if Dense::of(property).is_some()
            || [Panel::Z_INDEX.id, RotateTransform::ANGLE.id, DispatcherTimer::IS_ENABLED.id].contains(&property)
            || self.registry.property(property).traits.has(Traits::NOTIFIES)
        {
            self.settle(draft, property, Setting::One(Item::Value(value)), offset);
        } else if self.is_unset(draft, property, offset) {
            draft.block.values.push((property, value));
        }
    }

    pub fn is_binding(&self, prototype: &Prototype) -> bool {
        matches!(prototype.ty, Binding::ID | TemplateBinding::ID | MultiBinding::ID | DynamicResource::ID)
    }

    /// Checks and records strings that name something.
    pub fn note_text(&mut self, ty: TypeId, property: PropertyId, text: &Rc<str>, offset: usize) {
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
        } else if property == Storyboard::TARGET_PROPERTY.id
            && let Err(error) = property_path::parse(text)
        {
            self.problem(Code::InvalidValue, offset, error);
        } else if property == Binding::PATH.id
            && let Err(error) = property_path::parse_for_binding(text)
        {
            self.problem(Code::UnknownExtension, offset, error.at(0));
        }
    }

    pub fn settle(&mut self, draft: &mut Draft, property: PropertyId, setting: Setting, offset: usize) {
        // Blend's triggers may stand beside an element's own.
        if property == crate::Element::TRIGGERS.id || self.is_unset(draft, property, offset) {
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

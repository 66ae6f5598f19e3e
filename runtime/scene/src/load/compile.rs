//! Turns a syntax tree into prototypes, and reports all that is wrong with it.

use std::rc::Rc;

use footlight_markup::{Code, Content, MAX_DEPTH, Namespace, Report, Source, Tag, ValueError};
use rustc_hash::{FxHashMap, FxHashSet};

use super::content::first_offset;
use super::definitions::{self, Definitions};
use super::{Compiled, Item, Need, Prototype, Setting, Validity, declarations, stand_ins, type_names, values};
use crate::load::code_behind;
use crate::load::code_behind::Request;
use crate::model::builtins::*;
use crate::model::{
    Author, Block, Kind, Origin, Property, PropertyId, Registry, Result, TypeFlags, TypeId, Value, type_key,
};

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
    pub needed: FxHashSet<(Need, Rc<str>)>,
    pub needs: Vec<(Need, Rc<str>, usize)>,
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

    pub fn text(&self, property: Property<String>) -> Option<Rc<str>> {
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
                let source = source.clone();
                let warnings = report.take();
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
            let name = type_names::class_name(class.value).rsplit('.').next().unwrap_or_default();
            Rc::make_mut(&mut root.block).values.push((Internal::DATA_TYPE.id, name.into()));
        }
        Some(root)
    }

    pub fn problem(&mut self, code: Code, offset: usize, problem: impl Into<ValueError>) {
        let skips = matches!(code, Code::UnknownElement | Code::UnknownProperty | Code::MissingComponent);
        self.unit.has_skipped = self.unit.has_skipped || skips;
        self.is_portable = self.is_portable && !skips;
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
        type_names::resolve(self.registry, (tag.namespace(), tag.uri(), tag.name()))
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
        let key = type_names::key_of((tag.namespace(), tag.uri(), tag.name()));
        // Why a file cannot be used has been said.
        if self.report.has_errors() && self.definitions.is_some_and(|definitions| definitions.found.contains(&key)) {
            return;
        }
        self.report_unknown_type(tag.namespace(), tag.name(), tag.offset());
    }

    /// Compiles an element that stands for a value. Where a visual is wanted, an unknown one gets a stand-in.
    pub fn item(&mut self, tag: Tag<'_>, visual: bool) -> Option<Item> {
        let name = tag.name();
        let custom = tag.namespace() == Namespace::Custom;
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
            HierarchicalDataTemplate::ID => self.template(tag, ty),
            _ => self.object_from(tag, ty, Some(ty)),
        }
    }

    /// Compiles an object that starts from the markup, if there is any, of `defined` or one of its bases.
    pub fn object_from(&mut self, tag: Tag<'_>, ty: TypeId, defined: Option<TypeId>) -> Prototype {
        let mut draft = self.draft(ty, tag.offset());
        let info = self.registry.info(ty);
        let level = usize::from(self.registry.is_element(ty));
        self.unit.depth += level;
        self.unit.height = self.unit.height.max(self.unit.depth);
        let definition =
            defined.filter(|_| info.author != Author::Footlight).and_then(|ty| self.use_definition(ty, tag));
        self.is_portable &= info.author == Author::Footlight && !info.is_replaceable;
        if info.flags.intersects(TypeFlags::CONTROL) && tag.attribute("Style").is_none() {
            self.note_use(type_key(&info.name).into(), 1);
        }
        draft.block.values.reserve_exact(tag.attributes().count());
        for attribute in tag.attributes() {
            self.attribute(&mut draft, tag, attribute);
        }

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
                    if declarations::is_declaration(inner) && Some(ty) == self.own_type && self.unit.depth == 1 => {}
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
            self.unit.objects = self.unit.objects.saturating_add(markup.objects);
            self.unit.height = self.unit.height.max(height);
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
}

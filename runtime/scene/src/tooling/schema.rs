//! An XML schema, written from the property table, for completion in editors.
//!
//! It knows which elements, attributes and words go where. Other values are left to `footlight check`, and anything
//! in another namespace is let through.

use std::collections::BTreeSet;
use std::fmt::Write;

use footlight_markup::color;

use crate::load::VALUE_ELEMENTS;
use crate::model::builtins::*;
use crate::model::{Element, Kind, PropertyFlags, PropertyId, Registry, TypeId};

/// The head of the substitution group of all types. A validator's work grows with the cube of a content model's size,
/// so a wildcard stands in for it.
const ANYTHING: &str = "any.DependencyObject";
/// The head of what may stand in the place of any object: a binding, a resource or a collection.
const ITEM: &str = "any.Item";
const FOREIGN_ELEMENTS: &str = r###"<xs:any namespace="##other" processContents="skip"/>"###;
const FOREIGN_ATTRIBUTES: &str = r###"<xs:anyAttribute namespace="##other" processContents="skip"/>"###;
const MANY: &str = r#"<xs:choice minOccurs="0" maxOccurs="unbounded">"#;

struct Schema<'a> {
    registry: &'a Registry,
    text: String,
    /// Each attached property, under each name that it is written by.
    attached: Vec<(String, PropertyId)>,
    /// Those of them that are offered as elements too.
    attached_elements: Vec<String>,
    /// The lists of words that attributes take, in the order of their numbers.
    choices: Vec<&'static [&'static str]>,
    /// The heads of the groups that property elements hold.
    held: BTreeSet<String>,
}

fn escape(text: &str) -> String {
    text.trim().replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

fn annotation(doc: &str) -> String {
    if doc.is_empty() {
        String::new()
    } else {
        format!("<xs:annotation><xs:documentation>{}</xs:documentation></xs:annotation>", escape(doc))
    }
}

fn is_spelt(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// The schema of markup whose default namespace is `namespace`, which may be empty.
pub fn schema(registry: &Registry, namespace: &str) -> String {
    let target = if namespace.is_empty() {
        String::new()
    } else {
        format!(r#" xmlns="{0}" targetNamespace="{0}""#, escape(namespace))
    };
    let text = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Written from the property table: `footlight schema` prints it. -->\n\
         <xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\"{target} elementFormDefault=\"qualified\">\n"
    );
    let mut schema = Schema {
        registry,
        text,
        attached: Vec::new(),
        attached_elements: Vec::new(),
        choices: Vec::new(),
        held: BTreeSet::new(),
    };
    let types: Vec<_> = registry.types().map(|(ty, _)| ty).filter(|&ty| is_spelt(&registry.info(ty).name)).collect();
    schema.attached_groups(&types);
    for &ty in types.iter() {
        schema.declare(ty);
    }
    schema.values();
    schema.simple_types();
    schema.text + "</xs:schema>\n"
}

impl Schema<'_> {
    fn line(&mut self, line: impl std::fmt::Display) {
        _ = writeln!(self.text, "{line}");
    }

    /// The properties that can be written on a type, by all of their names. `inherited` adds those of its bases.
    fn members(&self, ty: TypeId, inherited: bool) -> Vec<(String, PropertyId)> {
        let mut members: Vec<(String, PropertyId)> = Vec::new();
        for owner in self.registry.lineage(ty).take(if inherited { usize::MAX } else { 1 }) {
            let own =
                self.registry.property_names(owner).filter(|(name, _)| members.iter().all(|(known, _)| known != name));
            members.extend(own.map(|(name, id)| (name.to_owned(), id)).collect::<Vec<_>>());
        }
        members.retain(|(name, id)| {
            is_spelt(name) && !self.registry.property(*id).flags.intersects(PropertyFlags::READ_ONLY)
        });
        members.sort();
        members
    }

    /// The head of the group that a property holds, if it holds objects.
    fn head_of(&self, kind: Kind) -> Option<String> {
        let ty = if matches!(kind, Kind::Children | Kind::Child) { Some(Element::ID) } else { kind.object_type() };
        let ty = ty.or(matches!(kind, Kind::Resources | Kind::Animated).then_some(DependencyObject::ID))?;
        (!self.registry.is_a(ty, BindingBase::ID)).then(|| format!("any.{}", self.registry.info(ty).name))
    }

    fn attribute(&mut self, name: &str, id: PropertyId) {
        let info = self.registry.property(id);
        let words = if let Kind::Keyword(words) = info.kind {
            Some(words)
        } else {
            (info.kind == Kind::Bool).then_some(&["True", "False"][..])
        };
        let ty = match words {
            Some(words) if !info.flags.intersects(PropertyFlags::INERT) => {
                let known = self.choices.iter().position(|known| *known == words);
                self.choices.extend(known.is_none().then_some(words));
                format!("words.{}", known.unwrap_or(self.choices.len() - 1))
            }
            _ => if matches!(info.kind, Kind::Color | Kind::Brush) { "colors" } else { "xs:string" }.to_owned(),
        };
        let doc = annotation(if info.flags.intersects(PropertyFlags::INERT) {
            "Accepted, with no effect."
        } else {
            info.doc
        });
        self.line(format_args!(r#"  <xs:attribute name="{name}" type="{ty}">{doc}</xs:attribute>"#));
    }

    fn property_element(&mut self, name: &str, id: PropertyId) {
        let info = self.registry.property(id);
        if info.kind != Kind::Handler {
            let head = self
                .head_of(if info.flags.intersects(PropertyFlags::INERT) { Kind::Any } else { info.kind })
                .unwrap_or(ANYTHING.to_owned());
            self.line(format_args!(r#"  <xs:element name="{name}" type="holds.{head}"/>"#));
            self.held.insert(head);
        }
    }

    fn attached_groups(&mut self, types: &[TypeId]) {
        for &ty in types {
            // Silverlight's `Canvas.ZIndex` is WPF's `Panel.ZIndex`.
            let members = self.members(ty, ty == Canvas::ID).into_iter().filter(|(_, id)| {
                let flags = self.registry.property(*id).flags;
                // WPF writes a timeline's own `DesiredFrameRate` as if it were attached.
                (flags.intersects(PropertyFlags::ATTACHED)
                    || ty == Timeline::ID && flags.intersects(PropertyFlags::INERT))
                    && (ty != Canvas::ID || self.registry.is_a(id.owner(), Panel::ID))
            });
            for (name, id) in members.collect::<Vec<_>>() {
                self.attached
                    .extend(self.registry.type_names(ty).into_iter().map(|owner| (format!("{owner}.{name}"), id)));
            }
        }
        for (group, holder) in [("Element", Canvas::ID), ("Object", Timeline::ID)] {
            let members: Vec<_> =
                self.attached.iter().filter(|(_, id)| self.registry.applies(holder, *id)).cloned().collect();
            self.line(format_args!(r#"<xs:attributeGroup name="attached.{group}">"#));
            for (name, id) in members.iter() {
                self.attribute(name, *id);
            }
            self.line(format_args!(r#"</xs:attributeGroup><xs:group name="attached.{group}"><xs:choice>"#));
            for (name, id) in members {
                if matches!(
                    self.registry.property(id).kind,
                    Kind::List(_) | Kind::Object(_) | Kind::Any | Kind::Reference
                ) {
                    self.property_element(&name, id);
                    self.attached_elements.push(name);
                }
            }
            self.line("</xs:choice></xs:group>");
        }
    }

    fn declare(&mut self, ty: TypeId) {
        let registry = self.registry;
        let info = self.registry.info(ty);
        let name = &info.name;
        let base = info.base.map(|base| &registry.info(base).name);
        let is_value = registry.is_a(ty, BindingBase::ID) || ty == DynamicResource::ID;
        let group = if is_value { Some(ITEM.to_owned()) } else { base.map(|base| format!("any.{base}")) };
        let group = group.map_or(String::new(), |group| format!(r#" substitutionGroup="{group}""#));
        self.line(format_args!(r#"<xs:element name="any.{name}" abstract="true"{group}/>"#));

        let inherited = info.base.map_or(Vec::new(), |base| self.members(base, true));
        let mut own = self.members(ty, false);
        own.retain(|(name, _)| inherited.iter().all(|(known, _)| known != name));
        self.line(format_args!(r#"<xs:attributeGroup name="attributes.{name}">"#));
        if let Some(base) = base {
            self.line(format_args!(r#"  <xs:attributeGroup ref="attributes.{base}"/>"#));
        }
        for (name, id) in own.iter().filter(|(_, id)| registry.property(*id).kind != Kind::Children) {
            self.attribute(name, *id);
        }
        self.line(format_args!(r#"</xs:attributeGroup><xs:group name="members.{name}"><xs:choice>"#));
        if let Some(base) = base {
            self.line(format_args!(r#"  <xs:group ref="members.{base}"/>"#));
        }
        let (shared, mut rest): (Vec<_>, Vec<_>) =
            own.into_iter().partition(|(_, id)| self.is_often_an_element(ty, *id));
        self.property_elements(ty, &shared);
        self.line("</xs:choice></xs:group>");
        if !info.is_abstract {
            rest.extend(inherited.into_iter().filter(|(_, id)| self.is_often_an_element(ty, *id)));
            self.line(format_args!(r#"<xs:group name="own.{name}"><xs:choice><xs:group ref="members.{name}"/>"#));
            self.property_elements(ty, &rest);
            self.line("</xs:choice></xs:group>");
            self.creatable(ty);
        }
    }

    /// An element's inherited numbers and words are hardly ever written as elements, and would be most of the schema.
    fn is_often_an_element(&self, ty: TypeId, property: PropertyId) -> bool {
        !self.registry.is_element(ty) && ty != Element::ID
            || self.head_of(self.registry.property(property).kind).is_some()
    }

    fn property_elements(&mut self, ty: TypeId, members: &[(String, PropertyId)]) {
        for owner in self.registry.type_names(ty) {
            for (name, id) in members {
                let full = format!("{owner}.{name}");
                if !self.attached_elements.contains(&full) {
                    self.property_element(&full, *id);
                }
            }
        }
    }

    fn creatable(&mut self, ty: TypeId) {
        let registry = self.registry;
        let info = self.registry.info(ty);
        let name = &info.name;
        let attached = if registry.is_element(ty) { "Element" } else { "Object" };
        let content = match registry.is_a(ty, FrameworkTemplate::ID) {
            true => Some(Kind::Children),
            false => info.content.map(|content| registry.kind(ty, content)),
        };
        let head = content.and_then(|kind| {
            self.head_of(if kind == Kind::Content && registry.is_element(ty) { Kind::Child } else { kind })
        });
        let choices = match head {
            Some(head) if head == ANYTHING => r#"<xs:any processContents="lax"/>"#.to_owned(),
            head => {
                let heads = head.into_iter().chain(content.map(|_| ITEM.to_owned()));
                let heads: String = heads.map(|head| format!(r#"<xs:element ref="{head}"/>"#)).collect();
                format!(r#"<xs:group ref="own.{name}"/><xs:group ref="attached.{attached}"/>{heads}{FOREIGN_ELEMENTS}"#)
            }
        };
        // Data takes any attribute as a field, and a skin's visual is a canvas too.
        let others = if matches!(ty, Data::ID | Visual::ID) {
            r#"<xs:anyAttribute processContents="skip"/>"#
        } else {
            FOREIGN_ATTRIBUTES
        };
        self.line(format_args!(
            r#"<xs:complexType name="{name}" mixed="true">{MANY}{choices}</xs:choice>
  <xs:attributeGroup ref="attributes.{name}"/><xs:attributeGroup ref="attached.{attached}"/>{others}</xs:complexType>"#
        ));
        for spelling in registry.type_names(ty) {
            let doc = annotation(info.doc);
            self.line(format_args!(
                r#"<xs:element name="{spelling}" type="{name}" substitutionGroup="any.{name}">{doc}</xs:element>"#
            ));
        }
    }

    /// The elements that are values or wrap lists, which take anything.
    fn values(&mut self) {
        let registry = self.registry;
        let lists =
            registry.types().flat_map(|(_, info)| &info.properties).filter_map(|property| match property.kind {
                Kind::List(item) => Some(format!("{}Collection", registry.info(item).name)),
                Kind::Keyword(_) => Some(property.name.clone()),
                _ => None,
            });
        let names: BTreeSet<_> = VALUE_ELEMENTS.split_whitespace().map(str::to_owned).chain(lists).collect();
        let is_type = |name: &str| registry.find_type(name).is_some_and(|ty| !registry.info(ty).is_abstract);
        self.line(format_args!(r#"<xs:element name="{ITEM}" abstract="true"/>"#));
        for name in names.iter().filter(|name| is_spelt(name) && !is_type(name)) {
            let is_item = name == "StaticResource" || name == "Point" || name.ends_with("Collection");
            let group = if is_item { format!(r#" substitutionGroup="{ITEM}""#) } else { String::new() };
            self.line(format_args!(r#"<xs:element name="{name}"{group}/>"#));
        }
        for head in std::mem::take(&mut self.held) {
            let choices = match head == ANYTHING {
                true => r#"<xs:any processContents="lax"/>"#.to_owned(),
                false => format!(r#"<xs:element ref="{head}"/><xs:element ref="{ITEM}"/>{FOREIGN_ELEMENTS}"#),
            };
            self.line(format_args!(
                r#"<xs:complexType name="holds.{head}" mixed="true">{MANY}{choices}</xs:choice>{FOREIGN_ATTRIBUTES}</xs:complexType>"#
            ));
        }
    }

    fn simple_types(&mut self) {
        let either_case = |c: char| {
            if c.is_ascii_alphabetic() {
                format!("[{}{}]", c.to_ascii_uppercase(), c.to_ascii_lowercase())
            } else {
                format!("[{c}]")
            }
        };
        for (number, words) in std::mem::take(&mut self.choices).into_iter().enumerate() {
            let spellings: Vec<String> = words.iter().map(|word| word.chars().map(either_case).collect()).collect();
            self.union(
                &format!("words.{number}"),
                words.iter().copied(),
                &format!(r"({}|\{{.*\}})?", spellings.join("|")),
            );
        }
        self.union("colors", color::names(), ".*");
    }

    /// A type that offers some words, and takes whatever fits a pattern.
    fn union<'w>(&mut self, name: &str, words: impl Iterator<Item = &'w str>, pattern: &str) {
        let words: String = words.map(|word| format!(r#"<xs:enumeration value="{word}"/>"#)).collect();
        let [offered, taken] = [words, format!(r#"<xs:pattern value="{pattern}"/>"#)].map(|facets| {
            format!(r#"<xs:simpleType><xs:restriction base="xs:token">{facets}</xs:restriction></xs:simpleType>"#)
        });
        self.line(format_args!(
            r#"<xs:simpleType name="{name}"><xs:union>{offered}{taken}</xs:union></xs:simpleType>"#
        ));
    }
}

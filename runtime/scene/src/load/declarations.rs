//! The type that a file defines, and the properties that it declares.

use std::rc::Rc;

use footlight_markup::{Code, Namespace, Report, Source, Tag, ValueError};

use super::Loader;
use super::styles::type_in;
use super::type_names::resolve;
use super::values;
use crate::model::builtins::UnknownElement;
use crate::model::{Kind, PropertyFlags, PropertyInfo, Registry, Result, TypeId, Value};

pub(super) fn is_declaration(tag: Tag<'_>) -> bool {
    tag.namespace() == Namespace::Xaml && matches!(tag.name(), "Members" | "Property")
}

impl Loader<'_> {
    /// Adds the type that a file defines, with the properties that it declares.
    pub(super) fn define_type(
        &mut self,
        tag: Tag<'_>,
        path: Option<&str>,
        defines: Option<(&str, &str)>,
        source: &Source,
        report: &mut Report,
    ) -> Option<TypeId> {
        let declarations = tag.tags().filter(|&inner| is_declaration(inner));
        let declarations: Vec<_> =
            declarations.flat_map(|it| if it.name() == "Members" { it.tags().collect() } else { vec![it] }).collect();
        let base =
            resolve(&self.model.registry, (tag.namespace(), tag.uri(), tag.name())).unwrap_or(UnknownElement::ID);
        let former = self.former_type(path.unwrap_or_default(), base);
        let known = former.or_else(|| {
            let registry = &self.model.registry;
            registry.find_type(defines?.0).filter(|&ty| !registry.info(ty).is_replaceable)
        });
        if defines.is_none() && declarations.is_empty() {
            return None;
        } else if !self.model.registry.is_element(base)
            || known.is_some_and(|known| !self.model.registry.is_a(known, base))
        {
            let wanted = known
                .and_then(|known| self.model.registry.info(known).base)
                .map_or("element", |base| &self.model.registry.info(base).name);
            report.add(
                Code::InvalidContent,
                source,
                tag.offset(),
                format!("the root of this component must be its base {wanted}"),
            );
            return None;
        }
        let registry = Rc::make_mut(&mut self.model.registry);
        let unnamed = format!("#{}", registry.types().count());
        let (key, name) = defines.unwrap_or((&unnamed, tag.name()));
        let added = known.map_or_else(|| registry.add_component(key, name, base, defines.is_some()), Ok);
        let ty = added.map_err(|error| report.add(Code::Limit, source, tag.offset(), error.to_string())).ok()?;
        if let Some(file) = path.and_then(|path| self.definitions.files.get_mut(&path.to_lowercase())) {
            file.ty = Some(ty);
        }
        for declaration in declarations {
            let outcome = read_declaration(declaration, registry)
                .and_then(|row| registry.declare(ty, row, former.is_some()).map_err(|it| it.to_string().into()));
            if let Some(error) = outcome.err() {
                report.add(Code::InvalidValue, source, declaration.offset(), error.at(0));
            }
        }
        Some(ty)
    }
}

/// Reads `<x:Property Name="Speed" Type="x:Double" Default="3"/>`.
fn read_declaration(tag: Tag<'_>, registry: &Registry) -> Result<PropertyInfo, ValueError> {
    let name = tag
        .attribute("Name")
        .map(|name| name.value.trim())
        .filter(|name| !name.is_empty())
        .ok_or("a property needs a `Name`")?;
    let kind = match type_in(tag, "Type").as_ref().map(|(written, _)| tag.qualify(written).2) {
        None | Some("Object") => Kind::Any,
        Some(written) => values::kind_named(registry, written)
            .or_else(|| registry.find_type(written).filter(|&ty| !registry.is_element(ty)).map(Kind::Object))
            .ok_or_else(|| format!("a property cannot be of the type `{written}`"))?,
    };
    let zero =
        || ["", "0", "0,0"].into_iter().filter(|_| kind.object_type().is_none()).find_map(|text| kind.parse(text).ok());
    let default = tag
        .attribute("Default")
        .map_or_else(|| Ok(zero().unwrap_or(Value::Null)), |default| kind.parse(default.value))?;
    Ok(PropertyInfo { name: name.to_owned(), kind, default, flags: PropertyFlags::PLAIN, doc: "" })
}

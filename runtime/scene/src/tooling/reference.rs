//! The reference page of all elements and properties, written from the property table.

use std::fmt::Write;

use crate::model::{Kind, PropertyFlags, PropertyId, PropertyInfo, Registry, TypeId, TypeInfo, Value};

const INTRODUCTION: &str = "\
# Markup reference

<!-- Written from the property table. `FOOTLIGHT_BLESS=1 cargo test reference` brings it up to date. -->

Every type that markup can name, with its properties and events. A type also has all that its base has.
Child elements and text set the property that is marked *content*. An *attached* property can be set on
other types, as `Owner.Name`. Descendants take an *inherited* one unless they set their own.
In Rust, `Canvas.ZIndex` is `Panel::Z_INDEX`: each constant is on the type that lists it here.
";

/// The page, in Markdown.
pub fn reference_page(registry: &Registry) -> String {
    let mut page = INTRODUCTION.to_owned();
    for (ty, info) in registry.types().filter(|(_, info)| !info.doc.is_empty()) {
        section(&mut page, registry, ty, info);
    }
    page
}

fn link(name: &str) -> String {
    format!("[{name}](#{})", name.to_lowercase())
}

fn section(page: &mut String, registry: &Registry, ty: TypeId, info: &TypeInfo) {
    let _ = write!(page, "\n## {}\n\n{}", info.name, info.doc.trim());
    if let Some(base) = info.base {
        let _ = write!(page, " Base: {}.", link(&registry.info(base).name));
    }
    page.push_str(if info.is_abstract { " It cannot be created.\n" } else { "\n" });
    let mut list = |title: &str, names: Vec<String>| {
        if !names.is_empty() {
            let _ = writeln!(page, "\n{title}: {}.", names.join(", "));
        }
    };
    let members =
        registry.types().filter(|(_, other)| other.doc.is_empty() && !other.is_abstract && other.base == Some(ty));
    list("Types", members.map(|(_, member)| format!("`{}`", member.name)).collect());
    let shared =
        |id: PropertyId| format!("`{}` of {}", registry.property(id).name, link(&registry.info(id.owner()).name));
    list("Also has", info.borrowed.iter().map(|&id| shared(id)).collect());
    list(
        "Defaults",
        info.defaults.iter().map(|(id, value)| format!("`{}` is `{value}`", registry.property(*id).name)).collect(),
    );
    list("Other names", registry.synonyms(ty).iter().map(|(other, name)| format!("`{other}` for `{name}`")).collect());
    let (inert, working): (Vec<_>, Vec<_>) =
        info.properties.iter().partition(|property| property.flags.intersects(PropertyFlags::INERT));
    list("Accepted, with no effect", inert.iter().map(|property| format!("`{}`", property.name)).collect());

    let (events, properties): (Vec<_>, Vec<_>) =
        working.into_iter().partition(|property| property.kind == Kind::Handler);
    if !properties.is_empty() {
        page.push_str("\n| Property | Takes | Default | Meaning |\n|---|---|---|---|\n");
    }
    for property in properties {
        let takes = match property.kind {
            Kind::Object(ty) => format!("a {}", link(&registry.info(ty).name)),
            Kind::List(ty) => format!("a list of {}", link(&registry.info(ty).name)),
            kind => kind.describe(),
        };
        let default = match (&property.default, property.kind) {
            (Value::Number(number), _) if number.is_nan() => "Auto".to_owned(),
            (Value::Number(count), Kind::Repeat) => format!("{count}x"),
            (Value::Null, _) => String::new(),
            (other, _) => other.to_string(),
        };
        let default = if default.is_empty() { default } else { format!("`{default}`") };
        let _ = writeln!(page, "| `{}` | {takes} | {default} | {} |", property.name, meaning(property));
    }
    if !events.is_empty() {
        page.push_str("\n| Event | Meaning |\n|---|---|\n");
    }
    for event in events {
        let _ = writeln!(page, "| `{}` | {} |", event.name, meaning(event));
    }
}

fn meaning(property: &PropertyInfo) -> String {
    let marks = [
        (PropertyFlags::CONTENT, " *Content.*"),
        (PropertyFlags::ATTACHED, " *Attached.*"),
        (PropertyFlags::INHERITED, " *Inherited.*"),
        (PropertyFlags::READ_ONLY, " *Read-only.*"),
        (PropertyFlags::BUBBLES, " *Bubbles.*"),
        (PropertyFlags::TUNNELS, " *Goes from the root inwards; handling it stops that.*"),
        (PropertyFlags::TWO_WAY, " *Binds both ways.*"),
    ];
    marks
        .iter()
        .filter(|(mark, _)| property.flags.intersects(*mark))
        .fold(property.doc.trim().to_owned(), |text, (_, mark)| text + mark)
}

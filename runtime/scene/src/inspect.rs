//! Looking into a scene: types, values and the tree as text.

use std::fmt::Write;

use footlight_markup::Size;

use crate::builtins::*;
use crate::geometry::Budget;
use crate::registry::PropertyId;
use crate::store::flag;
use crate::{Element, Object, Result, Scene, Traits};

impl Scene {
    /// The name of an object's type, such as `Ellipse`.
    pub fn type_name(&self, object: Object) -> Result<&str> {
        Ok(&self.registry.info(self.store.get(object)?.ty).name)
    }

    /// The root's `Width` and `Height`. Each is NaN where it is not set.
    pub fn root_size(&self) -> Size {
        let side = |side| self.root().map_or(f64::NAN, |root| self.read(root.0.index, side));
        Size::new(side(Element::WIDTH), side(Element::HEIGHT))
    }

    /// The title that the root asks for.
    pub fn title(&self) -> Option<&str> {
        let root = self.root()?.0.index;
        [Page::WINDOW_TITLE, Page::TITLE]
            .into_iter()
            .map(|title| self.read_text(root, title))
            .find(|title| !title.is_empty())
    }

    /// An object and all within it, one to a line, with the values that are set on each.
    pub fn describe(&self, object: Object) -> Result<String> {
        let mut text = String::new();
        self.store.get(object)?;
        self.describe_into(&mut text, object.index, "", 0, &Budget::new(self.store.len()));
        Ok(text)
    }

    pub(crate) fn label(&self, index: u32, property: PropertyId) -> String {
        let name = &self.registry.property(property).name;
        let is_own = self.registry.find_property(self.store[index].ty, None, name) == Some(property);
        let is_attached = self.registry.property(property).traits.has(Traits::ATTACHED)
            && (!is_own || property.owner() == Canvas::ID);
        if is_attached { format!("{}.{name}", self.registry.info(property.owner()).name) } else { name.clone() }
    }

    fn describe_into(&self, text: &mut String, index: u32, role: &str, depth: usize, budget: &Budget) {
        let record = &self.store[index];
        let dense =
            [Canvas::LEFT.id, Canvas::TOP.id, Panel::Z_INDEX.id, Element::OPACITY.id, RotateTransform::ANGLE.id]
                .map(|id| Some((id, self.registry.applies(record.ty, id).then(|| self.local(index, id))??)));
        let (nested, plain): (Vec<_>, Vec<_>) = record
            .values()
            .iter()
            .cloned()
            .chain(dense.into_iter().flatten())
            .filter(|(id, _)| id.owner() != Internal::ID || *id == Internal::VALUE.id)
            .partition(|(_, value)| !value.objects().is_empty());
        let _ = write!(text, "{:indent$}{role}{}", "", self.registry.info(record.ty).name, indent = 2 * depth);
        for (property, value) in plain {
            let _ = write!(text, " {}={:?}", self.label(index, property), value.to_string());
        }
        if record.has(flag::ELEMENT) {
            let size = self.nodes.node(record.link).size;
            let _ = write!(text, " ({} x {})", size.width, size.height);
        }
        text.push('\n');
        let mut resources: Vec<_> = self.resources.get(&index).into_iter().flatten().collect();
        resources.sort_by_key(|(key, _)| *key);
        let resources = resources.into_iter().map(|(key, value)| (format!("Resources[{key}]: "), value.clone()));
        for (role, value) in
            resources.chain(nested.into_iter().map(|(id, value)| (format!("{}: ", self.label(index, id)), value)))
        {
            if value.objects().is_empty()
                || role.starts_with("Storyboard.Target")
                || ["Style: ", "Template: ", "CurrentState: "].contains(&role.as_str())
                || self.live(&value).any(|held| self.store[held].has(flag::ELEMENT))
            {
                let _ = writeln!(text, "{:indent$}{role}{value}", "", indent = 2 * depth + 2);
                continue;
            }
            self.live(&value)
                .for_each(|held| _ = budget.visit(|| self.describe_into(text, held, &role, depth + 1, budget)));
        }
        for child in record.has(flag::ELEMENT).then(|| self.nodes.children(record.link)).into_iter().flatten() {
            budget.visit(|| self.describe_into(text, self.nodes.node(child).object, "", depth + 1, budget));
        }
    }
}

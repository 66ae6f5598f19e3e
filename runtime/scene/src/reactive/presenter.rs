//! A ContentPresenter, and the elements that lodge in one.
//!
//! An element that is a control's content is a child of a presenter deep in the control's template. For names,
//! resources and the templated parent it still counts as a child of the control, which is its *host*.

use footlight_markup::{Code, MAX_DEPTH};

use super::Pass;
use crate::builtins::*;
use crate::registry::PropertyId;
use crate::resources::data_key;
use crate::store::{NONE, flag};
use crate::{Kind, Object, Scene, Value};

/// Drops the first `_` that marks a letter, and halves each `__`.
fn without_access_key(text: &str) -> String {
    let mut parts: Vec<_> = text.split("__").map(str::to_owned).collect();
    if let Some(part) = parts.iter_mut().find(|part| part.trim_end_matches('_').contains('_')) {
        *part = part.replacen('_', "", 1);
    }
    parts.join("_")
}

impl Scene {
    /// As [`holders`](Self::holders), but from a lodger it goes straight to the host.
    pub(crate) fn logical_holders(&self, index: u32) -> impl Iterator<Item = u32> {
        let next = |&index: &u32| self.host_of(index).or_else(|| self.holders(index).nth(1));
        std::iter::successors(Some(index), next).take(4 * MAX_DEPTH)
    }

    #[inline]
    pub(crate) fn host_of(&self, index: u32) -> Option<u32> {
        let host = self.store[index].has(flag::LODGER).then(|| self.notes(index)?.partner)??;
        self.exists(host).then_some(host.index)
    }

    /// The elements that an object's own `Content` and `Items` hold.
    pub(crate) fn content_of(&self, index: u32) -> impl Iterator<Item = u32> {
        let holds_content = move |id: PropertyId| {
            (self.registry.property(id).kind == Kind::Content || id == ItemsControl::ITEMS.id)
                && !self.is_lent(index, id)
        };
        let values = self.store[index]
            .values()
            .iter()
            .filter(move |(id, value)| !value.objects().is_empty() && holds_content(*id));
        values.flat_map(|(_, value)| self.live(value)).filter(|&held| self.store[held].has(flag::ELEMENT))
    }

    /// The content that nothing shows, and that so would outlive its control.
    pub(super) fn unplaced_content(&self, index: u32) -> Vec<Object> {
        let is_loose = |&held: &u32| self.holders(held).nth(1).is_none() && self.store[held].link != self.root;
        self.content_of(index).filter(is_loose).map(|held| self.store.handle(held)).collect()
    }

    /// Makes an element a lodger of `host`. Says whether it can be added within `parent`.
    pub(super) fn lodge(&mut self, element: u32, host: u32, parent: u32, pass: &mut Pass) -> bool {
        let (parent, node) = (self.store[parent].link, self.store[element].link);
        if self.nodes.ancestry(parent).count() + self.nodes.height(node) > MAX_DEPTH {
            self.fault(element, Code::Limit, format!("templates nest elements more than {MAX_DEPTH} deep"));
            return false;
        } else if let Some(why) = self.why_not_child(parent, node) {
            pass.complain(self, host, Code::UnresolvedBinding, format!("the content cannot be shown: {why}"));
            return false;
        }
        self.notes_mut(element).partner = Some(self.store.handle(host));
        self.store[element].flags |= flag::LODGER;
        true
    }

    /// Takes a lodger out of the tree, and leaves it free to go elsewhere.
    pub(super) fn evict(&mut self, element: u32) {
        let node = self.store[element].link;
        if self.store[element].has(flag::LODGER) && self.unlink(node).is_ok() {
            self.store[element].flags &= !flag::LODGER;
            self.leave_names(element);
        }
    }

    /// Has a control let go of a lodger that code is taking away.
    pub(crate) fn check_out(&mut self, element: Object) {
        if let Some(host) = self.host_of(element.index) {
            self.store[element.index].flags &= !flag::LODGER;
            self.forget(host, element);
        }
    }

    /// The template with no key for the type of some data.
    pub(super) fn template_for(&self, item: &Value, from: u32, pass: &mut Pass) -> Option<u32> {
        let data = self.live(item).find(|&data| !self.store[data].has(flag::ELEMENT))?;
        pass.read(self, data, Internal::DATA_TYPE.id);
        let found = self.resource_in(self.logical_holders(from), &data_key(self.data_type(data)))?;
        self.live(found).find(|&template| self.store[template].ty == DataTemplate::ID)
    }

    pub(super) fn present(&mut self, index: u32, pass: &mut Pass) {
        pass.read(self, index, Internal::PLACE.id);
        pass.read(self, index, ContentPresenter::RECOGNIZES_ACCESS_KEY.id);
        let control = self
            .templated_parent_of(index)
            .filter(|&parent| self.registry.is_a(self.store[parent].ty, ContentControl::ID));
        let is_own = |property| self.store[index].local(property).is_some() || self.bound(index, property).is_some();
        let control = control.filter(|_| !is_own(ContentControl::CONTENT.id));
        let [content, template, pattern] =
            [ContentControl::CONTENT.id, ContentControl::CONTENT_TEMPLATE.id, ContentControl::CONTENT_STRING_FORMAT.id]
                .map(|property| {
                    pass.read(self, index, property);
                    self.read_watched(control.filter(|_| !is_own(property)).unwrap_or(index), property, pass)
                });
        let content = self.unbox(content, pass).value;
        let element = self.live(&content).find(|&held| self.store[held].has(flag::ELEMENT));
        let template = self
            .live(&template)
            .next()
            .or_else(|| self.template_for(&content, index, pass))
            .filter(|_| element.is_none());

        let shown = self.notes_mut(index).shown;
        let mut shown =
            shown.filter(|&it| self.exists(it) && self.holders(it.index).nth(1) == Some(index)).map(|it| it.index);
        if let Some(old) = shown {
            let built_from = self
                .instance(old)
                .filter(|_| self.host_of(old).is_none())
                .map(|it| it.template.as_ref().map(|it| it.0));
            let fits = match built_from {
                None => element == Some(old),
                Some(None) => element.is_none() && template.is_none() && content != Value::Null,
                Some(Some(own)) => template.map(|it| self.store.handle(it)) == Some(own),
            };
            match built_from {
                _ if fits => {}
                None => self.evict(old),
                Some(_) => self.discard(old),
            }
            shown = shown.filter(|_| fits);
        }
        if shown.is_none() {
            shown = self.new_content(index, &content, element, template, pass);
            shown.into_iter().for_each(|child| self.place(index, child));
        }
        self.notes_mut(index).shown = shown.map(|child| self.store.handle(child));
        match (shown.filter(|_| element.is_none()), template) {
            (None, _) => {}
            (Some(root), Some(_)) => self.show_item(root, content),
            (Some(block), None) => {
                match self.text_of(&content, if let Value::Text(pattern) = &pattern { pattern } else { "" }) {
                    Ok(Value::Text(text)) if self.read(index, ContentPresenter::RECOGNIZES_ACCESS_KEY) => {
                        self.write(block, TextBlock::TEXT.id, Some(without_access_key(&text).into()))
                    }
                    Ok(text) => self.write(block, TextBlock::TEXT.id, Some(text)),
                    Err(error) => pass.complain(self, control.unwrap_or(index), Code::UnresolvedBinding, error),
                }
            }
        }
    }

    fn new_content(
        &mut self,
        index: u32,
        content: &Value,
        element: Option<u32>,
        template: Option<u32>,
        pass: &mut Pass,
    ) -> Option<u32> {
        if let Some(element) = element {
            // Content that a template has passed on belongs to the outermost control that has it.
            let holders = std::iter::successors(Some(index), |&host| self.templated_parent_of(host));
            let has_it = |&host: &u32| host == index || self.store[host].values().iter().any(|(_, own)| own == content);
            let host = holders.take(MAX_DEPTH).take_while(has_it).last()?;
            // The presenter of a container is not its item's host: the list is.
            let host = self
                .instance(host)
                .filter(|it| it.template.is_none() && self.exists(it.parent))
                .map_or(host, |it| it.parent.index);
            // A presenter that is replacing another may run before that one has let go.
            if self.host_of(element) == Some(host) && self.nodes.visual(self.store[element].link).parent != NONE {
                self.unlink(self.store[element].link).ok()?;
            }
            self.lodge(element, host, index, pass).then_some(element)
        } else if let Some(template) = template {
            self.expand(template, index, index, Some(content.clone())).map(|root| root.index)
        } else {
            let block = (*content != Value::Null && self.check_room(1).is_ok())
                .then(|| self.allocate(TextBlock::ID, None).index)?;
            self.adopt_instance(block, index, None, Some(Value::Null));
            Some(block)
        }
    }
}

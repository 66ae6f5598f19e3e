//! A ContentPresenter, and the elements that it shows for a control.

use footlight_markup::{Code, MAX_DEPTH};

use super::JobRun;
use super::Reactor;
use super::source::{read_watched, unbox};
use crate::model::builtins::{
    ContentControl, ContentPresenter, DataTemplate, HeaderedContentControl, Internal, TextBlock,
};
use crate::model::{Object, ObjectFlags, ObjectId, PropertyId, Value, data_key};

/// Drops the first `_` that marks a letter, and halves each `__`.
fn without_access_key(text: &str) -> String {
    let mut parts: Vec<_> = text.split("__").map(str::to_owned).collect();
    if let Some(part) = parts.iter_mut().find(|part| part.trim_end_matches('_').contains('_')) {
        *part = part.replacen('_', "", 1);
    }
    parts.join("_")
}

impl Reactor<'_> {
    /// The content that nothing shows, and that so would outlive its control.
    pub(super) fn unplaced_content(&self, id: ObjectId) -> Vec<Object> {
        let is_loose = |&held: &ObjectId| {
            self.model.holders(held).nth(1).is_none() && Some(self.model.node(held)) != self.model.tree.root
        };
        self.model.content_of(id).filter(is_loose).map(|held| self.model.store.handle(held)).collect()
    }

    /// Makes an element a logical child of `host`. Says whether it can be added within `parent`.
    pub(super) fn attach_content(
        &mut self,
        element: ObjectId,
        host: ObjectId,
        parent: ObjectId,
        run: &mut JobRun,
    ) -> bool {
        let parent = self.model.node(parent);
        let node = self.model.node(element);
        if self.model.tree.ancestry(parent).count() + self.model.tree.height(node) > MAX_DEPTH {
            self.record_error(element, Code::Limit, format!("templates nest elements more than {MAX_DEPTH} deep"));
            return false;
        } else if let Some(why) = self.model.tree.why_not_child(parent, node) {
            run.report(self.model, host, Code::UnresolvedBinding, format!("the content cannot be shown: {why}"));
            return false;
        }
        self.model.set_logical_parent(element, Some(host));
        true
    }

    /// Takes a control's content out of the tree, and leaves it free to go elsewhere.
    pub(super) fn detach_content(&mut self, element: ObjectId) {
        let node = self.model.node(element);
        if self.model.is_presented(element) && self.model.unlink(node).is_ok() {
            self.model.set_logical_parent(element, None);
            self.model.leave_names(element);
        }
    }

    /// Clears a control's Content, or drops its item, when code takes that element away.
    pub fn release_from_host(&mut self, element: Object) {
        if let Some(host) = self.model.logical_parent(element.id) {
            self.model.set_logical_parent(element.id, None);
            self.model.forget(host, element);
        }
    }

    /// The template with no key for the type of some data.
    pub(super) fn template_for(&self, item: &Value, from: ObjectId, run: &mut JobRun) -> Option<ObjectId> {
        let data = self.model.live(item).find(|&data| !self.model.store[data].has(ObjectFlags::ELEMENT))?;
        run.depend_on(self.model, data, Internal::DATA_TYPE.id);
        let found = self.model.resource_in(self.model.logical_holders(from), &data_key(self.model.data_type(data)))?;
        self.model.live(found).find(|&template| self.model.is_a(template, DataTemplate::ID))
    }

    /// The control that a presenter works for.
    fn content_owner(&self, id: ObjectId) -> Option<ObjectId> {
        match self.model.store[id].local(Internal::CONTENT_OWNER.id) {
            Some(owner) => self.model.live(owner).next(),
            None => self.model.templated_parent(id),
        }
    }

    pub(super) fn present(&mut self, id: ObjectId, run: &mut JobRun) {
        run.depend_on(self.model, id, Internal::PLACE.id);
        run.depend_on(self.model, id, ContentPresenter::RECOGNIZES_ACCESS_KEY.id);
        run.depend_on(self.model, id, Internal::CONTENT_OWNER.id);
        let shows_header = self.model.read_text(id, ContentPresenter::CONTENT_SOURCE) == "Header";
        let of_control = |property: PropertyId| match property {
            _ if shows_header && property == ContentControl::CONTENT.id => HeaderedContentControl::HEADER.id,
            _ if shows_header && property == ContentControl::CONTENT_TEMPLATE.id => {
                HeaderedContentControl::HEADER_TEMPLATE.id
            }
            _ => property,
        };
        let control = self.content_owner(id).filter(|&owner| match shows_header {
            true => self.model.registry.applies(self.model.store[owner].ty, HeaderedContentControl::HEADER.id),
            false => self.model.is_a(owner, ContentControl::ID),
        });
        let is_own =
            |property| self.model.store[id].local(property).is_some() || self.active_binding(id, property).is_some();
        let control = control.filter(|_| !is_own(ContentControl::CONTENT.id));
        let [content, template, pattern] =
            [ContentControl::CONTENT.id, ContentControl::CONTENT_TEMPLATE.id, ContentControl::CONTENT_STRING_FORMAT.id]
                .map(|property| {
                    run.depend_on(self.model, id, property);
                    match control.filter(|_| !is_own(property)) {
                        Some(control) => read_watched(self.model, control, of_control(property), run),
                        None => read_watched(self.model, id, property, run),
                    }
                });
        let content = unbox(self.model, content, run).value;
        let element = self.model.live(&content).find(|&held| self.model.store[held].has(ObjectFlags::ELEMENT));
        let template = self
            .model
            .live(&template)
            .next()
            .or_else(|| self.template_for(&content, id, run))
            .filter(|_| element.is_none());

        let shown = self.state_mut(id).shown;
        let mut shown =
            shown.filter(|&it| self.model.exists(it) && self.model.holders(it.id).nth(1) == Some(id)).map(|it| it.id);
        if let Some(old) = shown {
            let built_from = self
                .instance(old)
                .filter(|_| self.model.logical_parent(old).is_none())
                .map(|it| it.template.as_ref().map(|it| it.0));
            let fits = match built_from {
                None => element == Some(old),
                Some(None) => element.is_none() && template.is_none() && content != Value::Null,
                Some(Some(own)) => template.map(|it| self.model.store.handle(it)) == Some(own),
            };
            match built_from {
                _ if fits => {}
                // Its control has been freed, and could not free what was shown elsewhere.
                None if self.model.is_presented(old) && self.model.logical_parent(old).is_none() => self.discard(old),
                None => self.detach_content(old),
                Some(_) => self.discard(old),
            }
            shown = shown.filter(|_| fits);
        }
        if shown.is_none() {
            shown = self.new_content(id, &content, element, template, run);
            if let Some(child) = shown {
                self.place(id, child);
            }
        }
        self.state_mut(id).shown = shown.map(|child| self.model.store.handle(child));
        match (shown.filter(|_| element.is_none()), template) {
            (None, _) => {}
            (Some(root), Some(_)) => self.show_item(root, content),
            (Some(block), None) => {
                match self.text_of(&content, if let Value::Text(pattern) = &pattern { pattern } else { "" }) {
                    Ok(Value::Text(text)) if self.model.read(id, ContentPresenter::RECOGNIZES_ACCESS_KEY) => {
                        self.model.write(block, TextBlock::TEXT.id, Some(without_access_key(&text).into()))
                    }
                    Ok(text) => self.model.write(block, TextBlock::TEXT.id, Some(text)),
                    Err(error) => run.report(self.model, control.unwrap_or(id), Code::UnresolvedBinding, error),
                }
            }
        }
    }

    fn new_content(
        &mut self,
        id: ObjectId,
        content: &Value,
        element: Option<ObjectId>,
        template: Option<ObjectId>,
        run: &mut JobRun,
    ) -> Option<ObjectId> {
        if let Some(element) = element {
            // Content that a template has passed on belongs to the outermost control that has it.
            let holders = std::iter::successors(Some(id), |&host| self.content_owner(host));
            let has_it =
                |&host: &ObjectId| host == id || self.model.store[host].values().iter().any(|(_, own)| own == content);
            let host = holders.take(MAX_DEPTH).take_while(has_it).last()?;
            // The presenter of a container is not its item's host: the list is.
            let host = self
                .instance(host)
                .filter(|it| it.template.is_none() && self.model.exists(it.parent))
                .map_or(host, |it| it.parent.id);
            // A presenter that is replacing another may run before that one has let go.
            if self.model.logical_parent(element) == Some(host)
                && self.model.tree[self.model.node(element)].parent.is_some()
            {
                self.model.unlink(self.model.node(element)).ok()?;
            }
            self.attach_content(element, host, id, run).then_some(element)
        } else if let Some(template) = template {
            self.expand(template, id, id, Some(content.clone())).map(|root| root.id)
        } else {
            let block = (*content != Value::Null && self.model.check_room(1).is_ok())
                .then(|| self.allocate(TextBlock::ID, None).id)?;
            self.adopt_instance(block, id, None, Some(Value::Null));
            Some(block)
        }
    }
}

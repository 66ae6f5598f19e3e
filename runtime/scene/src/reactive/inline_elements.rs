//! Makes the elements within a TextBlock's text, and the buttons of its links, its children.

use super::{JobKind, JobRun, Reactor};
use crate::model::builtins::{HyperlinkArea, InlineUIContainer, Internal, Span, TextBlock};
use crate::model::{Budget, ObjectFlags, ObjectId};

impl Reactor<'_> {
    /// The job of an InlineUIContainer or a Hyperlink, which starts that of its TextBlock. So plain text has none.
    pub(super) fn join_text_block(&mut self, container: ObjectId, run: &mut JobRun) {
        let mut holders =
            self.model.holders(container).inspect(|&it| run.depend_on(self.model, it, Internal::PLACE.id));
        let block = holders.find(|&holder| self.model.store[holder].has(ObjectFlags::ELEMENT));
        drop(holders);
        run.depend_on(self.model, container, InlineUIContainer::CHILD.id);
        run.depend_on(self.model, container, Span::INLINES.id);
        if let Some(block) = block.filter(|&block| self.model.is_a(block, TextBlock::ID)) {
            self.schedule(block, JobKind::InlineElements);
        }
    }

    pub(super) fn update_inline_elements(&mut self, block: ObjectId, run: &mut JobRun) {
        run.depend_on(self.model, block, TextBlock::INLINES.id);
        let mut wanted = Vec::new();
        let mut links = Vec::new();
        self.model.each_run(block, &Budget::new(0), &mut |inline, _| {
            let element = self.model.inline_element(inline);
            let link = self.model.link_of(inline);
            wanted.extend(element.map(|element| self.model.tree[element].object));
            links.extend(link);
            if element.is_some() || link.is_some() {
                for span in self.model.holders(inline).skip(1).take_while(|&holder| holder != block) {
                    run.depend_on(self.model, span, Span::INLINES.id);
                }
            }
        });
        let children = self.model.tree.children(self.model.node(block));
        let mut shown: Vec<_> = children.map(|child| self.model.tree[child].object).collect();
        shown.retain(|&child| !self.model.is_a(child, HyperlinkArea::ID));
        for &element in shown.iter().filter(|element| !wanted.contains(element)) {
            self.detach_content(element);
        }
        for element in wanted.into_iter().filter(|element| !shown.contains(element)) {
            if self.attach_content(element, block, block, run) {
                self.place(block, element);
            }
        }
        links.dedup();
        self.update_link_areas(block, links);
    }
}

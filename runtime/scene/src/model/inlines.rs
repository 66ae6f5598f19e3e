//! The text of a TextBlock, which it may hold plainly or as inlines.

use super::{Budget, Model, NodeId, ObjectFlags, ObjectId, Result, Value};
use crate::model::builtins::{Hyperlink, InlineUIContainer, LineBreak, Run, Span, TextBlock};

impl Model {
    /// Calls `visit` with each Run, LineBreak and InlineUIContainer in a TextBlock or Span, and its text.
    pub fn each_run(&self, id: ObjectId, budget: &Budget, visit: &mut dyn FnMut(ObjectId, &str)) {
        let list =
            if self.registry.is_a(self.store[id].ty, TextBlock::ID) { TextBlock::INLINES } else { Span::INLINES };
        match self.store[id].ty {
            Run::ID => visit(id, self.read_text(id, Run::TEXT)),
            LineBreak::ID => visit(id, "\n"),
            InlineUIContainer::ID => visit(id, " "),
            _ if self.store[id].local(list.id).is_none() => visit(id, self.read_text(id, TextBlock::TEXT)),
            _ => {
                self.read_objects(id, list).for_each(|inline| _ = budget.visit(|| self.each_run(inline, budget, visit)))
            }
        }
    }

    /// The element of an InlineUIContainer.
    pub fn inline_element(&self, inline: ObjectId) -> Option<NodeId> {
        self.store[self.read_objects(inline, InlineUIContainer::CHILD).next()?].node
    }

    /// The Hyperlink that an inline is, or is in.
    pub fn link_of(&self, inline: ObjectId) -> Option<ObjectId> {
        let mut inlines = self.holders(inline).take_while(|&holder| !self.store[holder].has(ObjectFlags::ELEMENT));
        inlines.find(|&holder| self.store[holder].ty == Hyperlink::ID)
    }

    /// Makes a TextBlock's plain text its first inline, so that others can be added to it.
    pub fn text_to_inline(&mut self, id: ObjectId) -> Result<()> {
        let text = self.read_text(id, TextBlock::TEXT);
        if !text.is_empty() && self.store[id].local(TextBlock::INLINES.id).is_none() {
            let text = Value::from(text);
            self.check_room(1)?;
            let run = self.allocate(Run::ID, None);
            self.write(run.id, Run::TEXT.id, Some(text));
            self.write(id, TextBlock::INLINES.id, Some(vec![run].into()));
        }
        Ok(())
    }

    /// A TextBlock's text, whether it was given plainly or as inlines.
    pub fn plain_text(&self, id: ObjectId) -> Value {
        let mut all = String::new();
        self.each_run(id, &Budget::new(0), &mut |_, text| all.push_str(text));
        all.into()
    }
}

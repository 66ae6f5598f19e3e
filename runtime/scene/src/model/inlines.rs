//! The text of a TextBlock, which it may hold plainly or as inlines.

use super::{Budget, Model, ObjectId, Value};
use crate::model::builtins::{LineBreak, Run, Span, TextBlock};

impl Model {
    /// Calls `visit` with each Run and LineBreak in a TextBlock or Span, and its text.
    pub fn each_run(&self, id: ObjectId, budget: &Budget, visit: &mut dyn FnMut(ObjectId, &str)) {
        let list =
            if self.registry.is_a(self.store[id].ty, TextBlock::ID) { TextBlock::INLINES } else { Span::INLINES };
        match self.store[id].ty {
            Run::ID => visit(id, self.read_text(id, Run::TEXT)),
            LineBreak::ID => visit(id, "\n"),
            _ if self.store[id].local(list.id).is_none() => visit(id, self.read_text(id, TextBlock::TEXT)),
            _ => {
                self.read_objects(id, list).for_each(|inline| _ = budget.visit(|| self.each_run(inline, budget, visit)))
            }
        }
    }

    /// A TextBlock's text, whether it was given plainly or as inlines.
    pub fn plain_text(&self, id: ObjectId) -> Value {
        let mut all = String::new();
        self.each_run(id, &Budget::new(0), &mut |_, text| all.push_str(text));
        all.into()
    }
}

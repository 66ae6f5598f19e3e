//! Where the text of each Hyperlink lies.

use kurbo::Rect;

use crate::model::{Model, ObjectId};

/// The boxes of a text's links, with one for each stretch of a line.
#[derive(Default)]
pub(crate) struct Links(Vec<(ObjectId, Rect)>);

impl Links {
    /// Notes the cell of a glyph of `inline`, if that is in a link.
    pub(super) fn add(&mut self, model: &Model, inline: ObjectId, cell: Rect) {
        let Some(link) = model.link_of(inline) else { return };
        match self.0.last_mut() {
            Some((last, stretch)) if *last == link && stretch.y0 == cell.y0 => *stretch = stretch.union(cell),
            _ => self.0.push((link, cell)),
        }
    }

    pub fn boxes_of(&self, link: ObjectId) -> impl Iterator<Item = Rect> {
        self.0.iter().filter(move |(own, _)| *own == link).map(|&(_, stretch)| stretch)
    }
}

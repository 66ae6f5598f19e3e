//! The button that lies over each Hyperlink, and the link's look while the pointer is over that.

use super::source::read_watched;
use super::{JobKind, JobRun, Reactor};
use crate::model::builtins::{Hyperlink, HyperlinkArea, TextBlock};
use crate::model::{Element, ObjectId, Value};

impl Reactor<'_> {
    /// Gives a TextBlock one area for each of these links, and none for any other.
    pub(super) fn update_link_areas(&mut self, block: ObjectId, mut links: Vec<ObjectId>) {
        let children = self.model.tree.children(self.model.node(block)).map(|child| self.model.tree[child].object);
        let areas: Vec<_> = children.filter(|&child| self.model.is_a(child, HyperlinkArea::ID)).collect();
        for area in areas {
            let link = self.model.read_objects(area, HyperlinkArea::LINK).next();
            match links.iter().position(|&own| Some(own) == link) {
                Some(at) => _ = links.remove(at),
                None => {
                    if let Some(link) = link {
                        self.show_hover(link, false, &mut JobRun::default());
                    }
                    self.discard(area);
                }
            }
        }
        for link in links {
            if self.model.check_room(1).is_ok() {
                let area = self.allocate(HyperlinkArea::ID, None).id;
                self.model.write(area, HyperlinkArea::LINK.id, Some(self.model.store.handle(link).into()));
                self.place(block, area);
                self.schedule(area, JobKind::LinkHover);
            }
        }
    }

    /// The job of a HyperlinkArea.
    pub(super) fn follow_link_hover(&mut self, area: ObjectId, run: &mut JobRun) {
        let is_over = read_watched(self.model, area, Element::IS_MOUSE_OVER.id, run) == true.into();
        let link = self.model.read_objects(area, HyperlinkArea::LINK).next();
        if let Some(link) = link {
            self.show_hover(link, is_over, run);
        }
    }

    fn show_hover(&mut self, link: ObjectId, is_over: bool, run: &mut JobRun) {
        let pairs = [
            (TextBlock::FOREGROUND.id, Hyperlink::MOUSE_OVER_FOREGROUND.id),
            (TextBlock::TEXT_DECORATIONS.id, Hyperlink::MOUSE_OVER_TEXT_DECORATIONS.id),
        ];
        for (property, hovered) in pairs {
            let value = read_watched(self.model, link, hovered, run);
            if is_over && value != Value::Null {
                self.set_trigger_override(link, property, Some(value));
            } else {
                self.clear_trigger_override(link, property);
            }
        }
    }
}

//! Compiles what stands between an element's tags: children, lists, single values and text.

use footlight_markup::{Code, Content, Tag, collapse_whitespace};

use super::compile::{Compiler, Draft};
use super::{Item, Prototype, Setting, values};
use crate::model::builtins::*;
use crate::model::{Element, Kind, PropertyId, TypeId};

impl Compiler<'_> {
    /// Compiles what stands between an element's tags as the value of one property.
    pub(super) fn content(&mut self, draft: &mut Draft, property: PropertyId, tag: Tag<'_>, content: &[Content<'_>]) {
        let Some(offset) = first_offset(content) else { return };
        let kind = self.registry.kind(draft.ty, property);
        let mut tags = tags_in(content);
        if kind == Kind::List(Inline::ID) {
            return self.inlines(draft, property, tag, content);
        } else if tags.is_empty() && !self.is_stand_in(draft.ty) {
            return self.assign_text(draft, property, tag, &values::text_of(tag), offset);
        }
        let stray = content.iter().find(|piece| matches!(piece, Content::Text(text, _) if !text.trim().is_empty()));
        if let Some(Content::Text(text, at)) = stray.filter(|_| !self.is_stand_in(draft.ty)) {
            self.problem(Code::InvalidContent, *at, format!("the text `{}` is out of place", text.trim()));
        }
        let is_list = matches!(kind, Kind::List(_) | Kind::Children | Kind::Resources);
        if let [wrapper] = tags[..]
            && is_list
            && wrapper.name().ends_with("Collection")
            && kind != Kind::Resources
        {
            tags = tags_in(&wrapper.content().collect::<Vec<_>>());
        }
        if property == Element::TRIGGERS.id && tag.name() == "Interaction.Triggers" {
            let type_of = |tag: Tag<'_>| match tag.name() {
                "DataTrigger" => Some(InteractionDataTrigger::ID),
                "PropertyChangedTrigger" => Some(PropertyChangedTrigger::ID),
                _ => None,
            };
            let conditional: Vec<_> = tags.extract_if(.., |tag| type_of(*tag).is_some()).collect();
            if !conditional.is_empty() {
                let triggers =
                    conditional.into_iter().filter_map(|tag| Some(Item::Object(self.object(tag, type_of(tag)?))));
                let triggers = Setting::Many(triggers.collect());
                draft.settings.push((Internal::TRIGGERS.id, triggers));
            }
        }
        match (kind, &tags[..]) {
            (Kind::Resources, _) => self.resources(draft, property, &tags),
            (Kind::Points, [first, ..]) if first.name() == "Point" => match values::read(tag, kind, "") {
                Ok(points) => self.assign(draft, property, Item::Value(points), offset),
                Err(error) => self.problem(Code::InvalidValue, offset, error.at(0)),
            },
            (_, [_, second, ..]) if !is_list => {
                let name = &self.registry.property(property).name;
                self.problem(Code::InvalidContent, second.offset(), format!("`{name}` holds only one element"));
            }
            _ => {
                let mut items: Vec<_> = tags.iter().filter_map(|&tag| self.member(draft.ty, kind, tag)).collect();
                let is_bound = matches!(&items[..], [Item::Object(only)] if self.is_binding(only))
                    && kind != Kind::List(Binding::ID);
                if (is_list || kind == Kind::Child) && !is_bound {
                    self.settle(draft, property, Setting::Many(items), offset);
                } else if let Some(item) = items.pop() {
                    self.assign(draft, property, item, offset);
                }
            }
        }
    }

    /// Compiles an element and checks that a property of this kind can hold it.
    pub(super) fn member(&mut self, owner: TypeId, kind: Kind, tag: Tag<'_>) -> Option<Item> {
        let visual = matches!(kind, Kind::Children | Kind::Child);
        let takes_all = matches!(kind, Kind::Content | Kind::List(DependencyObject::ID));
        // What has children or a size, and no definition, is more likely an element than data.
        let is_visual = || {
            tag.namespace() != footlight_markup::Namespace::Custom
                || kind == Kind::Content
                || tag.attribute("Width").is_some()
        };
        let item = match kind {
            _ if takes_all && is_visual() => self.item(tag, true),
            _ if takes_all || kind == Kind::Any => self.any_item(tag),
            _ => self.item(tag, visual),
        }?;
        let animated = self.registry.info(owner).animated;
        let fits = match &item {
            _ if takes_all => true,
            Item::Object(binding) if self.is_binding(binding) => {
                !visual && !matches!(kind, Kind::List(item) if item != Binding::ID)
            }
            Item::Object(Prototype { ty, .. }) if visual || self.registry.is_element(*ty) => {
                visual && self.registry.is_element(*ty)
            }
            Item::Object(Prototype { ty, .. }) => {
                kind.object_type().is_some_and(|wanted| self.registry.is_a(*ty, wanted))
                    && (kind != Kind::List(KeyFrame::ID) || self.registry.info(*ty).animated == animated)
            }
            Item::Value(_) | Item::List(_) | Item::Merge(_) => !visual && !matches!(kind, Kind::List(_)),
            Item::Resource(..) => true,
        };
        if !fits && !self.is_stand_in(owner) {
            let wanted = match kind {
                Kind::List(KeyFrame::ID) => "a key frame of its own type".to_owned(),
                Kind::Object(ty) | Kind::List(ty) => format!("a {}", self.registry.info(ty).name),
                Kind::Any => "a value that is not an element".to_owned(),
                _ => kind.describe(),
            };
            let message = format!("{} expects {wanted} here, not `{}`", self.registry.info(owner).name, tag.name());
            self.problem(Code::InvalidContent, tag.offset(), message);
        }
        fits.then_some(item)
    }

    fn is_element(&self, tag: Tag<'_>) -> bool {
        self.type_of(tag).is_some_and(|ty| self.registry.is_element(ty))
    }

    /// Compiles mixed text and inlines. White space collapses, and is dropped at the ends and around line breaks.
    fn inlines(&mut self, draft: &mut Draft, property: PropertyId, tag: Tag<'_>, content: &[Content<'_>]) {
        let is_edge =
            |piece: Option<&Content>| piece.is_none_or(|p| matches!(p, Content::Tag(t) if t.name() == "LineBreak"));
        let mut items = Vec::new();
        for (at, piece) in content.iter().enumerate() {
            match *piece {
                Content::Tag(inner) if self.is_element(inner) => {
                    let mut container = self.draft(InlineUIContainer::ID, inner.offset());
                    self.content(&mut container, InlineUIContainer::CHILD.id, inner, std::slice::from_ref(piece));
                    items.push(Item::Object(container.finish()));
                }
                Content::Tag(inner) => items.extend(self.member(draft.ty, Kind::List(Inline::ID), inner)),
                Content::Text(written, _) => {
                    let collapsed = collapse_whitespace(written);
                    let mut text = collapsed.as_str();
                    if is_edge(content[..at].last()) {
                        text = text.trim_start_matches(' ');
                    }
                    if is_edge(content.get(at + 1)) {
                        text = text.trim_end_matches(' ');
                    }
                    text = if tag.preserves_space() { written } else { text };
                    if content.len() == 1 && property == TextBlock::INLINES.id {
                        draft.block.replace(TextBlock::TEXT.id, Some(text.into()));
                        return;
                    } else if !text.is_empty() {
                        self.unit.objects += 1;
                        items.push(Item::Object(Prototype::plain(Run::ID, Run::TEXT.id, text.into())));
                    }
                }
            }
        }
        self.settle(draft, property, Setting::Many(items), tag.offset());
    }
}

/// Where the first thing that is not white space stands.
pub(super) fn first_offset(content: &[Content<'_>]) -> Option<usize> {
    content.iter().find_map(|piece| match *piece {
        Content::Tag(tag) => Some(tag.offset()),
        Content::Text(text, offset) => text.find(|c: char| !c.is_ascii_whitespace()).map(|at| offset + at),
    })
}

fn tags_in<'a>(content: &[Content<'a>]) -> Vec<Tag<'a>> {
    content.iter().filter_map(|piece| if let Content::Tag(tag) = piece { Some(*tag) } else { None }).collect()
}

//! What the pointer does: selecting, moving, dragging handles, drawing and panning.

use std::collections::BTreeSet;

use footlight::prelude::*;

use super::command::Modifiers;
use super::document::Draft;
use super::handles::{distance, dragged, drawn, handles, meets};
use super::{GRID, Session};
use crate::EntityId;
use crate::level::figure::{Figure, Kind, between};

/// How near the pointer must be to a line or handle, in the view's pixels.
const REACH: f64 = 7.0;
/// How far it must go before a click is a drag.
const SLACK: f64 = 3.0;

pub(super) struct Gesture {
    kind: Doing,
    /// In the world.
    start: Point,
    is_drag: bool,
}

enum Doing {
    Pan,
    /// Adds what a box meets to these lines.
    Band(BTreeSet<usize>),
    Draw(Kind),
    /// The figures as they were, and the one that was pressed, with its line.
    Move(Vec<(EntityId, Figure)>, Figure, usize),
    /// The figures as they were, and which handle of each is held.
    Handles(Vec<(EntityId, Figure, usize)>),
}

impl Gesture {
    /// The entities that it changes, as they were.
    fn originals(&self) -> Vec<(EntityId, Figure)> {
        match &self.kind {
            Doing::Move(figures, ..) => figures.clone(),
            Doing::Handles(held) => held.iter().map(|&(id, figure, _)| (id, figure)).collect(),
            _ => Vec::new(),
        }
    }
}

impl Session {
    /// Puts a length on the grid or, with that off, on a whole pixel.
    pub(super) fn snapper(&self, held: Modifiers) -> impl Fn(f64) -> f64 + use<> {
        let step = if self.has_grid && !held.alt { GRID } else { 1.0 };
        move |length| (length / step).round() * step
    }

    pub(super) fn press(&mut self, cx: &mut Context, at: Point, button: PointerButton, held: Modifiers) -> Result<()> {
        self.abandon(cx)?;
        let start = self.view.to_world(at);
        let kind = match self.tool {
            _ if button != PointerButton::Left => Some(Doing::Pan),
            Some(kind) => Some(Doing::Draw(kind)),
            None => self.handles_at(start).filter(|_| !held.ctrl).or_else(|| self.pick(start, held)),
        };
        self.gesture = kind.map(|kind| Gesture { kind, start, is_drag: false });
        Ok(())
    }

    /// The nearest handle of the selection, with the ends of other selected lines that lie on it.
    fn handles_at(&self, point: Point) -> Option<Doing> {
        let mut all = Vec::new();
        for (id, Draft { figure, .. }) in self.document.selected() {
            // The middle of a figure that is small on the screen moves it.
            let is_outer = |place: &Point| place.distance(point) < figure.center().distance(point);
            let places = handles(&figure).into_iter().enumerate().filter(|(_, place)| is_outer(place));
            all.extend(places.map(|(handle, place)| (place, (id, figure, handle))));
        }
        let &(nearest, first) = all.iter().min_by(|a, b| a.0.distance(point).total_cmp(&b.0.distance(point)))?;
        let is_held = |&(place, it): &(Point, (EntityId, Figure, usize))| {
            it == first || place == nearest && it.0 != first.0 && [it.1.kind, first.1.kind] == [Kind::Line; 2]
        };
        let held = all.iter().copied().filter(is_held).map(|(_, it)| it).collect();
        (nearest.distance(point) * self.view.zoom <= REACH).then_some(Doing::Handles(held))
    }

    /// Selects what is at a point. Of several, that is the smallest, so that nothing can be hidden.
    fn pick(&mut self, point: Point, held: Modifiers) -> Option<Doing> {
        let found = {
            let entities = self.document.level.0.entities.borrow();
            let near = entities.all.values().filter(|it| distance(&it.figure, point) * self.view.zoom <= REACH);
            let rank = |figure: &Figure| match figure.kind {
                Kind::Line => distance(figure, point),
                _ => REACH / self.view.zoom + figure.bounds().width * figure.bounds().height,
            };
            near.rev().min_by(|a, b| rank(&a.figure).total_cmp(&rank(&b.figure))).map(|it| (it.line, it.figure))
        };
        let selection = &mut self.document.selection;
        match found {
            Some((Some(line), _)) if held.ctrl => {
                _ = selection.remove(&line) || selection.insert(line);
                None
            }
            Some((Some(line), figure)) => {
                if !selection.contains(&line) {
                    *selection = [line].into();
                }
                let figures = self.document.selected().into_iter().map(|(id, draft)| (id, draft.figure));
                Some(Doing::Move(figures.collect(), figure, line))
            }
            _ => {
                if !held.ctrl {
                    selection.clear();
                }
                if found.is_some() {
                    self.status =
                        "Code makes that entity, and no one line declares it. Change it in the source.".into();
                }
                Some(Doing::Band(self.document.selection.clone()))
            }
        }
    }

    pub(super) fn drag(&mut self, cx: &mut Context, at: Point, held: Modifiers) -> Result<()> {
        let (to, snap) = (self.view.to_world(at), self.snapper(held));
        let Some(gesture) = &mut self.gesture else { return Ok(()) };
        gesture.is_drag |= gesture.start.distance(to) * self.view.zoom > SLACK;
        let (start, mut entities) = (gesture.start, self.document.level.0.entities.borrow_mut());
        match &gesture.kind {
            Doing::Draw(kind) => {
                let from = Point::new(snap(start.x), snap(start.y));
                self.sketch = Some(drawn(*kind, from, gesture.is_drag.then_some(to), snap));
            }
            _ if !gesture.is_drag => {}
            Doing::Pan => self.view.center += start - to,
            Doing::Band(kept) => {
                let band = *self.band.insert(between(start, to));
                let met = entities.all.values().filter(|it| meets(&it.figure, band)).filter_map(|it| it.line);
                self.document.selection = met.chain(kept.iter().copied()).collect();
            }
            Doing::Move(figures, pressed, _) => {
                let [x, y, ..] = pressed.values;
                let by = Vector::new(snap(x + to.x - start.x) - x, snap(y + to.y - start.y) - y);
                figures.iter().try_for_each(|&(id, figure)| entities.reshape(cx, id, figure.moved(by), false))?;
            }
            Doing::Handles(held) => {
                for (id, figure, handle) in held {
                    entities.reshape(cx, *id, dragged(figure, *handle, to, &snap), false)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn release(&mut self, cx: &mut Context, at: Point, held: Modifiers) -> Result<()> {
        self.drag(cx, at, held)?;
        self.band = None;
        let Some(gesture) = self.gesture.take() else { return Ok(()) };
        if let Some(figure) = self.sketch.take() {
            self.tool = self.tool.filter(|_| held.shift);
            // It looks like the last of its kind that was selected, so that new ground matches the old.
            let look = self.looks[figure.kind as usize].clone();
            return self.document.add(cx, [Draft { name: String::new(), figure, look }]);
        }
        if let (Doing::Move(.., line), false) = (&gesture.kind, gesture.is_drag) {
            self.document.selection = [*line].into();
        }
        let entities = self.document.level.0.entities.borrow();
        let changed = gesture.originals().into_iter().filter(|_| gesture.is_drag);
        let changed: Vec<_> = changed.filter_map(|(id, _)| Some((id, entities.all.get(&id)?.figure))).collect();
        drop(entities);
        if changed.is_empty() { Ok(()) } else { self.document.reshape(cx, changed) }
    }

    /// Ends a gesture, and puts back what it has moved. Says whether there was one.
    pub(super) fn abandon(&mut self, cx: &mut Context) -> Result<bool> {
        (self.band, self.sketch) = (None, None);
        let Some(gesture) = self.gesture.take() else { return Ok(false) };
        let mut entities = self.document.level.0.entities.borrow_mut();
        gesture.originals().into_iter().try_for_each(|(id, figure)| entities.reshape(cx, id, figure, false))?;
        Ok(true)
    }
}

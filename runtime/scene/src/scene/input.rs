//! Input, the focus, and which elements lie under a point.

use footlight_markup::{Matrix, Point, Rect};
use kurbo::Affine;

use super::Scene;
use crate::devices::{Gamepad, Keyboard, Pointer};
use crate::input::{Input, InputRouter, Search, focus_stops, move_focus};
use crate::model::builtins::Shape;
use crate::model::keywords::Cursor;
use crate::model::{Element, Error, NodeId, Result};

impl Scene {
    pub(super) fn router(&mut self) -> InputRouter<'_> {
        InputRouter { model: &mut self.model, visuals: &self.visuals, events: &mut self.events, input: &mut self.input }
    }

    /// Forgets which keys and buttons changed in the last frame.
    pub fn begin_frame(&mut self) {
        self.input.begin_frame();
    }

    /// Exchanges the changes of this frame for those since the last fixed update, or back again.
    pub fn swap_input_changes(&mut self) {
        self.input.swap_changes();
    }

    /// The keys.
    pub fn keyboard(&self) -> &Keyboard {
        &self.input.keyboard
    }

    /// The mouse, or the first finger.
    pub fn pointer(&self) -> &Pointer {
        &self.input.pointer
    }

    /// A gamepad, counted from 0. One that is not there has nothing pressed.
    pub fn gamepad(&self, number: usize) -> &Gamepad {
        self.input.gamepads.get(number).unwrap_or(const { &Gamepad::ABSENT })
    }

    /// Whether an element and all its ancestors are enabled.
    pub fn is_enabled(&self, element: Element) -> bool {
        self.exists(element.0) && self.model.disabled_holder(element.0.id).is_none()
    }

    /// Whether an element is in the live tree, and neither it nor an ancestor is hidden.
    pub fn is_shown(&self, element: Element) -> bool {
        self.model.node_of(element).is_ok_and(|node| {
            self.model.tree.is_live(node) && !self.model.tree.ancestry(node).any(|it| self.model.hides(it))
        })
    }

    /// Keeps the pointer and the Tab key within an element, or frees them.
    pub fn set_modal(&mut self, element: Option<Element>) {
        self.model.modal = element;
    }

    /// The popups whose `IsOpen` is true, in the order of their opening.
    pub fn open_popups(&self) -> Vec<Element> {
        self.events.open_popups.iter().filter_map(|&popup| self.as_element(popup).ok()).collect()
    }

    /// Takes one input, and queues the events that it raises.
    pub fn input(&mut self, input: &Input) {
        if input.may_hit_test() {
            self.refresh();
        }
        self.router().input(input);
        self.apply_changes();
    }

    /// The element that has captured the pointer.
    pub fn captor(&self) -> Option<Element> {
        self.input.captor(&self.model)
    }

    /// Sends all mouse events to an element until the left button comes up.
    /// Fails, with `false`, unless that button is down and no other element has the pointer.
    pub fn capture_pointer(&mut self, element: Element) -> Result<bool> {
        self.router().capture_pointer(element)
    }

    /// Ends any capture of the pointer.
    pub fn release_pointer(&mut self) {
        if self.router().end_capture() {
            self.refresh();
            self.router().update_hover();
            self.apply_changes();
        }
    }

    /// The element that the pointer is over, or that has captured it.
    pub fn hovered(&self) -> Option<Element> {
        self.input.hovered(&self.model)
    }

    /// Ends any manipulation now, with `ManipulationCompleted`.
    pub fn complete_manipulation(&mut self) {
        self.refresh();
        self.router().complete_manipulation();
    }

    /// The shape that the pointer should have.
    pub fn cursor(&self) -> Cursor {
        self.input
            .hovered(&self.model)
            .map_or(Cursor::Default, |element| self.model.read(element.0.id, Element::CURSOR))
    }

    /// The element that key events start at. With none, they go to the root.
    pub fn focused(&self) -> Option<Element> {
        self.model.focused()
    }

    /// Gives an element of the live tree the keyboard's focus, or takes it from all.
    pub fn focus(&mut self, element: Option<Element>) -> Result<()> {
        if let Some(element) = element
            && !self.model.tree.is_live(self.model.node_of(element)?)
        {
            return Err(Error::new("only an element in the live tree can have the focus"));
        }
        move_focus(&mut self.model, &mut self.events, element);
        self.apply_changes();
        Ok(())
    }

    /// The visible, enabled elements that can take the focus, in the order of the Tab key.
    pub fn focus_stops(&self) -> Vec<Element> {
        focus_stops(&self.model)
    }

    fn search(&mut self, corners: &[Point], search: Search) -> Vec<Element> {
        self.refresh();
        self.router().search(corners, search)
    }

    /// The topmost element at a point of the viewport.
    pub fn hit_test(&mut self, point: Point) -> Option<Element> {
        self.search(&[point], Search::Topmost).first().copied()
    }

    /// Every element at a point of the viewport: topmost first, and each ancestor after its descendants.
    pub fn elements_at(&mut self, point: Point) -> Vec<Element> {
        self.search(&[point], Search::All)
    }

    /// As [`elements_at`](Self::elements_at), of what can be seen, whether or not it takes input.
    pub fn pick(&mut self, point: Point) -> Vec<Element> {
        self.search(&[point], Search::AllVisible)
    }

    /// Every element that meets a rectangle of the viewport, in the order of [`elements_at`](Self::elements_at).
    pub fn elements_in(&mut self, rect: Rect) -> Vec<Element> {
        self.search(&corners_of(rect), Search::All)
    }

    /// The matrix from one element's space to another's. `None` is the viewport. Projections are left out.
    pub fn transform_between(&mut self, from: Option<Element>, to: Option<Element>) -> Result<Matrix> {
        self.refresh();
        let (from, from_top) = self.to_top(from)?;
        let (to, to_top) = self.to_top(to)?;
        if from_top != to_top {
            return Err(Error::new("the elements are not in the same tree"));
        }
        let matrix = to.inverse() * from;
        if !matrix.is_finite() {
            return Err(Error::new("the element is scaled to nothing, so no point is within it"));
        }
        Ok(Matrix::new(matrix.as_coeffs()))
    }

    /// The matrix from an element's space to that around the top of its tree, and that top.
    fn to_top(&self, element: Option<Element>) -> Result<(Affine, Option<NodeId>)> {
        let Some(element) = element else { return Ok((Affine::IDENTITY, self.model.tree.root)) };
        let node = self.model.node_of(element)?;
        let tree = &self.model.tree;
        let top = if tree.is_live(node) { tree.root } else { tree.ancestry(node).last() };
        Ok((self.visuals.to_top(&self.model, node), top))
    }

    /// Where a point of the viewport is in an element's own space, through projections too.
    pub fn point_in(&mut self, element: Element, point: Point) -> Result<Point> {
        self.refresh();
        let inverse = self.visuals.to_viewport(&self.model, self.model.node_of(element)?).inverse();
        let inside = inverse.and_then(|inverse| inverse.apply((point.x, point.y).into()));
        inside.map(|it| Point::new(it.x, it.y)).ok_or_else(|| Error::new("the element is edge-on or scaled to nothing"))
    }

    /// The corners in the viewport of an element's box or, where that has no area, of what it draws.
    pub fn corners(&mut self, element: Element) -> Option<[Point; 4]> {
        self.refresh();
        let node = self.model.node_of(self.model.if_live(Some(element))?).ok()?;
        let size = self.model.tree[node].size;
        let drawn = self.visuals.content_bounds(node);
        let has_no_box = self.model.is_a(element.0.id, Shape::ID) || size.width * size.height == 0.0;
        let rect = if has_no_box && !drawn.is_empty() {
            Rect::new(drawn.x0.into(), drawn.y0.into(), drawn.width().into(), drawn.height().into())
        } else {
            Rect::new(0.0, 0.0, size.width, size.height)
        };
        let to_viewport = self.visuals.to_viewport(&self.model, node);
        let [a, b, c, d] =
            corners_of(rect).map(|it| to_viewport.apply((it.x, it.y).into()).map(|it| Point::new(it.x, it.y)));
        Some([a?, b?, c?, d?])
    }

    /// Keeps the focus and input actions out of an element, or lets them in again. Unlike a disabled one, it looks the same.
    pub fn set_inert(&mut self, element: Element, is_inert: bool) {
        self.model.inert.retain(|&other| other != element);
        self.model.inert.extend(is_inert.then_some(element));
    }

    /// Whether an element is enabled, and is not within one that is [inert](Self::set_inert).
    pub fn takes_input(&self, element: Element) -> bool {
        self.is_enabled(element) && !self.model.inert.iter().any(|&inert| self.is_within(element.0, inert))
    }
}

/// Clockwise from the top left.
fn corners_of(rect: Rect) -> [Point; 4] {
    let corners = [(rect.x, rect.y), (rect.right(), rect.y), (rect.right(), rect.bottom()), (rect.x, rect.bottom())];
    corners.map(|(x, y)| Point::new(x, y))
}

//! Input devices, hit testing and coordinate spaces.

use crate::{Context, Element, Gamepad, Keyboard, Matrix, Point, Pointer, Rect, Result, Transform};

/// # Input and places
impl Context {
    /// The keys, as they are in this frame.
    #[inline]
    pub fn keyboard(&self) -> &Keyboard {
        self.0.scene.keyboard()
    }

    /// The mouse or the first finger, as it is in this frame.
    #[inline]
    pub fn pointer(&self) -> &Pointer {
        self.0.scene.pointer()
    }

    /// A gamepad, counted from 0. One that is not there has nothing pressed.
    pub fn gamepad(&self, number: usize) -> &Gamepad {
        self.0.scene.gamepad(number)
    }

    /// The topmost element at a point of the viewport.
    pub fn hit_test(&mut self, point: Point) -> Option<Element> {
        self.0.scene.hit_test(point)
    }

    /// Every element at a point of the viewport: topmost first, and each ancestor after its descendants.
    pub fn elements_at(&mut self, point: Point) -> Vec<Element> {
        self.0.scene.elements_at(point)
    }

    /// Every element that meets a rectangle of the viewport, in the order of [`elements_at`](Self::elements_at).
    pub fn elements_in(&mut self, rect: Rect) -> Vec<Element> {
        self.0.scene.elements_in(rect)
    }

    /// The matrix from one element's space to another's: Silverlight's `TransformToVisual`. `None` is the viewport.
    pub fn transform_between(
        &mut self,
        from: impl Into<Option<Element>>,
        to: impl Into<Option<Element>>,
    ) -> Result<Matrix> {
        self.0.scene.transform_between(from.into(), to.into())
    }

    /// Where a point of the viewport is in an element's own space.
    pub fn point_in(&mut self, element: Element, point: Point) -> Result<Point> {
        self.0.scene.point_in(element, point)
    }

    /// The matrix of a transform.
    pub fn matrix_of(&self, transform: impl Into<Transform>) -> Result<Matrix> {
        self.0.scene.matrix_of_transform(transform.into())
    }

    /// Sends all mouse events to an element until the left button comes up.
    /// Gives `false` unless that button is down and no other element has the pointer.
    pub fn capture_pointer(&mut self, element: Element) -> Result<bool> {
        self.0.scene.capture_pointer(element)
    }

    /// Ends any capture of the pointer.
    pub fn release_pointer(&mut self) {
        self.0.scene.release_pointer();
    }

    /// The element that key events start at. With none, they go to the root.
    pub fn focused(&self) -> Option<Element> {
        self.0.scene.focused()
    }

    /// Gives an element the keyboard's focus or, with `None`, takes it from all.
    pub fn focus(&mut self, element: impl Into<Option<Element>>) -> Result<()> {
        self.0.scene.focus(element.into())
    }

    /// Brings `ActualWidth` and `ActualHeight` up to date now, and not only later in the frame.
    pub fn update_layout(&mut self) {
        self.0.scene.update_layout();
    }

    /// Scrolls a `ListBox` or `ComboBox` to show one of its items.
    pub fn scroll_into_view(&mut self, list: Element, item: impl Into<crate::Value>) -> Result<()> {
        footlight_controls::scroll_into_view(&mut self.0.scene, list, &item.into())
    }

    /// Scrolls the nearest `ScrollViewer` around an element to show it.
    pub fn bring_into_view(&mut self, element: Element) -> Result<()> {
        footlight_controls::bring_into_view(&mut self.0.scene, element)
    }
}

//! A game's handle on a frame.

use std::any::Any;
use std::collections::BTreeMap;

use super::frame::{self, PageFrame};
use super::navigation::{self, Request};
use crate::{Context, Element, Error, HandlerId, Object, Result};

/// Navigates one frame: Silverlight's `NavigationService`.
///
/// A navigation begins once the handler or callback that asks for it has returned. Of several, the last counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Navigator(pub(super) Element);

impl Navigator {
    /// That of a frame, or of the nearest one around an object. For any other object it is the game's first.
    pub fn of(cx: &mut Context, object: impl Into<Object>) -> Result<Self> {
        cx.deliver_notices()?;
        Self::around(cx, object.into()).ok_or_else(|| Error::new("the game has no `Frame` to navigate"))
    }

    pub(super) fn around(cx: &Context, object: Object) -> Option<Self> {
        let frames = || cx.0.screens.frames.iter().map(|frame| frame.element);
        let nearest = cx.0.scene.holders(object).find_map(|holder| frames().find(|&frame| frame == holder));
        nearest.or_else(|| frames().find(|&frame| cx.0.scene.is_within(frame.into(), cx.root()))).map(Self)
    }

    fn state(self, cx: &Context) -> Option<&PageFrame> {
        cx.0.screens.frame(self.0).ok()
    }

    /// The `<Frame>`.
    pub fn frame(self) -> Element {
        self.0
    }

    /// The page that it shows, or else the topmost overlay. There is none between the halves of a `Fade`.
    pub fn page(self, cx: &Context) -> Option<Element> {
        Some(self.state(cx)?.layers.last()?.page)
    }

    /// That page's address, as it was given.
    pub fn source(self, cx: &Context) -> &str {
        self.state(cx).map_or("", PageFrame::source)
    }

    /// The names and values after the `?` in that address.
    pub fn query(self, cx: &Context) -> BTreeMap<String, String> {
        self.page(cx).map(|page| self.query_of(cx, page)).unwrap_or_default()
    }

    /// The same for any of its pages, such as one that an overlay covers.
    pub fn query_of(self, cx: &Context, page: Element) -> BTreeMap<String, String> {
        let layer = self.state(cx).and_then(|frame| frame.all_layers().find(|layer| layer.page == page));
        layer.map(|layer| layer.address.query.clone()).unwrap_or_default()
    }

    /// Shows a page, and remembers the current one.
    pub fn navigate(self, cx: &mut Context, uri: &str) -> Result<()> {
        navigation::request(cx, self.0, Request::Show { uri: uri.to_owned(), replaces: false })
    }

    /// Shows a page in place of the current one, which is not remembered.
    pub fn replace(self, cx: &mut Context, uri: &str) -> Result<()> {
        navigation::request(cx, self.0, Request::Show { uri: uri.to_owned(), replaces: true })
    }

    /// Makes the current page anew.
    pub fn refresh(self, cx: &mut Context) -> Result<()> {
        navigation::request(cx, self.0, Request::Refresh)
    }

    /// Whether there is an overlay to close, or an earlier page.
    pub fn can_go_back(self, cx: &Context) -> bool {
        self.state(cx).is_some_and(PageFrame::can_go_back)
    }

    /// Whether it has come back from a page, and has gone nowhere else since.
    pub fn can_go_forward(self, cx: &Context) -> bool {
        self.state(cx).is_some_and(|frame| !frame.forward.is_empty())
    }

    /// Closes the topmost overlay, or else shows the page before. It is an error if there is neither.
    pub fn go_back(self, cx: &mut Context) -> Result<()> {
        if !self.can_go_back(cx) && !super::Lifetime::current(cx).has_ended(cx) {
            return Err(Error::new("there is no page to go back to: ask `CanGoBack` first"));
        }
        navigation::request(cx, self.0, Request::Back)
    }

    /// Shows the page that it has come back from. It is an error if there is none.
    pub fn go_forward(self, cx: &mut Context) -> Result<()> {
        if !self.can_go_forward(cx) && !super::Lifetime::current(cx).has_ended(cx) {
            return Err(Error::new("there is no page to go forward to: ask `CanGoForward` first"));
        }
        navigation::request(cx, self.0, Request::Forward)
    }

    /// Drops a navigation that has not begun.
    pub fn stop_loading(self, cx: &mut Context) -> Result<()> {
        cx.0.screens.frame_mut(self.0)?.request = None;
        frame::publish(cx, self.0)
    }

    /// Forgets the page before, and gives its address.
    pub fn remove_back_entry(self, cx: &mut Context) -> Result<Option<String>> {
        let removed = cx.0.screens.frame_mut(self.0)?.back.pop();
        frame::publish(cx, self.0).map(|()| removed)
    }

    /// Forgets all pages but those that it shows.
    pub fn clear_history(self, cx: &mut Context) -> Result<()> {
        let frame = cx.0.screens.frame_mut(self.0)?;
        frame.back.clear();
        frame.forward.clear();
        frame::publish(cx, self.0)
    }

    /// Calls `handler` with each page that the frame comes to, or uncovers.
    pub fn on_navigated<G: Any>(
        self,
        cx: &mut Context,
        mut handler: impl FnMut(&mut G, &mut Context, Element) -> Result<()> + 'static,
    ) -> Result<HandlerId> {
        let navigated = cx.0.screens.frame(self.0)?.properties.navigated;
        cx.on(self.0, navigated, move |game, cx, _| self.page(cx).map_or(Ok(()), |page| handler(game, cx, page)))
    }
}

//! What a page has started, which ends when the page is left.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::{Context, DispatcherTimer, Element, HandlerId, Object, Page, Result, Voice};

/// A page's list of what it has started is cleared of what has ended once it is this long, or has doubled.
const MIN_PRUNED_LENGTH: usize = 64;

/// A visit to a page, or the whole game. Timers, storyboards, sequences, sounds and handlers end with the lifetime
/// that is [current](Self::current) when they are started.
///
/// While a handler runs, that is the one in which it was added, or else that of the element which it is on.
///
/// ```
/// # use footlight::prelude::*;
/// use footlight::screens::Lifetime;
///
/// # fn win(cx: &mut Context, fanfare: &Sound) {
/// // It plays on, although the page is about to be left.
/// Lifetime::GAME.run(cx, |cx| cx.play(fanfare));
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lifetime(Option<Visit>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Visit {
    page: Element,
    /// How many visits to a cached page came before.
    number: u32,
}

/// What an object that a page has started is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Started {
    /// A timer that the game has made and may start again.
    Timer,
    /// A timer that lives only to call a handler.
    Callback,
    Storyboard,
}

type OnEnd = Box<dyn FnOnce(&mut Context)>;

#[derive(Default)]
struct PageRecord {
    visits: u32,
    has_ended: bool,
    objects: BTreeMap<Object, Started>,
    pruned_length: usize,
    voices: Vec<Voice>,
    /// Its handlers on elements of the live tree outside it.
    handlers: Vec<HandlerId>,
    on_end: Vec<OnEnd>,
}

#[derive(Default)]
pub(crate) struct Lifetimes {
    current: Lifetime,
    pages: FxHashMap<Object, PageRecord>,
}

impl Lifetime {
    /// The one that never ends.
    pub const GAME: Self = Self(None);

    /// The one in which things are started now.
    #[inline]
    pub fn current(cx: &Context) -> Self {
        cx.0.screens.lifetimes.current
    }

    /// That of the page which an object is in, or else the game's.
    #[inline]
    pub fn of(cx: &Context, object: impl Into<Object>) -> Self {
        let pages = &cx.0.screens.lifetimes.pages;
        if pages.is_empty() {
            return Self::GAME;
        }
        Self(cx.0.scene.holders(object.into()).find_map(|holder| {
            let number = pages.get(&holder)?.visits;
            Some(Visit { page: cx.element(holder).ok()?, number })
        }))
    }

    /// The page, unless it is the game's.
    pub fn page(self) -> Option<Element> {
        self.0.map(|visit| visit.page)
    }

    /// Whether its page has been left.
    pub fn has_ended(self, cx: &Context) -> bool {
        let Some(visit) = self.0 else { return false };
        self.record(cx).is_none_or(|record| record.has_ended || record.visits != visit.number)
    }

    /// Whether its page is an overlay, whose timers and storyboards run on real time.
    pub fn is_real_time(self, cx: &Context) -> bool {
        self.page().is_some_and(|page| cx.get(page, Page::IS_OVERLAY).unwrap_or(false))
    }

    /// Calls `work` with this as the current lifetime.
    #[inline]
    pub fn run<T>(self, cx: &mut Context, work: impl FnOnce(&mut Context) -> T) -> T {
        let outer = self.enter(cx);
        let outcome = work(cx);
        outer.enter(cx);
        outcome
    }

    /// Makes it the current one, and gives the one that was. That must be entered again afterwards.
    #[inline]
    pub fn enter(self, cx: &mut Context) -> Self {
        std::mem::replace(&mut cx.0.screens.lifetimes.current, self)
    }

    /// Calls `action` when its page is left, while the page's elements still exist.
    pub fn on_end(self, cx: &mut Context, action: impl FnOnce(&mut Context) + 'static) {
        if let Some(record) = self.record_mut(cx) {
            record.on_end.push(Box::new(action));
        }
    }

    /// The lifetime in which to call a handler that was added in this one, or `None` if the handler has ended too.
    ///
    /// `sender` is the object that the handler is on. Those on a page's own elements and timers last as long as the
    /// page does, which for a cached one is more than a visit.
    pub fn for_handler(self, cx: &Context, sender: Option<Object>) -> Option<Self> {
        if !self.has_ended(cx) {
            return Some(self);
        }
        let (page, sender) = self.page().zip(sender)?;
        let is_own = self.record(cx)?.objects.contains_key(&sender) || cx.0.scene.is_within(sender, page);
        is_own.then(|| Self::of(cx, page))
    }

    fn record(self, cx: &Context) -> Option<&PageRecord> {
        cx.0.screens.lifetimes.pages.get(&self.page()?.into())
    }

    fn record_mut(self, cx: &mut Context) -> Option<&mut PageRecord> {
        cx.0.screens.lifetimes.pages.get_mut(&self.page()?.into())
    }

    pub(crate) fn adopt(self, cx: &mut Context, object: Object, kind: Started) {
        let state = &mut *cx.0;
        let Some(record) = self.page().and_then(|page| state.screens.lifetimes.pages.get_mut(&page.into())) else {
            return;
        };
        record.objects.insert(object, kind);
        if record.objects.len() >= MIN_PRUNED_LENGTH.max(2 * record.pruned_length) {
            record.objects.retain(|&object, _| state.scene.exists(object));
            record.pruned_length = record.objects.len();
        }
    }

    pub(crate) fn adopt_voice(self, cx: &mut Context, voice: Voice) {
        let state = &mut *cx.0;
        if let Some(record) = self.page().and_then(|page| state.screens.lifetimes.pages.get_mut(&page.into())) {
            record.voices.retain(|&voice| state.mixer.is_playing(voice));
            record.voices.push(voice);
        }
    }

    /// Has a handler on a lasting element be dropped with the page, and not only ignored from then on.
    pub(crate) fn adopt_handler(self, cx: &mut Context, object: Object, handler: HandlerId) {
        let is_outside = Self::of(cx, object) == Self::GAME && cx.0.scene.is_within(object, cx.root());
        if let Some(record) = self.record_mut(cx).filter(|_| is_outside) {
            record.handlers.push(handler);
        }
    }

    /// Takes note of an object that code has made, if it is a timer.
    #[inline]
    pub(crate) fn adopt_new(cx: &mut Context, object: Object) -> Result<()> {
        let lifetime = Self::current(cx);
        if lifetime == Self::GAME || !cx.is_a(object, "DispatcherTimer") {
            return Ok(());
        }
        lifetime.adopt(cx, object, Started::Timer);
        lifetime.choose_clock(cx, object)
    }

    /// Takes note of a storyboard that is about to be begun. One in the live tree belongs to what holds it.
    #[inline]
    pub(crate) fn adopt_storyboard(cx: &mut Context, storyboard: Object) -> Result<()> {
        let lifetime = Self::current(cx);
        if lifetime == Self::GAME || !cx.is_a(storyboard, "Storyboard") || cx.0.scene.is_within(storyboard, cx.root()) {
            return Ok(());
        }
        lifetime.adopt(cx, storyboard, Started::Storyboard);
        lifetime.choose_clock(cx, storyboard)
    }

    fn choose_clock(self, cx: &mut Context, object: Object) -> Result<()> {
        if self.is_real_time(cx) {
            cx.0.scene.coerce(object, crate::Storyboard::CLOCK, crate::Clock::Real)?;
        }
        Ok(())
    }
}

/// Begins a visit to a page.
pub(super) fn begin(cx: &mut Context, page: Element) {
    let record = cx.0.screens.lifetimes.pages.entry(page.into()).or_default();
    record.visits += u32::from(std::mem::take(&mut record.has_ended));
}

/// Ends what a page has started. Its sounds take some seconds to fade out.
///
/// The storyboards in its markup run on, since they may be its way of leaving.
pub(super) fn end(cx: &mut Context, page: Element, fade_secs: f64) -> Result<()> {
    let Some(record) = cx.0.screens.lifetimes.pages.get_mut(&page.into()) else { return Ok(()) };
    record.has_ended = true;
    let lifetime = Lifetime(Some(Visit { page, number: record.visits }));
    for action in std::mem::take(&mut record.on_end) {
        lifetime.run(cx, action);
    }

    let Some(record) = lifetime.record_mut(cx) else { return Ok(()) };
    let mut objects: Vec<_> = record.objects.iter().map(|(&object, &kind)| (object, kind)).collect();
    let voices = record.voices.clone();
    for handler in std::mem::take(&mut record.handlers) {
        cx.off(handler);
    }
    for voice in voices {
        if fade_secs > 0.0 { voice.fade_out(cx, fade_secs) } else { cx.stop_voice(voice) }
    }
    let in_markup = cx.0.scene.running_within(page).into_iter();
    objects.extend(in_markup.filter(|&object| cx.is_a(object, "DispatcherTimer")).map(|timer| (timer, Started::Timer)));
    for (object, kind) in objects {
        match kind {
            _ if !cx.exists(object) => {}
            Started::Timer => cx.0.scene.set_current(object, DispatcherTimer::IS_ENABLED, false)?,
            Started::Callback => cx.remove(object)?,
            // One that has been nested in another since cannot be controlled, and is not running.
            Started::Storyboard => _ = cx.cancel(object),
        }
    }
    Ok(())
}

/// Ends all that still runs for a page that is about to go out of the tree. Unless it is kept, it is forgotten.
pub(super) fn close(cx: &mut Context, page: Element, is_kept: bool) -> Result<()> {
    end(cx, page, 0.0)?;
    for storyboard in cx.0.scene.running_within(page) {
        _ = cx.cancel(storyboard);
    }
    if !is_kept {
        cx.0.screens.lifetimes.pages.remove(&page.into());
    }
    Ok(())
}

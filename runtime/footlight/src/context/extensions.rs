//! Calling extensions, and what they need of a context.

use std::any::{Any, type_name};

use footlight_scene::{Args, Notice};

use super::State;
use crate::{Context, Error, EventKind, Extension, Object, Result, Template};

/// One delivery takes this many notices, and a few for each object. More come only from code that answers each
/// change with another.
const SPARE_NOTICES: usize = 4096;
const NOTICES_PER_OBJECT: usize = 64;

impl State {
    fn queue_for_extensions(&mut self, notice: Notice) {
        let concerned = self.extensions.iter_mut().filter(|installed| self.scene.concerns(notice, &installed.types));
        for installed in concerned {
            installed.pending_notices.push_back(notice);
        }
    }
}

/// # Extensions
impl Context {
    /// Calls `work` with an [`Extension`], after all pending notices have been delivered.
    pub fn with_extension<E: Extension, T>(
        &mut self,
        work: impl FnOnce(&mut E, &mut Context) -> Result<T>,
    ) -> Result<T> {
        self.deliver_notices()?;
        let missing = |why: &str| Error::new(format!("the extension `{}` {why}", type_name::<E>()));
        let at = self.0.extensions.iter().position(|installed| installed.id == std::any::TypeId::of::<E>());
        let at = at.ok_or_else(|| missing("has not been given to `App::extension`"))?;
        let outcome = self
            .with_extension_at(at, |extension, cx| (extension as &mut dyn Any).downcast_mut().map(|own| work(own, cx)));
        outcome.flatten().ok_or_else(|| missing("is in use already"))?
    }

    fn with_extension_at<T>(
        &mut self,
        at: usize,
        work: impl FnOnce(&mut dyn Extension, &mut Context) -> T,
    ) -> Option<T> {
        let mut extension = self.0.extensions[at].extension.take()?;
        // What an extension starts does not end with the page whose handler happens to be running.
        let outcome = crate::screens::Lifetime::GAME.run(self, |cx| work(&mut *extension, cx));
        self.0.extensions[at].extension = Some(extension);
        Some(outcome)
    }

    pub(crate) fn each_extension(
        &mut self,
        call: impl Fn(&mut dyn Extension, &mut Context) -> Result<()>,
    ) -> Result<()> {
        for at in 0..self.0.extensions.len() {
            self.deliver_notices()?;
            self.with_extension_at(at, &call).transpose()?;
        }
        Ok(())
    }

    /// Asks each extension in turn, until one says yes.
    pub(crate) fn any_extension(
        &mut self,
        ask: impl Fn(&mut dyn Extension, &mut Context) -> Result<bool>,
    ) -> Result<bool> {
        for at in 0..self.0.extensions.len() {
            self.deliver_notices()?;
            if self.with_extension_at(at, &ask).transpose()? == Some(true) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tells the controls now of what has happened to their objects. The extensions hear later.
    #[cold]
    pub(super) fn settle_controls(&mut self) -> Result<()> {
        for _ in 0..SPARE_NOTICES + NOTICES_PER_OBJECT * self.object_count() {
            let state = &mut *self.0;
            let Some(notice) = state.scene.next_notice() else { break };
            state.queue_for_extensions(notice);
            state.controls.notice_early(&mut state.scene, notice)?;
        }
        Ok(())
    }

    /// Tells the controls and the extensions of what has happened to their objects, and says whether anything had.
    #[inline]
    pub(crate) fn deliver_notices(&mut self) -> Result<bool> {
        let state = &mut *self.0;
        state.controls.finish_settling(&mut state.scene)?;
        let mut delivered = 0;
        while delivered < SPARE_NOTICES + NOTICES_PER_OBJECT * self.object_count() {
            let state = &mut *self.0;
            if let Some(notice) = state.scene.next_notice() {
                state.queue_for_extensions(notice);
                state.controls.notice(&mut state.scene, notice)?;
            } else if let Some(at) =
                state.extensions.iter().position(|it| it.extension.is_some() && !it.pending_notices.is_empty())
            {
                let notice = state.extensions[at].pending_notices.pop_front();
                let outcome = self.with_extension_at(at, |extension, cx| match notice {
                    Some(Notice::Created(object)) if cx.exists(object) => extension.created(cx, object),
                    Some(Notice::Changed(object, property)) if cx.exists(object) => {
                        extension.changed(cx, object, property.typed())
                    }
                    Some(Notice::Removed(object, _)) => extension.removed(cx, object),
                    _ => Ok(()),
                });
                outcome.transpose()?;
            } else {
                break;
            }
            delivered += 1;
        }
        self.0.scene.take_errors().map(|()| delivered > 0)
    }

    /// Queues an event that was added with [`Types::event`](crate::Types::event). `other` becomes [`Event::other`](crate::Event::other).
    pub fn raise(&mut self, object: impl Into<Object>, kind: EventKind, other: Option<Object>) -> Result<()> {
        self.0.scene.raise_event(object.into(), kind, other.map_or(Args::None, Args::Other))
    }

    /// What a `DataTemplate` holds, to be [spawned](Self::spawn) while that object lives.
    pub fn template(&self, object: Object) -> Result<Template> {
        self.0.scene.template_of(object)
    }

    /// Whether an object is of the type that markup calls `name`, or of one that extends it.
    pub fn is_a(&self, object: impl Into<Object>, name: &str) -> bool {
        self.0.scene.is_named_type(object.into(), name)
    }

    /// Warns, once, of a value that an object has, at the place in markup where the object was written.
    pub fn warn(&self, object: impl Into<Object>, message: impl std::fmt::Display) {
        self.0.scene.warn_of_value(object.into(), message.to_string());
    }

    /// Has an element's [hooks](crate::custom::ElementHooks) measure, arrange and draw it again.
    pub fn invalidate_measure(&mut self, element: crate::Element) -> Result<()> {
        self.0.scene.invalidate_measure(element)
    }

    /// Has an element's [hooks](crate::custom::ElementHooks) draw it again.
    pub fn invalidate_visual(&mut self, element: crate::Element) -> Result<()> {
        self.0.scene.invalidate_visual(element)
    }

    /// Has another frame follow this one, even if the game [sleeps](Self::sleep).
    pub fn stay_awake(&mut self) {
        self.0.requests.stay_awake = true;
    }
}

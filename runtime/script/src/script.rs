//! The game whose code is the Python that its markup names.

use footlight::reflection::{MentionKind, Reflection};
use footlight::{Context, Event, Frame, Game, Result};

use crate::markup_code::missing_handler;
use crate::python::Python;
use crate::{Profile, ScriptOptions, code_behind};

/// Runs the scripts that markup names with `<x:Code>`, and gives them its events.
///
/// With no script it only plays the markup, and starts no interpreter. An exception does not end the run: it
/// becomes a diagnostic among the game's warnings.
pub struct Script {
    /// Until the interpreter takes them.
    options: Option<ScriptOptions>,
    /// Whether the window had the focus in the last frame.
    was_active: bool,
    profile: Option<Profile>,
    is_profile_attached: bool,
}

impl Script {
    /// Runs the top level of the markup's scripts: pass it to `App::run` or `App::headless`.
    ///
    /// A script that does not parse is an error.
    pub fn start(cx: &mut Context) -> Result<Self> {
        Self::start_with(cx, ScriptOptions::new())
    }

    pub(crate) fn start_with(cx: &mut Context, options: ScriptOptions) -> Result<Self> {
        let profile = options.profile.clone();
        let mut script = Self { options: Some(options), was_active: true, profile, is_profile_attached: false };
        if Python::existing(cx).is_some() {
            script.python(cx)?;
        }
        script.follow_markup(cx).map_err(|error| {
            let warnings = Reflection::of(cx).take_problems();
            if error.diagnostics().is_empty() { error } else { [&warnings, error.diagnostics()].concat().into() }
        })?;
        Ok(script)
    }

    /// Runs Python in the globals of the root markup's scripts, and gives the `repr` of an expression that is not
    /// `None`. An exception is an error. It is for tests and consoles.
    pub fn eval(&mut self, cx: &mut Context, code: &str) -> Result<Option<String>> {
        let python = self.python(cx)?;
        let globals = python.root_scope(cx)?;
        python.eval(cx, &globals, code)
    }

    fn python(&mut self, cx: &mut Context) -> Result<Python> {
        match (Python::existing(cx), self.options.take()) {
            (None, options) => Python::start(cx, options.unwrap_or_default()),
            (Some(python), Some(options)) => {
                *python.options.borrow_mut() = options;
                Ok(python)
            }
            (Some(python), None) => Ok(python),
        }
    }

    /// Runs the scripts, makes the instances and looks for the handlers that markup has asked for since the last call.
    fn follow_markup(&mut self, cx: &mut Context) -> Result<()> {
        let mentions = Reflection::of(cx).take_mentions();
        if Python::existing(cx).is_none() && mentions.iter().all(|mention| mention.kind() == MentionKind::Handler) {
            let mut reflection = Reflection::of(cx);
            reflection.take_new_instances();
            for mention in &mentions {
                reflection.report(missing_handler(mention, &[]));
            }
            return Ok(());
        }
        let python = self.python(cx)?;
        python.run_scripts(cx, mentions)?;
        code_behind::catch_up(&python, cx);
        python.check_handlers(cx)?;
        // The scripts' top level is no part of a frame.
        if let Some(profile) = &self.profile
            && !std::mem::replace(&mut self.is_profile_attached, true)
        {
            python.enter(cx, |vm| {
                profile.attach(vm);
                Ok(())
            })?;
        }
        Ok(())
    }

    /// As `follow_markup`, once the game is running and must survive.
    fn keep_up(&mut self, cx: &mut Context) -> Result<()> {
        if let Err(error) = self.follow_markup(cx) {
            self.python(cx)?.report(cx, &error);
        }
        Ok(())
    }

    /// Raises `Game.Activated` or `Game.Deactivated`, if the window has gained or lost the focus.
    fn follow_focus(&mut self, cx: &mut Context, python: &Python) -> Result<()> {
        let is_active = cx.is_window_active();
        if std::mem::replace(&mut self.was_active, is_active) != is_active {
            let events = python.events()?;
            python.announce(cx, if is_active { &events.activated } else { &events.deactivated }, None);
        }
        Ok(())
    }
}

impl Game for Script {
    fn update(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        match Python::existing(cx) {
            Some(python) => python.update(cx, frame),
            None => ().update(cx, frame),
        }
    }

    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        let mut is_busy = false;
        if let Some(python) = Python::existing(cx) {
            self.follow_focus(cx, &python)?;
            is_busy = python.rendering(cx, frame)?;
        }
        if let Some(profile) = &self.profile {
            profile.end_frame();
        }
        if !is_busy {
            cx.sleep();
        }
        self.keep_up(cx)
    }

    fn file_changed(&mut self, cx: &mut Context, path: &str) -> Result<()> {
        if let Some(python) = Python::existing(cx) {
            python.markup_changed(cx)?;
            python.reload(cx, path)?;
            python.announce(cx, &python.events()?.file_changed, Some(path));
        }
        self.follow_markup(cx)
    }

    fn page_event(&mut self, cx: &mut Context, event: &Event) -> Result<()> {
        self.keep_up(cx)?;
        Python::existing(cx).map_or(Ok(()), |python| python.deliver_to_page(cx, event))
    }

    fn event(&mut self, cx: &mut Context, event: &Event) -> Result<()> {
        self.keep_up(cx)?;
        let Some(python) = Python::existing(cx) else {
            cx.warn_unhandled(event);
            return Ok(());
        };
        match python.handler_of(cx, event)? {
            Some(handler) => python.deliver(cx, &handler, event),
            None if python.markup.has_failed.get() => {}
            None => cx.warn_unhandled(event),
        }
        Ok(())
    }
}

//! Levels, in the form that SilverStunts gave them: two layers of markup, and two files of Python.

pub(crate) mod declaration;
mod edits;
pub(crate) mod entities;
pub(crate) mod figure;
mod files;
pub(crate) mod listing;
mod playing;

use std::cell::RefCell;
use std::fmt;
use std::marker::PhantomData;
use std::rc::Rc;

use entities::Entities;
use figure::Kind;
use files::Files;
use footlight::prelude::*;
use footlight_kit::BodyId;

use crate::{EntityId, Logic};

const LAYERS: &str = "<Canvas><Canvas/><Canvas/><Canvas/><Canvas/></Canvas>";
const PLAIN_SKIN: &str = include_str!("skin.xaml");

/// A place on a canvas for one level at a time. Its entities are bodies of the [kit's](footlight_kit::Kit) world,
/// so the app needs that extension. A clone is the same level.
///
/// `L` is its [`Logic`].
pub struct Level<L = ()>(pub(crate) Rc<State>, PhantomData<L>);

/// Nothing here stays borrowed while Python runs, for scripts call back into it.
pub(crate) struct State {
    pub logic: Rc<dyn Logic>,
    pub entities: RefCell<Entities>,
    pub files: RefCell<Files>,
    run: RefCell<Option<Run>>,
    background: Element,
    actors: Element,
    foreground: Element,
}

/// One playing of a level's scripts.
struct Run {
    ticks: u64,
    secs: f64,
}

impl<L: Logic + Default> Level<L> {
    /// Adds a level's empty layers to a canvas. Entities look as `skin` says, or plain where it says nothing.
    pub fn new(cx: &mut Context, canvas: Element, skin: Option<Object>) -> Result<Self> {
        let plain = cx.load(PLAIN_SKIN)?;
        cx.keep(plain)?;
        let skins = skin.into_iter().chain([plain]).collect();
        let root = cx.spawn(&Template::parse(LAYERS)?, canvas)?;
        let layers: Vec<_> = cx.children(root)?.collect();
        Ok(Self::from_state(Rc::new(State {
            logic: Rc::new(L::default()),
            entities: RefCell::new(Entities::new(layers[1], skins)),
            files: RefCell::default(),
            run: RefCell::default(),
            background: layers[0],
            actors: layers[2],
            foreground: layers[3],
        })))
    }
}

impl<L> Level<L> {
    pub(crate) fn from_state(state: Rc<State>) -> Self {
        Self(state, PhantomData)
    }

    /// Loads a folder of the assets in place of the level that is there, and calls its `init()`.
    ///
    /// A fault in its markup or its `entities.py` is an error, and the last level starts again. One in its
    /// `logic.py` is a warning, and the level plays on.
    pub fn load(&self, cx: &mut Context, folder: &str) -> Result<()> {
        let files = Files::read(cx, folder)?;
        self.play(cx, files)
    }

    /// Loads the level again, with any edits that have not been saved.
    pub fn restart(&self, cx: &mut Context) -> Result<()> {
        let files = self.0.files.borrow().read_again(cx)?;
        self.play(cx, files)
    }

    /// Takes the level's entities and markup away.
    pub fn unload(&self, cx: &mut Context) -> Result<()> {
        self.clear(cx)?;
        self.0.files.take();
        Ok(())
    }

    /// Raises the last step's `onContact` events, and calls `tick`. Call it from [`Game::update`].
    /// While the physics is frozen, it does nothing.
    pub fn update(&self, cx: &mut Context, frame: Frame) -> Result<()> {
        self.step(cx, frame.delta_secs())?;
        self.0.logic.collect_garbage(cx)
    }

    /// Runs Python among the level's globals, and gives the `repr` of an expression that is not `None`.
    pub fn eval(&self, cx: &mut Context, code: &str) -> Result<Option<String>> {
        self.check_loaded()?;
        let outcome = self.0.logic.eval(cx, code);
        self.name_entities(cx)?;
        outcome
    }

    /// A canvas for the game's own actors, over the entities and under the foreground. Loading leaves it alone.
    pub fn actors(&self) -> Element {
        self.0.actors
    }

    /// Where the level's `Start` is, if it has one.
    pub fn start(&self) -> Option<Point> {
        let entities = self.0.entities.borrow();
        entities.all.values().rfind(|entity| entity.figure.kind == Kind::Start).map(|entity| entity.figure.center())
    }

    /// Whether a body is a `Goal`'s.
    pub fn is_goal(&self, body: BodyId) -> bool {
        let entities = self.0.entities.borrow();
        entities.by_body.get(&body).is_some_and(|id| entities.all[id].figure.kind == Kind::Goal)
    }

    /// The body of the entity that has a name.
    pub fn body(&self, name: &str) -> Option<BodyId> {
        let entities = self.0.entities.borrow();
        entities.named(name).map(|id| entities.all[&id].body)
    }

    /// The box round the entities as they were made, if there are any.
    pub fn bounds(&self) -> Option<Rect> {
        self.0.entities.borrow().all.values().map(|entity| entity.declared.bounds()).reduce(figure::union)
    }

    /// The text of `entities.py`, with any edits, and with `\n` for every line end.
    pub fn source(&self) -> String {
        self.0.files.borrow().entities.text()
    }

    /// Whether it has no edits that are not in its file.
    pub fn is_saved(&self) -> bool {
        let files = self.0.files.borrow();
        files.entities == files.saved
    }

    fn check_loaded(&self) -> Result<()> {
        if self.0.run.borrow().is_some() { Ok(()) } else { Err(Error::new("no level is loaded")) }
    }

    /// Starts a level from its files. If that fails, it starts the one that was there.
    fn play(&self, cx: &mut Context, files: Files) -> Result<()> {
        // A syntax error is found before anything has been taken down for it.
        self.0.logic.check(cx, files.source(files::ENTITIES, files.entities.text()))?;
        let (had_level, last) = (self.0.run.borrow().is_some(), self.0.files.replace(files));
        self.build(cx).or_else(|error| {
            self.0.files.replace(last);
            if had_level { self.build(cx) } else { self.clear(cx) }?;
            Err(error)
        })
    }

    fn clear(&self, cx: &mut Context) -> Result<()> {
        let ids: Vec<_> = self.0.entities.borrow().all.keys().copied().collect();
        ids.into_iter().try_for_each(|id| self.destroy(cx, id))?;
        for layer in [self.0.background, self.0.foreground] {
            let children: Vec<_> = cx.children(layer)?.collect();
            children.into_iter().try_for_each(|child| cx.remove(child))?;
        }
        self.0.run.take().map_or(Ok(()), |_| self.0.logic.end(cx))
    }

    pub(crate) fn destroy(&self, cx: &mut Context, id: EntityId) -> Result<()> {
        self.0.entities.borrow_mut().remove(cx, id)?;
        self.0.logic.forget(cx, id)
    }
}

impl<L> Clone for Level<L> {
    fn clone(&self) -> Self {
        Self::from_state(self.0.clone())
    }
}

impl<L> fmt::Debug for Level<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Level").field("folder", &self.0.files.borrow().folder).finish_non_exhaustive()
    }
}

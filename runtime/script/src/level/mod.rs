//! Levels, in the form that SilverStunts gave them: two layers of markup, and two files of Python.

pub(crate) mod declaration;
mod edits;
pub(crate) mod entities;
pub(crate) mod figure;
mod files;
pub(crate) mod listing;
mod logic;

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use entities::Entities;
use figure::Kind;
use files::Files;
use footlight::prelude::*;
use footlight_kit::BodyId;
use rustpython_vm::builtins::PyDictRef;

use crate::python::Python;

const LAYERS: &str = "<Canvas><Canvas/><Canvas/><Canvas/><Canvas/></Canvas>";
const PLAIN_SKIN: &str = include_str!("skin.xaml");

/// A place on a canvas for one level at a time. Its entities are bodies of the [kit's](footlight_kit::Kit) world,
/// so the app needs that extension. A clone is the same level.
///
/// ```no_run
/// # use footlight::prelude::*;
/// # use footlight_kit::Kit;
/// # use footlight_script::Level;
/// struct Race(Level);
///
/// impl Game for Race {
///     fn update(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
///         self.0.update(cx, frame)
///     }
/// }
///
/// App::new("race.xaml").extension(Kit::register).run(|cx| {
///     let level = Level::new(cx, cx.find("camera")?, None)?;
///     level.load(cx, "levels/first")?;
///     Ok(Race(level))
/// })
/// # ; Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Level(pub(crate) Rc<State>);

/// Nothing here stays borrowed while Python runs, for scripts call back into it.
pub(crate) struct State {
    pub entities: RefCell<Entities>,
    pub files: RefCell<Files>,
    run: RefCell<Option<Run>>,
    background: Element,
    actors: Element,
    foreground: Element,
}

/// One playing of a level's scripts.
struct Run {
    globals: PyDictRef,
    ticks: u64,
    secs: f64,
}

impl Level {
    /// Adds a level's empty layers to a canvas. Entities look as `skin` says, or plain where it says nothing.
    pub fn new(cx: &mut Context, canvas: Element, skin: Option<Object>) -> Result<Self> {
        let plain = cx.load(PLAIN_SKIN)?;
        cx.keep(plain)?;
        let skins = skin.into_iter().chain([plain]).collect();
        let root = cx.spawn(&Template::parse(LAYERS)?, canvas)?;
        let layers: Vec<_> = cx.children(root)?.collect();
        Ok(Self(Rc::new(State {
            entities: RefCell::new(Entities::new(layers[1], skins)),
            files: RefCell::default(),
            run: RefCell::default(),
            background: layers[0],
            actors: layers[2],
            foreground: layers[3],
        })))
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
        let python = Python::of(cx)?;
        crate::collector::collect_if_due(&python, cx).unwrap_or_else(|error| python.report(cx, &error));
        Ok(())
    }

    /// Runs Python among the level's globals, and gives the `repr` of an expression that is not `None`.
    pub fn eval(&self, cx: &mut Context, code: &str) -> Result<Option<String>> {
        let outcome = Python::of(cx)?.eval(cx, &self.globals()?, code);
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

    pub(crate) fn globals(&self) -> Result<PyDictRef> {
        self.0.run.borrow().as_ref().map(|run| run.globals.clone()).ok_or_else(|| Error::new("no level is loaded"))
    }

    /// Starts a level from its files. If that fails, it starts the one that was there.
    fn play(&self, cx: &mut Context, files: Files) -> Result<()> {
        files.check(cx)?;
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
        self.0.run.take().map_or(Ok(()), |run| discard(cx, run))
    }

    pub(crate) fn destroy(&self, cx: &mut Context, id: entities::Id) -> Result<()> {
        let entity = self.0.entities.borrow_mut().remove(cx, id)?;
        discard(cx, entity)
    }
}

/// Drops Python's objects within the interpreter, where their finalizers can run.
fn discard<T>(cx: &mut Context, objects: T) -> Result<()> {
    Python::of(cx)?.enter(cx, |_| {
        drop(objects);
        Ok(())
    })
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Level").field("folder", &self.0.files.borrow().folder).finish_non_exhaustive()
    }
}

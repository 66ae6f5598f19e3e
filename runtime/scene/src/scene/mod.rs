//! The scene as a whole. It owns each subsystem's state, lends each what it needs, and orders the steps of a frame.
//!
//! Its methods, in this folder, are the crate's API. Each leaves the subsystems in step with the model.

mod changes;
mod code_behind;
mod data;
mod documents;
mod events;
mod input;
mod media;
mod properties;
pub mod reflection;
mod rendering;
mod storyboards;
mod tooling;
mod tree;

use std::cell::RefCell;
use std::rc::Rc;

use footlight_markup::{Color, Diagnostic};

pub use self::media::MediaRequest;
use crate::animation::{Animations, Animator, Elapsed};
use crate::assets::{AssetLibrary, Assets};
use crate::events::Events;
use crate::input::InputState;
use crate::layout::Layout;
use crate::load::Definitions;
use crate::model::keywords::Clock;
use crate::model::{AffectedElements, Element, Model, NodeId, Registry};
use crate::offload::{Offloader, Offloading};
use crate::reactive::{Reactions, Reactor};
use crate::text::Fonts;
use crate::visual::Visuals;

/// All of a game's objects.
///
/// A host runs a frame in this order, and dispatches [`next_event`](Self::next_event) until there is
/// none after each step: [`begin_frame`](Self::begin_frame), [`input`](Self::input) for each input,
/// [`raise_loaded`](Self::raise_loaded), [`tick`](Self::tick), [`update_layout`](Self::update_layout),
/// the game's own callback, [`raise_loaded`](Self::raise_loaded), [`apply_initial_values`](Self::apply_initial_values),
/// [`update_layout`](Self::update_layout). Then come [`end_frame`](Self::end_frame) and, to draw,
/// [`paint`](Self::paint).
pub struct Scene {
    model: Model,
    assets: AssetLibrary,
    fonts: RefCell<Fonts>,
    events: Events,
    layout: Layout,
    visuals: Visuals,
    input: InputState,
    animations: Animations,
    offloading: Offloading,
    reactions: Reactions,
    definitions: Definitions,
    background: Color,
    /// MediaElements that the host has not taken yet.
    new_media: Vec<Element>,
    // Buffers that are empty between calls, and kept so that a steady frame allocates nothing.
    affected: AffectedElements,
    paint_stack: Vec<NodeId>,
}

impl Scene {
    /// An empty scene with an 800x600 viewport. `folder` is where in `assets` the markup's paths start.
    ///
    /// Without `has_code`, each handler that markup names gets a warning.
    pub fn new(registry: Rc<Registry>, assets: Rc<dyn Assets>, folder: &str, has_code: bool) -> Self {
        let mut scene = Self {
            assets: AssetLibrary::new(assets, folder, registry.image_formats.clone()),
            model: Model::new(registry),
            fonts: RefCell::default(),
            events: Events::default(),
            layout: Layout::default(),
            visuals: Visuals::default(),
            input: InputState::default(),
            animations: Animations::default(),
            offloading: Offloading::default(),
            reactions: Reactions::default(),
            definitions: Definitions::new(folder, has_code),
            background: Color::WHITE,
            new_media: Vec::new(),
            affected: AffectedElements::default(),
            paint_stack: Vec::new(),
        };
        scene.assets.faces = Some(Box::<crate::text::DrawingFonts>::default());
        scene.damage_all();
        scene
    }

    fn animator(&mut self) -> Animator<'_> {
        Animator { model: &mut self.model, events: &mut self.events, animations: &mut self.animations }
    }

    fn offloader(&mut self) -> Offloader<'_> {
        Offloader {
            model: &mut self.model,
            animations: &mut self.animations,
            layout: &self.layout,
            visuals: &mut self.visuals,
            offloading: &mut self.offloading,
        }
    }

    fn reactor(&mut self) -> Reactor<'_> {
        Reactor {
            model: &mut self.model,
            assets: &self.assets,
            fonts: &self.fonts,
            events: &mut self.events,
            animations: &mut self.animations,
            reactions: &mut self.reactions,
            definitions: &mut self.definitions,
        }
    }

    /// Advances every storyboard and timer, writes the values, and queues Completed and Tick.
    pub fn tick(&mut self, elapsed: Elapsed) {
        // First, so that a sprite's animation which a storyboard sets now starts at its beginning.
        let is_offloaded = |node| self.visuals[node].is_offloaded;
        self.animations.playbacks.tick(&mut self.model, &mut self.events, elapsed.world, is_offloaded);
        self.input.advance(elapsed.real);
        self.router().raise_hold();
        self.offloader().resume_interrupted();
        self.animator().tick_storyboards(elapsed);
        self.offloader().mark_deferred_sizes();
        self.animator().raise_clock_events();
        for (element, error) in self.animator().tick_transitions() {
            self.reactor().record_error_at(element, &error);
        }
        self.apply_changes();
        self.animator().tick_timers(elapsed);
    }

    /// Writes the first values of the storyboards begun since the tick, so that nothing is drawn unplaced.
    pub fn apply_initial_values(&mut self) {
        self.animate(|animator| animator.apply_initial_values());
    }

    /// Frees what the frame has finished with.
    pub fn end_frame(&mut self) {
        self.reactions.report_binding_errors(&self.model);
        self.reactions.validations.end_frame();
        self.reactor().free_unused();
        self.apply_changes();
    }

    /// How many ticks can pass on each clock before a frame has work to do. `None` is for ever.
    pub fn idle_for(&self, clock: Clock) -> Option<i64> {
        let is_busy = self.events.is_pending() || self.reactions.is_pending() || self.layout.is_pending(&self.model);
        let hold = self.input.idle_for().filter(|_| clock == Clock::Real);
        if is_busy || !self.visuals.pictures.resampled.is_empty() {
            Some(0)
        } else {
            self.animations.idle_for(clock).into_iter().chain(hold).min()
        }
    }

    /// How many objects there are, of every type.
    pub fn object_count(&self) -> usize {
        self.model.store.len()
    }

    /// How many elements there are, attached or not.
    pub fn element_count(&self) -> usize {
        self.model.tree.len()
    }

    /// How many elements the GPU animates.
    pub fn offloaded_count(&self) -> usize {
        self.visuals.batches.member_count()
    }

    /// How many cached pictures there are, of effects and of drawings.
    pub fn picture_count(&self) -> usize {
        self.visuals.pictures.count()
    }

    /// Adds a warning of the host's own.
    pub fn add_warning(&self, warning: Diagnostic) {
        self.model.warnings.add(warning);
    }

    /// The warnings found since the last call. Each is given once.
    pub fn take_warnings(&mut self) -> Vec<Diagnostic> {
        self.model.warnings.take()
    }
}

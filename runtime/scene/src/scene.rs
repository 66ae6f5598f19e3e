//! The scene as a whole, and the steps of its frame.

use std::cell::RefCell;
use std::rc::Rc;

use footlight_markup::{Color, Diagnostic, Size};
use rustc_hash::FxHashSet;

use crate::animation::Animations;
use crate::art::Op;
use crate::assets::{Library, Warnings};
use crate::events::Events;
use crate::input::InputState;
use crate::namescope::Scopes;
use crate::resources::Resources;
use crate::sprite_sheet::Playbacks;
use crate::store::{NONE, Store};
use crate::text::Fonts;
use crate::visual::{Bounds, Damage, Nodes, RefreshQueue};
use crate::{Assets, Clock, Element, Object, Registry};

/// The time between two frames on each [`Clock`], in ticks of 100 ns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Elapsed {
    /// Scaled, and zero while the world is paused.
    pub world: i64,
    /// As the host measured it.
    pub real: i64,
}

impl Elapsed {
    pub(crate) fn on(self, clock: Clock) -> i64 {
        if clock == Clock::World { self.world } else { self.real }
    }
}

pub(crate) struct Viewport {
    pub pixels: [u32; 2],
    /// Device pixels to each of the scene's.
    pub scale: f64,
    /// In the scene's pixels.
    pub size: [f64; 2],
}

/// All of a game's objects.
///
/// A host runs a frame in this order, and dispatches [`next_event`](Self::next_event) until there is
/// none after each step: [`begin_frame`](Self::begin_frame), [`input`](Self::input) for each input,
/// [`raise_loaded`](Self::raise_loaded), [`tick`](Self::tick), [`update_layout`](Self::update_layout),
/// the game's own callback, [`raise_loaded`](Self::raise_loaded), [`prime`](Self::prime),
/// [`update_layout`](Self::update_layout). Then come [`end_frame`](Self::end_frame) and, to draw,
/// [`paint`](Self::paint).
pub struct Scene {
    pub(crate) registry: Rc<Registry>,
    pub(crate) store: Store,
    pub(crate) nodes: Nodes,
    /// The root's node.
    pub(crate) root: u32,
    /// Unattached elements that are drawn over the root.
    overlays: Vec<Element>,
    pub(crate) scopes: Scopes,
    pub(crate) resources: Resources,
    /// The root of `App.xaml`.
    pub(crate) application: Option<Object>,
    /// The dictionary of default styles, once it has been needed.
    pub(crate) theme: Option<Option<Object>>,
    pub(crate) definitions: crate::loader::Definitions,
    pub(crate) revisions: Option<Box<crate::loader::Revisions>>,
    pub(crate) reactions: crate::reactive::Reactions,
    /// The popups that may be open, lowest first.
    pub(crate) popups: Vec<Object>,
    pub(crate) animations: Animations,
    pub(crate) playbacks: Playbacks,
    pub(crate) events: Events,
    /// MediaElements that the host has not taken yet.
    pub(crate) new_media: Vec<Element>,
    pub(crate) input: InputState,
    pub(crate) library: Library,
    pub(crate) fonts: RefCell<Fonts>,
    pub(crate) warnings: Warnings,
    /// Whether there is code to take the handlers that markup names.
    pub(crate) has_code: bool,
    pub(crate) mentions: crate::code_behind::Mentions,
    pub(crate) viewport: Viewport,
    pub(crate) background: Color,
    pub(crate) damage: Damage,
    pub(crate) layout_roots: Vec<u32>,
    pub(crate) refresh_queue: RefreshQueue,
    /// Objects that have lost their last owner in this frame.
    pub(crate) orphans: Vec<Object>,

    // Buffers that are empty between calls, and kept so that a steady frame allocates nothing.
    pub(crate) doomed: Vec<Object>,
    pub(crate) child_stack: Vec<u32>,
    pub(crate) art_scratch: Vec<Op>,
    pub(crate) change_scratch: (Vec<(u32, u32)>, FxHashSet<u32>),
}

impl Scene {
    /// An empty scene with an 800x600 viewport. `folder` is where in `assets` the markup's paths start.
    ///
    /// Without `has_code`, each handler that markup names gets a warning.
    pub fn new(registry: Rc<Registry>, assets: Rc<dyn Assets>, folder: &str, has_code: bool) -> Self {
        let mut scene = Self {
            registry,
            store: Store::default(),
            nodes: Nodes::default(),
            root: NONE,
            overlays: Vec::new(),
            scopes: Scopes::default(),
            resources: Resources::default(),
            application: None,
            theme: None,
            definitions: crate::loader::Definitions::new(folder),
            revisions: None,
            reactions: Default::default(),
            popups: Vec::new(),
            animations: Animations::default(),
            playbacks: Playbacks::default(),
            events: Events::default(),
            new_media: Vec::new(),
            input: InputState::default(),
            library: Library::new(assets, folder),
            fonts: RefCell::default(),
            warnings: Warnings::default(),
            has_code,
            mentions: Default::default(),
            viewport: Viewport { pixels: [0; 2], scale: 1.0, size: [0.0; 2] },
            background: Color::WHITE,
            damage: Damage::default(),
            layout_roots: Vec::new(),
            refresh_queue: RefreshQueue::default(),
            orphans: Vec::new(),
            doomed: Vec::new(),
            child_stack: Vec::new(),
            art_scratch: Vec::new(),
            change_scratch: Default::default(),
        };
        scene.set_viewport([800, 600], 1.0);
        scene
    }

    /// Sets the target's size in device pixels, and how many of those make one of the scene's.
    pub fn set_viewport(&mut self, pixels: [u32; 2], scale: f64) {
        if (pixels, scale) != (self.viewport.pixels, self.viewport.scale) {
            self.viewport = Viewport { pixels, scale, size: pixels.map(|side| f64::from(side) / scale) };
            self.damage_all();
            if self.root != NONE {
                self.invalidate_layout(self.root);
            }
        }
    }

    /// The viewport's size in the scene's pixels.
    pub fn viewport(&self) -> Size {
        Size::new(self.viewport.size[0], self.viewport.size[1])
    }

    /// The target's size in device pixels, and how many of those make one of the scene's.
    pub fn target(&self) -> ([u32; 2], f64) {
        (self.viewport.pixels, self.viewport.scale)
    }

    /// Sets the colour behind the root.
    pub fn set_background(&mut self, color: Color) {
        self.background = color;
        self.damage_all();
    }

    /// Draws an unattached element over the root, for a host's own displays. It is never hit.
    pub fn add_overlay(&mut self, overlay: Element) {
        self.overlays.push(overlay);
        self.damage_all();
    }

    /// Stops drawing an overlay, and frees it.
    pub fn remove_overlay(&mut self, overlay: Element) -> crate::Result<()> {
        self.overlays.retain(|&other| other != overlay);
        self.damage_all();
        self.remove(overlay.0)
    }

    /// The nodes that are drawn, in order.
    pub(crate) fn drawn_roots(&self) -> impl Iterator<Item = u32> {
        self.root().into_iter().chain(self.overlays.iter().copied()).filter_map(|root| self.node_of(root).ok())
    }

    /// Has the next `paint` draw everything.
    pub fn damage_all(&mut self) {
        let [width, height] = self.viewport.pixels;
        self.damage.reset(Bounds::new(0.0, 0.0, width as f32, height as f32));
    }

    /// Frees what the frame has finished with.
    pub fn end_frame(&mut self) {
        self.voice_complaints();
        self.retire_finished();
        self.sweep();
    }

    /// How many ticks can pass on each clock before a frame has work to do. `None` is for ever.
    pub fn idle_for(&self, clock: Clock) -> Option<i64> {
        let busy = self.events.is_pending()
            || self.reactions.is_pending()
            || !self.layout_roots.is_empty()
            || self.animations.is_moving(clock);
        let sprites = || (clock == Clock::World).then(|| self.next_playback_step()).flatten();
        if busy { Some(0) } else { self.animations.next_timer(clock).into_iter().chain(sprites()).min() }
    }

    /// How many objects there are, of every type.
    pub fn object_count(&self) -> usize {
        self.store.len()
    }

    /// How many elements there are, attached or not.
    pub fn element_count(&self) -> usize {
        self.nodes.len()
    }

    /// Adds a warning of the host's own.
    pub fn add_warning(&self, warning: Diagnostic) {
        self.warnings.add(warning);
    }

    /// The warnings found since the last call. Each is given once.
    pub fn take_warnings(&mut self) -> Vec<Diagnostic> {
        self.warnings.take()
    }
}

//! Values that follow other values: bindings, styles, templates and lists.
//!
//! Each is a *job*. A run of a job records the properties that it reads, and a change of one of them
//! queues it again, so the cost of a frame follows what changed. An object that has a job or a watcher is
//! flagged, and all else about it is in a side table: a plain element pays for none of this.

mod binding;
mod conversion;
mod dress;
mod list;
mod notices;
mod precedence;
mod presenter;
mod revise;
mod source;
mod templates;

use std::collections::VecDeque;
use std::rc::Rc;

use footlight_markup::property_path::Step;
use footlight_markup::{Code, Report, Source, ValueError};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use self::conversion::Converter;
pub use self::notices::Notice;
pub(crate) use self::precedence::same;
use crate::builtins::*;
use crate::loader::Compiled;
use crate::registry::{PropertyId, Traits, TypeId};
use crate::store::{Origin, flag};
use crate::visual::Dense;
use crate::{Object, Result, Scene, Value};

/// A job that runs more often than this without a rest is part of a loop.
const MAX_RUNS: u8 = 100;

#[derive(Default)]
pub(crate) struct Reactions {
    notes: FxHashMap<u32, Notes>,
    jobs: Vec<Job>,
    free: Vec<u32>,
    queue: VecDeque<u32>,
    /// Counts the times that the queue has been worked through.
    round: u32,
    /// Set while jobs must wait: during a build, and during other jobs.
    pub is_held: bool,
    /// The jobs that have had a complaint since the last frame ended.
    complaining: Vec<u32>,
    faults: Report,
    notices: VecDeque<Notice>,
    /// The types that some dictionary has a style for, with the key of that.
    styled_types: FxHashMap<TypeId, Rc<str>>,
    /// The keys that a `DynamicResource` has named.
    pub dynamic_keys: rustc_hash::FxHashSet<String>,
    converters: FxHashMap<String, [Option<Converter>; 2]>,
    paths: FxHashMap<Rc<str>, Rc<[Step]>>,
}

/// What is known of a watched object.
#[derive(Default)]
pub(crate) struct Notes {
    watchers: Vec<(PropertyId, SmallVec<[Watcher; 2]>)>,
    jobs: SmallVec<[(Duty, u32); 2]>,
    bindings: Vec<binding::Bound>,
    /// The properties whose local values come from a style.
    supplied: Vec<PropertyId>,
    /// The properties that a template's trigger has taken over, each with the value beneath.
    covered: Vec<(PropertyId, Option<Value>)>,
    dress: Option<Box<dress::Dress>>,
    /// The root of a control's template, or what a presenter shows.
    shown: Option<Object>,
    list: Option<Box<list::List>>,
    /// For a list's control, the element that has the `list`.
    lister: Option<Object>,
    /// For a lodger, its host. For an entity, its visual.
    pub partner: Option<Object>,
    instance: Option<Box<templates::Instance>>,
    /// For a template or a style, what it builds for each use.
    pub blueprint: Option<Rc<Compiled>>,
    /// For a template or a style, about how many objects one use comes to.
    weight: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    Bind(PropertyId),
    Dress,
    Template,
    Present,
    List,
}

/// A job's interest in a property. It has lapsed once the job has another version.
#[derive(Clone, Copy)]
struct Watcher {
    job: u32,
    version: u32,
}

struct Job {
    /// `None` for a free slot.
    work: Option<(Object, Duty)>,
    last: Pass,
    version: u32,
    is_queued: bool,
    round: u32,
    runs: u8,
}

/// What one run of a job has read, and what it found wrong.
#[derive(Default)]
pub(crate) struct Pass {
    reads: SmallVec<[(Object, PropertyId); 6]>,
    complaint: Option<Box<(Option<Origin>, Code, ValueError)>>,
}

impl Pass {
    fn read(&mut self, scene: &Scene, index: u32, property: PropertyId) {
        self.reads.push((scene.store.handle(index), property));
    }

    /// Keeps a problem with the object at `index`. It becomes a warning if it still stands when the frame ends.
    fn complain(&mut self, scene: &Scene, index: u32, code: Code, problem: impl Into<ValueError>) {
        self.complaint.get_or_insert_with(|| Box::new((scene.store[index].origin().cloned(), code, problem.into())));
    }
}

fn locate(origin: Option<&Origin>, code: Code, problem: ValueError) -> footlight_markup::Diagnostic {
    match origin {
        Some(origin) => problem.at(0).locate(code, &origin.source, origin.offset as usize),
        None => problem.at(0).locate(code, &Source::new("<set from code>", ""), 0),
    }
}

impl Reactions {
    fn enqueue(jobs: &mut [Job], queue: &mut VecDeque<u32>, job: u32) {
        if !std::mem::replace(&mut jobs[job as usize].is_queued, true) {
            queue.push_back(job);
        }
    }

    fn wake_watchers(&mut self, index: u32, property: PropertyId) {
        let watchers = self.notes.get_mut(&index).into_iter().flat_map(|notes| &mut notes.watchers);
        for (_, list) in watchers.filter(|(watched, _)| *watched == property) {
            list.retain(|watcher| self.jobs[watcher.job as usize].version == watcher.version);
            list.iter().for_each(|watcher| Self::enqueue(&mut self.jobs, &mut self.queue, watcher.job));
        }
    }

    fn free_job(&mut self, slot: u32) {
        let job = &mut self.jobs[slot as usize];
        (job.work, job.last, job.version) = (None, Pass::default(), job.version.wrapping_add(1));
        self.free.push(slot);
    }

    pub fn is_pending(&self) -> bool {
        !self.queue.is_empty() || !self.notices.is_empty()
    }
}

impl Scene {
    pub(crate) fn notes(&self, index: u32) -> Option<&Notes> {
        self.store[index].has(flag::WATCHED).then(|| self.reactions.notes.get(&index)).flatten()
    }

    pub(crate) fn notes_mut(&mut self, index: u32) -> &mut Notes {
        self.store[index].flags |= flag::WATCHED;
        self.reactions.notes.entry(index).or_default()
    }

    fn job_of(&self, index: u32, duty: Duty) -> Option<u32> {
        self.notes(index)?.jobs.iter().find(|(own, _)| *own == duty).map(|&(_, job)| job)
    }

    /// Queues an object's job, and first gives it that job if need be.
    pub(crate) fn wake(&mut self, index: u32, duty: Duty) {
        let slot = self.job_of(index, duty).unwrap_or_else(|| {
            let (work, Reactions { jobs, free, .. }) = (Some((self.store.handle(index), duty)), &mut self.reactions);
            let slot = free.pop().unwrap_or_else(|| {
                jobs.push(Job { work, last: Pass::default(), version: 0, is_queued: false, round: 0, runs: 0 });
                jobs.len() as u32 - 1
            });
            (jobs[slot as usize].work, jobs[slot as usize].runs) = (work, 0);
            self.notes_mut(index).jobs.push((duty, slot));
            slot
        });
        Reactions::enqueue(&mut self.reactions.jobs, &mut self.reactions.queue, slot);
    }

    fn dismiss(&mut self, index: u32, duty: Duty) {
        if let Some(slot) = self.job_of(index, duty) {
            self.notes_mut(index).jobs.retain(|(_, own)| *own != slot);
            self.reactions.free_job(slot);
        }
    }

    /// Tells those who watch a property of a watched object that it has changed.
    #[cold]
    pub(crate) fn note_change(&mut self, index: u32, property: PropertyId) {
        self.reactions.wake_watchers(index, property);
        if self.registry.property(property).traits.has(Traits::NOTIFIES) {
            self.reactions.notices.push_back(Notice::Changed(self.store.handle(index), property));
        }
    }

    /// Tells an element that it may inherit other values or, with `Traits::PLACED`, that it has a new place.
    #[inline]
    pub(crate) fn note_surroundings(&mut self, index: u32, traits: Traits) {
        let record = &self.store[index];
        if record.has(flag::WATCHED) || !self.reactions.styled_types.is_empty() {
            self.note_surroundings_slowly(index, traits);
        }
    }

    fn note_surroundings_slowly(&mut self, index: u32, traits: Traits) {
        self.reactions.wake_watchers(index, Internal::INHERITANCE.id);
        if traits.has(Traits::PLACED) {
            self.reactions.wake_watchers(index, Internal::PLACE.id);
            if self.reactions.styled_types.contains_key(&self.store[index].ty) {
                self.wake(index, Duty::Dress);
            }
        }
        if traits.has(Traits::PLACED | Traits::NOTIFIES) && self.store[index].has(flag::TEMPLATED) {
            self.reactions.notices.push_back(Notice::Changed(self.store.handle(index), crate::Element::IS_ENABLED.id));
        }
    }

    /// Runs the jobs that wait, and those that they wake, until all is up to date.
    #[inline]
    pub fn react(&mut self) {
        if !self.reactions.queue.is_empty() && !self.reactions.is_held {
            self.run_jobs();
        }
    }

    fn run_jobs(&mut self) {
        self.reactions.is_held = true;
        self.reactions.round = self.reactions.round.wrapping_add(1);
        let mut done = 0;
        while let Some(slot) = self.reactions.queue.pop_front() {
            // Templates that replace each other bring new jobs each time, which a count for each job would miss.
            let has_budget = done < usize::from(MAX_RUNS) * self.reactions.jobs.len();
            let (round, job) = (self.reactions.round, &mut self.reactions.jobs[slot as usize]);
            job.is_queued = false;
            job.runs = if std::mem::replace(&mut job.round, round) == round { job.runs.saturating_add(1) } else { 0 };
            let Some((owner, duty)) = job.work else { continue };
            let (mut pass, version) = (Pass::default(), job.version);
            if job.runs < MAX_RUNS && has_budget {
                self.run_job(owner.index, duty, &mut pass);
            } else {
                pass.reads = job.last.reads.clone();
                pass.complain(
                    self,
                    owner.index,
                    Code::UnresolvedBinding,
                    "bindings or triggers change each other for ever",
                );
            }
            if self.reactions.jobs[slot as usize].version == version {
                self.conclude_job(slot, pass);
            }
            done += 1;
        }
        self.reactions.is_held = false;
    }

    fn run_job(&mut self, index: u32, duty: Duty, pass: &mut Pass) {
        match duty {
            Duty::Bind(property) => self.update_binding(index, property, pass),
            Duty::Dress => self.dress(index, pass),
            Duty::Template => self.apply_template(index, pass),
            Duty::Present => self.present(index, pass),
            Duty::List => self.update_list(index, pass),
        }
    }

    fn conclude_job(&mut self, slot: u32, pass: Pass) {
        let job = &mut self.reactions.jobs[slot as usize];
        if pass.complaint.is_some() && job.last.complaint.is_none() {
            self.reactions.complaining.push(slot);
        }
        if pass.reads != job.last.reads {
            job.version = job.version.wrapping_add(1);
            let watcher = Watcher { job: slot, version: job.version };
            pass.reads.iter().for_each(|&(object, property)| self.watch(object, property, watcher));
        }
        self.reactions.jobs[slot as usize].last = pass;
    }

    fn watch(&mut self, object: Object, property: PropertyId, watcher: Watcher) {
        if !self.exists(object) {
            return;
        } else if Dense::of(property).is_some() {
            self.slow_tracks_of(object.index);
        }
        self.store[object.index].flags |= flag::WATCHED;
        let Reactions { notes, jobs, .. } = &mut self.reactions;
        let watchers = &mut notes.entry(object.index).or_default().watchers;
        let at = watchers.iter().position(|(watched, _)| *watched == property).unwrap_or_else(|| {
            watchers.push((property, SmallVec::new()));
            watchers.len() - 1
        });
        let list = &mut watchers[at].1;
        if list.len() == list.capacity() {
            list.retain(|watcher| jobs[watcher.job as usize].version == watcher.version);
            // Without room for as many again, the next few additions would each search the list.
            list.reserve(list.len());
        }
        list.push(watcher);
    }

    /// Forgets a watched object that is being freed, and dooms what lived only for it.
    pub(crate) fn drop_notes(&mut self, index: u32, doomed: &mut Vec<Object>) {
        doomed.extend(self.unplaced_content(index));
        self.announce_removal(index);
        let Some(notes) = self.reactions.notes.remove(&index) else { return };
        notes.jobs.iter().for_each(|&(_, slot)| self.reactions.free_job(slot));
        let Reactions { jobs, queue, .. } = &mut self.reactions;
        for watcher in notes.watchers.iter().flat_map(|(_, list)| list) {
            if jobs[watcher.job as usize].version == watcher.version {
                Reactions::enqueue(jobs, queue, watcher.job);
            }
        }
        let sets = notes.dress.iter().flat_map(|dress| dress.trigger_sets());
        let held = notes.bindings.iter().map(|bound| bound.binding).chain(sets);
        doomed
            .extend(held.filter(|&held| self.store.find(held).is_some() && self.store.remove_owner(held.index, index)));
        notes.covered.iter().flat_map(|(_, under)| under).for_each(|under| self.release(under, crate::store::PIN));
        let visual = notes.partner.filter(|&visual| self.store[index].ty == Data::ID && self.exists(visual));
        doomed.extend(visual.filter(|visual| self.unlink(self.store[visual.index].link).is_ok()));
    }

    /// Records an error of a job's, at the place where an object was written.
    fn fault(&mut self, index: u32, code: Code, problem: impl Into<ValueError>) {
        self.reactions.faults.push(locate(self.store[index].origin(), code, problem.into()));
    }

    pub(crate) fn fault_with(&mut self, index: u32, error: &crate::Error) {
        match error.diagnostics() {
            [] => self.fault(index, Code::InvalidContent, error.to_string()),
            found => found.iter().for_each(|diagnostic| self.reactions.faults.push(diagnostic.clone())),
        }
    }

    /// Fails if a template or a trigger has met an error since the last call.
    pub fn check_faults(&mut self) -> Result<()> {
        if self.reactions.faults.has_errors() { Err(self.reactions.faults.take().into()) } else { Ok(()) }
    }

    /// Warns of what jobs still find wrong. A game has had the frame to supply its data and converters.
    pub(crate) fn voice_complaints(&mut self) {
        while let Some(slot) = self.reactions.complaining.pop() {
            if let Some((origin, code, problem)) = self.reactions.jobs[slot as usize].last.complaint.as_deref() {
                self.warnings.add(locate(origin.as_ref(), *code, problem.clone()));
            }
        }
    }
}

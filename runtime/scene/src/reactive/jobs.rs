//! Dependency tracking: jobs, the properties that each has read, and the queue of those that must run again.

use footlight_markup::{Code, ValueError};
use smallvec::SmallVec;

use super::{Reactions, Reactor};
use crate::model::{Arena, Model, Object, ObjectId, Origin, PropertyId, locate, typed_id};

/// A job that runs more often than this in one round is part of a loop.
const MAX_RUNS: u8 = 100;

typed_id! { pub(super) struct JobId; }

/// What a job keeps up to date for its object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JobKind {
    Binding(PropertyId),
    Style,
    Template,
    Content,
    Items,
    InlineContainer,
    InlineElements,
    LinkHover,
}

/// A job's interest in a property. It has lapsed once the job has another version.
#[derive(Clone, Copy)]
pub(super) struct Watcher {
    job: JobId,
    version: u32,
}

pub(super) struct Job {
    /// `None` once it has been cancelled.
    work: Option<(Object, JobKind)>,
    last: JobRun,
    version: u32,
    is_queued: bool,
    /// The last round that it ran in, and how often it ran again in that.
    round: u32,
    runs: u8,
}

/// What one run of a job has read, and what it found wrong.
#[derive(Default)]
pub(crate) struct JobRun {
    pub(super) reads: SmallVec<[(Object, PropertyId); 6]>,
    problem: Option<Box<(Option<Origin>, Code, ValueError)>>,
}

impl JobRun {
    /// Has the job run again when a property changes.
    pub(super) fn depend_on(&mut self, model: &Model, id: ObjectId, property: PropertyId) {
        self.reads.push((model.store.handle(id), property));
    }

    /// What it has found wrong first.
    pub(super) fn problem(&self) -> Option<&ValueError> {
        self.problem.as_deref().map(|(.., problem)| problem)
    }

    /// Keeps a problem with an object. It becomes a warning if it still stands when the frame ends.
    pub(super) fn report(&mut self, model: &Model, id: ObjectId, code: Code, problem: impl Into<ValueError>) {
        self.problem.get_or_insert_with(|| Box::new((model.store[id].origin().cloned(), code, problem.into())));
    }
}

/// Every job, and the order in which those that wait will run.
#[derive(Default)]
pub(super) struct Jobs {
    jobs: Arena<JobId, Job>,
    queue: std::collections::VecDeque<JobId>,
    /// Counts the times that the queue has been worked through.
    round: u32,
    runs_in_round: usize,
    /// The most jobs that there have been at once.
    peak: usize,
    /// The jobs that have found a problem since the last frame ended.
    with_problems: Vec<JobId>,
}

impl Jobs {
    fn add(&mut self, object: Object, kind: JobKind) -> JobId {
        // Watchers and the queue may still name the slot's last job.
        let (version, is_queued) =
            self.jobs.slot(self.jobs.next_id()).map_or((0, false), |old| (old.version, old.is_queued));
        self.peak = self.peak.max(self.jobs.len() + 1);
        self.jobs.insert(Job {
            work: Some((object, kind)),
            last: JobRun::default(),
            version,
            is_queued,
            round: 0,
            runs: 0,
        })
    }

    pub fn cancel(&mut self, id: JobId) {
        let job = &mut self.jobs[id];
        job.work = None;
        job.last = JobRun::default();
        job.version = job.version.wrapping_add(1);
        self.jobs.release(id);
    }

    fn enqueue(&mut self, id: JobId) {
        if !std::mem::replace(&mut self.jobs[id].is_queued, true) {
            self.queue.push_back(id);
        }
    }

    fn is_current(&self, watcher: Watcher) -> bool {
        self.jobs[watcher.job].version == watcher.version
    }

    /// Queues the jobs of some watchers, and drops the watchers that have lapsed.
    pub fn notify(&mut self, watchers: &mut SmallVec<[Watcher; 2]>) {
        watchers.retain(|watcher| self.is_current(*watcher));
        for watcher in watchers {
            self.enqueue(watcher.job);
        }
    }
}

impl Reactions {
    #[inline]
    pub fn has_jobs(&self) -> bool {
        !self.jobs.queue.is_empty()
    }

    /// Starts to count the runs of jobs afresh, for finding loops.
    pub fn begin_round(&mut self) {
        self.jobs.round = self.jobs.round.wrapping_add(1);
        self.jobs.runs_in_round = 0;
    }

    /// Queues every job of some kinds, since what it works from has changed in a way that it cannot watch.
    pub fn schedule_all(&mut self, is_wanted: impl Fn(JobKind) -> bool) {
        let wanted = self.jobs.jobs.slots().filter(|(_, job)| job.work.is_some_and(|(_, kind)| is_wanted(kind)));
        for id in wanted.map(|(id, _)| id).collect::<Vec<_>>() {
            self.jobs.enqueue(id);
        }
    }

    pub(super) fn schedule_watchers(&mut self, id: ObjectId, property: PropertyId) {
        let Some(state) = self.states.get_mut(&id) else { return };
        if let Some((_, watchers)) = state.watchers.iter_mut().find(|(watched, _)| *watched == property) {
            self.jobs.notify(watchers);
        }
    }

    /// Warns of what jobs still find wrong. A game has had the frame to supply its data and converters.
    pub fn report_binding_errors(&mut self, model: &Model) {
        while let Some(id) = self.jobs.with_problems.pop() {
            if let Some((origin, code, problem)) = self.jobs.jobs[id].last.problem.as_deref() {
                model.warnings.add(locate(origin.as_ref(), *code, problem.clone()));
            }
        }
    }

    /// Keeps what a job's run has found, and has the job watch what it has read.
    fn finish_run(&mut self, model: &mut Model, id: JobId, run: JobRun) {
        let job = &mut self.jobs.jobs[id];
        if run.problem.is_some() && job.last.problem.is_none() {
            self.jobs.with_problems.push(id);
        }
        if run.reads != job.last.reads {
            job.version = job.version.wrapping_add(1);
            let watcher = Watcher { job: id, version: job.version };
            for &(object, property) in &run.reads {
                if model.exists(object) {
                    model.observe(object.id, property);
                    self.watch(object.id, property, watcher);
                }
            }
        }
        self.jobs.jobs[id].last = run;
    }

    fn watch(&mut self, id: ObjectId, property: PropertyId, watcher: Watcher) {
        let watchers = &mut self.states.entry(id).or_default().watchers;
        let at = watchers.iter().position(|(watched, _)| *watched == property).unwrap_or_else(|| {
            watchers.push((property, SmallVec::new()));
            watchers.len() - 1
        });
        let list = &mut watchers[at].1;
        if list.len() == list.capacity() {
            list.retain(|watcher| self.jobs.is_current(*watcher));
            // Without room for as many again, the next few additions would each search the list.
            list.reserve(list.len());
        }
        list.push(watcher);
    }
}

impl Reactor<'_> {
    pub(super) fn job_of(&self, id: ObjectId, kind: JobKind) -> Option<JobId> {
        self.state(id)?.jobs.iter().find(|(own, _)| *own == kind).map(|&(_, job)| job)
    }

    /// Queues an object's job, and first gives it that job if need be.
    pub fn schedule(&mut self, id: ObjectId, kind: JobKind) {
        let job = self.job_of(id, kind).unwrap_or_else(|| {
            let job = self.reactions.jobs.add(self.model.store.handle(id), kind);
            self.state_mut(id).jobs.push((kind, job));
            job
        });
        self.reactions.jobs.enqueue(job);
    }

    pub(super) fn cancel_job(&mut self, id: ObjectId, kind: JobKind) {
        if let Some(job) = self.job_of(id, kind) {
            self.state_mut(id).jobs.retain(|(_, own)| *own != job);
            self.reactions.jobs.cancel(job);
        }
    }

    /// Runs the first job that waits, and says whether there was one. The change log must be applied before the next.
    pub fn run_next_job(&mut self) -> bool {
        let jobs = &mut self.reactions.jobs;
        let Some(id) = jobs.queue.pop_front() else { return false };
        // Templates that replace each other bring new jobs each time, which a count for each job would miss.
        let has_budget = jobs.runs_in_round < usize::from(MAX_RUNS) * jobs.peak;
        let job = &mut jobs.jobs[id];
        job.is_queued = false;
        job.runs = if job.round == jobs.round { job.runs.saturating_add(1) } else { 0 };
        job.round = jobs.round;
        let Some((owner, kind)) = job.work else { return true };
        jobs.runs_in_round += 1;

        let version = job.version;
        let mut run = JobRun::default();
        if job.runs < MAX_RUNS && has_budget {
            match kind {
                JobKind::Binding(property) => self.update_binding(owner.id, property, &mut run),
                JobKind::Style => self.apply_styles(owner.id, &mut run),
                JobKind::Template => self.apply_template(owner.id, &mut run),
                JobKind::Content => self.present(owner.id, &mut run),
                JobKind::Items => self.update_list(owner.id, &mut run),
                JobKind::InlineContainer => self.join_text_block(owner.id, &mut run),
                JobKind::InlineElements => self.update_inline_elements(owner.id, &mut run),
                JobKind::LinkHover => self.follow_link_hover(owner.id, &mut run),
            }
        } else {
            run.reads = job.last.reads.clone();
            run.report(
                self.model,
                owner.id,
                Code::UnresolvedBinding,
                "bindings or triggers change each other for ever",
            );
        }
        if self.reactions.jobs.jobs[id].version == version {
            self.reactions.finish_run(self.model, id, run);
        }
        true
    }
}

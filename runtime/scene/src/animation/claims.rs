//! Which animation owns each property, and the value to give back.
//!
//! An animation writes the property as the game would, so it is the claim that remembers what was there before.
//! Each object has a short linked list of them, newest first.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::run::{RunId, Writer};
use super::{Animations, Animator};
use crate::model::{
    Arena, IdMap, Model, Object, ObjectFlags, ObjectId, Owner, PropertyFlags, PropertyId, UNSET, Value, is_set,
    to_slot_number, typed_id,
};

typed_id! { struct ClaimId; }

struct Claim {
    run: RunId,
    writer: Writer,
    property: PropertyId,
    next: Option<ClaimId>,
    /// The property's local value from before it was animated, as a slot would hold it if that is a number or none.
    base: f64,
}

#[derive(Default)]
pub(super) struct Claims {
    claims: Arena<ClaimId, Option<Claim>>,
    first: IdMap<ObjectId, Option<ClaimId>>,
    /// The base values that are not numbers.
    other_bases: FxHashMap<ClaimId, Value>,
}

impl Claims {
    fn first(&self, id: ObjectId) -> Option<ClaimId> {
        *self.first.get(id)?
    }

    fn on(&self, id: ObjectId) -> impl Iterator<Item = (ClaimId, &Claim)> {
        let get = |at: Option<ClaimId>| Some((at?, self.claims[at?].as_ref()?));
        std::iter::successors(get(self.first(id)), move |(_, claim)| get(claim.next))
    }

    /// The writers that own an object's properties.
    pub fn writers(&self, id: ObjectId) -> impl Iterator<Item = (RunId, Writer)> {
        self.on(id).map(|(_, claim)| (claim.run, claim.writer))
    }

    fn base(&self, at: ClaimId) -> Option<Value> {
        let number = self.claims[at].as_ref()?.base;
        if is_set(number) { Some(number.into()) } else { self.other_bases.get(&at).cloned() }
    }

    /// Gives a claim a base value, which it keeps alive, in place of any that it has.
    #[inline]
    fn set_base(&mut self, model: &mut Model, at: ClaimId, base: Option<&Value>) {
        let Some(claim) = &mut self.claims[at] else { return };
        claim.base = if let Some(&Value::Number(number)) = base { to_slot_number(number) } else { UNSET };
        let old = match base.filter(|_| !is_set(claim.base)) {
            Some(other) => {
                model.retain(other, Owner::Pin);
                self.other_bases.insert(at, other.clone())
            }
            None if self.other_bases.is_empty() => return,
            None => self.other_bases.remove(&at),
        };
        if let Some(old) = &old {
            model.release(old, Owner::Pin);
        }
    }

    fn on_property(&self, id: ObjectId, property: PropertyId) -> impl Iterator<Item = (ClaimId, &Claim)> {
        self.on(id).filter(move |(_, claim)| claim.property == property)
    }

    /// Ends the first of an object's claims that is `wanted`, and returns it with its base value.
    fn take(
        &mut self,
        model: &mut Model,
        id: ObjectId,
        wanted: impl Fn(&Claim) -> bool,
    ) -> Option<(Claim, Option<Value>)> {
        let mut previous = None;
        let mut at = self.first(id)?;
        while let Some(claim) = self.claims[at].as_ref().filter(|claim| !wanted(claim)) {
            previous = Some(at);
            at = claim.next?;
        }
        let base = self.base(at);
        // What this orphans lives to the end of the frame, which is long enough to be given back.
        self.set_base(model, at, None);
        let claim = self.claims.remove(at)?;
        match previous.and_then(|previous| self.claims[previous].as_mut()) {
            Some(previous) => previous.next = claim.next,
            None => self.first[id] = claim.next,
        }
        Some((claim, base))
    }
}

impl Animations {
    /// Whether an animation owns a property.
    pub fn is_claimed(&self, id: ObjectId, property: PropertyId) -> bool {
        self.claims.on_property(id, property).next().is_some()
    }

    /// Whether an animation owns any of an object's properties.
    pub fn is_animated(&self, id: ObjectId) -> bool {
        self.claims.first(id).is_some()
    }

    /// The local value that a property has beneath any animation.
    pub fn unanimated(&self, model: &Model, id: ObjectId, property: PropertyId) -> Option<Value> {
        match self.claims.on_property(id, property).next() {
            Some((at, _)) => self.claims.base(at),
            None => model.local(id, property),
        }
    }

    /// Changes the value that a property's animations will give back.
    pub fn rebase_claims(&mut self, model: &mut Model, id: ObjectId, property: PropertyId, value: Option<&Value>) {
        let claims: SmallVec<[ClaimId; 2]> = self.claims.on_property(id, property).map(|(at, _)| at).collect();
        for at in claims {
            self.claims.set_base(model, at, value);
        }
    }

    /// Has the tracks that write an element find its slots again, since it has been given other ones.
    pub fn relocate_tracks(&mut self, model: &Model, id: ObjectId) {
        for (_, claim) in self.claims.on(id) {
            if let Some(track) = self.runs[claim.run].as_mut().and_then(|run| run.track_mut(claim.writer)) {
                track.slot = model.store[id].slot(claim.property);
            }
        }
    }

    /// Whether a run that claimed the property before `run` did is still ticking.
    pub(super) fn plays_beneath(&self, id: ObjectId, property: PropertyId, run: RunId) -> bool {
        let mut earlier =
            self.claims.on_property(id, property).map(|(_, claim)| claim).skip_while(|claim| claim.run != run).skip(1);
        earlier.any(|claim| self.runs[claim.run].as_ref().is_some_and(|run| run.ticket.is_some()))
    }
}

impl Animator<'_> {
    /// Gives a property to a writer, and returns its unanimated local value.
    ///
    /// The writer inherits the base of any earlier owner, which loses the property unless `compose`.
    pub(super) fn claim(
        &mut self,
        id: ObjectId,
        property: PropertyId,
        run: RunId,
        writer: Writer,
        compose: bool,
    ) -> Option<Value> {
        let is_claimed = self.animations.is_claimed(id, property);
        let base = if is_claimed {
            self.animations.unanimated(self.model, id, property)
        } else {
            self.model.local(id, property)
        };
        if is_claimed && !compose {
            self.end_claims(id, property);
        }
        let claims = &mut self.animations.claims;
        let first = claims.first.entry(id);
        claims.claims.reserve_gently();
        let at = claims.claims.insert(Some(Claim { run, writer, property, next: *first, base: UNSET }));
        *first = Some(at);
        claims.set_base(self.model, at, base.as_ref());
        base
    }

    /// Tells a claim's run that its writer writes no more. Returns a one-shot storyboard that is left with no purpose.
    fn revoke(&mut self, claim: &Claim, is_target_freed: bool) -> Option<Object> {
        let run = self.animations.runs[claim.run].as_mut()?;
        if let Some(slot) = run.track_mut(claim.writer).filter(|track| track.is_deferred()).and_then(|track| track.slot)
        {
            self.model.store.dense.interrupt(slot);
        }
        run.disable(claim.writer);
        let is_idle = run.claims == 0 && (is_target_freed || run.end.is_infinite());
        let frees_itself = self.model.store[run.object].has(ObjectFlags::ONE_SHOT | ObjectFlags::ABANDONED);
        (is_idle && frees_itself).then(|| self.model.store.handle(run.object))
    }

    /// Ends a run's claim on a property, and with `restore` puts the base value back.
    pub(super) fn give_back(&mut self, id: ObjectId, property: PropertyId, run: RunId, restore: bool) {
        let is_own = |claim: &Claim| claim.run == run && claim.property == property;
        if let Some((_, base)) = self.animations.claims.take(self.model, id, is_own)
            && restore
            && !self.animations.is_claimed(id, property)
        {
            self.model.write(id, property, base);
        }
    }

    /// Takes a property from its animations, and leaves its value.
    pub fn end_claims(&mut self, id: ObjectId, property: PropertyId) {
        while let Some((claim, _)) = self.animations.claims.take(self.model, id, |claim| claim.property == property) {
            let idle = self.revoke(&claim, false);
            self.animations.finished.extend(idle);
        }
    }

    pub(super) fn drop_claims_on(&mut self, id: ObjectId, unused: &mut Vec<Object>) {
        while let Some((claim, _)) = self.animations.claims.take(self.model, id, |_| true) {
            unused.extend(self.revoke(&claim, true));
        }
    }
}

/// What a property shows with no local value.
pub(super) fn unset_value(model: &Model, id: ObjectId, property: PropertyId) -> Value {
    let info = model.registry.property(property);
    let own = model.registry.default_for(model.store[id].ty, property);
    let parent = info.flags.intersects(PropertyFlags::INHERITED).then(|| model.holders(id).nth(1)).flatten();
    own.or(parent.map(|parent| model.sparse(parent, property))).unwrap_or(&info.default).clone()
}

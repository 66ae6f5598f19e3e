//! Which animation owns each property, and the value to give back.
//!
//! An animation writes the property as the game would, so it is the claim that remembers what was
//! there before. Each object has a short linked list of them.

use super::run::Track;
use crate::registry::PropertyId;
use crate::store::{NONE, PIN, flag};
use crate::{Object, Scene, Value};

pub(super) struct Claim {
    run: u32,
    track: Track,
    property: PropertyId,
    next: u32,
    base: Base,
}

/// A property's local value from before it was animated. Nearly all are numbers, which need no box.
#[derive(Clone)]
enum Base {
    Unset,
    Number(f64),
    Other(Box<Value>),
}

impl Base {
    fn new(local: Option<Value>) -> Self {
        match local {
            None => Self::Unset,
            Some(Value::Number(number)) => Self::Number(number),
            Some(other) => Self::Other(Box::new(other)),
        }
    }
    fn value(self) -> Option<Value> {
        match self {
            Self::Unset => None,
            Self::Number(number) => Some(number.into()),
            Self::Other(value) => Some(*value),
        }
    }
}

impl Scene {
    /// Unlinks the first of an object's claims that is `wanted`.
    fn take_claim(&mut self, index: u32, wanted: impl Fn(&Claim) -> bool) -> Option<Claim> {
        let (claims, mut previous, mut at) = (&mut self.animations.claims, NONE, self.store[index].claims);
        while !wanted(claims.get(at)?) {
            (previous, at) = (at, claims.get(at)?.next);
        }
        let claim = claims.remove(at)?;
        *claims.get_mut(previous).map_or(&mut self.store[index].claims, |previous| &mut previous.next) = claim.next;
        Some(claim)
    }

    fn claims_on(&self, index: u32) -> impl Iterator<Item = &Claim> {
        let claims = &self.animations.claims;
        std::iter::successors(claims.get(self.store[index].claims), |claim| claims.get(claim.next))
    }

    /// Whether an animation owns a property.
    pub(crate) fn is_claimed(&self, index: u32, property: PropertyId) -> bool {
        self.claims_on(index).any(|claim| claim.property == property)
    }

    /// Gives a property to a track, and returns its unanimated value. The track inherits the base of any
    /// earlier owner, which loses the property unless `compose`.
    pub(super) fn claim(&mut self, index: u32, property: PropertyId, run: u32, track: Track, compose: bool) -> Value {
        let earlier = self.claims_on(index).find(|claim| claim.property == property).map(|claim| claim.base.clone());
        let base = earlier.unwrap_or_else(|| Base::new(self.local(index, property)));
        if let Base::Other(value) = &base {
            self.retain(value, PIN);
        }
        let loser = |scene: &Self| {
            scene.claims_on(index).find(|claim| claim.property == property && !compose).map(|claim| claim.run)
        };
        while let Some(loser) = loser(self)
            && let Some(lost) = self.take_claim(index, |claim| claim.property == property && claim.run == loser)
        {
            self.lose(&lost, false);
        }
        let value = base.clone().value().unwrap_or_else(|| self.unset_value(index, property));
        let next = self.store[index].claims;
        self.store[index].claims = self.animations.claims.insert(Claim { run, track, property, next, base });
        value
    }

    /// The local value that a property has beneath any animation.
    pub(crate) fn unanimated(&self, index: u32, property: PropertyId) -> Option<Value> {
        let claim = self.claims_on(index).find(|claim| claim.property == property);
        claim.map_or_else(|| self.local(index, property), |claim| claim.base.clone().value())
    }

    /// Changes the value that a property's animations will give back.
    pub(crate) fn rebase_claims(&mut self, index: u32, property: PropertyId, value: Option<&Value>) {
        let mut at = self.store[index].claims;
        while let Some(claim) = self.animations.claims.get_mut(at) {
            at = claim.next;
            if claim.property == property {
                let old = std::mem::replace(&mut claim.base, Base::new(value.cloned())).value();
                value.into_iter().for_each(|value| self.retain(value, PIN));
                old.iter().for_each(|old| self.release(old, PIN));
            }
        }
    }

    /// Has the tracks that write an element's dense numbers do so in the way that watchers hear of.
    pub(crate) fn slow_tracks_of(&mut self, index: u32) {
        let mut at = self.store[index].claims;
        while let Some(claim) = self.animations.claims.get(at) {
            self.animations.runs.get_mut(claim.run).into_iter().for_each(|run| run.slow(claim.track, index));
            at = claim.next;
        }
    }

    /// Whether a run that claimed the property before `run` did is still ticking.
    pub(super) fn plays_beneath(&self, index: u32, property: PropertyId, run: u32) -> bool {
        let newest_first = self.claims_on(index).filter(|claim| claim.property == property);
        let mut earlier = newest_first.skip_while(|claim| claim.run != run).skip(1);
        earlier.any(|claim| self.animations.runs.get(claim.run).is_some_and(|run| run.ticket != NONE))
    }

    /// What a property shows with no local value.
    fn unset_value(&self, index: u32, property: PropertyId) -> Value {
        let info = self.registry.property(property);
        let parent = self.holders(index).nth(1).filter(|_| info.traits.has(crate::Traits::INHERITED));
        let own = self.registry.default_for(self.store[index].ty, property);
        own.or(parent.map(|parent| self.sparse(parent, property))).unwrap_or(&info.default).clone()
    }

    /// Tells a claim's run that its track writes no more. Returns a one-shot storyboard that this leaves with no purpose.
    fn lose(&mut self, claim: &Claim, target_freed: bool) -> Option<Object> {
        if let Base::Other(value) = &claim.base {
            self.release(value, PIN);
        }
        let run = self.animations.runs.get_mut(claim.run)?;
        run.disable(claim.track);
        let (object, idle) =
            (self.store.handle(run.object), run.claims == 0 && (target_freed || run.end.is_infinite()));
        let pointless = idle && self.store[run.object].has(flag::ONE_SHOT | flag::ABANDONED);
        if pointless && !target_freed {
            self.animations.finished.push(object);
        }
        pointless.then_some(object)
    }

    /// Ends a run's claim on a property, and with `restore` puts the base value back.
    pub(super) fn give_back(&mut self, index: u32, property: PropertyId, run: u32, restore: bool) {
        let Some(Claim { base, .. }) = self.take_claim(index, |claim| claim.run == run && claim.property == property)
        else {
            return;
        };
        let base = base.value();
        if restore && self.claims_on(index).all(|claim| claim.property != property) {
            self.write(index, property, base.clone());
        }
        base.inspect(|base| self.release(base, PIN));
    }

    /// Takes a property from its animations, and leaves its value.
    pub(crate) fn end_claims(&mut self, index: u32, property: PropertyId) {
        while let Some(claim) = self.take_claim(index, |claim| claim.property == property) {
            self.lose(&claim, false);
        }
    }

    /// Ends all claims on an object that is being freed. One-shot storyboards that animated nothing else are doomed too.
    pub(crate) fn drop_claims_on(&mut self, index: u32, doomed: &mut Vec<Object>) {
        while let Some(claim) = self.take_claim(index, |_| true) {
            doomed.extend(self.lose(&claim, true));
        }
    }
}

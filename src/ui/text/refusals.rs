//! The words for why an action did nothing.

use super::messages::how_to_relight;
use super::words;
use crate::content::{Comparison, Condition, Standing, Status};
use crate::game::{Lock, Refusal, View};
use crate::source::Name;
use crate::ui::hud::log::Message;
use crate::ui::widgets::theme::Ink;

/// What the player lacks. An item is named, and a counter of the story's is put as the designer wrote it.
pub fn of_lock(lock: &Lock, view: &View) -> String {
    if let Some(text) = &lock.text {
        return view.with_counts(text);
    }
    let of_one = |comparison: &Comparison| {
        let (item, held) = (&comparison.counter, view.player.count(&comparison.counter));
        match comparison.count_wanted() {
            _ if comparison.holds_at(held) => None,
            Some(1) => Some(words!(view, "needs one", item)),
            Some(count) => Some(words!(view, "needs several", count, item, held)),
            None => Some(words!(view, "needs", condition = comparison)),
        }
    };
    Vec::from_iter(lock.needs.iter().filter_map(of_one)).join(" ")
}

fn of_proof(creature: &Name, view: &View) -> String {
    let kind = &view.content.creatures[creature];
    let is_a_guard = |standing: &&Standing| {
        matches!(standing.is, Status::Invulnerable | Status::Armoured) && !standing.unless.is_empty()
    };
    match kind.statuses.iter().find(is_a_guard) {
        _ if kind.is_only_while(Status::Invulnerable, Condition::Dark) => {
            words!(view, "proof in the dark", creature)
        }
        Some(guard) => words!(view, "proof by rule", creature, rule = guard.words(view.rules())),
        None => words!(view, "proof", creature),
    }
}

/// Walking into a wall needs no words, and a step into harm gets a question instead.
pub fn of(refusal: &Refusal, view: &View) -> Option<Message> {
    let has_fuel = view.rules().lantern.has_fuel();
    let text = match refusal {
        Refusal::Blocked | Refusal::GameOver | Refusal::Perilous(..) | Refusal::NotAsked => return None,
        Refusal::Locked(lock) => of_lock(lock, view),
        Refusal::NothingToSay(creature) => words!(view, "nothing to say", creature),
        Refusal::NothingToUndo => words!(view, "nothing to undo"),
        Refusal::NoLantern => words!(view, "no lantern"),
        Refusal::Bottomless => words!(view, "bottomless"),
        Refusal::ChasmIsShut => words!(view, "chasm is shut"),
        Refusal::TooDeepForLight => words!(view, "too deep"),
        Refusal::TooMuchGas => words!(view, "too much gas"),
        Refusal::NothingToThrow => words!(view, "nothing to throw"),
        Refusal::NoRoomToThrow => words!(view, "no room to throw"),
        Refusal::Proof(creature) => of_proof(creature, view),
        Refusal::Mirrored(creature) => words!(view, "proof in front", creature),
        Refusal::NotOffered => words!(view, "not offered"),
        Refusal::FirstFlame => words!(view, "first flame stays"),
        Refusal::NoStairsUp => words!(view, "no stairs up"),
        Refusal::WrongWay => words!(view, "wrong way"),
        Refusal::NoFlameInLantern => words!(view, "lantern empty", how = how_to_relight(view)),
        Refusal::NoHolderInReach if view.rules().hearths.exist() => words!(view, "no flame beside you"),
        Refusal::NoHolderInReach => words!(view, "no holder beside you"),
        Refusal::NoSpare if !has_fuel => words!(view, "no spare"),
        Refusal::NoSpare => words!(view, "no spare to burn"),
        Refusal::LanternFull if !has_fuel => words!(view, "same hue"),
        Refusal::LanternFull => words!(view, "lantern full"),
        Refusal::SparesFull => words!(view, "spares full"),
        Refusal::Unhurt => words!(view, "unhurt"),
        Refusal::NotInTheseRules => words!(view, "no breathing"),
        Refusal::NothingToShove => words!(view, "nothing to shove"),
        Refusal::NothingToFollow => words!(view, "nothing to follow"),
        Refusal::NoHearthInReach => words!(view, "no hearth beside you"),
        Refusal::HearthIsCold => words!(view, "hearth is cold"),
        Refusal::NoStairsDown => words!(view, "no stairs down"),
        Refusal::NoWayBack => words!(view, "no way back"),
        Refusal::BrokenDepth(cause) => words!(view, "broken depth", cause),
    };
    (!text.is_empty()).then_some(Message { text, ink: Ink::TEXT })
}

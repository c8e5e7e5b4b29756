//! The words for what happens. The lines themselves are in `assets/text.toml`, where a game may replace them.

use super::words;
use crate::content::{Outset, Status};
use crate::game::{Agent, Event, Missile, Outcome, Peril, View, What};
use crate::level::Gift;
use crate::source::{Name, plural};
use crate::ui::hud::log::Message;
use crate::ui::widgets::theme::Ink;

const NEAR_DEATH: u32 = 4;

/// Sentences in a row, without those that are empty.
fn sentences<const N: usize>(all: [Option<String>; N]) -> String {
    Vec::from_iter(all.into_iter().flatten().filter(|sentence| !sentence.is_empty())).join(" ")
}

pub fn welcome(view: &View) -> Message {
    let goal = match view.seed {
        _ if view.player.bears_first_flame => words!(view, "goal climb"),
        Some(_) if !view.hearths.is_empty() => words!(view, "goal run"),
        None if view.hearth_in_the_way().is_some() => words!(view, "goal hearth"),
        Some(_) => words!(view, "goal first flame"),
        None => words!(view, "goal"),
    };
    let usual = || sentences([Some(goal), Some(words!(view, "how to move"))]);
    Message { text: view.sign(view.player.at).map_or_else(usual, str::to_owned), ink: Ink::WARM }
}

/// What is unusual about this run.
pub fn of_the_outset(view: &View) -> impl Iterator<Item = Message> {
    let Outset { kit, night } = view.outset();
    let kit = view
        .player
        .worn
        .contains(&kit)
        .then(|| words!(view, "kit", kit, rule = view.content.words_for_item(&kit)));
    let night = (night > 1).then(|| words!(view, "night", night));
    kit.into_iter().chain(night).map(|text| Message { text, ink: Ink::WARM })
}

/// The creature that makes its entrance with this event, if one does.
pub fn entrant<'a>(event: &'a Event, view: &View) -> Option<&'a Name> {
    let kind = match &event.what {
        What::Answered | What::Pursues => event.actor.kind()?,
        What::Became(next) => next,
        _ => return None,
    };
    view.content.creatures.get(kind).is_some_and(|kind| !kind.entrance.is_empty()).then_some(kind)
}

pub(super) fn how_to_relight(view: &View) -> String {
    if view.player.spares.is_empty() {
        words!(view, "how to take a flame")
    } else {
        words!(view, "how to reload")
    }
}

pub fn of_missile(missile: &Missile) -> String {
    match missile {
        Missile::Flame(hue) => format!("{} {hue} flame", hue.symbol()),
        Missile::Item(name) => name.to_string(),
    }
}

pub fn of_peril(peril: &Peril) -> String {
    match peril {
        Peril::Fire => "the fire".to_owned(),
        Peril::Blast => "the blast".to_owned(),
        Peril::Fall => "the fall".to_owned(),
        Peril::Ground(tile) => format!("the {tile}"),
        Peril::Light => "the light".to_owned(),
        Peril::Creature(creature) => format!("the {creature}'s attack"),
    }
}

fn a_or_an(noun: &str) -> &'static str {
    if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "An" } else { "A" }
}

/// The text that an event puts up, to stay until it is put away.
pub fn page_of(event: &Event, view: &View) -> Option<String> {
    match &event.what {
        What::Read(_) | What::Paged(_) => Some(of_event(event, view).0),
        What::Spoke { .. } if view.plot.question.is_none() => Some(of_event(event, view).0),
        _ => None,
    }
}

fn of_event(event: &Event, view: &View) -> (String, Ink) {
    let creature = event.actor.kind().map_or("creature", Name::as_str);
    let (is_unseen, a) = (event.actor.kind().is_none(), a_or_an(creature));
    let (plain, good, warm, danger) = (Ink::TEXT, Ink::GOOD, Ink::WARM, Ink::DANGER);
    match &event.what {
        _ if let Some(kind) = entrant(event, view) => (view.content.creatures[kind].entrance.clone(), danger),

        What::Opened => (words!(view, "opened"), plain),
        What::Shut => (words!(view, "shut"), plain),
        What::Aimed(way) => (words!(view, "aimed", way = way.name()), plain),
        What::Follows(creature) => (words!(view, "followed", creature), plain),
        What::Dipped(hue) => (words!(view, "dipped", hue), plain),
        What::Took(hue, mount) => (words!(view, "took a flame", hue, holder = mount.word()), plain),
        What::Set(hue, mount) => (words!(view, "set a flame", hue, holder = mount.word()), plain),
        What::Loaded(hue) if !view.rules().lantern.has_fuel() => (words!(view, "swapped", hue), plain),
        What::Loaded(hue) => (words!(view, "loaded", hue), plain),
        What::Breathed { hue, healed } => (words!(view, "breathed", hue, healed), good),
        What::FlameLow => (words!(view, "flame low"), warm),
        What::FlameOut => (words!(view, "flame out", how = how_to_relight(view)), danger),
        What::ShutInDeepWater => (words!(view, "shut in water"), warm),

        What::Struck { creature, damage, unaware, killed } => match (unaware, killed) {
            (false, false) => (words!(view, "struck", creature, damage), plain),
            (false, true) => (words!(view, "killed", creature), good),
            (true, false) => (words!(view, "struck unaware", creature, damage), plain),
            (true, true) => (words!(view, "killed unaware", creature), good),
        },
        What::Shoved(creature) => (words!(view, "shoved", creature), plain),
        What::Slammed { creature, damage: 0, .. } => (words!(view, "slammed in vain", creature), plain),
        What::Slammed { creature, damage, reels: true } => (words!(view, "slammed", creature, damage), plain),
        What::Slammed { creature, damage, .. } => (words!(view, "slammed braced", creature, damage), plain),
        What::SqueezedPast(creature) => (words!(view, "squeezed past", creature), plain),
        What::Swivelled => (words!(view, "swivelled"), plain),
        What::Threw { missile, .. } => (words!(view, "threw", thing = of_missile(missile)), plain),
        What::Swallowed => (words!(view, "swallowed"), plain),
        What::Wasted => (words!(view, "wasted"), plain),
        What::Transported => (words!(view, "transported"), plain),
        What::Suffered { peril, damage } => {
            (words!(view, "suffered", damage, cause = of_peril(peril)), danger)
        }
        What::SmeltGas if view.player.bears_first_flame => (words!(view, "smelt gas climbing"), danger),
        What::SmeltGas => (words!(view, "smelt gas"), danger),
        What::DreadGathers => (words!(view, "dread gathers"), danger),
        What::DreadLifts => (words!(view, "dread lifts"), good),
        What::Rested { healed } => (words!(view, "rested", healed), good),
        What::PickedUp(item) => {
            (words!(view, "picked up", item, rule = view.content.words_for_item(item)), good)
        }
        What::HandsFull(item) => (words!(view, "hands full", item), plain),
        What::Read(text) => (text.clone(), warm),
        What::FoundShrine => (words!(view, "found a shrine"), good),
        What::AtShrine => (words!(view, "at a shrine"), plain),
        What::Wore(item) => (words!(view, "wore", item, rule = view.content.words_for_item(item)), good),

        What::FoundStairs if view.hearth_in_the_way().is_some() => (words!(view, "found shut stairs"), warm),
        What::FoundStairs => (words!(view, "found stairs"), warm),
        What::Descended => {
            let is_filled = view.rules().run.stairs_refuel && view.player.flame.is_some();
            let (place, sign) =
                (words!(view, "arrived", place = view.place), view.sign(view.player.at).map(str::to_owned));
            (sentences([Some(place), is_filled.then(|| words!(view, "refuelled")), sign]), warm)
        }
        What::Fell => (words!(view, "fell", place = view.place), warm),
        What::TookFirstFlame => (words!(view, "took the first flame"), good),
        What::Ascended if view.hearths.iter().any(|seen| seen.fire.is_held()) => {
            (words!(view, "climbed to hearths", place = view.place), warm)
        }
        What::Ascended => (words!(view, "climbed", place = view.place), warm),
        What::Ended(Outcome::Dawn) => (words!(view, "lit the beacon"), good),
        What::Ended(Outcome::Told { is_a_win, text }) => {
            (view.with_counts(text), if *is_a_win { good } else { danger })
        }
        What::Ended(Outcome::Won | Outcome::Cleared) if let Some(ending) = &view.content.telling.ending => {
            (view.with_counts(ending), good)
        }
        What::Ended(Outcome::Won) => (words!(view, "won"), good),
        What::Ended(Outcome::Cleared) => (words!(view, "went down"), good),
        What::Ended(Outcome::KilledBy(_) | Outcome::Perished(_)) => (words!(view, "died"), danger),

        What::Said(text) => (view.with_counts(text), plain),
        What::Paged(text) => (view.with_counts(text), warm),
        What::Spoke { speaker, text } => {
            (words!(view, "spoke", speaker = speaker.capitalised(), text = view.with_counts(text)), warm)
        }
        What::Replied(text) => (words!(view, "replied", text = view.with_counts(text)), plain),
        What::Got(item) => (words!(view, "got", item), good),
        What::GaveUp(item) => (words!(view, "gave up", item), plain),
        What::Sounded(_) | What::Pushed | What::Worked => (String::new(), plain),
        What::Looped => (words!(view, "looped"), danger),
        What::Undone => (words!(view, "undone"), plain),

        What::Kindled(hue) => {
            let lantern = view.player.flame.filter(|flame| flame.hue != *hue);
            let lantern = lantern.map(|flame| words!(view, "lantern burns", hue = flame.hue));
            (sentences([Some(words!(view, "kindled", hue)), lantern]), good)
        }
        What::Answered => (words!(view, "answered", a, creature), warm),
        What::HitTheHearth { embers } => {
            (words!(view, "hit the hearth", creature, embers = plural(*embers as usize, "ember")), danger)
        }
        What::HearthPutOut { harm } => (words!(view, "hearth out", harm), danger),
        What::TookHold { gives, healed, .. } => {
            let gift = match gives {
                Gift::Stairs => view.hearth_in_the_way().is_none().then(|| words!(view, "way open")),
                Gift::Shrine => view
                    .hearth_on(event.at)
                    .filter(|seen| !seen.fire.was_put_out)
                    .map(|_| words!(view, "shrine rises")),
                Gift::Health => None,
            };
            (
                sentences([
                    Some(words!(view, "took hold")),
                    (*healed > 0).then(|| words!(view, "healed", healed)),
                    gift,
                ]),
                good,
            )
        }
        What::Stoked => (words!(view, "stoked"), good),
        What::Smothers => (words!(view, "smothers", creature), warm),
        What::Smothered => (words!(view, "smothered", creature), danger),
        What::Warmed { healed } => (words!(view, "warmed", healed), good),

        What::Met if view.content.creatures[creature].is_friendly() => (String::new(), plain),
        What::Met => match view.content.creatures[creature].summary.as_str() {
            "" => (words!(view, "met", creature), warm),
            summary => (words!(view, "met with summary", creature, summary), warm),
        },
        What::TurnedWary => (words!(view, "wary", creature), warm),
        What::Hunts => (words!(view, "hunts", creature), danger),
        What::LostTrack => (words!(view, "lost track", creature), plain),
        What::Called if is_unseen => (words!(view, "called unseen"), danger),
        What::Called => (words!(view, "called", creature), danger),
        What::Froze => (words!(view, "froze", creature), plain),
        What::HeardMoving(way) => (words!(view, "heard", way = way.name()), warm),
        What::TookAim(warning) if is_unseen => (words!(view, "warning unseen", warning), danger),
        What::TookAim(warning) => (words!(view, "warning", creature, warning), danger),
        What::Shot { .. } => match view.content.creatures.get(creature) {
            Some(kind) if !kind.shoots() => (words!(view, "lobbed"), warm),
            Some(kind) if kind.can_be(Status::Guardian) => (words!(view, "bolt"), warm),
            _ => (words!(view, "arrow"), warm),
        },
        What::HitThePlayer { damage: 0 } => (words!(view, "touched you", creature), warm),
        What::HitThePlayer { damage } => (words!(view, "hit you", creature, damage), danger),
        What::HitAnother { creature: victim, damage } => {
            (words!(view, "hit another", creature, victim, damage), good)
        }
        What::Fled => (words!(view, "fled", creature), plain),
        What::Crashed => (words!(view, "crashed", creature), good),
        What::Did(deed) => (words!(view, "did", creature, deed), warm),
        What::SmotheredTheLantern { fuel } => (words!(view, "smothered the lantern", creature, fuel), danger),
        What::Stole(hue) => (words!(view, "stole", creature, hue), danger),
        What::Unmasked => (words!(view, "unmasked", creature), danger),
        What::Became(next) => (words!(view, "became", creature, next), danger),
        What::Appeared => (words!(view, "appeared", a, creature), danger),
        What::CameFromTheDark
            if view.player.dread > 0
                && view.rules().dread.as_ref().is_some_and(|dread| dread.creature.as_str() == creature) =>
        {
            (words!(view, "dread brings", creature, a = a.to_lowercase()), danger)
        }
        What::CameFromTheDark => (words!(view, "came from the dark", a, creature), danger),
        What::Pursues => (words!(view, "pursues", creature), danger),
        What::Perished(peril) => (words!(view, "perished", creature, cause = of_peril(peril)), good),

        What::Doused => (words!(view, "doused"), plain),
        What::Flash => (words!(view, "flash"), plain),
        What::Blast { item: Some(item), .. } => (words!(view, "item explodes", item), danger),
        What::Blast { .. } if event.actor == Agent::Unseen => (words!(view, "blast unseen"), warm),
        What::Blast { .. } if !is_unseen => (words!(view, "creature explodes", creature), danger),
        What::Blast { tiles, .. } if tiles.is_empty() => (words!(view, "gas explodes unseen"), warm),
        What::Blast { .. } => (words!(view, "gas explodes"), danger),
        What::RuneDoorOpened => (words!(view, "rune door opens"), good),
        What::RuneDoorShut => (words!(view, "rune door shuts"), warm),
        What::DarkGathers => {
            let dark = &view.rules().dark;
            (words!(view, "dark gathers", turns = dark.warning, creature = dark.creature), danger)
        }
    }
}

/// Said after a wound that leaves the player near death, while there is still a way to mend it.
pub fn near_death(events: &[Event], view: &View) -> Option<Message> {
    let player = &view.player;
    let was_hurt =
        events.iter().any(|event| matches!(event.what, What::HitThePlayer { .. } | What::Suffered { .. }));
    (was_hurt
        && (1..=NEAR_DEATH).contains(&player.health)
        && !player.spares.is_empty()
        && view.rules().player.breath > 0)
        .then(|| Message { text: words!(view, "near death"), ink: Ink::DANGER })
}

/// All that the player is told of one action.
pub fn of_events(events: &[Event], view: &View) -> Vec<Message> {
    let is_one_cry = |hunt: &Event, call: &Event| {
        (&hunt.what, &call.what) == (&What::Hunts, &What::Called) && hunt.actor == call.actor
    };
    let of_group = |group: &[Event]| {
        let (text, ink) = match (group, group[0].actor.kind()) {
            ([_, _], Some(creature)) => (words!(view, "hunts and calls", creature), Ink::DANGER),
            _ => of_event(&group[0], view),
        };
        Message { text, ink }
    };
    events
        .chunk_by(is_one_cry)
        .map(of_group)
        .chain(near_death(events, view))
        .filter(|message| !message.text.is_empty())
        .collect()
}

//! The words for what happens. A command's name in braces is shown as the player's key for it.

use crate::content::{Condition, Outset, Standing, Status};
use crate::game::{Agent, Event, Missile, Outcome, Peril, Refusal, View, What};
use crate::level::Gift;
use crate::source::{Name, plural};
use crate::ui::hud::log::Message;
use crate::ui::widgets::theme::Ink;

const NEAR_DEATH: u32 = 4;

fn say(text: impl Into<String>, ink: Ink) -> Message {
    Message { text: text.into(), ink }
}

pub fn welcome(view: &View) -> Message {
    let goal = match view.seed {
        _ if view.player.bears_first_flame => "Carry the First Flame up.",
        Some(_) if !view.hearths.is_empty() => {
            "The hearths of the Lamphouse are cold. Relight them, and bring the First Flame up from the bottom. {stairs} goes to the first."
        }
        None if view.hearth_in_the_way().is_some() => "Kindle the hearth, and find the way out.",
        Some(_) => "The First Flame lies at the bottom of the Lamphouse. Bring it back to the beacon.",
        None => "Find the way out.",
    };
    let sign = view.sign(view.player.at).map(str::to_owned);
    say(sign.unwrap_or(format!("{goal} Move with the arrows, the numpad or {{moves}}, or click.")), Ink::WARM)
}

/// What is unusual about this run.
pub fn of_the_outset(view: &View) -> impl Iterator<Item = Message> {
    let Outset { kit, night } = view.outset();
    let kit = view
        .player
        .worn
        .contains(&kit)
        .then(|| format!("You carry the {kit}. {}", view.content.words_for_item(&kit)));
    let night =
        (night > 1).then(|| format!("It is night {night}. The second page of {{help}} has its rules."));
    kit.into_iter().chain(night).map(|text| say(text, Ink::WARM))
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

fn how_to_relight(view: &View) -> &'static str {
    if view.player.spares.is_empty() {
        "{flame} takes a spare from a brazier or sconce"
    } else {
        "{reload} loads a spare"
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

fn of_event(event: &Event, view: &View) -> Message {
    let creature = event.actor.kind().map_or("creature", Name::as_str);
    let is_unseen = event.actor.kind().is_none();
    match &event.what {
        _ if let Some(kind) = entrant(event, view) => {
            say(&view.content.creatures[kind].entrance, Ink::DANGER)
        }
        What::Opened => say("You open the lantern.", Ink::TEXT),
        What::Shut => say("You shut the lantern.", Ink::TEXT),
        What::Aimed(direction) => say(format!("You aim the beam {}.", direction.name()), Ink::TEXT),
        What::Follows(creature) => say(format!("You keep the beam on the {creature}."), Ink::TEXT),
        What::Dipped(hue) => say(format!("You dip the lantern, and it burns {hue}."), Ink::TEXT),
        What::Shoved(creature) => say(format!("You shove the {creature} back."), Ink::TEXT),
        What::Slammed { creature, damage: 0, .. } => {
            say(format!("You slam the {creature}, but where it lands it is proof."), Ink::TEXT)
        }
        What::Slammed { creature, damage, reels } => say(
            format!(
                "You slam the {creature} for {damage}{}.",
                if *reels { ", and it reels" } else { "; it was braced" }
            ),
            Ink::TEXT,
        ),
        What::DreadGathers => say("Dread gathers. Reach a flame, or open the lantern.", Ink::DANGER),
        What::DreadLifts => say("In the light, your dread lifts.", Ink::GOOD),
        What::Rested { healed } => {
            say(format!("You get your breath back on the stairs, and heal {healed}."), Ink::GOOD)
        }
        What::Kindled(hue) => {
            let lantern = view.player.flame.filter(|flame| flame.hue != *hue);
            let lantern =
                lantern.map_or(String::new(), |flame| format!(" Your lantern burns {}.", flame.hue));
            say(format!("You kindle the hearth, and the room floods with {hue}.{lantern}"), Ink::GOOD)
        }
        What::Answered => say(format!("{} {creature} answers.", a_or_an(creature)), Ink::WARM),
        What::HitTheHearth { embers } => say(
            format!("The {creature} hits the hearth, which loses {}.", plural(*embers as usize, "ember")),
            Ink::DANGER,
        ),
        What::HearthPutOut { harm } => say(
            format!(
                "The hearth goes out, and you lose {harm} health. Kindled again, it will not heal or raise a shrine."
            ),
            Ink::DANGER,
        ),
        What::TookHold { gives, healed, .. } => {
            let healing = if *healed > 0 { format!(" You heal {healed}.") } else { String::new() };
            let gift = match gives {
                Gift::Stairs if view.hearth_in_the_way().is_none() => " The way on is open.",
                Gift::Shrine if view.hearth_on(event.at).is_some_and(|seen| !seen.fire.was_put_out) => {
                    " A shrine rises."
                }
                _ => "",
            };
            say(format!("The hearth takes hold.{healing}{gift}"), Ink::GOOD)
        }
        What::HitAnother { creature: victim, damage } => {
            say(format!("The {creature} hits the {victim} for {damage}."), Ink::GOOD)
        }
        What::Swivelled => say("You turn it.", Ink::TEXT),
        What::Stoked => say("The hearth flares up again.", Ink::GOOD),
        What::Smothers => say(format!("The {creature} stoops over a hearth."), Ink::WARM),
        What::Smothered => say(format!("Behind you, the {creature} has put a hearth out."), Ink::DANGER),
        What::Warmed { healed } => {
            say(format!("Your own hearth warms you, and you heal {healed}."), Ink::GOOD)
        }
        What::Pursues => say(format!("The {creature} comes after you."), Ink::DANGER),
        What::Fled => say(format!("The {creature} flees."), Ink::TEXT),
        What::Took(hue, mount) => {
            say(format!("You take the {hue} flame from the {}.", mount.word()), Ink::TEXT)
        }
        What::Set(hue, mount) => say(format!("You set the {hue} flame in the {}.", mount.word()), Ink::TEXT),
        What::Loaded(hue) if !view.rules().lantern.has_fuel() => {
            say(format!("You swap to the {hue} flame."), Ink::TEXT)
        }
        What::Loaded(hue) => say(format!("You load the {hue} flame into the lantern."), Ink::TEXT),
        What::Breathed { hue, healed } => {
            say(format!("You breathe in the {hue} flame, and heal {healed}."), Ink::GOOD)
        }
        What::FlameLow => say("Your flame is burning low.", Ink::WARM),
        What::FlameOut => say(format!("Your flame goes out; {}.", how_to_relight(view)), Ink::DANGER),
        What::Struck { creature, damage, unaware, killed } => {
            let blow = if *unaware {
                format!("You catch the {creature} unaware")
            } else {
                format!("You strike the {creature}")
            };
            if *killed {
                say(format!("{blow}, and it falls."), Ink::GOOD)
            } else {
                say(format!("{blow} for {damage}."), Ink::TEXT)
            }
        }
        What::HitThePlayer { damage } => say(format!("The {creature} hits you for {damage}."), Ink::DANGER),
        What::Met => match view.content.creatures[creature].summary.as_str() {
            "" => say(format!("New: the {creature}."), Ink::WARM),
            summary => say(format!("New: the {creature} ({summary})."), Ink::WARM),
        },
        What::SqueezedPast(creature) => say(format!("You squeeze past the {creature}."), Ink::TEXT),
        What::TookAim(warning) if is_unseen => say(format!("Something unseen {warning}."), Ink::DANGER),
        What::TookAim(warning) => say(format!("The {creature} {warning}."), Ink::DANGER),
        What::Shot { .. } if view.content.creatures.get(creature).is_some_and(|kind| !kind.shoots()) => {
            say("The shot comes down.", Ink::WARM)
        }
        What::Shot { .. }
            if view.content.creatures.get(creature).is_some_and(|kind| kind.can_be(Status::Guardian)) =>
        {
            say("Its bolt flies.", Ink::WARM)
        }
        What::Shot { .. } => say("An arrow flies.", Ink::WARM),
        What::Crashed => say(format!("The {creature} runs into the wall, and is dazed."), Ink::GOOD),
        What::Did(deed) => say(format!("The {creature} {deed}."), Ink::WARM),
        What::SmotheredTheLantern { fuel } => {
            say(format!("The {creature} dives into your lantern, which loses {fuel}."), Ink::DANGER)
        }
        What::Stole(hue) => say(format!("The {creature} eats your spare {hue} flame."), Ink::DANGER),
        What::Became(next) => say(format!("The {creature} becomes the {next}."), Ink::DANGER),
        What::Appeared => say(format!("{} {creature} appears.", a_or_an(creature)), Ink::DANGER),
        What::Unmasked => say(format!("That was no flame: it was the {creature}'s lure."), Ink::DANGER),
        What::Wasted => say("Nothing comes of it.", Ink::TEXT),
        What::Flash => say("It flashes.", Ink::TEXT),
        What::Transported => say("You are where it fell.", Ink::TEXT),
        What::Read(text) => say(text, Ink::WARM),
        What::FoundShrine => say("You see a shrine.", Ink::GOOD),
        What::AtShrine => say("You stand on the shrine.", Ink::TEXT),
        What::Wore(item) => {
            say(format!("You fit the {item}. {}", view.content.words_for_item(item)), Ink::GOOD)
        }
        What::DarkGathers => {
            let dark = &view.rules().dark;
            say(
                format!(
                    "The flames gutter. In {} turns, {}s will come for them.",
                    dark.warning, dark.creature
                ),
                Ink::DANGER,
            )
        }
        What::CameFromTheDark
            if view.player.dread > 0
                && view.rules().dread.as_ref().is_some_and(|dread| dread.creature.as_str() == creature) =>
        {
            say(
                format!(
                    "Your dread brings {} {creature}. Reach bright light that is not your lantern's.",
                    a_or_an(creature).to_lowercase()
                ),
                Ink::DANGER,
            )
        }
        What::CameFromTheDark => say(
            format!("{} {creature} comes out of the dark, somewhere near.", a_or_an(creature)),
            Ink::DANGER,
        ),
        What::TookFirstFlame => say(
            "You take the First Flame. It cannot be shut, and all below have heard. {stairs_up} leads you back up.",
            Ink::GOOD,
        ),
        What::Ascended if view.hearths.iter().any(|seen| seen.fire.is_held()) => {
            say(format!("{}. Only your hearths still burn.", view.place), Ink::WARM)
        }
        What::Ascended => say(format!("{}. Every flame that you left is gone.", view.place), Ink::WARM),
        What::TurnedWary => say(format!("The {creature} turns wary."), Ink::WARM),
        What::Hunts => say(format!("The {creature} hunts you."), Ink::DANGER),
        What::LostTrack => say(format!("The {creature} has lost track of you."), Ink::TEXT),
        What::Called if is_unseen => say("Someone has seen you, and calls out.", Ink::DANGER),
        What::Called => say(format!("The {creature} calls the others."), Ink::DANGER),
        What::Froze => say(format!("Light falls on the {creature}. It stops mid-stride."), Ink::TEXT),
        What::HeardMoving(direction) => {
            say(format!("You hear something move, to the {}.", direction.name()), Ink::WARM)
        }
        What::Threw { missile, .. } => say(format!("You throw the {}.", of_missile(missile)), Ink::TEXT),
        What::Swallowed => say("It is gone.", Ink::TEXT),
        What::Doused => say("The flames hiss out.", Ink::TEXT),
        What::Blast { item: Some(item), .. } => say(format!("The {item} explodes."), Ink::DANGER),
        What::Blast { .. } if event.actor == Agent::Unseen => {
            say("Something explodes somewhere near.", Ink::WARM)
        }
        What::Blast { .. } if !is_unseen => say(format!("The {creature} sets off a blast."), Ink::DANGER),
        What::Blast { tiles, .. } if tiles.is_empty() => say("Gas explodes somewhere near.", Ink::WARM),
        What::Blast { .. } => say("The gas explodes.", Ink::DANGER),
        What::Suffered { peril, damage } => {
            say(format!("You lose {damage} to {}.", of_peril(peril)), Ink::DANGER)
        }
        What::Perished(peril) => say(format!("The {creature} dies of {}.", of_peril(peril)), Ink::GOOD),
        What::SmeltGas if view.player.bears_first_flame => {
            say("You smell gas. Where it is thick, the First Flame sets it off.", Ink::DANGER)
        }
        What::SmeltGas => say("You smell gas. Where it is thick, an open flame sets it off.", Ink::DANGER),
        What::ShutInDeepWater => say("You shut the lantern against the water.", Ink::WARM),
        What::PickedUp(item) => {
            say(format!("You pick up the {item}. {}", view.content.words_for_item(item)), Ink::GOOD)
        }
        What::HandsFull(item) => say(format!("You have no room for the {item}."), Ink::TEXT),
        What::RuneDoorOpened => say("The rune takes the light, and its door opens.", Ink::GOOD),
        What::RuneDoorShut => say("The rune door shuts.", Ink::WARM),
        What::Fell => say(format!("You fall. {}.", view.place), Ink::WARM),
        What::FoundStairs if view.hearth_in_the_way().is_some() => {
            say("You see stairs, shut until the hearth takes hold.", Ink::WARM)
        }
        What::FoundStairs => say("You see stairs: {stairs} goes to them, and then down.", Ink::WARM),
        What::Descended => {
            let is_unfilled = view.player.bears_first_flame || !view.rules().run.stairs_refuel;
            let lantern = if is_unfilled { "" } else { " Your lantern is full again." };
            let sign = view.sign(view.player.at).map_or(String::new(), |sign| format!(" {sign}"));
            say(format!("{}.{lantern}{sign}", view.place), Ink::WARM)
        }
        What::Ended(Outcome::Dawn) => say("You light the beacon, and the sun rises.", Ink::GOOD),
        What::Ended(Outcome::Won) => say("The First Flame is yours.", Ink::GOOD),
        What::Ended(Outcome::Cleared) => say("You go down the stairs.", Ink::GOOD),
        What::Ended(Outcome::KilledBy(_) | Outcome::Perished(_)) => say("You die.", Ink::DANGER),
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
        .then(|| say("You are near death; {breathe} breathes in a spare.", Ink::DANGER))
}

/// Walking into a wall needs no words, and a step into harm gets a question instead.
pub fn of_refusal(refusal: &Refusal, view: &View) -> Option<Message> {
    let text = match refusal {
        Refusal::Blocked | Refusal::GameOver | Refusal::Perilous(..) => return None,
        Refusal::Bottomless => "This chasm has no bottom.".to_owned(),
        Refusal::TooDeepForLight => "The lantern must stay shut in deep water.".to_owned(),
        Refusal::TooMuchGas => {
            "An open flame would set off the gas; {aim} aims a beam, which is safe.".to_owned()
        }
        Refusal::NothingToThrow => "You have no spare flame and no item to throw.".to_owned(),
        Refusal::NoRoomToThrow => "Something is in the way of that throw.".to_owned(),
        Refusal::Proof(creature)
            if view.content.creatures[creature].is_only_while(Status::Invulnerable, Condition::Dark) =>
        {
            format!("The {creature} can be hurt only while it is lit.")
        }
        Refusal::Proof(creature) => {
            let is_a_guard = |standing: &&Standing| {
                matches!(standing.is, Status::Invulnerable | Status::Armoured) && !standing.unless.is_empty()
            };
            let rule = view.content.creatures[creature]
                .statuses
                .iter()
                .find(is_a_guard)
                .map(|guard| guard.words(view.rules()));
            rule.map_or(format!("The {creature} cannot be hurt just now."), |rule| {
                format!("The {creature} is proof. {rule}")
            })
        }
        Refusal::Mirrored(creature) => format!("The {creature} is proof from the front. Get behind it."),
        Refusal::ChasmIsShut => "That is a chasm, and none leads past a cold hearth.".to_owned(),
        Refusal::NotOffered => "No shrine here offers that.".to_owned(),
        Refusal::FirstFlame => "The First Flame cannot be shuttered or replaced.".to_owned(),
        Refusal::NoStairsUp => "There are no stairs up here.".to_owned(),
        Refusal::WrongWay => "The First Flame must go up.".to_owned(),
        Refusal::NoFlameInLantern => format!("The lantern is empty; {}.", how_to_relight(view)),
        Refusal::NoHolderInReach if view.rules().hearths.exist() => {
            "There is no hearth, flame or holder beside you.".to_owned()
        }
        Refusal::NoSpare if !view.rules().lantern.has_fuel() => {
            "You have no spare flame; beside any flame, {flame} dips for one.".to_owned()
        }
        Refusal::LanternFull if !view.rules().lantern.has_fuel() => {
            "The lantern burns that hue already.".to_owned()
        }
        Refusal::NoHolderInReach => "There is no brazier or sconce beside you.".to_owned(),
        Refusal::NoSpare => "You have no spare flame; {flame} takes one from a brazier or sconce.".to_owned(),
        Refusal::SparesFull => "You cannot carry another flame.".to_owned(),
        Refusal::LanternFull => "The lantern is already full of that hue.".to_owned(),
        Refusal::Unhurt => "You are unhurt, so you keep the flame.".to_owned(),
        Refusal::NotInTheseRules => "Flames do not heal here. Only a hearth that takes hold does.".to_owned(),
        Refusal::NothingToShove => "There is nobody there to shove.".to_owned(),
        Refusal::NothingToFollow => "There is no creature in view to follow.".to_owned(),
        Refusal::NoHearthInReach => "There is no cold hearth beside you.".to_owned(),
        Refusal::HearthIsCold => {
            "The way on is shut until the hearth takes hold; {stairs} goes to it.".to_owned()
        }
        Refusal::NoStairsDown => "There are no stairs down here.".to_owned(),
        Refusal::NoWayBack => "There is no way back up without the First Flame.".to_owned(),
        Refusal::BrokenDepth(cause) => format!("The next depth cannot be built: {cause}."),
    };
    Some(say(text, Ink::TEXT))
}

/// All that the player is told of one action.
pub fn of_events(events: &[Event], view: &View) -> Vec<Message> {
    let is_one_cry = |hunt: &Event, call: &Event| {
        (&hunt.what, &call.what) == (&What::Hunts, &What::Called) && hunt.actor == call.actor
    };
    let of_group = |group: &[Event]| match (group, group[0].actor.kind()) {
        ([_, _], Some(creature)) => {
            say(format!("The {creature} hunts you, and calls the others."), Ink::DANGER)
        }
        _ => of_event(&group[0], view),
    };
    events.chunk_by(is_one_cry).map(of_group).chain(near_death(events, view)).collect()
}

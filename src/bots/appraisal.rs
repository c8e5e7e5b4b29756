//! How good a position is, in hundredths of a point of health.
//!
//! It knows no creature and no hue by name. What a hue or a verb is good for, a search finds by playing it.

use super::contender::{Contender, Without};
use crate::content::{Hues, Measure, Status};
use crate::game::{Effort, Foe, HearthFire, Search, SeenHearth, Stage, slowness};
use crate::grid::{DistanceMap, Point};

pub type Worth = i32;

pub const HEALTH: Worth = 100;
const DEATH: Worth = -100 * HEALTH;
/// The last few points of health count for more.
const LAST_POINTS: u32 = 4;
const LAST_POINT: Worth = 50;
const SPARE_FLAME: Worth = 20;
/// A hue that it can swap to, besides the flame itself.
const OTHER_HUE: Worth = 50;
/// The first tool that it carries, the second, and so on. More are found than there is room for.
const TOOLS: [Worth; 3] = [30, 12, 4];
/// An ember that will not heal still keeps the hearth alight.
const IDLE_EMBER: Worth = 70;
const TAKING_HOLD: Worth = 40;
const PUT_OUT: Worth = -300;
/// For each point of a creature's health, and for its being there at all.
const FOE_HEALTH: Worth = 16;
const FOE: Worth = 40;
/// The same for a guardian, whose death ends the fight; for its being proof just now; and for each step to it.
const GUARDIAN_HEALTH: Worth = 45;
const SHIELD: Worth = 30;
const STEP_TO_A_GUARDIAN: Worth = 5;
/// The ground that beats a guardian is within this many steps of its hearth.
pub const ARENA: u32 = 4;
/// With fewer turns left than this, it matters less whether those that answered are alive.
const LAST_TURNS: u32 = 6;
/// For each point of harm that is marked on the player, that may be bitten next turn, and in the few after.
const MARK: Worth = 15;
const NEXT_BITE: Worth = 30;
const LATER_BITE: Worth = 4;
const BITING_TURNS: u32 = 4;
/// In hundredths of an ember, for each turn that an attacker may have at the hearth; and while the player is beside it.
const SIEGE: u32 = 9;
const SIEGE_HELD_UP: u32 = 4;

/// What the bot is about, besides staying alive.
pub enum Purpose {
    /// A place that it would be nearer to, and what each step there is worth.
    Journey(DistanceMap, Worth),
    Hearth {
        at: Point,
        ember: Worth,
    },
    Nothing,
}

impl Purpose {
    pub fn defending(seen: &SeenHearth) -> Self {
        let heals = seen.fire.heals(seen.hearth.gives);
        Self::Hearth { at: seen.at, ember: if heals { HEALTH } else { IDLE_EMBER } }
    }

    /// Whether nothing that follows could change the appraisal.
    pub fn is_settled(&self, search: &Search) -> bool {
        search.outcome().is_some() || self.fire(search).is_some_and(HearthFire::is_held)
    }

    fn fire(&self, search: &Search) -> Option<HearthFire> {
        let Self::Hearth { at, .. } = self else { return None };
        search.hearths().find(|(place, _)| place == at).map(|(_, fire)| fire)
    }

    pub fn appraise(&self, search: &Search, bot: Contender) -> Worth {
        if let Some(outcome) = search.outcome() {
            return if outcome.is_win() { -DEATH } else { DEATH + search.turn() as Worth % HEALTH };
        }
        let (fire, here) = (self.fire(search), search.player_at());
        let turns_left =
            fire.filter(|fire| fire.is_kindled()).unwrap_or_default().turns_left(search.player().rules());
        let foes: Worth = search
            .foes()
            .map(|foe| menace(&foe, turns_left, search) + danger(&foe, turns_left, search))
            .sum();
        let aim = match (self, fire) {
            (&Self::Hearth { at, ember }, Some(fire)) => match fire.stage {
                Stage::Cold => PUT_OUT - 10 * at.steps_to(here) as Worth,
                Stage::Kindled { embers, .. } => {
                    ember * embers as Worth - ember * siege(at, turns_left, search) / HEALTH
                }
                Stage::Held(_) => TAKING_HOLD + ember * fire.embers_kept as Worth,
            },
            (Self::Journey(way, step), _) => {
                let farthest = way.nearest_first().last().and_then(|&last| way.steps_to(last));
                -step * way.steps_to(here).or(farthest).unwrap_or(0) as Worth
            }
            _ => 0,
        };
        let hues = if bot.may(Without::Swap) { search.player().hues().iter().count() } else { 0 };
        condition(search, fire.map_or(0, |fire| fire.healed)) + OTHER_HUE * hues as Worth + aim - foes
    }
}

/// The player's own state. What a hearth has `healed` is left out, since its embers are counted.
fn condition(search: &Search, healed: u32) -> Worth {
    let player = search.player();
    let burns = player.alight * player.rules().fire.alight_harm;
    let health = player.health.saturating_sub(healed + burns);
    let spare = SPARE_FLAME + player.measure(Measure::Breath) as Worth * HEALTH * 3 / 4;
    let fuel = player.flame.map_or(0, |flame| flame.fuel / 2);
    let dread = player.dread * player.dread / 4;
    HEALTH * health as Worth
        + LAST_POINT * health.min(LAST_POINTS) as Worth
        + spare * player.spares.len() as Worth
        + TOOLS.iter().take(player.items.len()).sum::<Worth>()
        + fuel as Worth
        - dread as Worth
}

/// The trouble that a creature will be in the long run.
fn menace(foe: &Foe, turns_left: u32, search: &Search) -> Worth {
    let health = foe.health.saturating_sub(foe.turns_alight * search.player().rules().fire.alight_harm);
    if foe.is_the_pursuer {
        return 0;
    } else if foe.kind.can_be(Status::Guardian) {
        let here = search.player_at();
        let strayed = foe.hearth.map_or(0, |hearth| hearth.steps_to(here).saturating_sub(ARENA));
        let steps = (foe.at.steps_to(here) + 3 * strayed) as Worth;
        return GUARDIAN_HEALTH * (health + foe.health_to_come) as Worth
            + if foe.is_shielded { SHIELD } else { 0 }
            + STEP_TO_A_GUARDIAN * steps;
    }
    let health = health + foe.health_to_come;
    let mut menace = if health == 0 { FOE / 4 } else { FOE + FOE_HEALTH * health as Worth };
    if foe.hearth.is_some() {
        menace = menace * turns_left.min(LAST_TURNS) as Worth / LAST_TURNS as Worth;
    }
    if foe.kind.damage() == 0 {
        menace /= 2;
    }
    if foe.is_roused { menace } else { menace / 4 }
}

/// How long a creature would take to come within `range` of `goal`, in the light that it is in now.
fn turns_away(foe: &Foe, goal: Point, range: u32, search: &Search) -> u32 {
    let hues = if foe.kind.can_be(Status::Unchilled) { Hues::default() } else { search.hues_at(foe.at) };
    let slowness = slowness(Effort::Step, hues, search.player().rules());
    foe.at.steps_to(goal).saturating_sub(range) * slowness / foe.kind.pace.max(1)
}

/// The harm that a creature may soon do the player. A mark can be stepped off, and a bite cannot.
fn danger(foe: &Foe, turns_left: u32, search: &Search) -> Worth {
    let (here, blow) = (search.player_at(), foe.kind.blow());
    let bites = foe.is_on_the_player && !search.player().rules().blows.is_marked(blow);
    match search.mark_on(here, foe.id) {
        Some(damage) => MARK * damage as Worth,
        None if bites => {
            let turns_of_biting =
                turns_left.min(BITING_TURNS).saturating_sub(turns_away(foe, here, 1, search));
            let is_in_reach = foe.at.steps_to(here) <= foe.kind.pace.max(1);
            blow as Worth * (LATER_BITE * turns_of_biting as Worth + if is_in_reach { NEXT_BITE } else { 0 })
        }
        None => 0,
    }
}

/// In hundredths of an ember, what the hearth stands to lose, with a little for each step that the player is
/// from the attacker that will reach it first.
fn siege(hearth: Point, turns_left: u32, search: &Search) -> Worth {
    let (here, rules) = (search.player_at(), search.player().rules());
    let (mut loss, mut first) = (0, None);
    for foe in search.foes().filter(|foe| foe.hearth == Some(hearth) && foe.kind.attacks_hearths()) {
        let turns_away = turns_away(&foe, hearth, foe.kind.range(), search);
        let embers = rules.hearths.embers_taken_by(foe.kind.damage());
        let is_held_up = foe.at.steps_to(here) == 1;
        let turns_to_strike = turns_left.min(LAST_TURNS).saturating_sub(turns_away);
        loss += embers * turns_to_strike * if is_held_up { SIEGE_HELD_UP } else { SIEGE };
        if search.mark_on(hearth, foe.id).is_some() {
            loss += embers * if is_held_up { 35 } else { 70 };
        }
        first = first.into_iter().chain([(turns_away, foe.at.steps_to(here))]).min();
    }
    let steps_to_go = first.map_or(hearth.steps_to(here) / 2, |(_, steps)| steps);
    (loss + 6 * steps_to_go) as Worth
}

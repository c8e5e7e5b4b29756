//! The whole rule of whatever is on a tile, in words.

use std::collections::BTreeSet;

use super::{hearths, hues, refusals};
use crate::content::{Band, Exit, Hue, Status, TileId, Vapour};
use crate::frame::Color;
use crate::game::{Density, Fixture, Mood, SeenCreature, SeenHearth, View, WayDown};
use crate::grid::Point;
use crate::source::Name;
use crate::ui::map::figures::HEARD;
use crate::ui::map::marks::WAY_IN;
use crate::ui::map::{EMPTY_HOLDER, FIRE, GAS, HEARTH, SHRINE, SIGN, SMOKE, rune_glyph};
use crate::ui::widgets::canvas::Line;
use crate::ui::widgets::theme::{self, Ink};

/// One thing, with its rule.
pub struct Entry {
    pub title: Line,
    pub rule: String,
    pub advice: String,
}

impl Entry {
    fn new(glyph: impl ToString, color: Color, name: &str, rule: impl Into<String>) -> Self {
        let title = Line::of(glyph, Ink::of(color).bold()).and(format!(" {name}"), Ink::TEXT.bold());
        Self { title, rule: rule.into(), advice: String::new() }
    }

    pub fn lines(&self, width: i32) -> impl Iterator<Item = Line> + use<> {
        let (rule, advice) =
            (Line::wrapped(&self.rule, Ink::TEXT, width), Line::wrapped(&self.advice, Ink::FAINT, width));
        [self.title.clone()].into_iter().chain(rule).chain(advice)
    }
}

/// A place's name, where it does not start a sentence.
pub fn midsentence(place: &str) -> String {
    place.strip_prefix("The ").map_or_else(|| place.to_owned(), |rest| format!("the {rest}"))
}

pub fn mood(mood: Mood) -> (&'static str, Ink) {
    match mood {
        Mood::Asleep => ("asleep", Ink::FAINT),
        Mood::Calm => ("unaware", Ink::FAINT),
        Mood::Patrolling => ("patrolling", Ink::FAINT),
        Mood::Wary => ("wary", Ink::WARM),
        Mood::Searching => ("searching", Ink::WARM),
        Mood::Hunting => ("hunting", Ink::DANGER.bold()),
        Mood::Stone => ("frozen", Ink::FAINT),
        Mood::Pinned => ("pinned", Ink::GOOD),
        Mood::Dazed => ("dazed", Ink::GOOD),
    }
}

/// A creature's own advice is about working the lantern, which the bearer of the First Flame cannot do.
pub fn advice_about<'a>(creature: &Name, view: &'a View) -> &'a str {
    let is_the_pursuer = view.rules().pursuit.as_ref().is_some_and(|rules| rules.creature == *creature);
    match view.player.bears_first_flame && !is_the_pursuer {
        true => "The First Flame cannot be hidden. Keep moving, and keep walls and doors between you.",
        false => &view.content.creatures[creature].advice,
    }
}

pub fn gas_rule(view: &View) -> &'static str {
    match view.player.bears_first_flame {
        true => "The First Flame sets off thick gas, so go round it.",
        false => "An open flame sets off thick gas. A beam or a shut lantern does not.",
    }
}

pub fn kind_of_creature(name: &Name, view: &View) -> Entry {
    let kind = &view.content.creatures[name];
    let entry = Entry::new(kind.glyph.0, kind.color.0, &name.capitalised(), view.content.words_for(kind));
    Entry { advice: advice_about(name, view).to_owned(), ..entry }
}

pub fn item(name: &Name, view: &View) -> Entry {
    let item = &view.content.items[name];
    let tiles = &view.content.tiles;
    let of_tile =
        |tile: &Name| format!("{}: {}", tile.capitalised(), tiles[tiles.named(tile)].words(view.rules()));
    let advice = Vec::from_iter(item.tiles().map(of_tile)).join(" ");
    Entry {
        advice,
        ..Entry::new(item.glyph.0, item.color.0, &name.capitalised(), view.content.words_for_item(name))
    }
}

pub fn fire(view: &View) -> Entry {
    let fire = &view.rules().fire;
    let rule = format!(
        "Does {} a turn, and then {} for {} turns, or until you reach water.",
        fire.harm, fire.alight_harm, fire.alight_turns
    );
    Entry::new(FIRE, theme::FLAMES, "Fire", rule)
}

pub fn cloud(vapour: Vapour, view: &View) -> Entry {
    let (glyphs, rule) = match vapour {
        Vapour::Smoke => (SMOKE, "Dims the light that crosses it.".to_owned()),
        Vapour::Gas => {
            (GAS, format!("It all explodes at once, for {}. {}", view.rules().air.blast_harm, gas_rule(view)))
        }
    };
    Entry::new(
        String::from_iter(glyphs),
        theme::of_vapour(vapour),
        &Name::new(vapour.word()).capitalised(),
        rule,
    )
}

pub fn terrain(tile: TileId, view: &View) -> Entry {
    let (name, tile) = (view.content.tiles.shown_name(tile), &view.content.tiles[tile]);
    let rule = match tile.exit {
        Some(Exit::Down | Exit::Goal) if view.hearth_in_the_way().is_some() => {
            "Shut until the hearth takes hold.".to_owned()
        }
        Some(Exit::Down) if view.player.gear.has(Status::Unrested) => "Leads down.".to_owned(),
        Some(Exit::Down) if !view.rules().run.stairs_refuel => {
            format!(
                "Leads down, and raises your health to {} if it is lower.",
                view.rules().run.stairs_heal_to
            )
        }
        _ => tile.words(view.rules()),
    };
    Entry::new(tile.glyph.0, Ink::TEXT.color, &name.capitalised(), rule)
}

pub(super) fn listed<'a>(names: impl Iterator<Item = &'a Name>) -> Option<String> {
    let names = Vec::from_iter(names.map(|name| format!("the {name}")));
    let (last, others) = names.split_last()?;
    Some(if others.is_empty() { last.clone() } else { format!("{} and {last}", others.join(", ")) })
}

/// The guardian, the foes and the prize of the place that some stairs lead to.
pub fn what_lies_down(way: &WayDown, view: &View) -> String {
    let guardian = way
        .guardian
        .iter()
        .map(|kind| format!("The {kind} keeps its hearth ({}).", view.content.creatures[kind].summary));
    let prize = way
        .prize
        .iter()
        .map(|item| format!("Its shrine will offer the {item}. {}", view.content.words_for_item(item)));
    let foes = listed(way.foes.iter()).map(|foes| format!("Expect {foes}."));
    Vec::from_iter(guardian.chain(foes).chain(prize)).join(" ")
}

fn creature(seen: &SeenCreature, view: &View) -> Entry {
    let (kind, entry, (mood, ink)) =
        (view.kind_of(seen), kind_of_creature(&seen.kind, view), mood(seen.mood));
    if kind.is_friendly() {
        return entry;
    }
    let faces = kind.can_be(Status::Mirrored) || kind.can_be(Status::Prism);
    let facing = if faces { format!(", facing {}", seen.facing.name()) } else { String::new() };
    let title =
        entry.title.clone().and(format!(" {}/{} ", seen.health, kind.health), Ink::FAINT).and(mood, ink);
    let flames =
        if seen.flames > 0 { format!(" Flames that it holds now: {}.", seen.flames) } else { String::new() };
    Entry { title: title.and(facing, Ink::FAINT), rule: entry.rule.clone() + &flames, ..entry }
}

fn fixture(fixture: Fixture, at: Point, view: &View) -> Entry {
    let flame = |hue: Hue, place: &str, how: &str| {
        let title = format!("{} flame, {place}", Name::new(hue.word()).capitalised());
        Entry::new(
            hue.symbol(),
            theme::of_hue(hue),
            &title,
            format!("{how} {}", hues::rule(hue, view.rules())),
        )
    };
    match fixture {
        Fixture::Holder(mount, Some(hue)) if view.rules().lantern.has_fuel() => {
            flame(hue, mount.place(), "It wavers. Stand beside it to take it.")
        }
        Fixture::Holder(mount, Some(hue)) => {
            flame(hue, mount.place(), "It wavers. Stand beside it to dip the lantern in it, or to take it.")
        }
        Fixture::Hearth => match view.hearth_on(at) {
            Some(seen) => Entry::new(
                HEARTH,
                theme::of_hearth(seen.fire),
                &hearths::title(seen),
                hearths::rule(seen, view),
            ),
            None => Entry::new(HEARTH, theme::COLD_HOLDER, "Hearth", ""),
        },
        Fixture::Lure(mount) => {
            flame(Hue::White, mount.place(), "It swells and sinks, like something breathing.")
        }
        Fixture::Holder(mount, None) => Entry::new(
            EMPTY_HOLDER,
            theme::COLD_HOLDER,
            &format!("Empty {}", mount.word()),
            "A spare flame can be set in it.",
        ),
        Fixture::Lamp(color) => {
            Entry::new(Hue::of_color(color.linear()).symbol(), color.0, "Lamp", "It cannot be taken.")
        }
        Fixture::Rune(hue) => {
            let rule = format!("Its door is open while this face is in bright {hue}.");
            let name = if view.plot.working.contains(&at) { "Rune, lit" } else { "Rune" };
            Entry::new(rune_glyph(hue), theme::of_hue(hue), name, rule)
        }
        Fixture::Sign => Entry::new(SIGN, Ink::WARM.color, "Sign", view.sign(at).unwrap_or_default()),
        Fixture::Shrine => {
            let offers = view
                .offers()
                .get(&at)
                .map(|offers| Vec::from_iter(offers.iter().map(Name::as_str)).join(", "));
            let rule = offers.map_or("It has nothing more to give.".to_owned(), |offers| {
                format!("Step onto it to take one of: {offers}.")
            });
            Entry::new(SHRINE, theme::SHRINE, "Shrine", rule)
        }
    }
}

fn way_in(at: Point, view: &View) -> Option<Entry> {
    let awaited =
        view.hearths.iter().flat_map(SeenHearth::awaited).filter(|answerers| answerers.from == Some(at));
    let kinds = Vec::from_iter(BTreeSet::from_iter(awaited.map(|answerers| answerers.creature.as_str())));
    let rule = format!("When the hearth is kindled, this is where they come in: {}.", kinds.join(", "));
    (!kinds.is_empty()).then(|| Entry::new(WAY_IN, Ink::DANGER.color, "A way in", rule))
}

/// What is on a tile, topmost first, and last the tile itself.
pub fn tile(at: Point, view: &View) -> Vec<Entry> {
    let heard =
        view.heard.contains(&at).then(|| Entry::new(HEARD, Ink::DANGER.color, "Something moved here", ""));
    let mut entries = Vec::from_iter(view.creature_on(at).map(|seen| creature(seen, view)).or(heard));
    let Some(memory) = view.memory(at) else { return entries };
    entries.extend(view.items().get(&at).map(|name| item(name, view)));
    entries.extend(memory.fixture.map(|found| fixture(found, at, view)));
    if let Some(seen) = view.hearth_on(at) {
        let awaited = BTreeSet::from_iter(seen.awaited().map(|answerers| &answerers.creature));
        entries.extend(
            awaited.into_iter().map(|kind| Entry { advice: String::new(), ..kind_of_creature(kind, view) }),
        );
        return entries;
    }
    entries.extend(way_in(at, view));
    if let Some(glimpse) = view.glimpse(at) {
        entries.extend(glimpse.fire.map(|_| fire(view)));
        let clouds =
            Vapour::ALL.iter().filter(|&&vapour| glimpse.air.density(vapour, view.rules()) != Density::Clear);
        entries.extend(clouds.map(|&vapour| cloud(vapour, view)));
    }
    let mut ground = terrain(memory.tile, view);
    if let Some(way) = view.way_down_on(at) {
        ground.rule += &format!(" Below is {}. {}", midsentence(&way.place), what_lies_down(way, view));
    }
    if let Some(lock) = view.lock_on(at) {
        ground.rule = format!("{} {}", refusals::of_lock(lock, view), ground.rule);
    }
    entries.push(ground);
    entries
}

/// The light on a tile, and what would come of standing there.
pub fn standing(at: Point, view: &View) -> String {
    let (Some(tile), light) = (view.tile(at), view.light_at(at)) else {
        return "You have not seen this place.".to_owned();
    };
    let (here, rules) = (view.hues_at(at), view.rules());
    let telling = here.iter().filter(|&hue| hue != Hue::White || rules.hues.combine);
    let their_rules = String::from_iter(telling.map(|hue| format!(" {}", hues::rule(hue, rules))));
    let light = match Band::of(light) {
        _ if view.glimpse(at).is_none() => "You remember it.".to_owned(),
        Band::Bright => format!("It is in bright {}.{their_rules}", hues::named(here)),
        band => format!("It is {band}."),
    };
    let foresight = view.foresight();
    let mut watchers = Vec::from_iter(foresight.watchers_of(at).iter().map(|seen| seen.kind.as_str()));
    watchers.sort_unstable();
    watchers.dedup();
    if watchers.is_empty() || !tile.is_passable() {
        return light;
    }
    format!("{light} There the {} would see you.", watchers.join(" and the "))
}

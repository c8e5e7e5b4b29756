//! Puts what a legend entry names on one tile, and checks that it makes sense there.

use std::sync::Arc;

use super::budget::check_light_count;
use super::builder::{Builder, Layer};
use super::legend::Entry;
use super::{Hearth, Holder, Lamp, MOST_HEARTHS, MOST_OF_A_SORT, Mount, Rune, Shrine, Sign, Spawn, Wiring};
use crate::content::{Gait, Hue};
use crate::grid::{Direction, Point, Rect};
use crate::source::Name;

/// How far from a rune its door is looked for, if it names none.
const RUNE_REACH: i32 = 32;

/// As many as a menu has digits for.
const MOST_OFFERS: usize = 9;

impl Builder<'_> {
    pub(super) fn put(&mut self, at: Point, entry: &Entry) -> Result<(), String> {
        self.put_uncounted(at, entry)?;
        self.check_counts()
    }

    pub(super) fn put_uncounted(&mut self, at: Point, entry: &Entry) -> Result<(), String> {
        let wiring = entry.is_wired().then(|| self.put_wiring(at, entry));
        if let Some(light) = &entry.light {
            self.level.lamps.push(Lamp { at, light: light.clone(), marked: entry.tile.is_none(), wiring });
        }
        self.put_holder(at, entry)?;
        entry.hearth.iter().try_for_each(|hearth| self.put_hearth(at, hearth))?;
        entry.rune.iter().try_for_each(|&hue| self.put_rune(at, hue, entry))?;
        entry.item.iter().try_for_each(|item| self.put_item(at, item))?;
        entry.shrine.iter().try_for_each(|offers| self.put_shrine(at, offers.clone()))?;
        if let Some(text) = &entry.sign {
            self.claim(at, Layer::Fixture)?;
            self.level.signs.push(Sign { at, text: text.clone() });
        }
        entry.creature.iter().try_for_each(|kind| self.put_creature(at, kind, entry))?;
        self.put_in_the_air(at, entry)
    }

    /// Gives its place among the level's wirings.
    fn put_wiring(&mut self, at: Point, entry: &Entry) -> usize {
        let level = &mut self.level;
        let under = self.overlaid.get(&at).copied().unwrap_or(level.bare_ground(at));
        let otherwise = entry.otherwise.as_ref().map_or(under, |tile| level.content.tiles.named(tile));
        let changes_the_tile = entry.only_if.is_some() && entry.tile.is_some();
        let entry = Arc::new(Entry { at: None, start: None, ..entry.clone() });
        level.wirings.push(Wiring { at, entry, otherwise: changes_the_tile.then_some(otherwise) });
        level.wirings.len() - 1
    }

    /// Things are counted as they come, so that a map full of them is refused before it fills memory.
    pub(super) fn check_counts(&self) -> Result<(), String> {
        let level = &self.level;
        let counts = [
            (level.spawns.len(), "creatures"),
            (level.runes.len(), "runes"),
            (level.items.len(), "items"),
            (level.shrines.len(), "shrines"),
            (level.signs.len(), "signs"),
            (level.wirings.len(), "things that read or change counters"),
        ];
        if let Some((_, sort)) = counts.into_iter().find(|&(count, _)| count > MOST_OF_A_SORT) {
            return Err(format!("the level is past the limit of {MOST_OF_A_SORT} {sort}"));
        }
        check_light_count(level.lamps.len() + level.holders.len() + level.fires.len())
    }

    fn claim(&mut self, at: Point, layer: Layer) -> Result<(), String> {
        let is_the_players = layer == Layer::Creature && self.start == Some(at);
        if self.claimed.insert((at, layer)) && !is_the_players {
            return Ok(());
        }
        Err(match layer {
            Layer::Fixture => {
                format!("{at} already has a brazier, a sconce, a hearth, a rune, a shrine or a sign")
            }
            Layer::Item => format!("an item already lies on {at}"),
            Layer::Creature => format!("someone already stands on {at}"),
        })
    }

    fn put_holder(&mut self, at: Point, entry: &Entry) -> Result<(), String> {
        let Some(flame) = entry.brazier.or(entry.sconce) else { return Ok(()) };
        let mount = match (entry.sconce, self.level.is_opaque(at)) {
            (Some(_), true) => Mount::Sconce(self.choose_side(at, entry.side, ("sconce", "side"))?),
            (Some(_), false) => {
                return Err("a sconce hangs on a wall; an open tile takes a `brazier`".to_owned());
            }
            (None, true) => {
                return Err("a brazier stands on an open tile; a wall takes a `sconce`".to_owned());
            }
            (None, false) => Mount::Brazier,
        };
        self.claim(at, Layer::Fixture)?;
        self.level.holders.push(Holder { at, mount, flame: flame.hue() });
        Ok(())
    }

    fn put_hearth(&mut self, at: Point, hearth: &Hearth) -> Result<(), String> {
        if self.level.hearths.len() == MOST_HEARTHS {
            return Err(format!("the level is past the limit of {MOST_HEARTHS} hearths"));
        }
        self.claim(at, Layer::Fixture)?;
        self.claim(at, Layer::Creature)?;
        self.claim(at, Layer::Item)?;
        self.level.tiles[at] = self.level.content.tiles.built_in("hearth");
        for from in hearth.ways_in() {
            self.level
                .check_standing(from)
                .map_err(|cause| format!("nothing can come `from` there: {cause}"))?;
        }
        self.level.hearths.insert(at, hearth.clone());
        Ok(())
    }

    fn put_rune(&mut self, at: Point, hue: Hue, entry: &Entry) -> Result<(), String> {
        let side = self.choose_side(at, entry.side, ("rune", "side"))?;
        let is_door = |&tile: &Point| self.level.tile(tile).is_some_and(|tile| tile.opens.is_some());
        let door = match entry.opens {
            Some(door) if is_door(&door) => door,
            Some(door) => return Err(format!("this rune opens {door}, which is not a `rune door`")),
            None => (Rect::around(at, RUNE_REACH).points().filter(is_door))
                .min_by_key(|&door| (door - at).length_squared())
                .ok_or(format!("this rune has no `rune door` within {RUNE_REACH} tiles, and no `opens`"))?,
        };
        self.claim(at, Layer::Fixture)?;
        self.level.runes.push(Rune { at, side, hue, door });
        Ok(())
    }

    /// The side of `wall` that `what` is on, which its `key` may name.
    fn choose_side(
        &self,
        wall: Point,
        side: Option<Direction>,
        (what, key): (&str, &str),
    ) -> Result<Direction, String> {
        if !self.level.is_lasting_wall(wall) {
            return Err(format!(
                "a {what} needs a wall that cannot be walked through, burnt, broken or opened"
            ));
        }
        let open = Vec::from_iter(
            Direction::ORTHOGONAL.into_iter().filter(|&side| !self.level.is_opaque(wall.step(side))),
        );
        let example = |side: Direction| format!("{key} = \"{}\"", side.abbreviation());
        match (side, &open[..]) {
            (Some(side), _) if open.contains(&side) => Ok(side),
            (None, &[side]) => Ok(side),
            (_, []) => Err(format!("this {what}'s wall has no open side")),
            (Some(_), &[open, ..]) => {
                Err(format!("that side of the {what}'s wall is not open; try {}", example(open)))
            }
            (None, &[open, ..]) => {
                Err(format!("this {what}'s wall has several open sides; choose one, as in {}", example(open)))
            }
        }
    }

    fn put_shrine(&mut self, at: Point, offers: Vec<Name>) -> Result<(), String> {
        if offers.len() > MOST_OFFERS {
            return Err(format!("a shrine offers {MOST_OFFERS} things at most"));
        }
        self.level.check_standing(at)?;
        self.claim(at, Layer::Fixture)?;
        self.level.shrines.push(Shrine { at, offers });
        Ok(())
    }

    fn put_item(&mut self, at: Point, item: &Name) -> Result<(), String> {
        // What is worn has a price, so it is offered and never just picked up.
        if self.level.content.items[item].is_worn() {
            return self.put_shrine(at, vec![item.clone()]);
        }
        self.level.check_standing(at)?;
        self.claim(at, Layer::Item)?;
        self.level.items.push((at, item.clone()));
        Ok(())
    }

    fn put_creature(&mut self, at: Point, kind: &Name, entry: &Entry) -> Result<(), String> {
        let patrol = entry.patrol.clone().unwrap_or_default();
        let mut facing = entry.facing.unwrap_or(Spawn::USUAL_FACING);
        match self.level.content.creatures[kind].gait {
            Gait::Clings => {
                facing = self.choose_side(at, entry.facing, ("creature that clings", "facing"))?
            }
            gait if self.level.suits(gait, at) => {}
            Gait::Swims => return Err(format!("the {kind} swims, and {at} is not water")),
            Gait::Walks | Gait::Flies => self
                .level
                .check_standing(at)
                .map_err(|cause| format!("the {kind} cannot be here: {cause}"))?,
        }
        patrol.iter().try_for_each(|&stop| {
            self.level.check_standing(stop).map_err(|cause| format!("the patrol's stop {cause}"))
        })?;
        self.claim(at, Layer::Creature)?;
        self.level.spawns.push(Spawn {
            at,
            kind: kind.clone(),
            asleep: entry.asleep == Some(true),
            facing,
            patrol,
        });
        Ok(())
    }

    fn put_in_the_air(&mut self, at: Point, entry: &Entry) -> Result<(), String> {
        if let Some(vapour) = entry.cloud {
            if self.level.is_solid(at) {
                return Err(format!("{at} is solid, so it holds no {vapour}"));
            }
            self.level.clouds.push((at, vapour));
        }
        if entry.fire == Some(true) {
            if self.level.tile(at).is_none_or(|tile| tile.burns.is_none()) {
                return Err("`fire` needs a `tile` that burns, such as `oil` or `fronds`".to_owned());
            }
            self.level.fires.push(at);
        }
        Ok(())
    }
}

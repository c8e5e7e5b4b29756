//! All that a player could have on entering a level, given the benefit of every doubt.

use std::collections::BTreeSet;

use crate::content::{Content, Hue};
use crate::level::{FULL_FUEL, FULL_HEALTH, Flame, Kit, Level, MOST_CARRIED, MOST_SPARES};
use crate::source::Name;

#[derive(Clone)]
pub struct Supplies {
    /// Each flame and each item, as often as it can be had.
    pub flames: Vec<Hue>,
    pub items: Vec<Name>,
    lantern: Flame,
    health: u32,
}

impl Supplies {
    pub fn of(kit: &Kit) -> Self {
        Self { flames: kit.spares.clone(), items: kit.items.clone(), lantern: kit.flame, health: kit.health }
    }

    /// Every hue that the player could bring.
    pub fn hues(&self) -> impl Iterator<Item = Hue> {
        self.flames.iter().copied().chain(self.lantern.hue())
    }

    /// Adds all that can be carried out of `level`.
    pub fn gather(&mut self, level: &Level) {
        let content = &level.content;
        self.flames.extend(level.holders.iter().filter_map(|holder| holder.flame));
        for spawn in &level.spawns {
            self.flames.extend((0..content.creatures[&spawn.kind].flames).map(|_| Hue::White));
        }
        self.items.extend(level.items.iter().map(|(_, item)| item.clone()));
        for shrine in &level.shrines {
            self.items.extend(shrine.offers.iter().cloned());
            if shrine.offers.is_empty() {
                self.items.extend(
                    content.items.iter().filter(|(_, item)| item.is_worn()).map(|(name, _)| name.clone()),
                );
            }
        }
        // The stairs fill an empty lantern with white.
        self.lantern = Flame::of(self.lantern.hue().or(Some(Hue::White)));
        if !self.flames.is_empty() {
            self.health = FULL_HEALTH;
        }
    }

    /// `kit`, with hands as full of these supplies as they can be.
    pub fn added_to(&self, kit: &Kit, content: &Content) -> Kit {
        let tools = self.items.iter().filter(|&item| !content.items[item].is_worn());
        Kit {
            spares: self.flames.iter().copied().take(MOST_SPARES).collect(),
            items: tools.take(MOST_CARRIED).cloned().collect(),
            ..kit.clone()
        }
    }

    /// As much of `kit` as these supplies could give, and in words what they could not.
    pub fn nearest_to(&self, kit: &Kit) -> (Kit, BTreeSet<String>) {
        let (mut left, mut lacking) = (self.clone(), BTreeSet::new());
        let mut nearest =
            Kit { health: kit.health.min(self.health), fuel: kit.fuel.min(FULL_FUEL), ..kit.clone() };
        if nearest.health < kit.health {
            lacking.insert(format!("{} health", kit.health));
        }
        if nearest.fuel < kit.fuel {
            lacking.insert(format!("{} fuel", kit.fuel));
        }
        if let Some(hue) = kit.flame.hue()
            && !self.hues().any(|had| had == hue)
        {
            nearest.flame = self.lantern;
            lacking.insert(format!("a {hue} lantern"));
        }
        nearest.spares.retain(|hue| {
            let is_had = take_one(&mut left.flames, hue);
            lacking.extend((!is_had).then(|| format!("a spare {hue} flame")));
            is_had
        });
        nearest.items.retain(|item| {
            let is_had = take_one(&mut left.items, item);
            lacking.extend((!is_had).then(|| format!("the {item}")));
            is_had
        });
        (nearest, lacking)
    }
}

fn take_one<T: PartialEq>(stock: &mut Vec<T>, wanted: &T) -> bool {
    stock.iter().position(|had| had == wanted).map(|index| stock.swap_remove(index)).is_some()
}

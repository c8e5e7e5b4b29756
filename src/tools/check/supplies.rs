//! All that a player could have on entering a level, given the benefit of every doubt.

use std::collections::BTreeSet;

use crate::content::{Content, Hue, ItemDef, Rules};
use crate::level::{Flame, Kit, Level};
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
    /// What `level` starts the player with.
    pub fn of(level: &Level) -> Self {
        let kit = &level.player;
        Self {
            flames: kit.spares.clone(),
            items: kit.items.clone(),
            lantern: kit.flame,
            health: kit.health(level.content.rules()),
        }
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
        self.items.extend(level.items_to_be_had().cloned());
        for shrine in &level.shrines {
            self.items.extend(shrine.offers.iter().cloned());
            if shrine.offers.is_empty() {
                self.items.extend(
                    content.items.iter().filter(|(_, item)| item.is_offered()).map(|(name, _)| name.clone()),
                );
            }
        }
        // The stairs fill an empty lantern with white.
        self.lantern = Flame::of(self.lantern.hue().or(Some(Hue::White)));
        if !self.flames.is_empty() {
            self.health = content.rules().player.health;
        }
    }

    /// `kit`, with hands as full of these supplies as they can be.
    pub fn added_to(&self, kit: &Kit, content: &Content) -> Kit {
        let all = |is_it: fn(&ItemDef) -> bool| {
            self.items.iter().filter(move |&item| content.items.get(item).is_some_and(is_it))
        };
        let tools = all(ItemDef::is_a_tool).take(content.rules().player.tools as usize);
        Kit {
            spares: self.flames.iter().copied().take(content.rules().player.spares as usize).collect(),
            items: tools.chain(all(|item| item.keep)).cloned().collect(),
            ..kit.clone()
        }
    }

    /// As much of `kit` as these supplies could give, and in words what they could not.
    pub fn nearest_to(&self, kit: &Kit, rules: &Rules) -> (Kit, BTreeSet<String>) {
        let (mut left, mut lacking) = (self.clone(), BTreeSet::new());
        let (mut nearest, health, fuel) = (kit.clone(), kit.health(rules), kit.fuel(rules));
        if health > self.health {
            nearest.health = Some(self.health);
            lacking.insert(format!("{health} health"));
        }
        if fuel > rules.player.fuel {
            nearest.fuel = None;
            lacking.insert(format!("{fuel} fuel"));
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

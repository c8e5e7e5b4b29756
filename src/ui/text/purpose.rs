//! What an item is for, in two or three words. It is worked out from the item's parts, so a game's own items have it too.

use crate::content::{Content, Effect, ItemDef, Measure, Status, TileDef, Vapour};
use crate::grid::Point;

pub fn of(item: &ItemDef, content: &Content) -> String {
    if item.keep {
        return String::new();
    } else if !item.summary.is_empty() {
        return item.summary.clone();
    }
    let tint = item.tint.map(|hue| format!("a {hue} beam"));
    let effect = item.effects().next().map(|effect| of_effect(effect, content));
    let status = item.statuses.iter().find_map(|&status| of_status(status));
    let gain = item
        .changes
        .iter()
        .rev()
        .find(|&(measure, &by)| measure.is_gain(by))
        .map(|(&measure, _)| of_gain(measure));
    let noise = item.noise.filter(|&noise| noise > content.rules().noise.landing).map(|_| "lures by ear");
    tint.or(effect.or(status).or(gain).or(noise).map(str::to_owned)).unwrap_or_default()
}

fn of_effect(effect: &Effect, content: &Content) -> &'static str {
    match effect {
        Effect::Spill { tile, .. } => of_ground(&content.tiles[content.tiles.named(tile)], content),
        Effect::LetOut(Vapour::Smoke) | Effect::Vent(Vapour::Smoke) => "hides you",
        Effect::LetOut(Vapour::Gas) | Effect::Vent(Vapour::Gas) => "explosive gas",
        Effect::Harm { .. } => "harms foes",
        Effect::Heal(_) => "heals",
        Effect::Refuel(_) => "refuels",
        Effect::Give { status, .. } => status.word(),
        Effect::Become(_) => "transforms",
        Effect::Summon { .. } => "summons",
        Effect::Call(_) => "lures by ear",
        Effect::StealASpare => "takes a spare",
        Effect::Ignite => "starts a fire",
        Effect::Explode => "explodes",
        Effect::Flash { .. } => "dazes foes",
        Effect::Carry => "takes you there",
        Effect::Swap => "swaps places",
        Effect::Push => "drives foes back",
        Effect::Reel => "stops foes",
        Effect::Stoke(_) => "feeds a hearth",
        Effect::Set(_)
        | Effect::Clear(_)
        | Effect::Toggle(_)
        | Effect::Add(_)
        | Effect::Hand(_)
        | Effect::Take(_)
        | Effect::Say(_)
        | Effect::Page(_)
        | Effect::Sound(_)
        | Effect::Go(_)
        | Effect::Win(_)
        | Effect::Lose(_)
        | Effect::If(_) => "",
    }
}

fn of_ground(tile: &TileDef, content: &Content) -> &'static str {
    match tile.light.as_ref().map(|spec| content.shine(spec, Point::default()).light.intensity) {
        Some(..0.0) => "makes darkness",
        Some(_) => "gives light",
        None if tile.mirror.is_some() => "turns a beam",
        None if tile.filter.is_some() => "tints a beam",
        None if tile.douses => "puts out fire",
        None if tile.slows => "slows foes",
        None if tile.opaque => "blocks sight",
        None if tile.burns.is_some() => "a wall of fire",
        None => "lays ground",
    }
}

fn of_status(status: Status) -> Option<&'static str> {
    Some(match status {
        _ if status.is_price() => return None,
        Status::TwinBeam => "a beam behind",
        Status::Dazzles => "dazzles foes",
        Status::Unchilled => "blue spares you",
        Status::Returning => "flames stay",
        Status::SilentInTheDark => "silent steps",
        Status::Sealed => "a safe lantern",
        _ => status.word(),
    })
}

fn of_gain(measure: Measure) -> &'static str {
    match measure {
        Measure::Health => "more health",
        Measure::Fuel => "lasting flames",
        Measure::Spares => "more spares",
        Measure::Breath => "more healing",
        Measure::HeadStart => "quick hearths",
        Measure::BrightBlow | Measure::Blow => "harder blows",
        Measure::ThrowRange => "longer throws",
        Measure::DarkSight => "sees in the dark",
        Measure::StepNoise => "softer steps",
        Measure::BeamAngle => "a wide beam",
        Measure::BeamRadius => "a long beam",
        Measure::LanternRadius => "wider light",
        Measure::Slam => "harder slams",
        Measure::Embers => "more embers",
        Measure::Nerve => "slower dread",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Edition;
    use crate::source::Assets;

    #[test]
    fn every_built_in_item_has_a_purpose_that_fits_beside_its_name() {
        let content = Content::load(&Assets::default()).unwrap();
        for content in Edition::all().map(|edition| content.of_edition(edition)) {
            for (name, item) in content.items.iter().filter(|(_, item)| item.night.is_none()) {
                let purpose = of(item, content);
                assert!(
                    !["", "lays ground"].contains(&&*purpose) && name.as_str().len() + purpose.len() <= 28,
                    "{name}: {purpose}"
                );
            }
        }
    }
}

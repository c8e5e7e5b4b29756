//! Version 2 names the edition, has statuses in place of knacks, and stores remembered tiles by name.
//!
//! Definitions stay as they are. They are stored in the words of a level file, which edition 1 still reads.

use serde_json::{Value, json};

use super::parts::{Object, each_with, rename, split_off};

pub fn migrate(data: &mut Value) -> Option<()> {
    each_with(data, &["light_kinds", "daylight"], &name_the_edition)?;
    each_with(data, &["gear", "worn"], &player)?;
    each_with(data, &["mind", "dazed"], &creature)?;
    each_with(data, &["is_a_run", "world"], &snapshot)?;
    each_with(data, &["action", "fingerprint"], &step)?;
    data.as_object_mut().filter(|file| file.contains_key("kept")).map_or(Some(()), save)
}

fn save(save: &mut Object) -> Option<()> {
    if let Some(end) = save.get_mut("tape")?.as_object_mut() {
        rename(end, "reel", "file_number")?;
    }
    rename(save, "tape", "recorded")?;
    rename(save, "kept", "play")
}

fn name_the_edition(object: &mut Object) -> Option<()> {
    object.insert("edition".into(), json!(1));
    Some(())
}

fn player(player: &mut Object) -> Option<()> {
    let gear = player.get_mut("gear")?.as_object_mut()?;
    let (mut statuses, mut reactions) = (Vec::new(), Vec::new());
    for knack in gear.remove("knacks")?.as_array()? {
        match knack.as_str()? {
            "sears" => reactions.push(json!({
                "on": "foe's turn", "to": "foe", "if": [{ "within": 4 }, "in the beam"],
                "do": [{ "harm": { "amount": 1, "by": "light" } }],
            })),
            // Reactions are kept in the order of their triggers.
            "thirsty" => {
                reactions.insert(0, json!({ "on": "kill", "if": ["shining"], "do": [{ "refuel": 20 }] }))
            }
            _ => statuses.push(knack.clone()),
        }
    }
    gear.extend([("statuses".into(), statuses.into()), ("reactions".into(), reactions.into())]);
    name_the_edition(player)
}

fn creature(creature: &mut Object) -> Option<()> {
    let mut timers = split_off(creature, &["alight", "dazed", "fleeing"])?;
    timers.retain(|_, left| *left != 0);
    // The attack that is announced is always a creature's first.
    let intent = Some(creature.remove("intent")?)
        .filter(|at| !at.is_null())
        .map(|at| json!({ "attack": 0, "at": at }));
    creature.extend([
        ("timers".into(), timers.into()),
        ("intent".into(), intent.into()),
        ("spent".into(), json!([])),
    ]);
    Some(())
}

fn snapshot(snapshot: &mut Object) -> Option<()> {
    let Value::Object(mut progress) = snapshot.remove("world")? else { return None };
    let scene = split_off(&mut progress, &["level", "ground", "player", "creatures"])?;
    snapshot.extend(split_off(&mut progress, &["met", "known_above"])?);

    let ids = scene["creatures"].as_object()?.keys().filter_map(|id| id.parse::<u32>().ok());
    progress.insert("next_id".into(), json!(ids.max().map_or(0, |last| last.saturating_add(1))));
    let noted_items = snapshot.get("memories")?["notes"]["items"].as_array()?;
    progress.insert("found_items".into(), noted_items.iter().map(|pair| pair[0].clone()).collect());

    // Every depth of a run had the same list of tiles.
    let tiles = scene["level"]["content"]["tiles"].as_array()?;
    for known in snapshot.get_mut("known_above")?.as_object_mut()?.values_mut() {
        let names = Value::from_iter(tiles.iter().map(|pair| pair[0].clone()));
        *known = json!({ "tile_names": names, "tiles": known.get_mut("tiles")?.take() });
    }
    // Runs had no stamp, so they count as being of another campaign.
    let campaign = snapshot.remove("is_a_run")?.as_bool()?.then_some(0);
    snapshot.extend([
        ("campaign".into(), campaign.into()),
        ("scene".into(), scene.into()),
        ("progress".into(), progress.into()),
    ]);
    Some(())
}

fn step(step: &mut Object) -> Option<()> {
    if let Some(action) =
        step.get_mut("action")?.as_object_mut().filter(|action| action.contains_key("Throw"))
    {
        rename(action, "Throw", "ThrowStraight")?;
    }
    // It was a checksum of the old types themselves. What the player saw can still be compared.
    step.insert("fingerprint".into(), Value::Null);
    Some(())
}

//! The rules in a few paragraphs, for the help.

use crate::content::{Measure, Rules};
use crate::game::View;

pub fn paragraphs(view: &View) -> Vec<String> {
    let nights = view.player.worn.iter().filter_map(|name| {
        Some(format!("Night {}: {}", view.content.items[name].night?, view.content.words_for_item(name)))
    });
    nights.chain(if view.rules().hearths.exist() { with_hearths(view) } else { with_fuel(view) }).collect()
}

fn with_hearths(view: &View) -> Vec<String> {
    let [spares, embers, nerve] =
        [Measure::Spares, Measure::Embers, Measure::Nerve].map(|measure| view.player.measure(measure));
    let Rules { blows, hearths, run, lantern, shove, dread, .. } = view.rules();
    let (lit, unlit, factor, turns, rest) =
        (blows.lit, blows.dark, blows.unaware_factor, hearths.turns, run.stairs_heal_to);
    let harm = hearths.put_out_harm;
    let has_a_lantern = !lantern.is_missing;
    let of_hearths = format!(
        "Kindle a hearth, and a group answers: some go for you, and some for its {embers} embers. After {turns} \
         turns, or once they are dead, it takes hold. One on each depth opens the stairs, and heals 1 for each \
         ember left. If it is put out, you lose {harm} health. Stairs raise your health to {rest}."
    );
    let of_flames = format!(
        "You hold a flame in the lantern and up to {spares} spare. Dip the lantern in any flame to take its hue. \
         Each bright light adds its own hue, so a red beam in a blue hall does both; the open lantern colours \
         only what has no other. Swapping is free. So is aiming, opening or shutting, once a turn, and always in a hearth's fight."
    );
    let of_blows = format!(
        "Your blow does {lit}, or {unlit} in the dark, and counts {factor} times on a lit creature that is not yet \
         hunting. A heavy blow is marked a turn ahead, and so is a bite from one that is in white and in your beam."
    );
    let of_mirrors =
        format!("Your blow does {} more to one that a mirror turns your beam onto.", blows.banked);
    let of_shoves = shove.as_ref().map(|shove| {
        format!(
            "A shove moves a creature, and its mark with it. Slammed into a wall or a friend, it is hurt and loses \
             its mark and its turn, but never twice running. A slam does {} more if it breaks glass.",
            shove.through_glass
        )
    });
    let of_dread = format!(
        "Each turn in the dark with the lantern shut adds to your dread. At {nerve}, something hunts you. Bright \
         light that is not your lantern's ends both."
    );
    let paragraphs = [
        has_a_lantern.then_some(of_hearths),
        has_a_lantern.then_some(of_flames),
        Some(if has_a_lantern { format!("{of_blows} {of_mirrors}") } else { of_blows }),
        of_shoves,
        dread.is_some().then_some(of_dread),
    ];
    paragraphs.into_iter().flatten().collect()
}

fn with_fuel(view: &View) -> Vec<String> {
    let [spares, breath, fuel] =
        [Measure::Spares, Measure::Breath, Measure::Fuel].map(|measure| view.player.measure(measure));
    let Rules { blows, dark, .. } = view.rules();
    let (lit, unlit, factor) = (blows.lit, blows.dark, blows.unaware_factor);
    let (warning, comer) = (dark.warning, &dark.creature);
    vec![
        format!(
            "You carry a flame in the lantern and up to {spares} spare. Take one, and its room goes dark. \
             Breathing one in heals {breath}; nothing else heals."
        ),
        format!(
            "Open, the lantern lights you too. As a beam it leaves you out, swings to whatever you strike, and \
             burns twice as fast. Shut, it does not burn. Stairs down refill it to {fuel} turns."
        ),
        format!(
            "Your blow does {lit}, or {unlit} to one in the dark. It counts {factor} times \
             on a creature that is lit and not yet hunting you. One that notices you is wary for a turn first, \
             and if it is beside you, aiming the beam at it keeps it so for another."
        ),
        format!(
            "Half of the creatures hunt what is lit. The rest find you by sound, and light holds them off. Stay \
             long on one depth and, after {warning} turns' warning, {comer}s come for its flames."
        ),
    ]
}

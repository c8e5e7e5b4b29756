//! The lighting library beside its peers, on one thread.

mod maps;
mod relight;
mod sight;
#[path = "../table/mod.rs"]
mod table;

fn main() {
    let maps = maps::Map::all();
    for (radius, target) in [(Some(8), 7.0), (Some(20), 3.0), (None, 2.0)] {
        // Among pillars `shadowcast` sees about half as many tiles, so there the aim is only to match it.
        maps.iter().for_each(|map| {
            sight::compare(map, radius, if radius.is_none() && map.name == "pillars" { 1.0 } else { target })
        });
    }
    for (count, target) in [(256, 4.0), (4096, 5.0)] {
        maps.iter().for_each(|map| relight::compare(map, count, target));
    }
    maps.iter().for_each(relight::move_one);
}

use std::path::Path;
use std::sync::Arc;

use super::{LAMPHOUSE, define, stock};
use crate::content::Content;
use crate::game::Game;
use crate::grid::{Direction, Grid, Point, Rect};
use crate::level::Level;
use crate::mapgen::layout::Plot;
use crate::mapgen::orientation::Orientation;
use crate::mapgen::stamp::{Sort, stamp};
use crate::mapgen::vault::{Vault, Vaults};
use crate::mapgen::{MapDefinition, Stream};
use crate::source::{Assets, Source, toml_files_in};

fn read(text: &str) -> Result<Vault, String> {
    let mut content = Arc::new(Content { earlier: None, ..Content::clone(&LAMPHOUSE.content) });
    Vault::read(&Source::new("vault.toml", text), &mut content).map_err(|error| error.to_string())
}

#[test]
fn every_vault_file_is_built_in_and_turns_up() {
    let files = toml_files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/vaults")).unwrap();
    assert!(files.len() >= 60 && files.len() == stock().vaults.len());
    // One that defined anything would have that written into every generated level file.
    assert!(*LAMPHOUSE.content == Content::load(&Assets::default()).unwrap());

    let mut is_used = vec![false; files.len()];
    for (seed, (depth, _, definition)) in
        (0..30).flat_map(|seed| LAMPHOUSE.places().map(move |place| (seed, place)))
    {
        let definition = MapDefinition { vaults: 2, ..definition.clone() };
        let vaults = &mut Vaults::new(stock(), &[], &definition, depth).unwrap();
        let layout =
            definition.map_type.lay_out(definition.size, vaults, &mut Stream::Layout.start(seed, depth));
        layout.plots.iter().chain(&layout.hearth_rooms).for_each(|plot| is_used[plot.vault] = true);
    }
    assert_eq!(Vec::from_iter(files.iter().zip(is_used).filter(|(_, is_used)| !is_used)), []);
}

const ASKEW: &str = r#"
map = '''
#s####R#
#../.1.D
@.c/...#
########'''
[vault]
[legend]
s = { sconce = "green" }
c = { light = { cone = { bearing = 80, angle = 40 } } }
"/" = { tile = "rising mirror" }
1 = { tile = "red glass" }
R = { rune = "blue" }
D = { tile = "rune door" }
"#;

#[test]
fn a_vault_is_lit_the_same_however_it_is_turned_and_mirrored() {
    let vault = read(ASKEW).unwrap().level;
    let light_of = |orientation: Orientation| {
        let size = orientation.size(vault.tiles.size());
        let plot = Plot { area: Rect::of_size(size.x, size.y), vault: 0, orientation };
        let mut level =
            Level::bare(Arc::clone(&LAMPHOUSE.content), Grid::filled(size, vault.tiles[Point::default()]));
        stamp(&mut level, &vault, &plot, Sort::Sealed, &define("{ map_type: 'CAVES' }").unwrap());
        level.start = plot.place(vault.start);
        let game = Game::new(level, None);
        let field = game.lighting().field();
        let on_tile = |at| {
            let faces = Direction::ALL.map(|face| field.face(plot.place(at), orientation.direction(face)));
            (field.ground(plot.place(at)), faces)
        };
        Vec::from_iter(vault.tiles.bounds().points().map(on_tile))
    };
    let lights = Vec::from_iter(Orientation::all().map(light_of));
    assert!(lights.iter().all(|light| *light == lights[0]));
}

#[test]
fn a_vault_that_could_not_work_is_refused() {
    for (text, cause) in [
        ("map = '@.'", "needs a [vault] table"),
        ("map = '''\n###\n#@#\n###'''\n[vault]", "no way in"),
        ("map = '@.'\n[vault]\nhearth_room = true", "needs one hearth"),
        ("map = '@.'\n[vault]\n[tile.wall]\nglyph = 'X'", "cannot redefine `wall`"),
    ] {
        assert!(read(text).is_err_and(|error| error.contains(cause)), "{cause}");
    }
}

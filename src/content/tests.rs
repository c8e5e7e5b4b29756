use super::*;
use crate::grid::Point;
use crate::light::{LightField, Rgb};
use crate::source::{Assets, Source};

fn content() -> Content {
    Content::load(&Assets::default()).unwrap()
}

fn first_edition() -> Content {
    content().of_edition(Edition::default()).clone()
}

fn at_source(content: &Content, spec: &LightSpec) -> Rgb {
    let light = content.shine(spec, Point::default()).light;
    light.color * light.intensity
}

#[test]
fn each_built_in_light_has_the_hue_it_is_meant_to() {
    let content = content();
    for (name, spec) in &content.light_kinds {
        let meant = match name.as_str() {
            "red flame" | "fire" | "lava" | "embers" | "salamander" => Hue::Red,
            "green flame" | "acid" | "verger's lamp" => Hue::Green,
            "blue flame" | "fungus" | "wisp" => Hue::Blue,
            _ => Hue::White,
        };
        assert_eq!(Hue::of_color(at_source(&content, spec)), meant, "{name}");
    }
}

#[test]
fn flames_are_bright_and_reach_alike_and_cold_ones_hold_no_red() {
    for (content, radius) in [(first_edition(), 7.0), (content(), 8.0)] {
        for &hue in Hue::ALL {
            let light = at_source(&content, content.flame(hue));
            assert_eq!(Hue::of(light), Some(hue));
            assert_eq!(content.flame(hue).radius, Some(radius));
            assert_eq!(light.r < 0.02, matches!(hue, Hue::Green | Hue::Blue), "{hue}");
        }
    }
}

#[test]
fn bands_start_exactly_at_their_thresholds() {
    let mut field = LightField::new(1, 1).unwrap();
    for (level, band) in [(0.0499, Band::Dark), (0.05, Band::Dim), (0.2499, Band::Dim), (0.25, Band::Bright)]
    {
        field.set_ambient(Rgb::new(0.0, 0.0, level));
        assert_eq!(Band::of(field.ground(Point::default()).unwrap()), band, "{level}");
    }
}

#[test]
fn a_hue_needs_bright_light_and_twice_the_next_channel() {
    assert_eq!(Hue::of(Rgb::new(0.5, 0.25, 0.0)), Some(Hue::Red));
    assert_eq!(Hue::of(Rgb::new(0.5, 0.26, 0.0)), Some(Hue::White));
    assert_eq!(Hue::of(Rgb::new(0.2, 0.0, 0.0)), None);
}

#[test]
fn colours_are_hex_or_names_and_nothing_else() {
    let parse = |text: &str| Srgb::try_from(text.to_owned()).ok();
    assert_eq!(parse("#F80"), Some(Srgb::hex(0xff8800)));
    assert_eq!(parse("Dark_Orange"), Some(Srgb::hex(0xff8c00)));
    for refused in ["bad", "255", "ff8800", "#ff8800ff", "#f80f", "transparent", "rgb(1,2,3)", "", "#é1"] {
        assert_eq!(parse(refused), None, "{refused}");
    }
}

#[test]
fn stained_glass_gives_a_white_flame_its_hue_and_cold_glass_passes_no_red() {
    let content = content();
    for hue in [Hue::Red, Hue::Green, Hue::Blue] {
        let glass = &content.tiles[content.tiles.built_in(&format!("{hue} glass"))];
        let light = at_source(&content, content.flame(Hue::White)).filtered(glass.finish().filter);
        assert_eq!((Hue::of(light), light.r < 0.02), (Some(hue), hue != Hue::Red));
    }
}

#[test]
fn daylight_is_blended_between_hours_and_across_midnight() {
    let text = "daylight = [{ hour = 22, sky = '#fff', sky_strength = 1 }, { hour = 2, sky = '#fff', sky_strength = 3 }]";
    let (mut content, source) = (content(), Source::new("sky.toml", text));
    content.read(&source).unwrap();
    assert_eq!(
        [22.0, 23.0, 0.0, 2.0, 12.0].map(|hour| sky_and_sun(&content.daylight, hour)[0].r),
        [1.0, 1.5, 2.0, 3.0, 2.0]
    );
}

#[test]
fn the_first_releases_definitions_in_their_short_keys_mean_what_the_built_in_parts_do() {
    let (built_in, mut spelt_out) = (first_edition(), first_edition());
    (spelt_out.creatures, spelt_out.items) = Default::default();
    for text in [
        include_str!("../../tests/stored/1/definitions/creatures.toml"),
        include_str!("../../tests/stored/1/definitions/items.toml"),
    ] {
        spelt_out.read(&Source::new("stored", text)).unwrap();
    }
    assert_eq!((spelt_out.creatures.len(), spelt_out.items.len()), (25, 34));
    assert_eq!(spelt_out.first_change_from(&built_in), None);
}

#[test]
fn a_wrong_part_is_refused_with_its_cause() {
    for (definition, cause) in [
        ("[creature.x]\nbehaviours = ['hunt']", "did you mean `hunts`"),
        ("[creature.x]\nbehaviours = ['hangs back']", "tiles"),
        ("[creature.x]\nbehaviours = ['hunts']\ntraits = ['loud']", "not both"),
        ("[creature.x]\ntraits = ['shuns lihgt']", "did you mean `shuns light`"),
        ("[creature.x]\nattacks = [{ arrow = { damage = 1, range = 21 } }]", "range"),
        ("[creature.x]\nstatuses = ['twin beam']", "a status of the player"),
        ("[creature.x]\nstatuses = [{ is = 'stone', while = ['lite'] }]", "did you mean `lit`"),
        ("[creature.x]\nreactions = [{ on = 'kill', do = ['explode'] }]", "a trigger for worn items"),
        ("[creature.x]\nreactions = [{ on = 'death', do = [{ become = 'grues' }] }]", "did you mean `grue`"),
        ("[creature.x]\nreactions = [{ on = 'turn', do = ['swap'] }]", "only a thrown item"),
        ("[item.x]\nthrown = [{ spill = { tile = 'oyl', steps = 1 } }]", "did you mean `oil`"),
        ("[item.x]\nthrown = ['explode']\nstatuses = ['sealed']", "cannot also be thrown"),
        ("[creature.x]\nbehaviours = ['hunts', 'fights']", "put `fights` first"),
        ("[creature.x]\nattacks = [{ blow = 2 }]", "expected a table of keys and values\n"),
        ("[creature.x]\nattacks = ['blow']", "missing key `damage`\n"),
        ("format = 99", "format 99 is not known"),
    ] {
        let fault = content().read(&Source::new("own.toml", definition)).unwrap_err().to_string();
        assert!(fault.contains(cause) && fault.starts_with("own.toml:"), "{definition}: {fault}");
    }
}

#[test]
fn the_examples_in_the_manual_load() {
    let mut content = content();
    let (creatures, items) = (content.creatures.len(), content.items.len());
    for block in include_str!("../../docs/parts.md").split("```toml\n").skip(1) {
        content.read(&Source::new("parts.md", block.split("```").next().unwrap())).unwrap();
    }
    assert_eq!((content.creatures.len(), content.items.len()), (creatures + 1, items + 1));
}

#[test]
fn a_letter_with_a_separate_accent_is_refused_as_two_characters() {
    assert_eq!(Glyph::try_from("Ŵ".to_owned()), Ok(Glyph('Ŵ')));
    assert!(Glyph::try_from("W\u{302}".to_owned()).unwrap_err().ends_with("is made of 2"));
}

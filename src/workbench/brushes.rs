//! What can be painted and placed.

use crate::content::{Comparison, Content, Counter, Effect, Effects, Gait, Hue};
use crate::frame::Color;
use crate::grid::{Direction, Point};
use crate::level::{Answerers, Entry, Flame, Gift, Hearth, Level};
use crate::source::{Name, OneOrMany};
use crate::ui::kit::{EMPTY_HOLDER, HEARTH, Ink, SIGN, TRACK, of_hue, rune_glyph};

/// These come first in the palette.
const COMMON_TILES: [&str; 8] =
    ["wall", "floor", "closed door", "stairs down", "water", "fronds", "glass", "rune door"];

/// The counters that the brushes for levers and gates use.
const WIRES: [(&str, Hue); 3] =
    [("red wire", Hue::Red), ("green wire", Hue::Green), ("blue wire", Hue::Blue)];

pub struct Brush {
    pub name: String,
    pub glyph: char,
    pub fg: Color,
    pub bg: Color,
    entry: Entry,
}

fn brush(name: impl ToString, glyph: char, fg: Color, entry: Entry) -> Brush {
    Brush { name: name.to_string(), glyph, fg, bg: TRACK, entry }
}

pub fn terrain(content: &Content) -> Vec<Brush> {
    let mut tiles = Vec::from_iter(
        content
            .tiles
            .iter()
            .filter(|(name, tile)| tile.variant_of.is_none() && !name.as_str().starts_with("scenery ")),
    );
    tiles.sort_by_key(|(name, _)| {
        COMMON_TILES.iter().position(|&common| common == name.as_str()).unwrap_or(usize::MAX)
    });
    let tiles = tiles.into_iter().map(|(name, tile)| Brush {
        bg: tile.bg.0,
        ..brush(name, tile.glyph.0, tile.fg.0, Entry::of_tile(name.as_str()))
    });
    let sky =
        |name, glyph, sky| brush(name, glyph, Ink::TEXT.color, Entry { sky: Some(sky), ..Entry::default() });
    tiles.chain([sky("open sky", '☼', true), sky("roof", '⌂', false)]).collect()
}

pub fn things(content: &Content) -> Vec<Brush> {
    let none = Entry::default;
    let mut brushes = Vec::new();
    brushes.extend(Hue::ALL.iter().map(|&hue| {
        brush(
            format!("{hue} flame"),
            hue.symbol(),
            of_hue(hue),
            Entry { brazier: Some(Flame::of(Some(hue))), ..none() },
        )
    }));
    brushes.push(brush(
        "empty holder",
        EMPTY_HOLDER,
        Ink::FAINT.color,
        Entry { brazier: Some(Flame::Empty), ..none() },
    ));
    if content.rules().hearths.exist() {
        brushes.extend(Gift::ALL.iter().map(|&gives| {
            let hearth = Hearth { gives, answer: usual_answer(), lit: None };
            brush(
                format!("hearth, for {gives}"),
                HEARTH,
                Ink::WARM.color,
                Entry { hearth: Some(hearth), ..none() },
            )
        }));
    }
    brushes.push(brush("start", '@', Ink::TEXT.color, Entry { start: Some(true), ..none() }));
    brushes.extend(content.creatures.iter().map(|(name, kind)| {
        brush(name, kind.glyph.0, kind.color.0, Entry { creature: Some(name.clone()), ..none() })
    }));
    brushes.extend(Hue::ALL.iter().map(|&hue| {
        brush(format!("{hue} rune"), rune_glyph(hue), of_hue(hue), Entry { rune: Some(hue), ..none() })
    }));
    brushes.extend(content.items.iter().filter(|(_, item)| item.can_be_found()).map(|(name, item)| {
        brush(name, item.glyph.0, item.color.0, Entry { item: Some(name.clone()), ..none() })
    }));
    brushes.push(brush(
        "sign",
        SIGN,
        Ink::WARM.color,
        Entry { sign: Some("Your words here.".to_owned()), ..none() },
    ));
    brushes.extend(WIRES.into_iter().flat_map(|(wire, hue)| wired(wire, hue, content)));
    brushes
}

/// Things that are wired to one counter. An edition that lacks their tiles has none.
fn wired(wire: &str, hue: Hue, content: &Content) -> Vec<Brush> {
    let counter = Counter(Name::new(wire));
    let while_it_is_off =
        Comparison::try_from(format!("not {wire}")).ok().map(|comparison| OneOrMany(vec![comparison]));
    let of = |tile| Entry { powers: Some(counter.clone()), ..Entry::of_tile(tile) };
    let entries = [
        (
            "lever",
            Entry {
                bump: Some(Effects(vec![Effect::Toggle(OneOrMany(vec![counter.clone()]))])),
                ..Entry::of_tile("lever")
            },
        ),
        ("plate", of("plate")),
        ("light sensor", Entry { lit: Some(hue), ..of("sensor") }),
        ("gate", Entry { only_if: while_it_is_off, ..Entry::of_tile("bars") }),
    ];
    let with_its_tile = |(name, entry): (&str, Entry)| {
        let tile = content.tiles.get(entry.tile.as_ref()?)?;
        Some(brush(format!("{name}, {wire}"), tile.glyph.0, of_hue(hue), entry))
    };
    entries.into_iter().map(with_its_tile).collect::<Option<_>>().unwrap_or_default()
}

/// One kind that goes for the player, and one that goes for the hearth.
fn usual_answer() -> Vec<Answerers> {
    let answerers = |(name, turn)| Answerers { creature: Name::new(name), count: 1, turn, from: None };
    [("ember hound", 1), ("archer", 1), ("archer", 4)].map(answerers).into()
}

impl Brush {
    /// On a wall, a flame is a sconce, and a thing takes an open side.
    pub fn entry_for(&self, at: Point, level: &Level) -> Entry {
        let entry = self.entry.clone();
        let sides = [Direction::South, Direction::East, Direction::West, Direction::North];
        let side = sides.into_iter().find(|&side| level.is_opaque(at) && !level.is_opaque(at.step(side)));
        let clings =
            entry.creature.as_ref().is_some_and(|kind| level.content.creatures[kind].gait == Gait::Clings);
        match side {
            Some(_) if entry.brazier.is_some() => {
                Entry { sconce: entry.brazier, brazier: None, side, ..entry }
            }
            Some(_) if entry.rune.is_some() => Entry { side, ..entry },
            Some(_) if clings => Entry { facing: side, ..entry },
            _ => entry,
        }
    }
}

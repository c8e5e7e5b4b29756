//! Draws what stands on the terrain: items, creatures and the player, and the interface's own marks.

use crate::content::Sprite;
use crate::frame::{Color, Figure, MapLayer, Tag};
use crate::game::{Mood, SeenCreature, View};
use crate::grid::{Direction, Point};
use crate::ui::widgets::theme::{self, Ink};

pub const HEARD: char = '?';

pub fn draw(layer: &mut MapLayer, view: &View) {
    for (&at, name) in view.items() {
        let item = &view.content.items[name];
        draw_body(layer, at, Figure::of(item.glyph.0, item.color.0), &item.image);
    }
    view.heard.iter().for_each(|&at| draw_mark(layer, at, HEARD, Ink::DANGER.color));
    for seen in &view.creatures {
        let kind = view.kind_of(seen);
        draw_body(layer, seen.at, Figure::of(kind.glyph.0, kind.color.0), &kind.image);
        layer.tags.extend(tags_of(seen, kind.health).map(|tag| (seen.at, tag)));
    }
    let telling = &view.content.telling;
    let glyph = telling.glyph.map_or('@', |glyph| glyph.0);
    let player = match view.player.bears_first_flame {
        true => Figure { gives_light: true, ..Figure::of(glyph, theme::FLAMES) },
        false => Figure::of(glyph, telling.color.map_or([u8::MAX; 3], |color| color.0)),
    };
    draw_body(layer, view.player.at, player, &telling.image);
}

/// Its health, once that matters, and its mood, unless it is simply hunting.
fn tags_of(seen: &SeenCreature, full_health: u32) -> impl Iterator<Item = Tag> {
    let health =
        Tag::Pips { full: seen.health, of: full_health.max(seen.health).max(1), color: Ink::TEXT.color };
    let mood = match seen.mood {
        Mood::Asleep => Some(('z', Ink::TEXT)),
        Mood::Wary => Some(('!', Ink::WARM)),
        Mood::Searching => Some(('?', Ink::WARM)),
        Mood::Dazed | Mood::Pinned => Some(('*', Ink::GOOD)),
        Mood::Calm | Mood::Patrolling | Mood::Hunting | Mood::Stone => None,
    };
    let mood = mood.map(|(letter, ink)| Tag::Letter(letter, ink.color, Some(Direction::NorthEast)));
    (seen.mood.is_roused() || seen.health < full_health).then_some(health).into_iter().chain(mood)
}

/// A mark of the interface's own, over whatever is there.
pub fn draw_mark(layer: &mut MapLayer, at: Point, glyph: char, color: Color) {
    place(layer, at, Figure::of(glyph, color));
}

/// An image has its own colours, so its ink is white.
fn draw_body(layer: &mut MapLayer, at: Point, figure: Figure, sprite: &Option<Sprite>) {
    let sprite = sprite.as_ref().and_then(Sprite::pixels).filter(|_| layer.area.contains(at));
    let figure = sprite.map_or(figure, |pixels| Figure {
        sprite: Some(layer.add_sprite(pixels)),
        color: [u8::MAX; 3],
        ..figure
    });
    place(layer, at, figure);
}

pub(super) fn place(layer: &mut MapLayer, at: Point, figure: Figure) {
    layer.cell_mut(at).into_iter().for_each(|cell| cell.occupant = Some(figure));
}

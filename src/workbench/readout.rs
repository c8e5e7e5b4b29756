//! Which lights give what to a tile.

use crate::content::{Band, Hue};
use crate::game::{Game, LightSource};
use crate::grid::{Point, Rect};
use crate::light::Rgb;
use crate::ui::kit::{Ink, Line, of_hue};

pub const ROWS: i32 = 8;

/// Each light that reaches `tile`, with the most that it gives any surface there, strongest first.
pub fn shares(tile: Point, game: &Game) -> Vec<(LightSource, Rgb)> {
    let strength = |light: &Rgb| light.channels().map(f32::abs).into_iter().fold(0.0, f32::max);
    let share = |source: LightSource| {
        let mut most = Rgb::BLACK;
        game.lighting().field().trace(&source.light, |at, _, amount| {
            if at == tile && strength(&amount) > strength(&most) {
                most = amount;
            }
        });
        (most != Rgb::BLACK).then_some((source, most))
    };
    let near = game.lighting().sources().filter(|source| source.light.is_near(Rect::around(tile, 0)));
    let mut shares = Vec::from_iter(near.filter_map(share));
    shares.sort_by(|(_, one), (_, other)| strength(other).total_cmp(&strength(one)));
    shares
}

/// A tile's light, and what each source gives of it. For a wall, that is the most on any face.
pub fn lines(tile: Point, game: &Game) -> Vec<Line> {
    let (field, level) = (game.lighting().field(), game.level());
    let light = field
        .surfaces(tile, field.faces(tile))
        .map(|surface| field.on(tile, surface))
        .fold(Rgb::BLACK, Rgb::channel_max);
    let figures = |light: Rgb| {
        let shown = light.channels().map(|channel| match channel {
            0.0..0.995 => format!(" {}", &format!("{:.2}", channel.abs())[1..]),
            0.0..9.95 => format!(" {channel:.1}"),
            _ => format!(
                "{:>4}",
                format!("{channel:.1}").replace("-0.", "-.").chars().take(3).collect::<String>()
            ),
        });
        shown.into_iter().zip([Hue::Red, Hue::Green, Hue::Blue])
    };
    let row = |label: String, ink: Ink, light: Rgb| {
        figures(light).fold(Line::of(format!("{label:<12.12}"), ink), |line, (figure, hue)| {
            line.and(figure, Ink::of(of_hue(hue)))
        })
    };
    let band = Hue::of(light).map_or(Band::of(light).to_string(), |hue| format!("bright {hue}"));
    let mut lines = vec![
        Line::of(format!("{tile} {}", level.content.tiles.shown_name(level.tiles[tile])), Ink::KEY),
        row(band, Ink::TEXT, light),
    ];

    let (shares, room) = (shares(tile, game), ROWS as usize - 3);
    let shown = if shares.len() > room { room - 1 } else { shares.len() };
    lines.extend(shares[..shown].iter().map(|(source, share)| {
        row(format!("{} {}", source.light.position, source.what), Ink::FAINT, *share)
    }));
    let sum = |shares: &[(_, Rgb)]| shares.iter().fold(Rgb::BLACK, |sum, &(_, share)| sum + share);
    lines.extend(
        (shown < shares.len())
            .then(|| row(format!("{} more", shares.len() - shown), Ink::FAINT, sum(&shares[shown..]))),
    );
    let rest = (light + sum(&shares) * -1.0).channel_max(Rgb::BLACK);
    lines.extend(
        (rest.strongest() >= 0.005).then(|| {
            row(if field.has_sky() { "sky, ambient" } else { "ambient" }.to_owned(), Ink::FAINT, rest)
        }),
    );
    lines
}

//! A light's curve and its pool, drawn from the game's own falloff code.

use std::error::Error;

use image::RgbImage;
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::content::Band;
use crate::grid::{Point, Rect};
use crate::light::{Light, LightField};
use crate::render::PLOT_FONT;

const PANEL_WIDTH: u32 = 440;
const CURVE_HEIGHT: u32 = 300;
const POOL_HEIGHT: u32 = 450;
const CURVE_POINTS: u32 = 400;
const PAPER: RGBColor = RGBColor(16, 16, 26);
const INK: RGBColor = RGBColor(232, 228, 216);
const RULING: RGBColor = RGBColor(44, 44, 60);
const LINE: RGBColor = RGBColor(255, 214, 152);
const THRESHOLD: RGBColor = RGBColor(120, 168, 255);

type Area<'a> = DrawingArea<BitMapBackend<'a>, Shift>;
type Drawn = Result<(), Box<dyn Error>>;

/// One panel for each light, side by side. Their positions are not used.
pub fn plot(lights: &[Light]) -> Result<RgbImage, Box<dyn Error>> {
    plotters::style::register_font("sans-serif", FontStyle::Normal, PLOT_FONT)
        .or(Err("the bundled font is damaged"))?;
    let size = (PANEL_WIDTH * lights.len() as u32, CURVE_HEIGHT + POOL_HEIGHT);
    let mut picture = RgbImage::new(size.0, size.1);
    let sheet = BitMapBackend::with_buffer(&mut picture, size).into_drawing_area();
    sheet.fill(&PAPER)?;
    for (panel, light) in sheet.split_evenly((1, lights.len())).into_iter().zip(lights) {
        let (above, below) = panel.split_vertically(CURVE_HEIGHT);
        draw_curve(&above, light)?;
        draw_pool(&below, light)?;
    }
    drop(sheet);
    Ok(picture)
}

fn text(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

fn chart<'a, 'b>(area: &'a Area<'b>, caption: &str) -> ChartBuilder<'a, 'static, BitMapBackend<'b>> {
    let mut builder = ChartBuilder::on(area);
    builder.caption(caption, text(17)).margin(14).x_label_area_size(42).y_label_area_size(54);
    builder
}

fn draw_curve(area: &Area, light: &Light) -> Drawn {
    let radius = f64::from(light.radius);
    let caption = format!("height {}, focus {}, radius {}", light.height, light.focus, light.radius);
    let mut chart = chart(area, &caption).build_cartesian_2d(0.0..radius, 0.0..1.0)?;
    let mut mesh = chart.configure_mesh();
    mesh.x_desc("distance in tiles")
        .y_desc("share of the intensity")
        .x_labels(6)
        .y_labels(6)
        .max_light_lines(0);
    mesh.bold_line_style(RULING).axis_style(INK).label_style(text(14)).draw()?;
    for (band, least) in [(Band::Bright, Band::LEAST_BRIGHT), (Band::Dim, Band::LEAST_DIM)] {
        let least = f64::from(least);
        chart.draw_series(LineSeries::new([(0.0, least), (radius, least)], THRESHOLD))?;
        chart.draw_series([Text::new(
            band.word(),
            (0.85 * radius, least + 0.08),
            text(14).color(&THRESHOLD),
        )])?;
    }
    let distances = (0..=CURVE_POINTS).map(|index| radius * f64::from(index) / f64::from(CURVE_POINTS));
    chart.draw_series(LineSeries::new(
        distances.map(|distance| (distance, light.strength_at(distance))),
        LINE.stroke_width(2),
    ))?;
    Ok(())
}

/// What a light field holds round the light, tile by tile, with a scale beside it.
fn draw_pool(area: &Area, light: &Light) -> Drawn {
    let reach = light.radius.ceil() as i32;
    let (centre, side) = (Point::new(reach, reach), 2 * reach as u32 + 1);
    let mut field = LightField::new(side, side)?;
    field.add(Light { position: centre, ..*light })?;

    let (map, scale) = area.split_vertically(POOL_HEIGHT - 60);
    let edge = f64::from(reach) + 0.5;
    let map = map.margin(0, 0, 27, 27);
    let mut pool = chart(&map, "light on each tile").build_cartesian_2d(-edge..edge, -edge..edge)?;
    let mut mesh = pool.configure_mesh();
    mesh.disable_mesh().x_desc("tiles east").y_desc("tiles north").x_labels(7).y_labels(7);
    mesh.axis_style(INK).label_style(text(14)).draw()?;
    pool.draw_series(Rect::around(centre, reach).points().map(|tile| {
        let (x, y) = (f64::from(tile.x - reach), f64::from(tile.y - reach));
        let level = field.ground(tile).unwrap_or_default().strongest();
        Rectangle::new([(x - 0.5, y - 0.5), (x + 0.5, y + 0.5)], heat(level.into()).filled())
    }))?;

    let mut key = ChartBuilder::on(&scale)
        .margin_left(95)
        .margin_right(41)
        .margin_bottom(10)
        .x_label_area_size(36)
        .build_cartesian_2d(0.0..1.0, 0.0..1.0)?;
    key.configure_mesh()
        .disable_mesh()
        .x_desc("share of the intensity")
        .x_labels(6)
        .axis_style(INK)
        .label_style(text(14))
        .draw()?;
    let steps = (0..100).map(|step| f64::from(step) / 100.0);
    key.draw_series(
        steps.map(|level| Rectangle::new([(level, 0.0), (level + 0.01, 1.0)], heat(level).filled())),
    )?;
    Ok(())
}

/// Black through red and yellow to white, so that it is ordered by brightness for every eye.
fn heat(level: f64) -> RGBColor {
    let [r, g, b] =
        [0.0, 1.0, 2.0].map(|start: f64| ((3.0 * level.sqrt() - start).clamp(0.0, 1.0) * 255.0) as u8);
    RGBColor(r, g, b)
}

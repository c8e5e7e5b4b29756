//! `rushlight falloff`.

use std::path::PathBuf;

use clap::Args;

use super::{Failure, Format, check_extension, write_output};
use crate::grid::Point;
use crate::light::Light;
use crate::light::limits::check_light;
use crate::render::encode_png;
use crate::tools::falloff_plot::plot;

/// As many as fit in the widest picture.
const MOST_PANELS: usize = 18;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Falloff {
    /// How high the light is. Several values, as in 1,2,4, are drawn side by side
    #[arg(long, value_name = "H", value_delimiter = ',', num_args = 1.., default_value = "2")]
    height: Vec<f32>,
    /// From 0, a soft top, to 1, a sharp point. Several values are drawn side by side
    #[arg(long, value_name = "F", value_delimiter = ',', num_args = 1.., default_value = "0")]
    focus: Vec<f32>,
    /// Where the light ends
    #[arg(long, value_name = "R", default_value_t = 10.0)]
    radius: f32,
    /// The picture to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
}

impl Falloff {
    pub fn run(self) -> Result<(), Failure> {
        check_extension(&self.output, "png", "the plot")?;
        if self.height.len() * self.focus.len() > MOST_PANELS {
            return Err(format!("heights times focuses are past the limit of {MOST_PANELS} panels").into());
        }
        let light =
            |height, focus| Light { height, focus, radius: self.radius, ..Light::at(Point::default()) };
        let lights =
            self.height.iter().flat_map(|&height| self.focus.iter().map(move |&focus| light(height, focus)));
        let lights = Vec::from_iter(lights);
        lights.iter().try_for_each(check_light).map_err(|error| error.to_string())?;
        let picture = plot(&lights).map_err(|error| error.to_string())?;
        Ok(write_output("falloff", &self.output, Format::Png, encode_png(&picture))?)
    }
}

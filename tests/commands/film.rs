//! `shot -o FILE.gif`.

use image::RgbImage;

use crate::support::Folder;

/// Each frame as a viewer shows it: drawn over the ones before.
fn film(folder: &Folder, arguments: &str) -> Vec<RgbImage> {
    folder.run(&format!("shot level.toml --map {arguments} -o film.gif")).expect(0, &[]);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(std::fs::File::open(folder.path("film.gif")).unwrap()).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let mut shown = RgbImage::new(decoder.width().into(), decoder.height().into());
    let show = |frame: Result<gif::Frame, _>| {
        for (pixel, drawn) in
            shown.pixels_mut().zip(frame.unwrap().buffer.chunks(4)).filter(|(_, drawn)| drawn[3] > 0)
        {
            pixel.0.copy_from_slice(&drawn[..3]);
        }
        shown.clone()
    };
    decoder.into_iter().map(show).collect()
}

fn mean_difference(a: &RgbImage, b: &RgbImage) -> f64 {
    a.iter().zip(b.iter()).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

#[test]
fn a_loop_flickers_keeps_its_still_parts_still_and_joins_up() {
    let level = "lantern = 'shut'\nmap = '''\n.....#..\n..*..#.@'''\n[[light]]\nat = [7, 0]";
    let frames = film(&Folder::with_level(level), "--reveal");
    assert_eq!(frames.len(), 25);
    assert!(frames.iter().all(|frame| frame[(100, 3)] == frames[0][(100, 3)]));
    let steps = Vec::from_iter(frames.windows(2).map(|pair| mean_difference(&pair[0], &pair[1])));
    let largest = steps.iter().copied().fold(0.0, f64::max);
    assert!(largest > 0.5 && mean_difference(&frames[24], &frames[0]) <= largest, "{steps:?}");
}

#[test]
fn keys_are_filmed_one_at_a_time() {
    let folder = Folder::with_level("lantern = 'shut'\nambient = 0.3\nmap = '@....'");
    let frames = film(&folder, "--keys ll --seconds 0.4");
    assert_eq!(frames.len(), 3 + 3 + 5);
    for (frame, keys) in [(0, ""), (5, "--keys l"), (10, "--keys ll")] {
        assert!(
            mean_difference(&frames[frame], &folder.picture(&format!("level.toml --map {keys}"))) < 0.1,
            "{keys}"
        );
    }
    folder.run("shot level.toml --seconds 31 -o film.gif").expect(2, &["from 0.1 to 30"]);
}

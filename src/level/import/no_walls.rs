//! The advice for a drawing in which nothing says what is a wall.

use super::drawing::Drawing;
use crate::source::Diagnostic;

const MOST_LISTED: usize = 12;

/// Lists what there is to choose from, and the level file that would choose.
pub fn warning(drawing: &Drawing) -> Diagnostic {
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let of_tiles = drawing.layers.iter().filter(|layer| !layer.chunks.is_empty());
    let counted = Vec::from_iter(of_tiles.take(MOST_LISTED).map(|layer| (layer, layer.commonest())));
    let found = counted.iter().map(|(layer, counts)| {
        let commonest =
            Vec::from_iter(counts.iter().take(5).map(|(value, count)| format!("{value} ({count} cells)")));
        let tiles = if counts.is_empty() {
            "is empty".to_owned()
        } else {
            format!("has tiles {}", commonest.join(", "))
        };
        format!("# The layer {} {tiles}", quoted(&layer.name))
    });
    let file = std::path::Path::new(&drawing.file).file_name().unwrap_or_default().to_string_lossy();
    let drawn = || counted.iter().filter(|(_, counts)| !counts.is_empty());
    // With several layers the walls are seldom the bottom one, and in one layer seldom its commonest tile.
    let guess = match (drawn().count(), drawn().next_back()) {
        (1, Some((_, counts))) => counts.get(1).unwrap_or(&counts[0]).0.to_string(),
        (_, layer) => layer.map_or("Walls".to_owned(), |(layer, _)| layer.name.clone()),
    };
    let lines = [
        format!("source = {}", quoted(&file)),
        "[legend]".to_owned(),
        format!("{} = {{ tile = \"wall\" }}  # a layer's name, or a tile's number", quoted(&guess)),
    ];
    Diagnostic::new("nothing here says what is a wall, so the map has none")
        .in_file(&drawing.file)
        .with_help("call a layer `walls`; or save lines like these as a .toml beside the map, and open that")
        .with_lines(found.chain(lines))
}

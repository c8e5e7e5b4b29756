//! The account of how a map was read.

use super::*;

fn lines(loaded: Loaded) -> Vec<String> {
    loaded.reading.unwrap().to_string().lines().skip(1).map(|line| line.trim().to_owned()).collect()
}

#[test]
fn there_is_none_if_nothing_was_guessed_or_ignored() {
    let maps = Maps::new();
    assert_eq!(maps.tiled(2, 1, &(layer("name='Walls'", "01") + START)).reading, None);
    assert_eq!(maps.read("cellar.toml", None).unwrap().reading, None);
    assert_eq!(maps.load("plan.png", png(2, &[[0, 0, 0, 255], [255; 4]])).unwrap().reading, None);
    let shaded = maps.load("plan.png", png(3, &[[0, 0, 0, 255], [0, 0, 255, 255], [255; 4]])).unwrap();
    assert_says(&lines(shaded)[0], &["by brightness alone"]);
}

#[test]
fn it_says_how_each_layer_and_class_was_read() {
    let tileset = "<tileset firstgid='1'><tile id='1' type='door'/></tileset>";
    let layers = layer("name='Stone walls'", "01120") + &layer("name='Sky'", "11110");
    let things = START.replace("</objectgroup>", "<object name='Door key'/></objectgroup>");
    let image = "<imagelayer name='Sketch'><image source='a.png'/></imagelayer>";
    let expected = [
        "layer `Stone walls`: the rest guessed as wall (2), `door` as closed door (1)",
        "layer `Things`: `Door key` ignored (1), `player` as start (1)",
        "ignored layers: `Sky`",
        "empty cells as floor (1)",
        "ignored images: `Sketch`",
    ];
    assert_eq!(lines(Maps::new().tiled(5, 1, &format!("{tileset}{layers}{things}{image}"))), expected);
}

#[test]
fn it_is_a_few_short_lines_of_plain_text_for_any_map() {
    let objects =
        String::from_iter((0..100).map(|n| format!("<object name='{n}&#x9b;{}'/>", "x".repeat(300))));
    let layers =
        String::from_iter((0..100).map(|n| format!("<objectgroup name='Layer {n}'>{objects}</objectgroup>")));
    let lines = lines(Maps::new().tiled(2, 1, &layers));
    assert_eq!(lines.len(), 10);
    assert!(lines.iter().all(|line| line.chars().count() < 400 && !line.contains(char::is_control)));
    assert_says(&lines.join("\n"), &["ignored (1) and 94 more", "other layers", "and 86 more"]);
}

#[test]
fn ground_that_is_lost_under_or_over_something_impassable_is_named() {
    let read = |below: &str, above: &str| {
        let layers = layer(&format!("name='{below}'"), "01") + &layer(&format!("name='{above}'"), "01");
        Maps::new().tiled(2, 1, &(layers + START)).reading.map(|reading| reading.to_string())
    };
    assert_says(&read("Water", "Collision").unwrap(), &["where wall and water share a cell, it is wall"]);
    assert_says(&read("Lava", "Floor").unwrap(), &["where lava and floor share a cell, it is lava"]);
    assert_eq!([read("Walls", "Floor"), read("Floor", "Lava")], [None, None]);
}

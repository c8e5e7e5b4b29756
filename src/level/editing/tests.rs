use super::*;
use crate::level::Level;
use crate::source::{Assets, Name};

const FILE: &str = "# My level
Name = 'Hall'   # for now
map = '''
#####
#@.r#
#...#
'''

[legend]  # symbols
r = { light = 'red flame' }

# By the door.
[[Light]]
at = [1, 2]
Colour = 'blue'  # cold
";

fn at(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

fn draw(x: i32, y: i32, brush: Entry) -> Stroke {
    Stroke::Draw(vec![at(x, y)], Box::new(brush))
}

/// Checks that the result is a level.
fn after(text: &str, strokes: &[Stroke]) -> String {
    let content = Content::load(&Assets::default()).unwrap();
    let make = |file: Source, stroke: &Stroke| file.with_text(stroke.made_on(&file, &content).unwrap());
    let file = strokes.iter().fold(Source::new("level.toml", text), make);
    Level::from_toml(&file, &content).unwrap();
    file.text
}

#[test]
fn drawing_changes_only_the_symbols_and_adds_those_that_it_needs() {
    let rat = Entry { creature: Some(Name::new("murk rat")), ..Entry::default() };
    let strokes = [
        draw(2, 1, Entry::of_tile("water")),
        draw(2, 2, rat.clone()),
        draw(3, 2, rat),
        draw(1, 3, Entry::of_tile("wall")),
    ];
    let expected = FILE
        .replace("#@.r#\n#...#\n", "#@~r#\n#.aa#\n #\n")
        .replace("flame' }\n", "flame' }\na = { creature = \"murk rat\" }\n");
    assert_eq!(after(FILE, &strokes), expected);
}

#[test]
fn a_light_is_tuned_and_moved_where_and_as_it_was_written() {
    let keys = |x, y| LightSpec {
        at: Some(at(x, y)),
        color: Some(crate::content::Srgb::hex(0x102030)),
        ..LightSpec::default()
    };
    let expected = FILE.replace("[1, 2]", "[2, 2]").replace("'blue'", "\"#102030\"");
    assert_eq!(after(FILE, &[Stroke::TuneLight(at(1, 2), keys(2, 2))]), expected);
    let expected = FILE
        .replace("#@.r#", "#@r.#")
        .replace("'red flame'", "{ kind = \"red flame\", color = \"#102030\" }");
    assert_eq!(after(FILE, &[Stroke::TuneLight(at(3, 1), keys(2, 1))]), expected);
}

#[test]
fn erasing_leaves_the_ground_and_the_start_can_move() {
    let start = Entry { start: Some(true), ..Entry::default() };
    let text = after(FILE, &[Stroke::Erase(vec![at(3, 1), at(1, 2), at(0, 0), at(9, 9)]), draw(2, 2, start)]);
    assert!(text.contains("#####\n#...#\n#.@.#\n") && !text.contains("Light"), "{text}");
}

#[test]
fn the_first_dot_does_not_turn_spaces_to_rock() {
    let text = after("map = '@ # >'", &[draw(2, 0, Entry::of_tile("floor"))]);
    assert!(text.contains("@ . >") && text.contains("\" \" = { tile = \"floor\" }"), "{text}");
}

#[test]
fn three_open_doors_in_a_row_do_not_end_the_map() {
    let doors = Stroke::Draw((1..4).map(|x| at(x, 2)).collect(), Box::new(Entry::of_tile("open door")));
    assert!(after(FILE, &[doors]).contains("#'''#"));
}

//! Levels whose right answers come from separate, exact implementations of the light model.
//! Each `NAME.json` is the part of `probe NAME.toml --json` that the case fixes.

use serde_json::{Value, json};

use crate::support::{Folder, in_project};

fn probe(folder: &Folder, arguments: &str) -> Value {
    serde_json::from_str(&folder.run(&format!("probe level.toml --json {arguments}")).expect(0, &[]).stdout)
        .unwrap()
}

fn assert_holds(actual: &Value, expected: &Value, tolerance: f64, path: &str) {
    match expected {
        Value::Object(entries) => {
            if path.ends_with("/faces") {
                assert!(actual.as_object().unwrap().keys().eq(entries.keys()), "{path}: {actual}");
            }
            entries.iter().for_each(|(key, value)| {
                assert_holds(&actual[key], value, tolerance, &format!("{path}/{key}"))
            });
        }
        Value::Array(items) => {
            assert_eq!(actual.as_array().map(Vec::len), Some(items.len()), "{path}");
            for (index, item) in items.iter().enumerate() {
                assert_holds(&actual[index], item, tolerance, &format!("{path}/{index}"));
            }
        }
        Value::Number(number) => {
            let error = actual.as_f64().unwrap() - number.as_f64().unwrap();
            assert!(error.abs() <= tolerance, "{path}: {actual} is not {number}");
        }
        _ => assert_eq!(actual, expected, "{path}"),
    }
}

fn check_case(name: &str) {
    let read =
        |extension| std::fs::read_to_string(in_project(&format!("tests/cases/{name}.{extension}"))).unwrap();
    let tolerance = 0.001 * read("toml").matches("[[light]]").count() as f64;
    let expected = serde_json::from_str(&read("json")).unwrap();
    assert_holds(&probe(&Folder::with_level(&read("toml")), ""), &expected, tolerance, name);
}

#[test]
fn corners_and_gaps() {
    check_case("corners-and-gaps");
}

#[test]
fn falloff() {
    check_case("falloff");
}

#[test]
fn pillar() {
    check_case("pillar");
}

#[test]
fn wall_from_red_room() {
    check_case("wall-from-red-room");
}

#[test]
fn wall_from_white_room() {
    check_case("wall-from-white-room");
}

#[test]
fn sky() {
    check_case("sky");
}

#[test]
fn rays() {
    check_case("rays");
}

#[test]
fn probe_gives_every_promised_key() {
    let folder = Folder::with_level("lantern = 'shut'\nmap = '@+.'\n[[light]]\nat = [0, 0]\ncolor = 'red'");
    let reading = |visible, red, band, hue: Option<&str>| json!({"visible": visible, "sky": 0, "light": [red, 0.0, 0.0], "band": band, "hue": hue, "hues": Vec::from_iter(hue)});
    let (lit, unlit) = (reading(false, 0.79999, "bright", Some("red")), reading(true, 0.0, "dark", None));
    let mut door = unlit.clone();
    let more =
        json!({"tile": "closed door", "opaque": true, "walkable": true, "faces": {"e": unlit, "w": lit}});
    door.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());

    let probed = probe(&folder, "--at 2,0");
    assert_eq!(
        [&probed["width"], &probed["height"], &probed["viewer"]],
        [&json!(3), &json!(1), &json!([2, 0])]
    );
    assert_eq!(probed["tiles"][0][1], door);
    assert_eq!(probed["tiles"][0][0].get("faces"), None);
    folder
        .run("probe level.toml")
        .expect(0, &["1,0       w    yes   0.8000  0.0000  0.0000   0 bright red   closed door"]);
}

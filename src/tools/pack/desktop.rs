//! A game as a folder for a desktop, laid out as its system expects.

use std::error::Error;

use editpe::constants::IMAGE_SUBSYSTEM_WINDOWS_GUI;
use image::DynamicImage;

use super::program::Program;
use super::target::Target;
use super::{Files, JamEntry, RUSHLIGHT, archive, icon_of, licences, within};
use crate::app::PackedGame;
use crate::content::Icon;
use crate::source::Diagnostic;
use crate::tools::markup::escaped;

const WINDOWS_ICON_SIDE: u32 = 256;
const MAC_ICON_SIDES: [u32; 4] = [32, 128, 256, 512];

/// With no `entry`, the game is Rushlight itself. With no `target`, the program is copied just as it is.
pub fn archive_of(
    entry: Option<&JamEntry>,
    program: Program,
    target: Option<Target>,
) -> Result<Vec<u8>, Diagnostic> {
    let name = entry.map_or(RUSHLIGHT.to_owned(), JamEntry::file_name);
    let icon = &icon_of(entry);
    let data = match entry {
        Some(entry) => [entry.data()?, within(PackedGame::DATA, licences())].concat(),
        None => licences(),
    };
    let fault = |error| Diagnostic::new(format!("the program cannot be given its icon: {error}"));
    let (program_name, bytes, mut files) = match (target, program.system) {
        (Some(Target::MacOs), _) => {
            let resources = [data, vec![("icon.icns".to_owned(), icns(icon).map_err(fault)?)]].concat();
            let contents =
                [within("Resources", resources), vec![("Info.plist".to_owned(), info_plist(&name).into())]];
            (
                format!("{name}.app/Contents/MacOS/{name}"),
                program.bytes,
                within(&format!("{name}.app/Contents"), contents.concat()),
            )
        }
        (Some(Target::Windows), _) => {
            (format!("{name}.exe"), windowed(program.bytes, icon).map_err(fault)?, data)
        }
        (_, Target::Windows) => (format!("{name}.exe"), program.bytes, data),
        _ => (name.clone(), program.bytes, data),
    };
    files.extend([
        (program_name.clone(), bytes),
        ("README.txt".to_owned(), advice(entry, &name, target).into()),
    ]);
    let files: Files = within(&name, files);
    archive(&files, |file| file == format!("{name}/{program_name}"))
}

fn advice(entry: Option<&JamEntry>, name: &str, target: Option<Target>) -> String {
    let title = entry.map_or(RUSHLIGHT, |entry| &entry.title);
    let author = entry.and_then(|entry| entry.first.content.telling.author.as_deref());
    let mut paragraphs = vec![
        author.map_or(title.to_owned(), |author| format!("{title}, by {author}")),
        format!("Unzip the whole folder, and double-click \"{name}\". Press ? in the game for its keys."),
    ];
    paragraphs.extend(match target {
        Some(Target::Windows) => {
            Some("The game is not signed. If Windows warns of that, choose \"More info\" and then \"Run anyway\".".to_owned())
        }
        Some(Target::MacOs) => Some(format!(
            "The game is not signed, so macOS may refuse it, or call it damaged. To allow it, open Terminal in this folder, and type:\n\
             xattr -cr \"{name}.app\""
        )),
        _ => None,
    });
    paragraphs.extend(entry.map(|_| "Made with Rushlight.".to_owned()));
    paragraphs.join("\n\n") + "\n"
}

/// The same program, with an icon, and marked as one for which Windows opens no console.
fn windowed(program: Vec<u8>, icon: &Icon) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut image = editpe::Image::parse(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(DynamicImage::from(icon.at_size(WINDOWS_ICON_SIDE)))?;
    image.set_resource_directory(resources)?;
    image.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    Ok(image.data().to_vec())
}

fn icns(icon: &Icon) -> Result<Vec<u8>, Box<dyn Error>> {
    let (mut family, mut bytes) = (icns::IconFamily::new(), Vec::new());
    for side in MAC_ICON_SIDES {
        family.add_icon(&icns::Image::from_data(
            icns::PixelFormat::RGBA,
            side,
            side,
            icon.at_size(side).into_raw(),
        )?)?;
    }
    family.write(&mut bytes)?;
    Ok(bytes)
}

fn info_plist(name: &str) -> String {
    // An identifier may have only Latin letters, digits, hyphens and dots.
    let identifier = format!("org.rushlight.game-{:08x}", crc32fast::hash(name.as_bytes()));
    let keys = [
        ("CFBundleName", name),
        ("CFBundleExecutable", name),
        ("CFBundleIdentifier", &identifier),
        ("CFBundleIconFile", "icon.icns"),
        ("CFBundlePackageType", "APPL"),
        ("CFBundleInfoDictionaryVersion", "6.0"),
        ("CFBundleVersion", env!("CARGO_PKG_VERSION")),
        ("LSApplicationCategoryType", "public.app-category.games"),
    ];
    let keys = String::from_iter(
        keys.map(|(key, text)| format!("<key>{key}</key><string>{}</string>\n", escaped(text))),
    );
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n\
         {keys}<key>NSHighResolutionCapable</key><true/>\n</dict></plist>\n"
    )
}

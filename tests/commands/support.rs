//! A scratch folder to run the command in.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Stdio};

use assert_cmd::Command;
use image::RgbImage;
use tempfile::TempDir;

pub const RUSHLIGHT: &str = env!("CARGO_BIN_EXE_rushlight");

pub struct Folder(TempDir);

pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Checks the exit status, and that each of `parts` was printed on either stream.
    #[track_caller]
    pub fn expect(self, status: i32, parts: &[&str]) -> Self {
        let printed = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{printed}");
        assert!(parts.iter().all(|part| printed.contains(part)), "wanted {parts:?} in:\n{printed}");
        self
    }
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder that holds `level.toml`.
    pub fn with_level(text: &str) -> Self {
        let folder = Self::new();
        folder.write("level.toml", text);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// Copies a file or a folder of the project.
    pub fn copy(&self, from: &str, to: &str) {
        let source = in_project(from);
        match std::fs::read_dir(&source) {
            Ok(entries) => {
                entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).for_each(|name| {
                    self.copy(&format!("{from}/{name}"), &format!("{to}/{name}"));
                })
            }
            Err(_) => self.write(to, std::fs::read(source).unwrap()),
        }
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` are split at spaces. The player's files are in `home`.
    pub fn process(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(RUSHLIGHT);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env("RUSHLIGHT_HOME", self.path("home"));
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        Command::from_std(self.process(arguments))
    }

    /// Starts `--stdio`, and leaves it running.
    pub fn converse(&self, arguments: &str) -> Conversation {
        let mut command = self.process(&format!("{arguments} --stdio"));
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        Conversation { process, output }
    }

    /// The files in a folder that have this extension, by name.
    pub fn files(&self, folder: &str, extension: &str) -> Vec<PathBuf> {
        let paths =
            std::fs::read_dir(self.path(folder)).into_iter().flatten().map(|entry| entry.unwrap().path());
        let mut files =
            Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|own| own == extension)));
        files.sort();
        files
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// The screens that `--stdio` prints: the first, and one after each line of `keys`.
    #[track_caller]
    pub fn screens(&self, arguments: &str, keys: &str) -> Vec<String> {
        let ran = Ran::of(self.command(&format!("{arguments} --stdio")).write_stdin(keys)).expect(0, &[]);
        ran.stdout.split_terminator("\n--\n").map(|screen| format!("{screen}\n")).collect()
    }

    /// Packs the folder `game`, takes it away, and gives a way to start the packed game as text.
    pub fn pack(&self, game: &str) -> impl Fn(&str) -> Ran {
        // The real program takes the stand-in's place afterwards.
        self.write("stand-in", STAND_IN_PROGRAM);
        self.run(&format!("pack {game} -o entry.zip --binary stand-in")).expect(0, &[]);
        let mut archive = zip::ZipArchive::new(std::fs::File::open(self.path("entry.zip")).unwrap()).unwrap();
        archive.extract_unwrapped_root_dir(self.path("unzipped"), |_| true).unwrap();
        std::fs::remove_dir_all(self.path(game)).unwrap();

        let program = self.path("unzipped/game").with_extension(std::env::consts::EXE_EXTENSION);
        std::fs::hard_link(RUSHLIGHT, &program)
            .or_else(|_| std::fs::copy(RUSHLIGHT, &program).map(drop))
            .unwrap();
        let home = self.path("home");
        move |keys| {
            Ran::of(
                Command::new(&program)
                    .args(["play", "--stdio"])
                    .env("RUSHLIGHT_HOME", &home)
                    .write_stdin(keys),
            )
        }
    }

    #[track_caller]
    pub fn picture(&self, arguments: &str) -> RgbImage {
        self.run(&format!("shot {arguments} -o shot.png")).expect(0, &[]);
        image::open(self.path("shot.png")).unwrap().into_rgb8()
    }

    #[track_caller]
    pub fn text(&self, arguments: &str) -> String {
        self.run(&format!("shot {arguments} -o shot.txt")).expect(0, &[]);
        self.read("shot.txt")
    }
}

/// Hides every graphics driver from a command.
#[cfg(target_os = "linux")]
pub fn without_adapter(command: &mut Command) -> &mut Command {
    let variables = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"];
    command.envs(variables.map(|name| (name, "/nonexistent")))
}

pub fn turn_on(screen: &str) -> Option<u32> {
    screen.split_once("turn ")?.1.split_once(|character: char| !character.is_ascii_digit())?.0.parse().ok()
}

/// Passes for a build of Rushlight. A debug build is too large to compress in a test.
pub const STAND_IN_PROGRAM: &str = "\x7fELF RUSHLIGHT_HOME";

pub fn in_project(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
pub fn assert_shows(screen: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| screen.contains(part)), "wanted {parts:?} in:\n{screen}");
}

pub struct Conversation {
    pub process: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Conversation {
    /// The next screen, or what there is of it.
    pub fn screen(&mut self) -> String {
        self.output
            .by_ref()
            .map_while(Result::ok)
            .take_while(|line| line != "--")
            .map(|line| line + "\n")
            .collect()
    }

    pub fn send(&mut self, keys: &str) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{keys}").unwrap();
    }

    pub fn press(&mut self, keys: &str) -> String {
        self.send(keys);
        self.screen()
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        self.process.wait().unwrap();
    }
}

//! The real window, under Xvfb, with real key events.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use image::RgbImage;

use crate::support::{Folder, RUSHLIGHT, Ran, without_adapter};

/// Only a bound on a hang: each wait ends as soon as its condition holds.
const PATIENCE: Duration = Duration::from_secs(90);

/// A process that does not outlive its test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may have exited already.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Display {
    name: String,
    _server: Process,
    folder: Folder,
}

#[track_caller]
fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

impl Display {
    fn start() -> Self {
        // Two servers that start together race to make the folder for their sockets.
        static STARTING: Mutex<()> = Mutex::new(());
        let _alone = STARTING.lock();
        let folder = Folder::new();
        let mut command = Command::new("Xvfb");
        command.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x720x24",
            "-nolisten",
            "tcp",
            "-nocursor",
            "-noreset",
            "-fbdir",
        ]);
        let mut server =
            Process(command.arg(folder.path("")).stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), _server: server, folder }
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.folder.path(""));
        command
            .env("DISPLAY", &self.name)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("XDG_RUNTIME_DIR", self.folder.path(""));
        command.env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    fn xdotool(&self, arguments: &str) -> Option<String> {
        let output = self.command("xdotool", arguments).output().expect("xdotool is installed");
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap().trim().to_owned())
    }

    /// Starts the game, and returns it with the id of its focused window.
    fn open(&self, arguments: &str) -> (Process, String) {
        let game = Process(self.command(RUSHLIGHT, arguments).spawn().unwrap());
        let window =
            wait_for("a window titled Rushlight", || self.xdotool("search --onlyvisible --name ^Rushlight"));
        self.xdotool(&format!("windowmove {window} 0 0 windowfocus --sync {window}")).unwrap();
        (game, window)
    }

    /// Xvfb keeps the screen in an XWD file.
    fn screen(&self) -> RgbImage {
        let file = std::fs::read(self.folder.path("Xvfb_screen0")).unwrap();
        let header = |index: usize| u32::from_be_bytes(file[4 * index..][..4].try_into().unwrap());
        let (start, row_bytes) = (header(0) + 12 * header(19), header(12));
        RgbImage::from_fn(header(4), header(5), |x, y| {
            image::Rgb([2, 1, 0].map(|channel| file[(start + y * row_bytes + 4 * x + channel) as usize]))
        })
    }

    /// Waits until the top left of the screen is `expected`.
    #[track_caller]
    fn wait_to_show(&self, what: &str, expected: &RgbImage) {
        wait_for(what, || {
            let screen = self.screen();
            let matches = |(x, y, pixel): (u32, u32, &image::Rgb<u8>)| {
                screen[(x, y)].0.iter().zip(pixel.0).all(|(shown, wanted)| shown.abs_diff(wanted) <= 2)
            };
            expected.enumerate_pixels().all(matches).then_some(())
        });
    }
}

/// Nothing here flickers, so the window must show exactly what `shot` does.
const STILL_LEVEL: &str =
    "lantern = 'shut'\nmap = '''\n#######\n#@....#\n#..#..#\n#######\n'''\n[[light]]\nat = [4, 1]";

#[test]
fn the_window_follows_real_keys_and_survives_shrinking_to_one_pixel() {
    for backend in ["vulkan", "gl"] {
        let display = Display::start();
        display.folder.write("level.toml", STILL_LEVEL);
        let shot = |arguments: &str| display.folder.picture(&format!("level.toml {arguments}"));
        let (mut game, window) = display.open(&format!("play level.toml --backend {backend}"));
        display.wait_to_show("the first picture", &shot(""));

        let moved = shot("--keys ll<left><pagedown>");
        assert!(moved != shot(""));
        display.xdotool("key l Right KP_Left n").unwrap();
        display.wait_to_show("the player to move", &moved);

        for size in ["640 400", "1 1", "1280 720"] {
            display.xdotool(&format!("windowsize --sync {window} {size}")).unwrap();
            display.wait_to_show(
                size,
                &shot(&format!("--keys ll<left><pagedown> --size {}", size.replace(' ', "x"))),
            );
        }
        display.xdotool("key question").unwrap();
        display.wait_to_show("help", &shot("--keys ll<left><pagedown>?"));
        display.xdotool("key Escape mousemove 1200 290 click 1").unwrap();
        display.wait_to_show("a click to move", &shot("--keys ll<left><pagedown><click:1200,290>"));

        display.xdotool("key Escape 4").unwrap();
        assert_eq!(wait_for("the game to quit", || game.0.try_wait().unwrap()).code(), Some(0));
    }
}

#[test]
fn with_a_display_but_no_adapter_the_message_blames_the_adapter() {
    let display = Display::start();
    let mut command = assert_cmd::Command::from_std(display.command(RUSHLIGHT, ""));
    Ran::of(without_adapter(command.timeout(PATIENCE)))
        .expect(2, &["no graphics adapter", "mesa-vulkan-drivers", "--stdio"]);
}

#[test]
fn the_workbench_follows_its_file_and_its_shader_and_shows_what_is_broken() {
    const MIDDLE: (u32, u32) = (785, 350);
    let display = Display::start();
    let lit = |color: &str| format!("lantern = 'shut'\nambient = '{color}'\nmap = '@.......>'");
    let shows = |what: &str, channel: usize| {
        wait_for(what, || {
            let pixel = display.screen()[MIDDLE].0;
            (0..3).all(|other| (pixel[other] > 40) == (other == channel)).then_some(())
        })
    };
    let shows_an_error = |wanted: bool| {
        let is_error_ink =
            |screen: RgbImage| screen.rows().take(200).flatten().any(|pixel| pixel.0 == [0xff, 0x88, 0x78]);
        wait_for("the error to come or go", || (is_error_ink(display.screen()) == wanted).then_some(()))
    };
    display.folder.write("level.toml", lit("#f00"));
    display.folder.write("mods/none.toml", "");
    let _game = display.open("edit level.toml --assets mods");
    shows("the first picture", 0);
    shows_an_error(false);

    display.folder.write("level.toml", lit("#0f0"));
    shows("a file written in place", 1);
    display.folder.write("level.new", lit("#00f"));
    std::fs::rename(display.folder.path("level.new"), display.folder.path("level.toml")).unwrap();
    shows("a file saved by rename", 2);

    display.folder.write("level.toml", lit("#ggg"));
    shows_an_error(true);
    shows("the last good level", 2);
    display.folder.write("level.toml", lit("#f00"));
    shows_an_error(false);
    display.folder.write("mods/grid.wgsl", "fn broken(");
    shows_an_error(true);
    shows("the last good shader", 0);
}

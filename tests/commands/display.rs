//! An X server of a test's own, to open the real window on.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use image::RgbImage;

use crate::support::{Folder, RUSHLIGHT};

/// Only a bound on a hang: each wait ends as soon as its condition holds.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// Nothing here flickers, so the window must show exactly what `shot` does.
pub const STILL_LEVEL: &str =
    "lantern = 'shut'\nmap = '''\n#######\n#@....#\n#..#..#\n#######\n'''\n[[light]]\nat = [4, 1]";

/// A process that does not outlive its test.
pub struct Process(pub Child);

impl Process {
    pub fn resident_megabytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).expect("it is running");
        line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> Option<i32> {
        wait_for("the process to end", || self.0.try_wait().unwrap()).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have exited already.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Display {
    name: String,
    _server: Process,
    pub folder: Folder,
    pub scale: f64,
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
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
    pub fn start() -> Self {
        Self::scaled(1.0)
    }

    /// It is the size of the game's window at that scale.
    pub fn scaled(scale: f64) -> Self {
        // Two servers that start together race to make the folder for their sockets.
        static STARTING: Mutex<()> = Mutex::new(());
        let _alone = STARTING.lock();
        let folder = Folder::new();
        // A busy machine must not change the picture.
        folder.write("home/settings.toml", "quality = 'full'");
        let mut command = Command::new("Xvfb");
        command.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            &format!("{}x{}x24", 1280.0 * scale, 720.0 * scale),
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
        Self { name: format!(":{}", number.trim()), _server: server, folder, scale }
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.folder.path(""));
        command
            .env("DISPLAY", &self.name)
            .env("WINIT_X11_SCALE_FACTOR", self.scale.to_string())
            .env("RUSHLIGHT_HOME", self.folder.path("home"))
            .env("XDG_RUNTIME_DIR", self.folder.path(""));
        for variable in ["WAYLAND_DISPLAY", "WAYLAND_SOCKET", "PULSE_SERVER", "PULSE_RUNTIME_PATH"] {
            command.env_remove(variable);
        }
        command
    }

    pub fn xdotool(&self, arguments: &str) -> Option<String> {
        let output = self.command("xdotool", arguments).output().expect("xdotool is installed");
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap().trim().to_owned())
    }

    /// Starts the game, and returns it with the id of its focused window.
    pub fn open(&self, arguments: &str) -> (Process, String) {
        self.open_with(&mut self.command(RUSHLIGHT, arguments))
    }

    pub fn open_with(&self, command: &mut Command) -> (Process, String) {
        let game = Process(command.spawn().unwrap());
        let window =
            wait_for("a window titled Rushlight", || self.xdotool("search --onlyvisible --name ^Rushlight"));
        self.xdotool(&format!("windowmove {window} 0 0 windowfocus --sync {window}")).unwrap();
        (game, window)
    }

    pub fn take_the_focus_away(&self) {
        let root = self.xdotool("search --maxdepth 0 --name ^").unwrap();
        self.xdotool(&format!("windowfocus {root}")).unwrap();
    }

    /// Starts Weston, which draws into the X server, and so gets its keys and shows on its screen.
    /// Then runs `command` on that, with the mouse out of the way.
    pub fn open_on_wayland(&self, command: &mut Command) -> [Process; 2] {
        let arguments = "--backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --socket=wayland-test \
            --width=1280 --height=720 --no-config --log=weston.log";
        let weston = Process(self.command("weston", arguments).spawn().expect("Weston is installed"));
        wait_for("Weston", || self.folder.path("wayland-test").exists().then_some(()));
        let game =
            Process(command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland-test").spawn().unwrap());
        self.xdotool("mousemove 1279 719").unwrap();
        [game, weston]
    }

    /// Waits for what `shot` shows with these arguments, but for the foot, where Weston draws the mouse.
    #[track_caller]
    pub fn wait_to_show_on_wayland(&self, arguments: &str) {
        let picture = self.folder.picture(arguments);
        self.wait_to_show(arguments, &image::imageops::crop_imm(&picture, 0, 0, 1280, 680).to_image());
    }

    /// Xvfb keeps the screen in an XWD file.
    pub fn screen(&self) -> RgbImage {
        let file = std::fs::read(self.folder.path("Xvfb_screen0")).unwrap();
        let header = |index: usize| u32::from_be_bytes(file[4 * index..][..4].try_into().unwrap());
        let (start, row_bytes) = (header(0) + 12 * header(19), header(12));
        RgbImage::from_fn(header(4), header(5), |x, y| {
            image::Rgb([2, 1, 0].map(|channel| file[(start + y * row_bytes + 4 * x + channel) as usize]))
        })
    }

    /// Waits until the top left of the screen is `expected`.
    #[track_caller]
    pub fn wait_to_show(&self, what: &str, expected: &RgbImage) {
        wait_for(what, || {
            let screen = self.screen();
            let matches = |(x, y, pixel): (u32, u32, &image::Rgb<u8>)| {
                screen[(x, y)].0.iter().zip(pixel.0).all(|(shown, wanted)| shown.abs_diff(wanted) <= 2)
            };
            expected.enumerate_pixels().all(matches).then_some(())
        });
    }
}

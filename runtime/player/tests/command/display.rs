//! A private X server, and the command playing in a window on it.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::folder::Folder;

/// Long enough for a busy machine that draws in software. A test that passes never waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "it never happened that {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// A child process that ends with the test, whether it passes or fails.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Display {
    _server: Process,
    pub name: String,
    /// Holds the screen's pixels as an XWD file.
    memory: TempDir,
}

impl Display {
    pub fn start() -> Self {
        let memory = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "900x400x24", "-fbdir"])
            .arg(memory.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("the window tests need Xvfb: install the package `xvfb`");
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("Xvfb did not start");
        Self { _server: server, name: format!(":{}", number.unwrap()), memory }
    }

    /// Runs xdotool with arguments that are split at spaces, and returns what it prints.
    pub fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool").args(arguments.split_whitespace()).env("DISPLAY", &self.name).output();
        String::from_utf8(output.expect("the window tests need xdotool").stdout).unwrap().trim().to_owned()
    }

    /// One row of the screen, as `0xRRGGBB`.
    pub fn row(&self, y: u64) -> Vec<u32> {
        let file = File::open(self.memory.path().join("Xvfb_screen0")).unwrap();
        let field = |number: u64| {
            let mut bytes = [0; 4];
            file.read_exact_at(&mut bytes, 4 * number).unwrap();
            u64::from(u32::from_be_bytes(bytes))
        };
        let (header, stride, palette) = (field(0), field(12), 12 * field(19));
        let mut bytes = vec![0; stride as usize];
        file.read_exact_at(&mut bytes, header + palette + y * stride).unwrap();
        bytes.chunks(4).map(|pixel| u32::from_le_bytes([pixel[0], pixel[1], pixel[2], 0])).collect()
    }
}

pub struct Window {
    // The player ends before its display does.
    player: Process,
    pub display: Display,
    pub id: String,
    /// All that the player has printed.
    lines: Arc<Mutex<Vec<String>>>,
}

impl Window {
    /// Plays the markup at the top left of a new display, and waits for the first frame.
    pub fn open(markup: &str, scale: f64) -> Self {
        Self::run(&Folder::with_scene(markup), "run scene.xaml", scale)
    }

    /// As [`open`](Self::open), with any arguments.
    pub fn run(folder: &Folder, arguments: &str, scale: f64) -> Self {
        let display = Display::start();
        let (reader, writer) = std::io::pipe().unwrap();
        let player = (folder.command(arguments))
            .env("DISPLAY", &display.name)
            .env("FOOTLIGHT_TRACE_FRAMES", "1")
            .env("WINIT_X11_SCALE_FACTOR", scale.to_string())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .spawn();
        let lines = Arc::new(Mutex::new(Vec::new()));
        let log = Arc::clone(&lines);
        thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).for_each(|line| log.lock().unwrap().push(line));
        });
        let mut window = Self { player: Process(player.unwrap()), display, id: String::new(), lines };
        eventually("a frame was drawn", || {
            window.assert_running();
            window.frames() > 0
        });
        window.id = window.display.xdotool(&format!("search --pid {}", window.player.0.id()));
        assert!(!window.id.is_empty(), "the player has no window");
        window
    }

    /// Runs an xdotool command, such as `windowmap`, on this window.
    pub fn act(&self, command: &str, arguments: &str) {
        self.display.xdotool(&format!("{command} --sync {} {arguments}", self.id));
    }

    /// How many frames have been presented.
    pub fn frames(&self) -> usize {
        self.lines.lock().unwrap().iter().filter(|line| line.starts_with("frame")).count()
    }

    #[track_caller]
    pub fn assert_running(&mut self) {
        assert_eq!(self.player.0.try_wait().unwrap(), None, "{}", self.lines.lock().unwrap().join("\n"));
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.player.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// The share of one core that the player uses over the next seconds.
    pub fn cpu_share(&self, seconds: u32) -> f64 {
        /// Linux gives these times in hundredths of a second on every architecture.
        const TICKS_PER_SECOND: u32 = 100;
        let ticks = || {
            let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.player.0.id())).unwrap();
            let user_and_system = stat.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
            user_and_system.map(|field| field.parse::<f64>().unwrap()).sum::<f64>()
        };
        let before = ticks();
        thread::sleep(Duration::from_secs(seconds.into()));
        (ticks() - before) / f64::from(seconds * TICKS_PER_SECOND)
    }

    /// Whether the top left of the screen is exactly a picture.
    pub fn shows(&self, picture: &image::RgbaImage) -> bool {
        let packed = |&image::Rgba([red, green, blue, _])| u32::from_be_bytes([0, red, green, blue]);
        (0..).zip(picture.rows()).all(|(y, row)| self.display.row(y).starts_with(&row.map(packed).collect::<Vec<_>>()))
    }

    /// How many pixels of a row are pure red.
    pub fn red_in_row(&self, y: u64) -> usize {
        self.display.row(y).into_iter().filter(|&pixel| pixel == 0xFF_0000).count()
    }
}

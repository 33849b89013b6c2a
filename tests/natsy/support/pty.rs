//! A command on a pseudo-terminal, 80 columns wide.

use std::fs::File;
use std::io::Write;
use std::process::Command;

use rustix::fs::{Mode, OFlags};
use rustix::process::Signal;
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcgetwinsize, tcsetwinsize};

use super::eventually;
use super::process::{Capture, Process};

pub struct Terminal {
    process: Process,
    keyboard: File,
    screen: Capture,
}

impl Terminal {
    pub fn start(mut command: Command) -> Self {
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave =
            rustix::fs::open(ptsname(&master, Vec::new()).unwrap(), flags, Mode::empty()).unwrap();
        tcsetwinsize(&slave, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
        command
            .env("TERM", "xterm")
            .stdin(slave.try_clone().unwrap())
            .stdout(slave.try_clone().unwrap());
        let process = Process(command.stderr(slave).spawn().unwrap());
        let keyboard = File::from(master);
        Self { process, screen: Capture::start(keyboard.try_clone().unwrap()), keyboard }
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        self.screen.wait_for(text);
    }

    /// Types `keys` once `question` is on the screen and the program is reading keys.
    #[track_caller]
    pub fn answer(&mut self, question: &str, keys: &str) {
        self.wait_for(question);
        eventually(|| {
            match tcgetattr(&self.keyboard).unwrap().local_modes.contains(LocalModes::ICANON) {
                true => Err("the program is not reading keys".into()),
                false => Ok(()),
            }
        });
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// What is on the screen now, once it has `text`.
    #[track_caller]
    pub fn shows(&self, text: &str) -> String {
        self.shows_that(|picture| picture.contains(text))
    }

    #[track_caller]
    pub fn shows_that(&self, is_expected: impl Fn(&str) -> bool) -> String {
        eventually(|| {
            let picture = self.emulated().screen().contents();
            if is_expected(&picture) { Ok(picture) } else { Err(picture) }
        })
    }

    fn emulated(&self) -> vt100::Parser {
        let size = tcgetwinsize(&self.keyboard).unwrap();
        let [rows, columns] = [size.ws_row, size.ws_col].map(|it| it.try_into().unwrap());
        let mut emulator = vt100::Parser::new(rows, columns, 0);
        emulator.process(&self.screen.bytes());
        emulator
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        let size = Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        tcsetwinsize(&self.keyboard, size).unwrap();
        // The kernel only signals a process whose controlling terminal this is.
        self.signal(Signal::WINCH);
    }

    pub fn signal(&self, signal: Signal) {
        self.process.signal(signal);
    }

    /// Like [`Self::exits`], and checks that the terminal is as a shell needs it.
    #[track_caller]
    pub fn exits_restored(mut self, code: i32) -> String {
        self.process.wait();
        self.screen.whole();
        let (emulator, modes) = (self.emulated(), tcgetattr(&self.keyboard).unwrap().local_modes);
        assert!(modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG));
        assert!(!emulator.screen().alternate_screen() && !emulator.screen().hide_cursor());
        self.exits(code)
    }

    /// Checks the exit code, and gives all that was shown.
    #[track_caller]
    pub fn exits(mut self, code: i32) -> String {
        assert_eq!(self.process.wait(), Some(code), "{}", self.screen.text());
        self.screen.whole()
    }
}

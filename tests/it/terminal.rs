//! The real binary in a pseudo-terminal, and the screen that a person would see.

use std::io::{Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::sandbox::{GAVEL, Sandbox, eventually};

pub const ENTER: &str = "\r";
pub const TAB: &str = "\t";
pub const CTRL_S: &str = "\x13";

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    line: Option<Line>,
    parser: Arc<Mutex<vt100::Parser>>,
    bytes: Arc<Mutex<Vec<u8>>>,
}

/// Our end of the terminal. When it closes, the program is hung up on.
struct Line {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    closing: Arc<AtomicBool>,
    reader: JoinHandle<()>,
}

impl Terminal {
    pub fn open(sandbox: &Sandbox, args: &[&str]) -> Self {
        Self::with(sandbox, args, &[], (120, 36))
    }

    pub fn with(sandbox: &Sandbox, args: &[&str], environment: &[(&str, &str)], size: (u16, u16)) -> Self {
        Self::running(sandbox, GAVEL, args, environment, size)
    }

    pub fn running(
        sandbox: &Sandbox,
        program: &str,
        args: &[&str],
        environment: &[(&str, &str)],
        (cols, rows): (u16, u16),
    ) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.cwd(&sandbox.root);
        command.env_clear();
        command.env("TERM", "xterm-256color");
        sandbox.environment().iter().for_each(|(name, value)| command.env(name, value));
        environment.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();

        let parser = Arc::new(Mutex::new(vt100::Parser::new(rows, cols, 0)));
        let (bytes, closing) = (Arc::new(Mutex::new(Vec::new())), Arc::new(AtomicBool::new(false)));
        let mut output = pair.master.try_clone_reader().unwrap();
        let shared = (parser.clone(), bytes.clone(), closing.clone());
        let reader = std::thread::spawn(move || {
            let (parser, bytes, closing) = shared;
            let mut buffer = [0; 8192];
            let mut unparsed = Vec::new();
            while let (Ok(count @ 1..), false) = (output.read(&mut buffer), closing.load(Ordering::SeqCst)) {
                bytes.lock().unwrap().extend(&buffer[..count]);
                // The parser can lose the letter after a character that arrives in two pieces.
                unparsed.extend(&buffer[..count]);
                let whole = match std::str::from_utf8(&unparsed) {
                    Err(error) if error.error_len().is_none() => error.valid_up_to(),
                    _ => unparsed.len(),
                };
                parser.lock().unwrap().process(unparsed.drain(..whole).as_slice());
            }
        });
        let line =
            Line { keyboard: pair.master.take_writer().unwrap(), master: pair.master, closing, reader };
        Self { child, line: Some(line), parser, bytes }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        let keyboard = &mut self.line.as_mut().unwrap().keyboard;
        keyboard.write_all(keys.as_bytes()).and_then(|()| keyboard.flush()).unwrap();
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.press(&format!("\x1b[200~{text}\x1b[201~"))
    }

    /// Where `text` starts on the screen, as a column and a row.
    #[track_caller]
    pub fn place_of(&mut self, text: &str) -> (usize, usize) {
        let screen = self.sees(text).screen();
        let place = |(row, line): (usize, &str)| Some((line[..line.find(text)?].chars().count(), row));
        screen.lines().enumerate().find_map(place).unwrap()
    }

    /// Button 0 is the left one, and 64 and 65 are the wheel going up and down.
    #[track_caller]
    pub fn mouse(&mut self, button: u8, on: &str) -> &mut Self {
        let (column, row) = self.place_of(on);
        self.press(&format!("\x1b[<{button};{};{}M", column + 1, row + 1))
    }

    pub fn screen(&self) -> String {
        let parser = self.parser.lock().unwrap();
        parser.screen().rows(0, parser.screen().size().1).collect::<Vec<_>>().join("\n")
    }

    /// Every byte that the program has written.
    pub fn raw(&self) -> String {
        String::from_utf8_lossy(&self.bytes.lock().unwrap()).into_owned()
    }

    pub fn is_full_screen(&self) -> bool {
        let parser = self.parser.lock().unwrap();
        parser.screen().alternate_screen() || parser.screen().bracketed_paste()
    }

    /// The first cell that has the terminal's own background.
    pub fn unpainted(&self) -> Option<(u16, u16)> {
        let parser = self.parser.lock().unwrap();
        let (screen, (rows, columns)) = (parser.screen(), parser.screen().size());
        let is_bare =
            |cell: &vt100::Cell| cell.bgcolor() == vt100::Color::Default && !cell.is_wide_continuation();
        let mut cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        cells.find(|(row, column)| screen.cell(*row, *column).is_some_and(is_bare))
    }

    /// Whether all its threads sleep and it has started no program. False where there is no /proc to tell.
    pub fn is_at_rest(&self) -> bool {
        let Ok(threads) = std::fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap()))
        else {
            return false;
        };
        threads.flatten().all(|thread| {
            let read = |name: &str| std::fs::read_to_string(thread.path().join(name)).unwrap_or_default();
            read("stat").contains(") S ") && read("children").is_empty()
        })
    }

    pub fn has_mouse(&self) -> bool {
        self.parser.lock().unwrap().screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    pub fn is_raw(&self) -> bool {
        let modes = self.line.as_ref().unwrap().master.get_termios().unwrap();
        modes.local_flags.bits() & nix::sys::termios::LocalFlags::ICANON.bits() == 0
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(eventually(|| self.screen().contains(text)), "{text:?} never showed:\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn loses(&mut self, text: &str) -> &mut Self {
        assert!(eventually(|| !self.screen().contains(text)), "{text:?} never went:\n{}", self.screen());
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.line.as_ref().unwrap().master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.child.process_id().unwrap() as i32), signal).unwrap();
    }

    /// Cuts the line, as a dropped SSH connection does.
    pub fn hang_up(&mut self) {
        let Line { master, mut keyboard, closing, reader } = self.line.take().unwrap();
        closing.store(true, Ordering::SeqCst);
        // The reader holds the line open until output wakes it: an echo, or a redraw.
        master.resize(PtySize { rows: 20, cols: 70, ..PtySize::default() }).unwrap();
        let _ = keyboard.write_all(b"\x0c");
        reader.join().unwrap();
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()), "still running:\n{}", self.screen());
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::SIGKILL);
            let _ = self.child.wait();
        }
    }
}

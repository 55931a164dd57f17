//! Takes over the terminal, and gives it back however gavel ends.

use std::io::{self, IsTerminal, Write};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

use super::look::colours;
use super::signals;
use super::state::Message;
use crate::error::{Context, Result};
use crate::message::msg;

/// How soon the reader notices a dead line that sent no signal.
const LISTEN_FOR: Duration = Duration::from_secs(1);

/// Clicks and the wheel. crossterm's own switch also reports every movement, which is a lot over SSH.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";

const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

pub struct Screen {
    sender: Sender<Message>,
    session: Option<Session>,
}

struct Session {
    /// Dropping it would print to stderr if the line is dead, and that panics.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Frames>>>,
    has_mouse: bool,
    stop: Arc<AtomicBool>,
    reader: JoinHandle<()>,
}

impl Screen {
    pub fn enter(sender: Sender<Message>) -> Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            tracing::error!(%panic);
            // A job's panic is caught and shown. Only this thread's ends the program.
            if std::thread::current().name() == Some("main") {
                restore();
                report(panic);
            }
        }));
        let mut screen = Self { sender, session: None };
        screen.begin().map(|()| screen)
    }

    fn begin(&mut self) -> Result<()> {
        let start = || {
            terminal::enable_raw_mode()?;
            execute!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste, Clear(ClearType::All))?;
            Terminal::new(CrosstermBackend::new(Frames {
                pending: Vec::new(),
                has_few_colours: colours::are_few(),
            }))
        };
        let terminal = ManuallyDrop::new(
            start().inspect_err(|_| restore()).context(|| msg!(shell_cannot_use_terminal))?,
        );
        let stop = Arc::new(AtomicBool::new(false));
        let sender = self.sender.clone();
        let stopped = stop.clone();
        self.session = Some(Session {
            terminal,
            has_mouse: false,
            stop,
            reader: std::thread::spawn(move || read(&sender, &stopped)),
        });
        Ok(())
    }

    /// A failure means that the line has dropped, which the reader reports.
    pub fn draw(&mut self, view: impl FnOnce(&mut Frame<'_>)) {
        if let Some(Err(error)) = self.session.as_mut().map(|session| session.terminal.draw(view)) {
            tracing::debug!(%error, "the screen was not drawn");
        }
    }

    pub fn use_mouse(&mut self, is_wanted: bool) {
        if let Some(session) = self.session.as_mut().filter(|session| session.has_mouse != is_wanted) {
            session.has_mouse = is_wanted;
            let _ = execute!(io::stdout(), Print(if is_wanted { MOUSE_ON } else { MOUSE_OFF }));
        }
    }

    pub fn copy(&self, text: &str) {
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    }

    /// Lends the terminal to an editor, a passphrase prompt or the shell.
    pub fn away<T>(&mut self, work: impl FnOnce() -> T) -> T {
        if let Some(session) = self.session.take() {
            session.stop.store(true, Ordering::SeqCst);
            // crossterm takes this for a new size, which wakes the reader.
            let _ = signal_hook::low_level::raise(signal_hook::consts::SIGWINCH);
            let _ = session.reader.join();
            restore();
        }
        let outcome = signals::while_away(work);
        // A terminal that was ours and cannot be taken back is a line that has dropped.
        if !io::stdin().is_terminal() || self.begin().is_err() {
            let _ = self.sender.send(Message::Signal(signals::HANG_UP));
        }
        outcome
    }
}

impl Drop for Screen {
    /// It does not wait for the reader, which a dead line can keep busy.
    fn drop(&mut self) {
        if let Some(session) = self.session.take() {
            session.stop.store(true, Ordering::SeqCst);
            restore();
        }
    }
}

/// Standard output, written a whole frame at a time.
struct Frames {
    pending: Vec<u8>,
    has_few_colours: bool,
}

impl Write for Frames {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = std::mem::take(&mut self.pending);
        let mut output = io::stdout().lock();
        if self.has_few_colours {
            output.write_all(colours::in_basic_codes(&String::from_utf8_lossy(&frame)).as_bytes())?;
        } else {
            output.write_all(&frame)?;
        }
        output.flush()
    }
}

fn restore() {
    // Leaving the alternate screen twice would move the cursor back over a panic's message.
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(
            io::stdout(),
            Print(MOUSE_OFF),
            DisableBracketedPaste,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

fn read(sender: &Sender<Message>, stop: &AtomicBool) {
    while !stop.load(Ordering::SeqCst) {
        match event::poll(LISTEN_FOR).and_then(|is_ready| is_ready.then(event::read).transpose()) {
            Ok(Some(event)) => drop(sender.send(Message::Input(event))),
            Ok(None) if io::stdin().is_terminal() => {}
            _ => return drop(sender.send(Message::Signal(signals::HANG_UP))),
        }
    }
}

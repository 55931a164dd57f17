//! Takes over the terminal, and gives it back however gavel ends.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;
use std::time::Duration;

use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

use super::jobs::Message;
use super::signals;
use crate::error::{Context, Result};

/// How soon the reader notices that it should let go of the keyboard.
const LISTEN_FOR: Duration = Duration::from_millis(100);

pub struct Screen {
    sender: Sender<Message>,
    session: Option<Session>,
}

struct Session {
    /// Dropping it would print to stderr if the line is dead, and that panics.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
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
            Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))
        };
        let terminal =
            ManuallyDrop::new(start().inspect_err(|_| restore()).context(|| "Cannot use this terminal")?);
        let stop = Arc::new(AtomicBool::new(false));
        let (sender, stopped) = (self.sender.clone(), stop.clone());
        self.session =
            Some(Session { terminal, stop, reader: std::thread::spawn(move || read(&sender, &stopped)) });
        Ok(())
    }

    /// A failure means that the line has dropped, which the reader reports.
    pub fn draw(&mut self, view: impl FnOnce(&mut Frame<'_>)) {
        if let Some(Err(error)) = self.session.as_mut().map(|session| session.terminal.draw(view)) {
            tracing::debug!(%error, "the screen was not drawn");
        }
    }

    /// Lends the terminal to an editor, a passphrase prompt or the shell.
    pub fn away<T>(&mut self, work: impl FnOnce() -> T) -> Result<T> {
        if let Some(session) = self.session.take() {
            session.stop.store(true, Ordering::SeqCst);
            let _ = session.reader.join();
            restore();
        }
        let outcome = signals::while_away(work);
        if io::stdin().is_terminal() {
            self.begin()?;
        } else {
            let _ = self.sender.send(Message::Signal(signals::HANG_UP));
        }
        Ok(outcome)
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

fn restore() {
    // Leaving the alternate screen twice would move the cursor back over a panic's message.
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableBracketedPaste, LeaveAlternateScreen, cursor::Show);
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

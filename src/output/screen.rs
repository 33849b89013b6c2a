//! The whole terminal, taken over and given back.

use std::io;
use std::mem::ManuallyDrop;

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::execute;
use ratatui::crossterm::terminal::{Clear, ClearType};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::{DefaultTerminal, Frame, Terminal, TerminalOptions, Viewport};
use tokio::sync::mpsc;

use super::terminal::stdout_has_colour;
use crate::error::{Error, Result};

pub struct Screen {
    /// Its own `drop` panics when the terminal has gone.
    terminal: ManuallyDrop<DefaultTerminal>,
    events: mpsc::Receiver<io::Result<Event>>,
}

fn unusable(error: impl Into<io::Error>) -> Error {
    Error::failed(format!("cannot use the terminal: {}", error.into()))
}

/// Left to itself, ratatui measures the controlling terminal, which stdout need not be.
fn stdout_area() -> Result<Rect> {
    let size = rustix::termios::tcgetwinsize(io::stdout()).map_err(unusable)?;
    Ok(Rect::new(0, 0, size.ws_col, size.ws_row))
}

fn fixed(area: Rect) -> TerminalOptions {
    TerminalOptions { viewport: Viewport::Fixed(area) }
}

impl Screen {
    pub fn take() -> Result<Self> {
        let terminal = ratatui::try_init().map_err(|error| {
            let _ = ratatui::try_restore();
            unusable(error)
        })?;
        let (sender, events) = mpsc::channel(64);
        std::thread::spawn(move || while sender.blocking_send(event::read()).is_ok() {});
        let mut screen = Self { terminal: ManuallyDrop::new(terminal), events };
        screen.start_afresh(stdout_area()?)?;
        Ok(screen)
    }

    fn start_afresh(&mut self, area: Rect) -> Result<()> {
        let backend = CrosstermBackend::new(io::stdout());
        *self.terminal = Terminal::with_options(backend, fixed(area)).map_err(unusable)?;
        execute!(io::stdout(), Clear(ClearType::All)).map_err(unusable)
    }

    /// The next key or resize.
    pub async fn event(&mut self) -> Result<Event> {
        let event = self.events.recv().await;
        event.unwrap_or_else(|| Err(io::ErrorKind::UnexpectedEof.into())).map_err(unusable)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> Result<()> {
        let area = stdout_area()?;
        if area != self.terminal.get_frame().area() {
            self.start_afresh(area)?;
        }
        let drawn = self.terminal.draw(|frame| {
            paint(frame);
            if !stdout_has_colour() {
                frame.buffer_mut().content.iter_mut().for_each(|cell| cell.fg = Color::Reset);
            }
        });
        drawn.map(drop).map_err(unusable)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // A terminal that refuses this cannot show a complaint either.
        let _ = ratatui::try_restore();
        let _ = execute!(io::stdout(), Show);
    }
}

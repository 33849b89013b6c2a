//! The live dashboard. One loop samples the broker and another draws, so keys work while the broker
//! is slow or away. It only reads.

mod board;
mod clients;
mod draw;
mod newest;
mod sample;
mod subjects;
mod table;
mod trends;

use std::cell::RefCell;
use std::time::Duration;

use ratatui::crossterm::event::Event;
use tokio::sync::{Notify, watch};
use tokio::time::sleep;

use crate::client::Connection;
use crate::error::Result;
use crate::jobs::body::Decoder;
use crate::output::Ui;
use crate::output::screen::Screen;
use board::Response;
pub use board::{Board, Order};
use sample::Sample;
pub use sample::View;

#[derive(Clone, Copy)]
pub struct Pace {
    pub interval: Duration,
    /// How many samples to take before ending.
    pub count: Option<u64>,
}

impl Pace {
    fn ends_after(self, samples: u64) -> bool {
        self.count.is_some_and(|count| samples >= count)
    }
}

/// Prints a line of JSON for each sample.
pub async fn print(
    mut connection: Connection,
    mut board: Board,
    pace: Pace,
    ui: &Ui,
) -> Result<()> {
    let mut samples = 0;
    loop {
        match Sample::fetch(&connection, board.view(), board.sample(), None).await {
            Ok(sample) => {
                board.record(sample, pace.interval);
                ui.write(format!("{}\n", board.json()).into_bytes()).await?;
                samples += 1;
            }
            Err(error) if samples == 0 => return Err(error),
            Err(error) => drop(connection.recover(error).await?),
        }
        if pace.ends_after(samples) {
            return Ok(());
        }
        sleep(pace.interval).await;
    }
}

/// Fills the terminal until the user leaves. `notes` has the connection's latest note.
pub async fn show(
    connection: Connection,
    mut board: Board,
    pace: Pace,
    decoder: Option<&Decoder>,
    mut notes: watch::Receiver<String>,
) -> Result<()> {
    // A wrong name is an ordinary error, before the screen is taken.
    board.record(Sample::fetch(&connection, board.view(), None, decoder).await?, pace.interval);
    let target = connection.target.to_string();
    let mut screen = Screen::take()?;
    let shared =
        Shared { board: RefCell::new(board), moved: Notify::new(), sampled: Notify::new() };
    let interact = async {
        loop {
            screen.draw(|frame| draw::board(frame, &shared.board.borrow(), &target))?;
            tokio::select! {
                () = shared.sampled.notified() => {}
                Ok(()) = notes.changed() => shared.board.borrow_mut().note = notes.borrow().clone(),
                event = screen.event() => if let Event::Key(key) = event? {
                    match shared.board.borrow_mut().press(key)? {
                        Response::Leave => return Ok(()),
                        Response::Sample => shared.moved.notify_one(),
                        Response::Redraw => {}
                    }
                },
            }
        }
    };
    tokio::select! {
        biased;
        left = interact => left,
        ended = keep_sampling(connection, &shared, pace, decoder) => ended,
    }
}

struct Shared {
    board: RefCell<Board>,
    /// The user has opened another view.
    moved: Notify,
    sampled: Notify,
}

async fn keep_sampling(
    mut connection: Connection,
    shared: &Shared,
    pace: Pace,
    decoder: Option<&Decoder>,
) -> Result<()> {
    let mut samples = 1;
    loop {
        tokio::select! {
            () = sleep(pace.interval) => {}
            () = shared.moved.notified() => {}
        }
        if pace.ends_after(samples) {
            return Ok(());
        }
        if connection.is_lost() {
            shared.board.borrow_mut().failure = Some("Connection lost; reconnecting".into());
            shared.sampled.notify_one();
            connection.reconnect().await?;
        }
        let view = shared.board.borrow().view().clone();
        let previous = shared.board.borrow().sample().cloned();
        let sample = Sample::fetch(&connection, &view, previous.as_ref(), decoder).await;
        let mut board = shared.board.borrow_mut();
        match sample {
            _ if view != *board.view() => continue,
            Ok(sample) => board.record(sample, pace.interval),
            Err(error) => board.failure = Some(error.message),
        }
        samples += 1;
        shared.sampled.notify_one();
    }
}

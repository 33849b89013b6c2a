//! The task that keeps the broker's timers and commits going.

use std::io;
use std::rc::Rc;

use tokio::task::JoinHandle;

use super::{Phase, Shared};
use crate::broker::{BatchOutcome, Broker, Role};

pub(super) async fn run(server: Rc<Shared>) -> io::Result<()> {
    let mut running: Option<JoinHandle<BatchOutcome>> = None;
    while running.is_some() || *server.phase.borrow() == Phase::Serving {
        if running.is_none() {
            server.restart_if_due()?;
        }
        server.take_turn(Broker::poll);
        if let Some(batch) = server.take_turn(Broker::begin_commit) {
            // With one client nobody is kept waiting, and handing over would only add latency.
            if batch.is_empty() || (batch.is_small() && has_lone_client(&server)) {
                let outcome = batch.run();
                server.take_turn(|broker| broker.end_commit(outcome));
                server.take_turn(Broker::poll);
            } else {
                running = Some(tokio::task::spawn_blocking(|| batch.run()));
            }
        }
        server.tell_lead();
        server.wake_connections();
        let deadline = server.broker.borrow().deadline();
        if deadline.is_some_and(|deadline| deadline <= server.clock.now()) {
            // More work is waiting. If a commit has ended too, nothing below would let clients in.
            tokio::task::yield_now().await;
        }
        tokio::select! {
            biased;
            outcome = async { Some(running.as_mut()?.await) }, if running.is_some() => {
                running = None;
                if let Some(outcome) = outcome.transpose()? {
                    server.take_turn(|broker| broker.end_commit(outcome));
                }
            }
            () = server.work.notified() => {}
            () = server.clock.sleep_until(deadline) => {}
        }
    }
    Ok(())
}

fn has_lone_client(server: &Shared) -> bool {
    // `natsy serve` keeps a connection of its own, which waits for streams to come and go.
    *server.connections.borrow() <= 1 + u64::from(server.role == Role::Serve)
}

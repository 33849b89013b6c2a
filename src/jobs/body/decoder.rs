//! Decodes on a thread of its own, so that a slow or endless filter stops neither the connection nor
//! Ctrl-C. Only a plain filter, which is always quick, runs on the caller's thread.

use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::timeout;

use super::steps::{Compiled, Input};
use super::{Fault, Steps, jq};
use crate::error::{Error, Result};
use crate::output::body::Body;
use crate::output::{escape, units};
use crate::protocol::message::Message;

/// How far the thread runs ahead of whoever takes its output, in bytes.
const MAX_AHEAD: usize = 8 << 20;
/// How long finished messages wait for a slow one behind them.
const MAX_DELAY: Duration = Duration::from_millis(50);
/// For the decoders alone, whose nesting is limited.
const STACK_SIZE: usize = 16 << 20;

pub type Notify = Arc<dyn Fn(String) + Send + Sync>;
/// What one message became.
type Outcome = Result<Vec<Body>, Fault>;

pub struct Decoder {
    plain: Option<jq::PlainFilter>,
    tasks: mpsc::Sender<Task>,
    notify: Notify,
    pub has_filter: bool,
    /// Whether a message that does not decode is passed over, instead of being an error.
    pub skips: bool,
    pub skipped: Cell<u64>,
}

struct Shared {
    inputs: Vec<Input>,
    outcomes: Mutex<VecDeque<Outcome>>,
    is_abandoned: AtomicBool,
}

/// Asks the thread for the inputs from `first` on. It may stop sooner.
struct Task {
    shared: Arc<Shared>,
    first: usize,
    finished: oneshot::Sender<()>,
}

impl Decoder {
    /// Refuses a filter that does not compile.
    pub fn start(steps: Steps, skips: bool, notify: Notify) -> Result<Self> {
        let ((tasks, queue), (compiled, verdict)) = (mpsc::channel::<Task>(), mpsc::channel());
        let (has_filter, notes) = (steps.filter.is_some(), notify.clone());
        let plain = steps.as_plain_filter();
        let stack_size = if has_filter { jq::STACK_SIZE } else { STACK_SIZE };
        let thread = std::thread::Builder::new().stack_size(stack_size).spawn(move || {
            match Compiled::new(steps, notes) {
                Err(fault) => _ = compiled.send(fault),
                Ok(mut steps) => {
                    drop(compiled);
                    queue.into_iter().for_each(|task| task.run(&mut steps));
                }
            }
        });
        thread.map_err(|error| Error::failed(format!("cannot start decoding: {error}")))?;
        match verdict.recv() {
            Ok(fault) => Err(Error::usage(format!("--jq: {fault}"))),
            Err(_) => Ok(Self { plain, tasks, notify, has_filter, skips, skipped: Cell::new(0) }),
        }
    }

    pub fn decode_all<'a>(&self, messages: impl IntoIterator<Item = &'a Message>) -> Decoding {
        let (mut messages, mut ready, mut size) =
            (messages.into_iter().peekable(), VecDeque::new(), 0);
        while let Some(plain) = self.plain.as_ref().filter(|_| size <= MAX_AHEAD)
            && let Some(bodies) = messages.peek().and_then(|message| plain.run(&message.data))
        {
            size += bodies.iter().map(|body| body.data.len()).sum::<usize>();
            ready.push_back(Ok(bodies));
            messages.next();
        }
        let inputs = messages.map(|message| Input {
            subject: message.subject.clone(),
            headers: message.headers.clone(),
            data: message.data.clone(),
            seq: message.stored.as_ref().map(|stored| stored.seq),
        });
        let (outcomes, is_abandoned) = Default::default();
        let shared = Arc::new(Shared { inputs: inputs.collect(), outcomes, is_abandoned });
        let mut decoding =
            Decoding { tasks: self.tasks.clone(), shared, ready, collected: 0, running: None };
        decoding.running = (!decoding.shared.inputs.is_empty()).then(|| decoding.submit());
        decoding
    }

    /// What one message becomes, which is nothing if it is passed over.
    pub async fn decode(&self, message: &Message) -> Result<Vec<Body>> {
        self.admit(message, self.decode_all([message]).next().await)
    }

    pub fn admit(&self, message: &Message, outcome: Outcome) -> Result<Vec<Body>> {
        outcome.or_else(|fault| self.pass_over(message, &fault).map(|()| Vec::new()))
    }

    /// Counts a message that did not decode, if that is allowed.
    pub fn pass_over(&self, message: &Message, fault: &str) -> Result<()> {
        let which = match &message.stored {
            Some(stored) => format!("message {} of stream {}", stored.seq, stored.stream),
            None => format!("a message on {}", message.subject),
        };
        if !self.skips {
            return Err(Error::failed(escape(&format!("{which} {fault}"))).hint(
                "--decode names its format, and --skip-undecodable passes over such messages",
            ));
        }
        (self.notify)(escape(&format!("Skipping {which}, which {fault}")));
        self.skipped.update(|count| count + 1);
        Ok(())
    }
}

/// However the command ends, it says how many it skipped.
impl Drop for Decoder {
    fn drop(&mut self) {
        if self.skipped.get() > 0 {
            (self.notify)(format!(
                "Skipped {}",
                units::counted(self.skipped.get(), "undecodable message")
            ));
        }
    }
}

impl Task {
    fn run(self, steps: &mut Compiled) {
        let (Shared { inputs, outcomes, is_abandoned }, mut size) = (&*self.shared, 0);
        for input in &inputs[self.first..] {
            if size > MAX_AHEAD || is_abandoned.load(Ordering::Relaxed) {
                break;
            }
            let outcome = steps.run(input, is_abandoned);
            size +=
                outcome.iter().flatten().map(|it| size_of::<Body>() + it.data.len()).sum::<usize>();
            outcomes.lock().unwrap_or_else(PoisonError::into_inner).push_back(outcome);
        }
        _ = self.finished.send(());
    }
}

/// The outcomes of some messages, in their order. Dropping it stops their filter.
pub struct Decoding {
    tasks: mpsc::Sender<Task>,
    shared: Arc<Shared>,
    pub ready: VecDeque<Outcome>,
    /// How many outcomes have come from the thread.
    collected: usize,
    running: Option<oneshot::Receiver<()>>,
}

impl Decoding {
    fn submit(&self) -> oneshot::Receiver<()> {
        let (finished, running) = oneshot::channel();
        _ = self.tasks.send(Task { shared: self.shared.clone(), first: self.collected, finished });
        running
    }

    /// Whether every outcome has been taken.
    pub fn is_finished(&self) -> bool {
        self.ready.is_empty() && self.collected == self.shared.inputs.len()
    }

    /// Waits until some are ready, or none is left. It can be cancelled.
    pub async fn wait(&mut self) {
        while self.ready.is_empty() && !self.is_finished() {
            if self.running.is_none() {
                self.running = Some(self.submit());
            }
            if let Some(running) = &mut self.running
                && let Ok(finished) = timeout(MAX_DELAY, running).await
            {
                finished.expect("the thread lives for as long as it can be given tasks");
                self.running = None;
            }
            self.ready
                .append(&mut self.shared.outcomes.lock().unwrap_or_else(PoisonError::into_inner));
            self.collected += self.ready.len();
        }
    }

    /// The next message's outcome. It can be cancelled.
    pub async fn next(&mut self) -> Outcome {
        self.wait().await;
        self.ready.pop_front().expect("each message is asked for once")
    }
}

impl Drop for Decoding {
    fn drop(&mut self) {
        self.shared.is_abandoned.store(true, Ordering::Relaxed);
    }
}

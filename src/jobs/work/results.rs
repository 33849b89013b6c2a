//! Stores what a worker makes of its messages, under ids that stay the same when a message comes again.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{HashMap, HashSet};

use bytes::Bytes;
use serde::Deserialize;
use tokio::sync::{Mutex, oneshot};

use super::held::Held;
use super::route;
use crate::client::{Connection, Outage};
use crate::error::{Error, Kind, Result};
use crate::jobs::publish::{Publisher, json_line};
use crate::output::units;
use crate::protocol::api::{ConsumerConfig, ConsumerInfo, PubAck, StreamConfig};
use crate::protocol::message::{MSG_ID, Message, Subject};

/// The socket is written when the sender yields, and the broker can then begin on these.
const SENT_AT_ONCE: u64 = 256;

/// For each input, whether all its results are stored; and the first failure.
type Receipt = (Vec<bool>, Result<()>);

/// The results of some inputs, and who waits for them to be stored.
struct Order(Vec<Vec<Message>>, oneshot::Sender<Receipt>);

pub struct Results {
    subject: Subject,
    stream: StreamConfig,
    /// Of one result with its id.
    pub(super) max_size: usize,
    connection: OnceCell<Mutex<Connection>>,
    /// What jobs have handed in while the connection was busy. It then all goes out together.
    waiting: RefCell<Vec<Order>>,
    pub(super) stored: Cell<u64>,
    pub(super) duplicates: Cell<u64>,
}

impl Results {
    pub(super) async fn check(
        connection: &Connection,
        subject: &str,
        input: &str,
        consumer: &ConsumerConfig,
    ) -> Result<Self> {
        let stream = route::check(connection, "results", subject, input, consumer).await?;
        let own_limit = usize::try_from(stream.max_msg_size).ok().filter(|limit| *limit > 0);
        let max_size = connection.max_payload().min(own_limit.unwrap_or(usize::MAX));
        let (connection, waiting, stored, duplicates) = Default::default();
        Ok(Self {
            subject: subject.into(),
            stream,
            max_size,
            connection,
            waiting,
            stored,
            duplicates,
        })
    }

    /// Takes a connection of its own, since publishing would keep the others' acknowledgements waiting.
    pub fn connect(&self, connection: Connection, consumer: &ConsumerInfo) {
        let (window, ack_wait) = (self.stream.duplicate_window, consumer.config.ack_wait);
        if window <= ack_wait {
            connection.note(format!(
                "Stream {} remembers ids for {}, and a killed worker's messages come again after {}, so their results may be stored twice; raise its --dupe-window",
                self.stream.name, units::nanos(window), units::nanos(ack_wait)
            ));
        }
        self.connection.get_or_init(|| Mutex::new(connection));
    }

    /// The messages for the results of `input`, or why the stream would refuse one.
    pub(super) fn messages(
        &self,
        input: &Message,
        consumer: &str,
        bodies: Vec<Bytes>,
    ) -> Result<Vec<Message>, String> {
        let (stream, seq, time) =
            input.stored.as_ref().map(|it| (&*it.stream, it.seq, it.time.0)).unwrap_or_default();
        let messages = bodies.into_iter().zip(1u64..).map(|(body, number)| {
            let mut message = Message::new(self.subject.clone(), body);
            // The time tells the input from one of an earlier stream with the same name. The consumer
            // and the subject tell this step from others between the same two streams.
            let mut digits = [itoa::Buffer::new(); 3];
            let [for_seq, for_number, for_time] = &mut digits;
            let place = [for_seq.format(seq), for_number.format(number), for_time.format(time)];
            let id = [stream, place[0], place[1], place[2], consumer, &self.subject].join(":");
            message.headers.push(MSG_ID, id);
            match message.size() {
                size if size > self.max_size => Err(format!(
                    "a result of {size} bytes with its id is over the limit of {}",
                    self.max_size
                )),
                _ => Ok(message),
            }
        });
        messages.collect()
    }

    /// Stores the results of each input, in order.
    pub(super) async fn store(&self, inputs: Vec<Vec<Message>>) -> Receipt {
        if inputs.iter().all(Vec::is_empty) {
            return (vec![true; inputs.len()], Ok(()));
        }
        let (sender, mut receipt) = oneshot::channel();
        self.waiting.borrow_mut().push(Order(inputs, sender));
        let mut connection =
            self.connection.get().expect("it is connected before any job").lock().await;
        // The job before this one may have taken this order along.
        if let Ok(receipt) = receipt.try_recv() {
            return receipt;
        }
        let mut orders = self.waiting.take();
        let inputs = orders.iter_mut().flat_map(|order| order.0.iter_mut().map(std::mem::take));
        let (stored, outcome) = self.publish(&mut connection, inputs).await;
        let outcome = outcome
            .map_err(|error| error.at(format!("results were not stored on {}", self.subject)));
        let mut stored = stored.into_iter();
        for Order(inputs, sender) in orders {
            _ = sender.send((stored.by_ref().take(inputs.len()).collect(), outcome.clone()));
        }
        receipt.await.expect("every order was answered")
    }

    /// A server's subject mapping cannot be seen beforehand, and may lead back to the input.
    fn check_destination(&self, acks: &[PubAck]) -> Result<()> {
        let Some(PubAck { stream, .. }) = acks.iter().find(|it| it.stream != self.stream.name)
        else {
            return Ok(());
        };
        Err(Error::new(
            Kind::Conflict,
            format!("they went to stream {stream}, not {}", self.stream.name),
        )
        .hint("if the server maps this subject to another, give that one to --publish"))
    }

    /// The receipt ends where sending did.
    async fn publish(
        &self,
        connection: &mut Connection,
        inputs: impl Iterator<Item = Vec<Message>>,
    ) -> Receipt {
        let mut outage = Outage::default();
        let mut publisher = loop {
            let error = match Publisher::new(connection, true).await {
                Ok(publisher) => break publisher,
                Err(error) => error,
            };
            let recovered =
                async { connection.recover(outage.admit(&connection.target, error)?).await };
            if let Err(error) = recovered.await {
                return (Vec::new(), Err(error));
            }
        };
        let mut sent = 0;
        let sending = async {
            for results in inputs {
                for message in results {
                    publisher.send(sent, message).await?;
                }
                sent += 1;
                if sent % SENT_AT_ONCE == 0 {
                    tokio::task::yield_now().await;
                }
            }
            Ok(())
        };
        let outcome = sending.await.and(publisher.await_answers().await);
        let outcome = outcome.and_then(|()| self.check_destination(&publisher.acks));
        let duplicates = publisher.acks.iter().filter(|ack| ack.duplicate).count() as u64;
        self.stored.update(|count| count + publisher.confirmed - duplicates);
        self.duplicates.update(|count| count + duplicates);
        let unconfirmed = HashSet::<u64>::from_iter(publisher.unconfirmed());
        ((0..sent).map(|input| !unconfirmed.contains(&input)).collect(), outcome)
    }
}

/// Shares out what a command printed for `batch`. A batch may be made up differently when its messages
/// come again, so each result must name the input from which it takes its id.
pub(super) fn by_input(output: &[u8], batch: &[&Held]) -> Result<Vec<Vec<Bytes>>> {
    #[derive(Deserialize)]
    struct Named {
        seq: u64,
    }
    let indexes =
        HashMap::<u64, usize>::from_iter(batch.iter().map(|it| it.message.seq()).zip(0..));
    let mut results = vec![Vec::new(); batch.len()];
    for (line, number) in output.split(|byte| *byte == b'\n').zip(1u64..) {
        let refusal = |error: Error| {
            error.at(format!("line {number} of the command's output"))
                .hint(r#"with --batch and --publish, print a line such as {"seq":13,"data":"result"} for each result"#)
        };
        let Some(message) = json_line::parse(line).transpose().map_err(refusal)? else { continue };
        let index = serde_json::from_slice(line).ok().and_then(|it: Named| indexes.get(&it.seq));
        let index = index
            .ok_or_else(|| refusal(Error::usage("it has no seq of a message in its batch")))?;
        results[*index].push(message.data);
    }
    Ok(results)
}

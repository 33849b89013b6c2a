//! A proxy on loopback that holds every byte back for a while, or sends one message astray.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

pub struct SlowLink {
    pub address: String,
    is_closed: Arc<AtomicBool>,
}

impl SlowLink {
    /// `delay` applies in each direction.
    pub fn to(server: &str, delay: Duration) -> Self {
        Self::narrow(server, delay, u32::MAX)
    }

    pub fn narrow(server: &str, delay: Duration, bytes_per_second: u32) -> Self {
        Self::start(server, move |near, far| {
            carry(near.try_clone().unwrap(), far.try_clone().unwrap(), delay, bytes_per_second);
            carry(far, near, delay, bytes_per_second);
        })
    }

    /// Misspells the first subject under `prefix` on each connection, so that the server answers
    /// as one that has not heard of it yet.
    pub fn unheard_once(server: &str, prefix: &str) -> Self {
        let frame_start = format!("PUB {prefix}");
        Self::start(server, move |near, far| {
            let from = Misspelling {
                from: near.try_clone().unwrap(),
                text: Some(frame_start.clone().into()),
            };
            carry(from, far.try_clone().unwrap(), Duration::ZERO, u32::MAX);
            carry(far, near, Duration::ZERO, u32::MAX);
        })
    }

    fn start(server: &str, join: impl Fn(TcpStream, TcpStream) + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (address, server) = (listener.local_addr().unwrap().to_string(), server.to_owned());
        let is_closed = Arc::new(AtomicBool::new(false));
        let closing = is_closed.clone();
        thread::spawn(move || {
            for near in listener.incoming().take_while(|_| !closing.load(Ordering::Relaxed)) {
                join(near.unwrap(), TcpStream::connect(&server).unwrap());
            }
        });
        Self { address, is_closed }
    }
}

impl Drop for SlowLink {
    fn drop(&mut self) {
        self.is_closed.store(true, Ordering::Relaxed);
        let _ = TcpStream::connect(&self.address);
    }
}

/// Changes the last byte of `text` where it first comes.
struct Misspelling {
    from: TcpStream,
    text: Option<Vec<u8>>,
}

impl Read for Misspelling {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = self.from.read(buffer)?;
        if let Some(text) = &self.text
            && let Some(at) = buffer[..length].windows(text.len()).position(|it| it == text)
        {
            buffer[at + text.len() - 1] = b'_';
            self.text = None;
        }
        Ok(length)
    }
}

fn carry(
    mut from: impl Read + Send + 'static,
    mut to: TcpStream,
    delay: Duration,
    bytes_per_second: u32,
) {
    let (sender, receiver) = mpsc::channel();
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let _ = sender.send((Instant::now() + delay, buffer[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in receiver {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&bytes);
            thread::sleep(Duration::from_secs(bytes.len() as u64) / bytes_per_second);
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}

//! A proxy on loopback that holds every byte back for a while.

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
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (address, server) = (listener.local_addr().unwrap().to_string(), server.to_owned());
        let is_closed = Arc::new(AtomicBool::new(false));
        let closing = is_closed.clone();
        thread::spawn(move || {
            for near in listener.incoming().take_while(|_| !closing.load(Ordering::Relaxed)) {
                let (near, far) = (near.unwrap(), TcpStream::connect(&server).unwrap());
                carry(near.try_clone().unwrap(), far.try_clone().unwrap(), delay, bytes_per_second);
                carry(far, near, delay, bytes_per_second);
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

fn carry(mut from: TcpStream, mut to: TcpStream, delay: Duration, bytes_per_second: u32) {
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

//! Deleting many files takes long, and nothing but the space depends on it. If the process ends
//! first, the next open clears away what is left.

use std::sync::{Mutex, PoisonError};
use std::thread::JoinHandle;

use super::disk::Disk;

#[derive(Default)]
pub struct Background(Mutex<Vec<JoinHandle<()>>>);

impl Background {
    pub fn start(&self, disk: &dyn Disk, work: impl FnOnce() + Send + 'static) {
        let thread = disk.in_background(Box::new(work));
        let mut threads = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        threads.retain(|thread| !thread.is_finished());
        threads.extend(thread);
    }

    pub fn wait(&self) {
        let threads = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.wait();
    }
}

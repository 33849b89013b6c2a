//! Requests that are too large to answer in one turn. Each is worked on a slice at a time, and its
//! client's later frames wait until it is answered.

use super::Broker;
use super::keys::ClientId;
use super::pending_replies::Condition;
use crate::protocol::api::ApiError;

/// Does the next slice. True once it has sent its answer.
pub type Step = Box<dyn FnMut(&mut Broker) -> bool + Send>;

pub struct Task {
    pub client: Option<ClientId>,
    pub reply: String,
    /// If this stream fails or is deleted, the task is answered with an error and never run again.
    pub condition: Condition,
    pub step: Step,
}

impl Broker {
    /// Does the first slice at once, so that a small request is answered like any other.
    pub(super) fn start_task(&mut self, mut task: Task) {
        if !(task.step)(self) {
            self.count_unfinished(task.client, 1);
            self.tasks.push_back(task);
        }
    }

    /// Gives each task one slice, until the turn is over.
    pub(super) fn poll_tasks(&mut self) {
        for _ in 0..self.tasks.len() {
            let Some(mut task) = self.tasks.pop_front() else { return };
            if (task.step)(self) {
                self.count_unfinished(task.client, -1);
            } else {
                self.tasks.push_back(task);
            }
            if self.context.turn.is_over() {
                return;
            }
        }
    }

    pub(super) fn fail_tasks(&mut self, stream: u64, error: &ApiError) {
        self.fail_backups(stream, error);
        for task in std::mem::take(&mut self.tasks) {
            if task.condition.stream == Some(stream) {
                self.context.pending_replies.push_error(
                    task.condition.on_failure,
                    &task.reply,
                    error,
                );
                self.count_unfinished(task.client, -1);
            } else {
                self.tasks.push_back(task);
            }
        }
    }

    pub(super) fn count_unfinished(&mut self, client: Option<ClientId>, change: isize) {
        if let Some(client) = client.and_then(|id| self.context.router.client_mut(id)) {
            client.unfinished_requests = client.unfinished_requests.saturating_add_signed(change);
        }
    }
}

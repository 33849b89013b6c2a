//! One run of the command, from its start to how it ended.

use std::convert::Infallible;
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, BufReader};
use tokio::process::Child;
use tokio::time::{sleep, timeout};

use super::dead_letter::Failure;
use crate::output::{Ui, units};

/// How much of the end of stderr a dead letter keeps.
const TAIL_LENGTH: usize = 1024;
/// A longer line of output is passed on in pieces.
const LONGEST_LINE: u64 = 64 << 10;
/// Between asking an overdue job to stop and killing it.
const KILL_GRACE: Duration = Duration::from_secs(2);
/// Something that the job left in the background may keep its pipes open for ever.
const OUTPUT_GRACE: Duration = Duration::from_millis(100);
const STOP_POLL: Duration = Duration::from_secs(1);

/// Kills the job and all that it started, if it is dropped before the job has ended.
struct Group(Option<Pid>);

impl Group {
    fn signal(&self, signal: Signal) {
        // It fails only if they have all ended already.
        let _ = self.0.map(|pid| kill_process_group(pid, signal));
    }

    async fn note_if_stopped(&self, ui: &Ui) -> Infallible {
        let options = WaitIdOptions::STOPPED | WaitIdOptions::NOHANG;
        loop {
            sleep(STOP_POLL).await;
            if let Some(pid) = self.0
                && let Ok(Some(_)) = waitid(WaitId::Pid(pid), options)
            {
                ui.note(format!(
                    "The job in process {pid} is suspended; a job cannot use the terminal"
                ));
            }
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.signal(Signal::KILL);
    }
}

/// Waits for the job, passing on what it prints. With `max_output`, its stdout is given back instead.
pub async fn supervise(
    mut child: Child,
    limit: Option<Duration>,
    max_output: Option<usize>,
    ui: &Ui,
) -> Result<Vec<u8>, Failure> {
    let (stdout, stderr, mut tail) =
        (child.stdout.take_if(|_| max_output.is_none()), child.stderr.take(), Vec::new());
    let status = {
        let mut relayed = std::pin::pin!(async {
            tokio::join!(relay(stdout, ui, None), relay(stderr, ui, Some(&mut tail)));
        });
        let mut ended = std::pin::pin!(wait(child, limit, max_output.unwrap_or(0), ui));
        tokio::select! {
            () = &mut relayed => ended.await,
            status = &mut ended => {
                let _ = timeout(OUTPUT_GRACE, relayed).await;
                status
            }
        }
    };
    status.map_err(|status| Failure { status, stderr: String::from_utf8_lossy(&tail).into() })
}

async fn wait(
    mut child: Child,
    limit: Option<Duration>,
    max_output: usize,
    ui: &Ui,
) -> Result<Vec<u8>, String> {
    let mut group = Group(child.id().and_then(|id| Pid::from_raw(id as i32)));
    let (stdout, mut output) = (child.stdout.take(), Vec::new());
    let ended = async {
        // To its very end, even if the job has exited, so that no part passes for the whole.
        if let Some(stdout) = stdout
            && stdout.take(max_output as u64 + 1).read_to_end(&mut output).await? > max_output
        {
            return Ok(None);
        }
        child.wait().await.map(Some)
    };
    let status = tokio::select! {
        status = ended => status.transpose(),
        never = group.note_if_stopped(ui) => match never {},
        Some(limit) = async { sleep(limit?).await; limit } => {
            group.signal(Signal::TERM);
            let _ = timeout(KILL_GRACE, child.wait()).await;
            return Err(format!("timed out after {}", units::duration(limit)));
        }
    };
    let status =
        status.ok_or_else(|| format!("printed more than {}", units::size(max_output as u64)))?;
    group.0 = None;
    let status = status.map_err(|error| format!("lost: {error}"))?;
    match (status.code(), status.signal()) {
        (Some(0), _) => Ok(output),
        (Some(code), _) => Err(format!("exit {code}")),
        (None, signal) => Err(format!("signal {}", signal.unwrap_or_default())),
    }
}

async fn relay(pipe: Option<impl AsyncRead + Unpin>, ui: &Ui, mut tail: Option<&mut Vec<u8>>) {
    let Some(mut pipe) = pipe.map(BufReader::new) else { return };
    let mut line = Vec::new();
    while let Ok(1..) = (&mut pipe).take(LONGEST_LINE).read_until(b'\n', &mut line).await {
        ui.relay(String::from_utf8_lossy(line.trim_ascii_end()));
        if let Some(tail) = &mut tail {
            tail.extend(&line);
            tail.drain(..tail.len().saturating_sub(TAIL_LENGTH));
        }
        line.clear();
    }
}

use std::path::PathBuf;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;

use super::Asking;
use crate::error::{Error, Result};
use crate::output::{Report, file};
use crate::protocol::api::{SECOND, Time};
use crate::protocol::monitor::ProfilezRequest;

/// Save a Go profile of each server to a file; a CPU profile runs for --timeout
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server request profile heap profiles --name n1")]
pub struct Args {
    /// Which profile
    #[arg(value_parser = ["allocs", "heap", "goroutine", "mutex", "threadcreate", "block", "cpu"])]
    profile: String,
    /// The folder for the files
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// 0 is pprof's binary form, and higher levels are text
    #[arg(long, value_name = "N", default_value_t = 0)]
    level: u8,
}

impl Args {
    pub async fn run(self, asking: Asking<'_>) -> Result<Report> {
        let mut asking = asking;
        asking.servers.require(10, "a profile")?;
        let mut request =
            ProfilezRequest { name: self.profile.clone(), debug: self.level, duration: 0 };
        if self.profile == "cpu" {
            let timeout = &mut asking.connection.target.timeout;
            request.duration = timeout.as_nanos() as u64;
            *timeout = timeout.saturating_mul(2);
        }
        std::fs::create_dir_all(&self.dir)
            .map_err(|error| Error::usage(format!("cannot use {}: {error}", self.dir.display())))?;
        let (second, mut files) = (Time::now().0 / SECOND, Vec::new());
        for answer in asking.ask(&request).await? {
            let (server, data) = (answer.server.name, answer.data);
            if !data.error.is_empty() {
                return Err(Error::failed(data.error).at(server));
            }
            let plain = server.replace(|c: char| !c.is_alphanumeric() && !"-_.".contains(c), "_");
            let path = self.dir.join(format!("{}-{second}-{plain}", self.profile));
            let profile = BASE64_STANDARD.decode(data.profile);
            file::save_private(
                &path,
                &profile.map_err(|error| Error::failed(error.to_string()).at(&server))?,
            )?;
            files.push((server, path.display().to_string()));
        }
        let documents = files.iter().map(|(server, file)| json!({"server": server, "file": file}));
        Ok(files.iter().map(|(_, file)| file).fold(Report::new(documents.collect()), Report::line))
    }
}

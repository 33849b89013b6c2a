use std::time::{Duration, Instant};

use serde_json::json;

use crate::cli::app::App;
use crate::client::{Connection, Traffic};
use crate::error::Result;
use crate::local::Access;
use crate::output::{Report, units};

/// Time the round trip to each server named
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy rtt -s a.example.com,b.example.com\n  natsy rtt 100 --json"
)]
pub struct Args {
    /// How many round trips
    #[arg(default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    iterations: u32,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (mut results, mut rows, mut failure) = (Vec::new(), Vec::new(), None);
        for target in app.target()?.each_server() {
            let measured = async {
                let connection = app.connect(&target, Access::Waiting, Traffic::Api).await?;
                let times = self.measure(&connection).await;
                connection.close().await.and(times)
            };
            let server = target.to_string();
            match measured.await {
                Ok(times) => {
                    let [min, average, max] = times.map(|time| time.as_nanos() as u64);
                    results.push(
                        json!({"server": server, "min": min, "average": average, "max": max}),
                    );
                    rows.push([server].into_iter().chain(times.map(units::milliseconds)).collect());
                }
                Err(error) => {
                    results.push(json!({"server": server, "error": error.message}));
                    failure.replace(error).inspect(|earlier| app.ui.error(earlier));
                }
            }
        }
        let report = Report::new(json!(results)).table(&["Server", "Min", "Average", "Max"], rows);
        match failure {
            Some(error) => app.report_before_failing(&report).and(Err(error)),
            None => Ok(report),
        }
    }

    /// The shortest, the average and the longest.
    async fn measure(&self, connection: &Connection) -> Result<[Duration; 3]> {
        // The first may wait behind the end of the handshake.
        connection.confirm_published().await?;
        let (mut min, mut total, mut max) = (Duration::MAX, Duration::ZERO, Duration::ZERO);
        for _ in 0..self.iterations {
            let started = Instant::now();
            connection.confirm_published().await?;
            let time = started.elapsed();
            (min, total, max) = (min.min(time), total + time, max.max(time));
        }
        Ok([min, total / self.iterations, max])
    }
}

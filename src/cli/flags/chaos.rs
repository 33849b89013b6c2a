//! `natsy run --chaos`: which faults, how often, and the account of them afterwards.

use crate::local::{Chaos, Fault, FaultCounts};
use crate::output::{Ui, units};

/// Each fault's name, and what it counts.
const KINDS: [(&str, Fault, &str, &str); 5] = [
    ("redeliver", Fault::Redeliver, "message", " offered again"),
    ("lose-acks", Fault::LoseAcks, "publish ack", " lost"),
    ("disconnect", Fault::Disconnect, "disconnection", ""),
    ("delay", Fault::Delay, "delay", ""),
    ("restart", Fault::Restart, "restart", ""),
];

#[derive(clap::Args)]
pub struct ChaosFlags {
    /// Make these things go wrong, within NATS's guarantees; several go between commas
    #[arg(
        long,
        value_name = "KINDS",
        value_delimiter = ',',
        value_parser = clap::builder::PossibleValuesParser::new(KINDS.map(|it| it.0).into_iter().chain(["all"])),
    )]
    chaos: Vec<String>,
    /// The chance of each, for a message [default: 5%]
    #[arg(long, value_name = "PERCENT", requires = "chaos", value_parser = rate)]
    chaos_rate: Option<f64>,
    /// Make the same choices as the run that printed this seed
    #[arg(long, value_name = "SEED", requires = "chaos")]
    chaos_seed: Option<u64>,
}

/// A bare `1` could be 1% or always, so it is refused.
fn rate(text: &str) -> Result<f64, &'static str> {
    let rate = match text.trim().strip_suffix('%') {
        Some(percent) => percent.trim().parse::<f64>().ok().map(|percent| percent / 100.0),
        None => text.trim().parse().ok().filter(|_| text.contains('.') || text == "0"),
    };
    rate.filter(|rate| (0.0..=1.0).contains(rate))
        .ok_or("expected a percentage up to 100%, such as 5%, or a fraction such as 0.05")
}

/// What has been done to the broker so far.
pub struct ChaosReport {
    seed: u64,
    faults: Vec<Fault>,
    counts: FaultCounts,
}

impl ChaosFlags {
    /// The seed is told at once, in case the run never ends.
    pub fn start(&self, ui: &Ui) -> Option<(Chaos, ChaosReport)> {
        if self.chaos.is_empty() {
            return None;
        }
        let is_named = |name: &str| self.chaos.iter().any(|typed| typed == name || typed == "all");
        let faults: Vec<_> = KINDS.iter().filter(|it| is_named(it.0)).map(|it| it.1).collect();
        let seed = self.chaos_seed.unwrap_or_else(|| rand::random::<u32>().into());
        let chaos = Chaos::new(faults.clone(), self.chaos_rate.unwrap_or(0.05), seed);
        ui.note(format!("Chaos is on; --chaos-seed {seed} repeats its choices"));
        let counts = chaos.counts.clone();
        Some((chaos, ChaosReport { seed, faults, counts }))
    }
}

impl ChaosReport {
    pub fn note(&self, ui: &Ui) {
        let chosen = KINDS.iter().filter(|(_, fault, ..)| self.faults.contains(fault));
        let counts = chosen
            .map(|(_, fault, noun, ending)| units::counted(self.counts.of(*fault), noun) + ending);
        ui.note(format!("Chaos with seed {}: {}", self.seed, Vec::from_iter(counts).join(", ")));
    }
}

//! The flags that turn a progress bar on and off.

#[derive(clap::Args)]
pub struct ProgressChoice {
    /// Show no progress bar
    #[arg(long)]
    no_progress: bool,
    #[arg(long, hide = true, conflicts_with = "no_progress")]
    progress: bool,
}

impl ProgressChoice {
    pub fn is_wanted(&self) -> bool {
        !self.no_progress
    }
}

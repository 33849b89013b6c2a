//! What several commands do unless told not to. The hidden `--x` of each `--no-x` is from `nats`.

use crate::jobs::publish::template::Placeholders;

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

#[derive(clap::Args)]
pub struct TemplateChoice {
    /// Leave {{...}} as typed
    #[arg(long)]
    no_templates: bool,
    #[arg(long, hide = true, conflicts_with = "no_templates")]
    templates: bool,
}

impl TemplateChoice {
    pub fn allow(&self, placeholders: Placeholders) -> Placeholders {
        if self.no_templates { Placeholders::None } else { placeholders }
    }
}

//! `store verify` and `store repair`, which is the same reading and then the mending.

use serde_json::json;

use crate::cli::app::App;
use crate::error::{Error, Kind, Result};
use crate::output::{Report, units};

pub async fn run(app: &App, repair: bool) -> Result<Report> {
    // Reading a large store takes a while, and other commands should get their turns meanwhile.
    let connection = app.waiting().await?;
    let (mut findings, mut lines, mut is_damaged) = (Vec::new(), Vec::new(), false);
    for name in connection.stream_names(None).await? {
        let checked = connection.verify_stream(&name, repair).await?;
        if checked.damage.is_empty() {
            let message = format!("{name}: {} intact", units::counted(checked.messages, "message"));
            findings.push(json!({"id": "intact", "ok": true, "stream": name, "message": message}));
            lines.push(message);
        }
        for damage in checked.damage {
            let message =
                format!("{name}: {}{}", damage.message, if repair { " (set aside)" } else { "" });
            let (id, file, lost) =
                (if repair { "repaired" } else { "damaged" }, damage.file, damage.lost);
            findings.push(json!({"id": id, "ok": repair, "stream": name, "message": message, "file": file, "lost": lost}));
            lines.push(message);
            is_damaged = !repair;
        }
    }
    connection.close().await?;
    if lines.is_empty() {
        app.note_none("No streams")?;
    }
    let report = lines
        .into_iter()
        .fold(Report::new(json!({"ok": !is_damaged, "findings": findings})), Report::line);
    if !is_damaged {
        return Ok(report);
    }
    app.report_before_failing(&report)?;
    Err(Error::new(Kind::Check, "the store is damaged; everything else in it is readable")
        .hint("natsy store repair sets the damaged files aside"))
}

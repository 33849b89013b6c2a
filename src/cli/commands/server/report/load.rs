use serde_json::json;

use super::{Scope, survey};
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;
use crate::output::columns::{Cell, Columns, bar};

struct Row {
    server: String,
    value: u64,
    shown: String,
    most: u64,
}

const COLUMNS: Columns<Row> = Columns(&[
    ("Server", "", |it| Cell::text(&it.server)),
    ("In use", "", |it| Cell::text(&it.shown)),
    ("Against the busiest", "", |it| Cell::Text(bar(it.value, it.most, 25))),
]);

#[derive(Clone, Copy)]
pub enum Figure {
    Cpu,
    Memory,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    scope: Scope,
}

impl Args {
    pub async fn run(self, app: &App, figure: Figure) -> Result<Report> {
        let report = self.scope.run(app, async |_, servers| {
            survey::note_missing(app, servers);
            let (mut document, mut rows) = (json!({}), Vec::new());
            for answer in &servers.answers {
                let (server, stats) = (answer.server.name.clone(), &answer.data);
                let (number, value, cell) = match figure {
                    Figure::Cpu => {
                        (json!(stats.cpu), (stats.cpu * 100.0) as u64, Cell::Percent(stats.cpu))
                    }
                    Figure::Memory => (json!(stats.mem), stats.mem, Cell::Size(stats.mem)),
                };
                document[&server] = number;
                rows.push(Row { server, value, shown: cell.show(), most: 0 });
            }
            servers.offline.iter().for_each(|name| document[name] = json!(null));
            rows.sort_by(|a, b| b.value.cmp(&a.value).then(a.server.cmp(&b.server)));
            let most = rows.first().map_or(0, |it| it.value);
            rows.iter_mut().for_each(|row| row.most = most);
            if self.scope.reverse {
                rows.reverse();
            }
            Ok(COLUMNS.table(Report::new(document), &rows, &servers.offline))
        });
        report.await
    }
}

//! Lets the user change a text in their editor.

use std::io::Write;
use std::path::Path;
use std::process::Command;

use crate::cli::app::App;
use crate::error::{Error, Result, quoted};
use crate::output::prompt;

/// Edits `text` in a private file until `read` accepts it, or the user gives up.
pub fn edit<T>(
    app: &App,
    text: &str,
    suffix: &str,
    read: impl Fn(&Path) -> Result<T>,
) -> Result<T> {
    if !app.ui.is_interactive() {
        return Err(Error::usage("an editor needs a terminal").hint("give the settings as flags"));
    }
    let write = || {
        let mut file = tempfile::Builder::new().prefix("natsy-").suffix(suffix).tempfile()?;
        file.write_all(text.as_bytes()).map(|()| file)
    };
    let file =
        write().map_err(|error| Error::failed(format!("cannot write a file to edit: {error}")))?;
    loop {
        open(file.path())?;
        let error = match read(file.path()) {
            Ok(value) => return Ok(value),
            Err(error) => error,
        };
        app.ui.error(&error);
        if !prompt::confirm("Edit it again?")? {
            return Err(Error::usage("nothing was changed"));
        }
    }
}

fn open(path: &Path) -> Result<()> {
    let mut lines = ["VISUAL", "EDITOR"].into_iter().filter_map(|name| std::env::var(name).ok());
    let line = lines.find(|line| !line.trim().is_empty()).unwrap_or("vi".into());
    let words = shell_words::split(&line).unwrap_or_default();
    let unusable = |why: String| {
        Error::failed(format!("the editor {} {why}; nothing was changed", quoted(&line)))
            .hint("EDITOR names the editor")
    };
    let (program, arguments) =
        words.split_first().ok_or_else(|| unusable("is not a command".into()))?;
    match Command::new(program).args(arguments).arg(path).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(unusable(format!("ended with {status}"))),
        Err(error) => Err(unusable(format!("cannot be run: {error}"))),
    }
}

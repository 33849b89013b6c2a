//! What JetStream's error numbers mean.

use crate::error::{Error, Kind};
use crate::protocol::api::ApiError;

/// Refusals in the class of bad requests that are about what is used up, not about the request.
const EXHAUSTED: [u16; 3] = [
    ApiError::ACCOUNT_RESOURCES_EXCEEDED,
    ApiError::MAXIMUM_CONSUMERS_LIMIT,
    ApiError::MAXIMUM_STREAMS_LIMIT,
];
/// A line for each error: number, class, meaning and, after a semicolon, advice.
const TABLE: &str = include_str!("error_codes.txt");

#[derive(serde::Serialize)]
pub struct ErrorCode {
    pub code: u16,
    /// An HTTP-like class.
    pub status: u16,
    pub description: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<&'static str>,
}

impl ErrorCode {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.lines().filter_map(|line| {
            let mut words = line.splitn(3, ' ');
            let (code, status) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            let mut texts = words.next()?.splitn(2, "; ");
            Some(Self { code, status, description: texts.next()?, hint: texts.next() })
        })
    }

    pub fn find(code: u16) -> Option<Self> {
        Self::all().find(|known| known.code == code)
    }
}

/// Makes a server's refusal of settings a usage error, with any advice on it.
pub fn blame_settings(error: Error) -> Error {
    let known = error.code.and_then(ErrorCode::find).filter(|_| error.kind == Kind::Failed);
    let Some(ErrorCode { code, status, hint, .. }) = known else { return error };
    let is_usage =
        code == ApiError::CONSUMER_CREATE || (status == 400 && !EXHAUSTED.contains(&code));
    let kind = if is_usage { Kind::Usage } else { error.kind };
    Error { kind, hint: error.hint.or(hint.map(Into::into)), ..error }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_read_and_no_number_is_skipped() {
        let codes: Vec<_> = ErrorCode::all().map(|known| known.code).collect();
        assert_eq!(codes, (10002..).take(TABLE.lines().count()).collect::<Vec<_>>());
    }
}

//! Where the user is in the dashboard, and what each key does.

use std::time::Duration;

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use serde_json::{Value, json};

use super::sample::{Item, Sample, View};
use super::trends::Trends;
use crate::error::{Error, Kind, Result};
use crate::output::TargetFlags;
use crate::protocol::api::Time;

const PAGE_ROWS: isize = 10;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Name,
    Rate,
    Messages,
    Size,
}

pub enum Response {
    Redraw,
    /// Another view is open, and has nothing to show yet.
    Sample,
    Leave,
}

/// A view, and the user's place in it.
struct Page {
    view: View,
    filter: String,
    /// By identity, so that it follows its row when the order changes.
    selected: Option<View>,
    sample: Option<Sample>,
}

impl Page {
    fn new(view: View) -> Self {
        Self { view, filter: String::new(), selected: None, sample: None }
    }
}

pub struct Board {
    page: Page,
    /// The pages that Esc goes back through.
    behind: Vec<Page>,
    pub(super) order: Order,
    /// The filter of the view of subjects.
    subjects: String,
    pub(super) is_typing: bool,
    /// Lines of findings that are scrolled out of sight.
    pub(super) scroll: u16,
    pub(super) trends: Trends,
    /// For the commands that an explanation suggests.
    pub target_flags: TargetFlags,
    /// Why the figures are stale.
    pub(super) failure: Option<String>,
    /// The connection's latest note, shown until a key is pressed.
    pub(super) note: String,
}

fn usual_order(view: &View) -> Order {
    match view {
        View::Connections => Order::Size,
        View::Subjects(_) => Order::Rate,
        _ => Order::Name,
    }
}

impl Board {
    /// Without an `order`, it takes the view's usual one.
    pub fn new(view: View, order: Option<Order>, filter: String) -> Self {
        Self {
            order: order.unwrap_or(usual_order(&view)),
            subjects: if let View::Subjects(filter) = &view { filter.clone() } else { ">".into() },
            page: Page { filter, ..Page::new(view) },
            behind: Vec::new(),
            is_typing: false,
            scroll: 0,
            trends: Trends::default(),
            target_flags: TargetFlags::default(),
            failure: None,
            note: String::new(),
        }
    }

    pub(super) fn view(&self) -> &View {
        &self.page.view
    }

    pub(super) fn filter(&self) -> &str {
        &self.page.filter
    }

    pub(super) fn sample(&self) -> Option<&Sample> {
        self.page.sample.as_ref()
    }

    pub(super) fn record(&mut self, sample: Sample, interval: Duration) {
        self.trends.record(&sample, interval);
        (self.page.sample, self.failure) = (Some(sample), None);
    }

    /// The listed items that pass the filter, in order.
    pub(super) fn rows(&self) -> Vec<&Item> {
        let filter = self.page.filter.to_lowercase();
        let listed = self.page.sample.iter().flat_map(|sample| &sample.listed);
        let mut rows: Vec<_> =
            listed.filter(|it| it.name.to_lowercase().contains(&filter)).collect();
        let weight = |item: &Item| match self.order {
            Order::Name => 0.0,
            Order::Rate => self.trends.rate(item).unwrap_or(0.0),
            Order::Messages if item.client.is_some() => self.trends.side_rate(item).unwrap_or(0.0),
            Order::Messages => item.messages as f64,
            Order::Size => item.size as f64,
        };
        rows.sort_by(|a, b| weight(b).total_cmp(&weight(a)).then(a.name.cmp(&b.name)));
        rows
    }

    pub(super) fn selected_among(&self, rows: &[&Item]) -> usize {
        rows.iter().position(|row| Some(&row.view) == self.page.selected.as_ref()).unwrap_or(0)
    }

    pub(super) fn press(&mut self, key: KeyEvent) -> Result<Response> {
        self.note.clear();
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            let is_interrupt = key.code == KeyCode::Char('c');
            return if is_interrupt {
                Err(Error::silent(Kind::Interrupted))
            } else {
                Ok(Response::Redraw)
            };
        }
        let has_rows = !matches!(self.page.view, View::Consumer(..));
        match key.code {
            KeyCode::Char(typed) if self.is_typing => self.page.filter.push(typed),
            KeyCode::Backspace if self.is_typing => drop(self.page.filter.pop()),
            KeyCode::Enter if self.is_typing => self.is_typing = false,
            KeyCode::Esc if self.is_typing || !self.page.filter.is_empty() => {
                (self.is_typing, self.page.filter) = (false, String::new());
            }
            KeyCode::Up | KeyCode::Char('k') => self.step(-1),
            KeyCode::Down | KeyCode::Char('j') => self.step(1),
            KeyCode::PageUp => self.step(-PAGE_ROWS),
            KeyCode::PageDown => self.step(PAGE_ROWS),
            KeyCode::Home => self.step(isize::MIN),
            KeyCode::End => self.step(isize::MAX),
            _ if self.is_typing => {}
            KeyCode::Char('q') => return Ok(Response::Leave),
            KeyCode::Char('/') => self.is_typing = has_rows,
            KeyCode::Char('s') => {
                self.order = match self.order {
                    Order::Name => Order::Rate,
                    Order::Rate => Order::Messages,
                    Order::Messages => Order::Size,
                    Order::Size => Order::Name,
                }
            }
            KeyCode::Enter | KeyCode::Right => return Ok(self.open()),
            KeyCode::Esc | KeyCode::Left | KeyCode::Backspace => return Ok(self.go_back()),
            KeyCode::Tab => {
                let other =
                    if self.page.view == View::Streams { View::Consumers } else { View::Streams };
                return Ok(self.switch_to(other));
            }
            KeyCode::Char('c') => return Ok(self.switch_to(View::Connections)),
            KeyCode::Char('h') => return Ok(self.switch_to(View::Subjects(self.subjects.clone()))),
            _ => {}
        }
        Ok(Response::Redraw)
    }

    fn step(&mut self, by: isize) {
        let rows = self.rows();
        let index = self.selected_among(&rows).saturating_add_signed(by);
        self.page.selected = rows.get(index).or(rows.last()).map(|row| row.view.clone());
        // A finding and its hint seldom wrap to more lines than this.
        let most = self.sample().map_or(0, |sample| sample.findings.len() * 4);
        self.scroll = usize::from(self.scroll).saturating_add_signed(by).min(most) as u16;
    }

    fn turn_to(&mut self, page: Page) -> Page {
        self.scroll = 0;
        std::mem::replace(&mut self.page, page)
    }

    fn switch_to(&mut self, view: View) -> Response {
        if usual_order(&view) != usual_order(&self.page.view) {
            self.order = usual_order(&view);
        }
        self.behind.clear();
        self.turn_to(Page::new(view));
        Response::Sample
    }

    fn open(&mut self) -> Response {
        let rows = self.rows();
        let opens = |row: &&&Item| matches!(row.view, View::Stream(_) | View::Consumer(..));
        let Some(row) = rows.get(self.selected_among(&rows)).filter(opens) else {
            return Response::Redraw;
        };
        let left = self.turn_to(Page::new(row.view.clone()));
        self.behind.push(left);
        Response::Sample
    }

    fn go_back(&mut self) -> Response {
        let page = match (self.behind.pop(), &self.page.view) {
            (Some(page), _) => page,
            (None, View::Consumer(stream, _)) => Page::new(View::Stream(stream.clone())),
            (None, View::Stream(_)) => Page::new(View::Streams),
            (None, View::Connections | View::Subjects(_)) => return self.switch_to(View::Streams),
            (None, _) => return Response::Redraw,
        };
        self.turn_to(page);
        Response::Sample
    }

    pub(super) fn json(&self) -> Value {
        let [mut streams, mut consumers, mut others] = [const { Vec::new() }; 3];
        for item in self.sample().and_then(|it| it.opened.as_ref()).into_iter().chain(self.rows()) {
            let rate = self.trends.rate(item);
            let side_rate = self.trends.side_rate(item);
            match &item.view {
                View::Connection(server, cid) => {
                    let client = item.client.as_deref();
                    others.push(json!({
                        "server": server, "cid": cid, "name": client.map(|it| &it.name),
                        "account": client.map(|it| it.account_name()), "pending_bytes": item.size,
                        "out_rate": rate, "in_rate": side_rate, "subscriptions": item.others,
                        "rtt": item.round_trip().map(|it| it.as_nanos() as u64),
                    }))
                }
                View::Subject(name) => others.push(json!({
                    "subject": name, "rate": rate, "byte_rate": side_rate,
                    "messages": item.messages, "bytes": item.size,
                })),
                View::Consumer(stream, name) if item.offline.is_some() => {
                    consumers.push(json!({"stream": stream, "name": name, "offline": true}))
                }
                _ if item.offline.is_some() => {
                    streams.push(json!({"name": item.name, "offline": true}))
                }
                View::Consumer(stream, name) => consumers.push(json!({
                    "stream": stream, "name": name, "rate": rate, "unread": item.messages,
                    "unacknowledged": item.size, "redelivered": item.others,
                })),
                _ => streams.push(json!({
                    "name": item.name, "rate": rate, "messages": item.messages,
                    "bytes": item.size, "consumers": item.others,
                })),
            }
        }
        let mut line = json!({"time": Time::now(), "streams": streams, "consumers": consumers});
        match self.view() {
            View::Connections => line["connections"] = others.into(),
            View::Subjects(_) => line["subjects"] = others.into(),
            _ => {}
        }
        if let Some(caveat) = self.sample().and_then(|it| it.caveat.as_deref()) {
            line["partial"] = caveat.into();
        }
        line
    }
}

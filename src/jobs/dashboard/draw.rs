//! The board as widgets. All text from the broker passes through `escape`.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{
    Block, LineGauge, Paragraph, RenderDirection, Row, Sparkline, Table, TableState, Wrap,
};

use super::board::{Board, Order};
use super::newest::Newest;
use super::sample::{Item, Limit, View};
use super::table::{self, Column, byte_rate, rate};
use super::trends::Point;
use crate::jobs::diagnose::Finding;
use crate::output::{escape, units};

const SMALLEST: (u16, u16) = (40, 12);

pub fn board(frame: &mut Frame, board: &Board, target: &str) {
    let area = frame.area();
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        let text = Paragraph::new("The terminal is too small; q quits");
        return frame.render_widget(text.wrap(Wrap { trim: true }), area);
    }
    let [top, body, bottom] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
    frame.render_widget(Line::from(vec!["natsy top  ".bold(), escape(target).into()]), top);
    frame.render_widget(footer(board), bottom);
    let Some(sample) = board.sample() else { return frame.render_widget("Loading", body) };
    let figures_height = Length((body.height / 3).clamp(5, 12));
    match (&sample.opened, board.view()) {
        (Some(item), View::Consumer(..)) => {
            let [upper, lower] = Layout::vertical([figures_height, Fill(1)]).areas(body);
            figures(frame, upper, board, item);
            let aimed: Vec<_> =
                sample.findings.iter().map(|it| it.aimed(&board.target_flags)).collect();
            frame.render_widget(explanation(&aimed).scroll((board.scroll, 0)), lower);
        }
        (Some(item), _) => {
            let [upper, middle, lower] =
                Layout::vertical([figures_height, Fill(1), Fill(1)]).areas(body);
            figures(frame, upper, board, item);
            list(frame, middle, board, &board.rows());
            frame.render_widget(newest(&sample.newest), lower);
        }
        (None, _) => {
            let rows = board.rows();
            let Some(item) = rows.get(board.selected_among(&rows)) else {
                return list(frame, body, board, &rows);
            };
            let [upper, lower] = Layout::vertical([Fill(1), figures_height]).areas(body);
            list(frame, upper, board, &rows);
            figures(frame, lower, board, item);
        }
    }
}

fn footer(board: &Board) -> Line<'static> {
    if board.is_typing {
        return format!("Filter: {}_   Enter keeps it, Esc clears it", escape(board.filter()))
            .into();
    }
    let caveat = board.sample().and_then(|it| it.caveat.as_ref());
    let keys = match (&board.failure, caveat, board.view()) {
        (Some(failure), ..) => return Line::from(escape(failure)).red().bold(),
        _ if !board.note.is_empty() => return Line::from(escape(&board.note)).yellow(),
        (_, Some(caveat), _) => return Line::from(escape(caveat)).yellow(),
        (.., View::Streams) => "Enter open  s sort  / filter  Tab consumers  c clients  h subjects",
        (.., View::Consumers) => "Enter open  s sort  / filter  Tab streams  c clients  h subjects",
        (.., View::Connections) => "↑↓ select  s sort  / filter  Tab streams  h subjects",
        (.., View::Subjects(_)) => "↑↓ select  s sort  / filter  Tab streams  c clients",
        (.., View::Stream(_)) => "↑↓ select  Enter explain  s sort  / filter  Esc back",
        _ => "↑↓ scroll  Esc back",
    };
    format!("q quit  {keys}").into()
}

fn panel(title: &str) -> Block<'static> {
    Block::bordered().title(format!(" {} ", escape(title)).bold())
}

fn colour(share: f64) -> Color {
    match share {
        0.9.. => Color::Red,
        0.7.. => Color::Yellow,
        _ => Color::Green,
    }
}

fn list(frame: &mut Frame, area: Rect, board: &Board, items: &[&Item]) {
    let (title, columns) = table::of(board.view());
    let block = match board.filter() {
        "" => panel(&format!("{title}: {}", items.len())),
        filter => panel(&format!("{title} with \"{filter}\": {}", items.len())),
    };
    // A narrow terminal drops columns from the right, and keeps the names readable.
    let shown = match area.width {
        ..56 => 2,
        56..74 => 3,
        _ => columns.len(),
    };
    let columns = &columns[..shown];
    let row = |name: String, cell: &dyn Fn(&Column) -> String| {
        let cells = columns.iter().map(|column| Line::from(cell(column)).right_aligned());
        Row::new(std::iter::once(Line::from(name)).chain(cells))
    };
    let heading =
        |text, order| format!("{}{text}", if order == Some(board.order) { "▾" } else { "" });
    let header = row(heading("Name", Some(Order::Name)), &|it| heading(it.heading, it.order));
    let rows = items.iter().map(|item| {
        let name = match (&item.view, board.view()) {
            (View::Consumer(_, name), View::Stream(_)) => name,
            _ => &item.name,
        };
        match &item.offline {
            Some(offline) => row(escape(&format!("{name} ({offline})")), &|_| "?".into()),
            None => row(escape(name), &|column| (column.show)(item, &board.trends)),
        }
    });
    let widths = std::iter::once(Fill(1)).chain(columns.iter().map(|it| Length(it.width)));
    let table = Table::new(rows, widths)
        .header(header.bold())
        .row_highlight_style(Style::new().reversed())
        .highlight_symbol("> ")
        .block(block);
    let mut state = TableState::new().with_selected(board.selected_among(items));
    frame.render_stateful_widget(table, area, &mut state);
}

/// An item's sparklines, side by side, over its gauges.
fn figures(frame: &mut Frame, area: Rect, board: &Board, item: &Item) {
    type Series = (String, fn(Point) -> u64);
    let now = rate(board.trends.rate(item));
    // In hundredths, so that a rate below one still has a height.
    let rates = |point: Point| (point.rate.unwrap_or(0.0) * 100.0) as u64;
    let side_rates = |point: Point| (point.side_rate.unwrap_or(0.0) * 100.0) as u64;
    let side_rate = board.trends.side_rate(item);
    let (noun, series): (_, Vec<Series>) = match item.view {
        View::Connection(..) => (
            "Connection",
            vec![
                (format!("Pending {}", units::size(item.size)), |point| point.size),
                (format!("Out {now}/s"), rates),
                (format!("In {}/s", rate(side_rate)), side_rates),
            ],
        ),
        View::Subject(_) => (
            "Subject",
            vec![
                (format!("Messages {now}/s"), rates),
                (format!("{}/s", byte_rate(side_rate)), side_rates),
            ],
        ),
        View::Consumer(..) => (
            "Consumer",
            vec![
                (format!("Out {now}/s"), rates),
                (format!("Unread {}", units::count(item.messages)), |point| point.messages),
                (format!("Unacked {}", units::count(item.size)), |point| point.size),
            ],
        ),
        _ => (
            "Stream",
            vec![
                (format!("In {now}/s"), rates),
                (format!("Size {}", units::size(item.size)), |point| point.size),
            ],
        ),
    };
    let block = panel(&format!("{noun} {}", item.name));
    let [charts, gauges] =
        Layout::vertical([Fill(1), Length(item.limits.len() as u16)]).areas(block.inner(area));
    frame.render_widget(block, area);
    let places = Layout::horizontal(vec![Fill(1); series.len()]).spacing(2).split(charts);
    for ((title, value), place) in series.into_iter().zip(places.iter()) {
        // The widget multiplies each value by its height, which must not overflow.
        let values = board.trends.points(item).map(|point| value(point).min(u64::MAX >> 20));
        let chart = Sparkline::default()
            .data(values.take(place.width.into()))
            .direction(RenderDirection::RightToLeft)
            .block(Block::new().title(title));
        frame.render_widget(chart.cyan(), *place);
    }
    item.limits.iter().zip(gauges.rows()).for_each(|(limit, row)| gauge(frame, row, limit));
}

fn gauge(frame: &mut Frame, area: Rect, limit: &Limit) {
    let used = format!("{:<8} {}", limit.label, (limit.format)(limit.used));
    let Some((most, share)) = limit.most.zip(limit.share()) else {
        return frame.render_widget(format!("{used}, no limit"), area);
    };
    let gauge = LineGauge::default()
        .label(format!("{:<34}", format!("{used} of {}", (limit.format)(most))))
        .ratio(share)
        .filled_symbol("█")
        .unfilled_symbol("░")
        .filled_style(colour(share));
    frame.render_widget(gauge, area);
}

fn newest(Newest { previews, skipped }: &Newest) -> Table<'static> {
    let digits = previews.iter().map(|it| it.seq.to_string().len()).max().unwrap_or(0);
    let rows = previews.iter().map(|it| {
        let cells = [it.seq.to_string(), units::since(it.time), escape(&it.subject)];
        let body = match &it.body {
            Ok(body) => Line::from(escape(body)),
            Err(fault) => Line::from(format!("({})", escape(fault))).red(),
        };
        Row::new(cells.into_iter().map(Line::from).chain([body]))
    });
    let title = match skipped {
        0 => "Newest messages".into(),
        _ => format!("Newest messages, without {skipped} undecodable"),
    };
    Table::new(rows, [Length(digits as u16), Length(10), Fill(1), Fill(2)]).block(panel(&title))
}

fn explanation(findings: &[Finding]) -> Paragraph<'static> {
    let lines = findings.iter().flat_map(|finding| {
        let ack_kind = if finding.ok { "ok   ".green() } else { "FAIL ".red().bold() };
        let hints = finding.hint.iter().flat_map(|hint| hint.lines());
        std::iter::once(Line::from(vec![ack_kind, escape(&finding.message).into()]))
            .chain(hints.map(|hint| format!("     {}", escape(hint.trim())).into()))
    });
    Paragraph::new(lines.collect::<Vec<_>>()).wrap(Wrap { trim: false }).block(panel("Explain"))
}

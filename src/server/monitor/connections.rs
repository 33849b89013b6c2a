//! The lists of connections and of subscriptions.

use std::rc::Rc;

use super::clients::{Record, rank_of};
use super::{Answer, Pace, Refusal, USUAL_LIMIT, span, to_json, write_elsewhere};
use crate::broker::Account;
use crate::broker::ClientId;
use crate::broker::limits::SLICE;
use crate::protocol::api::Time;
use crate::protocol::monitor::{
    ConnInfo, ConnState, Connz, ConnzRequest, SubDetail, Subsz, SubszRequest,
};
use crate::protocol::{go_duration, subject};
use crate::server::Shared;

enum Listed {
    Open(ClientId),
    Closed(Rc<Record>),
}

impl Listed {
    /// `None` if the client has left since the list was begun.
    fn read<T>(&self, server: &Shared, read: impl FnOnce(&Record) -> T) -> Option<T> {
        match self {
            Self::Closed(record) => Some(read(record)),
            Self::Open(id) => {
                let (broker, mut clients) =
                    (server.broker.borrow(), server.monitor.clients.borrow_mut());
                let record = clients.open.get_mut(id)?;
                record.refresh(&broker, *id, broker.now());
                Some(read(record))
            }
        }
    }
}

/// Where a connection comes in the list, given the time. The least is first.
type Order = fn(&Record, Time) -> [i64; 2];

fn most_first(record: &Record, count: u64) -> [i64; 2] {
    [-count.cast_signed(), -record.info.cid.cast_signed()]
}

fn order(ConnzRequest { sort, state, .. }: &ConnzRequest) -> Result<Order, Refusal> {
    Ok(match sort.as_str() {
        "stop" | "reason" if *state != ConnState::Closed => {
            return Err(Refusal::Invalid(format!(
                "sort by {sort} only valid on closed connections"
            )));
        }
        "" | "cid" | "start" => |it, _| [0, it.info.cid.cast_signed()],
        "subs" => |it, _| most_first(it, it.info.subscriptions),
        "pending" => |it, _| most_first(it, it.info.pending_bytes),
        "msgs_to" => |it, _| most_first(it, it.info.transfer.out_msgs),
        "msgs_from" => |it, _| most_first(it, it.info.transfer.in_msgs),
        "bytes_to" => |it, _| most_first(it, it.info.transfer.out_bytes),
        "bytes_from" => |it, _| most_first(it, it.info.transfer.in_bytes),
        "last" => |it, _| most_first(it, it.info.last_activity.0.unsigned_abs()),
        "stop" => |it, _| most_first(it, it.info.stop.0.unsigned_abs()),
        "rtt" => |it, _| most_first(it, it.round_trip.as_nanos() as u64),
        "idle" => |it, _| [it.info.last_activity.0, -it.info.cid.cast_signed()],
        "uptime" => |it, now| [end(&it.info, now).0 - it.info.start.0, it.info.cid.cast_signed()],
        "reason" => |it, _| [rank_of(&it.info.reason), it.info.cid.cast_signed()],
        _ => return Err(Refusal::Invalid(format!("invalid sorting option: {sort}"))),
    })
}

fn end(info: &ConnInfo, now: Time) -> Time {
    if info.stop.is_never() { now } else { info.stop }
}

pub(super) async fn connz(server: &Shared, request: ConnzRequest) -> Answer {
    let order = order(&request)?;
    if !["", ">"].contains(&&*request.filter_subject) && request.account.is_empty() {
        return Err(Refusal::Invalid("filter by subject only valid with account filtering".into()));
    }
    let _turn = server.monitor.begin_list().await;
    let (pace, now) = (&mut Pace::new(server), Time(server.clock.now()));
    let listed = choose(&request, |record| order(record, now), pace).await;
    let limit = match request {
        ConnzRequest { cid: 1.., .. } => 1,
        ConnzRequest { limit: 0, .. } => USUAL_LIMIT,
        ConnzRequest { limit, .. } => limit,
    };
    let (offset, total, mut connections) = (request.offset, listed.len() as u64, Vec::new());
    for client in listed.iter().skip(offset as usize).take(limit as usize) {
        connections.extend(describe(client, &request, pace).await);
    }
    let (server_id, num_connections) = (server.id.clone(), connections.len() as u64);
    let connz = Connz { server_id, now, num_connections, total, offset, limit, connections };
    write_elsewhere(move || to_json(&connz)).await
}

/// The connections that fit the request, in order.
async fn choose(
    request: &ConnzRequest,
    order: impl Fn(&Record) -> [i64; 2],
    pace: &mut Pace<'_>,
) -> Vec<Listed> {
    let (server, mut all, mut chosen) = (pace.server, Vec::new(), Vec::new());
    {
        let clients = server.monitor.clients.borrow();
        if request.state != ConnState::Closed {
            all.extend(clients.open.keys().copied().map(Listed::Open));
        }
        if request.state != ConnState::Open {
            all.extend(clients.closed.iter().cloned().map(Listed::Closed));
        }
    }
    let ConnzRequest { cid, user, account, filter_subject: filter, .. } = request;
    let fits = |info: &ConnInfo| {
        [0, info.cid].contains(cid)
            && request.mqtt_client.is_empty()
            && (user.is_empty() || *user == info.authorized_user)
            && (account.is_empty() || *account == info.account)
    };
    for client in all {
        let mut place = client.read(server, |it| fits(&it.info).then(|| order(it))).flatten();
        if let (Some(_), Listed::Open(id)) = (place, &client)
            && !["", ">"].contains(&filter.as_str())
        {
            let mut is_subscribed = false;
            let note = |it: SubDetail| is_subscribed |= subject::overlap(filter, &it.subject);
            for_each_subscription(*id, 0, pace, note).await;
            place = place.filter(|_| is_subscribed);
        }
        chosen.extend(place.map(|place| (place, client)));
        pace.step().await;
    }
    chosen.sort_unstable_by_key(|(place, _)| *place);
    chosen.into_iter().map(|(_, client)| client).collect()
}

async fn describe(
    client: &Listed,
    request: &ConnzRequest,
    pace: &mut Pace<'_>,
) -> Option<ConnInfo> {
    let server = pace.server;
    let (mut info, round_trip, was_pinged) =
        client.read(server, |it| (it.info.clone(), it.round_trip, it.was_pinged))?;
    let end = end(&info, Time(server.clock.now()));
    (info.uptime, info.idle) = (span(info.start, end), span(info.last_activity, end));
    if !round_trip.is_zero() {
        info.rtt = go_duration::format(round_trip.as_micros().max(1) as i64 * 1000);
    }
    if !request.auth {
        info.authorized_user.clear();
    }
    if !request.auth || info.account == Account::GLOBAL {
        info.account.clear();
    }
    if let Listed::Open(id) = *client {
        // For a true round trip in the next list. A client without a language may be a person typing.
        if !was_pinged && !info.lang.is_empty() {
            server.send_ping(id);
        }
        if request.subscriptions_detail {
            let list = &mut info.subscriptions_list_detail;
            for_each_subscription(id, info.cid, pace, |it| list.push(it)).await;
        } else if request.subscriptions {
            let list = &mut info.subscriptions_list;
            for_each_subscription(id, info.cid, pace, |it| list.push(it.subject)).await;
        }
    }
    pace.step().await;
    Some(info)
}

/// In the order of their ids, as text.
async fn for_each_subscription(
    client: ClientId,
    cid: u64,
    pace: &mut Pace<'_>,
    mut visit: impl FnMut(SubDetail),
) {
    let mut after = None;
    loop {
        let slice = pace.server.broker.borrow_mut().router().subscriptions_after(client, after);
        after = slice.get(SLICE - 1).map(|last| last.sid.clone());
        slice.into_iter().for_each(|detail| visit(SubDetail { cid, ..detail }));
        pace.step().await;
        if after.is_none() {
            return;
        }
    }
}

pub(super) async fn subsz(server: &Shared, request: SubszRequest) -> Answer {
    let SubszRequest { offset, limit, test, .. } = &request;
    if !test.is_empty() && subject::check_literal(test).is_err() {
        let why = format!("invalid test subject, must be valid publish subject: {test}");
        return Err(Refusal::Invalid(why));
    }
    let account = Some(request.account.as_str()).filter(|account| !account.is_empty());
    let mut subsz = Subsz {
        server_id: server.id.clone(),
        now: Time(server.clock.now()),
        num_subscriptions: server.client_totals(account).subscriptions,
        offset: *offset,
        limit: if *limit == 0 { USUAL_LIMIT } else { *limit },
        ..Subsz::default()
    };
    if !request.subscriptions {
        return to_json(&subsz);
    }
    let _turn = server.monitor.begin_list().await;
    let (pace, page) = (&mut Pace::new(server), *offset..offset.saturating_add(subsz.limit));
    let of_account = ConnzRequest { account: request.account.clone(), ..ConnzRequest::default() };
    for client in choose(&of_account, |it| [0, it.info.cid.cast_signed()], pace).await {
        let facts = |it: &Record| (it.info.cid, it.info.subscriptions, it.info.account.clone());
        let (Listed::Open(id), Some((cid, count, account))) = (&client, client.read(server, facts))
        else {
            continue;
        };
        if test.is_empty() && (subsz.total + count <= page.start || subsz.total >= page.end) {
            subsz.total += count;
            pace.step().await;
            continue;
        }
        let add = |detail: SubDetail| {
            if test.is_empty() || subject::matches(&detail.subject, test) {
                if page.contains(&subsz.total) {
                    subsz.subscriptions_list.push(SubDetail { account: account.clone(), ..detail });
                }
                subsz.total += 1;
            }
        };
        for_each_subscription(*id, cid, pace, add).await;
    }
    write_elsewhere(move || to_json(&subsz)).await
}

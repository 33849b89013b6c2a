//! Keeps a filter from crashing the process. jaq has no limits of its own, so checks are put into the
//! filter's syntax tree wherever it can recurse, loop or grow.

use std::cell::{Cell, OnceCell};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use jaq_core::box_iter::box_once;
use jaq_core::load::parse::{BinaryOp, Term};
use jaq_core::native::{Fun, bome, v};
use jaq_core::ops::Math;
use jaq_core::{Exn, Native};
use jaq_json::{Num, Val};

use super::syntax::{children, pipe};
use super::{Fault, MAX_SIZE, Types};
use crate::output::units;

/// Only what is used takes memory. The part beyond [`MAX_STACK`] is for freeing and comparing deeply
/// nested values, which recurse with no check.
pub const STACK_SIZE: usize = 448 << 20;
const MAX_STACK: usize = 32 << 20;
/// Of the filter's own functions. A call at a function's end takes no stack, so only a count stops it.
const MAX_CALLS: u64 = 1_000_000;
const MAX_MEMORY: usize = 256 << 20;
/// Most runs end sooner, and never ask the system for their memory.
const MEMORY_PERIOD: Duration = Duration::from_millis(2);

// A filter can neither call nor redefine a name with a `!`.
const CHECK: &str = "!check";
const COUNT_CALL: &str = "!call";
const MULTIPLY: &str = "!multiply";

/// What one run has used.
pub struct Budget<'a> {
    is_abandoned: &'a AtomicBool,
    stack_start: usize,
    calls: Cell<u64>,
    first_memory: OnceCell<usize>,
    measured_at: Cell<Option<Instant>>,
    overrun: OnceCell<Fault>,
}

impl<'a> Budget<'a> {
    pub fn new(is_abandoned: &'a AtomicBool) -> Self {
        let (calls, first_memory, measured_at, overrun) = Default::default();
        Self {
            is_abandoned,
            stack_start: stack_position(),
            calls,
            first_memory,
            measured_at,
            overrun,
        }
    }

    pub fn overrun(&self) -> Option<Fault> {
        self.overrun.get().cloned()
    }

    /// Gives `value` back, or halts the filter, which `try` cannot catch.
    pub fn check<'e, T>(&self, calls: u64, value: T) -> Result<T, Exn<'e, Val>> {
        self.calls.update(|before| before + calls);
        let overrun = if self.stack_start.abs_diff(stack_position()) > MAX_STACK {
            "it recurses too deeply".into()
        } else if self.calls.get() > MAX_CALLS {
            format!(
                "it calls its own functions more than {} times, so it may recurse without end",
                units::count(MAX_CALLS)
            )
        } else if self.memory_growth().is_some_and(|growth| growth > MAX_MEMORY) {
            format!("it takes more than {} MiB of memory", MAX_MEMORY >> 20)
        } else if self.is_abandoned.load(Ordering::Relaxed) || self.overrun.get().is_some() {
            "it was stopped".into()
        } else {
            return Ok(value);
        };
        self.overrun.get_or_init(|| overrun);
        Err(Exn::halt(1))
    }

    /// `None` between measurements, and on a system without `/proc`.
    fn memory_growth(&self) -> Option<usize> {
        let now = Instant::now();
        self.measured_at.update(|last| last.or(Some(now)));
        self.measured_at.get().filter(|last| now - *last >= MEMORY_PERIOD)?;
        self.measured_at.set(Some(now));
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let kib: usize = status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kib.saturating_sub(*self.first_memory.get_or_init(|| kib)) << 10)
    }
}

fn stack_position() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}

/// What the added checks call.
pub fn functions() -> [Fun<Types>; 3] {
    let multiply = Native::<Types>::new(|(mut context, _)| {
        let (right, left) = (context.pop_var(), context.pop_var());
        if is_huge_repeat(&left, &right) || is_huge_repeat(&right, &left) {
            let why = format!("a repeated string would be more than {} MiB", MAX_SIZE >> 20);
            return bome(Err(jaq_json::Error::str(why)));
        }
        bome(left * right)
    });
    [(CHECK, v(0), check::<0>()), (COUNT_CALL, v(0), check::<1>()), (MULTIPLY, v(2), multiply)]
}

/// Like `.`, also in a path or on the left of an assignment.
fn check<const CALLS: u64>() -> Native<Types> {
    Native::<Types>::new(|(context, value)| box_once(context.data().budget.check(CALLS, value)))
        .with_paths(|(context, value)| box_once(context.data().budget.check(CALLS, value)))
        .with_update(|(context, value), update| match context.data().budget.check(CALLS, value) {
            Ok(value) => update(value),
            halt => box_once(halt),
        })
}

/// A string times a number is allocated at once, and a failed allocation ends the process.
fn is_huge_repeat(text: &Val, times: &Val) -> bool {
    let (Val::TStr(text) | Val::BStr(text), Val::Num(number @ (Num::Int(_) | Num::BigInt(_)))) =
        (text, times)
    else {
        return false;
    };
    !text.is_empty() && *number > Num::Int((MAX_SIZE / text.len()) as isize)
}

pub fn add_to_filter(term: &mut Term<&str>) {
    add_checks(term, COUNT_CALL);
}

/// The library's loops, such as `until`, may go on for as long as the user waits.
pub fn add_to_library(term: &mut Term<&str>) {
    add_checks(term, CHECK);
}

fn add_checks<'s>(term: &mut Term<&'s str>, on_call: &'s str) {
    children(term).into_iter().for_each(|child| add_checks(child, on_call));
    let take = std::mem::take::<Term<&'s str>>;
    let call = |name| Term::Call(name, Vec::new());
    match term {
        Term::Def(definitions, _) => {
            definitions.iter_mut().for_each(|it| it.body = pipe(call(on_call), take(&mut it.body)));
        }
        Term::Arr(Some(items)) | Term::Fold(_, items, ..) => {
            **items = pipe(take(items), call(CHECK))
        }
        Term::Call("range", _) => *term = pipe(take(term), call(CHECK)),
        Term::BinOp(left, BinaryOp::Math(Math::Mul), right) => {
            *term = Term::Call(MULTIPLY, vec![take(left), take(right)]);
        }
        _ => {}
    }
}

//! Changing and deleting by paths, as jq does it. jaq creates no missing parents, and lets one
//! deletion shift the indexes of the next.

use std::ops::Range;

use jaq_core::box_iter::box_once;
use jaq_core::native::{Fun, v};
use jaq_core::{Bind, Exn, Native};
use jaq_json::{Error, Map, Num, Rc, Val};

use super::Types;
use super::limits::Budget;
use crate::jobs::body::MAX_VALUES;

/// Each step takes a call, and no result may be nested nearly this deep.
const LONGEST_PATH: usize = 1000;

pub fn functions() -> [Fun<Types>; 2] {
    // `_update(PATHS; f)` puts f's first result at each path, and deletes those where it has none.
    let update = Native::<Types>::new(|(mut context, mut value)| {
        let ((filter, scope), paths) = (context.pop_fun(), context.pop_var());
        let budget = &context.data().budget;
        let update_all = || {
            let mut emptied = Vec::new();
            let mut change = |old: &mut Val| {
                let new = filter.run((scope.clone(), std::mem::take(old))).next().transpose()?;
                Ok(new.map(|new| *old = new).is_some())
            };
            for path in all_paths(&paths)? {
                if !change_at(&mut value, path, budget, &mut change)? {
                    emptied.push(path);
                }
            }
            if !emptied.is_empty() {
                delete(&mut value, emptied, budget)?;
            }
            Ok(value)
        };
        box_once(update_all())
    });
    let delete = Native::<Types>::new(|(mut context, mut value)| {
        let (paths, budget) = (context.pop_var(), &context.data().budget);
        let paths = all_paths(&paths).map_err(Exn::from);
        box_once(paths.and_then(|paths| delete(&mut value, paths, budget)).map(|()| value))
    });
    [("_update", [Bind::Var(()), Bind::Fun(())].into(), update), ("_delete", v(1), delete)]
}

fn all_paths(paths: &Val) -> Result<Vec<&[Val]>, Error> {
    let paths: Vec<_> = items(paths)?.iter().map(items).collect::<Result<_, _>>()?;
    match paths.iter().any(|path| path.len() > LONGEST_PATH) {
        true => Err(Error::str(format!("a path has more than {LONGEST_PATH} steps"))),
        false => Ok(paths),
    }
}

fn items(path: &Val) -> Result<&[Val], Error> {
    match path {
        Val::Arr(items) => Ok(items),
        _ => Err(Error::str("a path must be an array")),
    }
}

/// Where `index` is among `length` items. A negative one counts from the end.
fn position(index: &Val, length: usize) -> Option<isize> {
    let Val::Num(number) = index else { return None };
    number.as_isize().map(|at| if at < 0 { at + length as isize } else { at })
}

/// The items that a slice such as `.[1:-1]` stands for.
fn span(slice: &Map, length: usize) -> Range<usize> {
    let bound = |name: &str| {
        let at = position(slice.get(&Val::from(name.to_owned()))?, length)?;
        Some((at.max(0) as usize).min(length))
    };
    let start = bound("start").unwrap_or(0);
    start..bound("end").unwrap_or(length).max(start)
}

/// Changes in place what `path` leads to. It makes missing objects and arrays, and pads short arrays.
/// Like `change`, it gives false if there is no new value.
fn change_at<'a>(
    value: &mut Val,
    path: &[Val],
    budget: &Budget,
    change: &mut dyn FnMut(&mut Val) -> Result<bool, Exn<'a, Val>>,
) -> Result<bool, Exn<'a, Val>> {
    budget.check(0, ())?;
    let Some((key, rest)) = path.split_first() else { return change(value) };
    if *value == Val::Null {
        *value = match key {
            Val::TStr(_) => Val::obj(Map::default()),
            _ => Val::Arr(Rc::default()),
        };
    }
    let refusal = |why: &str| Error::str(format!("cannot set the key {key} of {why}")).into();
    match (value, key) {
        (Val::Obj(fields), Val::TStr(_)) => {
            change_at(Rc::make_mut(fields).entry(key.clone()).or_default(), rest, budget, change)
        }
        (Val::Arr(items), Val::Num(_)) => {
            let at = position(key, items.len()).and_then(|at| usize::try_from(at).ok());
            let at = at
                .filter(|at| *at <= MAX_VALUES)
                .ok_or_else(|| refusal("an array: it is out of range"))?;
            let items = Rc::make_mut(items);
            items.resize(items.len().max(at + 1), Val::Null);
            change_at(&mut items[at], rest, budget, change)
        }
        (Val::Arr(all), Val::Obj(slice)) => {
            let span = span(slice, all.len());
            let mut part = Val::from_iter(all[span.clone()].iter().cloned());
            let is_changed = change_at(&mut part, rest, budget, change)?;
            match part {
                _ if !is_changed => {}
                Val::Arr(part) => drop(Rc::make_mut(all).splice(span, part.iter().cloned())),
                _ => return Err(refusal("an array to anything but an array")),
            }
            Ok(is_changed)
        }
        (other, _) => Err(refusal(&super::shortened(other))),
    }
}

/// Each path means what it did before any was deleted, and one that leads nowhere is passed over.
fn delete<'a>(value: &mut Val, paths: Vec<&[Val]>, budget: &Budget) -> Result<(), Exn<'a, Val>> {
    let mut by_key = Map::<Val, Vec<&[Val]>>::default();
    for path in paths {
        budget.check(0, ())?;
        let Some((key, rest)) = path.split_first() else {
            *value = Val::Null;
            return Ok(());
        };
        for key in keys_meant(key, value)? {
            by_key.entry(key).or_default().push(rest);
        }
    }
    let is_gone =
        |key: &Val| by_key.get(key).is_some_and(|it| it.iter().any(|rest| rest.is_empty()));
    let deeper = by_key.iter().filter(|(key, _)| !is_gone(key));
    match value {
        Val::Obj(fields) => {
            let fields = Rc::make_mut(fields);
            for (key, rests) in deeper {
                fields.get_mut(key).map_or(Ok(()), |inner| delete(inner, rests.clone(), budget))?;
            }
            fields.retain(|key, _| !is_gone(key));
        }
        Val::Arr(items) => {
            let (items, mut indexes) =
                (Rc::make_mut(items), (0..).map(|at| Val::Num(Num::Int(at))));
            for (key, rests) in deeper {
                let inner = position(key, 0).and_then(|at| items.get_mut(at as usize));
                inner.map_or(Ok(()), |inner| delete(inner, rests.clone(), budget))?;
            }
            items.retain(|_| !indexes.next().is_some_and(|index| is_gone(&index)));
        }
        _ => {}
    }
    Ok(())
}

/// The names or plain indexes that one step of a path stands for. A slice stands for many.
fn keys_meant(key: &Val, parent: &Val) -> Result<Vec<Val>, Error> {
    let indexes = match (parent, key) {
        (Val::Null, _) => return Ok(Vec::new()),
        (Val::Obj(_), Val::TStr(_)) => return Ok(vec![key.clone()]),
        (Val::Arr(items), Val::Num(_)) => {
            position(key, items.len()).map_or(0..0, |at| at..at.saturating_add(1))
        }
        (Val::Arr(items), Val::Obj(slice)) => {
            let Range { start, end } = span(slice, items.len());
            start as isize..end as isize
        }
        _ => {
            return Err(Error::str(format!(
                "cannot delete {key} from {}",
                super::shortened(parent)
            )));
        }
    };
    Ok(indexes.filter(|at| *at >= 0).map(|at| Val::Num(Num::Int(at))).collect())
}

//! Walking and building a filter's syntax tree.

use jaq_core::load::lex::StrPart;
use jaq_core::load::parse::{BinaryOp, Pattern, Term};
use jaq_core::path::Part;

pub fn join<S>(left: Term<S>, operator: BinaryOp<S>, right: Term<S>) -> Term<S> {
    Term::BinOp(left.into(), operator, right.into())
}

pub fn pipe<S>(left: Term<S>, right: Term<S>) -> Term<S> {
    join(left, BinaryOp::Pipe(None), right)
}

pub fn children<S>(term: &mut Term<S>) -> Vec<&mut Term<S>> {
    match term {
        Term::Id
        | Term::Recurse
        | Term::Num(_)
        | Term::Break(_)
        | Term::Var(_)
        | Term::Arr(None) => Vec::new(),
        Term::Arr(Some(only)) | Term::Neg(only) | Term::Label(_, only) => vec![only],
        Term::Str(_, parts) => Vec::from_iter(parts.iter_mut().filter_map(|part| match part {
            StrPart::Term(inner) => Some(inner),
            _ => None,
        })),
        Term::Obj(fields) => {
            fields.iter_mut().flat_map(|(key, value)| [key].into_iter().chain(value)).collect()
        }
        Term::BinOp(left, BinaryOp::Pipe(Some(pattern)), right) => {
            [&mut **left, right].into_iter().chain(keys(pattern)).collect()
        }
        Term::BinOp(left, _, right) => vec![left, right],
        Term::Fold(_, items, pattern, steps) => {
            [&mut **items].into_iter().chain(keys(pattern)).chain(steps).collect()
        }
        Term::TryCatch(body, handler) => {
            [&mut **body].into_iter().chain(handler.as_deref_mut()).collect()
        }
        Term::IfThenElse(branches, otherwise) => branches
            .iter_mut()
            .flat_map(|(condition, then)| [condition, then])
            .chain(otherwise.as_deref_mut())
            .collect(),
        Term::Def(definitions, rest) => {
            definitions.iter_mut().map(|it| &mut it.body).chain([&mut **rest]).collect()
        }
        Term::Call(_, arguments) => arguments.iter_mut().collect(),
        Term::Path(start, path) => {
            let indexes = path.0.iter_mut().flat_map(|(part, _)| match part {
                Part::Index(index) => [Some(index), None],
                Part::Range(from, to) => [from.as_mut(), to.as_mut()],
            });
            indexes.flatten().chain([&mut **start]).collect()
        }
    }
}

fn keys<S>(pattern: &mut Pattern<S>) -> Vec<&mut Term<S>> {
    match pattern {
        Pattern::Var(_) => Vec::new(),
        Pattern::Arr(items) => items.iter_mut().flat_map(keys).collect(),
        Pattern::Obj(fields) => fields
            .iter_mut()
            .flat_map(|(key, inner)| [key].into_iter().chain(keys(inner)))
            .collect(),
    }
}

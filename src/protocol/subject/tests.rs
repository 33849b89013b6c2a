use proptest::prelude::*;

use super::*;

const FILTER: &str = r"([ab*]\.){0,2}[ab*>]";

/// Every subject of up to four tokens over three letters, which is enough to tell the filters apart.
fn every_subject() -> Vec<String> {
    let mut subjects: Vec<String> = ["a", "b", "c"].map(String::from).into();
    for at in 0..3 + 9 + 27 {
        subjects.extend(["a", "b", "c"].map(|token| format!("{}.{token}", subjects[at])));
    }
    subjects
}

proptest! {
    #[test]
    fn overlap_and_cover_follow_from_what_is_matched(left in FILTER, right in FILTER) {
        let selected: Vec<_> = every_subject().iter().map(|it| (matches(&left, it), matches(&right, it))).collect();
        prop_assert_eq!(overlap(&left, &right), selected.contains(&(true, true)));
        prop_assert_eq!(covers(&left, &right), !selected.contains(&(false, true)));
    }

    #[test]
    fn the_tree_finds_what_matches(filters in prop::collection::vec(FILTER, 1..8), subject in r"([abc]\.){0,3}[abc]") {
        let mut tree = Tree::default();
        filters.iter().enumerate().for_each(|(at, filter)| tree.insert(filter, at));
        tree.remove(&filters[0], 0);
        let mut found = Vec::new();
        tree.visit(&subject, &mut |at| found.push(at));
        found.sort_unstable();
        prop_assert_eq!(found, Vec::from_iter((1..filters.len()).filter(|at| matches(&filters[*at], &subject))));
    }

    #[test]
    fn the_tree_finds_what_overlaps_and_what_is_equal(filters in prop::collection::vec(FILTER, 1..8), wanted in FILTER) {
        let mut tree = Tree::default();
        filters.iter().enumerate().for_each(|(at, filter)| tree.insert(filter, at));
        tree.remove(&filters[0], 0);
        let those = |related: fn(&str, &str) -> bool| Vec::from_iter((1..filters.len()).filter(|at| related(&filters[*at], &wanted)));
        prop_assert_eq!(tree.overlapping(&wanted), those(overlap));
        prop_assert_eq!(tree.get(&wanted), those(|a, b| a == b));
    }

    #[test]
    fn the_tree_keeps_many_siblings_apart(changes in prop::collection::vec((any::<bool>(), 0..12usize), 0..60)) {
        let (mut tree, mut filed) = (Tree::default(), std::collections::BTreeSet::new());
        for (is_added, value) in changes {
            if is_added {
                tree.insert(&format!("s.{value}"), value);
                filed.insert(value);
            } else {
                tree.remove(&format!("s.{value}"), value);
                filed.remove(&value);
            }
        }
        for value in 0..12 {
            prop_assert_eq!(tree.get(&format!("s.{value}")), Vec::from_iter(filed.get(&value).copied()));
        }
        prop_assert_eq!(tree.overlapping("s.*"), Vec::from_iter(filed));
    }

    #[test]
    fn a_plain_subject_is_valid_and_literal(text in r"[a.*> \té\x00]{0,6}") {
        if is_plain(&text) {
            prop_assert!(check_stored(&text).is_ok() && is_literal(&text));
        }
    }

    #[test]
    fn a_valid_subject_is_one_word_of_a_protocol_line(text in r"[a.*> \t\r\né\x00]{0,8}") {
        if check_filter(&text).is_ok() {
            prop_assert_eq!(Vec::from_iter(text.split_ascii_whitespace()), [&text]);
            prop_assert!(matches(&text, &text));
        }
    }

    #[test]
    fn a_transform_that_is_accepted_applies_to_all_that_its_source_selects(
        source in FILTER,
        destination in r"((x|\$[0-3]|>|\{\{ ?(wildcard|partition|split|left|right|slicefromright|splitfromleft)\([0-3](,[0-3é])?\)\}\})\.?){1,3}",
        subject in r"([abé]{1,3}\.){0,3}[ab]",
    ) {
        if let Ok(transform) = Transform::new(&source, &destination) {
            prop_assert_eq!(transform.apply(&subject, &mut rand::rng()).is_some(), matches(&source, &subject));
        }
    }
}

#[test]
fn transforms_give_what_nats_server_gives() {
    for (destination, expected) in [
        ("x.$2.{{ Wildcard(1) }}", "x.a-b--c.12345"),
        ("{{partition(10,1,2)}}", "1"),
        ("{{split(2,-)}}", "a.b.c"),
        ("{{splitFromLeft(1,2)}}.{{splitFromRight(1,2)}}", "12.345.123.45"),
        ("{{sliceFromLeft(1,2)}}.{{sliceFromRight(1,2)}}", "12.34.5.1.23.45"),
        ("{{left(1,2)}}.{{right(1,2)}}.{{left(1,9)}}", "12.45.12345"),
    ] {
        assert_eq!(
            Transform::new("*.*", destination)
                .unwrap()
                .apply("12345.a-b--c", &mut rand::rng())
                .unwrap(),
            expected
        );
    }
}

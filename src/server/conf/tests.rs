use proptest::prelude::*;
use serde_json::json;

use super::parse::parse;
use super::{Map, Value};

fn as_json(value: &Value) -> serde_json::Value {
    match value {
        Value::Text(text) => json!(text),
        Value::Integer(number) => json!(number),
        Value::Float(number) => json!(number),
        Value::Bool(flag) => json!(flag),
        Value::Time(time) => json!({"time": time}),
        Value::List(items) => items.iter().map(|item| as_json(&item.value)).collect(),
        Value::Map(map) => {
            map.entries.iter().map(|entry| (&*entry.key, as_json(&entry.item.value))).collect()
        }
    }
}

fn whole(map: Map) -> serde_json::Value {
    as_json(&Value::Map(map))
}

fn error(text: &str) -> String {
    parse(text).unwrap_err().to_string()
}

#[test]
fn each_kind_of_value_is_read() {
    for (text, expected) in [
        ("1k", json!(1000)),
        ("2MB", json!(2 << 20)),
        ("3Gi", json!(3_i64 << 30)),
        ("-1", json!(-1)),
        ("2m", json!(2_000_000)),
        ("5ms", json!("5ms")),
        ("10s", json!("10s")),
        ("0.5", json!(0.5)),
        ("10.0.0.1:4222", json!("10.0.0.1:4222")),
        ("Yes", json!(true)),
        ("off", json!(false)),
        ("'no'", json!("no")),
        (r#""a\t\"\xc3\xa9""#, json!("a\t\"é")),
        (r"'a\t'", json!(r"a\t")),
        ("a#b # c", json!("a#b")),
        ("/var/lib // c", json!("/var/lib")),
        ("$2a$11$abc", json!("$2a$11$abc")),
        ("\"$HOME\"", json!("$HOME")),
        ("(\n a)\n)", json!("\n a)\n")),
        ("2026-08-10T09:30:00Z", json!({"time": "2026-08-10T09:30:00Z"})),
        ("[a, 'b'\n  c # d\n]", json!(["a", "b", "c"])),
        ("{a = 1; 'b c' {d 2}, }", json!({"a": 1, "b c": {"d": 2}})),
    ] {
        assert_eq!(whole(parse(&format!("key: {text}")).unwrap())["key"], expected, "{text}");
    }
}

#[test]
fn a_variable_is_the_nearest_key_above() {
    let map = parse("a: 1\nb { a: 2, c: [$a\n] }\nd: $a\nd2: $d\na: 3").unwrap();
    assert_eq!(whole(map), json!({"a": 3, "b": {"a": 2, "c": [2]}, "d": 1, "d2": 1}));
    assert!(error("a { inner: 1 }\nb: $inner").starts_with("test:2: the variable $inner is not"));
}

#[test]
fn nesting_and_copies_are_bounded() {
    assert_eq!(
        error(&format!("a: {}", "[".repeat(100_000))),
        "test:1: this is nested more than 64 deep"
    );
    assert!(error(&"a { ".repeat(100_000)).contains("nested more than 64"));
    assert!(error(&format!("a: 1\n{}", "a: [$a]\n".repeat(100))).contains("nested more than 64"));
    let doubling = format!("a: 1\n{}", "a: [$a, $a]\n".repeat(50));
    assert!(error(&doubling).ends_with("the configuration has too many values"));
}

fn fragments() -> impl Strategy<Value = String> {
    let words = "a b $a $b { } [ ] ( ) : = , ; # // ' \" \\ \\x 1 - . k MB é true a:1 b:{ a:[ \
                 2026-08-10T09:30:00Z 99999999999999999999";
    let words: Vec<&str> = words.split(' ').chain([" ", " ", "\n", "\n", "\r", "\u{a0}"]).collect();
    prop::collection::vec(prop::sample::select(words), 0..16).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30_000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_refused_at_one_of_its_lines_or_survives_printing(text in prop_oneof![4 => fragments(), 1 => any::<String>()]) {
        match parse(&text) {
            Ok(map) => prop_assert_eq!(whole(parse(&map.to_string()).unwrap()), whole(map)),
            Err(error) => prop_assert!((1..=text.split('\n').count()).contains(&error.at.line)),
        }
    }
}

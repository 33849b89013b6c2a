use proptest::prelude::*;

use super::headers::{self, Builder};
use super::*;

proptest! {
    #[test]
    fn a_frame_is_incomplete_until_its_last_byte(
        (subject, reply) in ("[!-~]{1,9}", "[!-~]{0,9}"),
        [headers, body] in any::<[Vec<u8>; 2]>(),
    ) {
        let line = format!("HPUB {subject} {reply} {} {}\r\n", headers.len(), headers.len() + body.len());
        let frame = [line.as_bytes(), &headers, &body, b"\r\n"].concat();
        for cut in 0..frame.len() {
            prop_assert_eq!(parse(&frame[..cut], MAX_CONTROL_LINE, |_| 1024), Ok(None));
        }
        let message = Message { subject: &subject, reply: &reply, headers: &headers, body: &body };
        prop_assert_eq!(parse(&frame, MAX_CONTROL_LINE, |_| 1024), Ok(Some((ClientOp::Publish(message), frame.len()))));
    }

    #[test]
    fn whatever_is_parsed_lies_within_the_input(
        start in r#"((H?PUB|(UN)?SUB|CONNECT|P[IO]NG|[a.é]+|-?[0-9]{1,2}|[0-9]{20}|\{("echo":.)?\})[ \t]?){0,5}\r?\n?"#,
        rest in prop::collection::vec(prop_oneof![Just(b'\r'), Just(b'\n'), any::<u8>()], 0..20),
    ) {
        let input = [start.as_bytes(), &rest].concat();
        if let Ok(Some((_, length))) = parse(&input, MAX_CONTROL_LINE, |_| 16) {
            prop_assert!(input[..length].ends_with(b"\n"));
        }
    }

    #[test]
    fn a_field_can_be_added_to_any_block(block in prop::collection::vec(prop::sample::select(&b"a: \r\n\xff"[..]), 0..40)) {
        let block = [b"NATS/1.0\r\n", &block[..], b"\r\n\r\n"].concat();
        let extended = Builder::extending(&block).with("Added", 7).finish();
        prop_assert_eq!(headers::get(&extended, "Added"), Some(&b"7"[..]));
        prop_assert_eq!(headers::fields(&extended).count(), headers::fields(&block).count() + 1);
        prop_assert!(extended.ends_with(b"\r\n\r\n"));
        let restored = headers::without(&extended, |line| line.starts_with(b"Added:"));
        prop_assert_eq!(restored, block);
    }
}

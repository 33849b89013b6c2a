//! JWTs for operators, accounts and users.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use nkeys::KeyPair;
use serde_json::{Value, json};

/// It was issued in 1970. An `expires` of 0 is never.
pub fn sign_jwt(
    issuer: &KeyPair,
    subject: &KeyPair,
    name: &str,
    expires: u64,
    nats: Value,
) -> String {
    let encode = |value: Value| BASE64_URL_SAFE_NO_PAD.encode(value.to_string());
    let claims = json!({
        "name": name, "jti": "id", "iat": 1, "exp": expires, "iss": issuer.public_key(),
        "sub": subject.public_key(), "nats": nats,
    });
    let signed = encode(json!({"typ": "JWT", "alg": "ed25519-nkey"})) + "." + &encode(claims);
    format!("{signed}.{}", BASE64_URL_SAFE_NO_PAD.encode(issuer.sign(signed.as_bytes()).unwrap()))
}

//! What a client must show, and whom it is then taken for.

use std::cell::RefCell;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use foldhash::HashMap;
use ring::digest::{Digest, SHA256, digest};
use tokio::sync::Semaphore;

use super::tls::CertificateNames;
use crate::broker::{Login, Privilege};
use crate::protocol::wire::Connect;

/// A password or a token may be a bcrypt hash of one.
#[derive(Clone)]
pub enum Credentials {
    None,
    Token(String),
    Password {
        user: String,
        password: String,
    },
    Users(Arc<Users>, Anonymous),
    /// The store's own token. The nonce shows a client that this is the broker that wrote it down.
    Owner {
        token: String,
        nonce: String,
    },
}

/// What becomes of a client that shows nothing, where there are users.
#[derive(Clone, PartialEq, Eq)]
pub enum Anonymous {
    Refused,
    /// To the application account, with no permissions to keep to.
    Admitted,
    As(String),
}

#[derive(Default)]
pub struct Users {
    by_name: HashMap<String, User>,
    has_nkeys: bool,
    /// A user without a password is then one who must come with a certificate.
    pub are_mapped_from_certificates: bool,
}

pub struct User {
    /// A name, or an nkey's public key.
    pub name: String,
    pub proof: Proof,
    pub login: Login,
    pub may_use_tcp: bool,
    pub may_use_websocket: bool,
}

#[derive(PartialEq, Eq)]
pub enum Proof {
    Password(String),
    /// Of the nonce, by the user's nkey.
    Signature,
}

/// What a client has shown.
pub(super) struct Attempt<'a> {
    pub options: &'a Connect,
    pub nonce: &'a str,
    pub is_websocket: bool,
    /// From its certificate, on a port that tells users by that.
    pub certificate: Option<&'a CertificateNames>,
}

fn shown(option: &Option<String>) -> &str {
    option.as_deref().unwrap_or_default()
}

impl Users {
    pub(super) fn len(&self) -> usize {
        self.by_name.len()
    }

    pub(super) fn get(&self, name: &str) -> Option<&User> {
        self.by_name.get(name)
    }

    pub(super) fn add(&mut self, user: User) {
        self.has_nkeys |= user.proof == Proof::Signature;
        self.by_name.insert(user.name.clone(), user);
    }

    /// The user that a client claims to be, if there is one, and its login if the claim holds.
    async fn authenticate(
        &self,
        anonymous: &Anonymous,
        attempt: &Attempt<'_>,
        secrets: &Secrets,
    ) -> (&str, Option<Login>) {
        let Connect { user, pass, auth_token, nkey, sig, .. } = attempt.options;
        let nkey = if self.has_nkeys { shown(nkey) } else { "" };
        let shows_nothing = [shown(user), shown(pass), shown(auth_token), nkey] == [""; 4];
        let (user, is_proven) = match (attempt.certificate, anonymous) {
            _ if !nkey.is_empty() => {
                let user = self.get(nkey).filter(|user| user.proof == Proof::Signature);
                (user, user.is_some() && is_signed_by(nkey, attempt.nonce, shown(sig)))
            }
            (None, Anonymous::Admitted) if shows_nothing => {
                return ("", Some(Privilege::Application.into()));
            }
            (None, Anonymous::As(name)) if shows_nothing => (self.get(name), true),
            (names, _) => {
                let user = match names {
                    Some(names) => names.find(|name| self.get(name), self.by_name.values()),
                    None => self.get(shown(user)),
                };
                let needs_certificate = self.are_mapped_from_certificates && names.is_none();
                let is_proven = match user.map(|user| &user.proof) {
                    Some(Proof::Password(none)) if none.is_empty() && needs_certificate => false,
                    Some(Proof::Password(password)) => {
                        secrets.match_up(shown(pass), password).await
                    }
                    _ => false,
                };
                (user, is_proven)
            }
        };
        let Some(user) = user else { return ("", None) };
        let may_connect =
            if attempt.is_websocket { user.may_use_websocket } else { user.may_use_tcp };
        (&user.name, (is_proven && may_connect).then(|| user.login.clone()))
    }
}

fn is_signed_by(nkey: &str, nonce: &str, signature: &str) -> bool {
    let signature =
        BASE64_URL_SAFE_NO_PAD.decode(signature).or_else(|_| BASE64_STANDARD.decode(signature));
    let key = nkeys::KeyPair::from_public_key(nkey).ok();
    key.zip(signature.ok()).is_some_and(|(key, it)| key.verify(nonce.as_bytes(), &it).is_ok())
}

impl Credentials {
    pub fn are_required(&self) -> bool {
        !matches!(self, Self::None)
    }

    pub(super) fn need_nonce(&self) -> bool {
        matches!(self, Self::Users(users, _) if users.has_nkeys)
    }

    /// The login of a client that shows nothing, if it is let in.
    pub(super) fn anonymous_login(&self) -> Option<Login> {
        match self {
            Self::None | Self::Users(_, Anonymous::Admitted) => Some(Privilege::Application.into()),
            Self::Users(users, Anonymous::As(name)) => Some(users.get(name)?.login.clone()),
            _ => None,
        }
    }

    /// The user that the client names, which is empty unless there is such a user, and its login
    /// if it is let in.
    pub(super) async fn authenticate(
        &self,
        attempt: &Attempt<'_>,
        secrets: &Secrets,
    ) -> (&str, Option<Login>) {
        let Connect { user: name, pass, auth_token, .. } = attempt.options;
        let (user, is_admitted) = match self {
            Self::None => ("", true),
            Self::Token(token) | Self::Owner { token, .. } => {
                ("", secrets.match_up(shown(auth_token), token).await)
            }
            Self::Password { user, password } if user == shown(name) => {
                (user.as_str(), secrets.match_up(shown(pass), password).await)
            }
            Self::Password { .. } => ("", false),
            Self::Users(users, anonymous) => {
                return users.authenticate(anonymous, attempt, secrets).await;
            }
        };
        let is_owner = matches!(self, Self::Owner { .. });
        let privilege = if is_owner { Privilege::Owner } else { Privilege::Application };
        (user, is_admitted.then(|| privilege.into()))
    }
}

/// Whether a secret of the configuration is a bcrypt hash.
pub fn is_hash(secret: &str) -> bool {
    matches!(
        secret.as_bytes(),
        [b'$', b'2', b'a' | b'b' | b'x' | b'y', b'$', b'0'..=b'9', b'0'..=b'9', b'$', ..]
    )
}

/// Checks passwords and tokens. bcrypt is slow on purpose, so it runs on another thread.
pub(super) struct Secrets {
    /// One hash at a time, so that logins leave the broker and its commits a processor.
    turn: Arc<Semaphore>,
    /// For each hash, a digest of the secret that matched it. When a thousand clients of one user
    /// reconnect, only the first waits.
    matched: RefCell<HashMap<String, Digest>>,
}

impl Default for Secrets {
    fn default() -> Self {
        Self { turn: Arc::new(Semaphore::new(1)), matched: RefCell::default() }
    }
}

impl Secrets {
    /// Comparing digests takes no longer for a nearly right guess than for a wrong one.
    async fn match_up(&self, given: &str, expected: &str) -> bool {
        let given_digest = digest(&SHA256, given.as_bytes());
        let is_given = |other: &Digest| other.as_ref() == given_digest.as_ref();
        if !is_hash(expected) {
            return is_given(&digest(&SHA256, expected.as_bytes()));
        }
        let has_matched = || self.matched.borrow().get(expected).is_some_and(is_given);
        if has_matched() {
            return true;
        }
        let Ok(turn) = self.turn.clone().acquire_owned().await else { return false };
        if has_matched() {
            return true;
        }
        // The turn goes with the work, which carries on if this client gives up.
        let (secret, hash) = (given.to_owned(), expected.to_owned());
        let verifying = tokio::task::spawn_blocking(move || (bcrypt::verify(secret, &hash), turn));
        let Ok((Ok(true), _turn)) = verifying.await else { return false };
        self.matched.borrow_mut().insert(expected.into(), given_digest);
        true
    }
}

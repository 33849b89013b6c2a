//! The credentials that a connection shows to its server.

use async_nats::{Auth, ServerAddr};
use nkeys::KeyPair;
use percent_encoding::percent_decode_str;

use super::profile::{Profile, read_file};
use crate::error::{Error, Result};
use crate::local::Endpoint;

/// No `Debug`, since it holds secrets.
#[derive(Clone, Default)]
pub struct Login {
    pub(super) user: Option<String>,
    pub(super) password: Option<String>,
    pub(super) token: Option<String>,
    pub(super) jwt: Option<String>,
    pub(super) key: Option<KeyPair>,
    /// What the server must say first to be shown anything.
    required_nonce: Option<String>,
}

/// The user and the password in a URL, decoded. Either may be empty.
pub fn credentials_in(server: &ServerAddr) -> (String, String) {
    let decode = |text: Option<&str>| {
        percent_decode_str(text.unwrap_or_default()).decode_utf8_lossy().into_owned()
    };
    (decode(server.username()), decode(server.password()))
}

fn if_set(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.into())
}

impl Login {
    /// Gives the token only to the broker that wrote the endpoint, not to a later user of its port.
    pub fn local(endpoint: &Endpoint) -> Self {
        let (token, required_nonce) = (Some(endpoint.token.clone()), Some(endpoint.nonce.clone()));
        Self { token, required_nonce, ..Self::default() }
    }

    pub fn new(profile: &Profile) -> Result<Self> {
        let Profile { user, password, token, nkey, creds, user_jwt, user_seed, .. } = profile;
        if user.is_empty() && !password.is_empty() {
            return Err(Error::usage("a password needs a user").hint("add --user"));
        }
        let (user, password, token) = (if_set(user), if_set(password), if_set(token));
        let mut login = Self { user, password, token, ..Self::default() };
        if !nkey.is_empty() {
            let seed = find_line(&read_file("nkey", nkey)?, "SU");
            let seed = seed.ok_or_else(|| Error::usage("the nkey file holds no user seed"))?;
            login.key = Some(key_of(&seed)?);
        }
        match (creds.is_empty(), user_jwt.is_empty(), user_seed.is_empty()) {
            (true, true, true) => {}
            (false, true, true) => {
                let text = read_file("credentials", creds)?;
                let invalid =
                    || Error::usage("the credentials do not hold a user JWT and its seed");
                let found = find_line(&text, "ey").zip(find_line(&text, "SU"));
                let (jwt, seed) = found.ok_or_else(invalid)?;
                (login.jwt, login.key) = (Some(jwt), Some(key_of(&seed)?));
            }
            // A bearer JWT is a whole login.
            (true, false, true) => login.jwt = Some(user_jwt.trim().into()),
            (true, false, false) => {
                (login.jwt, login.key) = (Some(user_jwt.trim().into()), Some(key_of(user_seed)?));
            }
            _ => return Err(Error::usage("give either --creds, or --jwt and perhaps its --seed")),
        }
        Ok(login)
    }

    /// Credentials in a server's URL are that server's alone, and replace a user or token.
    pub fn at(&self, server: &ServerAddr) -> Self {
        match credentials_in(server) {
            (user, _) if user.is_empty() => self.clone(),
            (user, password) => {
                Self { user: Some(user), password: if_set(&password), token: None, ..self.clone() }
            }
        }
    }

    /// What to tell a server whose greeting had `nonce`.
    pub fn answer(&self, nonce: &[u8]) -> Result<Auth, &'static str> {
        if self.required_nonce.as_ref().is_some_and(|required| required.as_bytes() != nonce) {
            return Err("another program has the broker's port");
        }
        let mut auth = Auth::new();
        (auth.username, auth.password) = (self.user.clone(), self.password.clone());
        // A name without a password is a user in a context and a token in a flag or a URL. A server
        // takes one kind of login and overlooks the other, so it is sent as both.
        auth.token = self.token.clone().or(self.user.clone().filter(|_| self.password.is_none()));
        auth.jwt = self.jwt.clone();
        if let Some(key) = &self.key {
            auth.signature = Some(key.sign(nonce).map_err(|_| "the nkey seed cannot sign")?);
            auth.nkey = self.jwt.is_none().then(|| key.public_key());
        }
        Ok(auth)
    }
}

pub(super) fn find_line(text: &str, start: &str) -> Option<String> {
    let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    lines.find(|line| line.starts_with(start)).map(Into::into)
}

fn key_of(seed: &str) -> Result<KeyPair> {
    KeyPair::from_seed(seed.trim()).map_err(|_| {
        Error::usage("the nkey seed is not valid").hint("check --nkey, --seed or --creds")
    })
}

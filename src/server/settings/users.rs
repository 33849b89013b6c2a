//! A list of `users`, and a single token or password.

use std::sync::Arc;

use nkeys::{KeyPair, KeyPairType};

use super::permissions;
use super::section::{Field, Result, Section};
use crate::broker::{Login, Permissions, Privilege};
use crate::server::auth::{Credentials, Proof, User, Users, is_hash};
use crate::server::conf::Position;

/// The credentials of a block that has one token, or one user.
pub fn read_single(section: &mut Section, block: Field) -> Result<Option<Credentials>> {
    let (user, token) = (section.text("user username")?, read_secret(section, "token")?);
    match (user, read_secret(section, "password pass")?, token) {
        ("", "", "") => Ok(None),
        ("", "", token) => Ok(Some(Credentials::Token(token.into()))),
        // nats-server would ask nobody for it.
        ("", _, "") => Err(block.error("has a password and no user")),
        (user, password, "") => {
            Ok(Some(Credentials::Password { user: user.into(), password: password.into() }))
        }
        _ => Err(block.error("cannot have both a token and a user")),
    }
}

fn read_secret<'a>(section: &mut Section<'a>, names: &'static str) -> Result<&'a str> {
    let Some(field) = section.take(names)? else { return Ok("") };
    match field.text()? {
        hash if is_hash(hash) && hash.parse::<bcrypt::HashParts>().is_err() => {
            let error = field.error("begins like a bcrypt hash, and is not a whole one");
            Err(error.hint("natsy server passwd makes one"))
        }
        secret => Ok(secret),
    }
}

/// A user's name where another setting refers to it.
pub fn read_name(field: Field) -> Result<Option<(String, Position)>> {
    Ok(Some(field.text()?).filter(|it| !it.is_empty()).map(|it| (it.into(), field.item.at.clone())))
}

/// Adds a block's users, and gives whether it has any.
pub fn read_list(
    section: &mut Section,
    default_names: &'static str,
    privilege: Privilege,
    users: &mut Users,
) -> Result<bool> {
    let (defaults, before) = (section.read(default_names, permissions::read)?, users.len());
    for field in section.read("users", Field::list)?.into_iter().flatten() {
        let user = read_user(field, privilege, defaults.as_ref())?;
        if users.get(&user.name).is_some() {
            return Err(field
                .item
                .at
                .error(format_args!("the user {:?} is defined twice", user.name)));
        }
        users.add(user);
    }
    Ok(users.len() > before)
}

fn read_user(
    field: Field,
    privilege: Privilege,
    defaults: Option<&Arc<Permissions>>,
) -> Result<User> {
    let mut section = field.section()?;
    let (name, password) =
        (section.text("user username")?, read_secret(&mut section, "password pass")?);
    let nkey = section.take("nkey")?;
    let permissions = section.read("permissions permission authorization", permissions::read)?;
    let types = section.take("allowed_connection_types connection_types clients")?;
    let types = types.map(read_connection_types).transpose()?.unwrap_or_default();
    section.refuse("proxy_required", "support for proxies")?;
    section.finish()?;
    let (name, proof) = match nkey {
        Some(nkey) if !name.is_empty() || !password.is_empty() => {
            return Err(nkey.error("does not go with a user or a password"));
        }
        Some(nkey) => {
            let key = KeyPair::from_public_key(nkey.text()?).ok();
            key.filter(|key| key.key_pair_type() == KeyPairType::User)
                .ok_or_else(|| nkey.expected("a user's public key, which begins with U"))?;
            (nkey.text()?, Proof::Signature)
        }
        None if name.is_empty() => return Err(field.error("has an entry with no user or nkey")),
        None => (name, Proof::Password(password.into())),
    };
    let allows = |wanted: &str| types.is_empty() || types.iter().any(|it| it == wanted);
    Ok(User {
        name: name.into(),
        proof,
        login: Login {
            privilege,
            user: None,
            permissions: permissions.or_else(|| defaults.cloned()),
        },
        may_use_tcp: allows("STANDARD"),
        may_use_websocket: allows("WEBSOCKET"),
    })
}

fn read_connection_types(field: Field) -> Result<Vec<String>> {
    const TYPES: [&str; 7] =
        ["STANDARD", "WEBSOCKET", "LEAFNODE", "LEAFNODE_WS", "MQTT", "MQTT_WS", "IN_PROCESS"];
    let types: Vec<String> = field.texts()?.iter().map(|it| it.to_ascii_uppercase()).collect();
    match types.iter().all(|it| TYPES.contains(&it.as_str())) {
        true => Ok(types),
        false => Err(field.expected(&format!("among {}", TYPES.join(", ")))),
    }
}

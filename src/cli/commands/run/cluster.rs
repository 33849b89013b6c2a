//! `run --cluster`: real nats-servers in place of the bundled broker.

use std::mem::take;

use super::child::Child;
use super::cluster_config::ClusterConfig;
use crate::cli::app::App;
use crate::cli::flows::hosting::{BrokerFlags, Overrides, load};
use crate::client::{Profile, Selection, Target};
use crate::error::{Error, Result};
use crate::jobs::scratch_cluster::ScratchCluster;
use crate::local::{Credentials, conf};

/// Runs `child` against `size` servers, which are gone when this returns.
pub async fn run(
    app: &App,
    size: usize,
    flags: &BrokerFlags,
    selection: Selection,
    mut child: Child,
) -> Result<()> {
    let (timeout, manifest) = (selection.timeout, flags.manifest()?);
    let (mut config, login) = configure(app, flags, selection)?;
    let mut own_login = login.clone();
    if manifest.is_some() {
        config.complete_login(&mut own_login)?;
    }
    let mut cluster = ScratchCluster::new().await?;
    let ready = child.unless_signalled(async {
        let monitor_port = flags.http_port.unwrap_or(0);
        cluster.start(size, monitor_port, |node, all| config.for_node(node, all)).await?;
        let url = config.url(&cluster.nodes[0]);
        let own = Target::of_server(Profile { url: url.clone(), ..own_login }, timeout)?;
        load(app, &own, manifest.as_ref()).await?;
        Target::of_server(Profile { url, ..login }, timeout)
    });
    let outcome = match ready.await {
        Ok(target) => {
            describe(&cluster, &config, &target, &mut child);
            tokio::select! {
                outcome = child.run() => outcome,
                never = cluster.reap() => match never {},
            }
        }
        Err(error) => Err(error),
    };
    cluster.stop().await;
    outcome
}

/// Gives the servers' configuration, and the login that the command is told.
fn configure(
    app: &App,
    flags: &BrokerFlags,
    mut selection: Selection,
) -> Result<(ClusterConfig, Profile)> {
    let file = flags.config.as_deref().map(conf::load).transpose()?;
    let mut config = ClusterConfig::new(file.unwrap_or_default());
    if let Some(path) = flags.config.as_ref().filter(|_| !config.left_out.is_empty()) {
        let (path, keys) = (path.display(), config.left_out.join(", "));
        app.ui.note(format!("These settings of {path} are left out of the cluster: {keys}"));
    }
    // Where the file says who may connect, the flags say as whom.
    let (given, mut login) = (&mut selection.profile, config.only_login());
    let has_logins = config.has_logins();
    if has_logins {
        (login.creds, login.nkey) = (take(&mut given.creds), take(&mut given.nkey));
        (login.user_jwt, login.user_seed) = (take(&mut given.user_jwt), take(&mut given.user_seed));
    }
    login.ca = take(&mut given.ca);
    let Overrides { credentials, certificate, domain } = Overrides::read(&selection)?;
    match credentials {
        Credentials::Token(token) => login.token = token,
        Credentials::Password { user, password } => (login.user, login.password) = (user, password),
        _ => {}
    }
    if !has_logins {
        config.require(&login);
    }
    if let Some((certificate, key)) = certificate {
        config.set_certificate(&certificate, &key);
    }
    if !login.ca.is_empty() && !config.has_tls() {
        return Err(Error::usage("--tlsca is for servers with TLS, and these have none"));
    }
    if let Some(bytes) = flags.max_payload {
        config.set_max_payload(bytes);
    }
    if !domain.is_empty() {
        config.set_domain(&domain);
    }
    Ok((config, login))
}

/// NATS_URL is one server, since not every library takes a list there.
fn describe(cluster: &ScratchCluster, config: &ClusterConfig, first: &Target, child: &mut Child) {
    let (command, nodes) = (&mut child.command, &cluster.nodes);
    for (name, value) in first.variables() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    let urls = Vec::from_iter(nodes.iter().map(|node| config.url(node)));
    let ids = Vec::from_iter(cluster.process_ids().map(|id| id.to_string()));
    command.env("NATSY_CLUSTER_URLS", urls.join(",")).env("NATSY_CLUSTER_PIDS", ids.join(" "));
    command.env("NATS_MONITOR_URL", format!("http://127.0.0.1:{}", nodes[0].monitor_port));
    command.envs(config.websocket_url(&nodes[0]).map(|url| ("NATS_WEBSOCKET_URL", url)));
}

//! `auth nkey`, with the `nats` CLI as the other side.

use std::os::unix::fs::PermissionsExt;

use crate::support::World;

#[test]
fn a_key_file_is_private_and_never_replaced_or_shown() {
    let world = World::local();
    let public = world.ok("auth nkey gen user --output user.nk");
    assert_eq!(world.path("user.nk").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    world.run("auth nkey gen user --output user.nk").exits(6);
    assert_eq!(world.ok("auth nkey show user.nk"), public);
    let seed = std::fs::read_to_string(world.path("user.nk")).unwrap();
    assert!(!world.run(&format!("auth nkey show {seed}")).exits(2).stderr.contains(seed.trim()));

    world.write("text", "signed");
    world.write("user.pub", public);
    world.write("signature", world.ok("auth nkey sign text user.nk"));
    assert_eq!(world.ok("auth nkey verify text signature user.pub"), "Verified OK\n");
    world.run("auth nkey verify user.pub signature user.pub").exits(7);
    world.run("auth nkey verify text text user.pub").exits(2).says("no signature");
    world.run("auth nkey sign text user.pub").exits(2).says("no seed");
    world.run("auth nkey gen user --entropy text").exits(2).says("fewer than 32");
}

#[test]
#[ignore = "needs nats and nats-server"]
fn nats_makes_the_same_keys_and_opens_what_natsy_seals() {
    let world = World::with_server("");
    let url = world.server.as_ref().unwrap().url();
    let nats = |line: &str| world.nats(&url, &format!("auth nkey {line}"));
    world.write("entropy", [7; 32]);
    for kind in ["user", "account", "operator", "server", "cluster", "curve"] {
        let line = format!("gen {kind} --public --entropy entropy");
        assert_eq!(world.ok(&format!("auth nkey {line}")), nats(&line));
    }
    world.write("text", "for you");
    world.ok("auth nkey gen account --output signer");
    assert_eq!(world.ok("auth nkey sign text signer"), nats("sign text signer"));

    let [a, b] = ["a", "b"].map(|name| world.ok(&format!("auth nkey gen curve --output {name}")));
    world.ok(&format!("auth nkey seal text a {b} --output ours"));
    assert_eq!(nats(&format!("unseal ours b {a}")), "for you\n");
    nats(&format!("seal text b {a} --no-b64 --output theirs"));
    assert_eq!(world.ok(&format!("auth nkey unseal theirs a {b} --no-b64")), "for you");
    world.run(&format!("auth nkey unseal theirs a {a} --no-b64")).exits(1).says("not sealed by");
    world.run(&format!("auth nkey unseal text a {b} --no-b64")).exits(1);
}

//! The default listen address, in network namespaces with more than loopback.

use std::process::Command;

use tempfile::TempDir;

use crate::{after, program::Program, support::THIS_BUILD};

/// Runs `script` in a new network, with `serve` as `"$@"`.
fn in_network(home: &TempDir, script: &str) -> Program {
    let script = format!("set -e; ip link set lo up\n{script}");
    let mut command = Command::new("unshare");
    command.args(["--net", "sh", "-c", &script, "sh", THIS_BUILD, "serve", "--store", "memory"]);
    Program::spawn(command.env("BLACKJACK_HOME", home.path()))
}

#[test]
#[ignore = "needs root and iproute2, to make a network namespace"]
fn the_routes_choose_the_address_whatever_the_interfaces_are_called() {
    let home = TempDir::new().unwrap();
    let network = r#"
        ip address add 10.255.255.254/32 dev lo
        ip link add eth0 type veth peer name docker0
        ip address add 10.88.0.1/24 dev eth0
        ip address add 172.20.3.5/16 dev docker0
        for name in eth0 docker0; do ip link set $name up; done
        until [ $(ip link | grep -c 'state UP') = 2 ]; do sleep 0.05; done
        ip route add default via 172.20.0.1
        # As a VPN takes all traffic, and leaves the default route standing.
        for half in 0.0.0.0/1 128.0.0.0/1; do ip route add $half via 10.88.0.2; done
        exec "$@""#;
    let mut server = in_network(&home, network);
    assert_eq!(after(&mut server, "listening on "), "http://172.20.3.5:2121");
    assert_eq!(after(&mut server, "Other addresses"), "http://10.88.0.1:2121");
}

#[test]
#[ignore = "needs root and iproute2, to make a network namespace"]
fn a_port_that_is_taken_in_one_family_is_not_used_in_the_other() {
    for taken in ["[::1]:2121", "127.0.0.1:2121"] {
        let home = TempDir::new().unwrap();
        let script = format!(
            r#""$@" --listen {taken} >"$BLACKJACK_HOME/first" 2>&1 &
            trap "kill $!" EXIT
            until grep -qs listening "$BLACKJACK_HOME/first"; do kill -0 $!; sleep 0.05; done
            timeout 20 "$@""#
        );
        in_network(&home, &script).wait().failed(1, "port 2121 is in use");
    }
}

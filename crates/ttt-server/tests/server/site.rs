//! Plain HTTP, origins, and the command line.

use std::fs;

use crate::support::{Client, Server, classic};

#[test]
fn it_serves_the_site_and_nothing_beside_it() {
    let mut server = Server::unstarted("--site site --address https://example.org/ttt --prefix b");
    fs::create_dir(server.folder.path().join("site")).unwrap();
    let refusal = String::from_utf8(server.command().output().unwrap().stderr).unwrap();
    assert_eq!(refusal, "error: site has no index.html\n");
    for (name, text) in [("index.html", "the page"), ("live.json", "static"), ("a.wasm", "")] {
        fs::write(server.folder.path().join("site").join(name), text).unwrap();
    }
    server.start();
    let ann = server.host("Ann", classic());
    assert!(ann.room().starts_with('B') && ann.state["home"] == "https://example.org/ttt/");
    for (path, status, text) in [
        ("/health", 200, "ok"),
        ("/", 200, "the page"),
        ("/a.wasm", 200, "application/wasm"),
        ("/live.json", 200, r#"{"protocol":1}"#),
        (&format!("/live/{}/state", ann.room()), 200, r#""present":[true,false]"#),
        ("/live/K7M-4Q9-XB2/state", 404, "no-such-room"),
        ("/live/K7M-4Q9-XB2/qr.svg?site=https://example.org/", 200, "<svg"),
        (&format!("/live/K7M-4Q9-XB2/qr.svg?site={}", "a".repeat(300)), 414, "too-large"),
        ("/../data/rooms.db", 404, ""),
        ("/%2e%2e/data/rooms.db", 404, ""),
    ] {
        let answer = server.get(path);
        assert!(answer.0 == status && answer.1.contains(text), "{path}: {answer:?}");
    }
}

#[test]
fn a_socket_from_another_origin_is_refused() {
    let server = Server::new("--address https://example.org/ttt/");
    let open = |origin: &str| {
        Client::open(
            server.port,
            "new",
            &[("origin", origin), ("x-forwarded-host", "evil.example")],
        )
    };
    for origin in [&format!("http://localhost:{}", server.port), "https://example.org"] {
        assert_eq!(open(origin).err(), None, "{origin}");
    }
    for origin in [
        "https://evil.example",
        "null",
        "http://localhost:1",
        "http://localhost",
        "http://example.org",
        "https://example.org.evil.example",
    ] {
        assert!(open(origin).is_err_and(|error| error.contains("403")), "{origin}");
    }
}

#[test]
fn a_second_server_gets_neither_the_port_nor_the_folder() {
    let (server, mut second) = (Server::new(""), Server::unstarted(""));
    let refusal = |mut command: std::process::Command| {
        String::from_utf8(command.output().unwrap().stderr).unwrap()
    };
    let mut same_folder = second.command();
    same_folder.current_dir(&server.folder);
    assert_eq!(refusal(same_folder), "error: data: another server is using this folder\n");
    second.port = server.port;
    assert!(refusal(second.command()).starts_with("error: cannot listen on 127.0.0.1:"));
}

//! Serves a folder to this machine alone.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path};

use tiny_http::{Header, Response, Server};

use crate::Result;

const USUAL_PORT: u16 = 8000;

pub(crate) fn serve(folder: &Path, port: Option<u16>) -> Result {
    let listen = |port| Server::http((Ipv4Addr::LOCALHOST, port));
    let server = match port {
        Some(port) => {
            listen(port).map_err(|cause| format!("cannot listen on port {port}: {cause}"))?
        }
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    let port = server.server_addr().to_ip().ok_or("no port")?.port();
    println!("Play at http://localhost:{port}/ (Ctrl-C stops)");
    for request in server.incoming_requests() {
        let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = Path::new(if name.is_empty() { "index.html" } else { name });
        let is_inside = name.components().all(|part| matches!(part, Component::Normal(_)));
        let path = Some(folder.join(name)).filter(|path| is_inside && path.is_file());
        let header =
            Header::from_bytes("Content-Type", media_type(name)).map_err(|()| "bad header")?;
        // A browser that has gone away is no reason to stop.
        let _ = match path.and_then(|path| File::open(path).ok()) {
            Some(file) => request.respond(Response::from_file(file).with_header(header)),
            None => request.respond(Response::from_string("Not found").with_status_code(404)),
        };
    }
    Ok(())
}

fn media_type(name: &Path) -> &'static str {
    match name.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

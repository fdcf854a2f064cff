//! Serves the built site to this machine alone.

use std::fs::File;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Component, Path};

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Response, ResponseBox, Server};

use crate::site::{SITE, build};

pub fn serve(port: u16) -> Result<()> {
    // A busy port is reported before the build, and nothing answers until the site is there.
    drop(listen(port)?);
    build()?;
    let server = Server::from_listener(listen(port)?, None).map_err(|error| anyhow!(error))?;
    println!("The lamp is at http://{}/ (Ctrl+C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        let response = answer(request.url());
        // A browser that has gone away is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| {
        format!("port {port} is not free; choose another with `cargo xtask serve --port N`")
    })
}

fn answer(url: &str) -> ResponseBox {
    let not_found = || Response::from_string("Not found").with_status_code(404).boxed();
    let path = url.split('?').next().unwrap_or_default().trim_start_matches('/');
    if !Path::new(path).components().all(|part| matches!(part, Component::Normal(_))) {
        return not_found();
    }
    let mut file = Path::new(SITE).join(path);
    if file.is_dir() {
        if !path.is_empty() && !path.ends_with('/') {
            return Response::empty(302)
                .with_header(header("Location", &format!("/{path}/")))
                .boxed();
        }
        file.push("index.html");
    }
    let kind = match file.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("tgz") => "application/gzip",
        Some("jpg") => "image/jpeg",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    File::open(file).map_or_else(
        |_| not_found(),
        |file| Response::from_file(file).with_header(header("Content-Type", kind)).boxed(),
    )
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("the site's paths are ASCII")
}

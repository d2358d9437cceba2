//! A plain file server, for trying the site.

use std::fs::File;
use std::net::SocketAddr;
use std::path::{Component, Path};

use anyhow::{Result, anyhow, ensure};
use tiny_http::{Header, Response, ResponseBox, Server};

pub fn serve(site: &Path, address: SocketAddr) -> Result<()> {
    ensure!(site.is_dir(), "there is no {} yet. Build it with: cargo site build", site.display());
    let server = Server::http(address).map_err(|error| anyhow!("cannot listen on {address}: {error}"))?;
    println!("Serving {} at http://{}/", site.display(), server.server_addr());
    for request in server.incoming_requests() {
        let response = file(site, request.url()).unwrap_or_else(|| Response::empty(404).boxed());
        // A browser that hangs up is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn file(site: &Path, url: &str) -> Option<ResponseBox> {
    let name = match url.split('?').next()?.strip_prefix('/')? {
        "" => Path::new("index.html"),
        name => Path::new(name),
    };
    if !name.components().all(|part| matches!(part, Component::Normal(_))) {
        return None;
    }
    let content_type = match name.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript",
        "json" => "application/json",
        "png" => "image/png",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        _ => return None,
    };
    let header = Header::from_bytes("Content-Type", content_type).ok()?;
    Some(Response::from_file(File::open(site.join(name)).ok()?).with_header(header).boxed())
}

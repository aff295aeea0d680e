//! `solver serve`, over real connections.

mod common;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use common::*;
use serde_json::Value as Json;

struct Server {
    process: Child,
    host: String,
}

impl Server {
    fn start(solver: &Solver) -> Server {
        let mut process = solver.command("serve --port 0 --json --threads 1").spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url: Json = serde_json::from_str(&line).unwrap();
        let host = url["url"].as_str().unwrap().trim_start_matches("http://").replace('/', "");
        Server { process, host }
    }

    /// The status and the JSON of the answer.
    fn ask(&self, request: &str, host: &str, origin: Option<&str>) -> (u16, Json) {
        let origin = origin.map(|origin| format!("Origin: {origin}\r\n")).unwrap_or_default();
        let (mut stream, mut answer) = (TcpStream::connect(&self.host).unwrap(), String::new());
        let head =
            format!("{request} HTTP/1.1\r\nHost: {host}\r\n{origin}Connection: close\r\n\r\n");
        stream.write_all(head.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        let body = answer.split_once("\r\n\r\n").unwrap().1;
        (answer[9..12].parse().unwrap(), serde_json::from_str(body).unwrap_or_default())
    }

    fn as_the_page(&self, request: &str) -> (u16, Json) {
        self.ask(request, &self.host, Some(&format!("http://{}", self.host)))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}

#[test]
fn only_the_server_s_own_page_may_start_a_solve() {
    let solver = Solver::new();
    let server = Server::start(&solver);
    let other_port = "http://127.0.0.1:1";
    for origin in [None, Some("http://example.org"), Some("null"), Some(other_port)] {
        assert_eq!(server.ask("POST /solve/nine", &server.host, origin).0, 403, "{origin:?}");
    }
    for host in ["example.org", "localhost.example.org", "127.0.0.1.example.org"] {
        let origin = format!("http://{host}");
        assert_eq!(server.ask("POST /solve/nine", host, Some(&origin)).0, 403, "{host}");
        assert_eq!(server.ask("GET /tables.json", host, None).1["solves"], false);
    }
    assert_eq!(server.as_the_page("GET /tables.json").1["solves"], true);
    assert_eq!(server.as_the_page("POST /solve/six").0, 404);
    let (status, offer) = server.as_the_page("GET /solve/nine");
    assert_eq!(
        (status, &offer["running"], &offer["slices_left"]),
        (200, &false.into(), &546.into())
    );
    assert_eq!(solver.folder().read_dir().unwrap().count(), 0);
}

#[test]
fn half_sent_requests_do_not_silence_it() {
    let solver = Solver::new();
    let server = Server::start(&solver);
    let stall = |_| {
        let mut stream = TcpStream::connect(&server.host).unwrap();
        stream.write_all(b"GET / HT").unwrap();
        stream
    };
    let mut stalled: Vec<TcpStream> = (0..200).map(stall).collect();
    assert_eq!(server.as_the_page("GET /tables.json").0, 200);
    assert_eq!(stalled[0].read(&mut [0]).unwrap_or(0), 0, "the oldest has been dropped");
}

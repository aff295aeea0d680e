//! Accepts connections, and drops those that stall.

use std::collections::VecDeque;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use tokio_io_timeout::TimeoutStream;

/// A request's head must come within this time, and an answer must not wait longer to be read.
const PATIENCE: Duration = Duration::from_secs(10);
/// Beyond so many, the oldest connection makes way. With a file open for each, that is still
/// within the 256 handles that macOS gives a process.
const MOST: usize = 120;

pub async fn serve(listener: TcpListener, routes: Router) -> ! {
    let mut open = VecDeque::<JoinHandle<_>>::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        open.retain(|connection| !connection.is_finished());
        if open.len() >= MOST
            && let Some(oldest) = open.pop_front()
        {
            oldest.abort();
            let _ = oldest.await;
        }
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(PATIENCE));
        let service = TowerToHyperService::new(routes.clone().layer(Extension(ConnectInfo(peer))));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
        open.push_back(tokio::spawn(
            http.serve_connection(TokioIo::new(Box::pin(stream)), service),
        ));
    }
}

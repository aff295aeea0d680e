//! `/solve/GAME`: the page starts, follows and cancels a solve. That runs as a process of its own,
//! so that it can be stopped at once, and gives its memory back.

use std::io::{self, BufRead, BufReader, Read};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::{ConnectInfo, Path, Request, State};
use axum::http::uri::Authority;
use axum::http::{Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use morris::Rules;
use morris_solver::Solve;
use serde_json::{Value, json};

use super::{Refusal, refusal};

type Answer = Result<Json<Value>, Refusal>;

#[derive(Clone)]
struct Solving {
    folder: PathBuf,
    latest: Arc<Mutex<Option<Run>>>,
}

struct Run {
    game: Rules,
    process: Child,
    share: f64,
    /// What the process said last on failing.
    error: Option<String>,
    is_over: bool,
}

pub fn routes(folder: PathBuf) -> Router {
    Router::new()
        .route("/solve/{game}", get(status).post(start).delete(cancel))
        .route_layer(middleware::from_fn(only_our_own_page))
        .with_state(Solving { folder, latest: Arc::default() })
}

/// Whether a request comes from this computer, and names it as its host. The second keeps out a
/// foreign site whose name has been pointed at this address.
pub fn is_local(request: &Request) -> bool {
    let is_loopback = |address: IpAddr| address.to_canonical().is_loopback();
    let Some(peer) = request.extensions().get::<ConnectInfo<SocketAddr>>() else { return false };
    let Some(host) = request.headers().get(header::HOST) else { return false };
    let Ok(authority) = Authority::try_from(host.as_bytes()) else { return false };
    let name = authority.host();
    let names_this_computer =
        name == "localhost" || name.trim_matches(['[', ']']).parse().is_ok_and(is_loopback);
    is_loopback(peer.ip()) && names_this_computer
}

fn is_from_our_page(request: &Request) -> bool {
    let text = |name| request.headers().get(name).and_then(|value| value.to_str().ok());
    // A browser names the origin of every request but a page's own GET.
    match text(header::ORIGIN) {
        Some(origin) => origin.strip_prefix("http://") == text(header::HOST),
        None => request.method() == Method::GET,
    }
}

async fn only_our_own_page(request: Request, next: Next) -> Response {
    if is_from_our_page(&request) && is_local(&request) {
        next.run(request).await
    } else {
        let cause = "only this server's own page, on this computer, may do that";
        refusal(StatusCode::FORBIDDEN, cause).into_response()
    }
}

fn solvable(name: &str) -> Result<Rules, Refusal> {
    let game: Rules = name.parse().map_err(|error| refusal(StatusCode::NOT_FOUND, error))?;
    if game.is_small() {
        return Err(refusal(StatusCode::NOT_FOUND, format!("{game} is not solved this way")));
    }
    Ok(game)
}

impl Solving {
    fn latest(&self) -> MutexGuard<'_, Option<Run>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn report(&self, game: Rules) -> Json<Value> {
        let needs = Solve::new(game).needs(&self.folder);
        let latest = self.latest();
        let run = latest.as_ref().filter(|run| run.game == game);
        Json(json!({
            "running": run.is_some_and(|run| !run.is_over),
            "share": run.map(|run| run.share),
            "error": run.and_then(|run| run.error.as_ref()),
            "slices_left": needs.slices(),
            "seconds": needs.time().as_secs(),
            "memory": needs.memory(),
            "disk": needs.disk(),
        }))
    }

    /// Starts the process, and a thread that follows it.
    fn spawn(&self, game: Rules) -> io::Result<Run> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["solve", &game.to_string(), "--attended"]);
        command.arg("--tables").arg(&self.folder);
        command.args(["--threads", &rayon::current_num_threads().to_string()]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn()?;
        let id = process.id();
        let solving = self.clone();
        if let Some(output) = process.stdout.take()
            && let Some(errors) = process.stderr.take()
        {
            std::thread::spawn(move || solving.follow(id, output, errors));
        }
        Ok(Run { game, process, share: 0.0, error: None, is_over: false })
    }

    /// Changes the latest run, unless another has taken the place of that with this process `id`.
    fn update(&self, id: u32, change: impl FnOnce(&mut Run)) {
        if let Some(run) = self.latest().as_mut()
            && run.process.id() == id
        {
            change(run);
        }
    }

    /// Takes in the process's progress until it ends.
    fn follow(&self, id: u32, output: impl Read, mut errors: impl Read) {
        for line in BufReader::new(output).lines().map_while(Result::ok) {
            if let Ok(share) = line.parse() {
                self.update(id, |run| run.share = share);
            }
        }
        let mut said = String::new();
        let _ = errors.read_to_string(&mut said);
        self.update(id, |run| {
            run.is_over = true;
            if !run.process.wait().is_ok_and(|status| status.success()) {
                let cause = said.lines().rev().find_map(|line| line.strip_prefix("error: "));
                run.error = Some(cause.unwrap_or("the solve was stopped from outside").into());
            }
        });
    }
}

async fn status(State(solving): State<Solving>, Path(name): Path<String>) -> Answer {
    Ok(solving.report(solvable(&name)?))
}

async fn start(State(solving): State<Solving>, Path(name): Path<String>) -> Answer {
    let game = solvable(&name)?;
    let mut latest = solving.latest();
    match latest.as_ref().filter(|run| !run.is_over) {
        Some(run) if run.game == game => {}
        Some(run) => {
            return Err(refusal(StatusCode::CONFLICT, format!("{} is being solved", run.game)));
        }
        None => {
            let run = solving
                .spawn(game)
                .map_err(|error| refusal(StatusCode::INTERNAL_SERVER_ERROR, error))?;
            *latest = Some(run);
        }
    }
    drop(latest);
    Ok(solving.report(game))
}

/// What has been solved stays, and the next solve goes on from there.
async fn cancel(State(solving): State<Solving>, Path(name): Path<String>) -> Answer {
    let game = solvable(&name)?;
    let run = solving.latest().take_if(|run| run.game == game);
    if let Some(mut run) = run {
        let _ = run.process.kill();
        let _ = run.process.wait();
    }
    Ok(solving.report(game))
}

//! A range for the last bytes of a file that has fewer.

use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

/// HTTP gives such a request the whole file, but `ServeDir` refuses it.
pub async fn clamp_suffix(request: Request, next: Next) -> Response {
    if !asks_for_suffix(&request) {
        return next.run(request).await;
    }
    let (mut head, body) = request.into_parts();
    let response = next.clone().run(Request::from_parts(head.clone(), body)).await;
    if response.status() != StatusCode::RANGE_NOT_SATISFIABLE {
        return response;
    }
    head.headers.insert(header::RANGE, HeaderValue::from_static("bytes=0-"));
    next.run(Request::from_parts(head, Body::empty())).await
}

fn asks_for_suffix(request: &Request) -> bool {
    let range = request.headers().get(header::RANGE).and_then(|range| range.to_str().ok());
    let length = range.and_then(|range| range.strip_prefix("bytes=-"));
    length.is_some_and(|length| length.parse::<u128>().is_ok_and(|length| length > 0))
}

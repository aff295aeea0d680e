use leptos::prelude::*;

/// Makes the caller run again when `memo` changes. Its `track` would not do: a memo that nobody
/// has read has never run, and so follows nothing.
pub fn depend_on<T: Send + Sync + 'static>(memo: Memo<T>) {
    memo.with(|_| ());
}

//! Rayon's parallel iterators; or, in WebAssembly, where there is one thread and every kilobyte
//! counts, plain iterators under the same names.

#[cfg(not(target_family = "wasm"))]
pub use rayon::prelude::*;

#[cfg(target_family = "wasm")]
pub use self::serial::*;

#[cfg(target_family = "wasm")]
mod serial {
    use std::slice::{Chunks, ChunksMut, Iter};

    pub trait SerialSlice<T>: AsRef<[T]> + AsMut<[T]> {
        fn par_iter(&self) -> Iter<'_, T> {
            self.as_ref().iter()
        }

        fn par_chunks(&self, size: usize) -> Chunks<'_, T> {
            self.as_ref().chunks(size)
        }

        fn par_chunks_mut(&mut self, size: usize) -> ChunksMut<'_, T> {
            self.as_mut().chunks_mut(size)
        }
    }

    impl<T> SerialSlice<T> for [T] {}

    pub trait SerialIterator: Iterator + Sized {
        fn with_min_len(self, _: usize) -> Self {
            self
        }

        fn for_each_init<T>(self, init: impl Fn() -> T, work: impl Fn(&mut T, Self::Item)) {
            let mut state = init();
            self.for_each(|item| work(&mut state, item));
        }

        fn fold_with<T>(self, init: T, work: impl Fn(T, Self::Item) -> T) -> std::iter::Once<T> {
            std::iter::once(self.fold(init, work))
        }
    }

    impl<I: Iterator> SerialIterator for I {}
}

//! Storage as in the page: what is asked for comes later, all together.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex};

use morris::table::Folder;
use morris::{ReadError, Storage, TableError};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Request {
    file: String,
    start: u64,
    end: u64,
}

#[derive(Clone)]
pub struct Distant {
    folder: Folder,
    traffic: Arc<Mutex<Traffic>>,
}

#[derive(Default)]
struct Traffic {
    answers: BTreeMap<Request, Result<Vec<u8>, ReadError>>,
    rounds: Vec<Vec<String>>,
}

impl Storage for Distant {
    fn read(&self, file: &str, range: Range<u64>) -> Result<Vec<u8>, ReadError> {
        let answers = &mut self.traffic.lock().unwrap().answers;
        let request = Request { file: file.into(), start: range.start, end: range.end };
        answers.entry(request).or_insert(Err(ReadError::Pending)).clone()
    }
}

impl Distant {
    pub fn new(folder: &Path) -> Distant {
        Distant { folder: Folder::new(folder), traffic: Arc::default() }
    }

    /// Asks `question` again after each round of requests, until it has an answer.
    pub fn wait_for<T>(&self, question: impl Fn() -> Result<T, TableError>) -> T {
        loop {
            match question() {
                Err(error) if error.is_pending() => self.deliver(),
                answer => return answer.unwrap(),
            }
        }
    }

    fn deliver(&self) {
        let traffic = &mut *self.traffic.lock().unwrap();
        let mut files = Vec::new();
        for (Request { file, start, end }, answer) in &mut traffic.answers {
            if *answer == Err(ReadError::Pending) {
                *answer = self.folder.read(file, *start..*end);
                files.push(file.clone());
            }
        }
        traffic.rounds.push(files);
    }

    /// For each round, the file of each request.
    pub fn rounds(&self) -> Vec<Vec<String>> {
        self.traffic.lock().unwrap().rounds.clone()
    }

    /// The bytes that have come.
    pub fn bytes(&self) -> usize {
        self.traffic.lock().unwrap().answers.values().flatten().map(Vec::len).sum()
    }
}

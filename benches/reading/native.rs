//! Shows that the reader's time and memory grow linearly: a file of 64 MiB against a tenth of it.
//!
//! `cargo run --release --example reading`

use evil_hangman::WordList;
use evil_hangman::native::NativeUnicode;
use evil_hangman::random::Random;
use evil_hangman::words::MAX_BYTES;
use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::UNIX_EPOCH;

/// Counts the bytes in use, and the most that there were.
struct Counting;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(IN_USE.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        PEAK.fetch_max(IN_USE.fetch_add(size, Relaxed) + size, Relaxed);
        unsafe { System.realloc(pointer, layout, size) }
    }
}

/// A kind of file: the letters of its words, their greatest length, and how it writes one.
struct Shape {
    name: &'static str,
    letters: &'static str,
    longest: u64,
    entry: fn(&str) -> String,
}

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
const SHAPES: [Shape; 7] = [
    Shape { name: "lines", letters: LATIN, longest: 14, entry: |word| format!("{word}\n") },
    Shape { name: "one line", letters: LATIN, longest: 14, entry: |word| format!("{word} ") },
    Shape { name: "single letters", letters: LATIN, longest: 1, entry: |word| format!("{word}\n") },
    Shape {
        name: "Cyrillic capitals",
        letters: "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЫЭЮЯ",
        longest: 14,
        entry: |word| format!("{word}\r\n"),
    },
    Shape {
        name: "CSV with clues",
        letters: LATIN,
        longest: 14,
        entry: |word| format!("{word},\"one, or two, of {word}\"\n"),
    },
    Shape {
        name: "typed clues",
        letters: LATIN,
        longest: 14,
        entry: |word| format!("{word} - one of {word}\n"),
    },
    Shape {
        name: "JSON lines",
        letters: LATIN,
        longest: 14,
        entry: |word| format!("{{\"word\": \"{word}\"}}\n"),
    },
];

impl Shape {
    /// Random words in no order, so that all of them have to be sorted.
    fn file(&self, bytes: usize) -> String {
        let letters: Vec<char> = self.letters.chars().collect();
        let mut random = Random::new(1, 0);
        let mut word = || -> String {
            let length = self.longest - random.below(self.longest.min(11));
            (0..length).map(|_| letters[random.below(letters.len() as u64) as usize]).collect()
        };
        let mut file = String::with_capacity(bytes);
        while file.len() + 100 < bytes {
            file += &(self.entry)(&word());
        }
        file
    }
}

/// Seconds on the processor where Linux tells them, so that other programs do not count.
fn clock() -> f64 {
    std::thread::yield_now();
    let facts = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = facts.split(' ').next().and_then(|text| text.parse::<f64>().ok());
    nanoseconds.map_or(UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64(), |time| time / 1e9)
}

/// The time of a reading, and the peak of memory, the file included, over the file's size.
fn measure(file: &str) -> (f64, f64) {
    let before = IN_USE.load(Relaxed);
    PEAK.store(before, Relaxed);
    let start = clock();
    black_box(WordList::parse(file.as_bytes(), &NativeUnicode).expect("a list"));
    (clock() - start, (PEAK.load(Relaxed) - before + file.len()) as f64 / file.len() as f64)
}

fn main() {
    println!("| File | 64 MiB | Over a tenth of it | Memory / file size |");
    println!("|---|---|---|---|");
    for shape in SHAPES {
        let [(small, _), (large, memory)] =
            [MAX_BYTES / 10, MAX_BYTES].map(|bytes| measure(&shape.file(bytes)));
        println!("| {} | {large:.1} s | {:.1} | {memory:.1} |", shape.name, large / small);
    }
}

//! Shows that the reader's time and memory grow linearly: 127,000 words against ten times as many.
//!
//! `cargo run --release --example reading`

use evil_hangman::WordList;
use evil_hangman::native::NativeUnicode;
use evil_hangman::random::Random;
use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

const WORDS: usize = 127_000;
const RUNS: usize = 5;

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
const SHAPES: [Shape; 6] = [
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
        name: "JSON lines",
        letters: LATIN,
        longest: 14,
        entry: |word| format!("{{\"word\": \"{word}\"}}\n"),
    },
];

impl Shape {
    /// Random words in no order, so that all of them have to be sorted.
    fn file(&self, words: usize) -> String {
        let letters: Vec<char> = self.letters.chars().collect();
        let mut random = Random::new(1, 0);
        let mut word = || -> String {
            let length = self.longest - random.below(self.longest.min(11));
            (0..length).map(|_| letters[random.below(letters.len() as u64) as usize]).collect()
        };
        (0..words).map(|_| (self.entry)(&word())).collect()
    }
}

/// The mean time of `reads` readings in milliseconds, and the peak of memory, the file included,
/// over the file's size.
fn measure(file: &str, reads: u32) -> (f64, f64) {
    let before = IN_USE.load(Relaxed);
    PEAK.store(before, Relaxed);
    let start = Instant::now();
    for _ in 0..reads {
        black_box(WordList::parse(file.as_bytes(), &NativeUnicode).expect("a list"));
    }
    let time = start.elapsed().as_secs_f64() * 1000.0 / f64::from(reads);
    (time, (PEAK.load(Relaxed) - before + file.len()) as f64 / file.len() as f64)
}

fn main() {
    println!("| File | {WORDS} words | Ten times as many | Ratio | Memory / file size |");
    println!("|---|---|---|---|---|");
    for shape in SHAPES {
        let (few, many) = (shape.file(WORDS), shape.file(10 * WORDS));
        let (mut small, mut large, mut memory) = (f64::INFINITY, f64::INFINITY, 0.0_f64);
        // The two take turns and run equally long, so that a busy machine slows both alike.
        for _ in 0..RUNS {
            for (best, file, reads) in [(&mut small, &few, 10), (&mut large, &many, 1)] {
                let (time, peak) = measure(file, reads);
                (*best, memory) = (best.min(time), memory.max(peak));
            }
        }
        let (name, ratio) = (shape.name, large / small);
        println!("| {name} | {small:.0} ms | {large:.0} ms | {ratio:.1} | {memory:.1} |");
    }
}

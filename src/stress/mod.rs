//! What `scripts/stress` runs at length, and the tests in brief.

mod readers;
#[cfg(test)]
mod soak;
#[cfg(test)]
mod winnable;

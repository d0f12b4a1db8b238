//! What `scripts/stress` runs at length, and the tests in brief.

mod peers;
mod readers;
#[cfg(test)]
mod soak;
#[cfg(test)]
mod winnable;

//! What has been added to the rules since format 2. A replay names those that it uses, so that a reader
//! which lacks one says so, and can still play the rest.

use crate::rules::Start;

type IsUsed = fn(&Start) -> bool;

const ADDITIONS: [(&str, IsUsed); 0] = [];

pub fn needed_by(start: &Start) -> Vec<String> {
    ADDITIONS.iter().filter(|(_, is_used)| is_used(start)).map(|&(name, _)| name.to_owned()).collect()
}

pub fn is_known(name: &str) -> bool {
    ADDITIONS.iter().any(|&(known, _)| known == name)
}

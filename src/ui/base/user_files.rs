//! Words for what can go wrong with the files that the game keeps for its user.

use crate::files::salvage::{Allowed, Flaw, Salvage};
use crate::files::{self, stored::Trouble};
use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum UserFile {
    Settings,
    Progress,
    Runs,
}

impl UserFile {
    pub(super) fn sentence(self, trouble: &Trouble) -> String {
        let file: &str = self.into();
        match trouble {
            Trouble::Unreadable(error) => tr!("file-unreadable", file = file, error = error.to_string()),
            Trouble::Unwritable(error) => tr!("file-unwritable", file = file, error = error.to_string()),
            Trouble::Newer => tr!("file-newer", file = file),
            Trouble::SetAside { reason, kept_as } => {
                tr!("file-damaged", file = file, error = reason.as_str(), path = files::shown(kept_as))
            }
        }
    }
}

pub(super) fn flaws(salvage: &Salvage) -> Option<String> {
    let (first, more) = salvage.summary()?;
    let all = first.iter().map(flaw).chain((more > 0).then(|| tr!("flaw-more", count = more)));
    all.reduce(|earlier, next| tr!("flaw-list", earlier = earlier, next = next))
}

fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::Unknown { path } => tr!("flaw-unknown", name = path.as_str()),
        Flaw::Refused { path, written, allowed } => {
            let allowed = match *allowed {
                Allowed::Object => tr!("allowed-object"),
                Allowed::List(count) => tr!("allowed-list", count = count),
                Allowed::Described(ref words) => words.clone(),
            };
            tr!("flaw-refused", name = path.as_str(), value = written.as_str(), allowed = allowed)
        }
    }
}

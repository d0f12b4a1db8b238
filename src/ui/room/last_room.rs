//! The token by which the last room knew this user, so that a game which is started again gets its seat back.

use crate::files;
use crate::net::Invitation;
use crate::net::protocol::Token;
use crate::ui::base::Folders;

/// Each room gets its own, so that no host learns what would pass for this user in another.
pub fn token_for(invitation: &Invitation, folders: &Folders) -> Token {
    let (path, room) = (folders.data.join("last-room"), invitation.room());
    let stored = std::fs::read_to_string(&path).unwrap_or_default();
    stored.strip_prefix(&room).and_then(|token| token.trim().parse().ok()).unwrap_or_else(|| {
        let token = rand::random();
        // Without the file they would come back as a newcomer, which is no reason to keep them out now.
        _ = files::write(&path, format!("{room} {token}\n").as_bytes());
        token
    })
}

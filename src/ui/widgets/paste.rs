//! Pasting into a text field. Bevy refuses the whole of a paste that is too long or ends in a line break, as
//! most copied lines do. So it is typed in, and the field takes what it can.

use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextSystems, TextEdit};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, type_pastes.before(EditableTextSystems));
}

fn type_pastes(mut fields: Query<&mut EditableText>, mut clipboard: If<ResMut<Clipboard>>) {
    for mut field in &mut fields {
        if let Some(place) = field.pending_edits.iter().position(|edit| matches!(edit, TextEdit::Paste)) {
            let copied = clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default();
            let line = super::one_line(&copied, usize::MAX);
            let letters = line.chars().take(field.max_characters.unwrap_or(usize::MAX));
            field
                .pending_edits
                .splice(place..=place, letters.map(|letter| TextEdit::Insert(letter.to_string().into())));
        }
    }
}

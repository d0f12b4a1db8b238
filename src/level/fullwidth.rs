//! The punctuation and digits that Chinese and Japanese keyboards type, which TOML does not know.

/// The character that a full-width one stands for.
pub fn plain(character: char) -> Option<char> {
    match character {
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32),
        '【' => Some('['),
        '】' => Some(']'),
        '、' => Some(','),
        '。' => Some('.'),
        '「' | '」' | '『' | '』' => Some('"'),
        '\u{3000}' => Some(' '),
        _ => None,
    }
}

pub fn made_plain(text: &str) -> String {
    text.chars().map(|character| plain(character).unwrap_or(character)).collect()
}

/// Names the first full-width character in `text`, and what to type in its place.
pub fn complaint(text: &str) -> Option<String> {
    text.chars().find_map(|character| {
        Some(match plain(character)? {
            ' ' => "this line has a special space, a full-width one; type a plain space".to_owned(),
            plain => format!("`{character}` is a full-width character; type the plain `{plain}`"),
        })
    })
}

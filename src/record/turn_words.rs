//! How a comment names the player to move, in English, Chinese, Japanese and Korean.

use crate::go::Color;

pub fn color_sign(c: char) -> Option<Color> {
    match c {
        '黑' | '黒' | '흑' => Some(Color::Black),
        '白' | '백' => Some(Color::White),
        _ => None,
    }
}

/// The player whom a text such as "White to play and live" or `黑先` gives the move.
pub fn player_to_move(text: &str) -> Option<Color> {
    let text = text.to_lowercase();
    let tasks =
        [" to play", " to move", " to live", " to kill", " first", " plays first", "'s turn"];
    let in_english = Color::BOTH.into_iter().filter_map(|color| {
        let name = color.protocol_name();
        Some((tasks.iter().filter_map(|task| text.find(&format!("{name}{task}"))).min()?, color))
    });
    let in_signs = text.char_indices().filter_map(|(at, sign)| {
        let rest = text[at + sign.len_utf8()..].trim_start_matches([' ', '棋', '方', 'の']);
        color_sign(sign)
            .filter(|_| rest.starts_with(['先', '番', '선']) || rest.starts_with("차례"))
            .map(|color| (at, color))
    });
    in_english.chain(in_signs).min_by_key(|&(at, _)| at).map(|(_, color)| color)
}

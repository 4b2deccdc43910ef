//! The goal that the words of a problem state, in English, Chinese, Japanese and Korean.

use crate::go::{Color, Goal};
use crate::record::color_sign;

const VERBS: [(&str, Goal); 10] = [
    ("live", Goal::Live),
    ("kill", Goal::Kill),
    ("save", Goal::Save),
    ("rescue", Goal::Save),
    ("escape", Goal::Save),
    ("capture", Goal::Capture),
    ("catch", Goal::Capture),
    ("connect", Goal::Connect),
    ("link", Goal::Connect),
    ("cut", Goal::Cut),
];
/// A verb states the task only after one of these words, so "the cut at A" does not.
const BEFORE_VERB: [&str; 7] = ["to", "and", "black", "white", "you", "please", "try"];
/// With these words the verbs tell what must not happen.
const NEGATIONS: [&str; 7] = ["prevent", "stop", "avoid", "not", "without", "threatens", "cannot"];
/// The goals in Chinese, Japanese and Korean.
const SIGNS: [(&str, Goal); 19] = [
    ("活", Goal::Live),
    ("生き", Goal::Live),
    ("사는", Goal::Live),
    ("杀", Goal::Kill),
    ("殺", Goal::Kill),
    ("죽이", Goal::Kill),
    ("救", Goal::Save),
    ("逃", Goal::Save),
    ("吃", Goal::Capture),
    ("取", Goal::Capture),
    ("잡", Goal::Capture),
    ("连", Goal::Connect),
    ("連", Goal::Connect),
    ("渡", Goal::Connect),
    ("ワタリ", Goal::Connect),
    ("연결", Goal::Connect),
    ("断", Goal::Cut),
    ("斷", Goal::Cut),
    ("끊", Goal::Cut),
];
/// These name a kind of problem or fight, though they hold a sign for a goal.
const NO_GOALS: [&str; 5] = ["死活", "对杀", "對殺", "判断", "判斷"];

/// The goals that an English text states, each as `player` sees it.
fn goals_in_english(text: &str, player: Color) -> Vec<Goal> {
    let words = Vec::from_iter(
        text.split(|c: char| !c.is_alphabetic() && c != '\'').filter(|word| !word.is_empty()),
    );
    let mut goals = Vec::new();
    let mut subject = player;
    if words.iter().any(|word| NEGATIONS.contains(word)) {
        return goals;
    }
    for (index, &word) in words.iter().enumerate() {
        let named = Color::from_protocol_name(word);
        subject = named.unwrap_or(subject);
        let is_task =
            index.checked_sub(1).is_none_or(|before| BEFORE_VERB.contains(&words[before]));
        if let Some(&(_, goal)) = VERBS.iter().find(|(verb, _)| *verb == word && is_task) {
            // A later colour is the object, as in "capture White and connect".
            let is_players = subject == player || !goals.is_empty();
            goals.push(if is_players { goal } else { goal.opposite() });
        }
    }
    goals
}

fn goals_in_signs(text: &str, player: Color) -> Vec<Goal> {
    let text = NO_GOALS.iter().fold(text.to_owned(), |text, word| text.replace(word, " "));
    let is_opponents =
        |at: usize| text[..at].chars().next_back().and_then(color_sign) == Some(player.opponent());
    let stated = SIGNS.iter().filter_map(|&(sign, goal)| {
        Some(if is_opponents(text.find(sign)?) && goal == Goal::Live { Goal::Kill } else { goal })
    });
    // "Black first, White dies."
    let death = text.find('死').filter(|&at| is_opponents(at)).map(|_| Goal::Kill);
    stated.chain(death).collect()
}

/// The goal of `player` that a text such as "Black to kill" or `黑先白死` states, if it states just one.
pub fn stated_goal(text: &str, player: Color) -> Option<Goal> {
    let text = text.to_lowercase();
    let goals = [goals_in_english(&text, player), goals_in_signs(&text, player)].concat();
    goals.first().copied().filter(|&first| goals.iter().all(|&goal| goal == first))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_of_a_file_state_the_goal() {
        for (text, goal) in [
            ("Black to live", Some(Goal::Live)),
            ("Black to play and kill.", Some(Goal::Kill)),
            ("Black to play. Can White live?", Some(Goal::Kill)),
            ("How can Black capture the cutting stones?", Some(Goal::Capture)),
            ("Connect!", Some(Goal::Connect)),
            ("黑先白死", Some(Goal::Kill)),
            ("黒先活き", Some(Goal::Live)),
            ("死活题 12, 黑先", None),
            ("Black to play. The cut at A was a mistake.", None),
            ("Black to prevent White from trying to connect", None),
            ("Black to live or to capture", None),
        ] {
            assert_eq!(stated_goal(text, Color::Black), goal, "{text}");
        }
    }
}

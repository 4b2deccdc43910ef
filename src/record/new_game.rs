use crate::go::{BoardSize, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NewGame {
    pub size: BoardSize,
    pub komi: f64,
    pub handicap: u8,
    /// `None` leaves them unsaid.
    pub rules: Option<RuleSet>,
}

impl Default for NewGame {
    fn default() -> Self {
        NewGame { size: BoardSize::STANDARD, komi: 6.5, handicap: 0, rules: None }
    }
}

impl NewGame {
    pub fn root_properties(&self) -> String {
        let (width, height) = (self.size.width(), self.size.height());
        let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
        let version = env!("CARGO_PKG_VERSION");
        let mut text = format!("GM[1]FF[4]CA[UTF-8]AP[Yomi:{version}]SZ[{size}]KM[{}]", self.komi);
        let stones = self.size.handicap_points(self.handicap);
        if !stones.is_empty() {
            text.push_str(&format!("HA[{}]AB", stones.len()));
            text.extend(stones.iter().map(|stone| format!("[{}]", stone.to_sgf())));
        }
        text.extend(self.rules.map(|rules| format!("RU[{}]", rules.sgf_name())));
        text
    }
}

//! The fonts of pictures and pages: which one has a character, and how wide it is there.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock};

use resvg::usvg::fontdb::{Database, Family, Query, Weight};

const LATIN: [&str; 5] = ["Arial", "Helvetica", "Liberation Sans", "Noto Sans", "DejaVu Sans"];
const CHINESE: [&str; 5] =
    ["Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei", "Hiragino Sans GB", "Heiti SC"];
const JAPANESE: [&str; 5] =
    ["Noto Sans CJK JP", "Source Han Sans JP", "Meiryo", "Yu Gothic", "Hiragino Sans"];
const KOREAN: [&str; 5] = [
    "Noto Sans CJK KR",
    "Source Han Sans KR",
    "Malgun Gothic",
    "Apple SD Gothic Neo",
    "NanumGothic",
];

/// The system's fonts, and bundled ones for Latin text and emoji on a system that has none.
pub fn installed_fonts() -> Arc<Database> {
    static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
        let mut fonts = Database::new();
        fonts.load_font_data(epaint_default_fonts::UBUNTU_LIGHT.to_vec());
        let bundled = family_names(&fonts).next().unwrap_or_default().to_owned();
        fonts.load_font_data(epaint_default_fonts::NOTO_EMOJI_REGULAR.to_vec());
        fonts.load_system_fonts();
        let installed = LATIN.into_iter().find(|name| family_names(&fonts).any(|it| it == *name));
        fonts.set_sans_serif_family(installed.unwrap_or(&bundled));
        Arc::new(fonts)
    });
    Arc::clone(&FONTS)
}

fn family_names(fonts: &Database) -> impl Iterator<Item = &str> {
    fonts.faces().filter_map(|face| Some(face.families.first()?.0.as_str()))
}

/// The three languages draw some of the characters that they share differently.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum HanStyle {
    Chinese,
    Japanese,
    Korean,
}

impl HanStyle {
    /// Kana or hangul tell the language.
    pub fn of(text: &str) -> HanStyle {
        let telling = |character| match character {
            '\u{3041}'..='\u{30fa}' => Some(HanStyle::Japanese),
            '\u{ac00}'..='\u{d7a3}' => Some(HanStyle::Korean),
            _ => None,
        };
        text.chars().find_map(telling).unwrap_or(HanStyle::Chinese)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FontStyle {
    pub is_bold: bool,
    pub han: HanStyle,
}

/// A family's place among those of [`Fonts`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FamilyId(usize);

#[derive(Clone, Copy)]
pub struct Glyph {
    pub character: char,
    pub family: FamilyId,
    /// The width in units of the font size.
    pub advance: f32,
}

pub struct Fonts {
    database: Arc<Database>,
    /// The one for Latin text first.
    families: Vec<String>,
    known: HashMap<FontStyle, HashMap<char, Option<Glyph>>>,
    /// The characters that were asked for and that no font has.
    pub missing: BTreeSet<char>,
}

impl Fonts {
    pub fn installed() -> Fonts {
        let database = installed_fonts();
        let latin = database.family_name(&Family::SansSerif);
        let all = BTreeSet::from_iter(family_names(&database));
        let families = [latin].into_iter().chain(all).map(str::to_owned).collect();
        Fonts { database, families, known: HashMap::new(), missing: BTreeSet::new() }
    }

    pub fn name(&self, FamilyId(place): FamilyId) -> &str {
        &self.families[place]
    }

    /// A question mark stands in for a character that no font has.
    pub fn glyph(&mut self, character: char, style: FontStyle) -> Glyph {
        self.remembered(character, style).unwrap_or_else(|| {
            self.missing.insert(character);
            let blank = Glyph { character: ' ', family: FamilyId(0), advance: 0.5 };
            self.remembered('?', style).unwrap_or(blank)
        })
    }

    fn remembered(&mut self, character: char, style: FontStyle) -> Option<Glyph> {
        if let Some(&known) = self.known.get(&style).and_then(|glyphs| glyphs.get(&character)) {
            return known;
        }
        let found = self.find(character, style);
        self.known.entry(style).or_default().insert(character, found);
        found
    }

    fn find(&self, character: char, style: FontStyle) -> Option<Glyph> {
        let regional = match style.han {
            HanStyle::Chinese => CHINESE,
            HanStyle::Japanese => JAPANESE,
            HanStyle::Korean => KOREAN,
        };
        let place_of = |name| self.families.iter().position(|family| family == name);
        let preferred = regional.into_iter().chain(LATIN).filter_map(place_of);
        [0].into_iter().chain(preferred).chain(1..self.families.len()).find_map(|place| {
            let face = self.database.query(&Query {
                families: &[Family::Name(&self.families[place])],
                weight: if style.is_bold { Weight::BOLD } else { Weight::NORMAL },
                ..Query::default()
            })?;
            let advance = self.database.with_face_data(face, |data, index| {
                let face = ttf_parser::Face::parse(data, index).ok()?;
                let glyph = face.glyph_index(character)?;
                // A font of pictures, as for coloured emoji, has no outline to print.
                (character.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
                    .then_some(())?;
                Some(f32::from(face.glyph_hor_advance(glyph)?) / f32::from(face.units_per_em()))
            })??;
            Some(Glyph { character, family: FamilyId(place), advance })
        })
    }
}

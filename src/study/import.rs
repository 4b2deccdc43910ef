//! Imports ratings from the marks, comments and analysis that other programs write, and says what
//! it has rated and what it has left.

use std::collections::{BTreeMap, HashMap};

use super::analysis::StoredAnalysis;
use super::marks::{
    Convention, MarkedProblem, NoProblem, entries_of, ratings_by_main_line, ratings_by_marks,
};
use crate::go::rounded;
use crate::record::go_games;
use crate::record::tree::{Edit, NodeId, Properties, Tree};
use crate::study::rating::{Rating, Scale, with_own_rating, with_score};

/// Stands in the place of an engine's name beside the ratings that are taken from stored analysis.
const STORED_ANALYSIS: &str = "Stored analysis";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum RatingSource {
    /// The right and wrong lines of a problem
    Marks,
    /// A value such as W+2.5 that opens a leaf's comment
    Comments,
    /// Black's lead as stored by KaTrain, Lizzie, LizzieYzy, q5Go, Ogatak, Sabaki or Yomi
    Analysis,
    /// The main line of a problem is its answer, and the solver's other moves are wrong
    MainLine,
}

/// Why a leaf was left unrated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WhyUnrated {
    LeftOpen,
    OnlyRemarks,
    UnmarkedProblem,
    NoProblem,
    NoValueInComment,
    OnlyWinrate,
    UnreadableAnalysis,
    NoAnalysis,
}

/// What an import would do to a file.
pub struct Import {
    pub edits: Vec<Edit>,
    pub source: RatingSource,
    pub rated: Vec<Rating>,
    /// Leaves that have a `V` already.
    pub kept: usize,
    pub left: BTreeMap<WhyUnrated, usize>,
}

fn opening_value(properties: Properties) -> Option<Rating> {
    let text = properties.get("C")?.start(40).text();
    let word = text
        .split(|c: char| c.is_whitespace() || ";:)!".contains(c))
        .find(|word| !word.is_empty())?;
    let is_lead = word.starts_with(['b', 'B', 'w', 'W']) && word.get(1..2) == Some("+");
    Rating::from_typed(word.trim_end_matches(['.', ','])).filter(|_| is_lead)
}

fn stored_lead(tree: &Tree, leaf: NodeId) -> Result<Rating, WhyUnrated> {
    let analysis = StoredAnalysis::current(tree, leaf);
    // An engine's sixth decimal means nothing.
    let lead = analysis.lead.and_then(|lead| Rating::new(rounded(lead, 2)));
    lead.ok_or_else(|| match analysis.winrate {
        Some(_) => WhyUnrated::OnlyWinrate,
        None if StoredAnalysis::is_unreadable(tree.properties(leaf)) => {
            WhyUnrated::UnreadableAnalysis
        }
        None => WhyUnrated::NoAnalysis,
    })
}

impl Import {
    /// Rates every leaf without a `V` for which `source` has a value. A problem that is rated also
    /// gets the life-and-death scale.
    pub fn of(tree: &Tree, source: RatingSource) -> Import {
        Import::where_problem_is(tree, source, None, |_| true)
    }

    /// The same for marks, but only of games that are problems beyond doubt.
    pub fn of_certain_problems(tree: &Tree) -> Import {
        Import::of_excerpt(tree, None)
    }

    /// The same for games that were taken from a collection which marks its lines by `shared`.
    pub fn of_excerpt(tree: &Tree, shared: Option<Convention>) -> Import {
        Import::where_problem_is(tree, RatingSource::Marks, shared, |problem| problem.is_certain)
    }

    fn where_problem_is(
        tree: &Tree,
        source: RatingSource,
        shared: Option<Convention>,
        is_wanted: fn(&MarkedProblem) -> bool,
    ) -> Import {
        let mut import = Import {
            edits: Vec::new(),
            source,
            rated: Vec::new(),
            kept: 0,
            left: Default::default(),
        };
        match source {
            RatingSource::Comments => go_games(tree).for_each(|root| {
                import.rate(tree, root, |leaf| {
                    opening_value(tree.properties(leaf)).ok_or(WhyUnrated::NoValueInComment)
                })
            }),
            RatingSource::Analysis => go_games(tree)
                .for_each(|root| import.rate(tree, root, |leaf| stored_lead(tree, leaf))),
            RatingSource::Marks | RatingSource::MainLine => {
                let problem = |root| {
                    let problem = MarkedProblem::of(tree, root)?;
                    if is_wanted(&problem) { Ok(problem) } else { Err(NoProblem::OnlyRemarks) }
                };
                let entries = go_games(tree).flat_map(|root| entries_of(tree, root));
                let games = Vec::from_iter(entries.map(|top| (top, problem(top))));
                let problems = games.iter().filter_map(|(_, problem)| problem.as_ref().ok());
                let shared = shared.or_else(|| {
                    Convention::shared_by(problems.filter_map(|it| it.convention(tree)))
                });
                import.rate_problems(tree, games, shared);
            }
        }
        import
    }

    fn rate_problems(
        &mut self,
        tree: &Tree,
        games: Vec<(NodeId, Result<MarkedProblem, NoProblem>)>,
        shared: Option<Convention>,
    ) {
        let has_scale = |root| tree.properties(root).get("YS").is_some();
        for (top, problem) in games {
            let root = tree.root_of(top);
            let ratings: Result<HashMap<NodeId, Rating>, WhyUnrated> = match problem {
                Ok(problem) if self.source == RatingSource::MainLine => {
                    Ok(ratings_by_main_line(tree, &problem))
                }
                // A problem on Yomi's scale is judged by its ratings, whatever company it keeps.
                Ok(problem) => (problem.convention(tree).or(shared.filter(|_| !has_scale(root))))
                    .map(|convention| ratings_by_marks(tree, &problem, convention))
                    .ok_or(WhyUnrated::UnmarkedProblem),
                Err(NoProblem::OnlyRemarks) => Err(WhyUnrated::OnlyRemarks),
                Err(NoProblem::Unmarked) => Err(WhyUnrated::NoProblem),
            };
            let before = self.edits.len();
            self.rate(tree, top, |leaf| match &ratings {
                Ok(ratings) => ratings.get(&leaf).copied().ok_or(WhyUnrated::LeftOpen),
                Err(reason) => Err(*reason),
            });
            if self.edits.len() > before && !has_scale(root) {
                let text = Scale::LifeAndDeath.written_into(tree.properties(root));
                self.edits.push(Edit::SetProperties { node: root, text: text.into() });
            }
        }
    }

    fn rate(
        &mut self,
        tree: &Tree,
        root: NodeId,
        rating: impl Fn(NodeId) -> Result<Rating, WhyUnrated>,
    ) {
        for leaf in tree.subtree(root).filter(|&node| tree.is_leaf(node)) {
            let properties = tree.properties(leaf);
            if properties.get("V").is_some() {
                self.kept += 1;
                continue;
            }
            match rating(leaf) {
                Ok(rating) => {
                    let text = match self.source {
                        RatingSource::Analysis => {
                            with_score(tree, leaf, properties, rating, STORED_ANALYSIS)
                        }
                        _ => with_own_rating(properties, rating),
                    };
                    self.edits.push(Edit::SetProperties { node: leaf, text: text.into() });
                    self.rated.push(rating);
                }
                Err(reason) => *self.left.entry(reason).or_default() += 1,
            }
        }
    }

    /// The source to offer for a file that has just been opened.
    pub fn offer(tree: &Tree) -> Option<RatingSource> {
        let rates = |import: &Import| !import.rated.is_empty();
        let has_unmarked_choice = |root| {
            MarkedProblem::of(tree, root)
                .is_ok_and(|problem| !problem.has_marks() && tree.is_fork(problem.start))
        };
        let by_values = [RatingSource::Comments, RatingSource::Analysis];
        (rates(&Import::of_certain_problems(tree)).then_some(RatingSource::Marks))
            .or_else(|| by_values.into_iter().find(|&source| rates(&Import::of(tree, source))))
            .or_else(|| {
                let is_unrated = || Import::of(tree, RatingSource::MainLine).kept == 0;
                (go_games(tree).flat_map(|root| entries_of(tree, root)).any(has_unmarked_choice)
                    && is_unrated())
                .then_some(RatingSource::MainLine)
            })
    }
}

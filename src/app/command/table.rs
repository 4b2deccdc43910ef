#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    Tools,
    Node,
    Go,
    Rate,
    Study,
    Library,
    Engine,
    View,
    Help,
}

impl Menu {
    pub const ALL: [Menu; 11] = [
        Menu::File,
        Menu::Edit,
        Menu::Tools,
        Menu::Node,
        Menu::Go,
        Menu::Rate,
        Menu::Study,
        Menu::Library,
        Menu::Engine,
        Menu::View,
        Menu::Help,
    ];

    pub fn title(self) -> String {
        format!("{self:?}")
    }

    pub fn commands(self) -> impl Iterator<Item = Command> {
        self.groups().flat_map(|group| group.commands.iter().copied())
    }

    pub fn groups(self) -> impl Iterator<Item = &'static Group> {
        GROUPS.iter().filter(move |group| group.menu == self)
    }
}

/// A run of commands between separators, or a submenu.
pub struct Group {
    menu: Menu,
    pub submenu: Option<&'static str>,
    pub commands: &'static [Command],
}

/// Each row is a command, its label and its keys. Each block is a group in a menu, and one with a
/// title is a submenu.
macro_rules! commands {
    (@title) => { None };
    (@title $title:literal) => { Some($title) };
    ($($menu:ident $($submenu:literal)? { $($command:ident $label:literal [$($key:literal),*],)+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Command { $($($command,)+)+ }

        const GROUPS: &[Group] = &[$(Group { menu: Menu::$menu, submenu: commands!(@title $($submenu)?), commands: &[$(Command::$command),+] },)+];

        impl Command {
            pub const ALL: &[Command] = &[$($(Command::$command,)+)+];

            pub fn label(self) -> &'static str {
                match self { $($(Command::$command => $label,)+)+ }
            }

            pub(super) fn default_keys(self) -> &'static [&'static str] {
                match self { $($(Command::$command => &[$($key),*],)+)+ }
            }
        }
    };
}

// The settings file knows a command by its name here, so none may be renamed.
// B, W, digits and signs begin a typed rating, so no command may have them as bare keys.
commands! {
    File {
        NewGame "New game…" ["Ctrl+N"],
        NewProblem "New problem…" ["Ctrl+Shift+N"],
        Open "Open…" ["Ctrl+O"],
    }
    File "Open in another way" {
        OpenFolder "Open a folder…" [],
        OpenPath "Open by typing a path…" ["Ctrl+L"],
        Reopen "Reopen with encoding…" [],
    }
    File {
        Save "Save" ["Ctrl+S"],
        SaveAs "Save as…" ["Ctrl+Shift+S"],
    }
    File "Save in another way" {
        SaveToPath "Save by typing a path…" ["Ctrl+Shift+L"],
        SaveEachGame "Save each game as a file…" [],
    }
    File {
        Export "Export…" ["Ctrl+E"],
        Print "Print" ["Ctrl+P"],
    }
    File "This file" {
        GameInfo "Game information…" ["Ctrl+I"],
        Games "Games in this file…" ["Ctrl+G"],
        AddFiles "Add the games of a file…" [],
        AddFolder "Add the games of a folder…" [],
        Merge "Merge a file into this tree…" [],
        Warnings "Warnings about this file…" [],
    }
    File {
        CloseTab "Close" ["Ctrl+W"],
        Quit "Quit" ["Ctrl+Q"],
    }
    Edit {
        Undo "Undo" ["Ctrl+Z"],
        Redo "Redo" ["Ctrl+Shift+Z", "Ctrl+Y"],
    }
    Edit {
        Cut "Cut branch" ["Ctrl+X"],
        Copy "Copy branch" ["Ctrl+C"],
        Paste "Paste" ["Ctrl+V"],
    }
    Edit "Copy as" {
        CopyPosition "Copy the position as Go-FEN" ["Ctrl+Shift+C"],
        CopyDiagram "Copy a text diagram" [],
    }
    Edit {
        ToolInsert "Insert moves" ["Insert", "Ctrl+Shift+I"],
        DeleteNode "Delete this node only" ["Shift+Backspace"],
        DeleteBranch "Delete branch" ["Ctrl+Delete", "Ctrl+Backspace"],
    }
    Edit "Order of variations" {
        PromoteVariation "Move variation up" ["Ctrl+Up"],
        DemoteVariation "Move variation down" ["Ctrl+Down"],
        MakeMainLine "Make this the main line" ["Shift+M"],
    }
    Edit "Rotate, mirror, swap colours" {
        Rotate "Rotate the board" [],
        MirrorLeftRight "Mirror left and right" [],
        MirrorTopBottom "Mirror top and bottom" [],
        SwapColors "Swap the colours" [],
    }
    Edit {
        Preferences "Preferences…" ["Ctrl+Comma"],
    }
    Tools {
        ToolPlay "Play moves" ["Ctrl+1", "Escape"],
        Pass "Pass" ["P"],
        SwitchMover "Play the other colour next" ["X"],
    }
    Tools {
        ToolBlack "Set up black stones" ["Ctrl+2"],
        ToolWhite "Set up white stones" ["Ctrl+3"],
    }
    Tools "Marks" {
        ToolTriangle "Triangles" ["Ctrl+4"],
        ToolSquare "Squares" ["Ctrl+5"],
        ToolCircle "Circles" ["Ctrl+6"],
        ToolCross "Crosses" ["Ctrl+7"],
    }
    Tools {
        ToolLetters "Letters" ["Ctrl+8"],
        ToolNumbers "Numbers" ["Ctrl+9"],
        ToolLabel "Text labels" [],
    }
    Tools "Lines and dimming" {
        ToolLine "Lines" [],
        ToolArrow "Arrows" [],
        ToolDim "Dim points" [],
    }
    Tools {
        ToolCount "Count the game" [],
    }
    Node {
        EditComment "Edit the comment" ["C"],
        NodeProperties "Name and SGF properties" ["F2"],
        Hotspot "Hotspot" [],
        BlackToPlay "Set Black to play" [],
        WhiteToPlay "Set White to play" [],
        NumberFromOne "Number this variation from 1" [],
    }
    Node {
        GoodMove "Good move" [],
        BadMove "Bad move" [],
        InterestingMove "Interesting move" [],
        DoubtfulMove "Doubtful move" [],
    }
    Node "Position" {
        GoodForBlack "Good for Black" [],
        GoodForWhite "Good for White" [],
        EvenPosition "Even position" [],
        UnclearPosition "Unclear position" [],
    }
    Go "Step" {
        Back "Back" ["Left"],
        Forward "Forward" ["Right"],
        JumpBack "Ten moves back" ["Shift+Left"],
        JumpForward "Ten moves forward" ["Shift+Right"],
        PreviousVariation "Previous variation" ["Up"],
        NextVariation "Next variation" ["Down"],
        PreviousFork "Previous fork" ["Ctrl+Left"],
        NextFork "Next fork" ["Ctrl+Right"],
    }
    Go {
        Start "Start" ["Home"],
        End "End of the line" ["End"],
        MainLine "Back to the main line" ["M"],
        GoToMove "Go to move number…" ["Ctrl+J"],
        ToolFindMove "Go to the move that placed a stone" [],
    }
    Go {
        PreviousMistake "Previous mistake" ["Shift+K"],
        NextMistake "Next mistake" ["K"],
    }
    Go {
        BestMove "Best move" ["Space"],
        FollowBestLine "Follow the best line" ["Shift+Space"],
    }
    Go "Find" {
        Find "Find text" ["Ctrl+F"],
        FindNext "Find next" ["F3"],
        FindPrevious "Find previous" ["Shift+F3"],
    }
    Go "Games and tabs" {
        PreviousGame "Previous game" ["PageUp"],
        NextGame "Next game" ["PageDown"],
        PreviousTab "Previous tab" ["Ctrl+PageUp", "Ctrl+Shift+Tab"],
        NextTab "Next tab" ["Ctrl+PageDown", "Ctrl+Tab"],
    }
    Rate "Rate this leaf" {
        RateMinus2 "Rate -2" ["A"],
        RateMinus1 "Rate -1" ["S"],
        RateZero "Rate 0" ["D"],
        RatePlus1 "Rate +1" ["F"],
        RatePlus2 "Rate +2" ["G"],
    }
    Rate "Scale" {
        ScalePoints "Scale: points" [],
        ScaleSteps "Scale: five steps" [],
        ScaleLife "Scale: life and death" [],
    }
    Rate "Rate from the file" {
        ImportMarks "Rate from right and wrong marks" [],
        ImportMainLine "Rate with the main line as the answer" [],
        ImportComments "Rate from values in comments" [],
        ImportAnalysis "Rate from stored analysis" [],
    }
    Rate {
        ClearRating "Clear the rating" ["Delete", "Backspace"],
        ClearOwnRatings "Clear my ratings in this branch" [],
        EraseStale "Erase ratings that are no longer on a leaf" [],
    }
    Rate {
        NextUnrated "Next unrated leaf" ["N"],
        PreviousUnrated "Previous unrated leaf" ["Shift+N"],
        NextOpen "Next leaf that matters" ["J"],
        FocusSubtree "Only this branch matters" ["Shift+J"],
        AdvanceAfterRating "Move on after rating" [],
    }
    Rate "Sort" {
        SortNode "Sort the next moves" ["O"],
        SortSubtree "Sort this branch" ["Shift+O"],
        SortTree "Sort the whole tree" ["Ctrl+R"],
    }
    Study "Joseki" {
        Grow "Grow a tree from here…" ["Shift+G"],
        CheckJoseki "Check the tree with the engine" [],
        RateInOpening "Rate in a whole-board position…" [],
        MyMove "My move, for my repertoire" ["Shift+C"],
        WhatIf "Leave this branch out as a what-if" [],
        LeaveOutSetup "Leave out all branches that add stones" [],
    }
    Study {
        Solve "Solve this position" ["Y"],
        AddSolution "Add the solution" ["Shift+Y"],
        Refute "Refute this move" [],
        ProveLeaves "Rate unrated leaves by the solver" [],
        CheckTree "Check my tree" ["Ctrl+T"],
    }
    Study "The solver's group" {
        SolverGroup "Choose the solver's group" [],
        SolverRegion "Correct the solver's region" [],
        ForgetTarget "Clear the solver's group" [],
    }
    Study {
        Drill "Drill…" ["Ctrl+D"],
        RetryMistakes "Retry my mistakes…" [],
    }
    Study "Drilling" {
        ContinueDrill "Continue the last drill" [],
        Students "Students and their progress…" [],
        DrillNext "Next problem" ["Enter"],
        DrillRetry "Try this problem again" ["Shift+R"],
        DrillHint "Give me a hint" ["F4"],
        DrillAnswer "Show the answer" ["Shift+A"],
        DrillInGame "See the mistake in its game" [],
        DrillAddMove "Add the unknown move to the tree" [],
        DrillGoOn "Practise what is left" [],
        StopDrill "End the drill" ["Ctrl+Shift+D"],
    }
    Study "Transpositions" {
        NextTwin "Go to the transposition" ["T"],
        BorrowValues "Borrow values from transpositions" [],
        SymmetricTwins "Count mirrored positions too" [],
    }
    Library {
        Explorer "Show the explorer" ["Shift+L"],
        SearchBoard "Search for the whole board" [],
        SearchCorner "Search for the corner" [],
        SearchRegion "Search for a dragged region" ["Shift+Q"],
    }
    Library {
        BuildFromLibrary "Build a tree from the library…" [],
        CommonestLeaf "Go to the commonest unrated leaf" ["Shift+U"],
        CompareGames "Compare my games with this tree" [],
    }
    Library {
        LibraryFolders "Folders of games…" [],
    }
    Engine {
        Review "Review the game" ["F9"],
        ReviewAll "Review all games in this tab" [],
        ReviewFolder "Review a folder…" [],
    }
    Engine {
        Suggest "Suggest a move" ["I"],
        LiveAnalysis "Live analysis" ["E"],
        FindMissing "What am I missing?" ["Shift+I"],
        EngineRegion "Limit the engine to a region" ["R"],
    }
    Engine "Rate leaves" {
        RateByScore "Rate unrated leaves by score" [],
        RateAsJoseki "Rate unrated leaves as joseki" [],
        RateByWholeBoard "Rate unrated leaves by whole-board score" [],
        RateByLife "Rate unrated leaves by life and death" [],
        RateAgain "Rate all leaves again, mine too" [],
        ClearEngineRatings "Clear all engine ratings" [],
    }
    Engine "Play a game" {
        Play "Play from here…" [],
        Resign "Resign" [],
        StopPlay "Stop playing" [],
    }
    Engine {
        Engines "Engines…" ["Ctrl+Shift+E"],
        Network "Network of the built-in engine…" [],
    }
    Engine "Restart or stop" {
        RestartEngine "Restart the engine" [],
        StopEngines "Stop all engines" [],
    }
    View {
        ViewTree "Tree view" ["F5"],
        ViewGame "Game view" ["F6"],
        ViewProblem "Problem view" ["F7"],
    }
    View {
        HideAnswers "Hide the answers" ["F8"],
        Ownership "Show ownership" ["Shift+E"],
        TopMoves "Show the top moves" ["Shift+T"],
        BetterLine "Show the better line" ["Q"],
        BestLineOnBoard "Best line on the board" ["L"],
    }
    View "Board" {
        ZoomToCorner "Zoom to the corner" ["Z"],
        Coordinates "Coordinates" [],
        MoveNumbers "Move numbers" ["V"],
        Sound "Stone sounds" [],
    }
    View "Tree" {
        ToggleFold "Fold or unfold this branch" ["H"],
        FoldRated "Fold what is fully rated" ["Shift+H"],
        FoldAroundPath "Fold around the current path" [],
        UnfoldAll "Unfold everything" ["U"],
        VerticalTree "Tree grows downwards" [],
        ProblemTree "Show the tree of a problem" [],
    }
    View "Theme" {
        ThemeSystem "System theme" [],
        ThemeLight "Light theme" [],
        ThemeDark "Dark theme" [],
    }
    View "Size" {
        ZoomIn "Larger" ["Ctrl+Equals", "Ctrl+Plus", "Ctrl+Shift+Plus"],
        ZoomOut "Smaller" ["Ctrl+Minus"],
        ZoomReset "Normal size" ["Ctrl+0"],
    }
    Help {
        Manual "Manual" ["Shift+F1"],
        Palette "Command palette…" ["Ctrl+K", "Ctrl+Shift+P"],
        Keys "Keys…" ["F1"],
        About "About Yomi…" [],
    }
}

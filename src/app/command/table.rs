#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    Tools,
    Node,
    Go,
    Rate,
    Study,
    Engine,
    View,
    Help,
}

impl Menu {
    pub const ALL: [Menu; 10] = [
        Menu::File,
        Menu::Edit,
        Menu::Tools,
        Menu::Node,
        Menu::Go,
        Menu::Rate,
        Menu::Study,
        Menu::Engine,
        Menu::View,
        Menu::Help,
    ];

    pub fn title(self) -> String {
        format!("{self:?}")
    }

    pub fn commands(self) -> impl Iterator<Item = Command> {
        self.groups().flat_map(|group| group.iter().copied())
    }

    /// The runs of commands between separators.
    pub fn groups(self) -> impl Iterator<Item = &'static [Command]> {
        GROUPS.iter().filter(move |group| group.menu == self).map(|group| group.commands)
    }
}

struct Group {
    menu: Menu,
    commands: &'static [Command],
}

/// Each row is a command, its label and its keys. Each block is a group in a menu.
macro_rules! commands {
    ($($menu:ident { $($command:ident $label:literal [$($key:literal),*],)+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Command { $($($command,)+)+ }

        const GROUPS: &[Group] = &[$(Group { menu: Menu::$menu, commands: &[$(Command::$command),+] },)+];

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
        Open "Open…" ["Ctrl+O"],
        OpenPath "Open by typing a path…" ["Ctrl+L"],
        Reopen "Reopen with encoding…" [],
    }
    File {
        Save "Save" ["Ctrl+S"],
        SaveAs "Save as…" ["Ctrl+Shift+S"],
        SaveToPath "Save by typing a path…" ["Ctrl+Shift+L"],
    }
    File {
        Merge "Merge a file into this tree…" [],
        Export "Export…" ["Ctrl+E"],
    }
    File {
        GameInfo "Game information…" ["Ctrl+I"],
        Games "Games in this file…" ["Ctrl+G"],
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
        CopyPosition "Copy the position as Go-FEN" ["Ctrl+Shift+C"],
        CopyDiagram "Copy a text diagram" [],
    }
    Edit {
        Pass "Pass" ["P"],
        SwitchMover "Play the other colour next" ["X"],
        EditComment "Edit the comment" ["C"],
    }
    Edit {
        PromoteVariation "Move variation up" ["Ctrl+Up"],
        DemoteVariation "Move variation down" ["Ctrl+Down"],
        MakeMainLine "Make this the main line" ["Shift+M"],
        DeleteBranch "Delete branch" ["Ctrl+Delete", "Ctrl+Backspace"],
    }
    Edit {
        Rotate "Rotate the board" [],
        MirrorLeftRight "Mirror left and right" [],
        MirrorTopBottom "Mirror top and bottom" [],
        SwapColors "Swap the colours" [],
    }
    Tools {
        ToolPlay "Play moves" ["Ctrl+1", "Escape"],
        ToolBlack "Set up black stones" ["Ctrl+2"],
        ToolWhite "Set up white stones" ["Ctrl+3"],
    }
    Tools {
        ToolTriangle "Triangles" ["Ctrl+4"],
        ToolSquare "Squares" ["Ctrl+5"],
        ToolCircle "Circles" ["Ctrl+6"],
        ToolCross "Crosses" ["Ctrl+7"],
        ToolLetters "Letters" ["Ctrl+8"],
        ToolNumbers "Numbers" ["Ctrl+9"],
        ToolLabel "Free labels" [],
        ToolLine "Lines" [],
        ToolArrow "Arrows" [],
        ToolDim "Dimming" [],
    }
    Tools {
        ToolCount "Count the game" [],
    }
    Node {
        NodeProperties "Name and raw properties" ["F2"],
        Hotspot "Hotspot" [],
        BlackToPlay "Set Black to play" [],
        WhiteToPlay "Set White to play" [],
    }
    Node {
        GoodMove "Good move" [],
        BadMove "Bad move" [],
        InterestingMove "Interesting move" [],
        DoubtfulMove "Doubtful move" [],
    }
    Node {
        GoodForBlack "Good for Black" [],
        GoodForWhite "Good for White" [],
        EvenPosition "Even position" [],
        UnclearPosition "Unclear position" [],
    }
    Go {
        Back "Back" ["Left"],
        Forward "Forward" ["Right"],
        PreviousVariation "Previous variation" ["Up"],
        NextVariation "Next variation" ["Down"],
    }
    Go {
        Start "Start" ["Home"],
        End "End of the line" ["End"],
        PreviousFork "Previous fork" ["Ctrl+Left"],
        NextFork "Next fork" ["Ctrl+Right"],
        MainLine "Back to the main line" ["M"],
    }
    Go {
        BestMove "Best move" ["Space"],
        FollowBestLine "Follow the best line" ["Shift+Space"],
    }
    Go {
        Find "Find text" ["Ctrl+F"],
        FindNext "Find next" ["F3"],
        FindPrevious "Find previous" ["Shift+F3"],
        ToolFindMove "Find the move at a point" [],
    }
    Go {
        PreviousGame "Previous game" ["PageUp"],
        NextGame "Next game" ["PageDown"],
        PreviousTab "Previous tab" ["Ctrl+PageUp", "Ctrl+Shift+Tab"],
        NextTab "Next tab" ["Ctrl+PageDown", "Ctrl+Tab"],
    }
    Rate {
        RateMinus2 "Rate -2" ["A"],
        RateMinus1 "Rate -1" ["S"],
        RateZero "Rate 0" ["D"],
        RatePlus1 "Rate +1" ["F"],
        RatePlus2 "Rate +2" ["G"],
        ClearRating "Clear the rating" ["Delete", "Backspace"],
    }
    Rate {
        NextUnrated "Next unrated leaf" ["N"],
        PreviousUnrated "Previous unrated leaf" ["Shift+N"],
        NextOpen "Next leaf that matters" ["J"],
        FocusSubtree "Settle only this subtree" ["Shift+J"],
        AdvanceAfterRating "Move on after rating" [],
    }
    Rate {
        SortNode "Sort this node" ["O"],
        SortSubtree "Sort this subtree" ["Shift+O"],
        SortTree "Sort the whole tree" ["Ctrl+R"],
        KeepMainLine "Keep the main line first" [],
    }
    Rate {
        EraseStale "Erase all stale values" [],
    }
    Study {
        ScalePoints "Scale: points" [],
        ScaleSteps "Scale: five steps" [],
        ScaleLife "Scale: life and death" [],
    }
    Study {
        ImportMarks "Rate from right and wrong marks" [],
        ImportMainLine "Rate with the main line as the answer" [],
        ImportComments "Rate from values in comments" [],
        ImportAnalysis "Rate from stored analysis" [],
    }
    Study {
        NextTwin "Go to the transposition" ["T"],
        BorrowValues "Borrow values from transpositions" [],
        SymmetricTwins "Count mirrored positions too" [],
    }
    Study {
        Solve "Solve this position" ["Y"],
        AddSolution "Add the solution" ["Shift+Y"],
        ProveLeaves "Rate unrated leaves by the solver" [],
        CheckTree "Check my tree" ["Ctrl+T"],
        SolverGroup "Choose the solver's group" [],
        SolverRegion "Correct the solver's region" [],
        ForgetTarget "Clear the solver's group" [],
    }
    Study {
        Drill "Drill…" ["Ctrl+D"],
        DrillNext "Next problem" ["Enter"],
        DrillRetry "Try this problem again" ["Shift+R"],
        DrillAddMove "Add the unknown move to the tree" [],
        StopDrill "End the drill" ["Ctrl+Shift+D"],
    }
    Engine {
        Engines "Engines…" ["Ctrl+Shift+E"],
        Network "Network of the built-in engine…" [],
        RestartEngine "Restart the engine" [],
        StopEngines "Stop all engines" [],
    }
    Engine {
        Suggest "Suggest a move" ["I"],
        LiveAnalysis "Live analysis" ["E"],
        FindMissing "What am I missing?" ["Shift+I"],
        Ownership "Show ownership" ["Shift+E"],
        EngineRegion "Keep to a region" ["R"],
    }
    Engine {
        RateByScore "Rate unrated leaves by score" [],
        RateByLife "Rate unrated leaves by life and death" [],
        ClearEngineRatings "Clear all engine ratings" [],
    }
    Engine {
        Review "Review the game" [],
        PreviousMistake "Previous mistake" ["Shift+K"],
        NextMistake "Next mistake" ["K"],
    }
    Engine {
        Play "Play from here…" [],
        Resign "Resign" [],
        StopPlay "Stop playing" [],
    }
    View {
        BestLineOnBoard "Best line on the board" ["L"],
        ZoomToCorner "Zoom to the corner" ["Z"],
        Coordinates "Coordinates" [],
        MoveNumbers "Move numbers" ["V"],
    }
    View {
        ToggleFold "Fold or unfold this branch" ["H"],
        FoldRated "Fold what is fully rated" ["Shift+H"],
        FoldAroundPath "Fold around the current path" [],
        UnfoldAll "Unfold everything" ["U"],
        VerticalTree "Tree grows downwards" [],
    }
    View {
        ThemeSystem "System theme" [],
        ThemeLight "Light theme" [],
        ThemeDark "Dark theme" [],
    }
    View {
        ZoomIn "Larger" ["Ctrl+Equals", "Ctrl+Plus", "Ctrl+Shift+Plus"],
        ZoomOut "Smaller" ["Ctrl+Minus"],
        ZoomReset "Normal size" ["Ctrl+0"],
    }
    Help {
        Palette "Command palette…" ["Ctrl+K", "Ctrl+Shift+P"],
        Keys "Keys…" ["F1"],
        About "About Yomi…" [],
    }
}

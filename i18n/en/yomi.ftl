### The words of Yomi, in Fluent's syntax: https://projectfluent.org/fluent/guide/
###
### A message that begins in lower case is a cause. It follows a colon, or gets a capital letter and a
### full stop to stand alone. GROUPED($count) writes a number with its thousands set apart.

sentence-gap = { " " }
sentence-ended = { $text }.
list-gap = { ", " }
list-and = { $others } and { $last }
list-or = { $others } or { $last }

## Anchor

anchor-position-changed = the position has changed
anchor-tab-closed = the tab has been closed
anchor-tree-edited = the tree was edited meanwhile

## Ask

ask-about =
    A program for studying Go, and an editor for SGF files.

    Yomi is Go's word for reading ahead. MIT licence.
ask-changed = The file has changed
ask-changed-text = Another program has written { $path } since Yomi read it. Overwriting loses those changes.
ask-close-early = Close before the work is done?
ask-discard-all = Discard all
ask-discard-changes = Discard changes
ask-discard-work = Discard the work
ask-for-each = Ask for each
ask-go-to-move = Go to that move
ask-keep-change = Keep the change
ask-now-illegal = A later move has become illegal
ask-overwrite = Overwrite
ask-quit-early = Quit before the work is done?
ask-save = Save
ask-save-all = Save all
ask-save-as = Save as…
ask-save-your-changes = Save your changes?
ask-stop-and-keep = Stop and keep
ask-stop-text = You can stop it and keep what is done so far. Yomi then asks whether to save that.
ask-unsaved-file = { $name } has changes that will be lost otherwise.
ask-unsaved-files = These files have changes that will be lost otherwise:

## Board

board-title = Board

## Clipboard

clipboard-added-games =
    { $count ->
        [one] Added { $count } game with another start.
       *[other] Added { $count } games with another start.
    }
clipboard-copied-branch = The branch is on the clipboard, as SGF.
clipboard-copied-fen = Copied the position as Go-FEN.
clipboard-copying = Copying
clipboard-losses =
    { $count ->
        [one] Something was not carried over in { $count } place.
       *[other] Something was not carried over in { $count } places.
    }
clipboard-merged = Merged { $name }.
clipboard-merging = Merging
clipboard-nothing-new = The clipboard holds nothing that is not here already.
clipboard-nothing-was-copied = Nothing was copied.
clipboard-opening = Opening { $name }
clipboard-pasted = Pasted below this node.
clipboard-pasted-text = Pasted text
clipboard-pasted-with-setup = Pasted below this node, after a setup node with the position that it starts from.
clipboard-pasting = Pasting
clipboard-please-check = Please check

## Command

do-search-board = Search for the whole board
    .words = games database professional position fuseki opening
do-rate-by-whole-board = Rate unrated leaves by whole-board score
do-mirror-left-right = Mirror left and right
    .words = flip horizontally transform
do-rate-by-score = Rate unrated leaves by score
do-build-from-library = Build a tree from the library…
do-black-to-play = Set Black to play
do-doubtful-move = Doubtful move
do-back = Back
do-next-game = Next game
do-sort-subtree = Sort this branch
    .words = order reorder variations
do-scale-life = Scale: life and death
do-restart-engine = Restart the engine
do-tool-black = Set up black stones
    .words = add place put setup edit position
do-go-to-move = Go to move number…
    .words = jump
do-find-missing = What am I missing?
do-print = Print
    .words = handout worksheet homework pdf paper kifu
do-paste = Paste
do-game-info = Game information…
    .words = players names rank komi handicap rules result date event properties
do-number-from-one = Number this variation from 1
do-sound = Stone sounds
    .words = mute audio
do-students = Students and their progress…
    .words = pupils class teacher statistics
do-rate-plus-1 = Rate +1
do-drill-answer = Show the answer
    .words = solution give up
do-about = About Yomi…
    .words = version licence license
do-import-main-line = Rate with the main line as the answer
do-tool-count = Count the game
    .words = score scoring territory dead stones result who won
do-review-folder = Review a folder…
    .words = analyse analysis ai katago mistakes blunders graph winrate
do-rate-again = Rate all leaves again, mine too
do-top-moves = Show the top moves
    .words = candidates hints suggestions
do-open-path = Open by typing a path…
do-fold-around-path = Fold around the current path
    .words = collapse hide
do-manual = Manual
    .words = guide tutorial documentation instructions
do-tool-white = Set up white stones
    .words = add place put setup edit position
do-suggest = Suggest a move
    .words = hint best ai katago generate
do-vertical-tree = Tree grows downwards
    .words = vertical horizontal
do-tool-play = Play moves
do-live-analysis = Live analysis
    .words = analyse ponder ai katago winrate
do-next-twin = Go to the transposition
do-mirror-top-bottom = Mirror top and bottom
    .words = flip vertically transform
do-check-joseki = Check the tree with the engine
do-view-tree = Tree view
do-engines = Engines…
    .words = add attach manage katago leela gnu gtp ai
do-drill-next = Next problem
do-hide-answers = Hide the answers
    .words = class lesson teach present projector guess
do-save-to-path = Save by typing a path…
do-move-numbers = Move numbers
do-undo = Undo
    .words = take back revert mistake
do-save = Save
    .words = write keep sgf
do-open-folder = Open a folder…
    .words = load import directory collection
do-solve = Solve this position
    .words = tsumego life death problem kill live prove answer
do-resign = Resign
do-rate-zero = Rate 0
do-borrow-values = Borrow values from transpositions
do-games = Games in this file…
    .words = list collection problems manage reorder
do-switch-mover = Play the other colour next
    .words = switch change turn player
do-rate-plus-2 = Rate +2
do-grow = Grow a tree from here…
    .words = build generate engine
do-palette = Command palette…
do-compare-games = Compare my games with this tree
    .words = compare repertoire
do-zoom-reset = Normal size
do-focus-subtree = Only this branch matters
do-leave-out-setup = Leave out all branches that add stones
do-review-all = Review all games in this tab
    .words = analyse analysis ai katago mistakes blunders graph winrate
do-delete-node = Delete this node only
    .words = remove erase move
do-save-each-game = Save each game as a file…
    .words = split collection
do-tool-letters = Letters
    .words = markup labels text
do-refute = Refute this move
do-reopen = Reopen with encoding…
    .words = garbled characters charset chinese japanese korean text
do-drill-retry = Try this problem again
do-rate-minus-1 = Rate -1
do-delete-branch = Delete branch
    .words = remove erase prune variation node move
do-problem-tree = Show the tree of a problem
do-sort-tree = Sort the whole tree
    .words = order reorder variations
do-tool-square = Squares
    .words = markup symbols
do-advance-after-rating = Move on after rating
do-network = Network of the built-in engine…
    .words = katago model weights download neural
do-retry-mistakes = Retry my mistakes…
    .words = practice practise train blunders
do-redo = Redo
do-drill-go-on = Practise what is left
do-stop-engines = Stop all engines
do-explorer = Show the explorer
    .words = search games database professional pattern fuseki opening statistics
do-drill-hint = Give me a hint
do-import-marks = Rate from right and wrong marks
do-start = Start
    .words = first beginning
do-pass = Pass
    .words = tenuki skip
do-find-previous = Find previous
do-previous-tab = Previous tab
do-search-region = Search for a dragged region
    .words = games database professional pattern shape
do-commonest-leaf = Go to the commonest unrated leaf
do-sort-node = Sort the next moves
    .words = order reorder variations
do-tool-numbers = Numbers
    .words = markup labels text
do-toggle-fold = Fold or unfold this branch
    .words = collapse hide
do-best-move = Best move
do-best-line-on-board = Best line on the board
do-new-game = New game…
    .words = create empty board size handicap
do-check-tree = Check my tree
    .words = verify tsumego problem solver
do-symmetric-twins = Count mirrored positions too
do-drill-add-move = Add the unknown move to the tree
do-end = End of the line
    .words = last
do-follow-best-line = Follow the best line
do-zoom-to-corner = Zoom to the corner
    .words = crop
do-scale-points = Scale: points
do-continue-drill = Continue the last drill
do-cut = Cut branch
do-engine-region = Limit the engine to a region
do-clear-own-ratings = Clear my ratings in this branch
do-import-analysis = Rate from stored analysis
do-previous-mistake = Previous mistake
    .words = blunder error
do-what-if = Leave this branch out as a what-if
do-export = Export…
    .words = print handout worksheet homework answers pdf html png svg image picture diagram screenshot kifu figures share
do-unclear-position = Unclear position
do-open = Open…
    .words = load import sgf gib ngf ugf zip kifu game
do-my-move = My move, for my repertoire
    .words = repertoire
do-next-tab = Next tab
do-previous-unrated = Previous unrated leaf
do-solver-group = Choose the solver's group
do-view-game = Game view
do-close-tab = Close
do-ownership = Show ownership
    .words = territory estimate score influence heatmap
do-demote-variation = Move variation down
    .words = demote shift reorder
do-better-line = Show the better line
do-new-problem = New problem…
    .words = make create compose tsumego life death puzzle exercise
do-theme-system = System theme
do-tool-line = Lines
do-promote-variation = Move variation up
    .words = promote shift reorder
do-quit = Quit
    .words = exit
do-drill = Drill…
    .words = practice practise train quiz test exercise memorise flashcards solve problems tsumego
do-good-for-black = Good for Black
do-jump-forward = Ten moves forward
do-solver-region = Correct the solver's region
do-swap-colors = Swap the colours
    .words = invert reverse black white
do-tool-insert = Insert moves
    .words = add missing forgotten middle correct
do-library-folders = Folders of games…
    .words = add import games database professional
do-previous-fork = Previous fork
do-even-position = Even position
do-next-variation = Next variation
do-tool-label = Text labels
    .words = markup labels text
do-theme-light = Light theme
    .words = day mode
do-preferences = Preferences…
    .words = settings options configure
do-tool-dim = Dim points
do-tool-circle = Circles
    .words = markup symbols
do-fold-rated = Fold what is fully rated
    .words = collapse hide
do-find = Find text
    .words = search comment
do-rate-in-opening = Rate in a whole-board position…
do-next-fork = Next fork
do-unfold-all = Unfold everything
    .words = expand
do-theme-dark = Dark theme
    .words = night mode
do-coordinates = Coordinates
do-clear-rating = Clear the rating
    .words = remove delete erase value
do-find-next = Find next
do-make-main-line = Make this the main line
    .words = promote variation
do-add-files = Add the games of a file…
do-tool-cross = Crosses
    .words = markup symbols
do-save-as = Save as…
    .words = rename copy sgf
do-hotspot = Hotspot
    .words = bookmark
do-good-move = Good move
    .words = mark tesuji annotate
do-search-corner = Search for the corner
    .words = games database professional joseki
do-rate-as-joseki = Rate unrated leaves as joseki
do-zoom-out = Smaller
    .words = zoom out font text
do-interesting-move = Interesting move
do-import-comments = Rate from values in comments
do-next-mistake = Next mistake
    .words = blunder error
do-tool-arrow = Arrows
do-next-open = Next leaf that matters
do-rate-by-life = Rate unrated leaves by life and death
do-next-unrated = Next unrated leaf
    .words = red
do-edit-comment = Edit the comment
    .words = write add note text annotate
do-rate-minus-2 = Rate -2
do-jump-back = Ten moves back
do-solve-all = Solve all problems
    .words = tsumego collection answers
do-add-solution = Add the solution
    .words = tsumego problem answer
do-forward = Forward
do-stop-drill = End the drill
do-copy-position = Copy the position as Go-FEN
do-stop-play = Stop playing
do-tool-find-move = Go to the move that placed a stone
do-erase-stale = Erase ratings that are no longer on a leaf
do-review = Review the game
    .words = analyse analysis ai katago mistakes blunders graph winrate
do-previous-variation = Previous variation
do-previous-game = Previous game
do-copy = Copy branch
do-play = Play from here…
    .words = against computer ai bot opponent
do-keys = Keys…
    .words = keyboard shortcuts hotkeys
do-forget-target = Clear the solver's group
do-merge = Merge a file into this tree…
    .words = combine join import
do-white-to-play = Set White to play
do-prove-leaves = Rate unrated leaves by the solver
do-zoom-in = Larger
    .words = zoom in bigger font text
do-drill-in-game = See the mistake in its game
do-warnings = Warnings about this file…
    .words = errors repairs broken
do-node-properties = Name and SGF properties
do-scale-steps = Scale: five steps
do-copy-diagram = Copy a text diagram
    .words = ascii sensei's forum clipboard
do-main-line = Back to the main line
do-good-for-white = Good for White
do-tool-triangle = Triangles
    .words = markup symbols
do-rotate = Rotate the board
    .words = turn transform
do-view-problem = Problem view
do-bad-move = Bad move
    .words = mark blunder annotate
do-clear-engine-ratings = Clear all engine ratings
do-add-folder = Add the games of a folder…
# The palette also finds a command by its .words, many of which come from Sabaki and KaTrain. It
# passes over these fillers, which say nothing about the command that is meant.
palette-fillers = a an the my this to of for as how do i

## Comment

comment-best-line = best line { $moves }
comment-provisional-value = provisional value { $value }
comment-result = Result: { $result }
comment-title = Comment
comment-too-long =
    (This comment is too long to edit here. It is saved whole.)

    { $start }
comment-value = value { $value }
comment-what-if = a what-if

## Count

count-japanese-rules-assumed = Japanese rules (assumed)
count-komi = { $rules }, komi { $komi }
count-recorded = Recorded { $result }.
count-with-handicap = { $rules }, komi { $komi }, and { $bonus } more for the handicap

## Diagram

diagram-at = { $sign } at { $place }
diagram-circle = circle
diagram-cross = cross
diagram-no-area = it has no area
diagram-passes = { $number } passes
diagram-square = square
diagram-triangle = triangle

## Dialog

dialog-cancel = Cancel
dialog-ended-drill = The drill has ended, because a dialog about another tab is open.

## Download

download-broken-off = the connection broke off
download-refused = the server refused with the status { $status }
download-stalled = the server has sent nothing for { $count } seconds
download-unreachable = the server cannot be reached ({ $cause }). Check the internet connection
download-wrong-content = what arrived is not the right file, as its checksum differs

## Drill

drill-add-move = Add it to the tree
drill-all-again = Practise them all again
drill-answers-at = { $player } answers at { $point }.
drill-any-corner = any corner
drill-better-ko = There is a better ko.
drill-better-move = There is a better move.
drill-both-colours = both colours
drill-browse = Browse…
drill-corner = Corner
drill-corner-name = the { $corner } corner
drill-drilling = That has to wait until the drill ends.
drill-end-drill = End the drill
drill-engine-plays = The engine plays { $best }.
drill-extra = Nothing was due, so this is extra practice.
drill-fails = That does not work.
drill-find-better = The move of the game lost { $loss }. Find a better one.
drill-first-try = { $at_once } of { $all } solved at the first try
drill-folder = Folder
drill-from-this-position = From this position
drill-game-move = The game move was { $point }.
drill-go-on = Go on
drill-good = Good.
drill-good-enough = Good enough: { $point } loses only { $loss }.
drill-good-though = Good, though { $better } is better by { $points }.
drill-guessed = That was the move.
drill-guessed-to-fail = { $played } is not the author's move. The solver guesses that it fails, but has no proof. Try another.
drill-guessed-to-work = { $played } is not the author's move. The solver guesses that it works too, but has no proof. Try another.
drill-has-no-rating = { $point } has no rating.
drill-hint = Hint
drill-hint-frame = The move is within the frame. Another hint shows it.
drill-hint-pass = Play elsewhere: choose Pass.
drill-in-game = In the game, { $point } lost { $loss }.
drill-is-as-good = { $point } is as good.
drill-is-better-by = { $point } is better by { $points }.
drill-is-worse-by = { $point } is worse by { $points }.
drill-its-own-corner = its own corner
drill-late-answer = Dropped the solver's answer, because { $late }.
drill-loses = { $point } loses { $loss }.
drill-missed = { $missed } missed.
drill-more-to-go = { $count } more to go.
drill-move = { $game }, move { $number }
drill-next = Next
drill-no-answers = The tree has no answer to these moves yet. Add them, and play them out first.
drill-no-mistake = That is only for retrying the mistakes of a game.
drill-no-mistakes = No review has found a mistake of that player here.
drill-no-rated-move = This tree has no rated move for your colour.
drill-no-repertoire = No move of that colour is marked as yours here. Go to a move and choose My move.
drill-no-score = The review has no score for { $name }, and no engine could give one. Try another move.
drill-no-unknown-move = That is for a move of yours that the tree does not have.
drill-not-drilling = No drill is under way.
drill-not-in-tree = { $name } is not in the tree, so it is unknown, not wrong. Try another.
drill-not-mine = Your repertoire has another move here.
drill-not-saved = The progress was not saved: { $cause }
drill-nothing = There is no move to practise here.
drill-nothing-to-continue = This student has not drilled a saved file or a folder yet.
drill-number = { $file }, number { $number }
drill-numbers = Numbers
drill-numbers-hint = such as 1-9, 12
drill-numbers-needed = Type the problems' numbers, such as 1-9, 12.
drill-of-guessed = { $hits } of { $guesses } guessed.
drill-only-ko = That only gets a ko.
drill-only-numbers = Only the numbers
drill-only-seki = That only gets a seki.
drill-over = This problem is over.
drill-pass = Pass
drill-play = Play { $name }.
drill-plays-elsewhere = { $player } plays elsewhere.
drill-points = points
drill-preparing-drill = Preparing the drill
drill-problem-of = { $student }  ·  Problem { $place } of { $count }  ·  { $name }
drill-progress = Progress…
drill-proven = Solved. { $played } is not the author's move, but the solver proves it.
drill-proven-ko = { $played } leads to a ko, and there is better, as the solver proves.
drill-proven-seki = { $played } only gets a seki, as the solver proves.
drill-proven-to-fail = { $played } does not work, as the solver proves.
drill-reading = That is not the author's move. The solver is reading it…
drill-reading-your-move = Reading your move
drill-record-ends = The record ends here.
drill-repertoire = My repertoire: ask for the moves that I have marked
drill-resisting = Right. { $player } is looking for a way to resist…
drill-revealed = This is the answer. The problem will come back soon.
drill-right = Right: { $best } is the engine's move too.
drill-same-mistake = { $point } is the move of the game, and loses { $loss }.
drill-saving-progress = Saving the progress
drill-scoring = The engine is scoring your move…
drill-scoring-your-move = Scoring your move
drill-see-game = See it in the game
drill-show-answer = Show the answer
drill-show-it-in = Show it in
drill-solved = Solved.
drill-solved-late =
    { $tries ->
        [one] Solved after { $tries } other try.
       *[other] Solved after { $tries } other tries.
    }
drill-solved-late-though =
    { $tries ->
        [one] Solved after { $tries } other try, though { $better } is better by { $points }.
       *[other] Solved after { $tries } other tries, though { $better } is better by { $points }.
    }
drill-solved-though = Solved, though { $better } is better by { $points }.
drill-solved-with-help = Solved. As it took a hint or a miss, it will come back soon.
drill-solver-refutes = The solver refutes { $name }.
drill-start = Start
drill-swap-colours = Swap the colours at random
drill-swapped = The author has Black and White the other way round.
drill-that-loses-points =
    { $points ->
        [one] That loses { $points } point.
       *[other] That loses { $points } points.
    }
drill-title = Drill
drill-tolerance = Tolerance
drill-tolerance-before = A right move may lose
drill-try-again = Try again
drill-turn-board = Turn the board at random
drill-unrated = { $name } has no rating, so it is unknown, not wrong. Try another.
drill-unreadable = Not everything could be read
drill-whoever-moves-first = whoever moves first
drill-whole-file = Every problem in this file
drill-whole-folder = Every file in this folder:
drill-with-help = { $with_help } solved after another try or a hint.
drill-you-play = You play
drill-your-move = Your move.
drill-your-move-again = Your move again.

## Dropped

dropped-edit = Dropped "{ $doing }", because { $late }.
dropped-marks-dead-stones = Dropped the marks on dead stones, because { $late }.
dropped-the-dialog = Dropped the dialog, because { $late }.
dropped-the-drill-move = Dropped the drill's move, because { $late }.
dropped-the-engine-check = Dropped the engine's check, because { $late }.
dropped-the-engine-ratings = Dropped the engine's ratings, because { $late }.
dropped-the-engine-region = Dropped the engine's region, because { $late }.
dropped-the-engine-suggestion = Dropped the engine's suggestion, because { $late }.
dropped-the-library-lines = Dropped the library's lines, because { $late }.
dropped-the-merge = Dropped the merge, because { $late }.
dropped-the-pasted-branch = Dropped the pasted branch, because { $late }.
dropped-the-review = Dropped the review, because { $late }.
dropped-the-search = Dropped the search, because { $late }.
dropped-the-solver-answer = Dropped the solver's answer, because { $late }.
dropped-the-solver-group = Dropped the solver's group, because { $late }.
dropped-the-way-to = Dropped the way to the mistake, because { $late }.

## Edit

edit-all-rated = Every leaf is rated.
edit-also-illegal =
    { $others ->
        [one] { $others } other move is illegal too.
       *[other] { $others } other moves are illegal too.
    }
edit-analysis-dropped = The analysis of the later positions no longer holds.
edit-at-leaf = This is the end of the line.
edit-at-root = This is the start of the game.
edit-bad-properties = The properties were not changed: { $text }.
edit-comments-kept = Coordinates and colours in comments are as they were.
edit-conflict = conflicting ratings at { $place }: kept { $kept }, not { $other }
edit-counts-again = This branch counts again.
edit-deleted-branch =
    { $lines ->
        [one] Deleted a branch of { $lines } line. Undo brings it back.
       *[other] Deleted a branch of { $lines } lines. Undo brings it back.
    }
edit-deleted-node = Deleted one node, and kept what follows it.
edit-deleting-node = Deleting the node
edit-done = Done.
edit-illegal-move = { $text } cannot be played: { $cause }.
edit-inserted = Inserted { $played }.
edit-inserting-move = Inserting the move
edit-ladders =
    { $ladders ->
        [one] { $ladders } turns on a ladder.
       *[other] { $ladders } turn on a ladder.
    }
edit-leaves-to-go =
    { $unreached ->
        [one] It stopped with { $unreached } leaf to go.
       *[other] It stopped with { $unreached } leaves to go.
    }
edit-left-leaves-unrated =
    { $count ->
        [one] Left { $count } leaf unrated: { $cause }.
       *[other] Left { $count } leaves unrated: { $cause }.
    }
edit-left-out =
    { $count ->
        [one] The values now leave out { $count } what-if.
       *[other] The values now leave out { $count } what-ifs.
    }
edit-marking-what-ifs = Marking what-ifs
edit-moved-stone = Moved the stone from { $from } to { $to }.
edit-moving-stone = Moving the stone
edit-my-move = { $title } is your move here. A drill of your repertoire asks for it.
edit-no-best-line = No leaf below this node is rated.
edit-no-longer-runs = { $chord } no longer runs "{ $label }".
edit-no-mistake = There is no mistake that way. A review finds them.
edit-no-move = This node has no move.
edit-no-other-game = There is no other game on that side in this file.
edit-no-rating = This node has no rating.
edit-no-setup = There is no branch with setup stones to leave out.
edit-no-such-move = This line has no such move. Its moves go up to { $highest }.
edit-no-transposition = No other line is known to reach this position.
edit-no-variation = There is no variation on that side.
edit-not-aleaf = Only a leaf, the end of a line, takes a rating. This position gets its value from the moves that follow.
edit-not-carried = not carried over at { $place }: { $properties }
edit-not-my-move = { $title } is no longer marked as your move.
edit-nothing-to-redo = There is nothing to redo.
edit-nothing-to-undo = There is nothing to undo.
edit-now-illegal = Move { $number }, { $played }, is now illegal: { $reason }.
edit-occupied = The stone cannot go to { $text }, which is occupied.
edit-on-main-line = This is the main line already.
edit-on-stone = { $text } is occupied. Drag the stone if it is misplaced, or double-click it to go to its move.
edit-one-node = they must be those of one node
edit-only-game = A file needs at least one game.
edit-outdated =
    { $outdated ->
        [one] Dropped the result for { $outdated } leaf whose position changed meanwhile.
       *[other] Dropped the result for { $outdated } leaves whose position changed meanwhile.
    }
edit-plays-twice = { $player } now plays twice in a row.
edit-rated-leaves =
    { $count ->
        [one] { $author } rated { $count } leaf.
       *[other] { $author } rated { $count } leaves.
    }
edit-reduced =
    { $count ->
        [one] The stored analysis of { $count } position keeps its score and win rate; its candidate moves and ownership were dropped.
       *[other] The stored analysis of { $count } positions keeps its score and win rate; its candidate moves and ownership were dropped.
    }
edit-removed-game = Removed a game. Undo brings it back.
edit-reserved-key = { $text } begins a rating, so it cannot run a command.
edit-settled = The result is settled: no unrated leaf can change it.
edit-start = the start
edit-try-another = { $color } to play. Play your move in place of { $name }.
edit-undo-dropped = The older steps were dropped to save memory, so they cannot be undone.
edit-undo-trimmed =
    { $left ->
        [one] The oldest undo steps were dropped to save memory. Undo goes back { $left } step.
       *[other] The oldest undo steps were dropped to save memory. Undo goes back { $left } steps.
    }
edit-unplayable = Skipped { $unplayable } with a group that has no liberty.
edit-unproven = It could not prove { $unproven }, and left them unrated.
edit-what-if = This branch is now a what-if, and is left out of the values.
import-marks = Rated { import-leaves } from the marks{ import-kos-and-sekis }.
import-main-line = Rated { import-leaves } with the main line as the answer{ import-kos-and-sekis }.
import-leaves =
    { $count ->
        [one] { $count } leaf
       *[other] { $count } leaves
    }
import-kos-and-sekis =
    { $kos ->
        [0] { "" }
       *[other] , { $kos } as ko
    }{ $sekis ->
        [0] { "" }
       *[other] , { $sekis } as seki
    }

## Effort

effort-about-deep = The built-in engine reviews a game in about five minutes.
effort-about-normal = The built-in engine reviews a game in a minute or two.
effort-about-quick = The built-in engine reviews a game in about half a minute.
effort-about-visits = Each search looks at this many positions, however long that takes.

## Encoding

encoding-advice = If names or comments look garbled, choose the language that the file was written in.
encoding-central-european = Central European
encoding-chinese-simplified = Chinese, simplified
encoding-chinese-traditional = Chinese, traditional
encoding-cyrillic = Cyrillic
encoding-japanese-unix = Japanese, Unix
encoding-japanese-windows = Japanese, Windows
encoding-korean = Korean
encoding-reopen-with-encoding = Reopen with encoding
encoding-thai = Thai
encoding-unicode = Unicode
encoding-unicode-16-bits = Unicode, 16 bits
encoding-western-european = Western European

## Ending

# The caption at the end of a line of a solution.
ending-bent-four = { $defender } dies, by bent four in the corner
ending-by-capture = { $defender } lives, and { $attacker }'s stones are caught
ending-connects = { $defender } connects
ending-connects-out = { $defender } connects to safety
ending-dies = { $defender } cannot make two eyes, and dies
ending-escapes = { $defender } escapes
ending-is-captured = { $defender } is captured
ending-is-cut = { $defender } is cut
ending-is-trapped = { $defender } cannot escape capture
ending-ko = Ko, { $taker } takes first
ending-ladder = { $defender } is caught in a ladder
ending-lives = { $defender } lives
ending-loses-stones = { $defender } loses stones
ending-one-eye = { $defender } dies, with room for only one eye
ending-saves = { $defender } saves the stones
ending-seki = { $defender } lives in seki
ending-short-of-liberties = { $defender } dies, short of liberties
ending-two-eyes = { $defender } lives with two eyes

## Engine

engine-add-line = Add line
engine-add-line-of = Add the line of { $name }
engine-analyse = Analyse
engine-attach-engine = Attach an engine…
engine-beats-best = It beats your best, { $own }, by { $points } points.
engine-beats-unrated = It beats the best of your moves, { $own }, by { $points } points.
engine-below-best = It is { $points } points worse than your best, { $own }.
engine-below-unrated = It is { $points } points worse than the best of your moves, { $own }.
engine-black-lead = Black's lead
engine-black-win-rate = Black's win rate
engine-board-size = this engine cannot play on { $size }
engine-board-too-large = The built-in engine gives scores only on boards up to 19x19.
engine-cannot-judge = this engine cannot judge life and death
engine-cannot-own = this engine cannot tell who owns a point
engine-choose-another-network = Choose another network…
engine-closed-output = it closed its output
engine-console = this engine cannot take typed commands
engine-count = this engine cannot count a game
engine-dead-stones = this engine cannot mark dead stones
engine-disagrees = But the engine rates { $own } { $value }, and your tree { $yours }.
engine-earlier = From an earlier search:
engine-empty-command = its command line is empty
engine-ended = the engine has ended ({ $status })
engine-equals-best = It is as good as your best, { $own }.
engine-equals-unrated = It is as good as the best of your moves, { $own }.
engine-examining = Looking at the engine
engine-figures = this engine cannot give a score or a win rate
engine-final-score = final score
engine-find-missing = What am I missing?
engine-first-choice = It beats your moves: it is the engine's first choice.
engine-from-book = From the book: the best move by your ratings.
engine-from-network = From the network.
engine-from-rules = From simple rules: a weak guess.
engine-from-solver = From the solver: it settles the life of a group.
engine-game-over = The game is over: { $result }.
engine-garbled = the engine's answer to "{ $command }" makes no sense: "{ $answer }"
engine-get-network = Get a network…
engine-growing = A tree is growing in this tab.
engine-gtp-command = GTP command
engine-illegal-choice = the engine chose { $text }, which is illegal here
engine-its-last-words =
    { $cause }. Its last words:
    { $lines }
engine-joseki-score = this engine cannot give a score that is fit for joseki
engine-life-and-death = life and death
engine-line-added = Added the engine's line.
engine-line-known = That line is in the tree already.
engine-live-analysis = live analysis
engine-looking-for-engines = Looking for engines
engine-missing = The best move that you lack is { $point }.
engine-no-better = It does not beat { $own }.
engine-no-better-move = No better move is known for this one.
engine-no-console = The console shows the traffic with an attached engine. The built-in one has none.
engine-no-liberties = the position has a group without liberties, which no engine accepts
engine-no-life-and-death = This engine cannot judge life and death. The solver can, under Study.
engine-no-minimax = The Game view has a best line only in the variations that you rate.
engine-no-move = The engine has no move here, or would resign.
engine-no-network = the built-in engine needs a network for this, and has none
engine-no-ownership = This engine gives no ownership.
engine-no-rating = Your moves here have no rating to compare it with.
engine-no-regions = This engine cannot keep to a region, so it looked at the whole board.
engine-no-scores = This engine gives no scores. Add another under Engine > Engines.
engine-no-searched-scores = This engine's scores are not fit for joseki. KataGo's and the built-in engine's are.
engine-no-variation = There is no variation here yet. The engine plays { $point }.
engine-none-missing = The engine offers no move that you lack.
engine-not-in-points = The engine rates joseki in points. Choose that scale under Rate > Scale.
engine-not-playing = No game with an engine is under way in this tab.
engine-not-started = the engine could not be started: { $cause }
engine-other-scale = level ratings are points, and this game is rated on another scale
engine-ownership = ownership
engine-plays = suggests and plays moves
engine-rating = Rating the leaves of { $name }
engine-raw-output = this engine cannot be sent that command, as its reply breaks the protocol
engine-refused = the engine refused "{ $command }": { $reason }
engine-regions = regions
engine-resigns-and-wins = { $loser } resigns, and { $opponent } wins.
engine-restart-engine = Restart the engine
engine-reviewed-positions =
    { $all ->
        [one] Reviewed { $all } position.
       *[other] Reviewed { $all } positions.
    }
engine-reviewed-roughly =
    { $all ->
        [one] Reviewed { $all } position, { $rough } of them only roughly.
       *[other] Reviewed { $all } positions, { $rough } of them only roughly.
    }
engine-reviewing = A review is under way in this tab.
engine-rough-score = a rough score estimate
engine-rough-warning = This engine's score is a rough estimate, unfit for joseki and reviews; KataGo's is far better.
engine-score = this engine cannot give a score
engine-score-lead = score lead
engine-silent = the engine gave no answer to "{ $command }" in { $seconds } seconds
engine-stalled = the engine's answer to "{ $command }" went on for { $seconds } seconds without progress
engine-suggest = Suggest
engine-testing-engine = Testing the engine
engine-thinking = thinking…
engine-too-large-for-network = a network knows boards up to 19x19, and this one is { $size }
engine-too-long = the engine's answer to "{ $command }" is too long to be a real one
engine-unsolvable = the solver cannot begin: { $cause }
engine-visit-count =
    { $visits ->
        [one] { $visits } visit
       *[other] { $visits } visits
    }
engine-visits = { $visits } visits
engine-waits = Waiting until the engine is ready…
engine-waits-for = Waiting until the engine has finished: { $label }.
engine-weak = The built-in engine plays from your ratings, solves enclosed groups, and is weak otherwise. With a network it is strong, and can score and review.
engine-win-rate = this engine cannot give a win rate
engine-wrong-side = win rates for the side not to move
engine-your-console-command = Your console command

## Engines

engines-add = Add { $name }
engines-by-effort = 0 goes by the effort
engines-choose-one = Choose an engine for Black or White.
engines-choose-program = Choose a program…
engines-command-line = Command line
engines-get-one = Get one…
engines-level = Level
engines-my-engine = My engine
engines-name = Name
engines-no-network = Very weak, without a network.
engines-none-found = Neither GNU Go nor KataGo was found. Any GTP engine works, also through ssh.
engines-only-built-in = Yomi uses its built-in engine until you add another.
engines-play = Play
engines-play-title = Play from this position
engines-player = { $color } player
engines-remove = Remove
engines-seconds-move = Seconds a move
engines-test = Test
engines-timeout = Timeout
engines-timeout-before = Give up on a silent engine after
engines-title = Engines
engines-type-command = Type a command line…
engines-use = Use
engines-you = You

## Explorer

explorer-add-file = Add a file or a zip…
explorer-add-first = First add some games. Yomi only reads them, and they stay where they are.
explorer-add-folder = Add a folder…
explorer-any-next-move = Any next move
explorer-build-tree = Build a tree…
explorer-by-next-move = Games by their next move
explorer-by-years = By years
explorer-close-explorer = Close the explorer
explorer-commonest-unrated-leaf = Commonest unrated leaf
explorer-corner = Corner
explorer-delayed = { $at_once } at once, and { $count } after moves elsewhere.
explorer-folders = Folders…
explorer-follow-up = { $name } after { $mover }'s tenuki
explorer-game-ended = The game ended here
explorer-game-ends = Game ends
explorer-games =
    { $count ->
        [one] { GROUPED($count) } game
       *[other] { GROUPED($count) } games
    }
explorer-match = It has the pattern after move { $number }. Next: { $next }.
explorer-missing = missing
explorer-moves-height = Height of the moves
explorer-my-games = My games
explorer-next = Next: { $name }
explorer-next-moves = Next moves
explorer-not-in-tree =
    { $times ->
        [one] { $what }: { GROUPED($times) } time, and not in your tree
       *[other] { $what }: { GROUPED($times) } times, and not in your tree
    }
explorer-played = played
explorer-purpose = See what strong players do in any position, and where your own games left your joseki.
explorer-read-it = Read it
explorer-reading-games = Reading the games…
explorer-region = Region
explorer-returns =
    { $returns ->
        [one] { GROUPED($returns) } more time the same player came back first. Those count for the moves that followed.
       *[other] { GROUPED($returns) } more times the same player came back first. Those count for the moves that followed.
    }
explorer-searching = Searching…
explorer-share = Share
explorer-swapped = Its colours are the other way round: your Black is its White.
explorer-tenuki = Tenuki
explorer-tenuki-text = Play went on elsewhere, and the opponent came back here first, or nobody did.
explorer-times =
    { $times ->
        [one] { $what }: { GROUPED($times) } time
       *[other] { $what }: { GROUPED($times) } times
    }
explorer-times-label = Times
explorer-tree = Tree
explorer-try-corner = Games soon differ on the whole board. Try the corner, or a region.
explorer-try-smaller = Every empty point in the frame must be empty in a game too. A smaller region finds more.
explorer-unread = The library has not been read.
explorer-whole-board = Whole board
explorer-won = { $color } here went on to win { GROUPED($wins) } of { GROUPED($decided) }.
explorer-won-few = { $color } here went on to win { GROUPED($wins) } of { GROUPED($decided) }, which is too few to tell much.
explorer-won-label = Won

## Export

export-all-games = All { $count } games
export-all-problems = All { $count } problems
export-annotated-sgf = Annotated SGF
export-answers = Answers
export-as-problem = As a problem, with RIGHT marks
export-bad-move-after = as a bad move
export-bad-move-before = Mark a loss over
export-best-line = Number the best line
export-best-line-only = Best line only
export-button = Export…
export-copied = Copied to the clipboard.
export-copy-as-text = Copy as text
export-diagram = Diagram
export-drawing = Drawing…
export-exported = Exported { $name }.
export-exporting = Exporting { $name }
export-figure-moves = Moves in a figure
export-figures-help = Otherwise the figures that the file marks, or 50 moves in each.
export-from-this-position = From this position:
export-game-figures = Game figures
export-game-numbers = Numbers of the games
export-heading = Export
export-large = Large diagrams, six to a page
export-laying-out = Laying out the pages
export-letter = Letter
export-main-line = Number the main line
export-margin = Margin
export-moves = Moves
export-name-line = A line for the student's name
export-next-page = Next page
export-no-layout = a PDF needs a layout: problems, answers, figures, review or study
export-no-review = no game here has a review that holds for its moves, komi and rules; review it first
export-no-such-moves = no move has a number in { $range }; the last is move { $last }
export-not-pages = a layout is written as .pdf or .html
export-nothing-was-exported = Nothing was exported
export-nothing-was-printed = Nothing was printed
export-number-of-moves = Number of moves
export-numbers = Numbers
export-of-best = of the best
export-only-lines-within = Only lines within
export-only-moves = Only the moves
export-only-position = Only the position
export-page-of = Page { $page } of { $count }
export-pdf = the PDF could not be made: { $cause }
export-picture = the picture could not be made: { $cause }
export-preview = Preview
export-previous-page = Previous page
export-print = Print
export-print-in-viewer = Print it from your PDF viewer. The file is { $path }.
export-problems = Problems
export-review = Review
export-sorted-by-value = Sorted by value
export-study-sheet = Study sheet
export-such-as-51-100 = such as 51-100
export-this-branch-only = This branch only
export-this-game = This game
export-this-problem = This problem
export-threshold = Threshold
export-title = Title
export-title-hint = of the first page
export-too-many-games = { $count } games are too many to print at once; choose up to { $max }
export-unknown-ending = the name must end with .sgf, .svg, .png, .txt, .html or .pdf
export-web-page = Web page
export-whole-board = Always the whole board
export-without-comments = Without comments
export-without-variations = Without variations
export-wrong-answer = Also a wrong answer

## Fen

fen-black-captives = Go-FEN needs the captured black stones here, not "{ $text }"
fen-ko = Go-FEN needs the ko point or - here, not "{ $text }"
fen-move-count = Go-FEN needs the number of moves played here, not "{ $text }"
fen-not-square = Go-FEN holds only square boards, and this one is { $size }
fen-row = row { $row } of the Go-FEN board, "{ $text }", is not { $expected } points made of b, w and counts
fen-row-count = the Go-FEN board has { $found } rows instead of { $expected }
fen-size = a Go-FEN board has 01 to 52 lines, not "{ $text }"
fen-surplus = Go-FEN needs the end of the line here, not "{ $text }"
fen-turn = Go-FEN needs the side to move (b or w) here, not "{ $text }"
fen-white-captives = Go-FEN needs the captured white stones here, not "{ $text }"

## File

file-backup = the backup could not be made: { $cause }
file-changed-on-disk = another program has changed the file since it was read
file-damaged = { $path } is damaged ({ $cause }). It is kept as { $kept }.
file-empty-folder = this folder holds no game records
file-in-the-way = { $path } is another file, which would be replaced; choose an empty folder
file-is-folder = this is a folder, not a file
file-later = { $path } is from a later release of Yomi, and is left as it is.
file-link-loop = the path is a loop of symbolic links
file-not-plain = this is not a plain file
file-over-original = that would replace the original; choose another name
file-read-only = the file is read-only
file-too-large = the file is larger than the limit of 512 MiB
file-unreadable = { $path } cannot be read ({ $cause }), so the defaults apply.
file-unwritable = { $path } cannot be written: { $cause }
file-wrong-ending = SGF cannot be saved under the ending of another format; end the name with .sgf

## Filter

filter-any-name = Any name
filter-any-result = Any result
filter-as-on-board = As on the board
filter-black-won = Black won
filter-clear = Clear
filter-either-player = Either player
filter-filters = Filters
filter-filters-on = Filters: on
filter-from = From
filter-from-year = From year
filter-none-set = No filter is set.
filter-on-either-side = on either side
filter-player = Player
filter-player-side = The player's side
filter-result = Result
filter-swapped = Also with the colours swapped
filter-to = To
filter-to-move = To move
filter-to-year = To year
filter-white-won = White won
filter-with-black-here = with Black here
filter-with-white-here = with White here
filter-years = Years

## Find

find-match-of = Match { $place } of { $matches }.
find-no-match = Nothing in this game matches.
find-no-query = First type what to find, under Go > Find.
find-searching = Searching

## Format

format-board-size = the board size "{ $text }" is not between 1 and the limit of 52
format-empty-zip = it holds no game record that can be read
format-encrypted = the file is encrypted, and only Pandanet's own client can read it
format-fen = line { $line }: { $cause }
format-too-much-text = the file holds more than 2 GiB of text
format-unreadable-zip = it holds no game record that can be read ({ $first }: { $cause })
format-zip = the zip file is damaged or incomplete: { $cause }
format-zip-too-large = the records in the zip file are larger than the limit of 512 MiB once unpacked

## Games

games-add = Add
games-add-file = The games of a file…
games-add-folder = The games of a folder…
games-added-games =
    { $count ->
        [one] Added { $count } game.
       *[other] Added { $count } games.
    }
games-adding-games = Adding games
games-b-loses = B loses
games-copy-to = Copy to
games-copying-games = Copying the games
games-date = Date
games-file = File
games-filter = Filter
games-losses-help = Losses are in points a move.
games-mean = Mean
games-move-game-down = Move game { $number } down
games-move-game-up = Move game { $number } up
games-name = Name
games-new-file = A new file
games-new-game = A new game…
games-new-name = The new name
games-new-problem = A new problem…
games-no = No.
games-no-name = No name
games-nothing-was-added = Nothing was added
games-nothing-was-copied = Nothing was copied.
games-print-or-export = Print or export…
games-problems =
    { $count ->
        [one] { $name } ({ $count } problem)
       *[other] { $name } ({ $count } problems)
    }
games-progress = Progress of this game
games-reading-games = Reading the games
games-remove-game = Remove game { $number }
games-rename = Rename
games-rename-game = Rename game { $number }
games-result = Result
games-review-all = Review all
games-reviewing = Reviewing…
games-save-each-game = Save each game…
games-sort-by = Sort by { $title }
games-sorting-help = A click on a heading sorts the view, and dragging a row changes the file's order.
games-stop-reviewing = Stop reviewing
games-tick-all = Tick all
games-tick-game = Tick game { $index }
games-ticked = { $ticked } ticked
games-title =
    { $count ->
        [one] { $name } ({ $count } game)
       *[other] { $name } ({ $count } games)
    }
games-undo = Undo
games-untick-all = Untick all
games-value = Value
games-w-loses = W loses

## Go to

go-to-go = Go
go-to-go-to-move = Go to move
go-to-move-number = Move number

## Grade

grade-from-points = { $name }: from { $least_points } points

## Graph

graph-black-wins = Black wins { $rate }%
graph-continue = Continue
graph-deeper = Searching deeper where the losses are…
graph-edited = Edited since the review: { $searched } of { $all } positions still hold
graph-invitation = An engine finds the score and the mistakes.
graph-move = Move { $number }
graph-move-loses = { $color }'s move loses { $loss }
graph-not-reviewed = Not reviewed
graph-of-positions-reviewed = { $searched } of { $all } positions reviewed
graph-outdated = The game or its komi has changed since its review.
graph-review-this-game = Review this game
graph-rough =
    { $rough ->
        [one] { $rough } position only roughly searched
       *[other] { $rough } positions only roughly searched
    }
graph-score-graph = Score graph

## Grow

grow-button = Grow
grow-in-corner = The engine plays out the best line in the { $corner } corner, adds the likeliest alternatives with their answers, and rates each.
grow-in-region = The engine plays out the best line in your region, adds the likeliest alternatives with their answers, and rates each.
grow-leaves-to-add = Leaves to add
grow-or = or
grow-title = Grow a tree from here
grow-undo-text = You can watch it or go on working, and one Undo takes it all back.

## Help

help-failed = The manual could not be opened
help-no-home = There is no home folder to put the manual in.
help-opened = The manual opens in your web browser. It is { $page }.
help-opening-manual = Opening the manual

## Illegal

illegal-ko = it retakes the ko at once
illegal-occupied = the point is occupied
illegal-off-board = the point is off the board
illegal-suicide = it is suicide
illegal-superko = it repeats an earlier position, which this game's rules forbid (superko)

## Import

import-analysis =
    { $count ->
        [one] Rated { $count } leaf from stored analysis.
       *[other] Rated { $count } leaves from stored analysis.
    }
import-comments =
    { $count ->
        [one] Rated { $count } leaf from the comments.
       *[other] Rated { $count } leaves from the comments.
    }
import-damaged = KaTrain's analysis there is damaged or too large to unpack
import-kept =
    { $count ->
        [one] { $count } leaf had a rating already.
       *[other] { $count } leaves had a rating already.
    }
import-left-open = the author marks the line neither right nor wrong
import-no-analysis = no analysis is stored there
import-no-problem = the record has neither a set-up problem nor marked lines
import-no-score = the analysis there has a win rate but no score
import-no-value = no comment there opens with a value such as W+2.5
import-none-analysis = Nothing was rated from stored analysis.
import-none-comments = Nothing was rated from the comments.
import-none-main-line = Nothing was rated with the main line as the answer.
import-none-marks = Nothing was rated from the marks.
import-only-remarks = the marks are remarks in a game or a joseki dictionary, which is no problem
import-unmarked = no line is marked right or wrong (if the main line is the answer, rate from main-line)

## Info

info-apply = Apply
info-game-information = Game information
info-not-a-number = { $caption } must be a number.
info-not-given = Not given

## Joseki

joseki-accept = Accept
joseki-accepted-engine = Accepted the engine's { $value }.
joseki-add = Add
joseki-add-stones =
    { $branches ->
        [one] { $branches } branch adds setup stones.
       *[other] { $branches } branches add setup stones.
    }
joseki-added-rated = Added { $name }, rated { $value }.
joseki-after = after { $number }. { $name }
joseki-best-here = { $best } is best here; { $usual } loses { $loss }
joseki-by-ladder = { $value }, by a ladder
joseki-changes =
    { $forks ->
        [one] This position changes the choice at { $changes } of { $forks } fork.
       *[other] This position changes the choice at { $changes } of { $forks } forks.
    }
joseki-changes-none =
    { $forks ->
        [one] This position changes the choice at none of { $forks } fork.
       *[other] This position changes the choice at none of { $forks } forks.
    }
joseki-check = Check
joseki-check-first = Press Check before you trust the best line: one poor move in a line spoils its value.
joseki-check-help = Check lists only replies that gain a point or more. Grow adds the other good ones.
joseki-checking = Checking { $name }
joseki-corrected = All that the engine found is corrected.
joseki-disputed = You rate { $own }, the engine { $value }
joseki-drill = Drill…
joseki-found-both =
    { $replies ->
        [one] { $disputed ->
            [one] { $checked ->
                [one] The engine found { $replies } missing reply and { $disputed } disputed rating in { $checked } position.
               *[other] The engine found { $replies } missing reply and { $disputed } disputed rating in { $checked } positions.
            }
           *[other] { $checked ->
                [one] The engine found { $replies } missing reply and { $disputed } disputed ratings in { $checked } position.
               *[other] The engine found { $replies } missing reply and { $disputed } disputed ratings in { $checked } positions.
            }
        }
       *[other] { $disputed ->
            [one] { $checked ->
                [one] The engine found { $replies } missing replies and { $disputed } disputed rating in { $checked } position.
               *[other] The engine found { $replies } missing replies and { $disputed } disputed rating in { $checked } positions.
            }
           *[other] { $checked ->
                [one] The engine found { $replies } missing replies and { $disputed } disputed ratings in { $checked } position.
               *[other] The engine found { $replies } missing replies and { $disputed } disputed ratings in { $checked } positions.
            }
        }
    }
joseki-found-nothing =
    { $checked ->
        [one] The engine found no fault in { $checked } position.
       *[other] The engine found no fault in { $checked } positions.
    }
joseki-found-ratings =
    { $disputed ->
        [one] { $checked ->
            [one] The engine found { $disputed } disputed rating in { $checked } position.
           *[other] The engine found { $disputed } disputed rating in { $checked } positions.
        }
       *[other] { $checked ->
            [one] The engine found { $disputed } disputed ratings in { $checked } position.
           *[other] The engine found { $disputed } disputed ratings in { $checked } positions.
        }
    }
joseki-found-replies =
    { $replies ->
        [one] { $checked ->
            [one] The engine found { $replies } missing reply in { $checked } position.
           *[other] The engine found { $replies } missing reply in { $checked } positions.
        }
       *[other] { $checked ->
            [one] The engine found { $replies } missing replies in { $checked } position.
           *[other] The engine found { $replies } missing replies in { $checked } positions.
        }
    }
joseki-gains-by-tenuki = { $color } gains { $points } by tenuki ({ $value })
joseki-gains-with = { $color } gains { $points } with { $point } ({ $value })
joseki-grow = Grow…
joseki-growing = Growing { $name }
joseki-grown =
    { $leaves ->
        [one] { $moves ->
            [one] Grew { $leaves } leaf with { $moves } move.
           *[other] Grew { $leaves } leaf with { $moves } moves.
        }
       *[other] { $moves ->
            [one] Grew { $leaves } leaves with { $moves } move.
           *[other] Grew { $leaves } leaves with { $moves } moves.
        }
    }
joseki-in-position = In a position…
joseki-intro = The engine works from this position on, and keeps to its corner. In its ratings 0 is an even result.
joseki-leave-out = Leave out as what-ifs
joseki-made-corrections =
    { $count ->
        [one] Made { $count } correction.
       *[other] Made { $count } corrections.
    }
joseki-my-move = My move
joseki-needs-or-loses = { $color } needs { $point }, or loses { $points } ({ $value })
joseki-position-closed = The position to rate against is no longer open.
joseki-rate = Rate
joseki-rating = Rating { $title }
joseki-removed =
    { $removed ->
        [one] Left out { $removed } variation that runs into its stones.
       *[other] Left out { $removed } variations that run into its stones.
    }
joseki-stopped = Growing has stopped, because { $late }.
joseki-take-all = Take all
joseki-take-all-help = Add every reply, and accept every rating
joseki-title = { $name } in { $position }
joseki-undone = Growing has stopped, because you have undone it.
joseki-unplayable = { $best } is best here; { $usual } cannot be played out
joseki-unseen = It stopped with { $unseen } to go.

## Keys

dialog-close = Close
keys-command = Command
keys-help = Click a command and press its new key. On a leaf, digits, signs, B and W begin a rating.
keys-no-match = No command goes by that name. Try a single word, such as "print".
keys-press-key = Press a key…
keys-reset-all-keys = Reset all keys
keys-title = Keys

## Label

label-at = Label at { $point }
label-set = Set
label-title = Label

## Level

level-about-full = It reads ahead, as it does in analysis.
level-about-medium = It often overlooks the best move.
level-about-strong = It plays its first idea, without reading.
level-about-weak = It overlooks most good moves.
level-about-weakest = It overlooks nearly every good move.
level-full = Full strength
level-medium = Medium
level-strong = Strong
level-weak = Weak
level-weakest = Weakest

## Library

library-added-lines =
    { $moves ->
        [one] { $times ->
            [one] { $leaves ->
                [one] Added { $moves } move that were played at least { $times } time, with { $leaves } leaf to rate.
               *[other] Added { $moves } move that were played at least { $times } time, with { $leaves } leaves to rate.
            }
           *[other] { $leaves ->
                [one] Added { $moves } move that were played at least { $times } times, with { $leaves } leaf to rate.
               *[other] Added { $moves } move that were played at least { $times } times, with { $leaves } leaves to rate.
            }
        }
       *[other] { $times ->
            [one] { $leaves ->
                [one] Added { $moves } moves that were played at least { $times } time, with { $leaves } leaf to rate.
               *[other] Added { $moves } moves that were played at least { $times } time, with { $leaves } leaves to rate.
            }
           *[other] { $leaves ->
                [one] Added { $moves } moves that were played at least { $times } times, with { $leaves } leaf to rate.
               *[other] Added { $moves } moves that were played at least { $times } times, with { $leaves } leaves to rate.
            }
        }
    }
library-added-move = Added { $name }. Play it out, and rate the end of the line.
library-all-filtered = No game of this board size passes the filters.
library-black-won = Black won { $share }.
library-build = Build
library-build-text = This adds every line that was played often enough from here, ready to be rated. It keeps to the explorer's region and filters, and one Undo takes it all back.
library-build-title = Build a tree from the library
library-building-tree = Building a tree
library-came-up =
    { $matches ->
        [one] This position came up { GROUPED($matches) } time.
       *[other] This position came up { GROUPED($matches) } times.
    }
library-changed = the file has changed since the library read it
library-commonest =
    { $times ->
        [one] This is the commonest unrated leaf. It came up { GROUPED($times) } time.
       *[other] This is the commonest unrated leaf. It came up { GROUPED($times) } times.
    }
library-compared =
    { $games ->
        [one] { $corners ->
            [one] In { GROUPED($games) } game, { GROUPED($corners) } corner began as the tree does, and { GROUPED($left) } left it or had a worse move.
           *[other] In { GROUPED($games) } game, { GROUPED($corners) } corners began as the tree does, and { GROUPED($left) } left it or had a worse move.
        }
       *[other] { $corners ->
            [one] In { GROUPED($games) } games, { GROUPED($corners) } corner began as the tree does, and { GROUPED($left) } left it or had a worse move.
           *[other] In { GROUPED($games) } games, { GROUPED($corners) } corners began as the tree does, and { GROUPED($left) } left it or had a worse move.
        }
    }
library-costs-against = costs { $amount } against { $instead }
library-costs-so-far = costs { $amount } so far against { $instead }
library-could-not-add = Could not add { $refused }.
library-crowded = had stones nearby; without them it costs { $amount } against { $instead }
library-crowded-so-far = had stones nearby; without them it costs { $amount } so far against { $instead }
library-duplicates =
    { $games ->
        [one] { $duplicates ->
            [one] { GROUPED($games) } game, of which { GROUPED($duplicates) } is a duplicate
           *[other] { GROUPED($games) } game, of which { GROUPED($duplicates) } are duplicates
        }
       *[other] { $duplicates ->
            [one] { GROUPED($games) } games, of which { GROUPED($duplicates) } is a duplicate
           *[other] { GROUPED($games) } games, of which { GROUPED($duplicates) } are duplicates
        }
    }
library-duplicates-label = Duplicates
library-end = end
library-every-line = Every line, with tenuki and the later follow-ups
library-files-skipped =
    { $skipped ->
        [one] { GROUPED($skipped) } file skipped
       *[other] { GROUPED($skipped) } files skipped
    }
library-finding-leaf = Finding the commonest leaf
library-folder-name = Name of the folder
library-found =
    { $games ->
        [one] { GROUPED($games) } game.
       *[other] { GROUPED($games) } games.
    }
library-found-often =
    { $games ->
        [one] { GROUPED($games) } game, { GROUPED($matches) } times.
       *[other] { GROUPED($games) } games, { GROUPED($matches) } times.
    }
library-game = { $path }, game { $number }
library-games =
    { $games ->
        [one] { GROUPED($games) } game
       *[other] { GROUPED($games) } games
    }
library-index-damaged = The index of { $folder } was damaged, and is built anew.
library-index-not-kept = The index is not kept, as { $cause }.
library-intro = Yomi only reads these games, and notices when they change. Give folders names such as Professionals and Mine, and you can search only some of them.
library-least-times-played = Least times played
library-list-lost = The library's list of folders was damaged. Add your folders again; the old list is kept as { $path }.
library-list-restored = The library's list of folders was damaged. Its folders are restored under their names on the disk; the old list is kept as { $path }.
library-look-for-changes = Look for changes
library-missing = it cannot be found now
library-move-by = move { $number }, by { $player }
library-move-in-corner = move { $number }, { $corner }, by { $player }
library-my-folder = mine
library-no-corner =
    { $games ->
        [one] In { GROUPED($games) } game, no corner begins as the tree does.
       *[other] In { GROUPED($games) } games, no corner begins as the tree does.
    }
library-no-games = The library has no games yet. Add some under Library > Folders of games.
library-no-home = There is no home folder to keep a library in.
library-no-leaf = No unrated leaf has come up in the library's games.
library-no-lines =
    { $times ->
        [one] The library has no further line that was played { $times } time from here.
       *[other] The library has no further line that was played { $times } times from here.
    }
library-no-record = it holds no game record
library-not-found =
    { $searched_games ->
        [one] Not found in { GROUPED($searched_games) } game of this board size.
       *[other] Not found in { GROUPED($searched_games) } games of this board size.
    }
library-not-in-tree = not in the tree
library-not-opened = The game could not be opened
library-not-unicode = its name is not Unicode, so it cannot be listed
library-not-updated = The library could not be updated
library-only-joseki = Only joseki: a line ends where a player turns elsewhere
library-opened = Opened a copy of the game.
library-opened-turned = Opened a copy of the game, turned to match.
library-opening = Opening { $title }
library-opponent = opponent
library-or = or
library-outdated = Your games are being compared again. Try again in a moment.
library-played-at-least = Played at least
library-player = a player
library-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
library-rated-stay =
    { $rated ->
        [one] Play goes on beyond { $rated } rated leaf, which stay as they are.
       *[other] Play goes on beyond { $rated } rated leaves, which stay as they are.
    }
library-reading-games = Reading the games…
library-remove = Remove
library-remove-help = Its games stay on the disk.
library-repeats = { $copy } repeats { $original }
library-skipped-files = Skipped files
library-steps =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
library-stop = Stop
library-stranger = Nobody in them is called { $name }.
library-swapped = Its colours are the other way round.
library-tenuki = { $player } tenuki, { $next }
library-tenuki-word = tenuki
library-title = The folders of the library
library-too-common = This shape is too common to build on. Choose a region with more stones.
library-too-large = That would add more than { $count } moves. Ask for lines that were played more often.
library-too-many-moves = the folder holds more than the limit of four billion moves
library-unwritable = the library in { $folder } cannot be written: { $cause }
library-updating = Reading the library's games
library-where-to-get = Tens of thousands of professional games are free at homepages.cwi.nl/~aeb/go/games.
library-you = you
library-your-move-is = your move is { $instead }

## Loss

loss-in-points = { $loss } points
loss-in-win-rate = { $loss } of the win rate

## Manual

manual-absent = this program was built without the manual

## Marks

marks-erase-it = Erase it
marks-stale = The line once ended here, rated { $written }. That rating is ignored now that play goes on, and counts again if the later moves are deleted.

## Menu

menu-edit = Edit
menu-edit-copy = Copy as
menu-edit-order = Order of variations
menu-edit-rotate = Rotate, mirror, swap colours
menu-engine = Engine
menu-engine-play = Play a game
menu-engine-rate = Rate leaves
menu-engine-restart = Restart or stop
menu-file = File
menu-file-open = Open in another way
menu-file-save = Save in another way
menu-file-this = This file
menu-game = Game
menu-go = Go
menu-go-find = Find
menu-go-games = Games and tabs
menu-go-step = Step
menu-help = Help
menu-library = Library
menu-menu = Menu
menu-no-file-opened = No file has been opened yet.
menu-node = Node
menu-node-position = Position
menu-open-a-sample = Open a sample
menu-open-recent = Open recent
menu-problem = Problem
menu-rate = Rate
menu-rate-rate-file = Rate from the file
menu-rate-rate-leaf = Rate this leaf
menu-rate-scale = Scale
menu-rate-sort = Sort
menu-study = Study
menu-study-drilling = Drilling
menu-study-joseki = Joseki
menu-study-solver = The solver's group
menu-study-transpositions = Transpositions
menu-tools = Tools
menu-tools-lines = Lines and dimming
menu-tools-marks = Marks
menu-view = View
menu-view-board = Board
menu-view-size = Size
menu-view-theme = Theme
menu-view-tree = Tree

## Mistakes

mistakes-empty = A review lists them here, the worst first.
mistakes-help = The moves of { $player } that lose { $least } points or more
mistakes-move-loses = Move { $number }, { $name }, loses { $loss }
mistakes-points = { $least }+ points: { $count }
mistakes-retry = Retry…
mistakes-title = Mistakes

## Move

move-about-best = About as good as the engine's first choice, { $name }.
move-as-good = As good as the game's { $in_game }.
move-better = { $gain } points better than the game's { $in_game }.
move-better-help = Play it in place of this move
move-better-name = Better: { $name }
move-engine-choice = The engine's choice
move-first-look = This is only a first look.
move-get-network = Get a network…
move-good-move-loses = Good move: loses { $loss }
move-illegal = This recorded move is illegal: { $reason }.
move-incomparable = The scores before and after this move cannot be compared.
move-invitation = Click a mistake, or play any move to have it scored.
move-its-line = Its line
move-loses = { $grade }: loses { $loss }
move-needs-network = To score your moves, Yomi needs a network.
move-no-best = The file names no best move.
move-no-move = No move
move-no-score = This move has no score.
move-not-reached = The review has not reached this move yet.
move-of = Move { $number } of { $last }
move-own-engine = By your engine, not by the file's analysis.
move-reply = Reply: { $name }
move-reply-help = The best answer to this move. Click to play it.
move-score-change = The score goes from { $before } to { $after }.
move-score-falls = The score falls by { $fall } all the same: the engine had missed something.
move-scoring = The engine is scoring this move…
move-scoring-off = Scoring your moves is off in the Preferences.
move-slider = Place in the line
move-start = Start
move-title = Move { $number }
move-to-game = To the game
move-try-another = Try another
move-try-help = Step back, and then play your own move on the board
move-unreviewed = This move is not reviewed.
move-worse = { $gain } points worse than the game's { $in_game }.

## My games

my-games-add = Add
my-games-add-help = Add this move to the tree
my-games-after = After { $last }; { $verdict }
my-games-at = at { $number }
my-games-comparing = Comparing…
my-games-drill = Drill
my-games-drill-all = Drill all
my-games-drill-all-help = Your own departures, and how to punish your opponents'
my-games-drill-help = Practise the tree's line from here
my-games-folder = Folder
my-games-folder-list = The folder of my games
my-games-i-am = I am
my-games-intro = Open your joseki tree, and this lists where your games left it, who left it, and what that cost.
my-games-its-games = Its games
my-games-my-name = My name
my-games-name-hint = Your name in the games
my-games-only-mine = Only where I left it
my-games-times =
    { $times ->
        [one] { $what }, { $times } time; { $verdict }
       *[other] { $what }, { $times } times; { $verdict }
    }

## Name

black = Black
megabytes = { $size } MB
name-annotator = Annotator
name-area-scoring = area scoring
name-big-mistake = Big mistake
name-black-rank = Black's rank
name-black-team = Black's team
name-blunder = Blunder
name-built-in-engine = Built-in engine
name-capture-stones = Capture stones
name-chinese = Chinese
name-connect = Connect
name-copyright = Copyright
name-cut = Cut
name-date = Date
name-deep = Deep
name-endgame = Endgame
name-event = Event
name-game-comment = Game comment
name-group-tax = group tax
name-handicap = Handicap
name-in-stones = { $points } ({ $written } in stones)
name-inaccuracy = Inaccuracy
name-japanese = Japanese
name-kill = Kill
name-komi = Komi
name-korean = Korean
name-light-network = Light network
name-lightest-network = Lightest network
name-live = Live
name-lower-left = lower left
name-lower-right = lower right
name-middle-game = Middle game
name-mistake = Mistake
name-new-zealand = New Zealand
name-no-suicide = no suicide
name-normal = Normal
name-opening = Opening
name-overtime = Overtime
name-pairing = { $black } (B) v { $white } (W)
name-pass = pass
name-place = Place
name-positional-superko = positional superko
name-quick = Quick
name-recorder = Recorder
name-result = Result
name-round = Round
name-rules = { $name } rules
name-rules-label = Rules
name-save-stones = Save stones
name-simple-ko = simple ko
name-situational-superko = situational superko
name-small-loss = Small loss
name-source = Source
name-strong-network = Strong network
name-suicide-allowed = suicide allowed
name-territory-scoring = territory scoring
name-time-limit = Time limit
name-title = Title
name-upper-left = upper left
name-upper-right = upper right
name-visits = { $visits } visits
name-white-rank = White's rank
name-white-team = White's team
versus = { $black } v { $white }
white = White

## Network

network-about-light = from 2020; much weaker, for an old computer
network-about-lightest = from 2020; the weakest and fastest
network-about-strong = from 2026, and recommended
network-activation = the network has an unknown activation function, which Yomi cannot run
network-array = an array of weights is garbled
network-block = the network has an unknown kind of block, which Yomi cannot run
network-cancelled = Cancelled. No network was installed.
network-changed = The engine's network has changed
network-choose-file = Choose a file…
network-choose-one = Choose one under Engine > Network of the built-in engine.
network-convolution = the network has a convolution of an unusual shape, which Yomi cannot run
network-damaged = The choice of network in { $path } is damaged, so { $used } is used.
network-damaged-cause = the network file is damaged: { $cause }. Download it again
network-download = Download { $size }
network-download-cause = the download failed, and nothing was installed: { $cause }
network-downloading-network = Downloading the network
network-early-end = it ends too early
network-for-check = To check a tree, Yomi needs one of KataGo's networks.
network-for-growing = To grow a tree, Yomi needs one of KataGo's networks.
network-for-play = To analyse, review and play well, Yomi needs one of KataGo's networks.
network-for-rating = To rate leaves by score, Yomi needs one of KataGo's networks.
network-for-review = To review a game, Yomi needs one of KataGo's networks.
network-for-reviews = To review games, Yomi needs one of KataGo's networks.
network-found = Found on this computer
network-get-title = Get a network for the built-in engine
network-human-style = this network imitates human players, and only KataGo itself can run it
network-in-use = In use
network-installed = The network is installed.
network-installed-label = Installed
network-installed-late = The network is installed. You have moved on meanwhile, so give the command again.
network-installed-unused = The network is installed. To analyse with it, choose the built-in engine under Engine > Engines.
network-installing-network = Installing the network
network-keep-mine = Keep mine
network-late-end = it goes on after its last layer
network-later-option = the network has an option of a later KataGo, which Yomi cannot run
network-layer-size = a layer has an impossible size
network-looking = Looking for networks on this computer…
network-looking-for-networks = Looking for networks
network-misfit = its layers do not fit together
network-missing = The chosen network { $chosen } is missing, so { $used } is used.
network-no-file = it is not a file
network-no-gate = the network has a feed-forward layer without a gate, which Yomi cannot run
network-no-home = There is no home folder to keep a network in.
network-no-such-file = there is no such file
network-not-anetwork = this is not a KataGo network, which is a .bin.gz or .txt.gz file
network-not-saved = the network could not be saved in Yomi's data folder: { $cause }
network-number = a number is garbled
network-offer = Yomi can download the strong network ({ $size }) from { $site }. It is free, and needs no graphics card.
network-output = what it computes is no number
network-packaged = it came with Yomi, and goes when Yomi is uninstalled
network-packing = it cannot be unpacked
network-score-scale = its scale for scores is impossible
network-short = it is too short for its layers
network-single-file = That is a single file, and nothing else has to be installed.
network-site = KataGo's repository on GitHub
network-slow = Slow
network-stronger = A stronger network is available
network-stronger-text = It judges fights far better than the one that you have, in the same time. Yours is kept, and Engine > Network of the built-in engine changes between them.
network-title = The built-in engine's network
network-too-new = the network is too new: its model version is { $version }, and Yomi reads 8 to 17. KataGo itself can run it
network-too-old = the network is too old: its model version is { $version }, and Yomi reads 8 to 17
network-unreadable = the network file cannot be read: { $cause }
network-use = Use { $title }
network-use-label = Use
network-use-strong = Use the strong network
network-waiting = This starts as soon as the network is there.
network-weight = a weight is not a number
network-word = a name or a number is garbled

## New game

new-game-board = Board
new-game-by = by
new-game-create = Create
new-game-handicap = Handicap
new-game-height = Height
new-game-komi = Komi
new-game-new-game = New game
new-game-none = None
new-game-rules = Rules
new-game-width = Width

## New problem

new-problem-add-it-to = Add it to { $name }
new-problem-board = Board
new-problem-create = Create
new-problem-first-move = First move
new-problem-goal = Goal
new-problem-name = Name
new-problem-name-hint = A name, if you like
new-problem-new-problem = New problem
new-problem-not-stated = Not stated
new-problem-student-reads = The student reads: { $text }.

## Node

node-apply = Apply
node-area = Area
node-black-to-play = Black to play
node-dame = The small stones are assumed dame and connections.
node-find-hint = Text in comments and names
node-find-move = The move at a point
node-guess = Without a network this is a guess. Check the dead stones.
node-judging = The engine is finding the dead stones and filling the dame…
node-name = Node name
node-name-hint = Name of this node
node-next = Next
node-previous = Previous
node-record = Record
node-record-by = Record by { $name }
node-seki =
    { $points ->
        [one] { $points } point is in a seki, and not counted.
       *[other] { $points } points are in a seki, and not counted.
    }
node-sgf-properties = SGF properties
node-stop-counting = Stop counting
node-territory = Territory
node-text-to-find = Text to find
node-too-long = The properties of this node are too long to edit here.
node-unedited = The properties have not been edited.
node-unfinished = The game is not finished, so only what is surrounded counts.
node-unsure = The engine is unsure of the stones at { $points }.
node-unsure-of-many = The engine is unsure of the stones at { $points } and more.
node-white-to-play = White to play

## Notices

notices-messages = Messages

## Open

open-failed = The file could not be opened
open-files = Opening { $count } files
open-is-open-already = { $name } is open already.
open-opened-games = Opened { $games } games.
open-opened-problems = Opened { $games } problems.
open-opening = Opening { $name }
open-untitled = Untitled
open-untitled-number = Untitled { $number }

## Opening

opening-in = In the { $name }
opening-mirror-joseki = Mirror the joseki
opening-move = { $name }, move { $number }
opening-no-position = Open a game with your opening in another tab, or play the opening out in a new game. Go to the position that you mean, and then come back to this tab.
opening-position = Position
opening-rate = Rate
opening-swap-its-colours = Swap its colours
opening-text = The engine rates a copy of this branch with the position's stones around it, and lists the choices that change. Your own tree stays as it is.
opening-title = Rate in a whole-board position

## Options

options-about-as-good = about as good
options-adds-stones = This branch adds stones.
options-after-tenuki = after tenuki
options-best = best
options-best-so-far = best so far
options-borrowed = The value comes from there.
options-by-engine = by engine
options-by-transposition = by transposition
options-count-it-again = Count it again
options-ladder = ladder
options-leaf-by-engine = { $engine } rated this leaf { $rating }. Type a number to give your own rating.
options-leaf-proven = The solver has proven that this line is worth { $rating }.
options-leaf-rated = This line ends here, rated { $rating }. Type a number to change that, or play on.
options-leaf-unrated = This line ends here. Type what it is worth for Black, such as -2.5, and press Enter; or play on.
options-leave-out = Leave it out as a what-if
options-left-out = This what-if is left out of the values.
options-my-move = my move
options-on-ladder = This turns on a ladder: { $values }.
options-proven = proven
options-settled = whatever the rest is:
options-so-far = so far
options-so-far-bounds = { $bounds }; so far
options-their-values-differ = Their values differ.
options-to-play = { $mover } to play
options-transpositions =
    { $others ->
        [one] Same position in { $others } other line
       *[other] Same position in { $others } other lines
    }
options-unrated = { $unrated_leaves } unrated
options-unrated-word = unrated
options-value = value
options-value-help = Values are from Black's side: positive is good for Black.
options-what-if = what-if

## Pane

pane-explorer-height = Explorer height
pane-graph-height = Graph height
pane-list-height = List height
pane-mistakes-width = Width of the mistakes
pane-more = More…
pane-panel = { $name } panel
pane-rate = Rate
pane-tree-height = Tree height
pane-tree-width = Tree width

## Panel

panel-comment = Comment
panel-console = Console
panel-engine = Engine
panel-find = Find
panel-joseki = Joseki
panel-node = Node
panel-solver = Solver

## Path

path-add = Add
path-add-file-games = Add the games of a file
path-add-folder-games = Add the games of a folder
path-add-this-folder = Add this folder
path-all-files = All files
path-drill-this-folder = Drill this folder
path-export = Export
path-files = { $ending } files
path-for-engine = Choose an engine's program
path-for-games = Choose a folder for the games
path-for-network = Choose a KataGo network
path-go-records = Go records
path-in-system = Choose the file in the system's dialog.
path-katago-networks = KataGo networks
path-library-file = Add a file or a zip to the library
path-library-folder = Add a folder to the library
path-open = Open
path-open-file = Open a file
path-open-this-folder = Open this folder
path-programs = Programs
path-replace = Replace
path-replace-it = That file exists. Replace it?
path-review-this-folder = Review this folder
path-save = Save
path-save-as = Save as
path-save-here = Save in this folder
path-title = Path
path-to-drill = Drill a folder of problems
path-to-merge = Merge a file into this tree
path-to-open = Open a folder of games
path-to-review = Review a folder of games
path-type-instead = Type a path instead
path-unlisted = This folder cannot be listed: { $cause }

## Players

players-black-white = { $title }: Black { $black }, White { $white }
players-captures =
    { $count ->
        [one] { $count } capture
       *[other] { $count } captures
    }
players-file-analysis = the file's analysis
players-mean-help = The points that each player loses with a move, on average.
players-mean-loss = Mean loss
players-no-mean = A mean needs the loss in points of nearly every move.
players-no-score = This position has no score yet.
players-result = Result { $result }
players-score-and-visits = The score here by { $source }, { $visits } visits.
players-score-source = The score here by { $source }.
players-to-play = to play

## Prefs

prefs-analysis-help = A review is saved in any case.
prefs-automatic = Automatic
prefs-coordinates = Coordinates
prefs-dark = Dark
prefs-effort = Effort
prefs-engine-and-review = Engine and review
prefs-engines = Engines…
prefs-keys = Keys…
prefs-light = Light
prefs-mistakes-from = List the mistakes from
prefs-move-numbers = Move numbers
prefs-move-on = Move on to the next unrated leaf
prefs-network = Network…
prefs-not-saved = The settings were not saved: { $cause }
prefs-points = { $it } points
prefs-preferences = Preferences
prefs-rating = Rating
prefs-s = { " " }s
prefs-save-analysis = Save all analysis in the file
prefs-saving-settings = Saving the settings
prefs-score-tried = Score the moves that I try in a game
prefs-show-ownership = Show ownership
prefs-size = Size
prefs-solver = Solver
prefs-solver-seconds = The solver's seconds
prefs-solver-time = Read for up to
prefs-stone-sounds = Stone sounds
prefs-system = System
prefs-theme = Theme
prefs-threshold = Least loss of a mistake
prefs-threshold-help = The least loss that counts as a mistake. Automatic is 3 points, or less for a player who has few such moves.
prefs-top-moves = Show the top moves
prefs-vertical = The tree grows downwards, as in Sabaki
prefs-vertical-help = Up and Down then step through the moves.
prefs-window-and-board = Window and board

## Print

print-also-right = { $player } 1 at { $points } is also right.
print-another-position = Another position
print-answers = { $title }: answers
print-answers-label = Answers
print-best = the best
print-best-so-far = the best so far
print-continued = continued
print-dia = Dia. { $shown }
print-dia-number = Dia. { $number }
print-engine-passes = The engine passes.
print-failure = Failure
print-figure = Figure { $number }
print-file-analysis = the analysis in the file
print-file-number = { $text } (number { $number } in the file)
print-first-look = It had only a first look.
print-from-points = { $grade } (from { $least } points)
print-game = The game
print-game-record = Game record
print-games = Games
print-has-just-played = { $player } has just played { $point }.
print-if-plays-elsewhere = if { $turn } plays elsewhere
print-in-place-of = in place of { $player } { $number }
print-ko = { $word }: ko
print-komi = Komi { $komi }
print-last-circled = { $player } has just played the circled stone.
print-left-out =
    { $more ->
        [one] { $more } more variation is not shown.
       *[other] { $more } more variations are not shown.
    }
print-loses = loses { $loss }
print-loses-points =
    { $points ->
        [one] loses { $points } point
       *[other] loses { $points } points
    }
print-mean-loss = Points lost a move
print-mistake = a mistake
print-name = Name:
print-no-answer = The file has no answer
print-no-answer-numbers = No line is marked or rated as right in number { $numbers }.
print-no-area = a page has no area
print-no-better = The analysis names no better move.
print-no-font =
    { $count ->
        [one] No installed font has { $count } character of the text, such as { $examples }. A question mark stands in for each. Noto Sans CJK is a free font for Chinese, Japanese and Korean.
       *[other] No installed font has { $count } characters of the text, such as { $examples }. A question mark stands in for each. Noto Sans CJK is a free font for Chinese, Japanese and Korean.
    }
print-no-review = Left out for lack of a review: game { $numbers }.
print-not-judged-yet = Not judged yet
print-not-wrong = { $player } 1 at { $points } is not marked as wrong either.
print-note = Note:
print-partial = Only { $searched } of { $all } positions were analysed.
print-plays-elsewhere = { $color } plays elsewhere
print-position = The position
print-prefers = The engine prefers 1.
print-problems = Problems
print-provisional = { $outcome }, as far as the lines are rated
print-result = Result: { $result }
print-review = Review: { $game_name }
print-reviews = Reviews
print-rough = { $rough } of the positions had only a first look, which can be wrong by several points.
print-same-result = the same result
print-score-by = The score after each move, by { $engine }.
print-seki = { $word }: seki
print-solution = Solution
print-stones = { $handicap } stones
print-study-sheet = Study sheet
print-study-sheets = Study sheets
print-unmarked = Main line, not marked as right
print-variation = a variation
print-variation-of = { $name }, a variation of Dia. { $parent }
print-what-if = a what-if
print-win-rate-by = The win rate after each move, by { $engine }.
print-worst-mistakes = The worst mistakes
print-played = { print-game-move }.
print-played-and-scored = { print-game-move }, and the score went from { $before } to { $after }.
# $sign is what stands for the move in the diagram.
print-game-move =
    { $sign ->
        [pass] In the game { $player } passed
        [number] In the game { $player } played where { $place } is
       *[letter] In the game { $player } played at { $place }
    }

## Problem

problem-1-set-up = 1.  Set up
problem-add-problem = Add a problem
problem-add-solution = Add the solution
problem-ask-solver = Ask the solver
problem-black-stones = Black stones
problem-by-marks = { $outcome }, by the author's marks.
problem-by-wrong-marks = { $outcome }, as the file marks only the lines that fail.
problem-drill = Drill…
problem-game-number = Game { $number } of { $count }
problem-hide-answers = Hide the answers
problem-line-ends = The line ends here.
problem-line-unrated = This line is not rated yet.
problem-no-move = The tree rates no move of { $mover }'s.
problem-none-better = No move in the tree does better than:
problem-number = Problem { $number } of { $count }
problem-play-answer = Play the answer
problem-print = Print…
problem-provisional = { $outcome }, as far as the tree is rated.
problem-red-help = Red only means that you have not rated a line. Drills and printing use the marks.
problem-right = Right
problem-settled = { $outcome }, whatever the unrated lines are.
problem-show-answers = Show the answers
problem-show-tree = Show the tree
problem-steps-help = At the end of each line, say whether it is right. Or let the solver add the solution.
problem-these-moves-work = These moves work:
problem-this-line-is = This line is
problem-to-play = { $mover } to play.
problem-to-start = Back to the start
problem-tree-height = Tree height
problem-unrated = No line below this position is rated. Play and rate some, or ask the solver.
problem-white-stones = White stones
problem-with = { $outcome } with { $point }
problem-wrong = Wrong

## Progress

progress-due = { $due } due
progress-due-and-new = { $due } missed or due, and { $new } new.
progress-due-for-review = due for review
progress-in-days = in { $days } days
progress-missed = { $missed } missed
progress-missed-or-due = { $due } missed or due.
progress-missed-word = missed
progress-new = { $new } new
progress-new-and-next = { $new } new to try. The next review is { $day }.
progress-new-to-try = { $new } new to try.
progress-new-word = new
progress-nothing-due = Nothing is due. The next review is { $day }.
progress-number = Number { $place }: { $describe }
progress-solved = { $solved } solved
progress-solved-and-due = solved, and due { $day_name }
progress-today = today
progress-tomorrow = tomorrow

## Range

range-no-such-game = there is no game { $number }; the last is number { $last }
range-not-arange = "{ $text }" is neither a number from 1 up nor a range such as 3-7

## Rating

rating-all-rated = Every leaf is now rated, so the tree can be sorted.
rating-clear = Clear
rating-cleared-engine-ratings =
    { $count ->
        [one] Cleared { $count } engine rating.
       *[other] Cleared { $count } engine ratings.
    }
rating-cleared-own =
    { $count ->
        [one] Cleared { $count } rating of yours. Undo brings them back.
       *[other] Cleared { $count } ratings of yours. Undo brings them back.
    }
rating-clearing-engine-ratings = Clearing engine ratings
rating-clearing-your-ratings = Clearing your ratings
rating-erased-old-ratings =
    { $count ->
        [one] Erased { $count } old rating.
       *[other] Erased { $count } old ratings.
    }
rating-erasing-ratings = Erasing ratings
rating-game-stays = The moves of the game stay first.
rating-in-order = Nothing was out of order.
rating-next-open = This is the next leaf that matters.
rating-next-that-matters = Next that matters
rating-next-unrated = This is the next unrated leaf.
rating-next-unrated-label = Next unrated
rating-no-fork = This node has no variations to sort.
rating-no-stale-values = Every rating in this game is on a leaf.
rating-none-left =
    { $rated ->
        [one] { $rated } leaf rated, none left
       *[other] { $rated } leaves rated, none left
    }
rating-none-own = You have rated no leaf below this node.
rating-not-anumber = { $property } is not a number, so the leaf is unrated
rating-not-arating = "{ $text }" is not a rating. Type a number, such as -2.5, b3 or W+1.5.
rating-of-rated-left = { $rated } of { $leaves } rated, { $left } left
rating-or-type = or type
rating-outdated =
    { $removed ->
        [one] Removed { $removed } engine rating, made with the old komi or rules.
       *[other] Removed { $removed } engine ratings, made with the old komi or rules.
    }
rating-rate-this-leaf = Rate this leaf
rating-rated = Rated { $name }.
rating-settled = That settles the result; the other leaves cannot change it.
rating-sort-by-value = Sort by value
rating-sorted-forks =
    { $forks ->
        [one] Sorted { $forks } fork.
       *[other] Sorted { $forks } forks.
    }
rating-sorting = Sorting
rating-stale-alone = { $property } is stale and ignored: the node has children, and none of their leaves is rated
rating-stale-differs = { $property } is stale and ignored: the node has children, which give { $value }
rating-title = Rating
rating-typing-help = Type -2.5, b3 or W+1.5, then Enter. There is no need to click here first.
rating-unrated = Rate every leaf below this node before sorting it.
rating-unrated-stay = Forks with unrated leaves keep their order.

## Record

record-annotation-without-move = FF[4] forbids TE, BM, IT or DO without a move
record-board-too-large = the board has { $count } lines, and the limit is 52
record-contradicted-turn = { $property } contradicts the comment and every first move, so { $player } is to play
record-doubtful-komi = { $property } is an unusually large komi, and is taken as it stands
record-even-fox-game = { $property } is what Fox writes for an even game, and is read as a komi of { $komi }
record-game-info-twice = FF[4] forbids game information in two nodes of one line
record-handicap-as-moves = Black's first { $count } moves are read as a handicap
record-implied-handicap = the handicap of { $count } has no stones; they are assumed to stand on { $points }
record-ko-without-move = FF[4] forbids KO without a move
record-komi-among-words = the record has no KM, so the komi of { $komi } is taken from { $property }
record-komi-reinterpreted = { $property } is read as a komi of { $komi }
record-no-komi = this even game names no komi, so a komi of 0 is assumed
record-odd-pass = { $property } is no point of the board, and is read as a pass
record-one-stone-handicap = the one handicap stone is set up already, so White is to play
record-other-game = this is a record of { $cause }, not of Go
record-other-value = FF[4] forbids a value in this node
record-property-twice = FF[4] forbids a property twice in one node
record-root-property = FF[4] forbids a root property below the root
record-second-move = { $property } is a second move in one node; it is kept but not played
record-setup-and-move = FF[4] forbids setup and a move in one node
record-setup-off-board = { $property } is no point of the board; it is kept but places nothing
record-stones-in-move = { $property } lists several points, which are read as setup stones and not as a move
record-two-marks = FF[4] forbids two marks on one point
record-two-move-annotations = FF[4] forbids more than one of TE, BM, IT and DO in a node
record-two-moves = FF[4] forbids two moves in one node
record-two-position-annotations = FF[4] forbids more than one of GB, GW, DM and UC in a node
record-unknown-game = this is a record of game { $cause }, not of Go
record-unknown-player = { $property } names no player, and is ignored
record-unknown-rules = { $property } names no rules that Yomi knows; Japanese rules are assumed
record-unnamed-handicap = the { $count } black stones are read as a handicap, which the record does not name
record-unreadable-komi = { $property } is no komi, and is ignored
record-unreadable-size = { $property } is no board size; 19x19 is assumed
record-value = { $property } is not valid in FF[4]

## Recovery

recovery-ask-next-time = Ask next time
recovery-damaged = The recovery file is damaged: { $cause }. It is kept as { $kept }.
recovery-days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
recovery-discard = Discard
recovery-discarding = Discarding { $title }
recovery-hours-ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
recovery-intro = Yomi closed before this was saved:
recovery-just-now = just now
recovery-looking = Looking for unsaved work
recovery-minutes-ago =
    { $minutes ->
        [one] { $minutes } minute ago
       *[other] { $minutes } minutes ago
    }
recovery-not-removed = The recovery file was not removed: { $cause }
recovery-not-restored = The work could not be restored
recovery-recovered-work = Recovered work
recovery-restore = Restore
recovery-restore-unsaved-work = Restore unsaved work?
recovery-restored = Restored { $name }. Save it to keep it.
recovery-restoring = Restoring { $title }
recovery-unprotected = Unsaved work is not protected: the recovery file failed ({ $cause }).
recovery-unreadable = { $path }: { $cause }. The file is kept as it is.

## Result

even = Even
result-b-ko = B's ko
result-b-wins = B wins
result-better-by =
    { $points ->
        [one] { $winner } is better by { $points } point
       *[other] { $winner } is better by { $points } points
    }
result-captures = { $player } captures
result-connects = { $player } connects
result-cuts = { $player } cuts
result-even = The result is even
result-fails = { $player } fails
result-is-clearly-better = { $winner } is clearly better
result-is-slightly-better = { $winner } is slightly better
result-kills = { $player } kills
result-ko = It is a ko that { $winner } takes first
result-ladder = { $for_black } if the ladder is good for Black, { $for_white } if it is good for White
result-lives = { $player } lives
result-saves-stones = { $player } saves the stones
result-seki = It is a seki
result-seki-label = Seki
result-succeeds = { $player } succeeds
result-value-is = The value is { $value }
result-w-ko = W's ko
result-w-wins = W wins

## Retry

retry-all-games = All { $games } games
retry-both-players = Both players
retry-intro = You get the position before each mistake, the worst first. Any move that loses little is right.
retry-my-mistakes = Retry my mistakes
retry-player-name = Player's name
retry-player-named = The player named
retry-start = Start
retry-this-game = This game

## Review

review-all-done = Every game here has been reviewed already.
review-failed = The engine could not take { $failed }.
review-game-of = Reviewing game { $place } of { $total } in { $name }
review-looking = Looking for games to review
review-outdated =
    { $outdated ->
        [one] Dropped the result for { $outdated } position that changed meanwhile.
       *[other] Dropped the result for { $outdated } positions that changed meanwhile.
    }
review-partial =
    { $all ->
        [one] Reviewed only { $kept } of { $all } position.
       *[other] Reviewed only { $kept } of { $all } positions.
    }
review-reviewed-games =
    { $games ->
        [one] Reviewed { $games } game.
       *[other] Reviewed { $games } games.
    }
review-reviewing = Reviewing { $name }

## Rules

rules-bonus = a point to White for each handicap stone
rules-bonus-but-one = a point to White for each handicap stone after the first
rules-button = half a point for the first pass
rules-played-with = Played with { $describe }.
rules-seki-tax = no points in seki
rules-title = Rules

## Sample

sample-bulky-five = Bulky five
sample-joseki = Star point joseki
sample-problems = Nine problems
sample-rectangular-six = Rectangular six
sample-reviewed-game = Reviewed engine game
sample-straight-three = Straight three

## Save

save-backup = The original is kept as { $backup }.
save-failed = The file was not saved
save-not-all = Not all games were saved
save-renamed =
    { $names ->
        [one] Yomi replaced { $names } name that the system refuses, as in "{ $first }".
       *[other] Yomi replaced { $names } names that the system refuses, as in "{ $first }".
    }
save-saved = Saved { $path }.
save-saved-games-in =
    { $count ->
        [one] Saved { $count } game in { $place }.
       *[other] Saved { $count } games in { $place }.
    }
save-saving = Saving { $path }
save-saving-games-in =
    { $count ->
        [one] Saving { $count } game in { $place }
       *[other] Saving { $count } games in { $place }
    }
save-some-failed =
    { $count ->
        [one] { $error }

        Yomi has saved { $written } of the { $count } game in { $place }, and your work is still open.
       *[other] { $error }

        Yomi has saved { $written } of the { $count } games in { $place }, and your work is still open.
    }
save-unchanged =
    { $path }: { $cause }

    Nothing on disk has changed, and your work is still open.
save-under-way = An earlier save of this tab has not ended yet.

## Server

server-bad-address = give a host, or a host and a port such as localhost:{ $usual_port }
server-bad-name = a name begins with a letter, and has up to { $max_letters } of A to Z and 0 to 9
server-connection-lost = the connection to the server was lost
server-count = The server counted { $black } for Black and { $white } for White.
server-declined = { $player } declined the match
server-dispute = The players disagreed on the dead stones. As the engine judged them, the result is { $result }.
server-login-refused = the server refused the login: "{ $text }"
server-match-refused = the server refused the match: "{ $text }"
server-move-refused = the server refused the move { $text }
server-nameless = An engine without a name
server-nngs-server-at = NNGS server at { $server }
server-no-password = the server wants a password for { $player }; put it in { $password_variable }
server-out-of-step = the server's game differs from the moves that it has sent
server-played = { $engine } played { $color }.
server-silent =
    { $count ->
        [one] the server gave no answer in { $count } second
       *[other] the server gave no answer in { $count } seconds
    }
server-too-much-text = the server sent far more text than an NNGS server would
server-unagreed-game = the server began a game that was not agreed on; Yomi cannot resume an adjourned one
server-unanswered = { $player } did not answer the request for a match
server-unfinished-count = { $player } did not finish marking the dead stones
server-unknown-opponent = no player named { $player } is logged in
server-unplayable = Declined { $player }'s request, as { $cause }.
server-unreachable = cannot connect to { $address }: { $cause }
server-unusable-password = the password has a line break or another control code in it
server-unusual = Declined { $player }'s request, which is not for an ordinary match.
server-withdrawn = { $player }'s request no longer stands.
server-wrong-password = the server did not accept the password for { $player }

## Sgf

sgf-assumed-colors = this old kind of NGF does not say who is Black; the second player is taken to be
sgf-binary = this is not a game record: the file is binary, as a picture or a program is
sgf-binary-data = (binary data)
sgf-empty = the file is empty
sgf-empty-variation = an empty "()" is left out
sgf-ends-early = the file ends before its game does, and may be truncated
sgf-line-column = line { $line }, column { $column }
sgf-merged-list = { $text } is repeated in one node; its values are merged
sgf-missing-semicolon = a ";" is missing; a node begins here
sgf-missing-value = { $text } has no value, and is read as { $text }[]
sgf-no-game = { $location }: this is not a game record: SGF begins with "(;", not "{ $found }"
sgf-node-after-variation = a node follows the end of a variation, and is read as one more variation
sgf-old-name = { $written } is read as { $name }, here and later
sgf-repeated = { $text } is repeated in one node; all are kept
sgf-stray-text = text that is not SGF is left out: "{ $text }"
sgf-text-outside-game = text outside any game is left out: "{ $text }"
sgf-too-many-nodes = the file holds more than the limit of 100 million nodes
sgf-truncated-property = the file is truncated inside { $text }, which is left out
sgf-truncated-text = the file is truncated inside { $text }; its text is kept as far as it goes
sgf-unclosed-file = the file ends before its last ")" and may be truncated
sgf-uncounted-dum = the extra points in DUM are not counted as komi
sgf-unescaped-bracket = a "]" inside { $text } is not escaped, and is read as text
sgf-unread-line = a line that is not understood is left out: "{ $text }"

## Sign

sign-bad = bad
sign-hot = hot

## Solver

solver-about-problem = Problem { $number }: { $said }
solver-add-solution = Add solution
solver-added-guess = Nothing is proven, so only the best guess was added, unrated.
solver-added-lines =
    { $moves ->
        [one] Added { $moves } move of the solver's lines.
       *[other] Added { $moves } moves of the solver's lines.
    }
solver-added-nothing = Nothing is proven, so nothing was added.
solver-all-disputed =
    { $disputed ->
        [one] In { $disputed } the file has another answer, so it was left as it is.
       *[other] In { $disputed } the file has another answer, so they were left as they are.
    }
solver-all-proven =
    { $problems ->
        [one] Proved { $proven } of { $problems } problem.
       *[other] Proved { $proven } of { $problems } problems.
    }
solver-all-skipped =
    { $skipped ->
        [one] { $skipped } game is no problem.
       *[other] { $skipped } games are no problems.
    }
solver-any-goal = Any goal
solver-approach-ko = One side needs more than one move to end it.
solver-at-start = At the start
solver-bent-four = Like bent four in the corner it can be started at any time, so only a threat that cannot be removed saves the group.
solver-best-guess = The best guess of Yomi's solver, unproven.
solver-border = Unproven: the fight may go on beyond the region.
solver-can-capture-any = Can { $player } capture any of { $defender }'s stones at { $points }?
solver-can-connect = Can { $player } connect { $points }?
solver-can-cut = Can { $player } cut { $defender }'s stones at { $points } apart?
solver-can-kill = Can { $player } kill { $defender }'s group at { $point }?
solver-can-live = Can { $player }'s group at { $point } live?
solver-can-save-all = Can { $player } save all the stones at { $points }?
solver-can-save-any = Can { $player } save any of the stones at { $points }?
solver-captures-more =
    { $captured ->
        [one] { $point } is proven to capture { $captured } more stone.
       *[other] { $point } is proven to capture { $captured } more stones.
    }
solver-check-my-tree = Check my tree
solver-checking = Checking { $name }
solver-clear = Clear
solver-disproved = Rated { $rated }, but it is { $truth }. { $outcome }.
solver-disproved-by = Rated { $rated }, but { $played } makes it { $truth }. { $outcome }.
solver-disputed = Unproven: the network finds a resistance that lies beyond what the solver can read.
solver-edited = The tree has been edited since.
solver-escape = Unproven: the group cannot be shut in, but whether it lives outside was not read.
solver-estimate = An estimate by the network: the solver found nothing to prove with this move.
solver-expected-line = The network expects { $moves }.
solver-faults =
    { $faults ->
        [one] { $proven ->
            [one] Found { $faults } fault in { $proven } proven position.
           *[other] Found { $faults } fault in { $proven } proven positions.
        }
       *[other] { $proven ->
            [one] Found { $faults } faults in { $proven } proven position.
           *[other] Found { $faults } faults in { $proven } proven positions.
        }
    }
solver-file-fails = The solver disagrees with the file: it gets less with { $points }. The file may ask another question.
solver-file-irrelevant = The file answers { $points }, but this question comes out { $value } with any move. The file may ask another.
solver-file-rejects = The file rejects { $points }, though that is enough for this question. It may ask for more.
solver-file-unproven = The file answers { $points }, which may well be right.
solver-goal = Goal
solver-intro = The solver finds what is at stake here, and proves which moves work.
solver-keeps-more =
    { $saved ->
        [one] { $point } is proven to keep { $saved } more stone.
       *[other] { $point } is proven to keep { $saved } more stones.
    }
solver-lesser =
    { $count ->
        [one] { $points } gets less, such as a ko.
       *[other] { $points } get less, such as a ko.
    }
solver-missing = { $played } is missing, and makes it { $truth }. { $outcome }.
solver-no-fault =
    { $proven ->
        [one] Found no fault in { $proven } proven position.
       *[other] Found no fault in { $proven } proven positions.
    }
solver-no-group = no group here is short of liberties or enclosed
solver-no-group-of = no group of { $player }'s is short of liberties or enclosed
solver-no-liberties = a chain on the board has no liberty
solver-no-move = Go to the move that is to be refuted first.
solver-no-pair = it finds no two chains that might be connected or cut, so choose both
solver-no-stake = The solver found no stones here whose fate turns on the next move. If this is a problem, it may be about other stones, or about shape or points.
solver-no-stone = there is no stone on that point
solver-no-target = The solver has no group here yet. Solve, or choose the group.
solver-nothing-new = The solver has nothing to add here.
solver-only-move = It is the only move that works.
solver-other-aim = Rated { $rated }, which is right for another aim: { $question } For this one it is { $truth }.
solver-other-aims =
    { $other_aims ->
        [one] { $other_aims } rating is about another aim.
       *[other] { $other_aims } ratings are about another aim.
    }
solver-out-of-time = Unproven: only the best guess in the time.
solver-partly-checked =
    { $proven ->
        [one] Only a part could be checked. Nothing is wrong in { $proven } proven position.
       *[other] Only a part could be checked. Nothing is wrong in { $proven } proven positions.
    }
solver-plainly-safe = An estimate: a group with this much room is not read out.
solver-press-solve = { $question } Press Solve to find out.
solver-proven = Proven for this region.
solver-proving = Proving the leaves of { $name }
solver-rate-leaves = Rate leaves
solver-rated-answer = The answer was there already, and is now rated.
solver-reading = Reading…
solver-refute = Refute
solver-region = Region…
solver-s = { " " }s
solver-several = There are several answers: { $points } work.
solver-side-remark = By the way, this is proven: { $question } { $answer }
solver-solve = Solve
solver-solving = Solving { $name }
solver-stayed-unproven = { $unproven } stayed unproven.
solver-stones = Stones…
solver-stones-lost = Has { $defender } lost the stones?
solver-time = Solver's time
solver-too-large = Unproven: the solver reads only a part of a region this large. A smaller region may help.
solver-unchecked = Nothing could be proven, so the tree is not checked.
solver-unread =
    { $unread ->
        [one] { $unread } other move was not read to the end.
       *[other] { $unread } other moves were not read to the end.
    }
solver-unrefuted = { $name } cannot be refuted: it does as well as any move.
solver-unsolvable = The solver cannot begin: { $cause }.
solver-up-to = up to{ " " }
solver-were-not-reached = { $unseen } were not reached.
solver-which-move = What is { $player }'s best move here?
solver-wrong-color = for this goal and this player to move, all the stones must be { $player }'s
solver-can-save =
    { $count ->
        [one] Can { $player } save the stone at { $point }?
       *[other] Can { $player } save the { $count } stones at { $point }?
    }
solver-can-capture =
    { $count ->
        [one] Can { $player } capture { $defender }'s stone at { $points }?
       *[other] Can { $player } capture { $defender }'s { $count } stones at { $points }?
    }
verdict-wins = { verdict-doubt }{ $winner } { verdict-deed } with { $point }{ verdict-means }.
verdict-best-move = Probably { $point }.
verdict-safe = { $defender }'s group is safe, whoever moves.
verdict-makes-seki = { verdict-doubt }{ $player } makes it a seki with { $point }.
verdict-best-try = { verdict-doubt }{ $winner } { verdict-deed }{ verdict-means }; { $player } would best try { $point }.
verdict-without-move = { verdict-doubt }{ $winner } { verdict-deed } without a move{ verdict-means }.
verdict-in-any-case = { verdict-doubt }{ $winner } { verdict-deed } whatever { $player } plays{ verdict-means }.
verdict-gets-ko = { verdict-doubt }{ $player } gets { verdict-ko } with { $point }, and { $taker } takes it first.
verdict-is-ko =
    { $proven ->
        [true] It is { verdict-ko } as it stands, and { $taker } takes it first.
       *[false] Probably it is { verdict-ko }, and { $taker } takes it first.
    }
# Only the verdicts above use the next four. Another language may divide its sentences otherwise.
verdict-doubt =
    { $proven ->
        [true] { "" }
       *[false] Probably{ " " }
    }
verdict-deed =
    { $deed ->
       *[lives] lives
        [survives] lives or gets out
        [escapes] escapes
        [seki] lives in seki
        [saves] saves the stones
        [connects] connects
        [kills] kills
        [captures] captures
        [cuts] cuts
    }
verdict-means =
    { $means ->
       *[none] { "" }
        [eyes] , by two eyes
        [threat] , by two eyes and a threat to get out
        [connecting] , by connecting
        [escaping] , by escaping
        [unsettled] , but that is not yet life
        [ladder] , in a ladder
        [bent-four] , as these rules count a ko like bent four in the corner as dead
    }
verdict-ko =
    { $ko ->
        [direct] a direct ko
        [approach] an approach ko
       *[other] a ko
    }

## Status

status-branch-settled = This branch is settled
status-cancel = Cancel: { $label }
status-captures = Captures
status-game-waits = The game waits at its last move
status-go-there = Go there
status-is-thinking = { $name } is thinking
status-live-analysis = Live analysis
status-resign = Resign
status-settled = The result is settled
status-stones-captured-by = Stones captured by { $color }
status-stop = Stop
status-waiting-for = Waiting for { $name }
status-waits = waits for the engine
status-warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
status-your-move = Your move

## Students

students-add = Add
students-blank = A student needs a name.
students-continue = Continue
students-forget-set = Forget what { $name } has done in { $set }?
students-forget-student = Forget { $name } and all their progress?
students-helped = Solved only after a hint or another try: { $numbers }.
students-keep = Keep
students-last-day = Last practised on { $day }.
students-missed = Not solved: { $numbers }.
students-name-hint = A new name
students-new-name = New name
students-no-name = Type the new name first.
students-no-sets = No saved file or folder has been drilled under this name yet.
students-remove = Remove
students-remove-this-student = Remove this student…
students-rename = Rename
students-rename-help = Give this student the new name.
students-reset = Reset
students-reset-dialog = Reset…
students-solved = Solved: { $numbers }.
students-student = Student
students-taken = There is a student named { $text } already.
students-title = Students and their progress

## Tab

tab-after-move = After move { $number }
tab-game-stopped = The game with the engine has stopped, because { $late }.
tab-komi = komi { $komi }
tab-move = Move { $number }: { $name }
tab-no-corner = The stones and moves of this game do not keep to one part of the board.
tab-no-file = This tab was not read from a file.
tab-no-warnings = This file was read without any warning.
tab-only-game = This tab holds only one game.
tab-only-tab = No other file is open.
tab-read-as = read as { $name }
tab-start = Start
tab-untitled = Untitled

## Tabs

tabs-close = Close { $name }
tabs-count = { $count } tabs
tabs-show = Show { $name }

## Task

task-capture = { $player } to capture
task-connect = { $player } to connect
task-cut = { $player } to cut
task-kill = { $player } to kill
task-live = { $player } to live
task-play = { $player } to play
task-save = { $player } to save the stones

## Tasks

tasks-undo-advice = Undo this, or the engine's results for these positions are dropped.

## Tool

tool-count = Click a group to mark it dead or alive.
tool-dim = Click a point or drag over several to dim them, here and below.
tool-find-move = Click a point to go to the move there.
tool-group = Click a stone of the group whose life is in question.
tool-insert = Each move goes in here, and the rest of the line follows it. Escape ends.
tool-line = Drag from point to point. The same drag again removes it.
tool-no-stone = Click a stone of the group.
tool-region = Drag over the part of the board that the engine should keep to.
tool-search-region = Drag over the shape to search for, with the empty points that belong to it.
tool-solver-group = Click the group, or click it again for just that chain. To connect or cut, click both ends.
tool-solver-region = Drag out a new region, or click points in and out of it. Escape ends.

## Toolbar

toolbar-corner = Corner
toolbar-play = Play

## Tree

tree-after = After { $moves }
tree-arranging = Arranging…
tree-at-least = at least { $low }
tree-at-most = at most { $high }
tree-at-start = At the start
tree-better-line = The review's better line
tree-click-to-unfold = Click to unfold
tree-engine-move = An engine added this move.
tree-it-loses = It loses { $loss }.
tree-ladder = ladder
tree-leaves-unrated =
    { $leaves ->
        [one] { $leaves } leaf, { $unrated_leaves } unrated
       *[other] { $leaves } leaves, { $unrated_leaves } unrated
    }
tree-no-move = no move
tree-proven = proven
tree-settled = { $name }, whatever the rest is
tree-setup = setup
tree-title = Tree
tree-to = { $low } to { $high }
tree-what-if = what-if

## Unit

unit-seconds = { " " }s

## Warning

warning-any-other = try another encoding with --encoding, or File > Open in another way > Reopen with encoding
warning-at = Line { $line }, column { $column }: { $cause }.
warning-borrowed-charset = this game is read as { $encoding }, as the CA of another says, but its text looks like UTF-8
warning-doubtful-charset = the file is read as { $encoding }, as its CA says, but { $remedy }
warning-guessed-encoding = the file names no encoding, and is read as { $encoding }; if its text looks wrong, { $remedy }
warning-ignored-charset = { $written } is not followed; the text is read as { $encoding }
warning-illegal-move = move { $number }, { $played }, is illegal: { $reason }
warning-in-member = { $member }, line { $line }, column { $column }: { $cause }.
warning-likelier = the text looks like { $encoding }; choose that with --encoding, or File > Open in another way > Reopen with encoding
warning-malformed = some bytes are not valid { $encoding }, and are replaced; { $remedy }
warning-no-record = this file is not named as a game record, and is left out
warning-not-shown = { $cause }; the game is kept in the file but not shown
warning-outdated-ratings =
    { $count ->
        [one] { $count } rating is left out, as the komi or the rules have changed since the engine scored the game
       *[other] { $count } ratings are left out, as the komi or the rules have changed since the engine scored the game
    }
warning-unreadable-member = this file is left out: { $cause }

## Warnings

warnings-intro = What Yomi repaired, interpreted or ignored while reading. Click one to go to its node.
warnings-title = Warnings about this file

## Welcome

welcome-continue = Continue
welcome-drill-folder = Drill a folder…
welcome-drill-problems = Drill problems
welcome-drill-sample = Drill the sample…
welcome-drill-text = What you miss comes back.
welcome-joseki-text = Play a few moves, then see Study > Joseki.
welcome-manual = Manual
welcome-new-game = New game…
welcome-new-problem = New problem…
welcome-open-explorer = Open the explorer
welcome-open-file = Open a file…
welcome-open-folder = Open a folder…
welcome-print-handout = Print a handout
welcome-print-sample = Print the sample…
welcome-print-text = Open your problems, and press Print.
welcome-problem = Make or solve a problem
welcome-problem-text = The solver proves the answer.
welcome-recent-files = Recent files
welcome-review-folder = Review a folder…
welcome-review-game = Review a game
welcome-review-text = Open it, and press Review this game.
welcome-sample = Sample:
welcome-samples = Samples:
welcome-search-games = Search games
welcome-search-text = See what is played in a position or a shape.
welcome-step-1 = 1.  Play out variations. The end of each, a leaf, is red until rated.
welcome-step-2 = 2.  There, type its worth for Black, such as -2.5, and Enter.
welcome-step-3 = 3.  Yomi goes to the next leaf, and shows the best line in blue.
welcome-students = Students…
welcome-study-joseki = Study a joseki

## Window

window-board-width = Board width
window-failed = the display cannot be used: { $cause }
window-no-display = there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)
window-no-opengl =
    Yomi cannot open its window. It needs OpenGL 2, and updating the graphics driver usually brings that.

    The cause is that { $self }.
window-no-program = No program could open { $path }.

## Work

work-cancelled = cancelled
work-lost = the work stopped without a result

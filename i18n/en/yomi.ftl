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

anchor-the-position-has = the position has changed
anchor-the-tab-has = the tab has been closed
anchor-tree-edited-meanwhile = the tree was edited meanwhile

## Ask

ask-another-program-written = Another program has written { $path } since Yomi read it. Overwriting loses those changes.
ask-can-stop-keep = You can stop it and keep what is done so far. Yomi then asks whether to save that.
ask-changes-lost-otherwise = { $name } has changes that will be lost otherwise.
ask-close-before-work = Close before the work is done?
ask-discard-all = Discard all
ask-discard-changes = Discard changes
ask-discard-the-work = Discard the work
ask-for-each = Ask for each
ask-go-to-that = Go to that move
ask-keep-the-change = Keep the change
ask-later-move-become = A later move has become illegal
ask-overwrite = Overwrite
ask-program-studying-go =
    A program for studying Go, and an editor for SGF files.

    Yomi is Go's word for reading ahead. MIT licence.
ask-quit-before-work = Quit before the work is done?
ask-save = Save
ask-save-all = Save all
ask-save-as = Save as…
ask-save-your-changes = Save your changes?
ask-stop-and-keep = Stop and keep
ask-the-file-has = The file has changed
ask-these-files-changes = These files have changes that will be lost otherwise:

## Board

board-board = Board

## Bulk

dropped-edit = Dropped "{ $doing }", because { $late }.

## Clipboard

clipboard-added-games-another =
    { $count ->
        [one] Added { $count } game with another start.
       *[other] Added { $count } games with another start.
    }
clipboard-branch-sgf = The branch is on the clipboard, as SGF.
clipboard-copied-position-go = Copied the position as Go-FEN.
clipboard-copying = Copying
clipboard-file-could-not = The file could not be opened
clipboard-holds-nothing = The clipboard holds nothing that is not here already.
clipboard-merged = Merged { $name }.
clipboard-merging = Merging
clipboard-nothing-was-copied = Nothing was copied.
clipboard-opening = Opening { $name }
clipboard-pasted-below-node = Pasted below this node.
clipboard-pasted-below-node-after = Pasted below this node, after a setup node with the position that it starts from.
clipboard-pasted-text = Pasted text
clipboard-pasting = Pasting
clipboard-please-check = Please check
clipboard-something-not-carried =
    { $count ->
        [one] Something was not carried over in { $count } place.
       *[other] Something was not carried over in { $count } places.
    }
dropped-the-merge = Dropped the merge, because { $late }.
dropped-the-pasted-branch = Dropped the pasted branch, because { $late }.

## Command

do-new-game = New game…
    .words = create empty board size handicap
do-new-problem = New problem…
    .words = make create compose tsumego life death puzzle exercise
do-open = Open…
    .words = load import sgf gib ngf ugf zip kifu game
do-open-folder = Open a folder…
    .words = load import directory collection
do-open-path = Open by typing a path…
do-reopen = Reopen with encoding…
    .words = garbled characters charset chinese japanese korean text
do-save = Save
    .words = write keep sgf
do-save-as = Save as…
    .words = rename copy sgf
do-save-to-path = Save by typing a path…
do-save-each-game = Save each game as a file…
    .words = split collection
do-export = Export…
    .words = print handout worksheet homework answers pdf html png svg image picture diagram screenshot kifu figures share
do-print = Print
    .words = handout worksheet homework pdf paper kifu
do-game-info = Game information…
    .words = players names rank komi handicap rules result date event properties
do-games = Games in this file…
    .words = list collection problems manage reorder
do-add-files = Add the games of a file…
do-add-folder = Add the games of a folder…
do-merge = Merge a file into this tree…
    .words = combine join import
do-warnings = Warnings about this file…
    .words = errors repairs broken
do-close-tab = Close
do-quit = Quit
    .words = exit
do-undo = Undo
    .words = take back revert mistake
do-redo = Redo
do-cut = Cut branch
do-copy = Copy branch
do-paste = Paste
do-copy-position = Copy the position as Go-FEN
do-copy-diagram = Copy a text diagram
    .words = ascii sensei's forum clipboard
do-tool-insert = Insert moves
    .words = add missing forgotten middle correct
do-delete-node = Delete this node only
    .words = remove erase move
do-delete-branch = Delete branch
    .words = remove erase prune variation node move
do-promote-variation = Move variation up
    .words = promote shift reorder
do-demote-variation = Move variation down
    .words = demote shift reorder
do-make-main-line = Make this the main line
    .words = promote variation
do-rotate = Rotate the board
    .words = turn transform
do-mirror-left-right = Mirror left and right
    .words = flip horizontally transform
do-mirror-top-bottom = Mirror top and bottom
    .words = flip vertically transform
do-swap-colors = Swap the colours
    .words = invert reverse black white
do-preferences = Preferences…
    .words = settings options configure
do-tool-play = Play moves
do-pass = Pass
    .words = tenuki skip
do-switch-mover = Play the other colour next
    .words = switch change turn player
do-tool-black = Set up black stones
    .words = add place put setup edit position
do-tool-white = Set up white stones
    .words = add place put setup edit position
do-tool-triangle = Triangles
    .words = markup symbols
do-tool-square = Squares
    .words = markup symbols
do-tool-circle = Circles
    .words = markup symbols
do-tool-cross = Crosses
    .words = markup symbols
do-tool-letters = Letters
    .words = markup labels text
do-tool-numbers = Numbers
    .words = markup labels text
do-tool-label = Text labels
    .words = markup labels text
do-tool-line = Lines
do-tool-arrow = Arrows
do-tool-dim = Dim points
do-tool-count = Count the game
    .words = score scoring territory dead stones result who won
do-edit-comment = Edit the comment
    .words = write add note text annotate
do-node-properties = Name and SGF properties
do-hotspot = Hotspot
    .words = bookmark
do-black-to-play = Set Black to play
do-white-to-play = Set White to play
do-number-from-one = Number this variation from 1
do-good-move = Good move
    .words = mark tesuji annotate
do-bad-move = Bad move
    .words = mark blunder annotate
do-interesting-move = Interesting move
do-doubtful-move = Doubtful move
do-good-for-black = Good for Black
do-good-for-white = Good for White
do-even-position = Even position
do-unclear-position = Unclear position
do-back = Back
do-forward = Forward
do-jump-back = Ten moves back
do-jump-forward = Ten moves forward
do-previous-variation = Previous variation
do-next-variation = Next variation
do-previous-fork = Previous fork
do-next-fork = Next fork
do-start = Start
    .words = first beginning
do-end = End of the line
    .words = last
do-main-line = Back to the main line
do-go-to-move = Go to move number…
    .words = jump
do-tool-find-move = Go to the move that placed a stone
do-previous-mistake = Previous mistake
    .words = blunder error
do-next-mistake = Next mistake
    .words = blunder error
do-best-move = Best move
do-follow-best-line = Follow the best line
do-find = Find text
    .words = search comment
do-find-next = Find next
do-find-previous = Find previous
do-previous-game = Previous game
do-next-game = Next game
do-previous-tab = Previous tab
do-next-tab = Next tab
do-rate-minus-2 = Rate -2
do-rate-minus-1 = Rate -1
do-rate-zero = Rate 0
do-rate-plus-1 = Rate +1
do-rate-plus-2 = Rate +2
do-scale-points = Scale: points
do-scale-steps = Scale: five steps
do-scale-life = Scale: life and death
do-import-marks = Rate from right and wrong marks
do-import-main-line = Rate with the main line as the answer
do-import-comments = Rate from values in comments
do-import-analysis = Rate from stored analysis
do-clear-rating = Clear the rating
    .words = remove delete erase value
do-clear-own-ratings = Clear my ratings in this branch
do-erase-stale = Erase ratings that are no longer on a leaf
do-next-unrated = Next unrated leaf
    .words = red
do-previous-unrated = Previous unrated leaf
do-next-open = Next leaf that matters
do-focus-subtree = Only this branch matters
do-advance-after-rating = Move on after rating
do-sort-node = Sort the next moves
    .words = order reorder variations
do-sort-subtree = Sort this branch
    .words = order reorder variations
do-sort-tree = Sort the whole tree
    .words = order reorder variations
do-grow = Grow a tree from here…
    .words = build generate engine
do-check-joseki = Check the tree with the engine
do-rate-in-opening = Rate in a whole-board position…
do-my-move = My move, for my repertoire
    .words = repertoire
do-what-if = Leave this branch out as a what-if
do-leave-out-setup = Leave out all branches that add stones
do-solve = Solve this position
    .words = tsumego life death problem kill live prove answer
do-add-solution = Add the solution
    .words = tsumego problem answer
do-refute = Refute this move
do-prove-leaves = Rate unrated leaves by the solver
do-check-tree = Check my tree
    .words = verify tsumego problem solver
do-solver-group = Choose the solver's group
do-solver-region = Correct the solver's region
do-forget-target = Clear the solver's group
do-drill = Drill…
    .words = practice practise train quiz test exercise memorise flashcards solve problems tsumego
do-retry-mistakes = Retry my mistakes…
    .words = practice practise train blunders
do-continue-drill = Continue the last drill
do-students = Students and their progress…
    .words = pupils class teacher statistics
do-drill-next = Next problem
do-drill-retry = Try this problem again
do-drill-hint = Give me a hint
do-drill-answer = Show the answer
    .words = solution give up
do-drill-in-game = See the mistake in its game
do-drill-add-move = Add the unknown move to the tree
do-drill-go-on = Practise what is left
do-stop-drill = End the drill
do-next-twin = Go to the transposition
do-borrow-values = Borrow values from transpositions
do-symmetric-twins = Count mirrored positions too
do-explorer = Show the explorer
    .words = search games database professional pattern fuseki opening statistics
do-search-board = Search for the whole board
    .words = games database professional position fuseki opening
do-search-corner = Search for the corner
    .words = games database professional joseki
do-search-region = Search for a dragged region
    .words = games database professional pattern shape
do-build-from-library = Build a tree from the library…
do-commonest-leaf = Go to the commonest unrated leaf
do-compare-games = Compare my games with this tree
    .words = compare repertoire
do-library-folders = Folders of games…
    .words = add import games database professional
do-review = Review the game
    .words = analyse analysis ai katago mistakes blunders graph winrate
do-review-all = Review all games in this tab
    .words = analyse analysis ai katago mistakes blunders graph winrate
do-review-folder = Review a folder…
    .words = analyse analysis ai katago mistakes blunders graph winrate
do-suggest = Suggest a move
    .words = hint best ai katago generate
do-live-analysis = Live analysis
    .words = analyse ponder ai katago winrate
do-find-missing = What am I missing?
do-engine-region = Limit the engine to a region
do-rate-by-score = Rate unrated leaves by score
do-rate-as-joseki = Rate unrated leaves as joseki
do-rate-by-whole-board = Rate unrated leaves by whole-board score
do-rate-by-life = Rate unrated leaves by life and death
do-rate-again = Rate all leaves again, mine too
do-clear-engine-ratings = Clear all engine ratings
do-play = Play from here…
    .words = against computer ai bot opponent
do-resign = Resign
do-stop-play = Stop playing
do-engines = Engines…
    .words = add attach manage katago leela gnu gtp ai
do-network = Network of the built-in engine…
    .words = katago model weights download neural
do-restart-engine = Restart the engine
do-stop-engines = Stop all engines
do-view-tree = Tree view
do-view-game = Game view
do-view-problem = Problem view
do-hide-answers = Hide the answers
    .words = class lesson teach present projector guess
do-ownership = Show ownership
    .words = territory estimate score influence heatmap
do-top-moves = Show the top moves
    .words = candidates hints suggestions
do-better-line = Show the better line
do-best-line-on-board = Best line on the board
do-zoom-to-corner = Zoom to the corner
    .words = crop
do-coordinates = Coordinates
do-move-numbers = Move numbers
do-sound = Stone sounds
    .words = mute audio
do-toggle-fold = Fold or unfold this branch
    .words = collapse hide
do-fold-rated = Fold what is fully rated
    .words = collapse hide
do-fold-around-path = Fold around the current path
    .words = collapse hide
do-unfold-all = Unfold everything
    .words = expand
do-vertical-tree = Tree grows downwards
    .words = vertical horizontal
do-problem-tree = Show the tree of a problem
do-theme-system = System theme
do-theme-light = Light theme
    .words = day mode
do-theme-dark = Dark theme
    .words = night mode
do-zoom-in = Larger
    .words = zoom in bigger font text
do-zoom-out = Smaller
    .words = zoom out font text
do-zoom-reset = Normal size
do-manual = Manual
    .words = guide tutorial documentation instructions
do-palette = Command palette…
do-keys = Keys…
    .words = keyboard shortcuts hotkeys
do-about = About Yomi…
    .words = version licence license
# The palette also finds a command by its .words, many of which come from Sabaki and KaTrain. It
# passes over these fillers, which say nothing about the command that is meant.
palette-fillers = a an the my this to of for as how do i

## Comment

comment-a-what-if = a what-if
comment-best-line = best line { $moves }
comment-comment = Comment
comment-provisional-value = provisional value { $value }
comment-too-long =
    (This comment is too long to edit here. It is saved whole.)

    { $start }
comment-value = value { $value }

## Count

count-japanese-rules-assumed = Japanese rules (assumed)
count-komi = { $rules }, komi { $komi }
count-komi-more-handicap = { $rules }, komi { $komi }, and { $bonus } more for the handicap
count-recorded = Recorded { $result }.

## Diagram

diagram-at = { $sign } at { $place }
diagram-circle = circle
diagram-cross = cross
diagram-it-has-no = it has no area
diagram-passes = { $number } passes
diagram-square = square
diagram-triangle = triangle

## Dialog

dialog-cancel = Cancel
dialog-drill-ended-because = The drill has ended, because a dialog about another tab is open.
dropped-the-dialog = Dropped the dialog, because { $late }.

## Download

download-connection-broke-off = the connection broke off
download-server-cannot-reached = the server cannot be reached ({ $cause }). Check the internet connection
download-server-refused-status = the server refused with the status { $status }
download-server-sent-nothing = the server has sent nothing for { $count } seconds
download-what-arrived-not = what arrived is not the right file, as its checksum differs

## Drill

drill-add-it-to = Add it to the tree
drill-answer-problem-come = This is the answer. The problem will come back soon.
drill-answers-at = { $player } answers at { $point }.
drill-any-corner = any corner
drill-author-black-white = The author has Black and White the other way round.
drill-both-colours = both colours
drill-browse = Browse…
drill-corner = Corner
drill-does-not-work = That does not work.
drill-does-not-work-solver = { $played } does not work, as the solver proves.
drill-drill = Drill
drill-dropped-solver-answer = Dropped the solver's answer, because { $late }.
drill-end-the = End the drill
drill-engine-scoring-move = The engine is scoring your move…
drill-every-file-folder = Every file in this folder:
drill-every-problem-file = Every problem in this file
drill-folder = Folder
drill-from-this-position = From this position
drill-game = { $file }, game { $number }
drill-go-on = Go on
drill-good = Good.
drill-good-enough-loses = Good enough: { $point } loses only { $loss }.
drill-good-though-better = Good, though { $better } is better by { $points }.
drill-guessed-to-fail = { $played } is not the author's move. The solver guesses that it fails, but has no proof. Try another.
drill-guessed-to-work = { $played } is not the author's move. The solver guesses that it works too, but has no proof. Try another.
drill-has-no-rating = { $point } has no rating.
drill-hint = Hint
drill-in-the-game = In the game, { $point } lost { $loss }.
drill-is-as-good = { $point } is as good.
drill-is-better-by = { $point } is better by { $points }.
drill-is-worse-by = { $point } is worse by { $points }.
drill-its-own-corner = its own corner
drill-leads-ko-better = { $played } leads to a ko, and there is better, as the solver proves.
drill-loses = { $point } loses { $loss }.
drill-missed = { $missed } missed.
drill-more-to-go = { $count } more to go.
drill-move = { $game }, move { $number }
drill-move-game-loses = { $point } is the move of the game, and loses { $loss }.
drill-move-game-lost = The move of the game lost { $loss }. Find a better one.
drill-move-within-frame = The move is within the frame. Another hint shows it.
drill-move-yours-tree = That is for a move of yours that the tree does not have.
drill-my-repertoire-ask = My repertoire: ask for the moves that I have marked
drill-next = Next
drill-no-move-colour = No move of that colour is marked as yours here. Go to a move and choose My move.
drill-no-move-practise = There is no move to practise here.
drill-no-rating-unknown = { $name } has no rating, so it is unknown, not wrong. Try another.
drill-no-review-found = No review has found a mistake of that player here.
drill-no-under = No drill is under way.
drill-not-author-move = That is not the author's move. The solver is reading it…
drill-not-everything-could = Not everything could be read
drill-not-tree-unknown = { $name } is not in the tree, so it is unknown, not wrong. Try another.
drill-nothing-due-extra = Nothing was due, so this is extra practice.
drill-number = { $file }, number { $number }
drill-numbers = Numbers
drill-of-guessed = { $hits } of { $guesses } guessed.
drill-only-gets-ko = That only gets a ko.
drill-only-gets-seki = That only gets a seki.
drill-only-gets-seki-solver = { $played } only gets a seki, as the solver proves.
drill-only-retrying-mistakes = That is only for retrying the mistakes of a game.
drill-only-the-numbers = Only the numbers
drill-pass = Pass
drill-play = Play { $name }.
drill-play-elsewhere-choose = Play elsewhere: choose Pass.
drill-plays-elsewhere = { $player } plays elsewhere.
drill-points = points
drill-practise-all-again = Practise them all again
drill-preparing-the = Preparing the drill
drill-problem-of = { $student }  ·  Problem { $place } of { $count }  ·  { $name }
drill-progress = Progress…
drill-progress-not-saved = The progress was not saved: { $cause }
drill-reading-your-move = Reading your move
drill-repertoire-another-move = Your repertoire has another move here.
drill-review-no-score = The review has no score for { $name }, and no engine could give one. Try another move.
drill-right-engine-move = Right: { $best } is the engine's move too.
drill-right-move-may = A right move may lose
drill-saving-the-progress = Saving the progress
drill-scoring-your-move = Scoring your move
drill-see-it-in = See it in the game
drill-show-it-in = Show it in
drill-show-the-answer = Show the answer
drill-solved = Solved.
drill-solved-after-another = { $with_help } solved after another try or a hint.
drill-solved-first-try = { $at_once } of { $all } solved at the first try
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
drill-solved-not-author = Solved. { $played } is not the author's move, but the solver proves it.
drill-solved-though-better = Solved, though { $better } is better by { $points }.
drill-solved-took-hint = Solved. As it took a hint or a miss, it will come back soon.
drill-start = Start
drill-student-not-drilled = This student has not drilled a saved file or a folder yet.
drill-such-1-9 = such as 1-9, 12
drill-swap-colours-random = Swap the colours at random
drill-that-loses-points =
    { $points ->
        [one] That loses { $points } point.
       *[other] That loses { $points } points.
    }
drill-that-was-the = That was the move.
drill-the-corner = the { $name } corner
drill-the-engine-plays = The engine plays { $best }.
drill-the-game-move = The game move was { $point }.
drill-the-record-ends = The record ends here.
drill-the-solver-refutes = The solver refutes { $name }.
drill-there-is-a = There is a better move.
drill-there-is-a-better = There is a better ko.
drill-this-problem-is = This problem is over.
drill-tolerance = Tolerance
drill-tree-no-answer = The tree has no answer to these moves yet. Add them, and play them out first.
drill-tree-no-rated = This tree has no rated move for your colour.
drill-try-again = Try again
drill-turn-board-random = Turn the board at random
drill-type-problems-numbers = Type the problems' numbers, such as 1-9, 12.
drill-wait-until = That has to wait until the drill ends.
drill-whoever-moves-first = whoever moves first
drill-you-play = You play
drill-your-move = Your move.
drill-your-move-again = Your move again.
dropped-the-drill-move = Dropped the drill's move, because { $late }.
dropped-the-way-to = Dropped the way to the mistake, because { $late }.

## Edit

edit-analysis-later-positions = The analysis of the later positions no longer holds.
edit-analysis-win-rate = the analysis there has a win rate but no score
edit-author-marks-line = the author marks the line neither right nor wrong
edit-begins-rating-cannot = { $text } begins a rating, so it cannot run a command.
edit-branch-counts-again = This branch counts again.
edit-branch-now-what = This branch is now a what-if, and is left out of the values.
edit-cannot-be-played = { $text } cannot be played: { $cause }.
edit-conflicting-ratings-kept = conflicting ratings at { $place }: kept { $kept }, not { $other }
edit-coordinates-colours-comments = Coordinates and colours in comments are as they were.
edit-could-not-prove = It could not prove { $unproven }, and left them unrated.
edit-deleted-branch-lines =
    { $lines ->
        [one] Deleted a branch of { $lines } line. Undo brings it back.
       *[other] Deleted a branch of { $lines } lines. Undo brings it back.
    }
edit-deleted-one-node = Deleted one node, and kept what follows it.
edit-deleting-the-node = Deleting the node
edit-done = Done.
edit-dropped-result-leaves =
    { $outdated ->
        [one] Dropped the result for { $outdated } leaf whose position changed meanwhile.
       *[other] Dropped the result for { $outdated } leaves whose position changed meanwhile.
    }
edit-every-leaf-rated = Every leaf is rated.
edit-file-needs-least = A file needs at least one game.
edit-inserted = Inserted { $played }.
edit-inserting-the-move = Inserting the move
edit-katrain-analysis-damaged = KaTrain's analysis there is damaged or too large to unpack
edit-leaves-rating-already =
    { $count ->
        [one] { $count } leaf had a rating already.
       *[other] { $count } leaves had a rating already.
    }
edit-left-leaves-unrated =
    { $count ->
        [one] Left { $count } leaf unrated: { $cause }.
       *[other] Left { $count } leaves unrated: { $cause }.
    }
edit-line-no-such = This line has no such move. Its moves go up to { $highest }.
edit-main-line-already = This is the main line already.
edit-marking-what-ifs = Marking what-ifs
edit-marks-remarks-game = the marks are remarks in a game or a joseki dictionary, which is no problem
edit-move-drill-repertoire = { $title } is your move here. A drill of your repertoire asks for it.
edit-move-now-illegal = Move { $number }, { $played }, is now illegal: { $reason }.
edit-moved-the-stone = Moved the stone from { $from } to { $to }.
edit-moving-the-stone = Moving the stone
edit-must-those-one = they must be those of one node
edit-no-analysis-stored = no analysis is stored there
edit-no-branch-setup = There is no branch with setup stones to leave out.
edit-no-comment-opens = no comment there opens with a value such as W+2.5
edit-no-leaf-below = No leaf below this node is rated.
edit-no-line-marked = no line is marked right or wrong (if the main line is the answer, rate from main-line)
edit-no-longer-marked = { $title } is no longer marked as your move.
edit-no-longer-runs = { $chord } no longer runs "{ $label }".
edit-no-mistake-way = There is no mistake that way. A review finds them.
edit-no-other-game = There is no other game on that side in this file.
edit-no-other-line = No other line is known to reach this position.
edit-no-variation-side = There is no variation on that side.
edit-node-no-move = This node has no move.
edit-node-no-rating = This node has no rating.
edit-not-carried-over = not carried over at { $place }: { $properties }
edit-nothing-rated-comments = Nothing was rated from the comments.
edit-nothing-rated-main = Nothing was rated with the main line as the answer.
edit-nothing-rated-marks = Nothing was rated from the marks.
edit-nothing-rated-stored = Nothing was rated from stored analysis.
edit-now-plays-twice = { $player } now plays twice in a row.
edit-occupied-drag-stone = { $text } is occupied. Drag the stone if it is misplaced, or double-click it to go to its move.
edit-older-steps-dropped = The older steps were dropped to save memory, so they cannot be undone.
edit-oldest-undo-steps =
    { $left ->
        [one] The oldest undo steps were dropped to save memory. Undo goes back { $left } step.
       *[other] The oldest undo steps were dropped to save memory. Undo goes back { $left } steps.
    }
edit-only-leaf-end = Only a leaf, the end of a line, takes a rating. This position gets its value from the moves that follow.
edit-other-moves-illegal =
    { $others ->
        [one] { $others } other move is illegal too.
       *[other] { $others } other moves are illegal too.
    }
edit-play-play-move = { $color } to play. Play your move in place of { $name }.
edit-properties-not-changed = The properties were not changed: { $text }.
edit-rated-leaves =
    { $count ->
        [one] { $author } rated { $count } leaf.
       *[other] { $author } rated { $count } leaves.
    }
edit-rated-leaves-comments =
    { $count ->
        [one] Rated { $count } leaf from the comments.
       *[other] Rated { $count } leaves from the comments.
    }
edit-rated-leaves-stored =
    { $count ->
        [one] Rated { $count } leaf from stored analysis.
       *[other] Rated { $count } leaves from stored analysis.
    }
edit-record-neither-set = the record has neither a set-up problem nor marked lines
edit-removed-game-undo = Removed a game. Undo brings it back.
edit-result-settled-no = The result is settled: no unrated leaf can change it.
edit-skipped-group-no = Skipped { $unplayable } with a group that has no liberty.
edit-stone-cannot-go = The stone cannot go to { $text }, which is occupied.
edit-stopped-leaves-go =
    { $unreached ->
        [one] It stopped with { $unreached } leaf to go.
       *[other] It stopped with { $unreached } leaves to go.
    }
edit-stored-analysis-positions =
    { $count ->
        [one] The stored analysis of { $count } position keeps its score and win rate; its candidate moves and ownership were dropped.
       *[other] The stored analysis of { $count } positions keeps its score and win rate; its candidate moves and ownership were dropped.
    }
edit-the-start = the start
edit-there-is-nothing = There is nothing to redo.
edit-there-is-nothing-to = There is nothing to undo.
edit-this-is-the = This is the end of the line.
edit-this-is-the-start = This is the start of the game.
edit-turn-on-a =
    { $ladders ->
        [one] { $ladders } turns on a ladder.
       *[other] { $ladders } turn on a ladder.
    }
edit-values-now-leave =
    { $count ->
        [one] The values now leave out { $count } what-if.
       *[other] The values now leave out { $count } what-ifs.
    }
menu-edit = Edit
menu-engine = Engine
menu-file = File
menu-go = Go
menu-help = Help
menu-library = Library
menu-node = Node
menu-rate = Rate
menu-study = Study
menu-tools = Tools
menu-view = View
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

## Encoding

encoding-central-european = Central European
encoding-chinese-simplified = Chinese, simplified
encoding-chinese-traditional = Chinese, traditional
encoding-cyrillic = Cyrillic
encoding-if-names-comments = If names or comments look garbled, choose the language that the file was written in.
encoding-japanese-unix = Japanese, Unix
encoding-japanese-windows = Japanese, Windows
encoding-korean = Korean
encoding-reopen-with = Reopen with encoding
encoding-thai = Thai
encoding-unicode = Unicode
encoding-unicode-16-bits = Unicode, 16 bits
encoding-western-european = Western European

## Engine

comment-result = Result: { $result }
dropped-the-engine-ratings = Dropped the engine's ratings, because { $late }.
engine-add-line = Add line
engine-add-the-line = Add the line of { $name }
engine-added-line = Added the engine's line.
engine-analyse = Analyse
engine-answer-makes = the engine's answer to "{ $command }" makes no sense: "{ $answer }"
engine-answer-too = the engine's answer to "{ $command }" is too long to be a real one
engine-answer-went = the engine's answer to "{ $command }" went on for { $seconds } seconds without progress
engine-attach-an = Attach an engine…
engine-beats-best = It beats your best, { $own }, by { $points } points.
engine-beats-moves = It beats your moves: it is the engine's first choice.
engine-beats-unrated = It beats the best of your moves, { $own }, by { $points } points.
engine-below-best = It is { $points } points worse than your best, { $own }.
engine-below-unrated = It is { $points } points worse than the best of your moves, { $own }.
engine-best-move-lack = The best move that you lack is { $point }.
engine-black-lead = Black's lead
engine-black-win-rate = Black's win rate
engine-book-best-move = From the book: the best move by your ratings.
engine-built-gives = The built-in engine gives scores only on boards up to 19x19.
engine-built-needs = the built-in engine needs a network for this, and has none
engine-built-plays = The built-in engine plays from your ratings, solves enclosed groups, and is weak otherwise. With a network it is strong, and can score and review.
engine-but-rates = But the engine rates { $own } { $value }, and your tree { $yours }.
engine-cannot-count = this engine cannot count a game
engine-cannot-give = this engine cannot give a score that is fit for joseki
engine-cannot-give-score = this engine cannot give a score or a win rate
engine-cannot-give-win = this engine cannot give a win rate
engine-cannot-judge = This engine cannot judge life and death. The solver can, under Study.
engine-cannot-judge-life = this engine cannot judge life and death
engine-cannot-keep = This engine cannot keep to a region, so it looked at the whole board.
engine-cannot-mark = this engine cannot mark dead stones
engine-cannot-play = this engine cannot play on { $size }
engine-cannot-sent = this engine cannot be sent that command, as its reply breaks the protocol
engine-cannot-take = this engine cannot take typed commands
engine-cannot-tell = this engine cannot tell who owns a point
engine-choose-another-network = Choose another network…
engine-chose-illegal = the engine chose { $text }, which is illegal here
engine-command-line-empty = its command line is empty
engine-console-shows-traffic = The console shows the traffic with an attached engine. The built-in one has none.
engine-could-not = the engine could not be started: { $value }
engine-does-not-beat = It does not beat { $own }.
engine-dropped-result-positions =
    { $outdated ->
        [one] Dropped the result for { $outdated } position that changed meanwhile.
       *[other] Dropped the result for { $outdated } positions that changed meanwhile.
    }
engine-equals-best = It is as good as your best, { $own }.
engine-equals-unrated = It is as good as the best of your moves, { $own }.
engine-final-score = final score
engine-from-an-earlier = From an earlier search:
engine-from-the-network = From the network.
engine-game-view-best = The Game view has a best line only in the variations that you rate.
engine-gave-no = the engine gave no answer to "{ $command }" in { $seconds } seconds
engine-get-a-network = Get a network…
engine-gives-no = This engine gives no ownership.
engine-gives-no-scores = This engine gives no scores. Add another under Engine > Engines.
engine-gtp-command = GTP command
engine-it-closed-its = it closed its output
engine-its-last-words =
    { $cause }. Its last words:
    { $lines }
engine-level-ratings-points = level ratings are points, and this game is rated on another scale
engine-life-and-death = life and death
engine-line-tree-already = That line is in the tree already.
engine-live-analysis = live analysis
engine-looking-at-the = Looking at the engine
engine-looking-for-engines = Looking for engines
engine-moves-no-rating = Your moves here have no rating to compare it with.
engine-network-knows-boards = a network knows boards up to 19x19, and this one is { $size }
engine-no-better-move = No better move is known for this one.
engine-no-game = No game with an engine is under way in this tab.
engine-no-move = The engine has no move here, or would resign.
engine-no-variation-yet = There is no variation here yet. The engine plays { $point }.
engine-offers-no = The engine offers no move that you lack.
engine-ownership = ownership
engine-position-group-without = the position has a group without liberties, which no engine accepts
engine-rates-joseki = The engine rates joseki in points. Choose that scale under Rate > Scale.
engine-rating-the-leaves = Rating the leaves of { $name }
engine-regions = regions
engine-resigns-and-wins = { $loser } resigns, and { $opponent } wins.
engine-restart-the = Restart the engine
engine-review-under-way = A review is under way in this tab.
engine-reviewed-only-positions =
    { $all ->
        [one] Reviewed only { $kept } of { $all } position.
       *[other] Reviewed only { $kept } of { $all } positions.
    }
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
engine-rough-score-estimate = a rough score estimate
engine-score-lead = score lead
engine-score-rough = This engine's score is a rough estimate, unfit for joseki and reviews; KataGo's is far better.
engine-scores-not = This engine's scores are not fit for joseki. KataGo's and the built-in engine's are.
engine-simple-rules-weak = From simple rules: a weak guess.
engine-solver-cannot-begin = the solver cannot begin: { $cause }
engine-solver-settles-life = From the solver: it settles the life of a group.
engine-suggest = Suggest
engine-suggests-plays-moves = suggests and plays moves
engine-testing-the = Testing the engine
engine-the-game-is = The game is over: { $result }.
engine-the-has = the engine has ended ({ $status })
engine-the-refused = the engine refused "{ $command }": { $reason }
engine-thinking = thinking…
engine-this-cannot-give-a = this engine cannot give a score
engine-tree-growing-tab = A tree is growing in this tab.
engine-visits = { $visits } visits
engine-visits-visits =
    { $visits ->
        [one] { $visits } visit
       *[other] { $visits } visits
    }
engine-waiting-until = Waiting until the engine has finished: { $label }.
engine-waiting-until-ready = Waiting until the engine is ready…
engine-what-am-i = What am I missing?
engine-win-rates-side = win rates for the side not to move
engine-your-console-command = Your console command

## Engines

engines-0-goes-effort = 0 goes by the effort
engines-add = Add { $name }
engines-choose-a-program = Choose a program…
engines-choose-engine-black = Choose an engine for Black or White.
engines-command-line = Command line
engines-engines = Engines
engines-get-one = Get one…
engines-give-up-silent = Give up on a silent engine after
engines-level = Level
engines-my-engine = My engine
engines-name = Name
engines-neither-gnu-go = Neither GNU Go nor KataGo was found. Any GTP engine works, also through ssh.
engines-play = Play
engines-play-from-this = Play from this position
engines-player = { $color } player
engines-remove = Remove
engines-seconds-a-move = Seconds a move
engines-test = Test
engines-timeout = Timeout
engines-type-command-line = Type a command line…
engines-use = Use
engines-uses-built-engine = Yomi uses its built-in engine until you add another.
engines-very-weak-without = Very weak, without a network.
engines-you = You
unit-seconds = { " " }s

## Explorer

explorer-add-a-folder = Add a folder…
explorer-add-file-zip = Add a file or a zip…
explorer-after-tenuki = { $name } after { $mover }'s tenuki
explorer-any-next-move = Any next move
explorer-build-a-tree = Build a tree…
explorer-by-years = By years
explorer-close-the = Close the explorer
explorer-colours-other-way = Its colours are the other way round: your Black is its White.
explorer-commonest-unrated-leaf = Commonest unrated leaf
explorer-corner = Corner
explorer-every-empty-point = Every empty point in the frame must be empty in a game too. A smaller region finds more.
explorer-first-add-some = First add some games. Yomi only reads them, and they stay where they are.
explorer-folders = Folders…
explorer-game-ends = Game ends
explorer-games =
    { $count ->
        [one] { GROUPED($count) } game
       *[other] { GROUPED($count) } games
    }
explorer-games-next-move = Games by their next move
explorer-games-soon-differ = Games soon differ on the whole board. Try the corner, or a region.
explorer-height-of-the = Height of the moves
explorer-library-not-read = The library has not been read.
explorer-missing = missing
explorer-more-times-same =
    { $returns ->
        [one] { GROUPED($returns) } more time the same player came back first. Those count for the moves that followed.
       *[other] { GROUPED($returns) } more times the same player came back first. Those count for the moves that followed.
    }
explorer-my-games = My games
explorer-next = Next: { $name }
explorer-next-moves = Next moves
explorer-once-after-moves = { $at_once } at once, and { $count } after moves elsewhere.
explorer-pattern-after-move = It has the pattern after move { $number }. Next: { $next }.
explorer-play-went-elsewhere = Play went on elsewhere, and the opponent came back here first, or nobody did.
explorer-played = played
explorer-read-it = Read it
explorer-reading-the-games = Reading the games…
explorer-region = Region
explorer-searching = Searching…
explorer-see-what-strong = See what strong players do in any position, and where your own games left your joseki.
explorer-share = Share
explorer-tenuki = Tenuki
explorer-the-game-ended = The game ended here
explorer-times =
    { $times ->
        [one] { $what }: { GROUPED($times) } time
       *[other] { $what }: { GROUPED($times) } times
    }
explorer-times-label = Times
explorer-times-not-tree =
    { $times ->
        [one] { $what }: { GROUPED($times) } time, and not in your tree
       *[other] { $what }: { GROUPED($times) } times, and not in your tree
    }
explorer-tree = Tree
explorer-whole-board = Whole board
explorer-won = { $color } here went on to win { GROUPED($wins) } of { GROUPED($decided) }.
explorer-won-few = { $color } here went on to win { GROUPED($wins) } of { GROUPED($decided) }, which is too few to tell much.
explorer-won-label = Won

## Export

export-all-games = All { $count } games
export-all-problems = All { $count } problems
export-also-wrong-answer = Also a wrong answer
export-always-whole-board = Always the whole board
export-annotated-sgf = Annotated SGF
export-answers = Answers
export-as-a-bad = as a bad move
export-best-line-only = Best line only
export-copied-to-the = Copied to the clipboard.
export-copy-as-text = Copy as text
export-diagram = Diagram
export-drawing = Drawing…
export-export = Export
export-export-dialog = Export…
export-exported = Exported { $name }.
export-exporting = Exporting { $name }
export-from-this-position = From this position:
export-game-figures = Game figures
export-games-too-many = { $count } games are too many to print at once; choose up to { $max }
export-large-diagrams-six = Large diagrams, six to a page
export-laying-out-pages = Laying out the pages
export-layout-written-pdf = a layout is written as .pdf or .html
export-letter = Letter
export-line-student-name = A line for the student's name
export-margin = Margin
export-mark-loss-over = Mark a loss over
export-moves = Moves
export-moves-in-a = Moves in a figure
export-name-must-end = the name must end with .sgf, .svg, .png, .txt, .html or .pdf
export-next-page = Next page
export-no-game-review = no game here has a review that holds for its moves, komi and rules; review it first
export-no-move-number = no move has a number in { $range }; the last is move { $last }
export-nothing-was-exported = Nothing was exported
export-nothing-was-printed = Nothing was printed
export-number-best-line = Number the best line
export-number-main-line = Number the main line
export-number-of-moves = Number of moves
export-numbers = Numbers
export-numbers-of-the = Numbers of the games
export-of-the-best = of the best
export-of-the-first = of the first page
export-only-lines-within = Only lines within
export-only-the-moves = Only the moves
export-only-the-position = Only the position
export-otherwise-figures-file = Otherwise the figures that the file marks, or 50 moves in each.
export-page-of = Page { $page } of { $count }
export-pdf-could-not = the PDF could not be made: { $cause }
export-pdf-needs-layout = a PDF needs a layout: problems, answers, figures, review or study
export-picture-could-not = the picture could not be made: { $cause }
export-preview = Preview
export-previous-page = Previous page
export-print = Print
export-print-pdf-viewer = Print it from your PDF viewer. The file is { $path }.
export-problem-right-marks = As a problem, with RIGHT marks
export-problems = Problems
export-review = Review
export-sorted-by-value = Sorted by value
export-study-sheet = Study sheet
export-such-51-100 = such as 51-100
export-this-branch-only = This branch only
export-this-game = This game
export-this-problem = This problem
export-threshold = Threshold
export-title = Title
export-web-page = Web page
export-without-comments = Without comments
export-without-variations = Without variations

## Fen

fen-go-board = the Go-FEN board has { $found } rows instead of { $expected }
fen-go-board-01 = a Go-FEN board has 01 to 52 lines, not "{ $text }"
fen-go-holds = Go-FEN holds only square boards, and this one is { $size }
fen-go-needs = Go-FEN needs the end of the line here, not "{ $text }"
fen-go-needs-captured = Go-FEN needs the captured black stones here, not "{ $text }"
fen-go-needs-captured-white = Go-FEN needs the captured white stones here, not "{ $text }"
fen-go-needs-ko = Go-FEN needs the ko point or - here, not "{ $text }"
fen-go-needs-number = Go-FEN needs the number of moves played here, not "{ $text }"
fen-go-needs-side = Go-FEN needs the side to move (b or w) here, not "{ $text }"
fen-row-go = row { $row } of the Go-FEN board, "{ $text }", is not { $expected } points made of b, w and counts

## File

file-another-program-changed = another program has changed the file since it was read
file-another-replaced = { $value } is another file, which would be replaced; choose an empty folder
file-backup-could-not = the backup could not be made: { $cause }
file-cannot-be-written = { $path } cannot be written: { $cause }
file-cannot-read-defaults = { $path } cannot be read ({ $cause }), so the defaults apply.
file-folder-holds-no = this folder holds no game records
file-folder-not = this is a folder, not a file
file-is-damaged-it = { $path } is damaged ({ $cause }). It is kept as { $kept }.
file-larger-limit = the file is larger than the limit of 512 MiB
file-later-release-left = { $path } is from a later release of Yomi, and is left as it is.
file-not-plain = this is not a plain file
file-path-loop-symbolic = the path is a loop of symbolic links
file-read-only = the file is read-only
file-replace-original-choose = that would replace the original; choose another name
file-sgf-cannot-saved = SGF cannot be saved under the ending of another format; end the name with .sgf

## Filter

filter-also-colours-swapped = Also with the colours swapped
filter-any-name = Any name
filter-any-result = Any result
filter-as-on-the = As on the board
filter-black-won = Black won
filter-clear = Clear
filter-either-player = Either player
filter-filters = Filters
filter-filters-on = Filters: on
filter-from = From
filter-from-year = From year
filter-no-set = No filter is set.
filter-on-either-side = on either side
filter-player = Player
filter-result = Result
filter-the-player-side = The player's side
filter-to = To
filter-to-move = To move
filter-to-year = To year
filter-white-won = White won
filter-with-black-here = with Black here
filter-with-white-here = with White here
filter-years = Years

## Find

dropped-the-search = Dropped the search, because { $late }.
find-first-type-what = First type what to find, under Go > Find.
find-match-of = Match { $place } of { $matches }.
find-nothing-game-matches = Nothing in this game matches.
find-searching = Searching

## Format

format-board-size-not = the board size "{ $text }" is not between 1 and the limit of 52
format-file-encrypted-only = the file is encrypted, and only Pandanet's own client can read it
format-file-holds-more = the file holds more than 2 GiB of text
format-holds-no-game = it holds no game record that can be read ({ $first }: { $cause })
format-holds-no-game-record = it holds no game record that can be read
format-line = line { $line }: { $cause }
format-records-zip-file = the records in the zip file are larger than the limit of 512 MiB once unpacked
format-zip-file-damaged = the zip file is damaged or incomplete: { $cause }

## Games

games-a-new-file = A new file
games-a-new-game = A new game…
games-a-new-problem = A new problem…
games-add = Add
games-added =
    { $count ->
        [one] Added { $count } game.
       *[other] Added { $count } games.
    }
games-adding = Adding games
games-b-loses = B loses
games-click-heading-sorts = A click on a heading sorts the view, and dragging a row changes the file's order.
games-copy-to = Copy to
games-copying-the = Copying the games
games-date = Date
games-file = File
games-filter = Filter
games-games =
    { $count ->
        [one] { $name } ({ $count } game)
       *[other] { $name } ({ $count } games)
    }
games-losses-points-move = Losses are in points a move.
games-mean = Mean
games-move-game-down = Move game { $number } down
games-move-game-up = Move game { $number } up
games-name = Name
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
games-progress-of-this = Progress of this game
games-reading-the = Reading the games
games-remove-game = Remove game { $number }
games-rename = Rename
games-rename-game = Rename game { $number }
games-result = Result
games-review-all = Review all
games-reviewing = Reviewing…
games-save-each-game = Save each game…
games-sort-by = Sort by { $title }
games-stop-reviewing = Stop reviewing
games-the-new-name = The new name
games-the-of = The games of a folder…
games-the-of-a = The games of a file…
games-tick-all = Tick all
games-tick-game = Tick game { $index }
games-ticked = { $ticked } ticked
games-undo = Undo
games-untick-all = Untick all
games-value = Value
games-w-loses = W loses

## Go

black = Black
white = White

## Go to

go-to-go = Go
go-to-go-to-move = Go to move
go-to-move-number = Move number

## Grade

grade-from-points = { $name }: from { $least_points } points

## Graph

graph-black-wins = Black wins { $rate }%
graph-continue = Continue
graph-edited-since-review = Edited since the review: { $searched } of { $all } positions still hold
graph-engine-finds-score = An engine finds the score and the mistakes.
graph-game-komi-changed = The game or its komi has changed since its review.
graph-move = Move { $number }
graph-move-loses = { $color }'s move loses { $loss }
graph-not-reviewed = Not reviewed
graph-of-positions-reviewed = { $searched } of { $all } positions reviewed
graph-positions-only-roughly =
    { $rough ->
        [one] { $rough } position only roughly searched
       *[other] { $rough } positions only roughly searched
    }
graph-review-this-game = Review this game
graph-score = Score graph
graph-searching-deeper-where = Searching deeper where the losses are…

## Grow

grow-a-tree = Grow a tree from here
grow-can-watch-go = You can watch it or go on working, and one Undo takes it all back.
grow-grow = Grow
grow-in-corner = The engine plays out the best line in the { $corner } corner, adds the likeliest alternatives with their answers, and rates each.
grow-in-region = The engine plays out the best line in your region, adds the likeliest alternatives with their answers, and rates each.
grow-leaves-to-add = Leaves to add
grow-or = or

## Help

help-manual-could-not = The manual could not be opened
help-manual-opens-web = The manual opens in your web browser. It is { $page }.
help-no-home-folder = There is no home folder to put the manual in.
help-opening-the-manual = Opening the manual

## Illegal

illegal-it-is-suicide = it is suicide
illegal-point-off-board = the point is off the board
illegal-repeats-earlier-position = it repeats an earlier position, which this game's rules forbid (superko)
illegal-retakes-ko-once = it retakes the ko at once
illegal-the-point-is = the point is occupied

## Info

info-apply = Apply
info-game-information = Game information
info-must-be-a = { $caption } must be a number.
info-not-given = Not given

## Joseki

dropped-the-engine-check = Dropped the engine's check, because { $late }.
joseki-accept = Accept
joseki-accepted-the-engine = Accepted the engine's { $value }.
joseki-add = Add
joseki-add-every-reply = Add every reply, and accept every rating
joseki-added-rated = Added { $name }, rated { $value }.
joseki-after = after { $number }. { $name }
joseki-all-engine-found = All that the engine found is corrected.
joseki-best-cannot-played = { $best } is best here; { $usual } cannot be played out
joseki-branches-add-setup =
    { $branches ->
        [one] { $branches } branch adds setup stones.
       *[other] { $branches } branches add setup stones.
    }
joseki-by-a-ladder = { $value }, by a ladder
joseki-changes-none =
    { $forks ->
        [one] This position changes the choice at none of { $forks } fork.
       *[other] This position changes the choice at none of { $forks } forks.
    }
joseki-check = Check
joseki-check-lists-only = Check lists only replies that gain a point or more. Grow adds the other good ones.
joseki-checking = Checking { $name }
joseki-drill = Drill…
joseki-engine-works-position = The engine works from this position on, and keeps to its corner. In its ratings 0 is an even result.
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
joseki-grew-leaves-moves =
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
joseki-grow = Grow…
joseki-growing = Growing { $name }
joseki-growing-stopped-because = Growing has stopped, because { $late }.
joseki-growing-stopped-because-undone = Growing has stopped, because you have undone it.
joseki-in = { $name } in { $other_name }
joseki-in-a-position = In a position…
joseki-is-best-here = { $best } is best here; { $usual } loses { $other_loss }
joseki-it-stopped-with = It stopped with { $unseen } to go.
joseki-leave-out-what = Leave out as what-ifs
joseki-left-out-variations =
    { $removed ->
        [one] Left out { $removed } variation that runs into its stones.
       *[other] Left out { $removed } variations that run into its stones.
    }
joseki-made-corrections =
    { $count ->
        [one] Made { $count } correction.
       *[other] Made { $count } corrections.
    }
joseki-my-move = My move
joseki-needs-or-loses = { $color } needs { $point }, or loses { $points } ({ $value })
joseki-position-changes-choice =
    { $forks ->
        [one] This position changes the choice at { $changes } of { $forks } fork.
       *[other] This position changes the choice at { $changes } of { $forks } forks.
    }
joseki-position-rate-against = The position to rate against is no longer open.
joseki-press-check-before = Press Check before you trust the best line: one poor move in a line spoils its value.
joseki-rate = Rate
joseki-rating = Rating { $title }
joseki-take-all = Take all
joseki-you-rate-the = You rate { $own }, the engine { $value }

## Keys

keys-click-command-press = Click a command and press its new key. On a leaf, digits, signs, B and W begin a rating.
keys-close = Close
keys-command = Command
keys-keys = Keys
keys-no-command-goes = No command goes by that name. Try a single word, such as "print".
keys-press-a-key = Press a key…
keys-reset-all = Reset all keys

## Label

label-at = Label at { $point }
label-label = Label
label-set = Set

## Library

dropped-the-library-lines = Dropped the library's lines, because { $late }.
library-a-player = a player
library-add-more-moves = That would add more than { $count } moves. Ask for lines that were played more often.
library-added-moves-played =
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
library-added-play-out = Added { $name }. Play it out, and rate the end of the line.
library-adds-every-line = This adds every line that was played often enough from here, ready to be rated. It keeps to the explorer's region and filters, and one Undo takes it all back.
library-black-won = Black won { $share }.
library-build = Build
library-build-tree = Build a tree from the library
library-building-a-tree = Building a tree
library-cannot-found-now = it cannot be found now
library-cannot-written = the library in { $folder } cannot be written: { $cause }
library-colours-other-way = Its colours are the other way round.
library-commonest-unrated-leaf =
    { $times ->
        [one] This is the commonest unrated leaf. It came up { GROUPED($times) } time.
       *[other] This is the commonest unrated leaf. It came up { GROUPED($times) } times.
    }
library-costs-against = costs { $amount } against { $instead }
library-costs-far-against = costs { $amount } so far against { $instead }
library-could-not = The library could not be updated
library-could-not-add = Could not add { $refused }.
library-crowded = had stones nearby; without them it costs { $amount } against { $instead }
library-crowded-so-far = had stones nearby; without them it costs { $amount } so far against { $instead }
library-duplicates = Duplicates
library-end = end
library-every-line-tenuki = Every line, with tenuki and the later follow-ups
library-file-changed-since = the file has changed since the library read it
library-files-skipped =
    { $skipped ->
        [one] { GROUPED($skipped) } file skipped
       *[other] { GROUPED($skipped) } files skipped
    }
library-finding-commonest-leaf = Finding the commonest leaf
library-folder-holds-more = the folder holds more than the limit of four billion moves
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
library-game-could-not = The game could not be opened
library-games =
    { $games ->
        [one] { GROUPED($games) } game
       *[other] { GROUPED($games) } games
    }
library-games-being-compared = Your games are being compared again. Try again in a moment.
library-games-corners-began =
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
library-games-no-corner =
    { $games ->
        [one] In { GROUPED($games) } game, no corner begins as the tree does.
       *[other] In { GROUPED($games) } games, no corner begins as the tree does.
    }
library-games-of-which =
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
library-games-stay-disk = Its games stay on the disk.
library-holds-no-game = it holds no game record
library-index-damaged-built = The index of { $folder } was damaged, and is built anew.
library-index-not-kept = The index is not kept, as { $cause }.
library-least-times-played = Least times played
library-list-lost = The library's list of folders was damaged. Add your folders again; the old list is kept as { $path }.
library-list-restored = The library's list of folders was damaged. Its folders are restored under their names on the disk; the old list is kept as { $path }.
library-look-for-changes = Look for changes
library-move-by = move { $number }, by { $player }
library-move-in-corner = move { $number }, { $corner }, by { $player }
library-my-folder = mine
library-name-not-unicode = its name is not Unicode, so it cannot be listed
library-name-of-the = Name of the folder
library-no-further =
    { $times ->
        [one] The library has no further line that was played { $times } time from here.
       *[other] The library has no further line that was played { $times } times from here.
    }
library-no-game-board = No game of this board size passes the filters.
library-no-games = The library has no games yet. Add some under Library > Folders of games.
library-no-home-folder = There is no home folder to keep a library in.
library-no-unrated-leaf = No unrated leaf has come up in the library's games.
library-nobody-in-them = Nobody in them is called { $name }.
library-not-found-games =
    { $searched_games ->
        [one] Not found in { GROUPED($searched_games) } game of this board size.
       *[other] Not found in { GROUPED($searched_games) } games of this board size.
    }
library-not-in-the = not in the tree
library-only-joseki-line = Only joseki: a line ends where a player turns elsewhere
library-only-reads-these = Yomi only reads these games, and notices when they change. Give folders names such as Professionals and Mine, and you can search only some of them.
library-opened-a-copy-of = Opened a copy of the game.
library-opened-copy-game = Opened a copy of the game, turned to match.
library-opening = Opening { $title }
library-opponent = opponent
library-or = or
library-play-goes-beyond =
    { $rated ->
        [one] Play goes on beyond { $rated } rated leaf, which stay as they are.
       *[other] Play goes on beyond { $rated } rated leaves, which stay as they are.
    }
library-played-at-least = Played at least
library-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
library-position-came-up =
    { $matches ->
        [one] This position came up { GROUPED($matches) } time.
       *[other] This position came up { GROUPED($matches) } times.
    }
library-reading-games = Reading the library's games
library-reading-the-games = Reading the games…
library-remove = Remove
library-repeats = { $copy } repeats { $original }
library-shape-too-common = This shape is too common to build on. Choose a region with more stones.
library-skipped-files = Skipped files
library-steps =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
library-stop = Stop
library-tens-thousands-professional = Tens of thousands of professional games are free at homepages.cwi.nl/~aeb/go/games.
library-tenuki = { $player } tenuki, { $next }
library-tenuki-word = tenuki
library-the-folders-of = The folders of the library
library-you = you
library-your-move-is = your move is { $instead }
versus = { $black } v { $white }

## Manual

manual-program-built-without = this program was built without the manual

## Marks

marks-erase-it = Erase it
marks-line-once-ended = The line once ended here, rated { $written }. That rating is ignored now that play goes on, and counts again if the later moves are deleted.

## Menu

menu-edit-copy = Copy as
menu-edit-order = Order of variations
menu-edit-rotate = Rotate, mirror, swap colours
menu-engine-play = Play a game
menu-engine-rate = Rate leaves
menu-engine-restart = Restart or stop
menu-file-open = Open in another way
menu-file-save = Save in another way
menu-file-this = This file
menu-game = Game
menu-go-find = Find
menu-go-games = Games and tabs
menu-go-step = Step
menu-menu = Menu
menu-no-file-opened = No file has been opened yet.
menu-node-position = Position
menu-open-a-sample = Open a sample
menu-open-recent = Open recent
menu-problem = Problem
menu-rate-rate-file = Rate from the file
menu-rate-rate-leaf = Rate this leaf
menu-rate-scale = Scale
menu-rate-sort = Sort
menu-study-drilling = Drilling
menu-study-joseki = Joseki
menu-study-solver = The solver's group
menu-study-transpositions = Transpositions
menu-tools-lines = Lines and dimming
menu-tools-marks = Marks
menu-view-board = Board
menu-view-size = Size
menu-view-theme = Theme
menu-view-tree = Tree

## Mistakes

mistakes-mistakes = Mistakes
mistakes-move-loses = Move { $number }, { $name }, loses { $loss }
mistakes-moves-lose-points = The moves of { $player } that lose { $least } points or more
mistakes-points = { $least }+ points: { $count }
mistakes-retry = Retry…
mistakes-review-lists-worst = A review lists them here, the worst first.

## Move

move-about-good-engine = About as good as the engine's first choice, { $name }.
move-as-good-as = As good as the game's { $in_game }.
move-best-answer = The best answer to this move. Click to play it.
move-better = Better: { $name }
move-click-mistake-play = Click a mistake, or play any move to have it scored.
move-engine-not-file = By your engine, not by the file's analysis.
move-engine-scoring = The engine is scoring this move…
move-file-names-no = The file names no best move.
move-get-a-network = Get a network…
move-good-loses = Good move: loses { $loss }
move-its-line = Its line
move-loses = { $grade }: loses { $loss }
move-move = Move { $number }
move-no = No move
move-no-score = This move has no score.
move-not-reviewed = This move is not reviewed.
move-of = Move { $number } of { $last }
move-only-first-look = This is only a first look.
move-place-in-the = Place in the line
move-play-place = Play it in place of this move
move-points-better-game = { $other_gain } points better than the game's { $in_game }.
move-points-worse-game = { $gain } points worse than the game's { $in_game }.
move-recorded-illegal = This recorded move is illegal: { $reason }.
move-reply = Reply: { $name }
move-review-not-reached = The review has not reached this move yet.
move-score-falls-all = The score falls by { $fall } all the same: the engine had missed something.
move-score-moves-needs = To score your moves, Yomi needs a network.
move-scores-before-after = The scores before and after this move cannot be compared.
move-scoring-moves-off = Scoring your moves is off in the Preferences.
move-start = Start
move-step-back-play = Step back, and then play your own move on the board
move-the-engine-choice = The engine's choice
move-the-score-goes = The score goes from { $lead } to { $other_lead }.
move-to-the-game = To the game
move-try-another = Try another

## My games

my-games-add = Add
my-games-add-move-tree = Add this move to the tree
my-games-after = After { $last }; { $verdict }
my-games-at = at { $number }
my-games-comparing = Comparing…
my-games-drill = Drill
my-games-drill-all = Drill all
my-games-folder = Folder
my-games-folder-my-games = The folder of my games
my-games-i-am = I am
my-games-its-games = Its games
my-games-my-name = My name
my-games-only-where-i = Only where I left it
my-games-open-joseki-tree = Open your joseki tree, and this lists where your games left it, who left it, and what that cost.
my-games-own-departures-how = Your own departures, and how to punish your opponents'
my-games-practise-tree-line = Practise the tree's line from here
my-games-times =
    { $times ->
        [one] { $what }, { $times } time; { $verdict }
       *[other] { $what }, { $times } times; { $verdict }
    }
my-games-your-name-in = Your name in the games

## Name

level-full = Full strength
level-medium = Medium
level-strong = Strong
level-weak = Weak
level-weakest = Weakest
name-2020-much-weaker = from 2020; much weaker, for an old computer
name-2020-weakest-fastest = from 2020; the weakest and fastest
name-annotator = Annotator
name-area-scoring = area scoring
name-big-mistake = Big mistake
name-black-rank = Black's rank
name-black-team = Black's team
name-blunder = Blunder
name-built-engine-reviews = The built-in engine reviews a game in about five minutes.
name-built-engine-reviews-game = The built-in engine reviews a game in a minute or two.
name-built-engine-reviews-game-about = The built-in engine reviews a game in about half a minute.
name-capture-stones = Capture stones
name-chinese = Chinese
name-connect = Connect
name-copyright = Copyright
name-cut = Cut
name-date = Date
name-deep = Deep
name-each-search-looks = Each search looks at this many positions, however long that takes.
name-endgame = Endgame
name-event = Event
name-from-2026-and = from 2026, and recommended
name-game-comment = Game comment
name-group-tax = group tax
name-half-point-first = half a point for the first pass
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
name-no-points-seki = no points in seki
name-no-suicide = no suicide
name-normal = Normal
name-often-overlooks-best = It often overlooks the best move.
name-opening = Opening
name-overlooks-most-good = It overlooks most good moves.
name-overlooks-nearly-every = It overlooks nearly every good move.
name-overtime = Overtime
name-pairing = { $black } (B) v { $white } (W)
name-place = Place
name-plays-first-idea = It plays its first idea, without reading.
name-point-white-each = a point to White for each handicap stone after the first
name-point-white-each-handicap = a point to White for each handicap stone
name-positional-superko = positional superko
name-quick = Quick
name-reads-ahead-does = It reads ahead, as it does in analysis.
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
panel-comment = Comment
panel-console = Console
panel-engine = Engine
panel-find = Find
panel-joseki = Joseki
panel-node = Node
panel-solver = Solver
sample-bulky-five = Bulky five
sample-joseki = Star point joseki
sample-problems = Nine problems
sample-rectangular-six = Rectangular six
sample-reviewed-game = Reviewed engine game
sample-straight-three = Straight three
sign-bad = bad
sign-hot = hot
students-helped = Solved only after a hint or another try: { $numbers }.
students-last-day = Last practised on { $day }.
students-missed = Not solved: { $numbers }.
students-solved = Solved: { $numbers }.

## Network

network-a-number-is = a number is garbled
network-analyse-review-play = To analyse, review and play well, Yomi needs one of KataGo's networks.
network-array-weights-garbled = an array of weights is garbled
network-built-engine = The built-in engine's network
network-came-goes-when = it came with Yomi, and goes when Yomi is uninstalled
network-can-download-strong = Yomi can download the strong network ({ $size }) from { $site }. It is free, and needs no graphics card.
network-cancelled-no = Cancelled. No network was installed.
network-check-tree-needs = To check a tree, Yomi needs one of KataGo's networks.
network-choice-damaged = The choice of network in { $path } is damaged, so { $used } is used.
network-choose-a-file = Choose a file…
network-choose-one-under = Choose one under Engine > Network of the built-in engine.
network-chosen-missing = The chosen network { $chosen } is missing, so { $used } is used.
network-convolution-unusual = the network has a convolution of an unusual shape, which Yomi cannot run
network-could-not = the network could not be saved in Yomi's data folder: { $cause }
network-download = Download { $size }
network-download-failed-nothing = the download failed, and nothing was installed: { $cause }
network-downloading-the = Downloading the network
network-ends-too-early = it ends too early
network-engine-changed = The engine's network has changed
network-feed-forward = the network has a feed-forward layer without a gate, which Yomi cannot run
network-file-cannot = the network file cannot be read: { $value }
network-file-damaged = the network file is damaged: { $cause }. Download it again
network-found-on-this = Found on this computer
network-get-built = Get a network for the built-in engine
network-goes-after-last = it goes on after its last layer
network-grow-tree-needs = To grow a tree, Yomi needs one of KataGo's networks.
network-imitates-human = this network imitates human players, and only KataGo itself can run it
network-in-use = In use
network-installed = Installed
network-installed-analyse = The network is installed. To analyse with it, choose the built-in engine under Engine > Engines.
network-installed-moved = The network is installed. You have moved on meanwhile, so give the command again.
network-installing-the = Installing the network
network-it-cannot-be = it cannot be unpacked
network-it-is-not = it is not a file
network-judges-fights-far = It judges fights far better than the one that you have, in the same time. Yours is kept, and Engine > Network of the built-in engine changes between them.
network-katago-repository-github = KataGo's repository on GitHub
network-keep-mine = Keep mine
network-layer-impossible-size = a layer has an impossible size
network-layers-do-not = its layers do not fit together
network-looking-for-networks = Looking for networks
network-looking-networks-computer = Looking for networks on this computer…
network-name-number-garbled = a name or a number is garbled
network-no-home-folder = There is no home folder to keep a network in.
network-no-such-file = there is no such file
network-not-katago = this is not a KataGo network, which is a .bin.gz or .txt.gz file
network-option-later = the network has an option of a later KataGo, which Yomi cannot run
network-rate-leaves-score = To rate leaves by score, Yomi needs one of KataGo's networks.
network-review-game-needs = To review a game, Yomi needs one of KataGo's networks.
network-review-games-needs = To review games, Yomi needs one of KataGo's networks.
network-scale-scores-impossible = its scale for scores is impossible
network-single-file-nothing = That is a single file, and nothing else has to be installed.
network-slow = Slow
network-starts-soon = This starts as soon as the network is there.
network-stronger-available = A stronger network is available
network-the-is = The network is installed.
network-too-new = the network is too new: its model version is { $count }, and Yomi reads 8 to 17. KataGo itself can run it
network-too-old = the network is too old: its model version is { $count }, and Yomi reads 8 to 17
network-too-short-layers = it is too short for its layers
network-unknown-activation = the network has an unknown activation function, which Yomi cannot run
network-unknown-kind = the network has an unknown kind of block, which Yomi cannot run
network-use = Use { $title }
network-use-label = Use
network-use-strong = Use the strong network
network-weight-not-number = a weight is not a number
network-what-computes-no = what it computes is no number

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
new-problem-name-if-like = A name, if you like
new-problem-new-problem = New problem
new-problem-not-stated = Not stated
new-problem-the-student-reads = The student reads: { $text }.

## Node

node-apply = Apply
node-area = Area
node-black-to-play = Black to play
node-engine-finding-dead = The engine is finding the dead stones and filling the dame…
node-game-not-finished = The game is not finished, so only what is surrounded counts.
node-name = Node name
node-name-of-this = Name of this node
node-next = Next
node-points-seki-not =
    { $points ->
        [one] { $points } point is in a seki, and not counted.
       *[other] { $points } points are in a seki, and not counted.
    }
node-previous = Previous
node-properties-not-edited = The properties have not been edited.
node-properties-too = The properties of this node are too long to edit here.
node-record = Record
node-record-by = Record by { $name }
node-sgf-properties = SGF properties
node-small-stones-assumed = The small stones are assumed dame and connections.
node-stop-counting = Stop counting
node-territory = Territory
node-text-comments-names = Text in comments and names
node-text-to-find = Text to find
node-the-move-at = The move at a point
node-unsure = The engine is unsure of the stones at { $points }.
node-unsure-of-many = The engine is unsure of the stones at { $points } and more.
node-white-to-play = White to play
node-without-network-guess = Without a network this is a guess. Check the dead stones.

## Notices

notices-messages = Messages

## Open

open-is-already = { $name } is open already.
open-opened-games = Opened { $games } games.
open-opened-problems = Opened { $games } problems.
open-opening = Opening { $name }
open-opening-files = Opening { $count } files
open-untitled = Untitled
open-untitled-number = Untitled { $number }

## Opening

opening-engine-rates-copy = The engine rates a copy of this branch with the position's stones around it, and lists the choices that change. Your own tree stays as it is.
opening-in-the = In the { $name }
opening-mirror-the-joseki = Mirror the joseki
opening-move = { $name }, move { $number }
opening-open-game = Open a game with your opening in another tab, or play the opening out in a new game. Go to the position that you mean, and then come back to this tab.
opening-position = Position
opening-rate = Rate
opening-rate-whole-board = Rate in a whole-board position
opening-swap-its-colours = Swap its colours

## Options

options-about-as-good = about as good
options-after-tenuki = after tenuki
options-best = best
options-best-so-far = best so far
options-branch-adds-stones = This branch adds stones.
options-by-engine = by engine
options-by-transposition = by transposition
options-count-it-again = Count it again
options-ladder = ladder
options-leave-out-what = Leave it out as a what-if
options-line-ends-rated = This line ends here, rated { $rating }. Type a number to change that, or play on.
options-line-ends-type = This line ends here. Type what it is worth for Black, such as -2.5, and press Enter; or play on.
options-my-move = my move
options-proven = proven
options-rated-leaf-type = { $engine } rated this leaf { $rating }. Type a number to give your own rating.
options-same-position-other =
    { $others ->
        [one] Same position in { $others } other line
       *[other] Same position in { $others } other lines
    }
options-so-far = so far
options-so-far-bounds = { $bounds }; so far
options-solver-proven-line = The solver has proven that this line is worth { $rating }.
options-the-value-comes = The value comes from there.
options-their-values-differ = Their values differ.
options-this-turns-on = This turns on a ladder: { $values }.
options-to-play = { $mover } to play
options-unrated = { $unrated_leaves } unrated
options-unrated-word = unrated
options-value = value
options-values-black-side = Values are from Black's side: positive is good for Black.
options-what-if = what-if
options-what-if-left = This what-if is left out of the values.
options-whatever-the-rest = whatever the rest is:

## Pane

pane-explorer-height = Explorer height
pane-graph-height = Graph height
pane-list-height = List height
pane-more = More…
pane-panel = { $name } panel
pane-rate = Rate
pane-tree-height = Tree height
pane-tree-width = Tree width
pane-width-of-the = Width of the mistakes

## Path

path-add = Add
path-add-file-zip = Add a file or a zip to the library
path-add-folder-library = Add a folder to the library
path-add-games-file = Add the games of a file
path-add-games-folder = Add the games of a folder
path-add-this-folder = Add this folder
path-all-files = All files
path-choose-engine-program = Choose an engine's program
path-choose-file-system = Choose the file in the system's dialog.
path-choose-folder-games = Choose a folder for the games
path-choose-katago-network = Choose a KataGo network
path-drill-folder-problems = Drill a folder of problems
path-drill-this-folder = Drill this folder
path-export = Export
path-file-exists-replace = That file exists. Replace it?
path-files = { $ending } files
path-folder-cannot-listed = This folder cannot be listed: { $cause }
path-go-records = Go records
path-katago-networks = KataGo networks
path-merge-file-into = Merge a file into this tree
path-open = Open
path-open-a-file = Open a file
path-open-folder-games = Open a folder of games
path-open-this-folder = Open this folder
path-path = Path
path-programs = Programs
path-replace = Replace
path-review-folder-games = Review a folder of games
path-review-this-folder = Review this folder
path-save = Save
path-save-as = Save as
path-save-in-this = Save in this folder
path-type-instead = Type a path instead

## Players

players-black-white = { $title }: Black { $black }, White { $white }
players-captures =
    { $count ->
        [one] { $count } capture
       *[other] { $count } captures
    }
players-mean-loss = Mean loss
players-mean-needs-loss = A mean needs the loss in points of nearly every move.
players-points-each-player = The points that each player loses with a move, on average.
players-position-no-score = This position has no score yet.
players-result = Result { $result }
players-the-file-analysis = the file's analysis
players-the-score-here = The score here by { $source }, { $visits } visits.
players-the-score-here-by = The score here by { $source }.
players-to-play = to play

## Prefs

prefs-automatic = Automatic
prefs-coordinates = Coordinates
prefs-dark = Dark
prefs-effort = Effort
prefs-engine-and-review = Engine and review
prefs-engines = Engines…
prefs-keys = Keys…
prefs-least-loss-counts = The least loss that counts as a mistake. Automatic is 3 points, or less for a player who has few such moves.
prefs-least-loss-mistake = Least loss of a mistake
prefs-light = Light
prefs-list-the-mistakes = List the mistakes from
prefs-move-next-unrated = Move on to the next unrated leaf
prefs-move-numbers = Move numbers
prefs-network = Network…
prefs-points = { $it } points
prefs-preferences = Preferences
prefs-rating = Rating
prefs-read-for-up = Read for up to
prefs-review-saved-any = A review is saved in any case.
prefs-s = { " " }s
prefs-save-all-analysis = Save all analysis in the file
prefs-saving-the-settings = Saving the settings
prefs-score-moves-i = Score the moves that I try in a game
prefs-settings-not-saved = The settings were not saved: { $cause }
prefs-show-ownership = Show ownership
prefs-show-top-moves = Show the top moves
prefs-size = Size
prefs-solver = Solver
prefs-stone-sounds = Stone sounds
prefs-system = System
prefs-the-solver-seconds = The solver's seconds
prefs-theme = Theme
prefs-tree-grows-downwards = The tree grows downwards, as in Sabaki
prefs-up-down-step = Up and Down then step through the moves.
prefs-window-and-board = Window and board

## Print

even = Even
print-1-also-right = { $player } 1 at { $points } is also right.
print-1-not-marked = { $player } 1 at { $points } is not marked as wrong either.
print-a-mistake = a mistake
print-a-variation = a variation
print-a-variation-of = { $name }, a variation of Dia. { $parent }
print-a-what-if = a what-if
print-analysis-names-no = The analysis names no better move.
print-another-position = Another position
print-answers = { $title }: answers
print-answers-label = Answers
print-continued = continued
print-dia = Dia. { $shown }
print-dia-number = Dia. { $number }
print-engine-prefers-1 = The engine prefers 1.
print-failure = Failure
print-far-lines-rated = { $outcome }, as far as the lines are rated
print-figure = Figure { $number }
print-file-no-answer = The file has no answer
print-from-points = { $grade } (from { $least } points)
print-game-record = Game record
print-games = Games
print-has-just-played = { $player } has just played { $point }.
print-if-plays-elsewhere = if { $turn } plays elsewhere
print-in-place-of = in place of { $player } { $number }
print-just-played-circled = { $player } has just played the circled stone.
print-ko = { $word }: ko
print-komi = Komi { $komi }
print-left-out-lack = Left out for lack of a review: game { $numbers }.
print-loses = loses { $loss }
print-loses-points =
    { $points ->
        [one] loses { $points } point
       *[other] loses { $points } points
    }
print-main-line-not = Main line, not marked as right
print-more-variations-not =
    { $more ->
        [one] { $more } more variation is not shown.
       *[other] { $more } more variations are not shown.
    }
print-name = Name:
print-name-label = Name:
print-no-installed-font =
    { $count ->
        [one] No installed font has { $count } character of the text, such as { $examples }. A question mark stands in for each. Noto Sans CJK is a free font for Chinese, Japanese and Korean.
       *[other] No installed font has { $count } characters of the text, such as { $examples }. A question mark stands in for each. Noto Sans CJK is a free font for Chinese, Japanese and Korean.
    }
print-no-line-marked = No line is marked or rated as right in number { $numbers }.
print-not-judged-yet = Not judged yet
print-note = Note:
print-number-in-the = { $text } (number { $number } in the file)
print-only-first-look = It had only a first look.
print-only-positions-analysed = Only { $searched } of { $all } positions were analysed.
print-page-no-area = a page has no area
print-plays-elsewhere = { $color } plays elsewhere
print-points-lost-move = Points lost a move
print-positions-only-first = { $rough } of the positions had only a first look, which can be wrong by several points.
print-problems = Problems
print-result = Result: { $result }
print-review = Review: { $game_name }
print-reviews = Reviews
print-score-after-each = The score after each move, by { $engine }.
print-seki = { $word }: seki
print-solution = Solution
print-stones = { $handicap } stones
print-study-sheet = Study sheet
print-study-sheets = Study sheets
print-the-analysis-in = the analysis in the file
print-the-best = the best
print-the-best-so = the best so far
print-the-engine-passes = The engine passes.
print-the-game = The game
print-the-position = The position
print-the-same-result = the same result
print-the-worst-mistakes = The worst mistakes
print-v = { $black } v { $white }
print-win-rate-after = The win rate after each move, by { $engine }.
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
problem-add-a = Add a problem
problem-add-the-solution = Add the solution
problem-ask-the-solver = Ask the solver
problem-back-to-the = Back to the start
problem-black-stones = Black stones
problem-by-the-author = { $outcome }, by the author's marks.
problem-drill = Drill…
problem-end-each-line = At the end of each line, say whether it is right. Or let the solver add the solution.
problem-far-tree-rated = { $outcome }, as far as the tree is rated.
problem-file-marks-only = { $outcome }, as the file marks only the lines that fail.
problem-game-of = Game { $number } of { $count }
problem-hide-the-answers = Hide the answers
problem-line-not-rated = This line is not rated yet.
problem-no-line-below = No line below this position is rated. Play and rate some, or ask the solver.
problem-no-move-tree = No move in the tree does better than:
problem-of = Problem { $number } of { $count }
problem-play-the-answer = Play the answer
problem-print = Print…
problem-red-only-means = Red only means that you have not rated a line. Drills and printing use the marks.
problem-right = Right
problem-show-the-answers = Show the answers
problem-show-the-tree = Show the tree
problem-the-line-ends = The line ends here.
problem-these-moves-work = These moves work:
problem-this-line-is = This line is
problem-to-play = { $mover } to play.
problem-tree-height = Tree height
problem-tree-rates-no = The tree rates no move of { $mover }'s.
problem-whatever-unrated-lines = { $outcome }, whatever the unrated lines are.
problem-white-stones = White stones
problem-with = { $outcome } with { $point }
problem-wrong = Wrong

## Progress

progress-due = { $due } due
progress-due-for-review = due for review
progress-in-days = in { $days } days
progress-missed = { $missed } missed
progress-missed-due-new = { $due } missed or due, and { $new } new.
progress-missed-or-due = { $due } missed or due.
progress-missed-word = missed
progress-new = { $new } new
progress-new-to-try = { $new } new to try.
progress-new-try-next = { $new } new to try. The next review is { $day }.
progress-new-word = new
progress-nothing-due-next = Nothing is due. The next review is { $day }.
progress-number = Number { $place }: { $describe }
progress-solved = { $solved } solved
progress-solved-and-due = solved, and due { $day_name }
progress-today = today
progress-tomorrow = tomorrow

## Range

range-neither-number-1 = "{ $text }" is neither a number from 1 up nor a range such as 3-7
range-no-game-last = there is no game { $number }; the last is number { $last }

## Rating

rating-clear = Clear
rating-cleared-engine-ratings =
    { $count ->
        [one] Cleared { $count } engine rating.
       *[other] Cleared { $count } engine ratings.
    }
rating-cleared-ratings-yours =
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
rating-every-game = Every rating in this game is on a leaf.
rating-every-leaf-now = Every leaf is now rated, so the tree can be sorted.
rating-forks-unrated-leaves = Forks with unrated leaves keep their order.
rating-leaves-rated-none =
    { $rated ->
        [one] { $rated } leaf rated, none left
       *[other] { $rated } leaves rated, none left
    }
rating-moves-game-stay = The moves of the game stay first.
rating-next-leaf-matters = This is the next leaf that matters.
rating-next-that-matters = Next that matters
rating-next-unrated = Next unrated
rating-next-unrated-leaf = This is the next unrated leaf.
rating-node-no-variations = This node has no variations to sort.
rating-not-number-leaf = { $property } is not a number, so the leaf is unrated
rating-not-type = "{ $text }" is not a rating. Type a number, such as -2.5, b3 or W+1.5.
rating-nothing-out-order = Nothing was out of order.
rating-of-rated-left = { $rated } of { $leaves } rated, { $left } left
rating-or-type = or type
rating-rate-every-leaf = Rate every leaf below this node before sorting it.
rating-rate-this-leaf = Rate this leaf
rating-rated = Rated { $name }.
rating-rated-no-leaf = You have rated no leaf below this node.
rating-rating = Rating
rating-removed-engine-ratings =
    { $removed ->
        [one] Removed { $removed } engine rating, made with the old komi or rules.
       *[other] Removed { $removed } engine ratings, made with the old komi or rules.
    }
rating-settles-result-other = That settles the result; the other leaves cannot change it.
rating-sort-by-value = Sort by value
rating-sorted-forks =
    { $forks ->
        [one] Sorted { $forks } fork.
       *[other] Sorted { $forks } forks.
    }
rating-sorting = Sorting
rating-stale-ignored-node = { $property } is stale and ignored: the node has children, and none of their leaves is rated
rating-stale-ignored-node-children = { $property } is stale and ignored: the node has children, which give { $value }
rating-type-2-5 = Type -2.5, b3 or W+1.5, then Enter. There is no need to click here first.

## Record

record-black-first-moves = Black's first { $count } moves are read as a handicap
record-black-stones-read = the { $count } black stones are read as a handicap, which the record does not name
record-board-lines-limit = the board has { $count } lines, and the limit is 52
record-contradicts-comment-every = { $property } contradicts the comment and every first move, so { $player } is to play
record-even-game-names = this even game names no komi, so a komi of 0 is assumed
record-ff-4-forbids = FF[4] forbids a value in this node
record-ff-4-forbids-game = FF[4] forbids game information in two nodes of one line
record-ff-4-forbids-ko = FF[4] forbids KO without a move
record-ff-4-forbids-more = FF[4] forbids more than one of GB, GW, DM and UC in a node
record-ff-4-forbids-more-one = FF[4] forbids more than one of TE, BM, IT and DO in a node
record-ff-4-forbids-property = FF[4] forbids a property twice in one node
record-ff-4-forbids-root = FF[4] forbids a root property below the root
record-ff-4-forbids-setup = FF[4] forbids setup and a move in one node
record-ff-4-forbids-te = FF[4] forbids TE, BM, IT or DO without a move
record-ff-4-forbids-two = FF[4] forbids two moves in one node
record-ff-4-forbids-two-marks = FF[4] forbids two marks on one point
record-game-not = this is a record of game { $cause }, not of Go
record-handicap-no-stones = the handicap of { $count } has no stones; they are assumed to stand on { $text }
record-is-read-as = { $property } is read as a komi of { $komi }
record-lists-several-points = { $property } lists several points, which are read as setup stones and not as a move
record-names-no-player = { $property } names no player, and is ignored
record-names-no-rules = { $property } names no rules that Yomi knows; Japanese rules are assumed
record-no-board-size = { $property } is no board size; 19x19 is assumed
record-no-km = the record has no KM, so the komi of { $komi } is taken from { $property }
record-no-komi-ignored = { $property } is no komi, and is ignored
record-no-point-board = { $property } is no point of the board; it is kept but places nothing
record-no-point-board-read = { $property } is no point of the board, and is read as a pass
record-not-go = this is a record of { $cause }, not of Go
record-not-valid-ff = { $property } is not valid in FF[4]
record-one-handicap-stone = the one handicap stone is set up already, so White is to play
record-second-move-one = { $property } is a second move in one node; it is kept but not played
record-unusually-large-komi = { $property } is an unusually large komi, and is taken as it stands
record-what-fox-writes = { $property } is what Fox writes for an even game, and is read as a komi of { $komi }

## Recovery

recovery-ask-next-time = Ask next time
recovery-closed-before-saved = Yomi closed before this was saved:
recovery-days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
recovery-discard = Discard
recovery-discarding = Discarding { $title }
recovery-file-damaged = The recovery file is damaged: { $cause }. It is kept as { $kept }.
recovery-file-not = The recovery file was not removed: { $cause }
recovery-hours-ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
recovery-just-now = just now
recovery-looking-unsaved-work = Looking for unsaved work
recovery-minutes-ago =
    { $minutes ->
        [one] { $minutes } minute ago
       *[other] { $minutes } minutes ago
    }
recovery-recovered-work = Recovered work
recovery-restore = Restore
recovery-restore-unsaved-work = Restore unsaved work?
recovery-restored-save-keep = Restored { $name }. Save it to keep it.
recovery-restoring = Restoring { $title }
recovery-the-file-is = { $path }: { $cause }. The file is kept as it is.
recovery-unsaved-work-not = Unsaved work is not protected: the recovery file failed ({ $cause }).
recovery-work-could-not = The work could not be restored

## Result

even-label = Even
loss-in-points = { $loss } points
loss-in-win-rate = { $loss } of the win rate
result-b-ko = B's ko
result-b-wins = B wins
result-captures = { $player } captures
result-connects = { $player } connects
result-cuts = { $player } cuts
result-even = Even
result-fails = { $player } fails
result-if-ladder-good = { $for_black } if the ladder is good for Black, { $for_white } if it is good for White
result-is-better-by =
    { $points ->
        [one] { $winner } is better by { $points } point
       *[other] { $winner } is better by { $points } points
    }
result-is-clearly-better = { $winner } is clearly better
result-is-slightly-better = { $winner } is slightly better
result-it-is-a = It is a seki
result-kills = { $player } kills
result-ko-takes-first = It is a ko that { $winner } takes first
result-lives = { $player } lives
result-saves-the-stones = { $player } saves the stones
result-seki = Seki
result-succeeds = { $player } succeeds
result-the-is = The result is even
result-the-value-is = The value is { $value }
result-w-ko = W's ko
result-w-wins = W wins
task-capture = { $player } to capture
task-connect = { $player } to connect
task-cut = { $player } to cut
task-kill = { $player } to kill
task-live = { $player } to live
task-play = { $player } to play
task-save = { $player } to save the stones

## Retry

retry-all-games = All { $games } games
retry-both-players = Both players
retry-get-position-before = You get the position before each mistake, the worst first. Any move that loses little is right.
retry-my-mistakes = Retry my mistakes
retry-player-name = Player's name
retry-start = Start
retry-the-player-named = The player named
retry-this-game = This game

## Review

dropped-the-review = Dropped the review, because { $late }.
review-engine-could-not = The engine could not take { $failed }.
review-every-game-reviewed = Every game here has been reviewed already.
review-looking-games = Looking for games to review
review-reviewed-games =
    { $games ->
        [one] Reviewed { $games } game.
       *[other] Reviewed { $games } games.
    }
review-reviewing = Reviewing { $name }
review-reviewing-game-of = Reviewing game { $place } of { $total } in { $name }

## Rules

rules-played-with = Played with { $describe }.
rules-rules = Rules

## Save

save-earlier-tab = An earlier save of this tab has not ended yet.
save-file-not-saved = The file was not saved
save-not-all-games = Not all games were saved
save-nothing-disk-changed =
    { $path }: { $cause }

    Nothing on disk has changed, and your work is still open.
save-replaced-names-system =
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
save-saved-games-work =
    { $count ->
        [one] { $error }

        Yomi has saved { $written } of the { $count } game in { $place }, and your work is still open.
       *[other] { $error }

        Yomi has saved { $written } of the { $count } games in { $place }, and your work is still open.
    }
save-saving = Saving { $path }
save-saving-games-in =
    { $count ->
        [one] Saving { $count } game in { $place }
       *[other] Saving { $count } games in { $place }
    }
save-the-original-is = The original is kept as { $backup }.

## Server

server-began-game = the server began a game that was not agreed on; Yomi cannot resume an adjourned one
server-cannot-connect-to = cannot connect to { $address }: { $cause }
server-connection-lost = the connection to the server was lost
server-counted-black = The server counted { $black } for Black and { $white } for White.
server-declined-request-as = Declined { $player }'s request, as { $cause }.
server-declined-request-not = Declined { $player }'s request, which is not for an ordinary match.
server-declined-the-match = { $player } declined the match
server-did-not = the server did not accept the password for { $player }
server-did-not-answer = { $player } did not answer the request for a match
server-did-not-finish = { $player } did not finish marking the dead stones
server-engine-without-name = An engine without a name
server-game-differs = the server's game differs from the moves that it has sent
server-gave-no =
    { $count ->
        [one] the server gave no answer in { $count } second
       *[other] the server gave no answer in { $count } seconds
    }
server-give-host-host = give a host, or a host and a port such as localhost:{ $usual_port }
server-name-begins-letter = a name begins with a letter, and has up to { $max_letters } of A to Z and 0 to 9
server-nngs-at = NNGS server at { $server }
server-no-player-named = no player named { $player } is logged in
server-password-line-break = the password has a line break or another control code in it
server-played = { $engine } played { $color }.
server-players-disagreed-dead = The players disagreed on the dead stones. As the engine judged them, the result is { $result }.
server-refused-login = the server refused the login: "{ $text }"
server-refused-match = the server refused the match: "{ $text }"
server-refused-move = the server refused the move { $text }
server-request-no-longer = { $player }'s request no longer stands.
server-sent-far = the server sent far more text than an NNGS server would
server-wants-password = the server wants a password for { $player }; put it in { $password_variable }

## Sgf

sgf-binary-data = (binary data)
sgf-empty-left-out = an empty "()" is left out
sgf-extra-points-dum = the extra points in DUM are not counted as komi
sgf-file-ends-before = the file ends before its game does, and may be truncated
sgf-file-ends-before-last = the file ends before its last ")" and may be truncated
sgf-file-holds-more = the file holds more than the limit of 100 million nodes
sgf-file-truncated-inside = the file is truncated inside { $text }, which is left out
sgf-file-truncated-inside-text = the file is truncated inside { $text }; its text is kept as far as it goes
sgf-inside-not-escaped = a "]" inside { $text } is not escaped, and is read as text
sgf-is-read-as = { $written } is read as { $name }, here and later
sgf-line-column = line { $line }, column { $column }
sgf-line-not-understood = a line that is not understood is left out: "{ $text }"
sgf-missing-node-begins = a ";" is missing; a node begins here
sgf-no-value-read = { $text } has no value, and is read as { $text }[]
sgf-node-follows-end = a node follows the end of a variation, and is read as one more variation
sgf-not-game-record = this is not a game record: the file is binary, as a picture or a program is
sgf-not-game-record-begins = { $location }: this is not a game record: SGF begins with "(;", not "{ $found }"
sgf-old-kind-ngf = this old kind of NGF does not say who is Black; the second player is taken to be
sgf-repeated-one-node = { $text } is repeated in one node; all are kept
sgf-repeated-one-node-values = { $text } is repeated in one node; its values are merged
sgf-text-not = text that is not SGF is left out: "{ $text }"
sgf-text-outside-any = text outside any game is left out: "{ $text }"
sgf-the-file-is = the file is empty

## Solver

dropped-the-solver-answer = Dropped the solver's answer, because { $late }.
dropped-the-solver-group = Dropped the solver's group, because { $late }.
solver-add-solution = Add solution
solver-added-moves =
    { $moves ->
        [one] Added { $moves } move of the solver's lines.
       *[other] Added { $moves } moves of the solver's lines.
    }
solver-any-goal = Any goal
solver-at-the-start = At the start
solver-best-guess = The best guess of Yomi's solver, unproven.
solver-can-capture-any = Can { $player } capture any of { $defender }'s stones at { $points }?
solver-can-connect = Can { $player } connect { $points }?
solver-can-cut = Can { $player } cut { $defender }'s stones at { $points } apart?
solver-can-group-live = Can { $player }'s group at { $point } live?
solver-can-kill-group = Can { $player } kill { $defender }'s group at { $point }?
solver-can-save-all = Can { $player } save all the stones at { $points }?
solver-can-save-any = Can { $player } save any of the stones at { $points }?
solver-cannot-begin = The solver cannot begin: { $cause }.
solver-cannot-refuted-does = { $name } cannot be refuted: it does as well as any move.
solver-chain-board-no = a chain on the board has no liberty
solver-check-my-tree = Check my tree
solver-checking = Checking { $name }
solver-clear = Clear
solver-connects = { $defender } connects
solver-dies = { $defender } dies
solver-disagrees-file = The solver disagrees with the file: it gets less with { $points }. The file may ask another question.
solver-disproved = Rated { $rated }, but it is { $truth }. { $outcome }.
solver-file-answers-but = The file answers { $points }, but this question comes out { $value } with any move. The file may ask another.
solver-file-answers-may = The file answers { $points }, which may well be right.
solver-file-rejects-though = The file rejects { $points }, though that is enough for this question. It may ask for more.
solver-finds-no-two = it finds no two chains that might be connected or cut, so choose both
solver-finds-what = The solver finds what is at stake here, and proves which moves work.
solver-found-faults-proven =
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
solver-found-no = The solver found no stones here whose fate turns on the next move. If this is a problem, it may be about other stones, or about shape or points.
solver-found-no-fault =
    { $proven ->
        [one] Found no fault in { $proven } proven position.
       *[other] Found no fault in { $proven } proven positions.
    }
solver-get-less-such =
    { $count ->
        [one] { $points } gets less, such as a ko.
       *[other] { $points } get less, such as a ko.
    }
solver-go-move-refuted = Go to the move that is to be refuted first.
solver-goal = Goal
solver-goal-player-move = for this goal and this player to move, all the stones must be { $player }'s
solver-has-lost-the = Has { $defender } lost the stones?
solver-is-captured = { $defender } is captured
solver-is-cut = { $defender } is cut
solver-is-missing-and = { $played } is missing, and makes it { $truth }. { $outcome }.
solver-is-not-captured = { $defender } is not captured
solver-ko-takes-first = Ko, { $taker } takes first
solver-like-bent-four = Like bent four in the corner it can be started at any time, so only a threat that cannot be removed saves the group.
solver-lives-gets-out = { $defender } lives or gets out
solver-lives-in-seki = { $defender } lives in seki
solver-loses-no-stone = { $defender } loses no stone
solver-loses-stones = { $defender } loses stones
solver-no-group = The solver has no group here yet. Solve, or choose the group.
solver-no-group-short = no group of { $player }'s is short of liberties or enclosed
solver-no-group-short-liberties = no group here is short of liberties or enclosed
solver-no-stone-point = there is no stone on that point
solver-nothing-add = The solver has nothing to add here.
solver-nothing-could-proven = Nothing could be proven, so the tree is not checked.
solver-nothing-proven-nothing = Nothing is proven, so nothing was added.
solver-nothing-proven-only = Nothing is proven, so only the best guess was added, unrated.
solver-one-side-needs = One side needs more than one move to end it.
solver-only-move-works = It is the only move that works.
solver-only-part-could =
    { $proven ->
        [one] Only a part could be checked. Nothing is wrong in { $proven } proven position.
       *[other] Only a part could be checked. Nothing is wrong in { $proven } proven positions.
    }
solver-other-moves-not =
    { $unread ->
        [one] { $unread } other move was not read to the end.
       *[other] { $unread } other moves were not read to the end.
    }
solver-press-solve-find = { $question } Press Solve to find out.
solver-proven-capture-more =
    { $captured ->
        [one] { $point } is proven to capture { $captured } more stone.
       *[other] { $point } is proven to capture { $captured } more stones.
    }
solver-proven-for-this = Proven for this region.
solver-proven-keep-more =
    { $saved ->
        [one] { $point } is proven to keep { $saved } more stone.
       *[other] { $point } is proven to keep { $saved } more stones.
    }
solver-proving-the-leaves = Proving the leaves of { $name }
solver-rate-leaves = Rate leaves
solver-rated-but-makes = Rated { $rated }, but { $played } makes it { $truth }. { $outcome }.
solver-rated-right-another = Rated { $rated }, which is right for another aim: { $question } For this one it is { $truth }.
solver-ratings-about-another =
    { $other_aims ->
        [one] { $other_aims } rating is about another aim.
       *[other] { $other_aims } ratings are about another aim.
    }
solver-reading = Reading…
solver-refute = Refute
solver-region = Region…
solver-s = { " " }s
solver-several-answers-work = There are several answers: { $points } work.
solver-solve = Solve
solver-solving = Solving { $name }
solver-stayed-unproven = { $unproven } stayed unproven.
solver-stones = Stones…
solver-time = Solver's time
solver-tree-edited-since = The tree has been edited since.
solver-unproven-fight-may = Unproven: the fight may go on beyond the region.
solver-unproven-only-best = Unproven: only the best guess in the time.
solver-unproven-reads = Unproven: the solver reads only a part of a region this large. A smaller region may help.
solver-up-to = up to{ " " }
solver-were-not-reached = { $unseen } were not reached.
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

status-cancel = Cancel: { $label }
status-captures = Captures
status-game-waits-last = The game waits at its last move
status-go-there = Go there
status-is-thinking = { $name } is thinking
status-live-analysis = Live analysis
status-resign = Resign
status-stones-captured-by = Stones captured by { $color }
status-stop = Stop
status-the-result-is = The result is settled
status-this-branch-is = This branch is settled
status-waiting-for = Waiting for { $name }
status-waits-for-the = waits for the engine
status-warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
status-your-move = Your move

## Students

students-a-new-name = A new name
students-add = Add
students-and-their = Students and their progress
students-continue = Continue
students-forget-all-progress = Forget { $name } and all their progress?
students-forget-what-done = Forget what { $name } has done in { $set }?
students-give-student-new = Give this student the new name.
students-keep = Keep
students-new-name = New name
students-no-saved-file = No saved file or folder has been drilled under this name yet.
students-remove = Remove
students-remove-this-student = Remove this student…
students-rename = Rename
students-reset = Reset
students-reset-dialog = Reset…
students-student = Student
students-student-named-already = There is a student named { $text } already.
students-student-needs-name = A student needs a name.
students-type-new-name = Type the new name first.

## Tab

dropped-marks-dead-stones = Dropped the marks on dead stones, because { $late }.
dropped-the-engine-region = Dropped the engine's region, because { $late }.
dropped-the-engine-suggestion = Dropped the engine's suggestion, because { $late }.
tab-after-move = After move { $number }
tab-file-read-without = This file was read without any warning.
tab-game-engine-stopped = The game with the engine has stopped, because { $late }.
tab-holds-only = This tab holds only one game.
tab-komi = komi { $komi }
tab-move = Move { $number }: { $name }
tab-no-other-file = No other file is open.
tab-not-read = This tab was not read from a file.
tab-read-as = read as { $name }
tab-start = Start
tab-stones-moves-game = The stones and moves of this game do not keep to one part of the board.
tab-untitled = Untitled

## Tabs

tabs-close = Close { $name }
tabs-show = Show { $name }
tabs-tabs = { $count } tabs

## Tasks

tasks-undo-engine-results = Undo this, or the engine's results for these positions are dropped.

## Tool

tool-click-a-stone-of = Click a stone of the group.
tool-click-group-click = Click the group, or click it again for just that chain. To connect or cut, click both ends.
tool-click-group-mark = Click a group to mark it dead or alive.
tool-click-point-drag = Click a point or drag over several to dim them, here and below.
tool-click-point-go = Click a point to go to the move there.
tool-click-stone-group = Click a stone of the group whose life is in question.
tool-drag-out-new = Drag out a new region, or click points in and out of it. Escape ends.
tool-drag-over-part = Drag over the part of the board that the engine should keep to.
tool-drag-over-shape = Drag over the shape to search for, with the empty points that belong to it.
tool-drag-point-point = Drag from point to point. The same drag again removes it.
tool-each-move-goes = Each move goes in here, and the rest of the line follows it. Escape ends.

## Toolbar

toolbar-corner = Corner
toolbar-play = Play

## Tree

megabytes = { $size } MB
tree-after = After { $moves }
tree-arranging = Arranging…
tree-at-least = at least { $low }
tree-at-most = at most { $high }
tree-at-the-start = At the start
tree-click-to-unfold = Click to unfold
tree-engine-added-move = An engine added this move.
tree-it-loses = It loses { $loss }.
tree-ladder = ladder
tree-leaves-unrated =
    { $leaves ->
        [one] { $leaves } leaf, { $unrated_leaves } unrated
       *[other] { $leaves } leaves, { $unrated_leaves } unrated
    }
tree-no-move = no move
tree-proven = proven
tree-review-better-line = The review's better line
tree-setup = setup
tree-to = { $low } to { $high }
tree-tree = Tree
tree-what-if = what-if
tree-whatever-the-rest = { $name }, whatever the rest is

## Warning

warning-at = Line { $line }, column { $column }: { $cause }.
warning-file-left-out = this file is left out: { $cause }
warning-file-names-no = the file names no encoding, and is read as { $encoding }; if its text looks wrong, { $remedy }
warning-file-not-named = this file is not named as a game record, and is left out
warning-file-read-ca = the file is read as { $encoding }, as its CA says, but { $remedy }
warning-game-kept-file = { $cause }; the game is kept in the file but not shown
warning-game-read-ca = this game is read as { $encoding }, as the CA of another says, but its text looks like UTF-8
warning-in-member = { $member }, line { $line }, column { $column }: { $cause }.
warning-move-is-illegal = move { $number }, { $played }, is illegal: { $reason }
warning-not-followed-text = { $written } is not followed; the text is read as { $encoding }
warning-ratings-left-out =
    { $count ->
        [one] { $count } rating is left out, as the komi or the rules have changed since the engine scored the game
       *[other] { $count } ratings are left out, as the komi or the rules have changed since the engine scored the game
    }
warning-some-bytes-not = some bytes are not valid { $encoding }, and are replaced; { $remedy }
warning-text-looks-like = the text looks like { $encoding }; choose that with --encoding, or File > Open in another way > Reopen with encoding
warning-try-another-encoding = try another encoding with --encoding, or File > Open in another way > Reopen with encoding

## Warnings

warnings-about-file = Warnings about this file
warnings-what-repaired-interpreted = What Yomi repaired, interpreted or ignored while reading. Click one to go to its node.

## Welcome

welcome-1-play-out = 1.  Play out variations. The end of each, a leaf, is red until rated.
welcome-2-type-worth = 2.  There, type its worth for Black, such as -2.5, and Enter.
welcome-3-goes-next = 3.  Yomi goes to the next leaf, and shows the best line in blue.
welcome-continue = Continue
welcome-drill-a-folder = Drill a folder…
welcome-drill-problems = Drill problems
welcome-drill-the-sample = Drill the sample…
welcome-make-solve-problem = Make or solve a problem
welcome-manual = Manual
welcome-new-game = New game…
welcome-new-problem = New problem…
welcome-open-a-file = Open a file…
welcome-open-a-folder = Open a folder…
welcome-open-press-review = Open it, and press Review this game.
welcome-open-problems-press = Open your problems, and press Print.
welcome-open-the-explorer = Open the explorer
welcome-play-few-moves = Play a few moves, then see Study > Joseki.
welcome-print-a-handout = Print a handout
welcome-print-the-sample = Print the sample…
welcome-recent-files = Recent files
welcome-review-a-folder = Review a folder…
welcome-review-a-game = Review a game
welcome-sample = Sample:
welcome-samples = Samples:
welcome-search-games = Search games
welcome-see-what-played = See what is played in a position or a shape.
welcome-solver-proves-answer = The solver proves the answer.
welcome-students = Students…
welcome-study-a-joseki = Study a joseki
welcome-what-miss-comes = What you miss comes back.

## Window

window-board-width = Board width
window-cannot-open =
    Yomi cannot open its window. It needs OpenGL 2, and updating the graphics driver usually brings that.

    The cause is that { $self }.
window-display-cannot-used = the display cannot be used: { $cause }
window-no-display-neither = there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)
window-no-program-could = No program could open { $path }.

## Work

work-cancelled = cancelled
work-stopped-without = the work stopped without a result

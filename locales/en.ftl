### All that Morris says to people, apart from the command line.
###
### A message that another refers to shares that one's variables. `$side` is `white` or `black`, a
### truth is `yes` or `no`, and what is absent is `none`. `$cause` is a whole clause, and `$rules`
### a game's id. Words in [brackets] within a text become a link.

## Joining whole messages

verbatim = { $text }
quoted = "{ $text }"
join-sentences = { $first } { $next }
join-clauses = { $first }; { $next }
join-items = { $first }, { $next }
join-labels = { $first } · { $next }
in-file = { $file }: { $cause }

## Sides, games and values

side =
    { $side ->
        [white] White
       *[black] Black
    }
other-side =
    { $side ->
        [white] Black
       *[black] White
    }
game-three = Three men's morris
game-four = Four men's morris
game-five = Five men's morris
game-six = Six men's morris
game-nine = Nine men's morris
game-lasker = Lasker morris
game-morabaraba = Morabaraba
rules-name = { $name }{ house-rules }
house-rules =
    { $flying ->
        [yes] , flying
        [no] , no flying
       *[none] { "" }
    }{ $removal ->
        [any] , take any
        [unmilled] , take unmilled
       *[standard] { "" }
    }{ $placing_only ->
        [yes] , placing only
       *[no] { "" }
    }{ $full_board_loses ->
        [yes] , full board loses
       *[no] { "" }
    }
task-place = { side } to place
task-place-or-move = { side } to place or move
task-move = { side } to move
task-fly = { side } to fly
# What a side or a move does. `$moves` is `none` where only the result is known.
value =
    { $outcome ->
        [win]
            { $moves ->
                [0] has won
                [none] wins
               *[other] wins in { $moves }
            }
        [loss]
            { $moves ->
                [0] has lost
                [none] loses
               *[other] loses in { $moves }
            }
       *[draw] draws
    }
prospect = { side } { value }
theme-double-mill = double mill
theme-declining-a-mill = declining a mill
theme-blockade = blockade
theme-right-man = the right man to take
title-turns =
    { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }

## What is wrong with a game's id, or a level

rules-unknown-game = unknown game "{ $id }": the games are { $games }
rules-unknown-house-rule = unknown game "{ $id }": "{ $rest }" is not a house rule here; they come in this order: -flying or -no-flying, -take-any or -take-unmilled, -placing-only, -full-board-loses
rules-no-placing-only = { $game } has no -placing-only form: its men slide before all are placed
rules-no-full-board = { $game } has no -full-board-loses form: only morabaraba's men can fill the board
level-unknown = unknown level "{ $text }": the levels are { $levels }

## What is wrong with a turn

turn-not-a-move = "{ $text }" is not a move
turn-is-no-point = { $name } is no point of this board
turn-has-no-point = { $text }: { $name } is no point of this board
turn-game-over = { $turn }: the game is over
turn-empty-hand = { $turn }: { side } has no man left to place
turn-still-placing = { $turn }: { side } still has men to place
turn-no-man = { $turn }: { side } has no man on { $point }
turn-too-far = { $turn }: { $to } is not next to { $from }
turn-is-occupied = { $point } is occupied
turn-goal-occupied = { $turn }: { $point } is occupied
turn-missing-removal = { $turn } closes a mill, and names no man to take
turn-no-mill = { $turn } closes no mill, so takes no man
turn-protected = { $turn }: { $point } is in a mill, and protected

## What is wrong with a position

position-too-many-men = { side } has too many men: { $placed } on the board and { $held } in hand, but the game gives { $most }
position-too-few-men = { side } has just moved, so needs at least three men
position-uneven-hands =
    the hands do not fit: White holds { $white } and Black { $black }, but with { $side ->
        [white] White to move they must be equal
       *[black] Black to move Black's must be one more, or both empty
    }
position-no-mill-closed = a removal is pending, but no legal move can have closed a mill
position-other-board = { $point } is a point of another board
position-not-one = "{ $text }" is not a position: it needs the rows, the side to move, White's hand and Black's hand, like "{ $example }"
position-row-count = the position has { $given } rows, but { $rules } has { $wanted }
position-row-length = row { $row }, "{ $text }", has { $given } points, but needs { $wanted }
position-row-letter = row { $row }, "{ $text }", has a letter that is not W, B or a dot
position-mover = the side to move is "{ $text }", not w or b
position-hand = { side }'s hand is "{ $text }", not a number of men
position-in-fen = Sanmill FEN: { $cause }
position-in-malom = Malom position: { $cause }
position-board-size = it has 24 points, and { $rules } has { $points }
position-pending-removal = a removal is pending, which is half a turn; give the position before or after that turn
position-miscounted = it shows { $shown } men of { side }'s, but counts "{ $text }"
fen-fields = it has { $count } fields, and needs at least 8
fen-moves = moves follow it, from "{ $text }", where only a position may stand
fen-rings = "{ $text }" is not three rings of eight points
fen-sign = "{ $text }" has a sign that is not O, @ or *
malom-fields = it needs at least 34 fields, and "malom" or "malom2" as the last
malom-flag = field 32 is "{ $text }", not True or False
malom-man = field { $field } is "{ $text }", not -1, 0 or 1
malom-mover = field 24 names no side to move
malom-placed = { side } has placed "{ $text }" men, but { $rules } gives { $most }
malom-phase = field 27 says that placing is over, but in { $rules } { side } holds { $held }

## What is wrong with a record. `$at` is a move's number, like `4...`.

record-in-variation = in the variation that starts { $start }: { $cause }
record-fits = the record fits { $games }
record-garbled = the text is not in the encoding UTF-8, so save it as that
record-empty = the record is empty
record-no-game = found no moves and no position in "{ $text }"
record-too-large = the record is larger than the limit of { $megabytes } MB
record-too-long = the record has more than the limit of { NUMBER($most) } turns
record-too-wordy = the record has more than the limit of { NUMBER($most) } words for one game
record-too-deep = variations are nested deeper than the limit of { $most }
record-open-tag = the tag { $text } does not end in "]
record-variant = the Variant tag or the link: { $cause }
record-other-rules = "{ $text }" may name other rules than { $rules }: choose them, or put the words in { "{" }braces{ "}" }
record-two-starts = the record gives two different positions as its start
record-missing-start = the SetUp tag says that the game starts from a position, but none is given
record-unknown-position = "{ $text }" looks like a position, in a layout that we do not read: give it as our text, as Sanmill's FEN or as Malom's line, or else leave it out
record-drawn-board = the moves come with a drawn board, which we do not read: give the position as text, or else leave the board out
record-black-starts = the title says that Black moves first: give the position that it moves in
record-late-start = the list starts at move { $number }, with no position
record-missing-turn = { nth-turn } is missing
record-repeated-turn = { nth-turn } is given twice
nth-turn =
    { side }'s { $number ->
        [1] first turn
        [2] second turn
        [3] third turn
        [4] fourth turn
        [5] fifth turn
        [6] sixth turn
        [7] seventh turn
        [8] eighth turn
        [9] ninth turn
        [10] tenth turn
       *[other] turn { $number }
    }
record-wrong-number = move number { $found } stands where { $due } is due, so a move is missing or given twice
record-not-a-move = { $at } "{ $text }" is not a move
record-doubtful = { $at } "{ $text }" may be moves of the game, or a title or a remark: put other words in { "{" }braces{ "}" }, and leave no move without its number
record-no-point = { $at } { $text } is no point of this board
record-illegal = { $at } { $cause }
record-illegal-renamed = { $at } { $text }, that is { $cause }
record-double-removal = { $at } { $text } takes two men for a double mill, which is a rule that we do not play
record-stray-removal = { $at } { $text } follows no mill
record-open-comment = the { "{" } before { $at } is never closed
record-open-variation = a variation is opened with ( and never closed
record-early-variation = a variation comes before any move
record-stray-bracket = the ) before { $at } closes no variation

## What was assumed or left out in reading a record

note-ignored =
    { $more ->
        [0] ignored: { $parts }
       *[other] ignored: { $parts } and { $more } more
    }
note-garbled = the text is not in the encoding UTF-8, so names and comments may be garbled
note-assumed = the record does not say its rules, so it is read as { $rules }
note-named = read as { $rules }, which the text names
note-no-return-rule = in Sanmill's Morabaraba a man that has left one mill to close another may not go straight back; we do not play that rule, so our values may not hold for this game
note-playok-numbers = the points are read as PlayOK numbers them, from 1 to 24 in reading order; other programs count them otherwise
note-south-african-names = the points are read by South Africa's names: E, A and R, from the outer ring in
note-renumbered = the record has Black's turn first under each number; here a number starts with White's
note-numbered-from = the moves are numbered from { $number }, but start from the empty board
note-unfinished = { $at } { $cause }, so that unfinished turn is left out
note-any-man = the last mill names no man to take, but any ends the game, so it is read as { $at } { $turn }
note-joined = the moves from "{ $text }" stand apart, and are joined to those above; if they are another game, number each from 1
note-more = there are { $count } more notes

## What is wrong with a table's file

table-pending = still loading
table-missing = there is no such file
table-html = this is an HTML page, not a table
table-foreign = this is not a morris table
table-newer = the table has format version { $version }, which is newer than this program reads
table-newer-encoding = a slice's encoding is newer than this program reads
table-wrong-game = this is a table for { $found }, not for { $wanted }
table-slice-for-list = this is the file of slice { $slice }, and not the list of the game's slices
table-lacks-slice = it does not hold slice { $slice }
table-partial = it does not hold the whole game
table-truncated = the table is truncated
damaged-header = the header is damaged
damaged-directory = the directory is damaged
damaged-model = the model of slice { $slice } is damaged
damaged-index = the index of slice { $slice } is damaged
damaged-block = block { $number } of slice { $slice } is damaged
damaged-end = the end of the file is damaged
damaged-excerpt = the excerpt is damaged

## Mistakes

deed-win = gives up the win
deed-draw = gives up the draw
deed-unknown = is worse than a move that at least draws
# `$had` is the result before the mistake.
deed =
    { $had ->
        [win] { deed-win }
        [none] { deed-unknown }
       *[draw] { deed-draw }
    }
advice =
    { $gain ->
        [win] { $better } would have won
        [hold] { $better } would have held
       *[at-least-draw] { $better } at least draws
    }
advice-sentence = { advice }.
# What a mistake does. `$side` is the one that wins, or could have won.
refutation =
    { $is_missed ->
        [yes]
            { $idea ->
                [wrong-man] takes the wrong man
                [mill] misses a mill at { $point }
                [two-threats] misses two threats at once from { $point }
                [double-mill] misses a double mill { how-soon }
                [blockade] misses a blockade { how-soon }
               *[other] misses a win { how-soon }
            }
       *[no]
            { $idea ->
                [mill] lets { side } close a mill at { $point }
                [two-threats] lets { side } threaten two mills from { $point }
                [double-mill] allows a double mill { how-soon }
                [blockade] leaves { other-side } blocked { how-soon }
                [first-man] loses a man { how-soon }
               *[far-off] costs no man soon, but the game { how-soon }
            }
    }
how-soon =
    { $moves ->
        [1] at once
       *[other] in { $moves } moves
    }
annotation = This { deed }.
annotation-with-reason = This { deed }: it { refutation }.
summary-no-moves = There are no moves to review.
summary-all-unknown = The tables cannot judge these moves.
summary-no-mistake = No move changed the result.
summary-no-known-mistake = No mistake is known.
summary-some-unknown = The tables cannot judge { $unknown } of the { $all } moves.
# `$story` is some of the clauses below.
summary-story = { $story }.
summary-gave-back = { side } gave it back at { $at } { $turn }
summary-let-slip = { side } let the win slip at { $at } { $turn }
summary-win-to-loss = { side } turned a win into a loss at { $at } { $turn }
summary-lost-draw = { side } lost the draw at { $at } { $turn }
summary-chose-loss = { side } chose a losing move at { $at } { $turn }, where { $better } at least draws
summary-more =
    { $more ->
        [one] one more mistake followed
       *[other] { $more } more mistakes followed
    }
share = { $mistakes } of { $chances } ({ $percent }%)
share-of-nothing = none was possible

## Diagrams and worksheets. These go into SVG and HTML as they are.

diagram-drawn = Drawn
diagram-in-hand = In hand
exercise-ended = How has the game ended?
exercise-win = Find a win
exercise-draw = Hold the draw
exercise-loss = Hold out longest
exercise-unknown = Find the best move
answers = Answers
answer-unknown = The tables do not reach here.
answer-value =
    { $is_bound ->
        [yes] { prospect } at most.
       *[no] { prospect }.
    }
answer-line =
    { $goes_on ->
        [yes] Best play: { $line } …
       *[no] Best play: { $line }.
    }
answer-no-line = The tables do not reach far enough to show how.
answer-moves =
    { $outcome ->
        [win] Moves that win: { $turns }.
       *[draw] Moves that draw: { $turns }.
    }

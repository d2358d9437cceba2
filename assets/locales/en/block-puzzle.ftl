### Everything that the game says, in English. A $why is one or more whole sentences.

list = { $others } and { $last }
either = { $others } or { $last }

## Modes. $mode is the name on the command line.

mode-title =
    { $mode ->
       *[standard] Standard
        [ten] Ten
        [boxes] Boxes
        [daily] Daily
        [falling] Falling
    }
mode-pitch =
    { $mode ->
       *[standard] Scattered 3×3 pieces on a big board. Pay to rotate or swap.
        [ten] The classic 10×10. Play until nothing fits.
        [boxes] Rows, columns and 3×3 boxes, with streaks.
        [daily] One deal a day, the same for everyone.
        [falling] Steer the blocks as they fall.
    }
warm-up = Warm-up

## Rules, as short facts

goal-endless = Endless
goal-forty-lines = 40 lines
goal-two-minutes = 2 minutes
no-clock = No clock
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
rules-connected = connected pieces
rules-tray = a tray of { $count }
rules-line =
    { $count ->
        [one] { $count } point a line
       *[other] { $count } points a line
    }
rules-cell =
    { $count ->
        [one] { $count } point a cell
       *[other] { $count } points a cell
    }
rules-rotate =
    { $count ->
        [0] rotating is free
       *[other] rotating costs { $count }
    }
rules-swap =
    { $count ->
        [0] swapping is free
       *[other] swapping costs { $count }
    }
rules-level = from level { $level }

## Refusals. Headless play gives them too, so programs may compare the English ones: never reword them.

refusal-no-such-slot = The tray has no such slot.
refusal-empty-slot = That slot is empty.
refusal-off-board = The piece would lie outside the board.
refusal-overlap = The piece would cover a filled cell.
refusal-no-rotation = Pieces cannot be rotated in this mode.
refusal-symmetric = Turning this piece changes nothing.
refusal-no-swap = Pieces cannot be swapped in this mode.
refusal-blocked = The piece is blocked.
refusal-hold-used = Hold has been used; it works again after the next lock.
refusal-over = The game is over.
refusal-ended = The match has ended.
refusal-wrong-mode = This mode has no such action.
refusal-nothing-to-undo = There is nothing to undo.
refusal-nothing-to-redo = There is nothing to redo.

## Match codes

code-mistyped = This is not a valid match code; check it for a mistyped or missing character.
code-newer = This match code needs a newer version of Block Puzzle.
code-too-long = This text is longer than the limit of { $limit } characters; paste only the match code.
code-several = This text holds more than one match code; paste only one.

## Moves and results

row = row { $number }
column = column { $number }
box = box { $number }
award-plain =
    { $rows ->
        [1] Single
        [2] Double
        [3] Triple
       *[other] Quad
    }
award-mini-spin =
    { $rows ->
        [0] Mini T-spin
        [1] Mini T-spin Single
       *[other] Mini T-spin Double
    }
award-spin =
    { $rows ->
        [0] T-spin
        [1] T-spin Single
        [2] T-spin Double
       *[other] T-spin Triple
    }
award-back-to-back = Back-to-back
award-combo = Combo { $count }
award-perfect = Perfect clear
end-time = Time is up
end-stuck = No room left
end-top-out = Topped out
end-goal = Goal reached
end-limit = Limit reached
end-finished = Match finished
from-clears = Points from clears
from-drops = Points from drops
from-lines = Points from lines
from-cells = Points from cells
from-streaks = Points from streaks
spent-rotating = Spent on rotations
spent-swapping = Spent on swaps
note-best = best
note-assisted = assisted
note-headless = headless
note-practice = practice
note-repeat = repeat
unranked-assisted = An assisted match sets no best.
unranked-headless = A bot's match sets no best.
unranked-practice = Practice sets no best.
unranked-repeat = A deal seen before sets no best.

## The coach. $lines is a list such as "row 3 and column 7".

hint-swap = Swap piece { $piece }.
hint-place =
    { $turns ->
        [0] Place piece { $piece } on the outline.
        [1] Rotate piece { $piece } once, then place it on the outline.
        [2] Rotate piece { $piece } twice, then place it on the outline.
       *[other] Rotate piece { $piece } three times, then place it on the outline.
    }
verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
reason-clears = Your move clears { $lines }, and the coach finds nothing better.
reason-same-choice = Your move is the coach's choice too.
reason-as-good = Your move is as good as the coach's choice.
reason-needless-swap = Your swap was not needed: the better move places a piece.
reason-missed-swap = The better move swaps piece { $piece }, which has no good place.
reason-wrong-swap = The better move swaps piece { $piece }, which is harder to place.
reason-no-good-place = Your move leaves no good place for the rest of the tray.
reason-no-room = Your move leaves no room for the rest of the tray.
reason-needless-turns =
    { $spent ->
        [one] Your move spends a turn where the better move needs none.
       *[other] Your move spends { $spent } turns where the better move needs none.
    }
reason-extra-turns = Your move spends { $spent } turns where the better move needs { $needed }.
reason-missed-clear = The better move would have cleared { $lines }.
reason-leaves-holes =
    { $count ->
        [one] Your move leaves a single hole.
       *[other] Your move leaves { $count } single holes.
    }
reason-holes = The better move leaves fewer single holes.
reason-gaps = Your move leaves more narrow gaps, which few pieces can fill.
reason-outline = The better move fits more snugly, and leaves a smoother edge.
reason-lines = The better move does more to finish the lines already begun.
reason-room = Your move leaves less open space for large pieces.
reason-tray-holes = The better move lets the whole tray go down with fewer single holes.
reason-tray-gaps = The better move lets the whole tray go down with fewer narrow gaps.
reason-tray-outline = The better move lets the whole tray fit more snugly.
reason-tray-lines = The better move lets the whole tray do more to finish lines.
reason-tray-room = The better move leaves more open space once the whole tray is down.
reason-order = The better move plays the tray in a better order.

## Files. A $cause is one of the messages below, or the system's own words.

cannot-read = Cannot read { $place }: { $cause }.
cannot-write = Cannot write { $place }: { $cause }.
cause-locked = another program has it locked
cause-read-only = the file is read-only
cause-not-plain = it is not a plain file
cause-over-kib = it is larger than the limit of { $limit } KiB
cause-over-mib = it is larger than the limit of { $limit } MiB
cause-changed = it has been changed or damaged
unsaved-match = The match in progress is not saved yet. { $why } The game keeps trying.
unsaved-result = The result is not saved yet. { $why } The game keeps trying.
unsaved-removal = The removal is not saved yet. { $why } The game keeps trying.
unsaved-renaming = Your past matches are not under your new name yet. { $why } The game keeps trying.
unsaved-settings = The settings are not saved yet. { $why } The game keeps trying.
history-damaged =
    { $file } is damaged: { $bytes ->
        [one] { $bytes } byte
       *[other] { $bytes } bytes
    } skipped { $places ->
        [one] at byte { $first }
       *[other] in { $places } places, the first at byte { $first }
    }. Every intact match is listed.
history-newer =
    { $count ->
        [one] history.bin holds a record from a newer version. It is kept; update to see it.
       *[other] history.bin holds { $count } records from a newer version. They are kept; update to see them.
    }
journal-cut-short = An unfinished match is damaged. It resumes from its last intact move.
journal-newer = { $place } was saved by a newer version. It is kept; update to resume it.
journal-set-aside = An unfinished match could not be read. It was set aside as { $place }.
cannot-resume = An unfinished match cannot be resumed. { $why }
cannot-resume-taken = That match has been taken up in another window.
picture-missing = The texture "{ $name }" is not in { $folder }.
picture-unknown = { $place } is not a PNG, JPEG, WebP, GIF or BMP picture.
picture-too-large = { $place } is larger than the limit of { $limit } megapixels.
picture-broken = { $place } is a broken picture: { $cause }.

## Settings

setting-player = Player name
setting-texture = Texture
setting-theme = Theme
setting-palette = Colours
setting-pieces = Pieces
setting-goal = Goal
setting-volume = Volume
setting-duration = Duration in seconds
setting-line-points = Points for a line
setting-cell-points = Points for a cell
setting-rotate-cost = Cost to rotate
setting-swap-cost = Cost to swap
setting-tray-size = Tray size
setting-board-size = Board size
setting-start-level = Start level
setting-field-width = Field width
setting-field-height = Field height
setting-repeat-delay = Key repeat delay
setting-repeat-rate = Key repeat rate
setting-reduced-motion = Reduce motion
setting-ghost = Ghost piece
mute = Mute
help-player = 1 to { $most } characters
help-texture = by name
help-range = { $least } to { $most }
help-duration = { $least } to { $most }, or 0 for no clock
help-board-size = { $least } to { $most } cells a side
help-repeat-delay = { $least } to { $most } ms
help-repeat-rate = { $least } to { $most } ms a cell
help-reduced-motion = turns the animations off
help-muted = M switches it
help-ghost = shows where the piece will land
theme-system = System
theme-dark = Dark
theme-light = Light
palette-classic = Classic
palette-colour-blind = Colour-blind
pieces-any = Any
pieces-connected = Connected
on = On
off = Off
command-left = Move left
command-right = Move right
command-down = Soft drop
command-drop = Hard drop
command-clockwise = Turn clockwise
command-anticlockwise = Turn anticlockwise
hold = Hold
pause = Pause
restart = Restart

## What can be wrong with a setting

invalid-number = "{ $typed }" is not a whole number from { $least } to { $most }.
invalid-duration = "{ $typed }" is not a whole number from { $least } to { $most }, or 0 for no clock.
invalid-choice = "{ $typed }" is not one of { $choices }.
invalid-switch = "{ $typed }" is not true or false.
invalid-control-characters = A name cannot hold control characters.
invalid-name-length = A name has 1 to { $most } characters, not { $found }.
invalid-not-plain = This is not a number, a text in quotes, true or false.
invalid-texture = No texture is called "{ $typed }"; choose from { $choices }, or a picture in the textures folder.
invalid-key = "{ $typed }" cannot be bound; use a letter (not M, which mutes), a digit or a name such as Left, Space or Shift.
invalid-too-many-keys = At most { $most } keys can do one thing.
invalid-key-taken = { $key } is already the key for "{ $command }".
settings-unreadable = { $why } The default settings are used.
settings-not-utf8 = { $place }: line { $line } is not UTF-8; save the file as UTF-8. The default settings are used.
settings-syntax = { $place }: line { $line } ({ $quoted }) cannot be parsed: { $cause }. The default settings are used.
settings-unknown-section = { $place }: unknown section { $path } is ignored.
settings-unknown-key = { $place }: unknown key { $path } is ignored.
settings-key-belongs-at-top = { $place }: unknown key { $path } is ignored. It belongs at the top, before any section.
settings-key-belongs-in = { $place }: unknown key { $path } is ignored. It belongs under [{ $section }].
settings-given-twice = { $place }: { $path } is given twice. The first is used.
settings-invalid = { $place }: { $path }: { $why } The default is used.

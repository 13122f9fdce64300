"""This module has the sentences that the page shows, apart from those that come in a reply.

The page's `wording` fills in each `{name}`, from the values given or from the game's `Terms`.
"""

from wordsieve.game.phrases import SHARED_WORDING

_PROMPTS = {
    "welcome": "Play {aWord} in your own game. Then type it here, and tap its tiles to match.",
    "welcome_counts": "Play {aWord} in your own game. Then type it here, with the counts it got.",
    "welcome_adversary": "Type each {word} that you play, and {title}'s reply is filled in.",
    "next_row": "Type your next {word}, or tap a row to change it.",
    "next_row_with_lie": "Type your next {word}. A crossed tile is surely the lie.",
    "retype_row": "Type the {word}. The row keeps its colours.",
    "board_solved": "This board is solved. Type your next {word}.",
    "tap_tiles": "Tap the tiles until they match your game, then Enter.",
    "click_tiles": "Click the tiles, or press 1, 2, 3…, to colour them. Then Enter.",
    "tap_counts": "Tap how many are {green} and {yellow}, then Enter.",
    "tap_unknown": "Tap the tile whose colour you do not know.",
    "colour_board": "Colour it for board {board}, then press {key}.",
    "adversary_replies": "Press Enter for {title}'s reply, or colour it yourself.",
    "enter_win": "If that was the answer, press Enter.",
    "awaiting_colours": "Wait for the colours before you type again.",
    "type_answer": "Type the answer, then press Enter.",
    "practice_turn": "Type {aWord}, then press Enter.",
    "practice_given_row": "The game gave row 1. Type {aWord}, then press Enter.",
    "practice_adversary": "No {word} is hidden: each reply keeps as many as it can.",
    "too_short": "Too short: {words} have {length} {letters}.",
    "counts_first": "First tap how many are {green} and {yellow}.",
    "bad_counts": "{sum} does not make {length}. Give the counts again.",
    "tap_to_change": "To change a row, tap it.",
    "finish_edit": "First enter row {row}, or cancel its change.",
}
"""These lines under the board say what to do next."""

_ADVICE = {
    "not_ready": "Getting ready",
    "no_advice": "No advice",
    "out_of_date": "{count} (out of date)",
    "changing_row": "Changing row {row}",
    "change_colours": "Tap its tiles to recolour it, or type another {word}. Then press Enter.",
    "change_counts": "Change its counts, or type another {word}. Then press Enter.",
    "board_reopened": "A board is open again, so it needs this row's colours.",
    "choose_help": "Choose below how much help you want.",
    "practice_help": "Find the hidden {word}. If you are stuck, ask for help below.",
    "check_rows": "A colour or {aWord} may be wrong. Tap a row to change it.",
    "target_out_of_reach": "No win can end on the target now. Undo, or choose another target.",
    "play": "Play {guess}.",
    "tap_to_use": "tap to use",
    "familiar": "familiar word",
    "very_best": "the very best",
    "top_choice": "top choice",
    "first_idea": "earlier pick",
    "only_word": "all that fits",
    "thinking": "Thinking…",
    "still_thinking": "Still thinking…",
    "slow": "This is taking a while…",
    "loading": "Loading the solver: {percent}%",
    "loading_with_words": "Loading the solver: {percent}%. The {words} that fit are ready.",
    "starting": "Starting the solver…",
    "stalled": "The download has stopped. Check your connection.",
    "see_message": "The message above says why.",
    "solved": "Solved!",
    "won": "You won in {guesses}.",
    "given_up": "Given up",
    "target_missed": "Target missed",
    "which_answer": "What was the answer?",
    "which_answer_on_board": "What was the answer of board {board}?",
    "ranked_words": "The likeliest come first. Tap one to use it.",
    "equal_words": "Each is as likely as any other. Tap one to use it.",
    "familiar_alternative": "{guess} is more familiar, and nearly as good.",
    "outcomes": "It has {outcomes}. The likeliest ({chance}) leaves {left}.",
    "no_regexes": "Only the usual colours can be written as regexes.",
}
"""The advice, the list of words and the details use these."""

_MESSAGES = {
    "getting_ready": "Getting ready…",
    "checking": "Checking…",
    "saving": "Saving it…",
    "rating": "Rating {guess}…",
    "grade": "{guess}: {comment} (skill {skill}).",
    "did_you_colour": "Did you colour row {row}?",
    "did_you_colour_board": "Did you colour row {row} of board {board}?",
    "impossible_game": "No listed {word} gives all these colours. If one is wrong, tap its row.",
    "answer_does_not_fit": "{answer} does not fit these rows. Check it, and their colours.",
    "answer_noted": "The answer was noted.",
    "row_changed": "Row {row} was changed.",
    "row_and_replies_changed": "Row {row} was changed. The later replies were worked out again.",
    "row_deleted": "{guess} was deleted.",
    "corrected": "Colours corrected.",
    "cleared": "Cleared.",
    "game_goes_on": "The game goes on.",
    "passed_over": "{guess} was passed over.",
    "is_left_out": "{guess} is left out.",
    "left_out": "Left out: {list}.",
    "new_game": "New game.",
    "change_starts_game": "That change starts a new game.",
    "undone": "Undone.",
    "went_back": "Went back a step.",
    "link_hides_game": "Undo goes back to your own game.",
    "other_mode": "This game is in {mode} mode. Yours is {savedMode}.",
    "other_day": "This is the puzzle of {day}.",
    "extra_row": "The game was over before the last row, which is not counted.",
    "setting_unused": "Your “{setting}” setting does not fit, so it is not used.",
    "replay": "You played {guess} here. Find a better one. The hidden one is drawn afresh.",
    "first_game_back": "Your first game is back in the journal.",
    "fetched": "Past answers fetched. Settings can stop this.",
    "answers_known_with_gaps": "It knows past answers up to {day}, but for {missing} days.",
    "runs_locally": "It runs on your device, and sends nothing anywhere.",
    "fault": "The solver met a fault.",
    "unreachable": "Cannot reach wordsieve. Is it still running?",
    "not_loaded": "The solver could not be loaded. Check your connection.",
    "no_language": "That language could not be loaded. Check your connection.",
    "no_storage": "This browser will not keep the journal. Allow site data, or free some space.",
}
"""These messages report what has happened, or ask about it."""

_IMPORTS = {
    "reading": "Reading…",
    "read_rows": "Read {rows}.",
    "read_picture": "Read {rows}. Check against your game.",
    "more_doubts": "{count} more marked tiles need a look.",
    "share_text": "Share text has no words. Type your {guesses}, and the colours will fill in.",
    "hard_share_text": (
        "Share text has no words. Type your {guesses}, and the colours will fill in. "
        "It was a hard game, so this one is."
    ),
    "practice_colours": "In practice the colours are wordsieve's to give. Press Enter.",
    "nothing_to_read": "There is nothing to read. Paste some text, or choose a file.",
    "not_a_picture": "That is damaged, or is not a PNG, JPEG or WebP picture.",
    "picture_empty": "The board in that picture is empty, so nothing was changed.",
    "picture_too_large": "That picture is over {megabytes} MB. Crop it to the board.",
    "file_too_large": "That file is over {megabytes} MB. Export the chat without media.",
    "ambiguous_dates": "Its dates can be read two ways.",
}
"""These report on a picture, text or file that the player has imported."""

_COACH = {
    "reviewing": "Rating your guesses…",
    "skill_scale": "100 is perfect",
    "luck_scale": "50 is ordinary",
    "skill_meaning": "Skill is how near a guess came to the best one, before the colours came.",
    "luck_meaning": "Luck is how kind the colours were.",
    "narrowed": "{before} down to {after}",
    "boards_key": "Each number is the {words} left on that board after the guess.",
    "cheats_title": "After {first}, play…",
    "cheats_order": "The commonest colours come first, with their share.",
    "cheats_progress": "Working it out: {done} of {all}",
    "cheats_thinking": "Still thinking about {rows}…",
    "no_games": "No games yet. Finish one and save it, or import some.",
    "none_here": "No games are left here.",
    "working": "Working…",
    "put_back": "Put back.",
    "exported": "Exported as journal.json. If nothing was saved:",
    "rating_games": "Rating games: {done} of {all}",
    "own_name": "In chats you are {name}.",
    "loss_counts": "In the average, a lost game counts as one guess more than the game allows.",
    "habit_cost": "{times}, which cost {loss} guesses in all",
    "month": "{month}: {games}, average {mean}, give or take {margin}",
    "chart_key": "Lower is better. Each line shows how far luck alone can move that month.",
    "chat_privacy": "Of a chat from WhatsApp, Slack or Discord, only names and results are kept.",
    "storage_warning": (
        "The journal is kept only in this browser. Safari clears it after a week without a visit, "
        "unless this page is on your home screen. So export it now and then."
    ),
}
"""The review, the cheat sheet and the journal use these."""

PAGE_WORDING = SHARED_WORDING | _PROMPTS | _ADVICE | _MESSAGES | _IMPORTS | _COACH
"""This maps each key to its sentence. `web/catalogue.py` embeds it in the page."""

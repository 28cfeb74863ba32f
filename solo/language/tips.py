"""Words that are meant for the program and not for the story, and the slash command that each is after."""

import re

from solo.world.world import World

_LONGEST = 40
_SHOW = r"(?:(?:show|check|view|see|open|list|x|examine|look at|look in) )?(?:me )?(?:my |the )?"
_TIPS = {
    rf"i|inv|x me|who am i|{_SHOW}(?:inventory|stats|status|health|hp|score|character|(?:character )?sheet)"
    r"|(?:check|show|open|list|look in) my (?:pack|bag|gear|things|items)|what (?:do i have|am i carrying)"
    r"|how (?:badly )?hurt am i": "/sheet shows your hero, your hurts and all that you carry.",
    r"|h|help|commands|instructions|how (?:do i|do you|to) play(?: this)?": (
        "Type what you do, in your own words. /help lists the commands."
    ),
    rf"hints?|{_SHOW}(?:leads|quests?|goals?|objectives?|options|menu)|what (?:now|next)|now what"
    r"|what (?:can|should|do) (?:i|we) do(?: now| here| next)?|(?:i am|im) stuck": (
        "/leads shows what is open, and Enter on an empty line lists what you can do."
    ),
    rf"{_SHOW}exits|map|where (?:am i|are we|can (?:i|we) go)": "/look shows where you are, and the ways on.",
    r"undo(?: that)?|oops|take that back": "/undo takes back your last answer.",
    r"redo": "/redo puts back what you undid.",
    r"save(?: (?:the |my )?game)?": "Each turn is saved as you go. /bookmark names this one to come back to.",
    r"(?:load|restore)(?: (?:the |my )?game)?|restart": "/back returns to a bookmark.",
    r"q|quit|(?:quit|exit|stop|end) (?:the )?game|stop playing": "/quit leaves the game.",
    rf"{_SHOW}(?:moves|rules)": "/moves lists the moves, and /rules explains one.",
    rf"{_SHOW}(?:threats|clocks)": "/threats shows how far each Threat has come.",
    r"journal|transcript": "/journal shows the story so far.",
}


def point_to_command(world: World, words: str) -> bool:
    """Names the command, if the whole line asks for one. The page is no part of the story."""
    if len(words) > _LONGEST:
        return False
    bare = " ".join(re.sub(r"[?!.'’]|\bplease\b", "", words.lower()).split())
    tip = next((tip for pattern, tip in _TIPS.items() if re.fullmatch(pattern, bare)), "")
    if tip:
        world.tell("view", tip, title="", rows=[["", tip]])
    return bool(tip)

"""Commands for the designer's table, and for a player who corrects their own sheet."""

from solo.content.throws import MAX_DICE, MAX_SIDES
from solo.engine.prompts import WrongAnswer
from solo.play.commands import command
from solo.play.session import Session


@command("dice [FACES | real | auto]", "Playing", lambda _: ("real", "auto"))
def dice(session: Session, words: str) -> bool:
    """Set the next faces, as in /dice 6 1; or type in your real dice for every roll."""
    game = session.game
    if words.lower() in ("real", "auto"):
        game.state.real_dice = words.lower() == "real"
        game.tell(
            "note",
            "You will be asked for each throw." if game.state.real_dice else "The dice are thrown for you.",
        )
        return True
    faces = words.replace(",", " ").split()
    if len(faces) > MAX_DICE or not all(
        face.isdecimal() and len(face) < 6 and 1 <= int(face) <= MAX_SIDES for face in faces
    ):
        raise WrongAnswer(
            "Give the faces, as in `/dice 6 1`; or `real` or `auto`. With nothing, it clears them."
        )
    game.state.dice = [int(face) for face in faces]
    game.tell("designer", f"The next dice are {' '.join(faces)}." if faces else "No dice are set.")
    return True

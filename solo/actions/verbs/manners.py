"""Greeting, thanks, apology, insult, threat, lie, promise and farewell."""

from solo.actions.standard import offend, please
from solo.actions.verbs.talk import Speech
from solo.world.action import Action
from solo.world.state import Entity
from solo.world.world import World


class Manner(Speech):
    def afterwards(self, world: World, action: Action) -> None:
        """Good manners are no search for a topic."""


class Greet(Speech):
    name, wording = "greet", "Greet {target}"
    words = (
        "greet, hail, salute, welcome, say hello, say hi, say good morning, introduce myself, "
        "wave to, wave at, nod to, nod at, bow to, smile at"
    )
    sayings = (
        "hello, hi, hey there, good morning, good day, good evening, good afternoon, greetings, "
        "well met, morning, evening, how do you do, excuse me, my name is, pleased to meet you"
    )


class Thank(Manner):
    name, wording = "thank", "Thank {target}"
    words = "thank, say thanks, say thank you"
    sayings = "thanks, thank you, much obliged, cheers, i am grateful, i appreciate, i owe you, bless you"

    def affect(self, world: World, person: Entity) -> None:
        please(world, person)


class Praise(Thank):
    name, wording, tells = "praise", "Say something kind to {target}", True
    words = (
        "praise, compliment, flatter, congratulate, commend, admire, comfort, console, reassure, "
        "encourage, soothe, calm, sympathise, sympathize, cheer _ up"
    )
    sayings = (
        "well done, good work, good job, nice work, you did well, you are brave, you are very kind, "
        "you are a good, you are doing, sorry for your loss, sorry about your, sorry to hear, "
        "my condolences, do not worry, "
        "it will be all right, it will be alright, not your fault, i believe you, i trust you, "
        "proud of you"
    )


class Apologise(Manner):
    name, wording, tells = "apologise", "Apologise to {target}", True
    words = "apologise, apologize, say sorry, make amends, beg pardon, take it back"
    sayings = (
        "(?<!feel )sorry(?! about your| to hear), i apologise, i apologize, "
        "my apologies, forgive me, pardon me, i did not mean, "
        "no offence, no offense, i was wrong, my mistake, my fault"
    )

    def comes_to(self, world: World, action: Action) -> Action:
        person = world.find(action.target)
        troubled = person and "trouble" in person.scripts and not action.key
        return Action("remedy", action.target) if troubled else action

    def affect(self, world: World, person: Entity) -> None:
        person.marks["offended"] = 0


class Insult(Manner):
    name, wording = "insult", "Insult {target}"
    words = (
        "insult, mock, taunt, jeer, sneer, curse at, swear at, ridicule, spit at, spit on, scold, "
        "berate, laugh at"
    )
    sayings = (
        "fool, idiot, coward, stupid, useless, lazy, ugly, fat, pathetic, bastard, moron, oaf, pig, "
        "swine, fraud, hag, scum, worthless, disgusting, shut up, go to hell, damn you, i hate you, "
        "disgrace, windbag, toad, worm, imbecile, pompous, miserable, greedy, heartless, leech"
    )

    def affect(self, world: World, person: Entity) -> None:
        offend(person)


class Threaten(Insult):
    name, wording, tells = "threaten", "Threaten {target}", True
    words = "threaten, intimidate, menace, bully, frighten, scare, glare at, loom over"
    sayings = (
        "or else, or i, or we, and you are going, and you die, and you are dead, i will kill, "
        "i will break, i will cut, i will hurt, "
        "i will see you hang, you will regret, you will be sorry, you will pay, or you die, "
        "last chance, watch your back, i will make you, i will gut, i will burn, i will throw you"
    )


class Lie(Manner):
    name, wording, tells = "lie", "Lie to {target}", True
    words = "lie to, bluff, pretend, deceive, fib, claim, trick, fool"


class Promise(Manner):
    name, wording, tells = "promise", "Make {target} a promise", True
    words = "promise, swear, vow, pledge, assure, give my word"
    sayings = (
        "i promise, i swear, you have my word, i give you my word, on my honour, i will not let, "
        "i will get you, i will find, i will come back"
    )


class Farewell(Manner):
    name, wording = "farewell", "Take your leave of {target}"
    words = (
        "say goodbye, say farewell, say good night, bid _ farewell, bid _ goodbye, take my leave, "
        "wave goodbye"
    )
    sayings = (
        "goodbye, good bye, bye, farewell, good night, goodnight, see you later, that is all, "
        "that will be all, take care, good luck, i must go, safe travels"
    )

    def afterwards(self, world: World, action: Action) -> None:
        world.state.partner = ""

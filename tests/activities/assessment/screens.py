"""What a reader can see and press in the final test and practice, taken from a view."""

import re


def buttons(part):
    """Every (label, action) that can be pressed. A card's label is its spelling."""
    if isinstance(part, list):
        for item in part:
            yield from buttons(item)
    elif isinstance(part, dict):
        if part.get("action"):
            yield part.get("label") or part.get("card") or part["action"]["value"], part["action"]
        else:
            for item in part.values():
                if isinstance(item, list | dict):
                    yield from buttons(item)


def press(session, label):
    action = next(action for text, action in buttons(session.view["blocks"][::-1]) if text == label)
    return session.act(action["do"], action["value"])


def block(view, kind):
    return next((part for part in view["blocks"] if part["kind"] == kind), None)


def verdict(view):
    """ "good" or "bad" once a question has been answered."""
    return (block(view, "status") or {}).get("tone")


def is_answered(view):
    return any(action["do"] == "next" for _, action in buttons(block(view, "controls")))


def spelt(said):
    """A call, such as "10♥", "Comet" or "Pass", as "10H", "9D" or "Pass"."""
    return "9D" if said == "Comet" else said.translate(str.maketrans("♣♦♥♠", "CDHS"))


def house_rules(view):
    """From the titles on the screen: {"new suit": None, "comet pays": 5}."""
    titles = (block(view, "group") or {"title": ""})["title"].partition(": ")[2].lower()
    found = re.findall(r"([a-z][a-z ]*[a-z])(?: (\d+))?", titles)
    return {name: int(amount) if amount else None for name, amount in found}


def skills(view):
    """Each row of the list of skills, by its title."""
    return {row["title"]: row for row in block(view, "skills")["rows"]}

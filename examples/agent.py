"""An agent that plays its dearest card, and tries each attack and block in an imagined game.

manafold sim stampede stampede --bots random --agent "python3 examples/agent.py"
"""

import json
import sys

faces = []


def send(**message):
    print(json.dumps(message), flush=True)


def receive():
    line = sys.stdin.buffer.readline()
    if not line:
        sys.exit()
    message = json.loads(line)
    faces.extend(message.get("faces", []))
    return message


def ask(**request):
    send(**request)
    return receive()


def score(view, seat):
    """Life and power: ours, less everyone else's."""
    permanents = [view["objects"][str(each)] for each in view["battlefield"]]
    worths = [(player["seat"], player["life"]) for player in view["players"]]
    worths += [(each["controller"], each.get("power", 0)) for each in permanents]
    return sum(worth if owner == seat else -worth for owner, worth in worths)


def is_in_combat(view):
    return any(view["objects"][str(each)].get("isAttacking") for each in view["battlefield"])


def after_combat(root, declaration, seat):
    """The score once combat is over, if everyone gives the first answer on their list."""
    state = ask(type="fork", world=root["world"])
    state = ask(type="step", world=state["world"], answer=declaration)
    while state["answers"] and is_in_combat(state["view"]):
        state = ask(type="step", world=state["world"], index=0)
    return score(state["view"], seat)


def choose(message):
    view, answers = message["view"], message["answers"]
    if view["decision"]["kind"] in ("attack", "block"):
        root = ask(type="imagine", seed=message["id"])
        worths = [after_combat(root, each, view["viewer"]) for each in answers]
    else:
        cards = [view["objects"][str(each["card"])] if "card" in each else None for each in answers]
        worths = [1 + faces[card["face"]]["manaValue"] if card else 0 for card in cards]
    return worths.index(max(worths))


while True:
    message = receive()
    if message["type"] == "hello":
        send(type="ready", version=1, limit=16)
    elif message["type"] == "decide":
        send(type="answer", id=message["id"], index=choose(message))

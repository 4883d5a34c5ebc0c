"""Right programs in styles met in public repositories, as text to follow `SOLVER`.

Each is its rule, its course's keys, and its code. They are model-written.
"""

from textwrap import dedent

SOLVER = """
import sys

def near(a, b):
    if RULE == "snake":
        return a != b and any(a.endswith(b[:n]) for n in (1, 2, 3))
    if len(a) == len(b):
        return sum(x != y for x, y in zip(a, b)) == 1
    short, long = sorted((a, b), key=len)
    return RULE == "transform" and any(long[:i] + long[i + 1:] == short for i in range(len(long)))

def load(name):
    return [word for word in open(name).read().split() if not word.isdigit()]

def solve(words, a, b, watch=lambda trail: None):
    if a not in words or b not in words:
        return []
    if a == b and RULE != "snake":
        return [a]
    trails, met = [[a]], set() if RULE == "snake" else {a}
    for trail in trails:
        watch(trail)
        for word in words[:]:
            if word not in met and near(trail[-1], word):
                if word == b:
                    return trail + [word]
                met.add(word)
                trails.append(trail + [word])
    return []

def notes(trail):
    yield trail[0]
    for a, b in zip(trail, trail[1:]):
        i = next((i for i, (x, y) in enumerate(zip(a, b)) if x != y), min(len(a), len(b)))
        if len(a) == len(b):
            yield f"{b} (change {a[i]} at position {i + 1} to {b[i]})"
        elif len(a) < len(b):
            yield f"{b} (insert {b[i]} after position {i})"
        else:
            yield f"{b} (delete {a[i]} at position {i + 1})"

def token():
    while not pending:
        line = sys.stdin.readline()
        if not line:
            return ""
        pending.extend(line.split())
    return pending.pop(0)

pending = []
"""
# With this change, a program loses the routes that pass through a list's last word.
SLIP = "words[:]", "words[:-1]"
PLAIN = "annotations = false"

STYLES = {
    "asks for a file until it opens, and prints end to start": (
        "ladder",
        'direction = "backward"',
        """
        print("Welcome to Word Ladder!\\nGive me two English words, and I will change the")
        print("first into the second by changing one letter at a time.\\n")
        while True:
            try:
                words = load(input("Dictionary file name? "))
                break
            except OSError:
                print("Unable to open that file.  Try again.")
        while (a := input("\\nWord #1 (or Enter to quit): ")) and (
            b := input("Word #2 (or Enter to quit): ")
        ):
            if a not in words or b not in words:
                print("The two words must be found in the dictionary.")
            elif a == b:
                print("The two words must be different.")
            elif trail := solve(words, a, b):
                print(f"A ladder from {b} back to {a}:\\n" + " ".join(trail[::-1]))
            else:
                print(f"No word ladder found from {b} back to {a}.")
        print("Have a nice day.")
        """,
    ),
    "counts rungs, in capitals, until /quit": (
        "ladder",
        "length = 5",
        """
        words = [word.upper() for word in load("five_letter_words.txt")]
        while (a := token()) != "/quit":
            b = token()
            trail = solve(words, a.upper(), b.upper())
            if trail:
                print(f"a {len(trail) - 2}-rung word ladder exists between {a} and {b}.")
                print(*(word.lower() for word in trail), sep="\\n")
            else:
                print(f"no word ladder can be found between {a} and {b}.")
        """,
    ),
    "has a menu that loads, searches and exits": (
        "ladder",
        "",
        """
        words = None
        while True:
            print("=== MENU ===\\n1. Show help\\n2. Find a word ladder")
            print("3. Load dictionary\\n4. Exit")
            print("Your choice: ", end="")
            choice = token()
            if choice == "4":
                break
            if choice == "3":
                words = load(input("File: "))
                print(len(words), "words loaded.")
            elif choice == "2" and words:
                trail = solve(words, input("Start word: "), input("Goal word: "))
                print("Path: " + " => ".join(trail) if trail else "Nope, nothing doing.")
            else:
                print("Load a dictionary first." if choice == "2" else "Invalid option")
        """,
    ),
    "asks for a length, the words and then an algorithm, and times itself": (
        "ladder",
        "",
        """
        import random
        size = int(input("How many letters? "))
        words = [word for word in load(f"lists/words{size}.txt")]
        a, b = input("Source word >> "), input("Destination word >> ")
        if input("Choose an algorithm:\\n1) UCS\\n2) Greedy\\n3) A*\\n> ") not in ("1", "2", "3"):
            sys.exit("Invalid algorithm")
        seen = []
        trail = solve(words, a, b, seen.append)
        for number, word in enumerate(trail, 1):
            print(f"{number}. {word.upper()}")
        if not trail:
            print("Tidak ada solusi")
        print(f"Nodes visited: {len(seen)}\\nExecution time: {random.random():.3f} ms")
        """,
    ),
    "explains its arguments, and writes its answer to one": (
        "ladder",
        "",
        """
        if len(sys.argv) != 5:
            sys.exit("Usage: ladder <start word> <end word> <dictionary file> <output file>")
        words, (a, b) = load(sys.argv[3]), sys.argv[1:3]
        if a not in words or b not in words:
            sys.exit("Error: Start or end word not found in the dictionary.")
        with open(sys.argv[4], "w") as out:
            print("\\n".join(solve(words, a, b)) or "No Word Ladder Found.", file=out)
        """,
    ),
    "has named options": (
        "ladder",
        "",
        """
        import argparse
        parser = argparse.ArgumentParser()
        for name in "dictionary", "start", "target":
            parser.add_argument("--" + name, required=True)
        parser.add_argument("--verbose", action="store_true")
        args = parser.parse_args()
        print(solve(load(args.dictionary), args.start, args.target) or "Impossible")
        """,
    ),
    "prints each partial ladder as its answer is printed": (
        "ladder",
        "",
        """
        trail = solve(load("../words.txt"), input("start? "), input("end? "), print)
        print(trail or "There is no ladder.")
        """,
    ),
    "prints a step a line, in Dutch": (
        "ladder",
        "",
        """
        words = load(input("Bestand: "))
        trail = solve(words, input("Beginwoord: "), input("Doelwoord: "))
        for number, (a, b) in enumerate(zip(trail, trail[1:]), 1):
            print(f"Stap {number}: van {a} naar {b}")
        print("Klaar!" if trail else "Helaas, dat lukt niet.")
        """,
    ),
    "asks for the end word first": (
        "ladder",
        "",
        """
        b, a = input("Target word: "), input("Starting word: ")
        print(" ".join(solve(load("dictionary.txt"), a, b)) or "No path")
        """,
    ),
    "asks for each word until it is listed, and never quits": (
        "ladder",
        "",
        """
        def ask(prompt):
            print(prompt, end="")
            while (word := token()) not in words:
                print("That is not a valid word. Try again: ", end="")
            return word
        words = load("dictionary.txt")
        while True:
            trail = solve(words, ask("First word: "), ask("Second word: "))
            print("Ladder:", *trail) if trail else print("No ladder found")
        """,
    ),
    "echoes the words, and lists what it explored": (
        "ladder",
        "",
        """
        a, b = input("Enter the starting word\\n"), input("Enter the ending word\\n")
        print("Searching from", a, "to", b, "...")
        seen = []
        trail = solve(load("dictionary.txt"), a, b, lambda trail: seen.append(trail[-1]))
        if trail:
            print(f"Found in {len(trail) - 1} steps:", ", ".join(trail))
        else:
            print("No solution.")
        print("Words explored:", *seen)
        """,
    ),
    "says in its own words whenever it turns back": (
        "ladder",
        "",
        """
        def climb(trail):
            met.add(trail[-1])
            for word in words[:]:
                if trail[-1] != b and word not in met and near(trail[-1], word):
                    if found := climb(trail + [word]):
                        return found
            return trail if trail[-1] == b else print("Terug!")
        words, met, a, b = load("dictionary.txt"), set(), input(), input()
        print(*(a in words and climb([a]) or ["Mislukt"]))
        """,
    ),
    "reads the list and the words as a contest does": (
        "ladder",
        'answer = "length"',
        """
        words = [token() for _ in range(int(token()))]
        print(len(solve(words, token(), token())))
        """,
    ),
    "gives a snake's length in its own words": (
        "snake",
        "",
        """
        words = load(input("Datei? "))
        print(len(words), "Wörter gelesen")
        a, b = input("Erstes Wort? "), input("Letztes Wort? ")
        if a not in words or b not in words:
            print("Unbekanntes Wort:", a if a not in words else b)
        elif trail := solve(words, a, b):
            print(f"Die Schlange von {a} bis {b} hat {len(trail)} Glieder")
        else:
            print(f"Von {a} führt kein Weg zu {b}")
        """,
    ),
    "has the snake's file built in, and prints its matrix": (
        "snake",
        "",
        """
        words = load("snake.dat")
        for a in words:
            print(a, *(int(near(a, b)) for b in words))
        a, b = input("Enter two words: ").split()
        if a not in words or b not in words:
            sys.exit("You entered a word that is not in the list.")
        if trail := solve(words, a, b):
            print("Length:", len(trail))
        else:
            print("Not connected")
        """,
    ),
    "reads pairs to the end of its input": (
        "transform",
        PLAIN,
        """
        words = load("words.txt")
        while (a := token()) and (b := token()):
            print(" ".join(solve(words, a, b)) or "No path exists")
        """,
    ),
    "asks whether to go on": (
        "transform",
        "",
        """
        words = load(input("Name of the dictionary: "))
        while True:
            trail = solve(words, input("First word: "), input("Second word: "))
            print("\\n".join(notes(trail)) if trail else "Cannot be done.")
            if input("Another pair? (y/n) ") != "y":
                break
        """,
    ),
    "prompts for each pair, and stops at a star": (
        "transform",
        "",
        """
        words = load(sys.argv[1])
        print("Read", len(words), "words")
        while print("Enter a pair of words (* to quit): ", end="") or (a := token())[0] != "*":
            b = token()
            if trail := solve(words, a, b):
                print("-" * 20, *notes(trail), "-" * 20, sep="\\n")
            else:
                print(f"I can't get from {a} to {b}, sorry!")
        """,
    ),
    "refuses on the error stream, and times each query": (
        "transform",
        "",
        """
        words = load("words.txt")
        while (a := token())[:1] not in ("", "*"):
            b = token()
            if unknown := [word for word in (a, b) if word not in words]:
                asked = f"(asked for {a} -> {b})"
                print(f"Error: '{unknown[0]}' is not a known word {asked}", file=sys.stderr)
            elif trail := solve(words, a, b):
                print(*notes(trail), sep="\\n")
            else:
                print(f"Error: no transformation exists from {a} to {b}", file=sys.stderr)
            print(f"[took 0.{sum(map(ord, a + b))} ms]")
        """,
    ),
    "logs each query on the error stream": (
        "transform",
        "",
        """
        words = load("words.txt")
        while (a := token())[:1] not in ("", "*"):
            print(f"INFO:root:solving {a} -> {(b := token())}", file=sys.stderr)
            if a not in words or b not in words:
                print(f"Check your spelling: {a}, {b}")
            elif trail := solve(words, a, b):
                print(*notes(trail), "=" * 30, sep="\\n")
            else:
                print(f"{a} cannot become {b}", "=" * 30, sep="\\n")
        """,
    ),
    "opens with the date and the size of its list": (
        "transform",
        "",
        """
        words = load("words.txt")
        print(f"Run on Thu Dec 31 05:23:{len(words):02} 2026\\n{len(words)} words")
        while (a := token())[:1] not in ("", "*"):
            b = token()
            trail = solve(words, a, b)
            print(*notes(trail), sep="\\n") if trail else print(f"Cannot convert {a} to {b}")
        """,
    ),
    "draws a table": (
        "transform",
        "",
        """
        words = load("words.txt")
        while print("Enter a pair: ", end="") or (a := token())[:1] not in ("", "*"):
            trail = solve(words, a, token())
            print("Step | Word | Edit" if trail else "These are disconnected")
            for number, line in enumerate(notes(trail) if trail else ()):
                word, _, edit = line.partition(" ")
                print(number, word, edit or "(start)", sep=" | ")
        """,
    ),
    "asks in Turkish whether to go on, and asks again for an unknown word": (
        "transform",
        "",
        """
        def ask(prompt):
            while (word := input(prompt)) not in words:
                print(word, "sözlükte yok.")
            return word
        words = load("words.txt")
        while True:
            trail = solve(words, ask("Bir kelime: "), ask("Son kelime: "))
            print("\\n".join(notes(trail)) if trail else "Dönüşüm bulunamadı")
            if input("Devam? (e/h): ") != "e":
                break
        """,
    ),
    "has a shell of commands": (
        "transform",
        "",
        """
        words = load("words.txt")
        for line in sys.stdin:
            verb, *pair = line.split()
            if verb == "find" and (trail := solve(words, *pair)):
                print(*notes(trail), sep="\\n")
            else:
                print("No path" if verb == "find" else "Unknown command")
        """,
    ),
    "puts no spaces around the words, in Chinese": (
        "snake",
        "",
        """
        words, a, b = load(input()), input(), input()
        if a not in words or b not in words:
            print("单词不在列表中")
        elif trail := solve(words, a, b):
            print(f"从{a}到{b}的长度为{len(trail)}")
        else:
            print(f"{a}和{b}不连通")
        """,
    ),
    "prints its nodes as objects, and counts those that it expanded": (
        "ladder",
        "",
        """
        seen = []
        trail = solve(load("dictionary.txt"), input(), input(), seen.append)
        print(" ".join(f"Node(name={word})" for word in trail) or "No ladder")
        print(*["Nodes expanded:", len(seen)] * bool(trail))
        """,
    ),
    "prints a bare length, or -1": (
        "snake",
        "",
        """
        words, a, b = load(input()), input(), input()
        print(len(solve(words, a, b)) or -1 if {a, b} <= {*words} else "INVALID")
        """,
    ),
    "asserts that the words are listed": (
        "ladder",
        "",
        """
        words, a, b = load("dictionary.txt"), input(), input()
        for word in a, b:
            assert word in words, word + " is not in the dictionary"
        print(solve(words, a, b) or "No ladder")
        """,
    ),
    "reads all of its input before it answers": (
        "transform",
        "",
        """
        words, typed = load("words.txt"), sys.stdin.read().split()
        for a, b in zip(typed[::2], typed[1::2]):
            if a[0] != "*":
                trail = solve(words, a, b)
                print(*notes(trail), sep="\\n") if trail else print(a, b, "???")
        """,
    ),
}


def styled(name, slip=False):
    rule, _, code = STYLES[name]
    text = f"RULE = {rule!r}\n{SOLVER}{dedent(code)}"
    return text.replace(*SLIP) if slip else text

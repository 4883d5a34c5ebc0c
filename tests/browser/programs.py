"""The page's starters, finished as a student would, and ways to test them in the page."""

from pycore.api import exam
from tests.browser.actions import button
from tests.kit.finishing import TODO

LADDER = """\
    stack, visited = [start], {start}
    while stack and stack[-1] != end:
        untried = [word for word in words[stack[-1]] if word not in visited]
        if untried:
            visited.add(untried[0])
            stack.append(untried[0])
        else:
            stack.pop()
    return stack
"""
TRANSFORM = """\
    from collections import deque

    words, letters = set(words), sorted(set("".join(words)))
    queue = deque([start])
    parent = {start: None}
    while queue:
        word = queue.popleft()
        if word == end:
            route = []
            while word:
                route.append(word)
                word = parent[word]
            return route[::-1]
        near = [word[:i] + word[i + 1 :] for i in range(len(word))]
        near += [word[:i] + c + word[i + 1 :] for i in range(len(word)) for c in letters]
        near += [word[:i] + c + word[i:] for i in range(len(word) + 1) for c in letters]
        for other in near:
            if other in words and other not in parent:
                parent[other] = word
                queue.append(other)
    return []
"""


def finished(rule, search):
    return TODO.sub(lambda _: search, exam.starter(rule, "", is_stage_one=False))


RIGHT = {"ladder": finished("ladder", LADDER), "transform": finished("transform", TRANSFORM)}
KEEPS_FIRST_LETTER = RIGHT["transform"].replace("in range(len(word))]", "in range(1, len(word))]")
NEVER_ENDS = finished("transform", "    while True:\n        pass\n")


def editor(page):
    return page.get_by_role("textbox", name="Your program", exact=True)


def load_program(page, source, name="mine.py"):
    content = source.encode() if isinstance(source, str) else source
    file = {"name": name, "mimeType": "text/x-python", "buffer": content}
    page.get_by_label("Load a .py file").set_input_files(file)


def write(page, source):
    editor(page).press("ControlOrMeta+a")
    page.keyboard.insert_text(source)


def result_of(page, name):
    """Press Test or Run, and give the region in which the result will be."""
    button(page, name).click()
    return page.get_by_role("region", name="Result", exact=True)

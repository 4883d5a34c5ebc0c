"""Judge text as a student's output, on the assignments' example lists."""

from pycore import judging
from pycore.answers import Output
from pycore.answers.output_file import read_output
from pycore.base.errors import InputError
from pycore.base.wordlist import WordList
from pycore.base.work import finish
from pycore.reading import read
from tests.command import EXAMPLES

FILES = {
    "snake": EXAMPLES / "snake/words.txt",
    "ladder": EXAMPLES / "ladder/dictionary.txt",
    "transform": EXAMPLES / "transform/words.txt",
}


def example(name):
    return (EXAMPLES / name).read_text(encoding="utf-8")


def task(rule, queries, words=None, **options):
    """`queries` is "start end, start end"."""
    words = WordList(list(words)) if words else read(FILES[rule].read_bytes()).words
    pairs = [tuple(pair.split()) for pair in queries.split(", ")]
    return judging.Task(rule, words, pairs, **options)


def judgements(task, text, **options):
    return finish(judging.judge_output(task, Output("out.txt", text), **options)).judgements


def judged(task, content):
    """A verdict for each query, on a file's text or bytes."""
    try:
        output = read_output("out.txt", content.encode() if isinstance(content, str) else content)
    except InputError as problem:
        return [judging.verdict(judging.unreadable("out.txt", str(problem)), [])]
    if isinstance(task, judging.GraphTask):
        found = [finish(judging.judge_graph(output, task))]
    else:
        found = finish(judging.judge_output(task, output)).judgements
    return [judging.verdict(judgement, [output]) for judgement in found]


def verdict(rule, query, output, words=None, **options):
    (only,) = judged(task(rule, query, words, **options), output)
    return only


def marks(verdicts):
    """Such as "right wrong@3 unclear", where 3 is the line."""
    return " ".join(v["outcome"] + (f"@{v['line']}" if v["line"] else "") for v in verdicts)


def marked(rule, queries, output, words=None, **options):
    return marks(judged(task(rule, queries, words, **options), output))

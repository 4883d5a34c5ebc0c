"""One way of timing, for us and for every peer."""

import gc
from time import perf_counter, process_time

ENOUGH_SECONDS = 1.0


def settle():
    """Leave the collector on, but let no one pay for looking through what others left behind."""
    gc.collect()
    gc.freeze()


def release():
    """Free what `settle` set aside and is no longer in use."""
    gc.unfreeze()
    gc.collect()


def timed(function, *arguments, repeats=3):
    """The least processor time of some runs, and the result. A slow function runs only once."""
    times = []
    while len(times) < repeats and sum(times) < ENOUGH_SECONDS:
        result = None
        settle()
        began = process_time()
        result = function(*arguments)
        times.append(process_time() - began)
    return min(times), result


def timed_by_turns(functions, rounds):
    """What `timed` gives for each function. They take turns, since the machine's speed drifts."""
    least, results = [float("inf")] * len(functions), [None] * len(functions)
    for _ in range(rounds):
        for index, function in enumerate(functions):
            seconds, results[index] = timed(function, repeats=1)
            least[index] = min(least[index], seconds)
    return list(zip(least, results, strict=True))


def clocked_by_turns(functions, repeats):
    """The same by the clock, for functions too quick to time alone. It gives only the times."""
    settle()
    least = [float("inf")] * len(functions)
    for _ in range(repeats):
        for index, function in enumerate(functions):
            began = perf_counter()
            function()
            least[index] = min(least[index], perf_counter() - began)
    return least

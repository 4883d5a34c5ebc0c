"""Calls from the page to Python: values, errors, turns, stopping and recovery."""

from tests.browser.support import sooner

ENDLESS = 10**12
QUICK_TO_REPLACE = sooner(2000, 700)  # a worker that does not heed an abort


def run(page, body):
    return page.evaluate(f"async () => {{ const ENDLESS = {ENDLESS}; {body} }}")


def values_cross_unchanged_even_while_python_starts(page):
    assert run(page, "return [phases[0], await probe('platform')]") == ["starting", "emscripten"]
    sent = "{ value: [null, true, 1, 1.5, 'é中😀', { deep: new Uint8Array([0, 255]) }] }"
    seen = run(page, f"return probe('describe', {sent})")
    assert seen == repr([None, True, 1, 1.5, "é中😀", {"deep": b"\0\xff"}])
    assert run(
        page,
        """
        const words = JSON.parse('{"__proto__": 1, "constructor": 2}');
        const [back, bytes] = await probe('echo', { value: [words, new Uint8Array([7, 8])] });
        return [Object.keys(back), bytes instanceof Uint8Array, [...bytes]];
        """,
    ) == [["__proto__", "constructor"], True, [7, 8]]


def errors_are_messages_and_python_goes_on(page):
    refused, divided, exhausted, after = run(
        page,
        """return [await probe('refuse'), await probe('divide'), await probe('exhaust'),
                   await probe('count', { total: 3 })]""",
    )
    assert refused == "InputProblem: That is not a word list. Choose a text file."
    assert divided.startswith("EngineFailure: Wordtrail could not finish this (ZeroDivisionError")
    assert exhausted.startswith("EngineFailure: There is not enough memory")
    assert after == 3
    assert run(page, "return phases") == ["starting", "ready"]


def a_source_lasts_until_the_calls_made_before_forgetting_it_end(page):
    assert run(
        page,
        """
        const names = async () => Object.keys(await probe('provided'));
        engine.provide('a', new Uint8Array([1]));
        const early = names();
        engine.forget('a');
        const seen = [await early, await names()];
        engine.provide('b', new Uint8Array([2]));
        const pending = names();
        engine.forget('b');
        engine.provide('b', new Uint8Array([2]));
        await pending;
        return [...seen, await names()];
        """,
    ) == [["a"], [], ["b"]]
    run(page, "engine.forget('b')")


def jobs_take_turns_and_background_jobs_wait(page):
    assert run(
        page,
        """
        const order = [], stop = new AbortController();
        const long = probe('count', { total: ENDLESS }, { signal: stop.signal });
        const idle = probe('echo', { value: 'idle' }, { background: true });
        idle.then((value) => order.push(value));
        order.push(await probe('count', { total: 50000 }));
        stop.abort();
        order.push(await long);
        await idle;
        return order;
        """,
    ) == [50000, "Stopped: Stopped.", "idle"]


def progress_is_throttled_and_abort_closes_the_generator(page):
    reports, elapsed, outcomes = run(
        page,
        """
        const reports = [], stop = new AbortController(), signal = stop.signal;
        const onProgress = (progress) => reports.push(progress) === 6 && stop.abort();
        const before = (await probe('ended')).length;
        const began = performance.now();
        const outcome = await probe('count', { total: ENDLESS }, { signal, onProgress });
        const elapsed = performance.now() - began;
        const late = await probe('count', { total: 1, label: 'Too late' }, { signal });
        return [reports, elapsed, [outcome, late, (await probe('ended')).slice(before), phases]];
        """,
    )
    assert [(report["label"], report["total"]) for report in reports] == [("Counting", ENDLESS)] * 6
    assert reports[0]["done"] < reports[-1]["done"]
    assert elapsed >= 5 * 80
    stopped = "Stopped: Stopped."
    assert outcomes == [stopped, stopped, ["Counting"], ["starting", "ready"]]


def a_stuck_worker_is_replaced_for_the_call_that_waits(page):
    assert run(
        page,
        """
        engine.provide('list', new Uint8Array([5]));
        const stop = new AbortController(), signal = stop.signal;
        const onProgress = () => setTimeout(() => stop.abort(), 300);
        const stuck = await probe('hang', { seconds: 600 }, { signal, onProgress });
        return [stuck, [...(await probe('provided')).list], phases];
        """,
    ) == ["Stopped: Stopped.", [5], ["starting", "ready", "starting", "ready"]]


def slow_work_that_is_still_wanted_survives_another_calls_abort(page):
    assert run(
        page,
        """
        const onProgress = () => {
          const stop = new AbortController();
          probe('count', { total: ENDLESS }, { signal: stop.signal });
          stop.abort();
        };
        return [await probe('hang', { seconds: 1.2 }, { onProgress }), phases];
        """,
    ) == ["done", ["starting", "ready"]]


def python_restarts_after_dying_until_it_has_died_too_often(page):
    page.clock.set_fixed_time(0)  # so that no death is forgotten on a slow machine
    other, death, kept = run(
        page,
        """
        engine.provide('list', new Uint8Array([5]));
        const ended = await Promise.all([probe('count', { total: ENDLESS }), probe('die')]);
        return [...ended, [...(await probe('provided')).list]];
        """,
    )
    assert other == death
    assert death.startswith("EngineFailure: Python stopped (")
    assert kept == [5]

    state, refused = run(
        page,
        """
        for (let again = 0; again < 3; again++) await probe('die');
        return [engine.engineState.value, await probe('platform')];
        """,
    )
    assert state["phase"] == "failed"
    assert refused == f"EngineFailure: {state['message']}"
    assert run(page, "engine.restart(); return [...(await probe('provided')).list]") == [5]


def test_calls_are_answered_and_python_is_replaced_only_when_it_must_be(open_page, probe_page):
    deaths = ["fatal error", "unreachable", "Aborted()"]
    page = open_page(file=probe_page, init_script=QUICK_TO_REPLACE, expected=deaths)
    values_cross_unchanged_even_while_python_starts(page)
    a_source_lasts_until_the_calls_made_before_forgetting_it_end(page)
    jobs_take_turns_and_background_jobs_wait(page)
    progress_is_throttled_and_abort_closes_the_generator(page)
    slow_work_that_is_still_wanted_survives_another_calls_abort(page)
    errors_are_messages_and_python_goes_on(page)
    a_stuck_worker_is_replaced_for_the_call_that_waits(page)
    python_restarts_after_dying_until_it_has_died_too_often(page)

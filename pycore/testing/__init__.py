"""Tests for a student's program. Nothing here runs it: the caller does, and reports what happened.

`examination` takes a submission through these stages, and `sitting` says how runs are asked for.

    planning    an assignment and its course  to  cases, made-up and real-size ones among them
    probing     runs on made-up words         to  the program's habits, and its voice
    habits      habits and a case             to  the files, arguments and input of a run
    hearing     a run and a voice             to  a judgement for each query
    statements  a run and learnt roles        to  its answer in plain form, for hearing
    trials      judgements and an ending      to  marks by criterion, and flaws
    trying      the plan's cases              to  trials, each failure confirmed alone
    witness     a flaw and the probes' runs   to  whether any choice of lines would mend it
    doubts      all the trials                to  whose fault each flaw is
    shrinking   a flaw                        to  its smallest case
    explaining  that case                     to  a finding
    tallying    the trials                    to  a result's parts
"""

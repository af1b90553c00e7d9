# Recorded from plain Node by `npm run conformance:record`. Do not edit.
order-at-top-level:
  exit: 0
  stdout: |
    sync
    promise
    microtask
    tick
    immediate
order-in-callback:
  exit: 0
  stdout: |
    tick with arguments
    promise
    immediate
    timer
order-in-io:
  exit: 0
  stdout: |
    data tick
    data promise
    exit tick
    exit promise
nested-queues:
  exit: 0
  stdout: |
    tick 1
    tick 2
    promise 1
    microtask from tick
    promise 2
    promise 3
    tick from promise
between-callbacks:
  exit: 0
  stdout: |
    setImmediate 1
    tick 1
    promise 1
    setImmediate 2
    tick 2
    promise 2
    setTimeout 1
    tick 1
    promise 1
    setTimeout 2
    tick 2
    promise 2
immediates-yield:
  exit: 0
  stdout: |
    the timer fired
timer-objects:
  exit: 0
  stdout: |
    Timeout Immediate true
    1 a b true
    2 a b true
    3 a b true
odd-delays:
  exit: 0
  stdout: |
    threw TypeError ERR_INVALID_ARG_TYPE
    threw TypeError ERR_INVALID_ARG_TYPE
    1
    0
    -5
    NaN
    undefined
    1
    2147483648
    Infinity
interval:
  exit: 0
  stdout: |
    1
    2
    3
promises:
  exit: 0
  stdout: |
    timer immediate undefined
    beat
    beat
    threw AbortError ABORT_ERR
    threw AbortError ABORT_ERR
clocks:
  exit: 0
  stdout: |
    true true true
    true true

# Recorded from plain Node by `npm run conformance:record`. Do not edit.
exit-stops-everything:
  exit: 0
  stdout: |
    exit 3 3
    [code 3, signal null]
exit-codes:
  exit: 12
  stdout: |
    undefined
    threw TypeError ERR_INVALID_ARG_TYPE
    threw RangeError ERR_OUT_OF_RANGE
    [code 1, signal null]
    [code 255, signal null]
    [code 6, signal null]
before-exit:
  exit: 5
  stdout: |
    beforeExit 2
    more work
    beforeExit 2
    more work
    beforeExit 2
    exit 2
unref-timers:
  exit: 0
  stdout: |
    false true
    unreferenced, but in time
    referenced again
nothing-to-wait-for:
  exit: 0
  stdout: |
    done
    [code 0, signal null]
stdin-keeps-alive:
  exit: 0
  stdout: |
    null
    EOF
    [code 0, signal null]
stdin-let-go:
  exit: 0
  stdout: |
    pause
    [code 0, signal null]
    unref
    [code 0, signal null]
    destroy
    [code 0, signal null]
stdin-paused-in-listener:
  exit: 0
  stdout: |
    [code null, signal SIGTERM]
readline-close:
  exit: 0
  stdout: |
    closed
    [code 0, signal null]
child-keeps-host-alive:
  exit: 0
  stdout: |
    child is done
    host exits
unref-child:
  exit: 0
  stdout: |
    host exits
    child is done
web-async-work:
  exit: 0
  stdout: |
    blob
    { a: 1 }
    zip
message-channel:
  exit: 0
  stdout: |
    Map(1) { 'a' => 1 }
file-and-import-work:
  exit: 0
  stdout: |
    [Module: null prototype] { late: true }
unsettled-await:
  exit: 13
  stdout: |
    waiting
    beforeExit
unsettled-await-on-dead-child:
  exit: 13
  stdout: ""
unsettled-await-keeps-code:
  exit: 4
  stdout: ""

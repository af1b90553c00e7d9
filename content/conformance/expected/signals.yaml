# Recorded from plain Node by `npm run conformance:record`. Do not edit.
default-actions:
  exit: 0
  stdout: |
    true true
    [code null, signal SIGTERM]
    true true
    [code null, signal SIGINT]
    true true
    [code null, signal SIGHUP]
    true true
    [code null, signal SIGKILL]
handler:
  exit: 0
  stdout: |
    [ 'SIGTERM', 15 ]
    [code 143, signal null]
escalation:
  exit: 0
  stdout: |
    true null null
    [code null, signal SIGKILL]
handler-removed:
  exit: 0
  stdout: |
    [code null, signal SIGINT]
busy-loop:
  exit: 0
  stdout: |
    [code null, signal SIGTERM]
busy-loop-with-handler:
  exit: 0
  stdout: |
    [code null, signal SIGKILL]
kill-before-start:
  exit: 0
  stdout: |
    [ null, 'SIGKILL' ]
probe-and-misuse:
  exit: 0
  stdout: |
    true
    threw TypeError ERR_UNKNOWN_SIGNAL
    threw TypeError ERR_INVALID_ARG_TYPE
    threw Error EINVAL
    [ null, 'SIGKILL' ] false
    threw Error ESRCH
harmless-signals:
  exit: 0
  stdout: |
    alive
    [code 0, signal null]
stop-and-continue:
  exit: 0
  stdout: |
    0 null
    ping
    [code 0, signal null]
host-signals-itself:
  exit: SIGTERM
  stdout: |
    true
    handled SIGUSR2
child-signals-parent:
  exit: 0
  stdout: |
    [ 'SIGHUP', 1 ]
process-group:
  exit: 0
  stdout: |
    [code null, signal SIGTERM]

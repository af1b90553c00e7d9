# Recorded from plain Node by `npm run conformance:record`. Do not edit.
readable-events:
  exit: 0
  stdout: |
    true 2
    resume
    data <Buffer 62>
    data <Buffer 61>
    end
    close
writable-events:
  exit: 0
  stdout: |
    write <Buffer 61 62> buffer
    true false 4
    write <Buffer 63 64> buffer
    drain
    write <Buffer 65> buffer
    final
    ended
    finish
    close
transform:
  exit: 0
  stdout: |
    {"a":1}
    {"b":2}
    {"unfinished":"{\"c"}
    stdout is still open
pipeline-failures:
  exit: 0
  stdout: |
    threw RangeError undefined
    [ true, 'RangeError' ]
    threw Error ERR_STREAM_PREMATURE_CLOSE
    threw AbortError ABORT_ERR
    finished undefined
iterator-helpers:
  exit: 0
  stdout: |
    [ 10, 30 ]
web-streams:
  exit: 0
  stdout: |
    [ 'é' ]
emitter:
  exit: 0
  stdout: |
    first
    on 1
    once
    true 2 [ 'tick' ] 10
    first
    true false
    threw RangeError undefined
    threw Error ERR_UNHANDLED_ERROR
    threw TypeError ERR_INVALID_ARG_TYPE
once-and-on:
  exit: 0
  stdout: |
    [ 1, 2 ]
    [ 3 ]
    threw RangeError undefined
    threw AbortError ABORT_ERR
    threw AbortError ABORT_ERR
    abort []
listener-leak:
  exit: 0
  stdout: |
    MaxListenersExceededWarning 11 data
readline-endings:
  exit: 0
  stdout: |
    %EF%BB%BFlf
    crlf
    cr

    lone
    th%C3%A9%20%F0%9F%AB%96
    last
    close
    [code 0, signal null]
line-separators:
  exit: 0
  stdout: |
    <Buffer 22 61 e2 80 a8 62 e2 80 a9 63 22> true
readline-question:
  exit: 0
  stdout: |
    Name? 
    threw Error ERR_USE_AFTER_CLOSE
    Ada: Tea? 
    $ yes
    [code 0, signal null]
readline-abort:
  exit: 0
  stdout: |
    threw AbortError ABORT_ERR
    one
    two
    true
consumers:
  exit: 0
  stdout: |
    <Buffer 5b 22 c3 a9 22 5d> ["é"] [ 'é' ]

# Recorded from plain Node by `npm run conformance:record`. Do not edit.
every-byte:
  exit: 0
  stdout: |
    256 true <Buffer 00 01 02 03 04 05 06 07 08 09 0a 0b 0c 0d 0e 0f 10 11 12 13 14 15 16 17 18 19 1a 1b 1c 1d 1e 1f 20 21 22 23 24 25 26 27 28 29 2a 2b 2c 2d 2e 2f 30 31 ... 206 more bytes>
stderr-is-separate:
  exit: 0
  stdout: |
    [ 'log\ninfo\ndebug\nout', 'error\nwarn\nerr' ]
small-writes-join:
  exit: 0
  stdout: |
    "{\"id\":1}\n{\"id\":2}\n{\"id\":3}\n"
    [code 0, signal null]
split-character:
  exit: 0
  stdout: |
    object caf�
    object �!
    string caf
    string é!
largest-read:
  exit: 0
  stdout: |
    1000001
    true true
crash-in-mid-message:
  exit: 0
  stdout: |
    {"jsonrpc":"2.0","id":1,"res [ 1, null ]
eof-on-stdin:
  exit: 0
  stdout: |
    one two true
    [code 0, signal null]
destroyed-stdin-is-eof:
  exit: 0
  stdout: |
    [code 0, signal null]
child-ends-stdout:
  exit: 0
  stdout: |
    bye null
    [ 0, null ]
write-encodings:
  exit: 0
  stdout: |
    threw TypeError ERR_INVALID_ARG_TYPE
    threw TypeError ERR_INVALID_ARG_TYPE
    threw TypeError ERR_STREAM_NULL_VALUES
    threw TypeError ERR_UNKNOWN_ENCODING
    <Buffer 68 69 e9 e9 00 ef bf bd 01 02>
backpressure:
  exit: 0
  stdout: |
    true true true true
    false 0
    true
full-stdout-is-asynchronous:
  exit: 0
  stdout: |
    { accepted: false, flushed: false, queued: true }

    1000000
exit-truncates:
  exit: 0
  stdout: |
    true true
exit-after-flush:
  exit: 0
  stdout: |
    exitCode 600000 3
    callback 600000 4
unread-stderr:
  exit: 0
  stdout: |
    reply

    null
    1000000 [ 0, null ]
unread-output-is-dropped:
  exit: 0
  stdout: |
    true true null
epipe-in-host:
  exit: 0
  stdout: |
    callback EPIPE
    write EPIPE -32 write true
epipe-in-blocked-write:
  exit: 0
  stdout: |
    settled false
epipe-in-child:
  exit: 0
  stdout: |
    [code 1, signal null]
    true
epipe-handled:
  exit: 0
  stdout: |+
    [code 0, signal null]
    EPIPE write

write-after-close:
  exit: 0
  stdout: |
    false true
    false
    ERR_STREAM_DESTROYED Cannot call write after a stream was destroyed
write-after-end:
  exit: 0
  stdout: |
    ERR_STREAM_WRITE_AFTER_END write after end
    first
    [code 0, signal null]
read-exact-sizes:
  exit: 0
  stdout: |
    aaaa
    bbbb
    cccc
    dd
    end
break-destroys:
  exit: 0
  stdout: |
    <Buffer 78>
    true false
child-to-child:
  exit: 0
  stdout: |
    300000 true
cork:
  exit: 0
  stdout: |
    1 5
    abcd
    [code 0, signal null]
descriptors:
  exit: 0
  stdout: |
    é
    3
    cd
    whole
    [code 0, signal null]
    log
not-a-terminal:
  exit: 0
  stdout: |
    true true null
    0 undefined Socket
    1 undefined Socket
    2 undefined Socket
    undefined undefined
    threw Error ENXIO
    [code 0, signal null]
json-rpc-by-hand:
  exit: 0
  stdout: |
    [
      { status: 'fulfilled', value: { method: 'thé' } },
      { status: 'fulfilled', value: { method: '🫖' } },
      { status: 'rejected', reason: 'closed with 9' }
    ]
logs-before-a-busy-loop:
  exit: 0
  stdout: |
    [ null, 'SIGTERM' ]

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
    flushed
    "{\"id\":1}\n{\"id\":2}\n{\"id\":3}\n"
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

# Recorded from plain Node by `npm run conformance:record`. Do not edit.
event-order:
  exit: 0
  stdout: |
    number node [ 'node', 'child.mjs' ] [ null, null, false, false ]
    3 true
    spawn [] [ null, null, false, false ]
    exit [ 7, null ] [ 7, null, false, false ]
    close [ 7, null ] [ 7, null, false, false ]
    true false
argv:
  exit: 0
  stdout: |
    true true [ '--no-warnings' ] [ 'two words', '', '$HOME', '*', '--flag=é', '"q"', '5' ]
    [code 0, signal null]
env-inherited:
  exit: 0
  stdout: |
    { TOKEN: 'canary', COUNT: '3', NOTHING: 'undefined', GONE: undefined }
    [code 0, signal null]
    canary string false
env-replaced:
  exit: 0
  stdout: |
    { MODE: 'eco', PORT: '80', NIL: 'null' }
    [code 0, signal null]
path-without-node:
  exit: 0
  stdout: |
    spawn node ENOENT
cwd:
  exit: 0
  stdout: |
    sub inside

    [code 0, signal null]
    sub inside

    [code 0, signal null]
    threw Error ENOENT
missing-command:
  exit: 0
  stdout: |
    undefined object
    spawn no-such-server ENOENT {
      errno: -2,
      code: 'ENOENT',
      syscall: 'spawn no-such-server',
      path: 'no-such-server',
      spawnargs: [ '--stdio' ]
    } -2
    close [ -2, null ]
missing-command-unhandled:
  exit: 1
  stdout: |
    returned
missing-cwd:
  exit: 0
  stdout: |
    spawn node ENOENT undefined
    [ -2, null ]
missing-script:
  exit: 0
  stdout: |
    [code 1, signal null]
    true true
bad-arguments:
  exit: 0
  stdout: |
    threw TypeError ERR_INVALID_ARG_TYPE
    threw TypeError ERR_INVALID_ARG_VALUE
    threw TypeError ERR_INVALID_ARG_TYPE
    threw TypeError ERR_INVALID_ARG_VALUE
    threw TypeError ERR_INVALID_ARG_VALUE
    threw RangeError ERR_OUT_OF_RANGE
    threw TypeError ERR_INVALID_ARG_TYPE
inherit:
  exit: 0
  stdout: |
    before
    from the child
    after [ null, null, null ]
ignore:
  exit: 0
  stdout: |
    null null
    <Buffer >
    [code 0, signal null]
stderr-into-stdout:
  exit: 0
  stdout: |
    err
    err
abort-signal:
  exit: 0
  stdout: |
    AbortError ABORT_ERR The operation was aborted enough
    SIGTERM true
    AbortError ABORT_ERR The operation was aborted enough
    SIGKILL true
timeout:
  exit: 0
  stdout: |
    [code null, signal SIGTERM]
    true
    [code 0, signal null]
pids:
  exit: 0
  stdout: |
    true true true false
wrapper:
  exit: 0
  stdout: |
    through
    [code 5, signal null]
grandchild-holds-stdout:
  exit: 0
  stdout: |
    exit [ 2, null ]
    killing the grandchild
    EOF
    close 2
orphan-survives:
  exit: 0
  stdout: |
    still running after EOF
    [code null, signal SIGKILL]
    still running after EOF
    [code null, signal SIGTERM]
    still running after EOF
    [code 0, signal null]
orphan-outlives-host:
  exit: 3
  stdout: |
    host leaves
    child saw EOF
eval:
  exit: 0
  stdout: |
    [ 'a', 'b' ] /
    [code 0, signal null]
    [ 2, 'two' ]
    [code 0, signal null]
    [code 1, signal null]
eval-inherits:
  exit: 0
  stdout: |
    before
    between
    after
node-options:
  exit: 0
  stdout: |
    true
    [code 9, signal null]
    true

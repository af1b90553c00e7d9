# Recorded from plain Node by `npm run conformance:record`. Do not edit.
uncaught-report:
  exit: 0
  stdout: |
    exit 1
    [code 1, signal null]
    RangeError: too hot lib.mjs:3 true
uncaught-handler:
  exit: 0
  stdout: |
    monitor uncaughtException
    handled timer uncaughtException
    monitor uncaughtException
    handled tick uncaughtException
    monitor uncaughtException
    handled microtask uncaughtException
    monitor uncaughtException
    handled a string uncaughtException
    monitor unhandledRejection
    handled promise unhandledRejection
handler-throws:
  exit: 7
  stdout: |
    handling
unhandled-rejection:
  exit: 0
  stdout: |
    still here
    [code 1, signal null]
    true
rejection-of-non-error:
  exit: 0
  stdout: |
    UnhandledPromiseRejection ERR_UNHANDLED_REJECTION
rejection-hooks:
  exit: 0
  stdout: |
    unhandled late true
    handled late true
throw-in-data-listener:
  exit: 1
  stdout: |
    SyntaxError
    exit 1
throw-at-top-level:
  exit: 1
  stdout: |
    awaited
syntax-error:
  exit: 0
  stdout: |
    [code 1, signal null]
    true broken.mjs:3
early-error:
  exit: 0
  stdout: |
    [code 1, signal null]
    SyntaxError: Identifier 'twice' has already been declared child.mjs:3
stack-overflow:
  exit: 0
  stdout: |
    threw RangeError undefined
warnings:
  exit: 0
  stdout: |
    first
    KettleWarning W1 running low
    [code 0, signal null]
    true

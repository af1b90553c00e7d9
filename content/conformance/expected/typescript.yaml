# Recorded from plain Node by `npm run conformance:record`. Do not edit.
erasable-syntax:
  exit: 0
  stdout: |
    aa 1 Box { kind: 'box', size: 1, content: undefined } undefined
host-and-server:
  exit: 0
  stdout: |
    server.ts server.ts true
    {"id":1,"result":{}}
    [code 0, signal null]
stack-lines:
  exit: 0
  stdout: |
    [code 1, signal null]
    server.ts:6
unused-import-runs:
  exit: 0
  stdout: |
    effect
    The requested module './effect.ts' does not provide an export named 'Options'
    [code 1, signal null]
    SyntaxError: The requested module './effect.ts' does not provide an export named 'Options'
extensions:
  exit: 0
  stdout: |
    7 7 7
    threw Error ERR_MODULE_NOT_FOUND
    threw Error ERR_MODULE_NOT_FOUND
not-erasable:
  exit: 0
  stdout: |
    [code 1, signal null]
    TypeScript enum is not supported in strip-only mode
    [code 1, signal null]
    TypeScript parameter property is not supported in strip-only mode
syntax-error:
  exit: 0
  stdout: |
    [code 1, signal null]
    true server.ts:3
own-files:
  exit: 0
  stdout: |
    7 [ 'host.ts', 'sub' ] export const value: number = 7;

    [ 'value.ts' ]
    null [ 'value.ts' ] false

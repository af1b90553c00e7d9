# Recorded from plain Node by `npm run conformance:record`. Do not edit.
evaluation-order:
  exit: 0
  stdout: |
    shared
    a
    b
    host
cycle:
  exit: 0
  stdout: |
    true
    ReferenceError
    true false
cycle-through-entry:
  exit: 0
  stdout: |
    hello host
live-bindings:
  exit: 0
  stdout: |
    1 1 { count: 1 }
    threw TypeError undefined
    threw TypeError undefined
    threw TypeError undefined
export-forms:
  exit: 0
  stdout: |
    [Module: null prototype] {
      a: 1,
      c: 2,
      d: 3,
      default: [class default],
      make: [Function: default],
      'odd name': 1,
      parts: [Module: null prototype] {
        a: 1,
        c: 2,
        d: 3,
        default: [Function: default]
      }
    } Module
top-level-await:
  exit: 0
  stdout: |
    slow starts
    quick
    host 42
dynamic-import:
  exit: 0
  stdout: |
    tool runs
    true
    tool runs
    false
    fails runs
    no good
    no good
not-found:
  exit: 0
  stdout: |
    threw Error ERR_MODULE_NOT_FOUND
    threw Error ERR_MODULE_NOT_FOUND
    threw Error ERR_UNSUPPORTED_DIR_IMPORT
    threw Error ERR_MODULE_NOT_FOUND
    threw Error ERR_UNKNOWN_BUILTIN_MODULE
    threw TypeError ERR_UNKNOWN_FILE_EXTENSION
missing-export:
  exit: 0
  stdout: |
    [code 1, signal null]
    SyntaxError: The requested module './tool.mjs' does not provide an export named 'absent'
    threw SyntaxError undefined
json:
  exit: 0
  stdout: |
    { name: 'kettle', ports: [ 1, 2 ] } [ 'default' ] true
    TypeError
import-meta:
  exit: 0
  stdout: |
    true true
    [ 's%C3%BCb', 'meta.mjs' ] true true
    true node:fs
module-scope:
  exit: 0
  stdout: |
    undefined undefined undefined undefined
    undefined undefined undefined undefined true
    function function function string
    threw ReferenceError undefined
built-in-names:
  exit: 0
  stdout: |
    true true true true
    true true true true true
import-like-text:
  exit: 0
  stdout: |
    import('./a.ts') 1 export default 'import.meta' ./b.ts /import\('x'\)/

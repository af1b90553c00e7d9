# Recorded from plain Node by `npm run conformance:record`. Do not edit.
values:
  exit: 0
  stdout: |+
    text [ 'text', "it's", 'a\nb' ] -0 10n Symbol(s) null undefined
    Map(1) { 'a' => { b: 1 } } Set(1) { 1 } WeakSet { <items unknown> } [ 1, <2 empty items>, 4 ] [Object: null prototype] {}
    1970-01-01T00:00:00.000Z /a/gi [Number: 1] Uint16Array(2) [ 0, 0 ] <Buffer 68 69>
    [Function: named] [AsyncFunction (anonymous)] [class Kettle extends Map] Cup { size: 1 }
    { 'a-b': 1, lazy: [Getter] }

layout:
  exit: 0
  stdout: |
    <ref *1> { name: 'loop', self: [Circular *1] } { a: { b: { c: [Object] } } }
    [
       0,  1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11,
      12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
      24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35,
      36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47,
      48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59,
      60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71,
      72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83,
      84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95,
      96, 97, 98, 99,
      ... 20 more items
    ]
    { jsonrpc: '2.0', id: 1, result: { content: [ [Object] ] } }
web-objects:
  exit: 0
  stdout: |
    URL {
      href: 'https://example.test:8080/mcp?a=1#top',
      origin: 'https://example.test:8080',
      protocol: 'https:',
      username: '',
      password: '',
      host: 'example.test:8080',
      hostname: 'example.test',
      port: '8080',
      pathname: '/mcp',
      search: '?a=1',
      searchParams: URLSearchParams { 'a' => '1' },
      hash: '#top'
    }
    URLSearchParams { 'a' => '1', 'b' => '2' } AbortController { signal: AbortSignal { aborted: false } }
percent-formats:
  exit: 0
  stdout: |
    a|1n|{ a: [Object] }|null
    42|NaN|4|15
    {"a":[1]}|{ a: 1 }|[ 1, [length]: 1 ]
    100% %x %s
    one two { three: 3 }
    100%%
table:
  exit: 0
  stdout: |
    ┌─────────┬──────────────┬────┬────────────────┬──────────┐
    │ (index) │ method       │ id │ params         │ Values   │
    ├─────────┼──────────────┼────┼────────────────┼──────────┤
    │ 0       │ 'ping'       │ 1  │                │          │
    │ 1       │ 'tools/call' │    │ { a: [Array] } │          │
    │ 2       │              │    │                │ 'thé 茶' │
    └─────────┴──────────────┴────┴────────────────┴──────────┘
    ┌─────────┬────────┐
    │ (index) │ code   │
    ├─────────┼────────┤
    │ first   │ -32601 │
    └─────────┴────────┘
    ┌───────────────────┬─────┬────────┐
    │ (iteration index) │ Key │ Values │
    ├───────────────────┼─────┼────────┤
    │ 0                 │ 'a' │ 1      │
    └───────────────────┴─────┴────────┘
    ┌─────────┬───┬───┐
    │ (index) │ 0 │ 1 │
    ├─────────┼───┼───┤
    │ 0       │ 1 │ 2 │
    │ 1       │ 3 │   │
    └─────────┴───┴───┘
    not a table
group-and-count:
  exit: 0
  stdout: |
    outer
      two
      lines
        default: 1
        calls: 1
        calls: 2
      calls: 1
    not indented
    flat
assert-trace-time:
  exit: 0
  stdout: |
    boil: TIME halfway
    boil: TIME
     [ 'Assertion failed: id was 3', 'Assertion failed', 'Trace: here' ]
dir-and-inspect:
  exit: 0
  stdout: |
    { z: [Object], a: 'text' }
    {
      z: {
        b: { c: { d: [ 1, 2, 3 ] } }
      },
      a: 'text'
    }
    'quoted'
    {
      a: 'text',
      z: {
        b: [Object]
      }
    }
    "[ \u001b[33m1\u001b[39m, \u001b[32m'a'\u001b[39m, ... 1 more item ]"
    { token: <hidden> }
errors:
  exit: 0
  stdout: |
    [Error: outer] { [cause]: [TypeError: inner] { [cause]: 'root' } }
    [RpcError: no such method] { code: -32601 }
    [AggregateError: all failed] { [errors]: [ [Error: one] ] }
    { nested: [RangeError: far] }
redirected:
  exit: 0
  stdout: |+
    > wrapped 1
    [code 0, signal null]
    moved
    own console


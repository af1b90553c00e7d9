# Recorded from plain Node by `npm run conformance:record`. Do not edit.
buffer-encodings:
  exit: 0
  stdout: |
    hex c3a9f09fab963f3e <Buffer c3 a9 f0 9f ab 96 3f 3e> 8 true
    base64 w6nwn6uWPz4= <Buffer c3 a9 f0 9f ab 96 3f 3e> 8 true
    base64url w6nwn6uWPz4 <Buffer c3 a9 f0 9f ab 96 3f 3e> 8 true
    latin1 %C3%83%C2%A9%C3%B0%C2%9F%C2%AB%C2%96?%3E <Buffer c3 a9 f0 9f ab 96 3f 3e> 8 true
    ascii C)p%1F+%16?%3E <Buffer 43 29 70 1f 2b 16 3f 3e> 8 true
    utf16le %EA%A7%83%E9%BF%B0%E9%9A%AB%E3%B8%BF <Buffer c3 a9 f0 9f ab 96 3f 3e> 8 true
    {"type":"Buffer","data":[104,105]} aGk= <Buffer ab>
    threw TypeError ERR_UNKNOWN_ENCODING
    threw TypeError ERR_INVALID_ARG_TYPE
    threw TypeError ERR_INVALID_ARG_TYPE
buffer-framing:
  exit: 0
  stdout: |
    3 7 6 true
    ONE one true true -1
    4 3 <Buffer 00 00 01 02 4f 4e 45 ff> 513 1109432092159n
    threw RangeError ERR_OUT_OF_RANGE
    threw RangeError ERR_OUT_OF_RANGE
invalid-utf8:
  exit: 0
  stdout: |
    efbbbf41 %EF%BB%BFA A true false
    c3 %EF%BF%BD %EF%BF%BD false false
    f09fab41 %EF%BF%BDA %EF%BF%BDA false false
    eda080 %EF%BF%BD%EF%BF%BD%EF%BF%BD %EF%BF%BD%EF%BF%BD%EF%BF%BD false false
    c0af %EF%BF%BD%EF%BF%BD %EF%BF%BD%EF%BF%BD false false
    e282 %EF%BF%BD %EF%BF%BD false false
    threw TypeError ERR_ENCODING_INVALID_ENCODED_DATA
string-decoder:
  exit: 0
  stdout: |
    [ '', 'é', '', '', '', '🫖' ]
    [ '', 'é', '', '', '', '🫖' ]
    [ 'A', '�', 'text' ]
    [ 'YWJj', 'ZA==' ]
util-functions:
  exit: 0
  stdout: |
    2
    threw RangeError undefined
    slept
    a=1 [ 2 ] { a: [Object] }
    true false
    true true false
    red true
    "\u001b[31mhot\u001b[39m"
    null value
parse-args:
  exit: 0
  stdout: |
    {
      values: [Object: null prototype] {
        verbose: true,
        tag: [ 'a', 'b' ],
        port: '80'
      },
      positionals: [ 'file', '-x' ]
    }
    threw TypeError ERR_PARSE_ARGS_UNKNOWN_OPTION
    threw TypeError ERR_PARSE_ARGS_INVALID_OPTION_VALUE
assert-verdicts:
  exit: 0
  stdout: |
    undefined
    threw AssertionError ERR_ASSERTION
    undefined
    threw AssertionError ERR_ASSERTION
    undefined
    undefined
    threw AssertionError ERR_ASSERTION
    undefined
    threw AssertionError ERR_ASSERTION
    undefined
    undefined
    undefined
    threw TypeError undefined
assert-messages:
  exit: 0
  stdout: |
    true Expected values to be strictly equal:

    1 !== 2 1 2 strictEqual
    true custom false true ==
    true Failed undefined undefined fail
    true Missing expected exception. undefined undefined throws
    true The input did not match the regular expression /d/. Input:

    'abc' abc /d/ match
path:
  exit: 0
  stdout: |
    ../b/c.ts /a/b/ /a/c true
    ../c/d . b [ '', '.gz' ]
    {
      root: '/',
      dir: '/srv',
      base: 'server.test.ts',
      ext: '.ts',
      name: 'server.test'
    } a/b.ts false / : true
    threw TypeError ERR_INVALID_ARG_TYPE
url:
  exit: 0
  stdout: |
    true file:///a%20b/%C3%A9%231%3F%25.ts file:///folder/ /a b/é.ts
    https://example.test/a/b?x=1%202 false
    threw TypeError ERR_INVALID_URL_SCHEME
    threw TypeError ERR_INVALID_FILE_URL_PATH
    threw TypeError ERR_INVALID_URL
random:
  exit: 0
  stdout: |
    true true false
    16 70000 5 0
    3 true
    threw RangeError ERR_OUT_OF_RANGE
    threw RangeError ERR_OUT_OF_RANGE
    null 4
process-facts:
  exit: 0
  stdout: |
    true true node [object process]
    string string string string 2 [] undefined
    beforeExit 0
    uncaughtException 0
    SIGTERM 0

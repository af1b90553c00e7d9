# Recorded from plain Node by `npm run conformance:record`. Do not edit.
read-and-write:
  exit: 0
  stdout: |
    <Buffer 66 69 72 73 74 20 6c 69 6e 65 0a 73 65 63 6f 6e 64 20 6c 69 6e 65 0a> first line
    second line

    00ffc3a921 true false
folders:
  exit: 0
  stdout: |
    [ 'host.mjs', 'moved', 'notes.txt' ] [ 'b', 'b/copy.txt', 'z.txt' ]
    [ [ 'b', true ], [ 'z.txt', false ] ]
    2 true true undefined
    false true
errors:
  exit: 0
  stdout: |
    ENOENT -2 open ENOENT: no such file or directory, open 'missing'
    EISDIR -21 read EISDIR: illegal operation on a directory, read
    ENOENT -2 open ENOENT: no such file or directory, open 'missing/file'
    EEXIST -17 open EEXIST: file already exists, open 'notes.txt'
    EEXIST -17 mkdir EEXIST: file already exists, mkdir 'full'
    ENOTEMPTY -39 rmdir ENOTEMPTY: directory not empty, rmdir 'full'
    ENOTDIR -20 scandir ENOTDIR: not a directory, scandir 'notes.txt'
    ENOENT -2 stat ENOENT: no such file or directory, stat 'missing'
    ENOENT -2 unlink ENOENT: no such file or directory, unlink 'missing'
    ENOENT -2 rename ENOENT: no such file or directory, rename 'missing' -> 'other'
    ENOENT -2 access ENOENT: no such file or directory, access 'missing'
    threw TypeError ERR_INVALID_ARG_TYPE
    threw TypeError ERR_INVALID_ARG_TYPE
promises:
  exit: 0
  stdout: |
    { n: 1 } [ 'b.json' ] true
    undefined
    threw SystemError ERR_FS_EISDIR
    undefined
    threw Error ENOENT
    threw AbortError ABORT_ERR
callbacks:
  exit: 0
  stdout: |
    tick
    null 23
    immediate
    timer
    ENOENT
open-files:
  exit: 0
  stdout: |
    5 first 1 23
    threw Error EBADF
    5
    first_line
    second line
    third
file-streams:
  exit: 0
  stdout: |
    [ 'irst', ' lin', 'e' ]
    first line
    second line
    third line
    ENOENT
shared-while-running:
  exit: 0
  stdout: |
    child;
    false
    [code 0, signal null]
    child;host;child again;
state-survives-a-crash:
  exit: 0
  stdout: |
    start 1
    [code null, signal SIGKILL]
    start 2
    [code null, signal SIGKILL]
generated-script:
  exit: 0
  stdout: |
    generated
    [code 0, signal null]
    generated

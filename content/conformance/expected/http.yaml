# Recorded from plain Node by `npm run conformance:record`. Do not edit.
fetch-a-child:
  exit: 0
  stdout: |
    201 true true
    application/json {
      method: 'POST',
      url: '/mcp?x=1',
      httpVersion: '1.1',
      body: { tea: 'café ☕' }
    } true
    TypeError
response-bytes:
  exit: 0
  stdout: "HTTP/1.1 200 OK\r

    X-Tea: green\r

    X-Tea: black\r

    Date: DATE\r

    Connection: keep-alive\r

    Keep-Alive: timeout=5\r

    Content-Length: 5\r

    \r

    caféHTTP/1.1 404 Not Found\r

    content-type: text/plain\r

    Date: DATE\r

    Connection: keep-alive\r

    Keep-Alive: timeout=5\r

    Transfer-Encoding: chunked\r

    \r

    2\r

    no\r

    0\r

    \r

    HTTP/1.1 202 Accepted\r

    Date: DATE\r

    Connection: keep-alive\r

    Keep-Alive: timeout=5\r

    Transfer-Encoding: chunked\r

    \r

    0\r

    \r

    HTTP/1.1 204 No Content\r

    Date: DATE\r

    Connection: keep-alive\r

    Keep-Alive: timeout=5\r

    \r

    HTTP/1.1 200 OK\r

    Date: DATE\r

    Connection: keep-alive\r

    Keep-Alive: timeout=5\r

    \r

    HTTP/1.1 200 OK\r

    Date: DATE\r

    Connection: close\r

    Transfer-Encoding: chunked\r

    \r

    3\r

    one\r

    10\r

    and the last one\r

    0\r

    \r


    HTTP/1.1 200 OK\r

    Date: DATE\r

    Connection: close\r

    \r

    oneand the last one\n"
fetch-bytes:
  exit: 0
  stdout: "GET /a%20b?c HTTP/1.1\r

    host: 127.0.0.1:PORT\r

    connection: keep-alive\r

    accept: */*\r

    accept-language: *\r

    sec-fetch-mode: cors\r

    user-agent: node\r

    accept-encoding: gzip, deflate\r

    \r


    POST / HTTP/1.1\r

    host: 127.0.0.1:PORT\r

    connection: keep-alive\r

    Mcp-Method: ping\r

    Accept: text/event-stream\r

    Origin: http://a.example\r

    content-type: text/plain;charset=UTF-8\r

    accept-language: *\r

    sec-fetch-mode: cors\r

    user-agent: node\r

    accept-encoding: gzip, deflate\r

    content-length: 5\r

    \r

    thé!

    DELETE / HTTP/1.1\r

    host: 127.0.0.1:PORT\r

    connection: keep-alive\r

    mcp-session-id: a1\r

    accept: */*\r

    accept-language: *\r

    sec-fetch-mode: cors\r

    user-agent: node\r

    accept-encoding: gzip, deflate\r

    \r

    \n"
request-bytes:
  exit: 0
  stdout: "GET /a?b HTTP/1.1\r

    Host: 127.0.0.1:PORT\r

    Connection: keep-alive\r

    \r


    POST / HTTP/1.1\r

    X-Cups: 2\r

    Host: 127.0.0.1:PORT\r

    Connection: keep-alive\r

    Content-Length: 5\r

    \r

    thé!

    GET / HTTP/1.1\r

    Host: a.example\r

    Connection: close\r

    \r

    \n"
streamed-both-ways:
  exit: 0
  stdout: |
    200 chunked false
    a
    b
    true
event-stream:
  exit: 0
  stdout: |
    "event: endpoint\ndata: /post\n\n"
    ": beat\n\n"
    "data: 2\n\n"
    true
header-rules:
  exit: 0
  stdout: |
    http://a.example undefined undefined c=3
    [ 'a=1', 'b=2' ] 1, 2
    undefined 1, 2 one undefined
    [
      [ 'content-type', 'text/plain;charset=UTF-8' ],
      [ 'host', 'b.example' ],
      [ 'origin', 'http://a.example' ]
    ] x
    [ [ 'content-type', 'application/json' ], [ 'set-cookie', 'a=1' ] ] true { a: 1 }
misused-response:
  exit: 0
  stdout: |
    TypeError ERR_INVALID_HTTP_TOKEN
    TypeError ERR_INVALID_CHAR
    TypeError ERR_HTTP_INVALID_HEADER_VALUE
    RangeError ERR_HTTP_INVALID_STATUS_CODE
    false true
    Error ERR_HTTP_HEADERS_SENT
    Error ERR_HTTP_HEADERS_SENT
    TypeError ERR_INVALID_ARG_TYPE
    error event ERR_STREAM_WRITE_AFTER_END
    done
refused:
  exit: 0
  stdout: |
    TypeError fetch failed ECONNREFUSED
    connect ECONNREFUSED 127.0.0.1:PORT ECONNREFUSED connect true
    TypeError Failed to parse URL from /mcp ERR_INVALID_URL
port-in-use:
  exit: 0
  stdout: |
    listen EADDRINUSE: address already in use 127.0.0.1:PORT EADDRINUSE false
    { address: '127.0.0.1', family: 'IPv4', port: true } true
    ERR_SERVER_NOT_RUNNING null
dies-mid-stream:
  exit: 0
  stdout: |
    data: 1


    TypeError terminated UND_ERR_SOCKET
    TypeError terminated UND_ERR_SOCKET
    Error aborted ECONNRESET
    false
dies-before-answering:
  exit: 0
  stdout: |
    TypeError fetch failed UND_ERR_SOCKET
    Error socket hang up ECONNRESET
    [ 1, null ]
abort:
  exit: 0
  stdout: |
    AbortError [ false, true ]
    enough [ false, true ]
    undefined [ false, true ]
    never sent
    TimeoutError The operation was aborted due to timeout 23
close-events:
  exit: 0
  stdout: |
    answered: request end, request close, response finish, response close
    left after sending: request end, request close, response close
    left while sending: request aborted, response close, request ECONNRESET, request close
keep-alive:
  exit: 0
  stdout: |
    connection 1 connection 1 [ 'connection 1', 'connection 2' ]
    connection 3
    the server still runs: true
close-waits:
  exit: 0
  stdout: |
    TypeError fetch failed ECONNREFUSED
    b false
    TypeError terminated UND_ERR_SOCKET
    true
outlives-stdin:
  exit: 0
  stdout: |
    still here [ 0, null ]
client-dies:
  exit: 0
  stdout: |
    [ 'first ended\n', '', 'third ended\n' ]
backpressure:
  exit: 0
  stdout: |
    false true
    1000001 false
reset:
  exit: 0
  stdout: |
    TypeError terminated ECONNRESET
not-http:
  exit: 0
  stdout: "HTTP/1.1 400 Bad Request\r

    Connection: close\r

    \r


    HTTP/1.1 400 Bad Request\r

    Connection: close\r

    Date: DATE\r

    Transfer-Encoding: chunked\r

    \r

    0\r

    \r


    fetch failed

    terminated

    until the close\n"
redirects:
  exit: 0
  stdout: |
    true GET 
    true POST tea
    302
    unexpected redirect
web-streams:
  exit: 0
  stdout: |
    chunked café
sdk-streamable-http:
  exit: 0
  stdout: |
    progress 50
    false [ { type: 'text', text: 'boiled' } ]
    progress 50
    true [ { type: 'text', text: 'boiled' } ]
    403
sdk-http-sse:
  exit: 0
  stdout: |
    /messages?session=1 initialize
    /messages?session=1 notifications/initialized
    /messages?session=1 ping
    { name: 'kettle ☕', version: '1' } {}

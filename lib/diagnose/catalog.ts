export interface CatalogEntry {
  title: string;
  cause: string;
  fix: string;
  /** The slug of the lesson that teaches it. */
  lesson: string;
}

/** Every fault that a trace can show. The texts are plain, for a page and a terminal alike. */
export const DIAGNOSES = {
  'not-json': {
    title: 'Text on a protocol stream',
    cause:
      'stdin and stdout may carry only MCP messages. A log line, a banner or a blank line makes some readers fail, and text with no newline of its own destroys the message that it touches.',
    fix: 'Send logs to stderr, with console.error in Node. If the text is not yours, silence the dependency or the launcher that prints it, such as npm run without --silent.',
    lesson: 'stderr',
  },
  'not-json-rpc': {
    title: 'JSON that is not a JSON-RPC message',
    cause:
      'The line parses, but it is no request, notification or response. Usually a structured logger is writing to stdout, or a message lacks a required member.',
    fix: 'Point the logger at stderr. Give every message "jsonrpc":"2.0" and exactly one of "method", "result" and "error".',
    lesson: 'json-rpc',
  },
  'multiline-message': {
    title: 'One message on several lines',
    cause:
      'A newline ends a message. The reader takes each line of pretty-printed JSON for a message of its own, and none of them is one.',
    fix: 'Serialise with JSON.stringify and no indentation. It also escapes the newlines inside strings.',
    lesson: 'one-line',
  },
  'missing-newline': {
    title: 'A message with no newline after it',
    cause:
      'The reader holds bytes until a newline arrives. Without one it waits for ever, or joins this message to the next and can parse neither.',
    fix: 'End every message with "\\n", in the same write as the message.',
    lesson: 'one-line',
  },
  'content-length-framing': {
    title: 'Length headers in place of lines',
    cause:
      'Content-Length headers belong to the Language Server Protocol. MCP over stdio has no headers, so the reader sees stray text and then a message that never ends.',
    fix: 'Drop the headers, and write each message as one line of JSON followed by "\\n".',
    lesson: 'one-line',
  },
  'bad-encoding': {
    title: 'Bytes that are not plain UTF-8',
    cause:
      'Messages must be UTF-8. A byte-order mark or UTF-16 makes a line unparseable, and bytes from another code page silently turn into replacement characters.',
    fix: 'Set the stream to UTF-8 with no byte-order mark, rather than relying on the default of the platform or the shell.',
    lesson: 'split-characters',
  },
  'interleaved-writes': {
    title: 'One message written into another',
    cause:
      'A message went out in several writes, and another got in between them. A pipe keeps bytes in order but knows nothing of messages, so both are lost.',
    fix: 'Build the whole line, newline included, and hand it over in one write. Let only one process write to the stream.',
    lesson: 'one-line',
  },
  'truncated-message': {
    title: 'The stream ended in the middle of a message',
    cause:
      'The writer died or closed the stream before the whole line was out. In Node, process.exit() throws away output that is still queued.',
    fix: 'In the writer, set process.exitCode and let the output drain. In the reader, discard the partial line at EOF and fail the calls that are waiting.',
    lesson: 'crash',
  },
  'oversize-message': {
    title: 'A message larger than 10 MiB',
    cause:
      'The specification sets no limit, but the official TypeScript SDKs close the connection once they hold more than 10 MiB of one line.',
    fix: 'Send less at a time: page the result, or return a link to a resource. Count base64 at four bytes for every three.',
    lesson: 'big-messages',
  },
  'protocol-on-stderr': {
    title: 'A reply sent to stderr',
    cause: 'Nothing on stderr is read as protocol, so the caller never gets this reply.',
    fix: 'Write messages to the protocol stream, and keep stderr for logs. Look for console.error, or for code that redirects all output to stderr.',
    lesson: 'stderr',
  },
  'stderr-not-drained': {
    title: 'Nobody reads the server’s stderr',
    cause:
      'A pipe holds only so much. Once it is full, a server that blocks on writes stops answering, and a Node server queues its logs in memory and cannot finish.',
    fix: 'Read stderr for as long as the server lives, or spawn it with stderr set to "inherit" or "ignore".',
    lesson: 'draining-stderr',
  },
  'unmatched-response': {
    title: 'A reply that matches no request',
    cause:
      'The id is all that ties a reply to its request. A reply with an unknown id, an id of another type, or an id that was already answered reaches no caller.',
    fix: 'Reply exactly once, and copy the request’s id as it came: 1 and "1" are different ids, and 0 is an id like any other.',
    lesson: 'ids',
  },
  'reply-to-notification': {
    title: 'A reply to a notification',
    cause:
      'A message with no id is a notification and must get no reply, not even an error. Strict peers reject such a reply, and some drop the connection.',
    fix: 'Reply only when the message has an id. Test for id === undefined, because 0 is a valid id.',
    lesson: 'json-rpc',
  },
  'unanswered-request': {
    title: 'A request that got no reply',
    cause:
      'The conversation ended with a request neither answered nor cancelled. A caller with no timeout that does not watch for EOF waits for ever.',
    fix: 'Answer every request, with an error if need be, and finish work in progress before exiting. In the caller, set a deadline and send notifications/cancelled when it passes.',
    lesson: 'timeouts',
  },
  'era-mismatch': {
    title: 'No protocol revision in common',
    cause:
      'Revisions up to 2025-11-25 open with initialize. From 2026-07-28 there is no handshake, and each request names its revision. These two sides never settled on one.',
    fix: 'In a client, probe with server/discover, retry with a revision that the server lists, and fall back to initialize. In a server, answer initialize with the client’s revision if you support it, and otherwise with one that you do.',
    lesson: 'protocol-eras',
  },
  'spawn-failed': {
    title: 'The server never started',
    cause:
      'The operating system could not run the command. ENOENT means that the command is not on the PATH that the host passed, or that the working directory does not exist.',
    fix: 'Give the absolute path of one executable as the command, and put the rest in args. Check cwd, and keep PATH when you set env.',
    lesson: 'launching',
  },
  crashed: {
    title: 'The server crashed',
    cause:
      'The server ended with an error or a signal that its host did not send. Calls that were waiting will never be answered.',
    fix: 'Read the end of the server’s stderr for the reason. In the host, fail every pending call as soon as the connection closes, and include that reason.',
    lesson: 'crash',
  },
  'ignores-eof': {
    title: 'The server keeps running after EOF',
    cause:
      'Closing stdin is how a host asks a server to leave, and the operating system does not end a child when its parent goes. A timer or an open socket keeps the server alive as an orphan.',
    fix: 'When stdin ends, finish work in progress, release timers and sockets, and exit. In the host, follow up with SIGTERM and then SIGKILL.',
    lesson: 'orphans',
  },
  'pipe-held-open': {
    title: 'Another process holds the server’s stdout',
    cause:
      'EOF comes only when every holder of a pipe has closed it. A process that inherited the server’s stdout outlived the server, so a host that waits for EOF or "close" keeps waiting.',
    fix: 'Give the server’s children their own stdio, with "pipe" or "ignore". In the host, watch "exit" as well as EOF, and end the whole process tree.',
    lesson: 'orphans',
  },
  'restart-storm': {
    title: 'Restarts with no backoff',
    cause:
      'The host starts a failing server again and again, without waiting longer each time. That burns CPU, floods the logs and can pile up processes.',
    fix: 'Make one attempt at a time, double the wait after each failure, and give up after a few.',
    lesson: 'restart',
  },
} as const satisfies Record<string, CatalogEntry>;

export type DiagnosisCode = keyof typeof DIAGNOSES;

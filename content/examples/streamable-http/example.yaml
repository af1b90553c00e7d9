title: Streamable HTTP
summary: One POST for each call, answered with JSON or a stream (2026-07-28).
order: 4

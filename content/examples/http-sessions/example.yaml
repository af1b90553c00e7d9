title: Streamable HTTP with sessions
summary: A handshake, a session id on every request, and DELETE at the end (2025).
order: 5

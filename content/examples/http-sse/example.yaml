title: HTTP+SSE
summary: The deprecated transport, with one long stream for every reply (2024-11-05).
order: 6

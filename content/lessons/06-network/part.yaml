title: Across a network
summary: The same messages over HTTP, what that buys, and what it costs.

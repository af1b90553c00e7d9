title: The conversation
summary: Match replies to requests, give up on slow ones, and agree on a revision.

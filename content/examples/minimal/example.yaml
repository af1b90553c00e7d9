title: Minimal pair
summary: One tool call over stdio, written by hand with no SDK.
order: 1

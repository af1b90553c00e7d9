title: Life and death
summary: Servers crash, linger and fail to start. The host that launched them has to cope.

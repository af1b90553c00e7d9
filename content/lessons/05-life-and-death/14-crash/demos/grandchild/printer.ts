// Busy for a second. It never writes to the stdout that it was handed.
setTimeout(() => {}, 1000);

const LINE = `${'debug: counting the stock '.padEnd(99, '.')}\n`;

/** 50 kB of the kind of thing that a library prints at its highest level. */
export const DEBUG_LOG = LINE.repeat(500);

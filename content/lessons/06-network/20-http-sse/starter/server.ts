import { kitchen } from './kitchen.ts';
import { serveSse } from './serve-sse.ts';

// On HTTP, stdout carries no protocol. The host reads the URL from it.
console.log(await serveSse(kitchen()));

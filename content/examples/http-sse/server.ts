import { kitchen } from '../../supplied/kitchen.ts';
import { serveSse } from '../../supplied/serve-sse.ts';

// On HTTP, stdout carries no protocol. The host reads the URL from it.
console.log(await serveSse(kitchen()));

import { kitchen } from '../../supplied/kitchen.ts';
import { serveHttp } from '../../supplied/serve-http.ts';

// On HTTP, stdout carries no protocol. The host reads the URL from it.
console.log(await serveHttp(kitchen()));

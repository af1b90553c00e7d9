import { kitchen } from '../../supplied/kitchen.ts';
import { serveSessions } from '../../supplied/serve-sessions.ts';

// On HTTP, stdout carries no protocol. The host reads the URL from it.
console.log(await serveSessions(kitchen()));

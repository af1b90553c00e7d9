import { audited } from './gateway.ts';
import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

serveStdio(audited(handleRequest));

import { nodeError, unsupportedExports } from '../runtime/errors';
import { path } from './path';

export function fileURLToPath(url: string | URL): string {
  const { protocol, pathname } = new URL(url);
  if (/%2f/i.test(pathname)) {
    throw nodeError(
      TypeError,
      'ERR_INVALID_FILE_URL_PATH',
      'File URL path must not include encoded / characters',
    );
  }
  if (protocol === 'file:') return decodeURIComponent(pathname);
  throw nodeError(TypeError, 'ERR_INVALID_URL_SCHEME', 'The URL must be of scheme file');
}

export function pathToFileURL(name: string): URL {
  const absolute = path.resolve(name) + (/.\/$/.test(name) ? '/' : '');
  return new URL(`file://${absolute.replace(/[%#?\\\n\r\t]/g, encodeURIComponent)}`);
}

/** Most of Node takes a file URL wherever it takes a path. */
export const toPath = (name: unknown): string =>
  name instanceof URL ? fileURLToPath(name) : String(name);

export const url = {
  ...unsupportedExports('url', 'parse resolve urlToHttpOptions'),
  get URL() {
    return URL;
  },
  ...{ URLSearchParams, fileURLToPath, pathToFileURL },
  format: (address: URL) => address.href,
};

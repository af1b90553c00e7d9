import { parse } from 'yaml';
import type { z } from 'zod';
import { ContentError, parseData } from './content-error';
import { readText } from './content-files';

/** Reads a YAML file. Throws a ContentError that names it. */
export function loadData<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  let data: unknown;
  try {
    data = parse(readText(path));
  } catch (error) {
    throw new ContentError(path, [{ message: (error as Error).message }]);
  }
  return parseData(path, schema, data);
}

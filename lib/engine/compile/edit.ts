export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Applies edits that do not overlap. Lines that an edit removes are put back, empty. */
export function applyEdits(code: string, edits: Edit[]): string {
  let result = '';
  let position = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    const lineBreaks = code.slice(start, end).replace(/[^\n]/g, '');
    result += code.slice(position, start) + text + lineBreaks;
    position = end;
  }
  return result + code.slice(position);
}

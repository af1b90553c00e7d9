/** Selects a field's text and copies it. Gives false if the browser refused. */
export function copyField(field: HTMLInputElement | HTMLTextAreaElement | null): boolean {
  field?.select();
  // Unlike navigator.clipboard, this also works on a classroom's plain HTTP.
  return document.execCommand('copy');
}

/** Spells out control characters, and those that break a line or reorder the text around them. */
export const showInvisible = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029\ufeff]/gu, (character) => {
    const code = character.charCodeAt(0);
    if (code < 0x20) return JSON.stringify(character).slice(1, -1);
    return `\\u${code.toString(16).padStart(4, '0')}`;
  });

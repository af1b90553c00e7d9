export const SPECIAL = 'Mint tea\u2028with honey';
export const LINE_END = '\n';

export const SPECIAL = 'tea';
export const LINE_END = '\r\n';

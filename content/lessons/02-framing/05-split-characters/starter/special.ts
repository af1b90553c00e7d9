export const SPECIAL = 'café au lait';
export const LINE_END = '\n';

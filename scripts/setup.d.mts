export function node(...args: string[]): void;
export function tsx(...args: string[]): void;

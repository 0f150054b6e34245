export function compile(source: string, fileName: string): string;

import type { ToolResult } from './mcp.ts';

/** Prints how a call turned out, and tells whether it got a result. */
export async function print(
  label: string,
  call: Promise<ToolResult>,
): Promise<boolean> {
  try {
    const { content } = await call;
    console.log(`${label} → ${content[0]?.text}`);
    return true;
  } catch (error) {
    console.log(`${label} failed: ${(error as Error).message}`);
    return false;
  }
}

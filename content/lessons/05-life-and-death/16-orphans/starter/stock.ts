export function checkStock(): void {
  console.error(`Counting the stock. My parent is process ${process.ppid}`);
}

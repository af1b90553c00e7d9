const heartbeat = setInterval(() => {}, 1000);

export const readSales = () => 'tea,2.50;'.repeat(200_000);

export function closeLedger(): void {
  clearInterval(heartbeat);
  console.error('Ledger closed');
}

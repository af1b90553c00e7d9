// Usage: printer.ts <item> [< footer.txt]
const footer = Buffer.concat(await process.stdin.toArray());

console.log(`1 × ${process.argv[2]}. Thank you!`);
console.error(`Printed, with ${footer.length} bytes of footer`);

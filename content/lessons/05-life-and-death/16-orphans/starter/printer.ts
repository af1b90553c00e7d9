// Stands for a program that you did not write. It runs until it is killed.
console.log('Printer ready');
setInterval(() => {}, 1000);

// This file stands for a package in node_modules. You cannot change a
// package, so the checks bring their own copy of it.
console.log('till 3.1.0 is ready');

export function ringUp(): void {
  console.info('till: one sale recorded');
}

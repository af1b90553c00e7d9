// Stands for a package from npm. The checks bring their own copy of it.
export function addStamp(): void {
  console.log('[loyalty] stamp added');
}

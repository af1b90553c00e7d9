/** A growing run of bytes. Capacity doubles, so appending stays linear overall. */
export class ByteLog {
  #buffer = new Uint8Array(256);
  length = 0;

  append(bytes: Uint8Array): void {
    const needed = this.length + bytes.length;
    if (needed > this.#buffer.length) {
      const grown = new Uint8Array(Math.max(needed, this.#buffer.length * 2));
      grown.set(this.view());
      this.#buffer = grown;
    }
    this.#buffer.set(bytes, this.length);
    this.length = needed;
  }

  /** A window on the bytes, not a copy. */
  view(start = 0, end = this.length): Uint8Array {
    return this.#buffer.subarray(start, Math.min(end, this.length));
  }
}

const REMEMBERED = 1000;

/** A map that forgets its oldest entries, so that memory does not grow with the traffic. */
export class Recent<Key, Value> extends Map<Key, Value> {
  /** Whether something may be missing only because it is old. */
  hasForgotten = false;

  override set(key: Key, value: Value): this {
    this.delete(key);
    super.set(key, value);
    for (const oldest of this.keys()) {
      if (this.size <= REMEMBERED) break;
      this.delete(oldest);
      this.hasForgotten = true;
    }
    return this;
  }
}

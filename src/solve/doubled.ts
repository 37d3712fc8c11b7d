/**
 * The room that a growing list starts with. It is small so that the list first grows before V8 optimises
 * the search, because V8 throws optimised code away when it meets a case that it has never seen.
 */
export const FIRST_ROOM = 8;

/** Returns a copy of `list` with twice the room. */
export function doubled<List extends Int32Array | Float64Array>(list: List): List {
  const larger = new (list.constructor as new (length: number) => List)(list.length * 2);
  larger.set(list);
  return larger;
}

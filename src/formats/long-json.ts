const ITEMS_IN_A_PIECE = 4096;

/**
 * A line of JSON with the fields of `head`, and then a long list under `name`. The list is made a piece at a time,
 * as a huge one would take a gigabyte as objects. `itemsBetween` gives the items for a range of up to `count` places.
 */
export function jsonWithLongList(
  head: object,
  name: string,
  count: number,
  itemsBetween: (first: number, end: number) => unknown[],
): Uint8Array {
  const pieces = [Buffer.from(`${JSON.stringify(head).slice(0, -1)},"${name}":[`)];
  for (let first = 0; first < count; first += ITEMS_IN_A_PIECE) {
    const text = JSON.stringify(itemsBetween(first, Math.min(count, first + ITEMS_IN_A_PIECE))).slice(1, -1);
    if (text) pieces.push(Buffer.from(pieces.length > 1 ? `,${text}` : text));
  }
  return Buffer.concat([...pieces, Buffer.from("]}\n")]);
}

/** Returns the first of the items with the most merit. There must be at least one item. */
export function maxBy<Item>(items: readonly Item[], merit: (item: Item) => number): Item {
  return items.reduce((leader, item) => (merit(item) > merit(leader) ? item : leader));
}

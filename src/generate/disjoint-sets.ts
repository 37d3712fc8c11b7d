/** Union-find over the numbers from 0, each of which starts in a set of its own. */
export class DisjointSets {
  /** For each member, the next member towards the root of its set. A root holds minus the size of its set. */
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count).fill(-1);
  }

  /** The member that stands for the whole set. On the way, each member is pointed at its grandparent. */
  rootOf(member: number): number {
    const { parents } = this;
    for (let parent; (parent = parents[member]) >= 0; member = parent) {
      if (parents[parent] >= 0) parents[member] = parents[parent];
    }
    return member;
  }

  /** Merges the sets of two members, and says whether they were separate. */
  merge(one: number, other: number): boolean {
    const { parents } = this;
    const oneRoot = this.rootOf(one);
    const otherRoot = this.rootOf(other);
    if (oneRoot === otherRoot) return false;
    const larger = parents[oneRoot] < parents[otherRoot] ? oneRoot : otherRoot;
    const smaller = oneRoot + otherRoot - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  }
}

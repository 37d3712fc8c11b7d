/** Union-find over the numbers from 0, each of which starts in a set of its own. */
export class DisjointSets {
  /** For each member, the next member towards the root of its set. A root is its own parent. */
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count);
    for (let member = 0; member < count; member++) this.parents[member] = member;
  }

  /** Merges the sets of two members, and says whether they were separate. */
  merge(one: number, other: number): boolean {
    const oneRoot = this.rootOf(one);
    const otherRoot = this.rootOf(other);
    this.parents[Math.max(oneRoot, otherRoot)] = Math.min(oneRoot, otherRoot);
    return oneRoot !== otherRoot;
  }

  /** The member that stands for the whole set. Pointing members at their grandparents keeps the way there short. */
  private rootOf(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) {
      parents[member] = parents[parents[member]];
      member = parents[member];
    }
    return member;
  }
}

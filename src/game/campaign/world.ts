/** A group of levels that teaches one rule, twists it, and mixes it with earlier ones. */
export interface World {
  readonly name: string;
  /** Its new rule, in a word or two. */
  readonly subject: string;
  /**
   * The text of each level. Scores and ghosts are kept under a level's number, so a drawing must never
   * change.
   */
  readonly levels: readonly string[];
}

/** The size of a maze, in cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

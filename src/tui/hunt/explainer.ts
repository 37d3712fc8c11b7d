import type { Explanation, ProofStep } from "../../game/hunt/hint";
import { wrapText } from "../draw/wrap";
import type { Rect } from "../terminal/rect";

/** A page takes at most this share of the window's rows, so that the tiles which it names stay in view. */
const PAGE_SHARE = 0.35;
const MORE = " [Space]";

/** Leads the player through a hint or a warning, one page at a time. A long step has several pages. */
export class Explainer {
  private step = 0;
  private pageOfStep = 0;

  constructor(
    readonly kind: "hint" | "warning",
    readonly explanation: Explanation,
    /** Said before the first step. */
    private readonly opening = "",
  ) {}

  /** The steps so far. The last of them is the one on show. */
  get stepsShown(): readonly ProofStep[] {
    return this.explanation.steps.slice(0, this.step + 1);
  }

  /** The tile that should be in view. */
  get focus(): number {
    const { steps, tile } = this.explanation;
    const { traps, safe } = steps[this.step];
    return this.step === steps.length - 1 ? tile : (traps[0] ?? safe[0]);
  }

  textFor(window: Rect): string {
    const pages = this.pagesFor(window);
    return (pages[this.pageOfStep] ?? pages.at(-1)) + (this.isAtEnd(window) ? "" : MORE);
  }

  isAtEnd(window: Rect): boolean {
    return (
      this.step === this.explanation.steps.length - 1 && this.pageOfStep >= this.pagesFor(window).length - 1
    );
  }

  /** Returns false if there is no page left to turn to. */
  turnPage(window: Rect): boolean {
    if (this.isAtEnd(window)) return false;
    if (++this.pageOfStep < this.pagesFor(window).length) return true;
    this.step++;
    this.pageOfStep = 0;
    return true;
  }

  private pagesFor({ width, height }: Rect): string[] {
    const { steps } = this.explanation;
    const count = steps.length > 1 ? `${this.step + 1}/${steps.length}:` : "";
    const text = [this.step === 0 && this.opening, count, steps[this.step].sentence]
      .filter(Boolean)
      .join(" ");
    const fits = (page: string): boolean => wrapText(page + MORE, width).length <= height * PAGE_SHARE;
    const pages: string[] = [];
    for (const word of text.split(" ")) {
      if (pages.length > 0 && fits(`${pages.at(-1)} ${word}`)) pages[pages.length - 1] += ` ${word}`;
      else pages.push(word);
    }
    return pages;
  }
}

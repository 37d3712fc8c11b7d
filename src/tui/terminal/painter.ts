import { channelsOf } from "../../formats/pictures/colours";
import type { Canvas } from "./canvas";
import { type Colour, isRgb } from "./colour";
import { colourNumberOf } from "./indexed-colour";
import { backgroundOf, Emphasis, emphasisOf, inkOf, type Style } from "./style";

/** A row of blessed's screen. An attribute holds two 9-bit colour numbers, and flags above them. */
type ScreenRow = [attribute: number, character: string][] & { dirty: boolean };

/** The parts of blessed's screen that hold and send its cells, which its published types lack. */
export interface CellScreen {
  readonly lines: ScreenRow[];
  readonly program: { flush(): void; _write(text: string): void };
  draw(firstRow: number, lastRow: number): void;
  _reduceColor(number: number): number | string;
}

const BLESSED_BOLD = 1 << 18;
const BLESSED_INVERSE = 8 << 18;
/** The colour numbers that are free: those between the terminal's own sixteen and blessed's default. */
const [FIRST_SLOT, LAST_SLOT] = [16, 510];
/** blessed compares this bit of an attribute, but does not send it. */
const RESEND = 1 << 23;
/** Stands where blessed writes a colour's number, to mark what follows as red, green and blue. */
const RGB_MARK = "\0";

/**
 * Copies a canvas into blessed's cells, and has blessed draw those that changed.
 *
 * blessed has no true colour, so its colour numbers index a palette of our own, and are turned into red,
 * green and blue on the way out. When the palette fills, the cells so far are drawn and it is emptied.
 */
export class Painter {
  private readonly slots = new Map<Colour, number>();
  private readonly slotTexts: string[] = [];
  private isTrueColour = false;
  private text = "";
  /** blessed replaces its lines whenever it has cleared the screen. */
  private paintedLines: ScreenRow[] | undefined;
  private paintedStyles = new Float64Array(0);

  constructor(private readonly screen: CellScreen) {
    screen._reduceColor = (number) => (this.isTrueColour && this.slotTexts[number]) || number;
  }

  /** Returns the text that brings the terminal up to date. */
  paint({ width, styles, characters }: Canvas, isTrueColour: boolean): string {
    const { lines } = this.screen;
    if (lines !== this.paintedLines) this.paintedStyles = new Float64Array(styles.length).fill(NaN);
    this.paintedLines = lines;
    this.isTrueColour = isTrueColour;
    this.text = "";
    const { paintedStyles } = this;
    for (let y = 0, at = 0; y < lines.length; y++) {
      const line = lines[y];
      for (let x = 0; x < width; x++, at++) {
        const cell = line[x];
        if (styles[at] === paintedStyles[at] && characters[at] === cell[1]) continue;
        const attribute = this.attributeOf(styles[at]);
        // An attribute from an earlier palette may be the same number, and yet mean other colours.
        cell[0] = isTrueColour && attribute === cell[0] ? attribute | RESEND : attribute;
        cell[1] = characters[at];
        paintedStyles[at] = styles[at];
        line.dirty = true;
      }
    }
    this.drawChanges();
    return this.text.replaceAll(`5;${RGB_MARK}`, "2;");
  }

  /** Has blessed draw, and keeps what it would have written. */
  private drawChanges(): void {
    const { program, lines } = this.screen;
    const write = program._write;
    program._write = (text) => (this.text += text);
    this.screen.draw(0, lines.length - 1);
    program._write = write;
  }

  private attributeOf(style: Style): number {
    if (FIRST_SLOT + this.slots.size + 1 > LAST_SLOT) {
      this.drawChanges();
      this.slots.clear();
    }
    const emphasis = emphasisOf(style);
    const flags =
      (emphasis & Emphasis.BOLD ? BLESSED_BOLD : 0) | (emphasis & Emphasis.INVERSE ? BLESSED_INVERSE : 0);
    const colours = (this.numberOf(inkOf(style)) << 9) | this.numberOf(backgroundOf(style));
    return flags | colours;
  }

  private numberOf(colour: Colour): number {
    if (!this.isTrueColour || !isRgb(colour)) return colourNumberOf(colour);
    let slot = this.slots.get(colour);
    if (slot === undefined) {
      slot = FIRST_SLOT + this.slots.size;
      this.slots.set(colour, slot);
      const [red, green, blue] = channelsOf(colour);
      this.slotTexts[slot] = `${RGB_MARK}${red};${green};${blue}`;
    }
    return slot;
  }
}

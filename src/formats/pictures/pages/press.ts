import { deflateSync } from "node:zlib";
import fontkit from "@pdf-lib/fontkit";
import { PDFDocument, type PDFFont, StandardFonts } from "pdf-lib";
import type { Typeface } from "./lettering";
import { numbers, paint } from "./plot";
import type { Sheet } from "./sheet";

export interface Words {
  readonly text: string;
  readonly size: number;
  readonly colour: number;
  /** In a typewriter's letters, which no one mistakes for each other. */
  readonly typed?: boolean;
}

/** Every glyph stays one character, so that the text can be searched and copied. */
const FEATURES = { liga: false, ccmp: false, calt: false };

/** Binds pages of PDF operators into a document, and sets words for them. */
export class Press {
  private constructor(
    private readonly document: PDFDocument,
    private readonly typeface: Typeface,
    private readonly fonts: { Round: PDFFont; Typed: PDFFont },
  ) {}

  static async open(title: string, typeface: Typeface): Promise<Press> {
    // Without the dates that pdf-lib would add, the same mazes give the same bytes.
    const document = await PDFDocument.create({ updateMetadata: false });
    document.setTitle(title);
    document.registerFontkit(fontkit);
    const Round = await document.embedFont(typeface.bytes, { subset: true, features: FEATURES });
    const Typed = await document.embedFont(StandardFonts.CourierBold);
    return new Press(document, typeface, { Round, Typed });
  }

  widthOf({ text, size, typed }: Words): number {
    if (typed) return this.fonts.Typed.widthOfTextAtSize(text, size);
    const { font } = this.typeface;
    return (font.layout(text, FEATURES).advanceWidth * size) / font.unitsPerEm;
  }

  /** The operators for words centred on `x`, on the baseline `y`, made smaller if they are wider than `room`. */
  set(words: Words, x: number, y: number, room = Infinity): string {
    const width = this.widthOf(words);
    const shrink = Math.min(1, room / width);
    const size = words.size * shrink;
    const shown = words.typed
      ? `${this.fonts.Typed.encodeText(words.text)} Tj`
      : this.kerned(words.text, size);
    const font = `/${words.typed ? "Typed" : "Round"} ${numbers(size)} Tf`;
    return `BT ${paint(words.colour)} rg ${font} ${numbers(x - (width * shrink) / 2, y)} Td ${shown} ET`;
  }

  /** pdf-lib would drop the font's own spacing, which also puts a loose accent over its letter. */
  private kerned(text: string, size: number): string {
    const { font } = this.typeface;
    const { glyphs, positions } = font.layout(text, FEATURES);
    const codes = this.fonts.Round.encodeText(text).asString();
    const back = (units: number): string => numbers((-1000 * units) / font.unitsPerEm);
    const shown = positions.map(({ xAdvance, xOffset, yOffset }, at) => {
      const code = codes.slice(4 * at, 4 * at + 4);
      const rest = xAdvance - xOffset - glyphs[at].advanceWidth;
      return `${numbers((yOffset * size) / font.unitsPerEm)} Ts [${back(xOffset)} <${code}> ${back(rest)}] TJ`;
    });
    return `${shown.join("\n")} 0 Ts`;
  }

  addPage({ width, height }: Sheet, operators: string[]): void {
    const { context } = this.document;
    const { node } = this.document.addPage([width, height]);
    for (const [name, font] of Object.entries(this.fonts))
      node.setFontDictionary(context.obj(name), font.ref);
    // Node's zlib is several times faster than the one in pdf-lib.
    const stream = context.stream(deflateSync(operators.join("\n"), { level: 3 }), { Filter: "FlateDecode" });
    node.addContentStream(context.register(stream));
  }

  save(): Promise<Uint8Array> {
    return this.document.save();
  }
}

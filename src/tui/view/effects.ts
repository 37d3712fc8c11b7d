import type { Pixels } from "../draw/pixels";
import { noiseAt } from "../look/patterns";
import type { Theme } from "../look/theme";
import { type Colour, mix, WHITE } from "../terminal/colour";
import type { Effect } from "./board";

const EFFECT_MS = 450;
const PARTICLES = { sparkle: 10, burst: 18, ripple: 36, capture: 24, flash: 0 };

/** An effect, and how far through it is, from 0 to 1. */
export interface RunningEffect extends Effect {
  readonly progress: number;
}

/** The effects that are under way. */
export class Effects {
  private started: { effect: Effect; began: number }[] = [];

  add(effect: Effect, now: number): void {
    this.started.push({ effect, began: now });
  }

  runningAt(now: number): RunningEffect[] {
    this.started = this.started.filter(({ began }) => now < began + EFFECT_MS);
    return this.started.map(({ effect, began }) => ({ ...effect, progress: (now - began) / EFFECT_MS }));
  }
}

export function colourOfEffect(theme: Theme, { kind, sprite }: Effect): Colour {
  return theme.colourOf(kind === "capture" ? "hunter" : (sprite ?? "gold"));
}

/** Where the particles of an effect have flown to, in tiles from its centre. */
export function particlesOf({ kind, progress }: RunningEffect): [x: number, y: number][] {
  const spread = 1 - (1 - progress) ** 2;
  return Array.from({ length: PARTICLES[kind] }, (_, at) => {
    const angle = (2 * Math.PI * at) / PARTICLES[kind];
    const reach = 0.4 + spread * (kind === "ripple" ? 1.8 : 0.6 + 1.6 * noiseAt(at, 0));
    const fall = kind === "burst" ? progress ** 2 : 0;
    return [reach * Math.cos(angle), reach * Math.sin(angle) + fall];
  });
}

/** Paints an effect round a pixel, where a tile is `scale` pixels wide. */
export function paintEffect(
  pixels: Pixels,
  theme: Theme,
  effect: RunningEffect,
  x: number,
  y: number,
  scale: number,
): void {
  const colour = colourOfEffect(theme, effect);
  const fading = 1 - effect.progress;
  const grain = Math.ceil(scale / 8);
  if (effect.kind === "flash")
    return pixels.fill(
      Math.floor(x - scale / 2),
      Math.floor(y - scale / 2),
      scale,
      scale,
      colour,
      0.8 * fading ** 2,
    );
  if (effect.kind === "capture") pixels.fill(0, 0, pixels.width, pixels.height, colour, 0.35 * fading ** 2);
  if (theme.isTrueColour) pixels.glow(x, y, 2.5 * scale, colour, 0.7 * fading);
  for (const [dx, dy] of particlesOf(effect)) {
    const spark = mix(colour, WHITE, fading / 2);
    pixels.fill(
      Math.floor(x + dx * scale),
      Math.floor(y + dy * scale),
      grain,
      grain,
      spark,
      Math.sqrt(fading),
    );
  }
}

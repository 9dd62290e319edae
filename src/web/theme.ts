import { settings } from './device.ts';

const colours = new Map<string, string>();
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
const coarsePointer = matchMedia('(pointer: coarse)');
let version = 0;
let probe: HTMLElement | undefined;

/** Resolves once the present theme is in place. */
export function followTheme(): Promise<void> {
  const moreContrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');
  const apply = async (): Promise<void> => {
    const { theme } = settings.value;
    document.documentElement.dataset.theme = theme;
    const hasContrast = theme === 'contrast' || moreContrast.matches;
    document.documentElement.toggleAttribute('data-contrast', hasContrast);
    if (hasContrast) await import('./styles/contrast.css').catch(console.error);
    colours.clear();
    version++;
  };
  settings.subscribe('theme', () => void apply());
  moreContrast.addEventListener('change', apply);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', apply);
  return apply();
}

/** Changes with the theme, so that a canvas knows when to repaint its cached images. */
export function themeVersion(): number {
  return version;
}

export function prefersReducedMotion(): boolean {
  return reducedMotion.matches;
}

export function isTouchScreen(): boolean {
  return coarsePointer.matches;
}

function paintOf(token: string): string {
  return /^(#|transparent)/.test(token) ? token : `var(--${token})`;
}

/** A colour for CSS or SVG: a token such as `felt`, or a `#rrggbb`, with `percent` of another mixed in. */
export function mix(token: string, other = 'transparent', percent = 0): string {
  if (percent === 0) return paintOf(token);
  return `color-mix(in srgb, ${paintOf(token)}, ${paintOf(other)} ${percent}%)`;
}

/**
 * Like `mix`, but resolved for a canvas, which cannot use CSS variables. Takes `felt black 30` or
 * just `felt`.
 */
export function colour(recipe: string): string {
  let value = colours.get(recipe);
  if (value === undefined) {
    const [token, other, percent = 0] = recipe.split(' ');
    // The element is reused, since adding one makes the browser re-evaluate every :has() rule.
    probe ??= document.body.appendChild(document.createElement('template'));
    probe.style.color = mix(token!, other, Number(percent));
    value = getComputedStyle(probe).color;
    colours.set(recipe, value);
  }
  return value;
}

import { decodeHTMLStrict } from 'entities/decode';
import { lookUp } from '../../engine/definition.ts';

/** What a file says about itself, in the lines that Anki and Excel write at its top. */
export interface Declared {
  readonly separator: string | undefined;
  readonly hasHtml: boolean;
  /** The columns, from 0, in which Anki keeps its own data. */
  readonly ownColumns: readonly number[];
  /** The names of the columns, not yet split. */
  readonly header: string | undefined;
}

const SETTING =
  /^(?:sep=.|#(?:separator|html|columns|tags|deck|notetype|if matches|[a-z]+ column):.*)$/gim;
const ANKI_SEPARATORS = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};
/** Anki's older exports have no settings, and show that they hold HTML only by these. */
const ANKI_HTML = /\w&nbsp;|&nbsp;\w|\[sound:|\w<\/div>|\w<br ?\/?>\w|<img src=/;
const TABLE_RULE = /^ *\|?[-: ]+\|[-|: ]*$/m;

export function declaredIn(text: string): Declared {
  const settings = text.match(SETTING)?.join('\n') ?? '';
  const named = /^(?:sep=|#separator:)(.[a-z]*)/im.exec(settings)?.[1];
  const separator = named && (lookUp(ANKI_SEPARATORS, named.toLowerCase()) ?? named);
  return {
    separator: separator ?? (TABLE_RULE.exec(text)?.[0].includes('--') ? '|' : undefined),
    hasHtml: /^#html:true/im.test(settings) || ANKI_HTML.test(text),
    ownColumns: [...settings.matchAll(/ column: ?(\d+)/g)].map((found) => Number(found[1]) - 1),
    header: /^#columns:(.*)/im.exec(settings)?.[1],
  };
}

/** Takes out settings, rules, code fences and bullets. Every line stays, so its number is true. */
export function withoutLayout(text: string): string {
  const bare = text
    .replaceAll(SETTING, '')
    .replaceAll(/^([-|:=+ ]{3,}|```\w*)$/gm, '')
    .replaceAll(/^ *\|(.*)\| *$/gm, '$1');
  const bullet = /^ *(?:(?:\d+[.)]|[-*•–])[ \t]+|\d+[.)](?=\p{L}))/gmu;
  const isList = (bare.match(bullet)?.length ?? 0) * 2 > (bare.match(/^.+/gm)?.length ?? 0);
  return isList ? bare.replaceAll(bullet, '') : bare;
}

/** The words of one of Anki's fields, without its sounds, tags, entities and cloze marks. */
export function withoutHtml(cell: string): string {
  return decodeHTMLStrict(
    cell
      .replaceAll(/\[(?:sound|anki):[^[\]]*\]/g, ' ')
      .replaceAll(/\{\{c\d+::([^:{}]*)(?:::[^{}]*)?\}\}/g, '$1')
      .replaceAll(/<\/?(?:br|div|p|li|hr|td|tr|img)\b[^<>]*>/gi, ' ')
      .replaceAll(/<\/?[a-z][^<>]*>/gi, ''),
  );
}

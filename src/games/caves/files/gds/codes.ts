// What the bytes of each old game stand for.
import { type Element, UNKNOWN } from '../../elements/all.ts';
import { elementNamed, MARKED } from '../../elements/names.ts';

/** The element for each byte. It may be marked. */
export type Code = (byte: number) => Element;

/**
 * Reads names as a `.bd` file has them. `*` marks one, `NAME:abc` stands for `NAMEa NAMEb NAMEc`,
 * `NAME×3` for three of it, and `?` for a byte without a meaning.
 */
function listOf(text: string): Element[] {
  return text
    .trim()
    .split(/\s+/)
    .flatMap((word) => {
      const [, star, name, endings, times] = /^(\*?)([^:×]+)(?::(.+)|×(\d+))?$/.exec(word)!;
      const suffixes = endings
        ? endings.split('')
        : Array.from({ length: Number(times ?? 1) }, () => '');
      return suffixes.map(
        (suffix) => (elementNamed(name + suffix) ?? UNKNOWN) + (star ? MARKED : 0),
      );
    });
}

function codeOf(list: readonly Element[], changes: Readonly<Record<number, string>> = {}): Code {
  const all = [...list];
  for (const [first, text] of Object.entries(changes)) {
    listOf(text).forEach((element, index) => (all[Number(first) + index] = element));
  }
  return (byte) => all[byte] ?? UNKNOWN;
}

const unmarked = (list: readonly Element[]): Element[] => list.map((element) => element % MARKED);

const FALLERS = 'BOULDER *BOULDER BOULDERf *BOULDERf DIAMOND *DIAMOND DIAMONDf *DIAMONDf';

const FIRST_LIST = unmarked(
  listOf(`
    SPACE DIRT WALL MAGICWALL OUTBOX OUTBOXopen STEELWALLDESTRUCTABLE STEELWALL FIREFLY:lurdlurd
    ${FALLERS} ACID×2 ? EXPLOSION:12345
    DIAMONDBIRTH:12345 INBOX GUYBIRTH:123 ? HEXPANDINGWALL×2 ?×3 GLUEDDIRT
    BUTTERFLY:dlurdlur GUY×2 AMOEBA×2 DUMMY HIDDENOUTBOXopen SLIME ?`),
);

const LATE_LIST = listOf(`
  SPACE DIRT WALL MAGICWALL OUTBOX OUTBOXopen HIDDENOUTBOX HIDDENOUTBOXopen FIREFLY:lurd *FIREFLY:lurd
  ${FALLERS} CLOCKBIRTH:1234 BITERSWITCH×2 BLADDERSPENDER DIAMONDBIRTH0
  DIAMONDBIRTH:12345 INBOX GUYBIRTH:123 CLOCK HEXPANDINGWALL *HEXPANDINGWALL
    FIREFLYBUTTERFLYSWITCH×2 EXPANDINGWALLSWITCH×2
  BUTTERFLY:rdlu *BUTTERFLY:rdlu STEELWALL SLIME BOMB SWEET BOULDERBIRTH:1234
  BLADDER BLADDERd:123456788 EXPLOSION:012345
  GUY *GUY GUYBOMB *GUYBOMB GUYGLUED×2 DUMMY AMOEBA *AMOEBA IGNITEDBOMB:1234567
  BOMBEXPLOSION:1234 GHOST *GHOST GHOSTEXPLOSION:1234 GRAVESTONE GLUEDBOULDER
    GLUEDDIAMOND DIAMONDRELEASEKEY TRAPPEDDIAMOND TIMEPENALTY
  WAITINGBOULDER *WAITINGBOULDER CHASINGBOULDER *CHASINGBOULDER STEELWALLBIRTH:1234
    BITER:urdl *BITER:urdl`);

/** The first two games, and two sets that gave some bytes a meaning of their own. */
export const FIRST = codeOf(FIRST_LIST);
export const DELUXE_1 = codeOf(FIRST_LIST, { 0x2a: 'WALLNONSLOPED' });
export const DELUXE_3 = codeOf(FIRST_LIST, {
  0x18: 'GLUEDDIRT GLUEDDIAMOND GLUEDBOULDER',
  0x2a: 'WALLNONSLOPED',
});

/** The Construction Kit has two cells in a byte. */
export const KIT = codeOf(
  listOf(`BOULDER DIAMOND MAGICWALL WALL STEELWALL HEXPANDINGWALL DUMMY DIRT
    FIREFLYl BUTTERFLYd AMOEBA SLIME HIDDENOUTBOX OUTBOX INBOX SPACE`),
);

/** The Kit's pictures, by which a cave disguises its earth or its growing walls. */
export const KIT_PICTURES = codeOf(
  listOf(`?×8 BUTTERFLYl MAGICWALL DIAMONDBIRTH:12345 OUTBOX
    AMOEBA DUMMY BOULDER DIRT DIAMOND STEELWALL GUY WALL SPACE OUTBOXopen FIREFLYl EXPLOSION:123 MAGICWALL×2
    GUY×24 BUTTERFLYl×8 AMOEBA×8`),
);

export const FIRST_BOULDER = codeOf(unmarked(LATE_LIST));

export const CRAZY_LIGHT = codeOf(LATE_LIST, {
  0x64: 'ACID×2 FALLINGWALL FALLINGWALLf *FALLINGWALLf SOKOBANBOX',
  0x6f: 'GRAVESTONE',
});

export const CRAZY_DREAM = codeOf(LATE_LIST, {
  0x80: 'POT GUYSTIRRING GRAVITY_SWITCH×2 PNEUMATIC_HAMMER×2 SOKOBANBOX×2 ?×2 ACID *ACID KEY:123',
  0x95: `TELEPORTER ? SKELETON WATER WATER1:6543210 WATER:987654321 COW_ENCLOSED:1234567
    COW:lurd *COW:lurd GLUEDDIRT STEELWALLDESTRUCTABLE DOOR:123 FALLINGWALL FALLINGWALLf *FALLINGWALLf
    WALLED_DIAMOND ? WALLED_KEY:123 WALL ? DIRT DIRT2`,
  0xe0: 'A_FIREFLY:lurd *A_FIREFLY:lurd A_BUTTERFLY:rdlu *A_BUTTERFLY:rdlu WATER×16',
});

/** Keys of a cave with their values. An effect is under `Effect` and its own name. */
export type Keys = Readonly<Record<string, string | number | boolean>>;

export function lineOf([key, value]: readonly [string, Keys[string]]): string {
  return key.startsWith('Effect ') ? `${key.replace(' ', '=')} ${value}` : `${key}=${value}`;
}

const C64: Keys = {
  PALTiming: true,
  'BorderProperties.lineshift': true,
  'BorderProperties.objectwraparound': true,
};

const EARLY: Keys = {
  ...C64,
  ActiveGuyIsFirst: false,
  'IntermissionProperties.instantlife': true,
  'IntermissionProperties.rewardlife': false,
  'MagicWallProperties.convertamoeba': false,
};

const LATE: Keys = {
  ...C64,
  CaveScheduling: 'plck',
  ShortExplosions: false,
  'AmoebaProperties.immediately': false,
  'AmoebaProperties.waitforhatching': true,
  'MagicWallProperties.waitforhatching': true,
  'DummyProperties.diamondcollector': true,
  'DummyProperties.penalty': true,
  'Effect AMOEBADIAMONDeffect': 'DIAMONDBIRTH1',
};

/** How each of the old games differs from the format's defaults, by its name after `Engine=`. */
export const ENGINES = {
  bd1: {
    ...EARLY,
    CaveScheduling: 'bd1',
    CaveDelay: '12 6 3 1 0',
    'MagicWallProperties.breakscan': true,
  },
  bd2: {
    ...EARLY,
    CaveScheduling: 'bd2',
    CaveDelay: '9 8 7 6 6',
    'AmoebaProperties.immediately': false,
  },
  plck: {
    ...EARLY,
    CaveScheduling: 'plck',
    'AmoebaProperties.immediately': false,
    'BorderProperties.scan': false,
  },
  '1stb': {
    ...LATE,
    'EnemyDirectionProperties.changeathatching': true,
    'Effect DIRTLOOKSLIKEeffect': 'DIRT2',
  },
  crdr: {
    ...LATE,
    CaveScheduling: 'crdr7',
    'WaterProperties.doesnotflowdown': true,
    SkeletonsWorthDiamonds: 1,
    GravityAffectsAll: false,
  },
  crli: LATE,
} satisfies Record<string, Keys>;

// These were made by taking random pieces out of a finished shape, and kept where few first moves
// win. The three kinds take turns, and grow longer. Each par is the fewest moves, which a test proves.
import type { Task } from './position.ts';

/** The rows are from the top down. */
type Puzzle = readonly [aim: Task['aim'], par: number, queue: string, rows: string];

export const PUZZLES: readonly Puzzle[] = [
  ['perfect', 2, 'IOZJTLSSJLIZOTLOSIJZT', '....XXX..X/XXXXXXX..X'],
  ['perfect', 3, 'LJOSZTILTIJZOSSJLOITZ', '...XXX..XX/.XXXXX..XX'],
  ['dig', 1, 'SOTLIJZLISOZJTOZIJTLS', 'XXXXX..XXX/XXXX..XXXX'],
  [2, 1, 'TILZOJSJZTLISOSLIOJZT', 'X........./XXXX....XX/XXX...XXXX/XXXX.XXXXX'],
  [2, 2, 'JTZLSOIZTLSOIJSJZTOIL', 'XXXX....../XXXXXX..../XXXXXX..../XXXXXX.X.X'],
  ['dig', 1, 'ZOSIJLTOISTZJLJOIZLTS', 'XXXX..XXXX/XXXXX..XXX'],
  ['dig', 2, 'SIJZLTOSITLJZOTSOILJZ', 'X..XXXXXXX/XXXXXXXXX.'],
  [3, 1, 'TJZLIOSLJITOSZSZTIJLO', '........XX/XXX......X/XXXXXXXX.X/XXXXXXX..X/XXXXXXXX.X'],
  ['perfect', 3, 'JLOSIZTOZTSJLILTJZISO', '..X..XX..X/.XX..XXX.X/.XXXXXXX.X'],
  [2, 4, 'TJOLZSIITJLOZSTSJZOIL', '........XX/X.....XXXX/X....XXXXX/X.X.XXXXXX'],
  ['dig', 2, 'JLZIOSTZSIJLTOSTJZLIO', 'XXXXXXXX../XXXXXXX..X/XXXXX....X'],
  [3, 2, 'LTZOIJSSOJLZTIZIJLSOT', '.........X/XX.......X/XXXXXXX..X/XXXXXX..XX/XXXXXXX.XX'],
  ['dig', 3, 'LZJISTOZILJTSOITLSJZO', 'XX..XXXXXX/XXXXXX.XXX/..XXXXXXXX'],
  ['perfect', 4, 'JOTILZSZIJLTOSITJSOLZ', '..XX.XX.../..XX.XXXX./XXXX.XXXXX/XXXX.XXXXX'],
  [2, 3, 'ZLTSOIJLSOTIJZOIZJLST', '.........X/.....XX..X/X....XX.XX/XX.X.XXXXX'],
  ['dig', 3, 'IOJTLSZIJLZSOTITOZSLJ', 'XXXX....../X.XX..XXXX/X...XXXXXX'],
  [3, 3, 'LJTZOISLTZJIOSIOTZSJL', 'X......X.X/XXX....XXX/XXX.X..XXX/XXXXXX.XXX'],
  ['perfect', 4, 'SJIOZTLSTOILJZOSTLZIJ', 'X..XXX..../X..XXX..../XXXXXX...X/XXXXXX.XXX'],
  [2, 5, 'TZLSOJIJLTSOIZTISJOZL', 'X........./XXX......./XXXX....../XXXXX...X.'],
  ['dig', 4, 'IOTSLJZTJLSIOZOJLISTZ', 'XX.XXXXXXX/XXXX..XXXX/.XXXXXXXXX/XXXXX..XXX'],
  ['perfect', 5, 'JTILOZSZLSIOTJOSTJILZ', 'X..X.X..../XX.X.X...X/XX.X.XXX.X/XXXX.XXXXX'],
  [3, 5, 'TIJSLZOZLJSOITTIJSZOL', 'X.......X./X.XXXXX.XX/X.XXXX..XX/X.XXXXX.XX'],
  ['dig', 4, 'IOLSJTZTZLIJSOLZSTOJI', '..XXXX...X/..X..XX..X/XX..XXX..X/XXXXXXXX.X'],
  [2, 4, 'JOLTZISSIZOLJTOJTLIZS', 'X.....X.../XX....X.../XXX.X.XX..'],
  ['perfect', 5, 'TIZOLJSTSIZJLOLTJSOZI', '.X......XX/.X......XX/.X...XXXXX/.XX.XXXXXX'],
  [3, 4, 'IOLTZJSTJISZOLSLOITZJ', 'XX......../XX..XXX.../XX..XX..X./XXXXXXX.XX'],
  ['dig', 5, 'LOSJZTILSJZITOSIOLTZJ', 'XXX..XXXXX/XXXXXXX..X/XX.XXXXXXX/XXXXXX..XX'],
  [2, 6, 'TLJIZOSSIZOTJLLISOZJT', 'X........X/X.......XX/X..X.X.XXX'],
  ['dig', 5, 'LIJOZSTIOSJTLZLJOZIST', '........XX/.XX...X.XX/.X..XXX.XX/.XX..XXXXX'],
  ['perfect', 7, 'OLSZITJSTOJLZIOZJTISL', 'X........./X....X.X../X....XXXXX/X....XXXXX'],
];

const SHORT = 50;

function oneLine(value: unknown): string {
  return JSON.stringify(value ?? null, undefined, 1)
    .replaceAll(/,\n */g, ', ')
    .replaceAll(/\n */g, '');
}

function fitsOneLine(value: object, key: string): boolean {
  if (key === 'rows') return false;
  const isRecord = (each: unknown): boolean => each instanceof Object && !Array.isArray(each);
  if (Array.isArray(value) && !value.some(isRecord)) return true;
  return key !== 'view' && oneLine(value).length < SHORT;
}

/** JSON with short parts and plain lists on one line. A board's `rows` stand in a column. */
export function readableJson(value: unknown, key = '', indent = ''): string {
  if (typeof value !== 'object' || value === null || fitsOneLine(value, key)) return oneLine(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const parts = Object.entries(value).map(([name, each]) =>
    isList ? inner + oneLine(each) : `${inner}"${name}": ${readableJson(each, name, inner)}`,
  );
  return `${isList ? '[' : '{'}\n${parts.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

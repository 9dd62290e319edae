import type { Component, VNode } from 'preact';

type Fields = Readonly<Record<string, unknown>>;

function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return false;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, index) => isAlike(item, other[index]));
  }
  const [these, those] = [one, other] as [Fields, Fields];
  for (const key in these) if (!isAlike(these[key], those[key])) return false;
  for (const key in those) if (!(key in these)) return false;
  return true;
}

/**
 * A component that is drawn again only when its props differ in value, so they must be plain data
 * that is never changed in place. Outside a board, one that looks texts up needs the language in its
 * key.
 */
export function steady<Props>(draw: (props: Props) => VNode): (props: Props) => VNode {
  return function (this: Component<Props>, props) {
    this.shouldComponentUpdate = (next) => !isAlike(props, next);
    return draw(props);
  };
}

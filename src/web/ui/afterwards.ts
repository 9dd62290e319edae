import { Component, type ComponentChildren } from 'preact';

const due = new Set<Afterwards>();
let made = 0;

// This kind of observer is first called just after the next frame has been painted.
const painted = new IntersectionObserver(() => {
  painted.disconnect();
  for (const part of [...due].sort((one, other) => one.rank - other.rank)) part.forceUpdate();
  due.clear();
});

/** Follows its parent one frame late, so that it does not hold up the picture of a move. */
export class Afterwards extends Component<{ children: ComponentChildren }> {
  /** Parts catch up in the order in which they were made, which what they speak relies on. */
  readonly rank = made++;

  override shouldComponentUpdate(): boolean {
    due.add(this);
    painted.observe(document.body);
    return false;
  }

  override render(): ComponentChildren {
    return this.props.children;
  }
}

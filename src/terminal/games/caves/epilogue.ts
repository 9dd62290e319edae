import type { CavesGame } from '../../../games/caves/index.ts';
import type { Setup } from '../../../games/caves/rules.ts';
import { choiceOf, type Onward, onwardFrom } from '../../../play/games/caves/onward.ts';
import { Sets } from '../../../play/games/caves/sets.ts';
import type { EndButton } from '../../pages/end.ts';
import { watch } from '../../pages/watch.ts';
import type { PageContext, Screen } from '../../screen.ts';
import { attempt } from './context.ts';
import { visit } from './pages.ts';

const ways = new WeakMap<object, { loading: Promise<Onward>; known?: Onward }>();

function wayOn({ app, table }: PageContext<CavesGame>): NonNullable<ReturnType<typeof ways.get>> {
  const { session } = table;
  const { setup, view } = session;
  if (!ways.has(session)) {
    const loading = onwardFrom(new Sets(app.shelf), setup, view.fate === 'exit');
    ways.set(session, { loading });
    void loading.then((known) => {
      ways.set(session, { loading, known });
      app.redraw();
    });
  }
  return ways.get(session)!;
}

/** After a win, the way on; after a loss, a way to learn. */
export const epilogue: NonNullable<Screen<CavesGame>['epilogue']> = (context) => {
  const { app, kit, table } = context;
  const { text } = kit.messages;
  const { loading, known } = wayOn(context);
  const button = (id: string, act: () => unknown): EndButton => ({
    label: text(id),
    act: () => void attempt(context, act),
  });
  const choose = (): Promise<void> => visit('choose', context);
  const goOn = async (): Promise<void> => {
    const { next } = await loading;
    return next ? table.choose(next) : choose();
  };
  const learn = async (): Promise<void> => {
    const takenUp = await watch(app, kit, known!.solution!());
    if (takenUp) table.choose(choiceOf(takenUp.setup as Setup));
  };

  const toChooser = button('page-choose', choose);
  if (table.session.view.fate !== 'exit') {
    return {
      laterButtons: [...(known?.solution ? [button('watch-solution', learn)] : []), toChooser],
    };
  }
  if (!known || known.next) return { buttons: [button('next-cave', goOn), toChooser] };
  return { buttons: [toChooser], ...(known.isLast && { text: text('last-cave') }) };
};

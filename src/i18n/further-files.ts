/** The texts that a first game can do without. Even their list is fetched only when it is needed. */
export const FURTHER_FILES = {
  ...import.meta.glob<string>('./*/*-*.ftl', { query: '?raw', import: 'default' }),
  // Under Node, the files in `terminal` add to the others and override them.
  ...(import.meta.env.SSR
    ? import.meta.glob<string>('./*/terminal/*.ftl', { query: '?raw', import: 'default' })
    : {}),
};

/** The files other than a scope's main one. Even their list is too long for a first visit. */
export const FURTHER_FILES = import.meta.glob<string>(['./*/*-*.ftl', './*/lessons/*.ftl'], {
  query: '?raw',
  import: 'default',
});

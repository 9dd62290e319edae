// The dialogs that a first game can do without. They are fetched together, by `showLazyDialog`.
export { NewGameDialog } from './new-game.tsx';
export { PasteDialog } from './paste.tsx';
export { RulesDialog } from './rules.tsx';
export { SettingsDialog } from './settings.tsx';
export { ShareDialog } from './share.tsx';
export { UnfinishedDialog } from './unfinished.tsx';

export const TICK = 'M5 12.5l4.5 4.5L19 7.5';
export const CROSS = 'M7 7l10 10M17 7L7 17';
export const ONWARD = 'M9 5l7 7-7 7';
export const TO_END = 'M4 6l6 6-6 6M11 6l6 6-6 6M20 6v12';
export const HAND = 'M9 13V5a1.5 1.5 0 013 0v6l5 1q2 .5 2 3l-1 6H10l-5-6q1.5-2 4 1z';

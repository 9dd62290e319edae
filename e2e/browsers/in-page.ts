// These run in the page, so each stands alone.

export function watchForFaults() {
  if (window.faults) return;
  window.faults = [];
  addEventListener('error', ({ message }) => window.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
}

export function faultsSeen() {
  return [...window.faults.splice(0), ...(document.body.innerHTML.match(/⟦.*?⟧/g) ?? [])];
}

export function textOf(selector) {
  return document.querySelector(selector)?.textContent ?? null;
}

/** The middle of the `index`th element that a selector finds, if it has been laid out. */
export function middleOf(selector, index = 0) {
  const box = document.querySelectorAll(selector)[index]?.getBoundingClientRect();
  if (!box?.width || !box.height) return null;
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

/** The seed of a game's saved match, and its inputs. */
export function savedMatch(game) {
  return new Promise((resolve) => {
    indexedDB.open('octet').onsuccess = ({ target: { result: database } }) => {
      const reading = database.transaction('shelf').objectStore('shelf').get(`save/${game}`);
      reading.onsuccess = () => {
        database.close();
        const { seed = '', log = [] } = reading.result
          ? JSON.parse(reading.result).data.replay
          : {};
        resolve({ seed, log });
      };
    };
  });
}

// The page's elements. Text goes in through textContent only, so it is never read as markup.

/** @param {string} id @returns {HTMLElement} */
export function element(id) {
  return document.getElementById(id);
}

/** Leaves unchanged text alone, so that it stays selected. @param {string} id @param {string} text */
export function write(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** @param {HTMLElement} parent @param {string} tag @param {object} [properties] @returns {HTMLElement} */
export function append(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

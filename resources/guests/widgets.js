// What the live page is built from.

/** A string among the children is always text, never markup. */
function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const box = (className, ...children) => element('div', {className}, ...children);
const row = (...children) => box('row', ...children);
const paragraph = text => element('p', {}, text);
const hint = text => element('p', {className: 'hint'}, text);
const button = (text, onclick, className = '') => element('button', {type: 'button', onclick, className}, text);
/** It stays in sight however long the screen is. */
const footer = (...children) => element('footer', {}, ...children);
const doubleTapMilliseconds = 350;
const pause = milliseconds => new Promise(resume => setTimeout(resume, milliseconds));

/** Gives a node the name by which a screen reader tells it from its like. */
function labelled(label, node) {
  node.setAttribute('aria-label', label);
  return node;
}

/** A field with its button. `submit` gets the text, unless that is empty. */
function textForm(label, buttonText, submit, properties = {}) {
  const input = labelled(label,
    element('input', {placeholder: label, maxLength: 100, autocomplete: 'off', spellcheck: false, ...properties}));
  const onsubmit = event => {
    event.preventDefault();
    if (input.value.trim()) submit(input.value.trim());
    else input.focus();
  };
  return element('form', {className: 'row', onsubmit}, input, element('button', {className: 'main'}, buttonText));
}

/** Its `shown` is a promise that the picture, or a `preview` in its place, is there or never will be. */
function picture(address, alt, preview) {
  const image = element('img', {alt: ''});
  image.shown = pictureSource(preview || address)
    .then(source => Object.assign(image, {src: source, alt}).decode())
    .catch(() => { image.alt = qsTr("This picture cannot be shown."); });
  if (preview) image.dataset.sharp = address;
  return image;
}

/** A media query would miss the settings that enlarge only the text, so a line of it is measured. */
function watchTextSize() {
  const leastLettersInLine = 14;
  const line = document.getElementById('ruler');
  new ResizeObserver(() => document.body.classList.toggle('large-text',
    line.offsetWidth < leastLettersInLine * line.offsetHeight)).observe(line);
}

function showTrouble(message) {
  Object.assign(document.getElementById('trouble'), {textContent: message, hidden: !message});
}

function showTop(text, ...buttons) {
  document.getElementById('top').replaceChildren(element('span', {}, text), ...buttons.filter(Boolean));
}

/** Nothing can be tapped before the pictures are seen, or by the second half of a double tap. It returns a promise
 *  that they are there. */
function showScreen(title, ...parts) {
  const heading = element('h1', {tabIndex: -1}, title);
  const screen = element('fieldset', {disabled: true}, heading, ...parts);
  closeDialog();
  document.getElementById('main').replaceChildren(screen);
  heading.focus({preventScroll: true});
  scrollTo(0, 0);
  const pictures = Array.from(screen.querySelectorAll('img'), image => image.shown);
  Promise.all([pause(doubleTapMilliseconds), ...pictures]).then(() => { screen.disabled = false; });
  return Promise.all(pictures);
}

/** Covers the screen, in place of any other dialog. The focus opens on Back, which changes nothing. */
function showDialog(label, ...parts) {
  const back = Object.assign(button(qsTr("Back"), closeDialog), {autofocus: true});
  const dialog = labelled(label, element('dialog', {onclose: () => dialog.remove()}, ...parts, footer(back)));
  closeDialog();
  document.body.append(dialog);
  dialog.showModal();
  back.focus({preventScroll: true});
  dialog.scrollTo(0, 0);
}

function closeDialog() {
  const dialog = document.querySelector('dialog');
  dialog?.close();  // which gives the focus back
  dialog?.remove();
}

/** An object that outlasts a reload, where the browser allows it: call save() after a change. */
function memory(key) {
  const kept = {
    save() {
      try {
        localStorage.setItem(key, JSON.stringify(kept));
      } catch { /* it then lasts as long as the page */ }
    },
  };
  try {
    Object.assign(kept, JSON.parse(localStorage.getItem(key)));
  } catch { /* likewise */ }
  return kept;
}

// The page that the host's computer serves.

const key = location.hash.slice(1);
const kept = memory('likeness');
const pollMilliseconds = {wait: 1500, done: 8000};
const retryMilliseconds = 1500;
const patienceMilliseconds = 20000;
let pictureSources = [];
let shown = '';  // so that a poll that brings nothing new leaves the screen alone
let turn = 0;    // a reply that arrives in a later turn is out of date

/** Tries until the host answers. Every request may safely arrive twice. */
async function call(path, bearer, body) {
  for (let failed = false; ; failed = true) {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), patienceMilliseconds);
    try {
      const response = await fetch(path, {
        method: body ? 'POST' : 'GET', body: body && JSON.stringify(body), signal: timeout.signal,
        headers: {Authorization: `Bearer ${bearer}`},
      });
      const isJson = response.headers.get('Content-Type') === 'application/json';
      const content = await (isJson ? response.json() : response.blob());
      const isBusy = response.status === 503 || (response.status === 429 && bearer !== key);
      if (!isBusy) {
        if (failed) showTrouble('');
        return {status: response.status, content};
      }
    } catch {
      showTrouble('No connection to the host’s computer, or the invitation has ended. Trying again…');
    } finally {
      clearTimeout(timer);
    }
    await pause(retryMilliseconds);
  }
}

function sourceOf(blob) {
  pictureSources.push(URL.createObjectURL(blob));
  return pictureSources[pictureSources.length - 1];
}

async function pictureSource(address) {
  const {status, content} = await call(address, kept.token);
  if (status !== 200) throw new Error(content.message);
  return sourceOf(content);
}

/** Replaces the previews one at a time, so that the answer finds a free connection and the host has few photos to
 *  open in vain. */
async function sharpen() {
  for (const image of document.querySelectorAll('img[data-sharp]')) {
    if (!image.isConnected) return;
    try {
      const response = await fetch(image.dataset.sharp, {headers: {Authorization: `Bearer ${kept.token}`}});
      if (response.ok) image.src = sourceOf(await response.blob());
    } catch { /* the preview stays */ }
  }
}

function showJoin() {
  shown = '';
  showTop('Likeness');
  if (!key) return showScreen('The address is incomplete', paragraph('Scan the code on the host’s screen again.'));
  const form = textForm('Your first name', 'Start', name => join(name, 'refuse'),
    {maxLength: 40, autocomplete: 'given-name', autocapitalize: 'words', value: kept.name || ''});
  showScreen('Welcome', paragraph('You get a few pictures at a time, and a question about them.'), form,
    hint('The host sees your answers under this name.'));
}

async function join(name, ifTaken) {
  document.querySelector('fieldset').disabled = true;
  const {status, content} = await call('api/join', key, {name, ifTaken});
  showTrouble('');
  if (status === 200) {
    Object.assign(kept, {key, token: content.token, name: content.name, unsent: null, draft: null}).save();
    return goOn();
  }
  if (status !== 409) {
    showTrouble(content.message);
    return showJoin();
  }
  showScreen(content.message, paragraph('Was that you?'), button('Yes, that was me', () => join(name, 'continue')),
    button('No, I am somebody else', () => {
      kept.name = `${name} `;
      showJoin();
      showTrouble('Add an initial or a nickname, so that the host can tell you apart.');
    }));
}

/** It is kept until the host has it, so that neither a reload nor a dropped connection loses it. */
function send(path, body) {
  if (kept.unsent) return;
  Object.assign(kept, {unsent: {path, body}}).save();
  document.querySelector('fieldset').disabled = true;
  showTrouble('');
  goOn();
}

function showState(state) {
  const identity = JSON.stringify([state.type, state.id, state.undo, state.answered]);
  if (identity === shown) return;
  shown = identity;
  pictureSources.splice(0).forEach(source => URL.revokeObjectURL(source));
  showTop(`${kept.name} · ${state.answered} answered`,
    state.undo && button('Undo', () => send('api/undo', {id: state.undo}), 'quiet'));
  if (state.type === 'wait')
    return showScreen('One moment', paragraph('Your next question depends on what the others answer.'));
  if (state.type === 'done')
    return showScreen('Thank you!', paragraph('There is nothing more to ask you for now.'));
  if (kept.draft?.id !== state.id) kept.draft = {id: state.id};
  kept.draft.save = kept.save;
  showQuestion(state, reply => send('api/answer', {id: state.id, ...reply}), kept.draft)
    .then(() => shown === identity && sharpen());
}

/** While the guest `isWaiting`, the host may hold its reply back until it has a question. */
async function goOn(isWaiting) {
  const thisTurn = ++turn;
  let wasRefused = false;
  if (kept.unsent) {
    const {status, content} = await call(kept.unsent.path, kept.token, kept.unsent.body);
    if (thisTurn !== turn) return;
    Object.assign(kept, {unsent: null}).save();
    wasRefused = status !== 200;
    if (wasRefused) showTrouble(content.message);
    document.querySelector('fieldset')?.toggleAttribute('disabled', status === 200);
  }
  const asked = performance.now();
  const {status, content} = await call(isWaiting ? 'api/question/awaited' : 'api/question', kept.token);
  if (thisTurn !== turn) return;
  if (status === 401) {
    Object.assign(kept, {token: null}).save();
    showTrouble('You are signed out here, perhaps because your name has joined on another phone.' +
      (wasRefused ? ' Your last tap was not saved.' : ''));
    return showJoin();
  }
  if (status === 200) showState(content);
  else showTrouble(content.message);
  if (content.type === 'question') return;
  const waits = content.type === 'wait';
  if (isWaiting || !waits)
    await pause(asked + (pollMilliseconds[content.type] || retryMilliseconds) - performance.now());
  if (thisTurn === turn) goOn(waits);
}

addEventListener('hashchange', () => location.reload());
if (kept.key === key && kept.token) goOn();
else showJoin();

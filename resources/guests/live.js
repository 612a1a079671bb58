// Talks to the host's computer. Its refusals are in English, for programs, so each is worded anew here.

const key = location.hash.slice(1);
const language = document.documentElement.lang;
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
      showTrouble(qsTr("No connection to the host’s computer, or the invitation has ended. Trying again…"));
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

function languageLinks() {
  const {languages, notice} = JSON.parse(document.getElementById('likeness-data').textContent);
  const links = languages.filter(({code}) => code !== language)
    .map(({code, name}) => element('a', {href: `?lang=${code}#${key}`, lang: code}, name));
  return box('answers', box('links', ...links), notice && hint(notice));
}

function showJoin() {
  shown = '';
  showTop('Likeness');
  showWon('');
  if (!key) return showScreen(qsTr("The address is incomplete"), paragraph(qsTr("Scan the code on the host’s screen again.")));
  const form = textForm(qsTr("Your first name"), qsTr("Start"), name => join(name, 'refuse'),
    {maxLength: 40, autocomplete: 'given-name', autocapitalize: 'words', value: kept.name || ''});
  showScreen(qsTr("Welcome"), paragraph(qsTr("You get a few pictures at a time, and a question about them.")), form,
    hint(qsTr("The host sees your answers under this name.")), languageLinks());
}

async function join(name, ifTaken) {
  document.querySelector('fieldset').disabled = true;
  const {status, content} = await call('api/join', key, {name, ifTaken});
  showTrouble('');
  if (status === 200) {
    Object.assign(kept, {key, token: content.token, name: content.name, unsent: [], draft: null}).save();
    return goOn();
  }
  if (status !== 409) {
    showTrouble(status === 400 ? qsTr("Give a name of up to 40 letters.") :
      status === 429 ? qsTr("There is no room for another guest.") :
        qsTr("This invitation has ended. Ask the host for the new code."));
    return showJoin();
  }
  showScreen(qsTr("Somebody called %1 has joined before.").arg(name), paragraph(qsTr("Was that you?")),
    button(qsTr("Yes, that was me"), () => join(name, 'continue')),
    button(qsTr("No, I am somebody else"), () => {
      kept.name = `${name} `;
      showJoin();
      showTrouble(qsTr("Add an initial or a nickname, so that the host can tell you apart."));
    }));
}

/** Each is kept until the host has it, so that neither a reload nor a dropped connection loses it. A refusal drops
 *  those after it. */
function send(...requests) {
  if (kept.unsent.length > 0) return;
  Object.assign(kept, {unsent: requests}).save();
  document.querySelector('fieldset').disabled = true;
  showTrouble('');
  goOn();
}

/** A sentence for each kind of thing that the guest has found out. Only what they said themselves is called theirs. */
function winnings({people = [], matches, dates, stories} = {}) {
  const found = ({name, photos, inAlbum}) => qsTr("You found %n photo(s) of %1.", "", photos).arg(name) +
    (inAlbum > photos ? ' ' + qsTr("The album may hold %1.").arg(inAlbum) : '');
  return {
    people: people.map(found),
    matches: matches ? [qsTr("You matched %n face(s).", "", matches)] : [],
    dates: dates ? [qsTr("You helped with %n date(s).", "", dates)] : [],
    stories: stories ? [qsTr("You told about %n photo(s).", "", stories)] : [],
  };
}

function showWon(text) {
  const line = document.getElementById('won');
  if (line.textContent !== text) line.textContent = text;  // or a screen reader would say it again
}

function showState(state) {
  const identity = JSON.stringify([state.type, state.id, state.undo, state.answered, state.paused]);
  if (identity === shown) return;
  shown = identity;
  pictureSources.splice(0).forEach(source => URL.revokeObjectURL(source));
  const standing = [kept.name, qsTr("%n answered", "", state.answered),
    state.minutesLeft && qsTr("about %n minute(s) left", "", state.minutesLeft)];
  showTop(standing.filter(Boolean).join(' · '),
    state.undo && button(qsTr("Undo"), () => leaveQuestion({path: 'api/undo', body: {id: state.undo}}), 'quiet'));
  const won = winnings(state.won);
  showWon(state.type === 'done' ? '' : won[state.won?.latest]?.[0] || '');
  if (kept.draft?.id !== state.id) Object.assign(kept, {draft: {id: state.id}}).save();
  if (state.paused)
    return showScreen(qsTr("Time for a break"),
      paragraph(qsTr("Your latest answers do not fit what is known, so they are set aside. In an hour you can go on.")));
  if (state.type === 'wait')
    return showScreen(qsTr("One moment"), paragraph(qsTr("Your next question depends on what the others answer.")));
  if (state.type === 'done')
    return showScreen(qsTr("Thank you!"), paragraph(qsTr("There is nothing more to ask you for now.")),
      ...Object.values(won).flat().map(text => element('p', {className: 'won'}, text)));
  showQuestion(state, reply => leaveQuestion({path: 'api/answer', body: {id: state.id, ...reply}}), kept.draft);
}

function troubleWith(request, status, message) {
  if (status === 409) return qsTr("That question is no longer open.");
  if (status !== 400) return qsTr("The host’s computer could not save that.");
  if (language === 'en') return message;  // which names the exact cause
  return request.body.date ?
    qsTr("That date was not understood. Write one date, with the month as a word and the year in four digits.") :
    qsTr("That answer was not understood.");
}

/** While the guest `isWaiting`, the host may hold its reply back until it has a question. */
async function goOn(isWaiting) {
  const thisTurn = ++turn;
  let wasRefused = false;
  while (kept.unsent.length > 0) {
    const [request, ...later] = kept.unsent;
    const {status, content} = await call(request.path, kept.token, request.body);
    if (thisTurn !== turn) return;
    wasRefused = status !== 200;
    if (!wasRefused && request.path === 'api/tell') delete kept.draft.stories[request.body.face];
    Object.assign(kept, {unsent: wasRefused ? [] : later}).save();
    if (wasRefused) showTrouble(troubleWith(request, status, content.message));
    else shown = '';  // a story leaves the question the same, but not its screen
    document.querySelector('fieldset')?.toggleAttribute('disabled', status === 200);
  }
  const asked = performance.now();
  const {status, content} = await call(isWaiting ? 'api/question/awaited' : 'api/question', kept.token);
  if (thisTurn !== turn) return;
  if (status === 403) {
    showTrouble('');
    showTop('Likeness');
    showWon('');
    return showScreen(qsTr("Thank you!"), paragraph(qsTr("The host has ended your visit.")));
  }
  if (status === 401) {
    Object.assign(kept, {token: null}).save();
    showTrouble(qsTr("You are signed out: the invitation has ended, or your name has joined on another phone.") +
      (wasRefused ? ' ' + qsTr("Your last tap was not saved.") : ''));
    return showJoin();
  }
  if (status === 200) showState(content);
  else showTrouble(qsTr("The host’s computer has no question just now. Trying again…"));
  if (content.type === 'question') return;
  const waits = content.type === 'wait';
  if (isWaiting || !waits)
    await pause(asked + (pollMilliseconds[content.type] || retryMilliseconds) - performance.now());
  if (thisTurn === turn) goOn(waits);
}

/** A browser that is too old keeps the sentence that the page came with, as does one that cannot read this script. */
function start() {
  const isRecent = !!window.HTMLDialogElement && CSS.supports('aspect-ratio', '1');
  document.getElementById('needs').hidden = isRecent;
  if (!isRecent) return;
  watchTextSize();
  addEventListener('hashchange', () => location.reload());
  if (kept.key === key && kept.token) goOn();
  else showJoin();
}

start();

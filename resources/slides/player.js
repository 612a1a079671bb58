'use strict';
// Plays pages that Likeness recorded. A page is a list of runs of numbered pieces of HTML.
const element = id => document.getElementById(id);
const {words, pieces, parts} = JSON.parse(element('data').textContent);
let part = 0;
let index = 0;
let timer = null;
let isAsking = false;
const answered = new Set();

const steps = () => parts[part].steps;
const lastIndex = () => steps().length - 1;

function htmlOf(runs) {
    let html = '';
    for (let at = 0; at < runs.length; at += 2) html += pieces.slice(runs[at], runs[at] + runs[at + 1]).join('');
    return html;
}

function show(newPart, newIndex) {
    const page = element('page');
    const panned = page.querySelector('.picture')?.scrollLeft ?? 0;
    const isNewPart = newPart !== part;
    part = newPart;
    index = Math.max(0, Math.min(newIndex, lastIndex()));
    isAsking = false;
    page.innerHTML = htmlOf(steps()[index].runs);
    page.querySelector('.picture')?.scrollTo(panned, 0);
    if (isNewPart || !page.querySelector('.step')) page.scrollTo(0, 0);
    element('prediction').hidden = true;
    element('spoken').textContent = page.querySelector('.sentence p, h1').textContent;
    element('slide').value = part;
    Object.assign(element('scrub'), {max: lastIndex(), value: index, disabled: lastIndex() === 0});
    element('position').textContent = lastIndex() === 0 ? '' : steps()[index].position;
    element('play').disabled = lastIndex() === 0;
    element('back').disabled = part === 0 && index === 0;
    element('next').disabled = element('skip').disabled = part === parts.length - 1 && index === lastIndex();
    if (isNewPart) history.replaceState(null, '', '#' + (part + 1));
}

function tell(style, heading, text) {
    const box = element('prediction');
    const line = document.createElement('p');
    line.append(Object.assign(document.createElement('b'), {textContent: heading + ' '}), text);
    box.replaceChildren(line);
    Object.assign(box, {className: style, hidden: false});
    return box;
}

// `choice` is undefined where the student only wants to see the answer.
function reveal(choice) {
    const step = steps()[index + 1];
    const {choices, right, reason} = step.prediction;
    answered.add(step);
    show(part, index + 1);
    const answer = words.answer.replace('%1', () => choices[right]) + ' ' + reason;
    if (choice === undefined) tell('', '', answer);
    else if (choice === right) tell('good', words.right, reason);
    else tell('bad', words.wrong, answer);
}

function ask({question, choices}) {
    pause();
    isAsking = true;
    const box = tell('', words.predict + ':', question);
    const offer = (textContent, choice) =>
        box.append(Object.assign(document.createElement('button'), {textContent, onclick: () => reveal(choice)}));
    choices.forEach(offer);
    offer(words.reveal);
}

function forward(toKeyStep) {
    if (isAsking) return reveal();
    if (index === lastIndex()) return part + 1 < parts.length && show(part + 1, 0);
    const next = steps()[index + 1];
    if (next.prediction && element('asking').checked && !answered.has(next)) return ask(next.prediction);
    show(part, toKeyStep ? steps().findIndex((step, at) => at > index && step.isKey) : index + 1);
}

function back(toKeyStep) {
    if (index === 0) return part > 0 && show(part - 1, Infinity);
    let earlier = index - 1;
    while (toKeyStep && !steps()[earlier].isKey) --earlier;
    show(part, earlier);
}

function pause() {
    clearInterval(timer);
    timer = null;
    element('play').textContent = words.play;
}

function play() {
    pause();
    if (index === lastIndex()) show(part, 0);
    if (lastIndex() === 0) return;
    element('play').textContent = words.pause;
    timer = setInterval(() => {
        forward(false);
        if (index === lastIndex()) pause();
    }, 1000 / parseFloat(element('speed').value));
}

const paused = move => () => {
    pause();
    move();
};
const togglePlay = () => timer ? pause() : play();
const keys = {
    'ArrowRight': paused(() => forward(false)),
    'ArrowLeft': paused(() => back(false)),
    'PageDown': paused(() => forward(true)),
    'PageUp': paused(() => back(true)),
    'Home': paused(() => show(part, 0)),
    'End': paused(() => show(part, Infinity)),
    ' ': togglePlay,
};

for (const name of ['back', 'next', 'skip']) element(name).textContent = words[name];
for (const [id, word] of [['slide', 'slide'], ['scrub', 'step'], ['speed', 'speed']])
    element(id).setAttribute('aria-label', words[word]);
for (const option of element('speed').options) option.textContent += '/s';
element('asking').after(' ' + words.ask);
parts.forEach(({title}, number) => element('slide').add(new Option(`${number + 1}. ${title}`, number)));

element('next').onclick = keys.ArrowRight;
element('back').onclick = keys.ArrowLeft;
element('skip').onclick = keys.PageDown;
element('play').onclick = togglePlay;
element('speed').onchange = () => timer && play();
element('scrub').oninput = paused(() => show(part, Number(element('scrub').value)));
element('slide').onchange = paused(() => {
    show(Number(element('slide').value), 0);
    element('slide').blur();
});
element('page').onclick = event => event.target.closest('.picture') && element('page').classList.toggle('zoomed');
document.onkeydown = event => {
    const isTheControls = event.target.matches(event.key === ' ' ? 'button, select, #asking' : 'select');
    if (!keys[event.key] || isTheControls || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
};
window.onhashchange = paused(() => {
    const asked = parseInt(location.hash.slice(1)) - 1;
    show(parts[asked] ? asked : 0, 0);
});
window.onhashchange();

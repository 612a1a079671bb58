// One function for each kind of question. It returns the title and the parts of the screen, and calls `send` with
// the reply. `draft` keeps what has been marked so far.

const choice = (text, answer, send, className) => button(text, () => send({answer}), className);
const tapHint = () => hint('Tap a face to see the whole photo.');

function pairCard(question, send, title, choices, extra) {
  const isAlbum = 'face' in question.left;
  const ignore = answer => isAlbum && choice('Not a face, or a stranger', answer, send);
  return [
    question.title || title,
    row(figure(question.left, '', ignore('ignore-left')), figure(question.right, '', ignore('ignore-right'))),
    isAlbum && tapHint(),
    box('answers', row(...choices.map(([text, answer]) => choice(text, answer, send, 'main'))),
      choice('Not sure', 'unsure', send), isAlbum && extra),
  ];
}

function dateAnswers(send, ...more) {
  const submit = date => {
    const year = date.match(/\d{4}/);
    if (!year) showTrouble('Give the year in four digits, such as 1975, about 1975 or 1970s.');
    else if (year[0] > new Date().getFullYear()) showTrouble(`${year[0]} is in the future.`);
    else send({answer: 'date', date});
  };
  return box('answers', hint('Such as 1975, June 1975, about 1975, 1970s or 1972-1976'),
    textForm('Year or date', 'OK', submit), choice('I don’t know', 'unsure', send), ...more);
}

function whichCard(question, send, draft) {
  const marks = draft.marks = draft.marks || question.faces.map(() => null);
  const mark = (index, answer) => {
    marks[index] = answer;
    refresh();
  };
  const markRest = answer => marks.forEach((each, index) => mark(index, each || answer));
  const tiles = question.faces.map((side, index) => {
    const option = (text, value) => Object.assign(button(text, () => mark(index, value)), {value});
    const unsure = option('?', 'unsure');
    unsure.setAttribute('aria-label', 'Not sure');
    return box('tile', figure(side, '', option('Not a face, or a stranger', 'ignore')),
      row(option('Yes', 'yes'), option('No', 'no'), unsure));
  });
  const rest = row(button('Yes to the rest', () => markRest('yes')), button('No to the rest', () => markRest('no')));
  const done = button('', () => send({answer: marks}), 'main');
  function refresh() {
    tiles.forEach((tile, index) => {
      tile.dataset.mark = marks[index] || '';
      for (const option of tile.querySelectorAll('.row button'))
        option.setAttribute('aria-pressed', option.value === marks[index]);
    });
    const count = answer => marks.filter(each => each === answer).length;
    done.disabled = count(null) > 0;
    for (const each of rest.children) each.disabled = count(null) === 0;
    done.textContent = done.disabled ? `${count(null)} left to mark` : `Done: ${count('yes')} yes, ${count('no')} no`;
    draft.save();
  }
  refresh();
  return [
    question.name ? `Which of these are ${question.name}?` : 'Which of these are the person at the top?',
    box('person', ...question.person.map(side => figure(side))),
    tapHint(), box('grid', ...tiles), box('answers', rest, done),
  ];
}

function whoCard(question, send) {
  const suggestions = (question.suggestions || []).map((person, suggestion) => {
    const option = button(person.name, () => send({answer: 'name', suggestion}));
    if (person.picture) {
      option.prepend(picture(person.preview || person.picture, ''));
      option.className = 'named';
    }
    return option;
  });
  const form = textForm(suggestions.length ? 'Another name' : 'Their name', 'OK',
    name => send({answer: 'name', name}), {autocapitalize: 'words'});
  form.firstChild.setAttribute('list', 'names');
  return [
    'Who is this?', figure(question.face, 'single'), tapHint(),
    box('answers', box('grid', ...suggestions), form, choice('I don’t know', 'unsure', send),
      choice('Not a face, or a stranger', 'ignore', send, 'quiet')),
  ];
}

const cards = {
  same: (question, send) => pairCard(question, send, 'Same person?', [['Same', 'yes'], ['Different', 'no']]),
  greater: (question, send) => pairCard(question, send, 'Which photo is more recent?',
    [['The left one', 'left'], ['The right one', 'right']],
    choice('These are two different people', 'different', send, 'quiet')),
  who: whoCard,
  which: whichCard,
  // Clothes and rooms date a photo, so it is shown whole.
  when: (question, send) => ['About when was this taken?',
    figure({...question.face, picture: question.face.whole || question.face.picture, preview: null}, 'single wide'),
    dateAnswers(send)],
  born: (question, send) => [`When was ${question.name || 'this person'} born?`,
    question.person.length > 1 ? box('grid', ...question.person.map(side => figure(side)))
      : figure(question.person[0], 'single'),
    dateAnswers(send)],
};

function showQuestion(question, send, draft) {
  const pictures = showScreen(...cards[question.kind](question, send, draft));
  document.querySelector('fieldset').dataset.kind = question.kind;
  return pictures;
}

// One function for each kind of question. It returns the title and the parts of the screen, and calls `send` with
// the reply. `draft` keeps what has been marked so far.

const choice = (text, answer, send, className) => button(text, () => send({answer}), className);
const dontKnow = (send, ...above) => footer(...above, choice(qsTr("I don’t know"), 'unsure', send));
const tapHint = () => hint(qsTr("Tap a face to see the photo or tell its story."));

function pairCard(question, send, title, choices, extra) {
  const isAlbum = 'face' in question.left;
  const side = (which, label) =>
    figure(question[which], label, {ignore: isAlbum && (() => send({answer: `ignore-${which}`}))});
  return [
    question.title || title,
    box('pair', side('left', qsTr("The left face")), side('right', qsTr("The right face"))),
    isAlbum && tapHint(),
    box('answers', isAlbum && extra),
    dontKnow(send, row(...choices.map(([text, answer]) => choice(text, answer, send, 'main')))),
  ];
}

/** The field is in the footer, or large text would leave "I don’t know" as the only answer in sight. */
function dateAnswers(send) {
  const submit = date => {
    const year = date.match(/\d{4}/);
    if (year && year[0] > new Date().getFullYear()) showTrouble(qsTr("%1 is in the future.").arg(year[0]));
    else send({answer: 'date', date});
  };
  return [
    box('answers', hint(qsTr("Such as: 1975, June 1975, about 1975, 1970s"))),
    dontKnow(send, textForm(qsTr("Year or date"), qsTr("OK"), submit)),
  ];
}

/** The faces by which a question shows whom it means. */
const personFigures = question => question.person.map((side, index) =>
  figure(side, qsTr("%1, photo %2").arg(question.name || qsTr("This person"), index + 1)));

function whichCard(question, send, draft) {
  const marks = draft.marks = draft.marks || question.faces.map(() => null);
  const mark = (index, answer) => {
    marks[index] = answer;
    refresh();
  };
  const markRest = answer => marks.forEach((each, index) => mark(index, each || answer));
  const tiles = question.faces.map((side, index) => {
    const label = qsTr("Face %1 of %2").arg(index + 1, marks.length);
    const option = (text, value, spoken = text) =>
      labelled(`${label}: ${spoken}`, Object.assign(button(text, () => mark(index, value)), {value}));
    return box('tile', figure(side, label, {ignore: () => mark(index, 'ignore')}),
      row(option(qsTr("Yes"), 'yes'), option(qsTr("No"), 'no'), option('?', 'unsure', qsTr("I don’t know"))));
  });
  const rest = row(button(qsTr("Yes to the rest"), () => markRest('yes')),
    button(qsTr("No to the rest"), () => markRest('no')));
  const finish = button('', () => send({answer: marks.map(each => each || 'unsure')}));
  function refresh() {
    tiles.forEach((tile, index) => {
      tile.dataset.mark = marks[index] || '';
      for (const option of tile.querySelectorAll('.row button'))
        option.setAttribute('aria-pressed', option.value === marks[index]);
    });
    const count = answer => marks.filter(each => each === answer).length;
    const isMarked = count(null) === 0;
    for (const each of rest.children) each.disabled = isMarked;
    finish.className = isMarked ? 'main' : '';
    finish.textContent = isMarked ? qsTr("Done: %1 yes, %2 no").arg(count('yes'), count('no')) :
      count(null) === marks.length ? qsTr("I don’t know") : qsTr("I don’t know the rest");
    kept.save();
  }
  refresh();
  return [
    question.name ? qsTr("Which of these are %1?").arg(question.name) : qsTr("Where else do you see this person?"),
    box('person', ...personFigures(question)), tapHint(), box('grid', ...tiles), box('answers', rest), footer(finish),
  ];
}

/** The likely people as buttons, then the button `me`, and a field for any other. Each calls `give` with its part
 *  of a reply. */
function nameAnswers(suggestions, give, me, value = '') {
  const shownAtFirst = 3;
  const options = suggestions.map((person, place) => {
    const option = button(person.born ? `${person.name} (${person.born})` : person.name, () => give({suggestion: person.index}));
    const namesakes = suggestions.filter(each => each.name === person.name);
    if (namesakes.length > 1)
      labelled(qsTr("%1, %2 of %3 with this name")
        .arg(option.textContent, namesakes.indexOf(person) + 1, namesakes.length), option);
    if (person.picture) {
      option.prepend(picture(person.preview, ''));
      option.className = 'named';
    }
    return Object.assign(option, {hidden: place >= shownAtFirst});
  });
  const more = options.length > shownAtFirst && button(qsTr("More names"), () => {
    options.forEach(option => { option.hidden = false; });
    options[shownAtFirst].focus();
    more.remove();
  }, 'quiet');
  return [
    box('names', ...options, me, more),
    textForm(options.length ? qsTr("Another name") : qsTr("Name"), qsTr("OK"), name => give({name}),
      {autocapitalize: 'words', value}),
  ];
}

function whoCard(question, send, draft) {
  const suggestions = (question.suggestions || []).map((person, index) => ({...person, index}));
  const ignore = () => send({answer: 'ignore'});
  const face = [
    figure(question.face, qsTr("The face"), {className: 'single', ignore}), photoLinks(question.face, null, ignore),
  ];
  // The name that a guest joined with may be a nickname, or that of somebody else in the album. So they choose once.
  const me = button(qsTr("That’s me"), () => question.me ? send({answer: 'me'}) : showDialog(qsTr("That’s me"),
    element('h1', {}, qsTr("What should the album call you?")),
    ...nameAnswers(suggestions, reply => {
      closeDialog();
      send({answer: 'name', isMe: true, ...reply});
    }, null, kept.name)));
  if (!question.writtenIn || draft.isDenied)
    return [
      qsTr("Who is this?"), ...face,
      box('answers',
        ...nameAnswers(suggestions.slice(draft.isDenied ? 1 : 0), reply => send({answer: 'name', ...reply}), me)),
      dontKnow(send),
    ];
  const grounds = {
    fileName: qsTr("The file name says so."),
    folder: qsTr("The folder’s name says so."),
    caption: qsTr("The caption says so."),
    keyword: qsTr("A keyword says so."),
    personTag: qsTr("A name tag says so."),
  };
  const deny = () => {
    draft.isDenied = true;
    kept.save();
    showQuestion(question, send, draft);
  };
  return [
    qsTr("%1?").arg(question.name), paragraph(grounds[question.writtenIn]), ...face,
    box('answers', row(choice(qsTr("Yes"), 'yes', send, 'main'), button(qsTr("Somebody else"), deny)), me),
    dontKnow(send),
  ];
}

const cards = {
  same: (question, send) =>
    pairCard(question, send, qsTr("Same person?"), [[qsTr("Same"), 'yes'], [qsTr("Different"), 'no']]),
  greater: (question, send) => pairCard(question, send, qsTr("Which photo is more recent?"),
    [[qsTr("The left one"), 'left'], [qsTr("The right one"), 'right']],
    choice(qsTr("These are two different people"), 'different', send, 'quiet')),
  who: whoCard,
  which: whichCard,
  // Clothes and rooms date a photo, so it is shown whole.
  when: (question, send) => [qsTr("About when was this taken?"),
    question.disputed && element('p', {className: 'notice'}, qsTr("This may settle the year of its whole folder.")),
    figure({...question.face, picture: question.face.whole, preview: null}, qsTr("The photo"), {className: 'single wide'}),
    photoLinks(question.face, 'whole'), ...dateAnswers(send)],
  born: (question, send) => [
    question.name ? qsTr("When was %1 born?").arg(question.name) : qsTr("When was this person born?"),
    box('faces', ...personFigures(question)), ...dateAnswers(send)],
};

/** The pictures come at a low resolution first, and sharpen afterwards. */
function showQuestion(question, send, draft) {
  const pictures = showScreen(...cards[question.kind](question, send, draft));
  const screen = document.querySelector('fieldset');
  screen.dataset.kind = question.kind;
  pictures.then(() => screen.isConnected && sharpen());
}

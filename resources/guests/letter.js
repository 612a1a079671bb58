// The file for somebody far away. It holds its questions and pictures, and sends nothing by itself.

const letter = JSON.parse(document.getElementById('likeness-data').textContent);
const kept = memory(`likeness-${letter.letter}`);
kept.replies = kept.replies || {};  // by the question's place in the letter
const answered = () => Object.keys(kept.replies).length;

const pictureSource = async address => address;

/** CRC-16 after ISO 3309. */
function checksum(bytes) {
  let crc = 0xffff;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; ++bit) crc = crc & 1 ? (crc >> 1) ^ 0x8408 : crc >> 1;
  }
  return crc ^ 0xffff;
}

function replyText() {
  const answers = Object.entries(kept.replies).map(([place, reply]) => {
    const {kind, face} = letter.questions[place];
    return {kind, face: face.face, check: face.check, ...reply};
  });
  const json = JSON.stringify({version: 1, library: letter.library, name: letter.recipient, answers});
  const bytes = new TextEncoder().encode(json);
  const lines = btoa(String.fromCharCode(...bytes)).match(/.{1,60}/g);
  return ['[LIKENESS]', ...lines, `.${checksum(bytes)}`, '[END]', ''].join('\n');
}

function goTo(place) {
  Object.assign(kept, {place}).save();
  showTrouble('');
  if (place < letter.questions.length) showPlace(place);
  else showReply();
}

function showPlace(place) {
  kept.lastQuestion = place;
  const earlier = kept.replies[place];
  showTop(`${place + 1} of ${letter.questions.length}`,
    place > 0 && button('Back', () => goTo(place - 1), 'quiet'),
    button(earlier ? 'Next' : 'Skip', () => goTo(place + 1), 'quiet'),
    button('Finish', () => goTo(letter.questions.length), 'quiet'));
  showQuestion(letter.questions[place], reply => {
    kept.replies[place] = reply;
    goTo(place + 1);
  });
  if (!earlier) return;
  const said = earlier.name || earlier.date || (earlier.answer === 'ignore' ? 'Not a face, or a stranger' : 'I don’t know');
  document.querySelector('h1').after(paragraph(`You said: ${said}`));
}

function showReply() {
  showTop(`${answered()} of ${letter.questions.length} answered`,
    button('Back', () => goTo(kept.lastQuestion || 0), 'quiet'));
  if (answered() === 0) return showScreen('Nothing is answered yet', button('Start', () => goTo(0), 'main'));
  const text = element('textarea', {readOnly: true, value: replyText()});
  text.setAttribute('aria-label', 'Your answers');
  const status = paragraph('');
  status.setAttribute('role', 'status');
  const copy = () => {
    text.select();
    // The newer clipboard call is missing where a phone opens a file from a message.
    status.textContent = document.execCommand('copy') ? 'Copied. Now paste it into a message.'
      : 'Copy the marked text, and paste it into a message.';
  };
  const save = () => element('a', {
    href: URL.createObjectURL(new Blob([text.value], {type: 'text/plain'})),
    download: `Answers from ${letter.recipient}.txt`,
  }).click();
  showScreen('One step is left', paragraph('Send your answers to the person who sent you this file.'),
    button('Copy them, to paste into a message', copy, 'main'), button('Save them as a file', save), status, text);
}

document.body.append(element('datalist', {id: 'names'}, ...letter.names.map(value => element('option', {value}))));
if (kept.place === undefined) {
  showTop('Likeness');
  showScreen(`Hello, ${letter.recipient}`,
    paragraph(`Can you help with ${letter.questions.length} questions about old photos? Skip any, and finish when you like.`),
    paragraph('At the end you get a short text to send back.'), button('Start', () => goTo(0), 'main'));
} else {
  goTo(kept.place);
}

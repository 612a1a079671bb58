// The letter is whole without this. It adds fields to type in, and makes a text of them to send back.
'use strict';

const code = document.documentElement.dataset.code;
const all = selector => Array.from(document.querySelectorAll(selector));
const byId = id => document.getElementById(id);
const fields = all('section input, section textarea');
const albumNames = all('#names option').map(option => option.value);

/** CRC-16 after ISO 3309. */
function checksum(text) {
  let crc = 0xffff;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; ++bit) crc = crc & 1 ? (crc >> 1) ^ 0x8408 : crc >> 1;
  }
  return crc ^ 0xffff;
}

/** One line, without the brackets that set the numbers apart. */
const wordsIn = field => field.value.normalize().replace(/\[/g, '(').replace(/]/g, ')').replace(/\s+/g, ' ').trim();

/** docs/reference/letter.md has the format. Empty while nothing is answered. */
function replyText() {
  const lines = fields.filter(wordsIn).map(field =>
    `[${field.closest('section').dataset.number}${field.tagName === 'TEXTAREA' ? '+' : ''}] ${wordsIn(field)}`);
  if (lines.length === 0) return '';
  return [`[LIKENESS 2 ${code}]`, ...lines, `[END ${checksum([code, ...lines].join(' '))}]`].join('\n');
}

function showReply() {
  const text = byId('reply').value = replyText();
  byId('send').hidden = !text;
  byId('copied').hidden = true;
  byId('mail').href = `mailto:?subject=${encodeURIComponent(document.title)}&body=` +
    encodeURIComponent(text.replace(/\n/g, '\r\n'));
  byId('save').href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  showFinish();
}

/** The way to the end stays in sight, until the end itself is. */
function showFinish() {
  byId('finish').hidden = byId('send').hidden || byId('end').getBoundingClientRect().top < innerHeight;
}

function suggestNames() {
  const names = new Set([...all('input[list]').map(wordsIn).filter(Boolean), ...albumNames]);
  byId('names').textContent = '';
  for (const name of names) byId('names').appendChild(new Option('', name));
}

/** A browser may keep nothing for a file. What was typed then lasts as long as the page. */
function withMemory(use) {
  try {
    use(localStorage);
  } catch (refusal) {
    console.info(refusal);
  }
}

for (const field of fields) {
  const key = `likeness-${code}-${field.id}`;
  withMemory(memory => { field.value = memory.getItem(key) || field.value; });
  field.addEventListener('input', () => {
    withMemory(memory => memory.setItem(key, field.value));
    showReply();
  });
  field.addEventListener('change', suggestNames);
}
all('section input').forEach((input, index, inputs) => input.addEventListener('keydown', event => {
  if (event.key !== 'Enter' || event.isComposing) return;
  const next = inputs[index + 1] || byId('copy');
  next.focus();
  next.closest('section, aside').scrollIntoView();
}));
byId('copy').addEventListener('click', () => {
  byId('reply').select();
  // The newer clipboard call is missing where a phone opens a file from a message.
  byId('copied').hidden = !document.execCommand('copy');
});
byId('save').download = `${code}.txt`;
addEventListener('scroll', showFinish);

suggestNames();
showReply();
for (const part of all('.scripted, .plain')) part.hidden = !part.hidden;

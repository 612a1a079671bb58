// A face of a question, and what lies behind a tap on it: its photo, the print's back, its page, and its story.

/** What is written beside the photo. */
const writing = side => side.label ? [paragraph(side.label)] :
  side.caption ? [element('p', {className: 'writing'}, side.caption)] : [];

/** `label` tells it from the other faces on the screen. `ignore`, if given, is offered with its whole photo. */
function figure(side, label, {className = '', ignore = null} = {}) {
  if (!side.picture) return box('words', side.label);
  const face = button(picture(side.picture, '', side.preview), () => showPhoto(side, 'whole', ignore));
  return element('figure', {className}, labelled(qsTr("%1. Show the whole photo").arg(side.label || label), face),
    element('figcaption', {}, ...writing(side)));
}

/** The buttons that lead to the photo's other views than `shown`, and to its story. */
function photoLinks(side, shown, ignore) {
  const link = (view, text) =>
    side[view] && view !== shown && button(text, () => showPhoto(side, view, ignore), 'quiet');
  return box('links', link('whole', qsTr("Show the photo")), link('back', qsTr("Turn it over")),
    link('page', qsTr("Show its page")),
    side.face && button(side.told ? qsTr("Change what you told") : qsTr("Tell its story"), () => showStory(side), 'quiet'));
}

function showPhoto(side, view, ignore) {
  const title = side.label || {
    whole: qsTr("The whole photo, with the face framed"),
    back: qsTr("The back of the photo"),
    page: qsTr("The album page, with the photo framed"),
  }[view];
  showDialog(title, Object.assign(picture(side[view] || side.picture, title), {className: 'large'}), ...writing(side),
    photoLinks(side, view, ignore), ignore && button(qsTr("Not a face, or a stranger"), () => {
      closeDialog();
      ignore();
    }));
}

const telling = (face, texts) => ({path: 'api/tell', body: {id: kept.draft.id, face: Number(face), ...texts}});

/** A story can be told only while its question is open, so whatever ends the question asks about unsaved ones first. */
function leaveQuestion(request) {
  const drafts = Object.entries(kept.draft?.stories || {});
  if (drafts.length === 0) return send(request);
  const title = qsTr("What you told is not saved yet.");
  const goOnWith = (...stories) => {
    closeDialog();
    send(...stories, request);
  };
  // The second half of a double tap on the answer must not choose for the guest.
  const choices = element('fieldset', {disabled: true},
    button(qsTr("Save it"), () => goOnWith(...drafts.map(([face, texts]) => telling(face, texts))), 'main'),
    button(qsTr("Throw it away"), () => goOnWith()));
  pause(doubleTapMilliseconds).then(() => { choices.disabled = false; });
  showDialog(title, element('h1', {}, title), choices, hint(qsTr("It goes into the family’s album under your name.")),
    ...drafts.flatMap(([, texts]) => Object.values(texts)).filter(Boolean)
      .map(text => element('p', {className: 'writing'}, text)));
}

/** What is typed is kept as a draft, since a story takes a while and a phone may lock meanwhile. */
function showStory(side) {
  const drafts = kept.draft.stories = kept.draft.stories || {};
  const told = {place: '', occasion: '', story: '', ...side.told};
  const texts = drafts[side.face] || {...told};
  const field = (tag, name, label, maxLength) => element('label', {}, label, element(tag, {
    name, maxLength, value: texts[name], oninput: event => {
      texts[name] = event.target.value;
      drafts[side.face] = texts;
      if (Object.keys(told).every(each => texts[each].trim() === told[each])) delete drafts[side.face];
      kept.save();
    },
  }));
  const save = () => {
    closeDialog();
    send(telling(side.face, texts));
  };
  showDialog(qsTr("Tell its story"),
    Object.assign(picture(side.whole, qsTr("The whole photo, with the face framed")), {className: 'small'}),
    field('input', 'place', qsTr("Where was it?"), 200), field('input', 'occasion', qsTr("What was the occasion?"), 200),
    field('textarea', 'story', qsTr("What do you remember?"), 4000),
    hint(qsTr("It goes into the family’s album under your name.")));
  const buttons = document.querySelector('dialog footer');
  buttons.append(button(qsTr("Save"), save, 'main'));
}

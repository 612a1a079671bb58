"use strict";

// Language::script() has put a text's translations in its place: one, or those for none, one and more.
function qsTr(forms, disambiguation, count) {
  return count === undefined ? forms[0] : forms[Math.min(count, forms.length - 1)].replace("%n", count);
}

// Fills in %1, %2 and so on, all at once, so that a "%2" in somebody's name stays as it is.
String.prototype.arg = function (...values) {
  return this.replace(/%(\d)/g, (mark, number) => values[number - 1]);
};


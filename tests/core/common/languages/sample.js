async function later() { await null; }
show(qsTr("Is this \"%1\"?").arg(name), qsTr("%n face(s)", "", count));

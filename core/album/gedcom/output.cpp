#include "core/album/gedcom/output.h"

#include "core/album/gedcom/records.h"

namespace likeness::gedcom {

Output Output::forFile(const QByteArray& utf8) {
    const Records records(utf8);
    const Line* format = records.head().first("GEDC");
    const qsizetype headEnd = records.head().written.data() + records.head().written.size() - utf8.data();
    return {format ? format->textAt("VERS") : QString(),
            utf8.mid(headEnd, utf8.mid(headEnd, 2) == "\r\n" ? 2 : 1)};
}

void Output::addText(const QByteArray& start, const QString& text) {
    constexpr qsizetype kMostBytesOfText = 240;
    QString kept = text.left(kMostBytesOfText).simplified().removeIf([](QChar each) {
        return each.category() == QChar::Other_Control;
    });
    while (escaped(kept.toUtf8()).size() > kMostBytesOfText) kept.chop(kept.back().isLowSurrogate() ? 2 : 1);
    if (!kept.isEmpty()) add(start + ' ' + escaped(kept.toUtf8()));
}

QByteArray Output::escaped(QByteArray text) const {
    if (isVersion7()) return text.startsWith('@') ? '@' + text : text;
    return text.replace('@', "@@");
}

std::string Ids::make(char kind) {
    for (;;)
        if (std::string id = kind + std::to_string(++lastNumbers_[kind]); !used_.contains(id)) return id;
}

QByteArray pointerTo(const std::string& id) {
    return '@' + QByteArray::fromStdString(id) + '@';
}

}  // namespace likeness::gedcom

#pragma once

#include <QFontMetrics>
#include <QString>

#include "core/people/values/kinds/who.h"

namespace likeness::ui::people_workspace {

/// A typed name as it is stored: single spaces, and accents composed (NFC).
inline QString cleanName(const QString& typed) {
    return typed.simplified().normalized(QString::NormalizationForm_C);
}

inline bool isSameName(const QString& one, const QString& other) {
    return cleanName(one).compare(cleanName(other), Qt::CaseInsensitive) == 0;
}

/// Without case and accents.
inline QString searchable(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD)
        .removeIf([](QChar c) { return c.isMark(); })
        .toCaseFolded();
}

/// Cut to what fits on a button.
inline QString shortName(const QFontMetrics& metrics, const std::string& name) {
    return metrics.elidedText(QString::fromStdString(name), Qt::ElideRight, 8 * metrics.height());
}

/// The answer for what a NameChooser chose. Somebody new stays apart from a person of the same name.
inline people::Name answerFor(const people::NamedPerson& chosen) {
    return {chosen.name, chosen.face == 0 ? "new" : chosen.identity};
}

}  // namespace likeness::ui::people_workspace

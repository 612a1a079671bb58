#pragma once

#include <QFontMetrics>
#include <QString>

#include "core/album/session/names.h"

namespace likeness::ui::people_workspace {

inline bool isSameName(const QString& one, const QString& other) {
    return album::foldedName(one) == album::foldedName(other);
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

#pragma once

#include <QFontMetrics>
#include <QString>

#include "core/album/session/family.h"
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

/// A member as a NameChooser offers them: without a face that is only guessed to be theirs.
inline people::NamedPerson asChoice(const album::Member& member) {
    return {member.name.toStdString(), member.identity, member.hasStatedFace() ? member.person->anchor : 0};
}

/// The answer for what a NameChooser chose. Somebody new stays apart from a person of the same name.
inline people::Name answerFor(const people::NamedPerson& chosen) {
    return {chosen.name, chosen.identity.empty() ? album::newIdentity() : chosen.identity};
}

}  // namespace likeness::ui::people_workspace

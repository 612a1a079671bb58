#pragma once

#include <QHash>
#include <QStringList>

namespace likeness::photos {

/// For the RAW files of one folder, by name, the developed picture that may be the same shot: one of the same
/// stem, or else the only one with the same number, as in PXL_1234.RAW-02.ORIGINAL.dng and
/// PXL_1234.RAW-01.COVER.jpg. isSameShot() has the last word.
QHash<QString, QString> likelyCompanions(const QStringList& raws, QStringList developed);

/// For each picture that may be FastFoto's corrected version of another ("x_a.jpg"), that other ("x.jpg").
QHash<QString, QString> likelyOriginals(const QStringList& pictures);

}  // namespace likeness::photos

#pragma once

#include <QRegularExpression>

namespace likeness::photos {

/// In `pattern`, YEAR stands for a group of four digits that can be one, and PICTURE for the words by which
/// cameras, scanners and people call any picture.
QRegularExpression namePattern(QString pattern);

}  // namespace likeness::photos

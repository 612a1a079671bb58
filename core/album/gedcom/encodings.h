#pragma once

#include <QString>

#include <string_view>

namespace likeness::gedcom {

/// The file in UTF-8 without a byte-order mark, line for line. Throws BrokenFile for an unknown encoding.
QByteArray inUtf8(const QByteArray& file);

/// One value of such a file. Where it is not UTF-8 after all, it is read as Windows wrote it.
QString textOf(std::string_view value);

}  // namespace likeness::gedcom

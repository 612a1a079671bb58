#pragma once

#include <QObject>

#include "core/common/io/failure.h"

/// GEDCOM, the format in which genealogy programs exchange family trees.
namespace likeness::gedcom {

inline QString atLine(int line, const QString& remark) {
    return QObject::tr("Line %1: %2").arg(line).arg(remark);
}

/// The message names the cause, but not the file.
class BrokenFile : public io::Failure {
public:
    using Failure::Failure;
    BrokenFile(int line, const QString& cause) : Failure(atLine(line, cause)) {}
};

}  // namespace likeness::gedcom

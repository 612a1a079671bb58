#pragma once

#include <QLockFile>

#include "core/album/library/database.h"

namespace likeness::library {

/// A copy of a library that is not in its place yet. It is named after the library that it is made for, so
/// that what a kill leaves is found again. Each library has one at a time.
class Draft {
public:
    /// `target` is where publish() will put it; empty for a copy that is only read.
    Draft(Database& source, const QString& library, const QString& target = {});
    ~Draft();

    /// The copy, in the current format.
    Database& migrated();
    /// Replaces the target in one step.
    void publish();

    /// Deletes the draft that a killed program has left.
    static void clearLeftoversOf(const QString& library);

private:
    void copy(Database& source);

    QString library_;
    QString target_;
    QString file_;
    QLockFile lock_;
    std::unique_ptr<Database> database_;
};

}  // namespace likeness::library

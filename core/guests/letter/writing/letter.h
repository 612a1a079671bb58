#pragma once

#include <stop_token>

#include "core/common/languages/language.h"
#include "core/guests/letter/writing/questions.h"

namespace likeness::letter {

/// What the sender says before the questions.
struct Cover {
    static constexpr int kLongestSender = 100;
    static constexpr int kLongestMessage = 2000;

    QString sender = {};
    QString message = {};  ///< a stock one stands in for none
    languages::Language language = {};

    /// "From Ada, for Gran"
    QString fromAndTo(const QString& recipient) const;
    /// Throws io::Failure.
    void requireShortEnough() const;
};

/// Writes a PDF or a web page, by the file's ending, where an export may, and has the library remember the
/// letter's numbers. It runs on any thread, and needs a QGuiApplication. Throws io::Failure, also once
/// stopped.
void writeLetter(const album::Snapshot& album, const Letter& letter, const Cover& cover,
                 const QString& workerProgram, const QString& file, bool replace = false,
                 const std::stop_token& stop = {});

}  // namespace likeness::letter

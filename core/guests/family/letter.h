#pragma once

#include <stop_token>

#include "core/album/session/album.h"

/// A letter is one HTML file of questions for somebody far away. Their reply is a short text.
namespace likeness::guests {

struct LetterQuestions {
    static constexpr std::size_t kMostToName = 40;
    static constexpr std::size_t kMostToDate = 20;

    std::vector<people::FaceId> toName;
    std::vector<people::FaceId> toDate;  ///< one face of each photo

    std::size_t size() const { return toName.size() + toDate.size(); }
};

/// First what others were asked and did not know, then what nobody has said yet. It leaves out what
/// `recipient` has answered already.
LetterQuestions chooseLetterQuestions(album::Album& album, const QString& recipient);

/// Writes the file where an export may, on any thread, and returns the questions in it: those whose photos
/// are still there. Throws io::Failure, also where there is nothing to ask, and once stopped.
LetterQuestions writeLetter(const album::Snapshot& album, LetterQuestions questions, const QString& recipient,
                            const QString& workerProgram, const QString& file, bool replace = false,
                            const std::stop_token& stop = {});

/// The name under which the recipient's answers are kept: that of an earlier answerer where it differs only
/// in letter case. Throws io::Failure for an empty or overlong one.
QString recipientNamed(const QString& typed, const people::Result& result);

}  // namespace likeness::guests

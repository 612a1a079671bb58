#pragma once

#include <QString>

namespace likeness::letter {

/// What the writer of a message wrote: without the message that they quote, headers and their signature.
QString withoutQuotation(const QString& message);

/// All of it, without the ">" before quoted lines.
QString withoutQuoteMarks(QString message);

/// withoutQuotation() leaves out this line and all that follows it.
inline const QString kStartOfQuotation = "\n-----Original Message-----\n";

}  // namespace likeness::letter

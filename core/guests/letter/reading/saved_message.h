#pragma once

#include <QString>

namespace likeness::letter {

/// The text of a file that came back: plain text in any usual encoding, or a saved e-mail, of which it gives
/// the body and any attached text. It needs a QGuiApplication. Throws io::Failure.
QString readSavedMessage(const QString& file);

/// The same for what was pasted, which may be an e-mail's source.
QString textOfMessage(const QByteArray& content);

/// Only a build with GMime does.
bool readsEmails();

}  // namespace likeness::letter

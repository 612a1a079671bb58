#include "core/album/gedcom/encodings.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include "core/album/gedcom/broken_file.h"
#include "core/album/gedcom/records.h"

namespace likeness::gedcom {
namespace {

constexpr auto kWindows = "windows-1252";

// ANSEL (ANSI Z39.47) with GEDCOM's additions, which neither Qt nor iconv knows.
constexpr int kFirstLetter = 0xa0;
constexpr std::u16string_view kAnselLetters =
    u"\ufffdŁØĐÞÆŒʹ·♭®±ƠƯʼ\ufffd"
    u"ʻłøđþæœʺı£ð\ufffdơư□■"
    u"°ℓ℗©♯¿¡ß€\ufffd\ufffd\ufffd\ufffdeoß";
constexpr int kFirstAccent = 0xe0;
constexpr std::u16string_view kAnselAccents =
    u"\u0309\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030c\u030a\ufe20\ufe21\u0315\u030b\u0310"
    u"\u0327\u0328\u0323\u0324\u0325\u0333\u0332\u0326\u031c\u032e\ufe22\ufe23\u0338\ufffd\u0313\ufffd";

/// ANSEL writes an accent before its letter, even on the line before, and Unicode after it.
QString fromAnsel(const QByteArray& file) {
    static const QRegularExpression continuation(R"(^[\r\n]+\s*\d+ +CONC )");
    constexpr qsizetype kLongestContinuation = 32;
    QString text;
    text.reserve(file.size());
    QString accents;
    for (qsizetype at = 0; at < file.size(); ++at) {
        const int byte = static_cast<uchar>(file[at]);
        if (byte >= kFirstAccent) {
            accents += kAnselAccents[byte - kFirstAccent];
            continue;
        }
        if (!accents.isEmpty() && (byte == '\r' || byte == '\n')) {
            const QString ahead = QString::fromLatin1(file.mid(at, kLongestContinuation));
            if (const QString start = continuation.match(ahead).captured(); !start.isEmpty()) {
                text += start;
                at += start.size() - 1;
                continue;
            }
            accents.clear();
        }
        const auto letter = static_cast<std::size_t>(byte - kFirstLetter);
        text += byte < 0x80 ? QChar(byte) : letter < kAnselLetters.size() ? kAnselLetters[letter] : u'\ufffd';
        if (!accents.isEmpty()) text += std::exchange(accents, {});
    }
    return text.normalized(QString::NormalizationForm_C);
}

/// Qt's name for what a header declares.
QByteArray codePageOf(const QByteArray& declared) {
    if (declared == "ANSI" || declared == "ASCII" || declared.endsWith("WINDOWS")) return kWindows;
    if (declared == "IBMPC" || declared == "IBM" || declared.endsWith("DOS")) return "IBM437";
    return declared.startsWith("MAC") ? "macintosh" : declared;
}

}  // namespace

QByteArray inUtf8(const QByteArray& file) {
    if (const auto marked = QStringConverter::encodingForData(file, u'0')) {
        if (*marked != QStringConverter::Utf8) return QString(QStringDecoder(*marked)(file)).toUtf8();
        return file.mid(3);
    }
    // An editor may have saved it since, whatever it declares. Other encodings are not UTF-8 by chance.
    if (file.isValidUtf8()) return file;
    const Line head = Records(file).head();
    const Line* line = head.first("CHAR");
    const QByteArray declared = line ? QByteArray::fromStdString(line->value).trimmed().toUpper() : "UTF-8";
    if (declared.startsWith("UTF") || declared == "UNICODE") return file;
    if (declared == "ANSEL") return fromAnsel(file).toUtf8();
    QStringDecoder decoder(codePageOf(declared).constData());
    if (declared.isEmpty() || !decoder.isValid())
        throw BrokenFile(line->number, QObject::tr("The encoding “%1” is unknown. Export the tree in UTF-8.")
                                           .arg(QString::fromLatin1(declared.left(40))));
    return QString(decoder(file)).toUtf8();
}

QString textOf(std::string_view value) {
    const QByteArrayView bytes(value.data(), std::ssize(value));
    if (bytes.isValidUtf8()) return QString::fromUtf8(bytes);
    QStringDecoder windows(kWindows);
    return windows.isValid() ? QString(windows(bytes)) : QString::fromLatin1(bytes);
}

}  // namespace likeness::gedcom

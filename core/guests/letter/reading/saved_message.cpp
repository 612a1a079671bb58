#include "core/guests/letter/reading/saved_message.h"

#ifdef LIKENESS_HAS_GMIME
#include <gmime/gmime.h>
#endif

#include <QRegularExpression>
#include <QStringDecoder>
#include <QTextDocumentFragment>

#include <mutex>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/guests/letter/reading/quotation.h"

namespace likeness::letter {
namespace {

/// A saved reply may have the letter attached.
constexpr qint64 kMostMessageBytes = 40 << 20;

QString decodedText(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) return QStringDecoder(*marked)(bytes);
    if (bytes.isValidUtf8()) return QString::fromUtf8(bytes);
    // What Windows calls ANSI is Latin-1 with these signs, which replies are full of.
    return QString::fromLatin1(bytes)
        .replace(QChar(0x92), u'’')
        .replace(QChar(0x96), u'–')
        .replace(QChar(0x9c), u'œ');
}

bool isEmail(const QByteArray& content) {
    static const QRegularExpression kHeaders(
        R"(\A(?:From .*\n)?(?:[\w-]+:.*\n(?:[ \t].*\n)*+)*?(?:Content-Type|MIME-Version|Message-ID):)",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromLatin1(content.left(1 << 16)).contains(kHeaders);
}

#ifdef LIKENESS_HAS_GMIME

constexpr bool kHasGMime = true;

template <class Object>
auto owning(Object* object) {
    return std::unique_ptr<Object, decltype(&g_object_unref)>(object, g_object_unref);
}

QString textOfHtml(QString html) {
    static const QRegularExpression kQuotation("(?=<blockquote)", QRegularExpression::CaseInsensitiveOption);
    return QTextDocumentFragment::fromHtml(html.replace(kQuotation, "<p>" + kStartOfQuotation + "</p>"))
        .toPlainText();
}

bool isOfType(GMimeObject* part, const char* type, const char* subtype) {
    return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype) != 0;
}

QString textOfPart(GMimeObject* part, int depth = 0) {
    constexpr int kDeepest = 20;
    if (!part || depth > kDeepest) return {};
    if (GMIME_IS_MESSAGE_PART(part)) {
        GMimeMessage* forwarded = g_mime_message_part_get_message(GMIME_MESSAGE_PART(part));
        return forwarded ? textOfPart(g_mime_message_get_mime_part(forwarded), depth + 1) : QString();
    }
    if (GMIME_IS_MULTIPART(part)) {
        QString text;
        for (int index = 0; index < g_mime_multipart_get_count(GMIME_MULTIPART(part)); ++index) {
            text += textOfPart(g_mime_multipart_get_part(GMIME_MULTIPART(part), index), depth + 1);
            // Alternatives say the same, the plainest first.
            if (isOfType(part, "multipart", "alternative") && !text.trimmed().isEmpty()) break;
        }
        return text;
    }
    if (!GMIME_IS_TEXT_PART(part)) return {};
    const bool isHtml = isOfType(part, "text", "html");
    // An attached page is the letter itself.
    if (isHtml ? g_mime_part_get_filename(GMIME_PART(part)) != nullptr : !isOfType(part, "text", "plain"))
        return {};
    const std::unique_ptr<char, decltype(&g_free)> bytes(g_mime_text_part_get_text(GMIME_TEXT_PART(part)),
                                                         g_free);
    const QString text = decodedText(bytes.get());
    return (isHtml ? textOfHtml(text) : text) + "\n\n";
}

QString textOfEmail(const QByteArray& content) {
    static std::once_flag started;
    std::call_once(started, g_mime_init);
    const auto stream = owning(g_mime_stream_mem_new_with_buffer(content.constData(), content.size()));
    const auto parser = owning(g_mime_parser_new_with_stream(stream.get()));
    const auto message = owning(g_mime_parser_construct_message(parser.get(), nullptr));
    if (!message) throw io::Failure(QObject::tr("This e-mail cannot be read. Open it, and paste its text."));
    // The subject may have the letter's code. As a quoted line, it gives no answers.
    return textOfPart(g_mime_message_get_mime_part(message.get())) + "> " +
           QString::fromUtf8(g_mime_message_get_subject(message.get()));
}

#else

constexpr bool kHasGMime = false;

QString textOfEmail(const QByteArray& /*content*/) {
    throw io::Failure(
        QObject::tr("This Likeness was built without GMime, and cannot read a saved e-mail. Open "
                    "the e-mail, and paste its text."));
}

#endif

}  // namespace

QString textOfMessage(const QByteArray& content) {
    if (isEmail(content)) return textOfEmail(content);
    QString text = decodedText(content);
    if (text.startsWith("%PDF-") || text.contains(QChar::Null))
        throw io::Failure(
            QObject::tr("This is neither text nor an e-mail saved as .eml. Paste its text, or type "
                        "in the answers by their numbers."));
    return text;
}

bool readsEmails() {
    return kHasGMime;
}

QString readSavedMessage(const QString& file) {
    return textOfMessage(io::readFile(file, kMostMessageBytes));
}

}  // namespace likeness::letter

#include "core/guests/letter/reading/quotation.h"

#include "core/guests/family/words/phrases.h"

namespace likeness::letter {

using guests::phrasePattern;

QString withoutQuotation(const QString& message) {
    // "On 3 May, Ada wrote:", which may be wrapped.
    static const QRegularExpression kAttribution = phrasePattern(
        R"((?m)^\h*(?:On|Am|Le|El)\h(?=.*\d)(?:.*\n)??.*\b(?:wrote|schrieb|a écrit|escribió)\b.*(?:\n.*)??:\h*$)");
    static const QRegularExpression kQuotedLine(R"((?m)^\h*>.*$)");
    static const QString kHeader =
        R"(\h*\*?(?:From|Von|De|To|An|À|Para|Cc|Sent|Gesendet|Envoyé|Enviado(?: el)?|)"
        R"(Date|Datum|Fecha|Subject|Betreff|Objet|Asunto)\h*:.*\n)";
    static const QString kRule = R"(\h*(?:-{2,}\h*\p{L}[\p{L}'’ ]+-{2,}|_{10,}|--)\h*\n)";
    static const QRegularExpression kHead =
        phrasePattern(QString(R"(\A\s*(?:%1)?(?:%2){2,})").arg(kRule, kHeader));
    static const QRegularExpression kForeign =
        phrasePattern(QString("(?m)^(?:%1|(?:%2){2})").arg(kRule, kHeader));
    // What a messenger puts before each message that is copied: "[12:03, 3/5/2026] Gran: ".
    static const QRegularExpression kChatStamp(R"((?m)^\[(?=[^\]\n]*\d:\d\d)[^\]\n]+\] [^:\n]{1,40}: )");
    static const QRegularExpression kLineBreak(R"(\r\n?|\x{2028}|\x{2029})");

    QString text = message + '\n';
    text.replace(kLineBreak, "\n").remove(kHead).remove(kChatStamp);
    if (const QRegularExpressionMatch attribution = kAttribution.match(text); attribution.hasMatch()) {
        // Where marks tell the quoted lines apart, the reply may go on between and below them.
        const QString below = text.mid(attribution.capturedEnd());
        text = text.left(attribution.capturedStart()) + (below.trimmed().startsWith('>') ? below : QString());
    }
    return text.left(kForeign.match(text).capturedStart()).remove(kQuotedLine);
}

QString withoutQuoteMarks(QString message) {
    static const QRegularExpression kMarks(R"((?m)^(?:\h*>)+\h?|\r)");
    return message.remove(kMarks);
}

}  // namespace likeness::letter

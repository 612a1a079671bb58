#include "core/guests/server/page.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QResource>

namespace likeness::guests {
namespace {

QByteArray pagePart(const QString& name) {
    const QByteArray content = QResource(":/guests/" + name).uncompressedData();
    return {content.constData(), content.size()};
}

QByteArray policySource(const QByteArray& content) {
    return "'sha256-" + QCryptographicHash::hash(content, QCryptographicHash::Sha256).toBase64() + "'";
}

QByteArray languagesJson(const languages::Language& current) {
    QJsonArray all;
    for (const languages::Language& language : languages::Language::all())
        all << QJsonObject{{"code", language.code()}, {"name", language.nativeName()}};
    return QJsonDocument(QJsonObject{{"languages", all}, {"notice", current.translationNotice()}})
        .toJson(QJsonDocument::Compact);
}

}  // namespace

QByteArray livePage(const languages::Language& language) {
    const QByteArray style = pagePart("page.css");
    const QByteArray script =
        language.script({":/guests/widgets.js", ":/guests/photo.js", ":/guests/cards.js", ":/guests/live.js"})
            .toUtf8();
    const QByteArray policy = "default-src 'none'; base-uri 'none'; form-action 'none'; style-src " +
                              policySource(style) + "; script-src " + policySource(script) +
                              "; img-src blob: data:; connect-src 'self'";
    // These are the first to have both <dialog> and aspect-ratio.
    const QString needs = language.translate(
        "page",
        "This page needs JavaScript and at least Safari 15.4, Chrome 88 or Firefox 98. Borrow a newer phone, "
        "or ask the host for a letter on paper.");
    return pagePart("page.html")
        .replace("@LANGUAGE@", language.code().toUtf8())
        .replace("@NEEDS@", needs.toHtmlEscaped().toUtf8())
        .replace("@POLICY@", policy)
        .replace("@STYLE@", style)
        .replace("@SCRIPT@", script)
        .replace("@DATA@", languagesJson(language));
}

}  // namespace likeness::guests

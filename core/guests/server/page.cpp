#include "core/guests/server/page.h"

#include <QCryptographicHash>
#include <QJsonDocument>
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

QByteArray assemblePage(const QString& scriptName, const QByteArray& allowed, const QJsonObject& data) {
    const QByteArray style = pagePart("page.css");
    const QByteArray script = pagePart("widgets.js") + pagePart("cards.js") + pagePart(scriptName);
    const QByteArray policy = "default-src 'none'; base-uri 'none'; form-action 'none'; style-src " +
                              policySource(style) + "; script-src " + policySource(script) + "; " + allowed;
    // The data goes in last, so that nothing in it is taken for a placeholder, and cannot close its element.
    return pagePart("page.html")
        .replace("@POLICY@", policy)
        .replace("@STYLE@", style)
        .replace("@SCRIPT@", script)
        .replace("@DATA@", QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c"));
}

}  // namespace

QByteArray livePage() {
    return assemblePage("live.js", "img-src blob: data:; connect-src 'self'", {});
}

}  // namespace likeness::guests

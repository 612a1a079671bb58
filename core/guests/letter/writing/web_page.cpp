#include "core/guests/letter/writing/web_page.h"

#include <QCryptographicHash>
#include <QResource>

#include "core/photos/bare_jpeg.h"

namespace likeness::letter {
namespace {

/// Mail takes about 20 MB. Base64 adds a third here, and a third again there.
constexpr qsizetype kPictureBytes = 10'000'000;

QString resourceText(const QString& name) {
    return QString::fromUtf8(QResource(":/letter/" + name).uncompressedData());
}

QString allowing(const QString& content) {
    return "'sha256-" + QCryptographicHash::hash(content.toUtf8(), QCryptographicHash::Sha256).toBase64() +
           "'";
}

/// An element that holds text, never markup.
QString textElement(const QString& tag, const QString& text, const QString& attributes = {}) {
    if (text.isEmpty()) return {};
    return QString("<%1>%2</%3>\n").arg((tag + ' ' + attributes).trimmed(), text.toHtmlEscaped(), tag);
}

/// What letter.js shows is `hidden` and marked "scripted" here, and what it hides is marked "plain".
class WebPage {
public:
    WebPage(const Wording& wording, const std::vector<Item>& items)
        : wording_(wording), language_(wording.language), items_(items) {
        for (const Item& item : items) pictures_ += int(!item.face.isNull()) + int(!item.photo.isNull());
    }

    QString body() {
        QString html = opening();
        for (const Item& item : items_) html += question(item);
        return html + closing();
    }

private:
    QString opening() const {
        return "<header>\n" + textElement("p", wording_.fromAndTo, "class=from") +
               textElement("h1", wording_.title) + textElement("p", wording_.greeting) +
               textElement("p", wording_.message, "class=message") + textElement("p", wording_.signature) +
               "</header>\n<main>\n<aside>\n" + textElement("h2", wording_.howTitle) +
               textElement("p", wording_.count) + howToReply() +
               textElement(
                   "p",
                   language_.translate(
                       "Letter",
                       "Type under the pictures. At the end of this page you get a short text to send back."),
                   "class=scripted hidden") +
               textElement("p", wording_.encouragement) + "</aside>\n";
    }

    QString howToReply() const {
        return "<div class=plain>\n" +
               textElement("p", language_.translate("Letter",
                                                    "Reply to the message that this came with, like this:")) +
               textElement("p", wording_.examples.join('\n'), "class=example") + "</div>\n";
    }

    QString question(const Item& item) {
        const QString face =
            picture(item.face, "face", language_.translate("Letter", "Face %1").arg(item.number));
        const QString photo =
            picture(item.photo, "photo", language_.translate("Letter", "Photo %1").arg(item.number));
        QString html = QString("<section data-number=%1>\n<h2 id=q%1><b>%1</b> %2</h2>\n")
                           .arg(QString::number(item.number),
                                (item.asksName ? wording_.who : wording_.when).toHtmlEscaped());
        html += face;
        html += face.isEmpty() || photo.isEmpty()
                    ? photo
                    : "<details>" +
                          textElement("summary", language_.translate("Letter", "Show the whole photo")) +
                          photo + "</details>\n";
        const QString hint = item.asksName ? language_.translate("Letter", "Their name")
                                           : language_.translate("Letter", "Such as 1961, or summer 1975");
        // A label wraps where a placeholder is cut. With spelling checks on, iOS would "correct" names.
        html += QString(
                    "<div class=scripted hidden>\n<label id=h%1 for=a%1>%2</label>\n"
                    "<input id=a%1 aria-labelledby=q%1 aria-describedby=h%1 "
                    "maxlength=100 autocomplete=off spellcheck=false enterkeyhint=next%3>\n")
                    .arg(QString::number(item.number), hint.toHtmlEscaped(),
                         item.asksName ? " list=names autocapitalize=words" : "");
        return html + QString(
                          "<label for=s%1>%2</label>\n"
                          "<textarea id=s%1 aria-label=\"%1. %2\" rows=2 maxlength=2000>"
                          "</textarea>\n</div>\n</section>\n")
                          .arg(QString::number(item.number), wording_.story.toHtmlEscaped());
    }

    /// It is made smaller until it fits its share of the bytes that are left.
    QString picture(QImage image, const QString& kind, const QString& description) {
        if (image.isNull()) return {};
        const qsizetype share = bytesLeft_ / pictures_--;
        QByteArray jpeg = photos::bareJpeg(image);
        while (jpeg.size() > share) {
            image = image.scaled(image.size() * 0.8, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            jpeg = photos::bareJpeg(image);
        }
        bytesLeft_ -= jpeg.size();
        return QString("<img class=%1 alt=\"%2\" src=\"data:image/jpeg;base64,%3\">\n")
            .arg(kind, description.toHtmlEscaped(), QString::fromLatin1(jpeg.toBase64()));
    }

    QString closing() const {
        const QString send = wording_.sender.isEmpty()
                                 ? language_.translate("Letter", "One step is left: send your answers back.")
                                 : language_.translate("Letter", "One step is left: send your answers to %1.")
                                       .arg(wording_.sender);
        return "<aside id=end>\n" + textElement("h2", wording_.thanks) + howToReply() +
               "<div id=send hidden>\n" + textElement("p", send) +
               textElement("button", language_.translate("Letter", "Copy them, to paste into a message"),
                           "id=copy") +
               textElement("p", language_.translate("Letter", "Copied. Now paste them into a message."),
                           "id=copied role=status hidden") +
               textElement("a", language_.translate("Letter", "Put them in an e-mail"), "id=mail") +
               textElement("a", language_.translate("Letter", "Save them as a file"), "id=save") +
               QString(
                   "<textarea id=reply aria-label=\"%1\" rows=6 "
                   "readonly></textarea>\n</div>\n</aside>\n</main>\n")
                   .arg(language_.translate("Letter", "Your answers").toHtmlEscaped()) +
               textElement("a", language_.translate("Letter", "Finish and send"),
                           "id=finish href=#end hidden") +
               "<footer>\n" + textElement("p", wording_.reference) +
               textElement("p", language_.translate("Letter", "This page sends nothing by itself.")) +
               textElement("p", language_.translationNotice()) + "</footer>\n";
    }

    const Wording& wording_;
    const languages::Language& language_;
    const std::vector<Item>& items_;
    int pictures_ = 0;
    qsizetype bytesLeft_ = kPictureBytes;
};

}  // namespace

QByteArray webPageOf(const Letter& letter, const Wording& wording, const std::vector<Item>& items,
                     const std::vector<QString>& names) {
    const QString style = resourceText("letter.css");
    const QString script = resourceText("letter.js");
    const QString policy = QString(
                               "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; "
                               "style-src %1; script-src %2")
                               .arg(allowing(style), allowing(script));
    QString options;
    for (const QString& name : names)
        options += QString("<option value=\"%1\"></option>").arg(name.toHtmlEscaped());
    return resourceText("letter.html")
        .arg(wording.language.code(), letter.code, policy, wording.title.toHtmlEscaped(), style,
             WebPage(wording, items).body(), options, script)
        .toUtf8();
}

}  // namespace likeness::letter

#include "core/common/languages/language.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTranslator>

#include <algorithm>
#include <list>
#include <map>
#include <stdexcept>

namespace likeness::languages {
namespace {

const std::list<QTranslator>& cataloguesOf(const Language& language) {
    // Never destroyed: a QTranslator's destructor calls on the application, which is gone by then.
    static const auto* const catalogues = [] {
        auto* loaded = new std::map<QString, std::list<QTranslator>>;
        for (const Language& each : Language::all()) {
            std::list<QTranslator>& list = (*loaded)[each.code()];
            for (const QFileInfo& file : QDir(":/languages").entryInfoList({"*_" + each.code() + ".qm"}))
                if (!list.emplace_back().load(file.filePath()))
                    qWarning("%s cannot be read", qPrintable(file.filePath()));
        }
        return loaded;
    }();
    return catalogues->at(language.code());
}

QString sourceOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) throw std::logic_error("No script at " + path.toStdString());
    return QString::fromUtf8(file.readAll());
}

QByteArray valueOfLiteral(const QString& literal) {
    return QJsonDocument::fromJson('[' + literal.toUtf8() + ']')[0].toString().toUtf8();
}

}  // namespace

std::vector<Language> Language::all() {
    return {Language(), Language(QLocale::German), Language(QLocale::French), Language(QLocale::Spanish)};
}

std::optional<Language> Language::named(const QString& name) {
    static const QRegularExpression region("[-_.].*");
    const QString bare = name.trimmed().remove(region);
    for (const Language& language : all())
        if (QStringList{language.code(), language.nativeName(), QLocale::languageToString(language.language_)}
                .contains(bare, Qt::CaseInsensitive))
            return language;
    return std::nullopt;
}

Language Language::firstOf(const QStringList& wishes) {
    for (const QString& wish : wishes)
        if (const std::optional<Language> language = named(wish)) return *language;
    return {};
}

Language Language::ofSystem() {
    return firstOf(QLocale::system().uiLanguages());
}

Language Language::ofBrowser(const QString& header) {
    Language best;
    double highest = 0;
    for (const QString& wish : header.split(',')) {
        const double weight = wish.contains('=') ? wish.section('=', 1).toDouble() : 1;
        if (const std::optional<Language> language = named(wish.section(';', 0, 0));
            language && weight > highest) {
            best = *language;
            highest = weight;
        }
    }
    return best;
}

QString Language::code() const {
    return QLocale::languageToCode(language_);
}

QString Language::nativeName() const {
    // QLocale would add the country: "American English", "español de España".
    switch (language_) {
        case QLocale::German:
            return "Deutsch";
        case QLocale::French:
            return "Français";
        case QLocale::Spanish:
            return "Español";
        default:
            return "English";
    }
}

QLocale Language::locale() const {
    return {language_};
}

QString Language::lookUp(const char* context, const char* text, const char* disambiguation, int count) const {
    for (const QTranslator& catalogue : cataloguesOf(*this))
        if (QString found = catalogue.translate(context, text, disambiguation, count); !found.isEmpty())
            return found;
    return QString::fromUtf8(text);
}

QString Language::translate(const char* context, const char* text, const char* disambiguation,
                            int count) const {
    QString found = lookUp(context, text, disambiguation, count);
    if (count >= 0) found.replace("%n", locale().toString(count));
    return found;
}

QString Language::script(const QStringList& paths) const {
    static const QRegularExpression call(R"(\bqsTr\(\s*("(?:[^"\\]|\\.)*")(?:\s*,\s*("(?:[^"\\]|\\.)*"))?)");
    QString script = sourceOf(":/languages/prelude.js");
    for (const QString& path : paths) {
        const QString source = sourceOf(path);
        const QByteArray context = QFileInfo(path).baseName().toUtf8();  // as lupdate names it
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : call.globalMatch(source)) {
            const QByteArray text = valueOfLiteral(match.captured(1));
            const QByteArray disambiguation = valueOfLiteral(match.captured(2));
            // None, one and more are all that these languages tell apart.
            QJsonArray forms;
            for (const int count : text.contains("%n") ? QList{0, 1, 2} : QList{-1})
                forms << lookUp(context, text, disambiguation, count);
            script += source.mid(copied, match.capturedStart(1) - copied);
            script += QJsonDocument(forms).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
            copied = match.capturedEnd(1);
        }
        script += source.mid(copied);
    }
    return script;
}

QString Language::translationNotice() const {
    return *this == Language() ? QString() : translate("Language", "This translation is machine-made.");
}

}  // namespace likeness::languages

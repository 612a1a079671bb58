#include "core/common/languages/language.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

#include <set>

#include "core/common/dates/date_parser.h"
#include "core/common/dates/in_words.h"
#include "tests/support/suite.h"

namespace likeness::languages {

class LanguageTest : public QObject {
    Q_OBJECT

    static std::set<QString> marksIn(const QString& text) {
        static const QRegularExpression mark("%[0-9]");
        std::set<QString> marks;
        for (const QRegularExpressionMatch& match : mark.globalMatch(text)) marks.insert(match.captured());
        return marks;
    }

private Q_SLOTS:
    void aLanguageIsFoundByAnyOfItsNames() {
        for (const char* name : {"de", "DE", "de-AT", "de_DE.UTF-8", "German", " deutsch "})
            QCOMPARE(Language::named(name).value().code(), "de");
        QVERIFY(!Language::named("") && !Language::named("da") && !Language::named("des"));
        QCOMPARE(Language::firstOf({"da", "es-MX", "fr"}).code(), "es");
    }

    void aBrowserGetsWhatItWeighsHighest() {
        QCOMPARE(Language::ofBrowser("da, en;q=0.7, fr-CA;q=0.8").code(), "fr");
        QCOMPARE(Language::ofBrowser("es,de").code(), "es");
        for (const char* header : {"", "*", "ja", "de;q=0", ";=,"})
            QCOMPARE(Language::ofBrowser(header).code(), "en");
    }

    void pluralsFollowTheLanguage() {
        const auto counted = [](const char* code) {
            QStringList forms;
            for (const int count : {0, 1, 12000})
                forms << Language::named(code)->translate("Sample", "%n photo(s)", nullptr, count);
            return forms.join('|').simplified();
        };
        QCOMPARE(counted("en"), "0 photos|1 photo|12,000 photos");
        QCOMPARE(counted("de"), "0 Fotos|1 Foto|12.000 Fotos");
        QCOMPARE(counted("fr"), "0 photo|1 photo|12 000 photos");
    }

    void onlyATranslationSaysThatItIsOne() {
        QCOMPARE(Language().translationNotice(), "");
        QVERIFY(Language::named("de")->translationNotice().contains("maschinell"));
    }

    void aScriptGetsItsTextsInPlace() {
        const QString script = Language::named("fr")->script({":/sample.js"});
        QVERIFY(script.contains("show(qsTr([\"Est-ce \\\"%1\\\" ?\"]).arg(name), "));
        QVERIFY(Language::named("de")->script({":/sample.js"}).contains("Ist das"));
        QVERIFY(script.endsWith("qsTr([\"%n visage\",\"%n visage\",\"%n visages\"], \"\", count));\n"));
    }

    void aDateIsWordedAndReadAgainInEveryLanguage() {
        QStringList typed{
            "1975",        "1970s",           "about 1970s",       "1972-1976",           "about 1975",
            "before 1975", "after June 1975", "before about 1975", "June to August 1975", "about 1972-1976"};
        for (int month = 1; month <= 12; ++month)
            typed << QString("1975-%1").arg(month) << QString("1975-%1-01").arg(month);
        for (const Language& language : Language::all())
            for (const QString& text : typed) {
                const dates::DateRange date = dates::parseDate(text.toStdString());
                const QString words = dates::inWords(date, language);
                QVERIFY2(dates::storedDate(words.toStdString()) == date, qPrintable(words));
            }
        QCOMPARE(dates::inWords(dates::parseDate("1968-06"), *Language::named("es")), "junio de 1968");
        QCOMPARE(dates::estimateInWords(1975, *Language::named("de")), "um 1975");
    }

    void everyTranslationKeepsItsPlaceholders() {
        int checked = 0;
        for (QDirIterator files(LIKENESS_CORE_DIR, {"*.ts"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QXmlStreamReader xml(&file);
            QString source;
            bool isPlural = false;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement) continue;
                if (xml.name() == u"message") isPlural = xml.attributes().hasAttribute("numerus");
                if (xml.name() == u"source") source = xml.readElementText();
                if (xml.name() != (isPlural ? u"numerusform" : u"translation")) continue;
                const QString text = xml.readElementText();
                QVERIFY2(!text.isEmpty() && marksIn(text) == marksIn(source) && !text.contains("(s)"),
                         qPrintable(file.fileName() + ": " + source));
                ++checked;
            }
            QVERIFY2(!xml.hasError(), qPrintable(file.fileName()));
        }
        QVERIFY(checked > 20);
    }
};
LIKENESS_TEST(LanguageTest)

}  // namespace likeness::languages

#include "language_test.moc"

#pragma once

#include <QLocale>
#include <QStringList>

#include <optional>
#include <vector>

namespace likeness::languages {

/// A language in which relatives are addressed, whatever that of the window is. Its texts come from the
/// catalogues that likeness_translations() builds in (docs/reference/building.md), and its dates from
/// dates::inWords(). It may be used on any thread.
class Language {
public:
    /// English.
    Language() = default;

    /// English, German, French and Spanish.
    static std::vector<Language> all();
    /// For "de", "de-AT", "de_DE.UTF-8", "German" or "Deutsch", in any letter case.
    static std::optional<Language> named(const QString& name);
    /// The first that there is of those wished for, and otherwise English.
    static Language firstOf(const QStringList& wishes);
    /// The nearest to the user's own.
    static Language ofSystem();
    /// For an Accept-Language header: "da, de;q=0.8, en;q=0.7".
    static Language ofBrowser(const QString& header);

    /// "de"
    QString code() const;
    /// "Deutsch"
    QString nativeName() const;
    QLocale locale() const;

    /// As QCoreApplication::translate(), so that lupdate finds the call: give it literals, or texts marked
    /// with QT_TRANSLATE_NOOP. With a `count` it chooses the plural form and fills in %n:
    /// `language.translate("Book", "%n photo(s)", nullptr, 3)`.
    QString translate(const char* context, const char* text, const char* disambiguation = nullptr,
                      int count = -1) const;

    /// These JavaScript files as one script for a browser, with their texts translated. They mark them as QML
    /// does, each in one pair of double quotes: `qsTr("Is this %1?").arg(name)`, `qsTr("%n left", "", n)`.
    QString script(const QStringList& paths) const;

    /// That the translation is machine-made, to show at the foot of a page. Empty for English.
    QString translationNotice() const;

    bool operator==(const Language&) const = default;

private:
    explicit Language(QLocale::Language language) : language_(language) {}

    /// With %n still in it.
    QString lookUp(const char* context, const char* text, const char* disambiguation, int count) const;

    QLocale::Language language_ = QLocale::English;
};

}  // namespace likeness::languages

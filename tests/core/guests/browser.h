#pragma once

#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QProcess>
#include <QTemporaryDir>

namespace likeness::test {

/// A real browser at a phone's size, driven by WebDriver. It opens only files and the loopback address. What
/// it cannot do or find in time throws std::runtime_error, with the page's text.
class Browser {
public:
    enum class Engine { Chromium, WebKit };
    struct Options {
        Engine engine = Engine::Chromium;
        bool runsScripts = true;  ///< those of the page; evaluate() works either way
        bool isDark = false;
        /// What Chromium asks a server for. WebKit follows the system's locale.
        QString language = "en";
    };

    /// The engine's driver; empty where it is not installed.
    static QString program(Engine engine = Engine::Chromium);

    Browser() : Browser(Options()) {}
    explicit Browser(const Options& options);
    ~Browser();

    void open(const QString& url);
    void reload();
    /// Only Chromium can.
    void setOffline(bool offline);
    /// As a setting for large text does, until another page is opened.
    void setTextSize(int percent);

    QJsonValue evaluate(const QString& expression);
    /// Returns the expression's value, once that is true or not empty.
    QJsonValue waitFor(const QString& expression);
    void waitForText(const QString& text);
    /// Waits for a visible button that starts with this text and can be tapped, and taps its middle.
    void tap(const QString& text);
    void tapFirst(const QString& selector);
    /// Replaces the text of a field, by default the first.
    void type(const QString& text, const QString& selector = "input:enabled");

    /// Whether the page is no wider than the screen, once its pictures are there. Chromium also saves a
    /// picture in $LIKENESS_TEST_PICTURES, where that is set.
    bool fitsTheScreen(const QString& name);
    /// Those that run over two lines.
    QStringList brokenWords();

    /// Uncaught exceptions, and what the page's security policy blocked. WebKit tells none while a page
    /// loads.
    QStringList errors;

private:
    void startDriver();
    void stop();
    QJsonObject capabilities() const;
    QJsonValue request(const QByteArray& verb, const QString& path, const QJsonObject& body = {});
    QJsonValue devTools(const QString& method, const QJsonObject& parameters);
    /// Returns the element's path.
    QString tapElement(const QString& expression);

    const Options options_;
    QTemporaryDir profile_;
    QProcess display_;
    QProcess driver_;
    QNetworkAccessManager network_;
    QString address_;  ///< the driver's, and then the session's
    bool hasSession_ = false;
};

}  // namespace likeness::test

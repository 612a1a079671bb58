#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace likeness::test {

/// Headless Chromium at a phone's size, driven through its DevTools pipe. What it cannot do or find in time
/// throws std::runtime_error, with the page's text.
class Browser {
public:
    /// Empty where it is not installed.
    static QString program();

    Browser();
    ~Browser();

    void open(const QString& url);
    void reload();
    void setOffline(bool offline);
    QJsonValue evaluate(const QString& script);
    /// Returns the script's value, once that is true or not empty.
    QJsonValue waitFor(const QString& script);
    void waitForText(const QString& text);
    /// Waits for a button that starts with this text and can be tapped, and taps its middle.
    void tap(const QString& text);
    void tapFirst(const QString& selector);
    /// Replaces the text of the page's field.
    void type(const QString& text);
    /// Also saves a picture in $LIKENESS_TEST_PICTURES, where that is set.
    bool fitsTheScreen(const QString& name);

    /// Uncaught exceptions, and what the page's security policy blocked.
    QStringList errors;

private:
    QJsonObject command(const QString& method, const QJsonObject& parameters = {});
    void tapElement(const QString& script);

    QTemporaryDir profile_;
    QProcess process_;
    QByteArray unread_;
    QString session_;
    int lastCommand_ = 0;
};

}  // namespace likeness::test

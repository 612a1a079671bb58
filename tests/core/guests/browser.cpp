#include "tests/core/guests/browser.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTest>

#include "tests/support/paths.h"

namespace likeness::test {
namespace {

constexpr int kBrowserPatienceMs = 90'000;
constexpr int kPhoneWidth = 375;
constexpr int kPhoneHeight = 667;

QString scriptString(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact) + "[0]";
}

}  // namespace

QString Browser::program() {
    return QStandardPaths::findExecutable("chromium");
}

Browser::Browser() {
    process_.setStandardErrorFile(QProcess::nullDevice());
    // The pipe is descriptors 3 and 4. The sandbox does not start for root, as which a container runs.
    process_.start("sh", {"-c", R"(exec "$@" 3<&0 4>&1 </dev/null >&2)", "sh", program(), "--headless",
                          "--remote-debugging-pipe", "--no-sandbox", "--disable-gpu",
                          "--disable-dev-shm-usage", "--disable-background-networking",
                          "--disable-component-update", "--disable-extensions", "--no-first-run",
                          "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                          "--user-data-dir=" + profile_.path(), "about:blank"});
    const QJsonValue target = command("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    session_ = command("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})
                   .value("sessionId")
                   .toString();
    for (const char* domain : {"Runtime.enable", "Log.enable", "Network.enable"}) command(domain);
    command("Emulation.setDeviceMetricsOverride",
            {{"width", kPhoneWidth}, {"height", kPhoneHeight}, {"deviceScaleFactor", 1}, {"mobile", true}});
}

Browser::~Browser() {
    process_.closeWriteChannel();  // which ends it
    if (process_.waitForFinished()) return;
    process_.kill();
    process_.waitForFinished();
}

QJsonObject Browser::command(const QString& method, const QJsonObject& parameters) {
    QJsonObject request{{"id", ++lastCommand_}, {"method", method}, {"params", parameters}};
    if (!session_.isEmpty()) request["sessionId"] = session_;
    process_.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    for (;;) {
        while (!unread_.contains('\0')) {
            if (process_.bytesAvailable() == 0 && !process_.waitForReadyRead(kBrowserPatienceMs))
                throw std::runtime_error("Chromium did not answer " + method.toStdString());
            unread_ += process_.readAll();
        }
        const QByteArray text = unread_.first(unread_.indexOf('\0'));
        unread_.remove(0, text.size() + 1);
        const QJsonObject message = QJsonDocument::fromJson(text).object();
        if (message["id"].toInt() == lastCommand_) return message["result"].toObject();
        if (message["method"].toString() == "Runtime.exceptionThrown" ||
            message["params"]["entry"]["source"].toString() == "security")
            errors << text;
    }
}

void Browser::open(const QString& url) {
    evaluate("window.isOld = true");
    command("Page.navigate", {{"url", url}});
    waitFor("!window.isOld && document.readyState === 'complete'");
}

void Browser::reload() {
    evaluate("window.isOld = true");
    command("Page.reload");
    waitFor("!window.isOld && document.readyState === 'complete'");
}

void Browser::setOffline(bool offline) {
    command("Network.emulateNetworkConditions",
            {{"offline", offline}, {"latency", 0}, {"downloadThroughput", -1}, {"uploadThroughput", -1}});
}

QJsonValue Browser::evaluate(const QString& script) {
    return command("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})
        .value("result")["value"];
}

QJsonValue Browser::waitFor(const QString& script) {
    for (const QDeadlineTimer deadline(kBrowserPatienceMs); !deadline.hasExpired(); QTest::qWait(80)) {
        const QJsonValue value = evaluate(script);
        if (value.toBool() || value.isObject() || !value.toString().isEmpty()) return value;
    }
    throw std::runtime_error(("Waited for " + script +
                              "\nin: " + evaluate("document.body.innerText").toString() + errors.join('\n'))
                                 .toStdString());
}

void Browser::waitForText(const QString& text) {
    waitFor(QString("document.body.innerText.includes(%1)").arg(scriptString(text)));
}

void Browser::tapElement(const QString& script) {
    const QJsonValue middle = waitFor(QString(R"({
        const found = %1;
        found?.scrollIntoView({block: 'center'});
        const area = found?.getBoundingClientRect();
        area && ({x: area.x + area.width / 2, y: area.y + area.height / 2});
    })")
                                          .arg(script));
    for (const char* type : {"mousePressed", "mouseReleased"})
        command(
            "Input.dispatchMouseEvent",
            {{"type", type}, {"x", middle["x"]}, {"y", middle["y"]}, {"button", "left"}, {"clickCount", 1}});
}

void Browser::tap(const QString& text) {
    tapElement(
        QString("[...document.querySelectorAll('button:enabled')].find(b => b.textContent.startsWith(%1))")
            .arg(scriptString(text)));
}

void Browser::tapFirst(const QString& selector) {
    tapElement(QString("document.querySelector(%1)").arg(scriptString(selector)));
}

void Browser::type(const QString& text) {
    tapFirst("input:enabled");
    evaluate("document.activeElement.select()");
    command("Input.insertText", {{"text", text}});
}

bool Browser::fitsTheScreen(const QString& name) {
    waitFor(
        "!!document.querySelector('fieldset:enabled') && [...document.images].every(i => i.naturalWidth > "
        "0)");
    if (const QString folder = qEnvironmentVariable("LIKENESS_TEST_PICTURES"); !folder.isEmpty())
        writeFile(
            folder + '/' + name + ".png",
            QByteArray::fromBase64(command("Page.captureScreenshot").value("data").toString().toLatin1()));
    return evaluate("document.documentElement.scrollWidth").toInt() <= kPhoneWidth;
}

}  // namespace likeness::test

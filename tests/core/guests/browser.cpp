#include "tests/core/guests/browser.h"

#include <sys/prctl.h>

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTest>

#include <csignal>

#include "tests/support/paths.h"

namespace likeness::test {
namespace {

constexpr int kBrowserPatienceMs = 90'000;
constexpr int kPhoneWidth = 375;
constexpr int kPhoneHeight = 667;

constexpr auto kWatchForErrors = R"(
    if (!window.errorsSeen) {
        window.errorsSeen = [];
        for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
            addEventListener(type, event => errorsSeen.push(
                `${type}: ${event.message || event.reason || event.violatedDirective}`));
    })";

QString scriptString(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact) + "[0]";
}

void endProcess(QProcess& process) {
    process.terminate();
    if (process.state() == QProcess::NotRunning || process.waitForFinished()) return;
    process.kill();
    process.waitForFinished();
}

}  // namespace

QString Browser::program(Engine engine) {
    if (engine == Engine::Chromium) return QStandardPaths::findExecutable("chromedriver");
    return QStandardPaths::findExecutable("Xvfb").isEmpty()
               ? QString()
               : QStandardPaths::findExecutable("WebKitWebDriver");
}

Browser::Browser(const Options& options) : options_(options) {
    network_.setProxy(QNetworkProxy::NoProxy);
    try {
        startDriver();
        const QJsonObject wishes{{"capabilities", QJsonObject{{"alwaysMatch", capabilities()}}}};
        address_ += "/session/" + request("POST", "/session", wishes)["sessionId"].toString();
        hasSession_ = true;
        request("POST", "/timeouts", {{"script", kBrowserPatienceMs}});
        if (options_.engine == Engine::WebKit) {
            // The window is larger than the page by its bars.
            const QJsonValue bars = evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]");
            request("POST", "/window/rect",
                    {{"width", kPhoneWidth + bars[0].toInt()}, {"height", kPhoneHeight + bars[1].toInt()}});
            return;
        }
        devTools("Page.addScriptToEvaluateOnNewDocument", {{"source", kWatchForErrors}});
        devTools(
            "Emulation.setDeviceMetricsOverride",
            {{"width", kPhoneWidth}, {"height", kPhoneHeight}, {"deviceScaleFactor", 1}, {"mobile", true}});
        const QJsonObject scheme{{"name", "prefers-color-scheme"},
                                 {"value", options_.isDark ? "dark" : "light"}};
        devTools("Emulation.setEmulatedMedia", {{"features", QJsonArray{scheme}}});
    } catch (...) {
        stop();
        throw;
    }
}

Browser::~Browser() {
    stop();
}

void Browser::startDriver() {
    // An exception ends a test program without running any destructor.
    for (QProcess* process : {&display_, &driver_})
        process->setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(name, profile_.path());
    if (options_.engine == Engine::WebKit) {
        // It has no headless mode. The X server prints the number of the display that it found free.
        display_.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"});
        if (!display_.waitForReadyRead(kBrowserPatienceMs)) throw std::runtime_error("Xvfb did not start");
        environment.insert("DISPLAY", ':' + display_.readAll().trimmed());
        environment.insert("GDK_BACKEND", "x11");
        environment.insert("GTK_THEME", options_.isDark ? "Adwaita:dark" : "Adwaita");
        environment.insert("GIO_USE_PROXY_RESOLVER", "dummy");
        environment.insert("NO_AT_BRIDGE", "1");
        environment.insert("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
    }
    QTcpServer freePort;
    freePort.setProxy(QNetworkProxy::NoProxy);
    if (!freePort.listen(QHostAddress::LocalHost)) throw std::runtime_error("No port is free");
    const QString port = QString::number(freePort.serverPort());
    freePort.close();
    driver_.setProcessEnvironment(environment);
    driver_.setStandardOutputFile(QProcess::nullDevice());
    driver_.setStandardErrorFile(QProcess::nullDevice());
    driver_.start(program(options_.engine), {"--port=" + port});  // both listen on the loopback address alone
    address_ = "http://127.0.0.1:" + port;
    for (const QDeadlineTimer deadline(kBrowserPatienceMs);; QTest::qWait(50)) {
        try {
            request("GET", "/status");
            return;
        } catch (const std::runtime_error&) {
            if (deadline.hasExpired() || driver_.state() == QProcess::NotRunning) throw;
        }
    }
}

QJsonObject Browser::capabilities() const {
    if (options_.engine == Engine::WebKit) {
        QJsonArray arguments{"--automation"};
        if (!options_.runsScripts) arguments << "--enable-javascript-markup=false";
        return {{"webkitgtk:browserOptions", QJsonObject{{"args", arguments}}}};
    }
    // The sandbox does not start for root, as which a container runs.
    const QJsonArray arguments{"--headless",
                               "--remote-debugging-pipe",
                               "--no-sandbox",
                               "--disable-gpu",
                               "--disable-dev-shm-usage",
                               "--disable-component-update",
                               "--disable-extensions",
                               "--no-proxy-server",
                               "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                               "--accept-lang=" + options_.language,
                               "--user-data-dir=" + profile_.filePath("chromium")};
    const QJsonObject settings{
        {"profile.managed_default_content_settings.javascript", options_.runsScripts ? 1 : 2}};
    return {{"goog:chromeOptions", QJsonObject{{"args", arguments}, {"prefs", settings}}}};
}

void Browser::stop() {
    try {
        if (hasSession_) request("DELETE", "");  // which ends the browser
    } catch (const std::runtime_error& error) {
        qWarning("%s", error.what());
    }
    endProcess(driver_);
    endProcess(display_);
}

QJsonValue Browser::request(const QByteArray& verb, const QString& path, const QJsonObject& body) {
    QNetworkRequest call(address_ + path);
    call.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    call.setTransferTimeout(kBrowserPatienceMs);
    const std::unique_ptr<QNetworkReply> reply(
        network_.sendCustomRequest(call, verb, verb == "POST" ? QJsonDocument(body).toJson() : QByteArray()));
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    const QJsonValue value = QJsonDocument::fromJson(reply->readAll())["value"];
    if (reply->error() != QNetworkReply::NoError)
        throw std::runtime_error(QString("%1 %2: %3 %4")
                                     .arg(path, QJsonDocument(body).toJson(QJsonDocument::Compact),
                                          value["error"].toString(reply->errorString()),
                                          value["message"].toString())
                                     .toStdString());
    return value;
}

QJsonValue Browser::devTools(const QString& method, const QJsonObject& parameters) {
    return request("POST", "/goog/cdp/execute", {{"cmd", method}, {"params", parameters}});
}

void Browser::open(const QString& url) {
    if (!QUrl(url).isLocalFile() && QUrl(url).host() != "127.0.0.1")
        qFatal("Tests keep to the loopback address.");
    // An address that differs only after its # would load nothing.
    for (const QString& each : {QString("about:blank"), url}) request("POST", "/url", {{"url", each}});
}

void Browser::reload() {
    request("POST", "/refresh");
}

void Browser::setOffline(bool offline) {
    devTools("Network.enable", {});
    devTools("Network.emulateNetworkConditions",
             {{"offline", offline}, {"latency", 0}, {"downloadThroughput", -1}, {"uploadThroughput", -1}});
}

void Browser::setTextSize(int percent) {
    evaluate("document.documentElement.style.fontSize = ''");
    evaluate(QString("document.documentElement.style.fontSize = "
                     "parseFloat(getComputedStyle(document.documentElement).fontSize) * %1 / 100 + 'px'")
                 .arg(percent));
}

QJsonValue Browser::evaluate(const QString& expression) {
    const QString script = QString(kWatchForErrors) + " return [(" + expression + "), errorsSeen.splice(0)];";
    const QJsonValue result = request("POST", "/execute/sync", {{"script", script}, {"args", QJsonArray()}});
    errors << result[1].toVariant().toStringList();
    return result[0];
}

QJsonValue Browser::waitFor(const QString& expression) {
    for (const QDeadlineTimer deadline(kBrowserPatienceMs); !deadline.hasExpired(); QTest::qWait(80)) {
        const QJsonValue value = evaluate(expression);
        if (value.toBool() || value.isObject() || !value.toString().isEmpty()) return value;
    }
    const QString text = evaluate("document.body.innerText").toString();
    throw std::runtime_error(
        ("Waited for " + expression + "\nin: " + text + errors.join('\n')).toStdString());
}

void Browser::waitForText(const QString& text) {
    waitFor(QString("document.body.innerText.includes(%1)").arg(scriptString(text)));
}

QString Browser::tapElement(const QString& expression) {
    const QJsonObject found =
        waitFor(QString("(found => (found?.scrollIntoView({block: 'center'}), found))(%1)").arg(expression))
            .toObject();
    const QString path = "/element/" + found.begin()->toString();
    request("POST", path + "/click");
    return path;
}

void Browser::tap(const QString& text) {
    tapElement(
        QString("[...(document.querySelector('dialog[open]') || document).querySelectorAll('button:enabled')]"
                ".find(each => each.getClientRects().length && each.textContent.startsWith(%1))")
            .arg(scriptString(text)));
}

void Browser::tapFirst(const QString& selector) {
    tapElement(QString("document.querySelector(%1)").arg(scriptString(selector)));
}

void Browser::type(const QString& text, const QString& selector) {
    tapFirst(selector);
    // Keys would reach only the letters that the X server's keyboard has.
    evaluate(QString("document.activeElement.select(), document.execCommand('insertText', false, %1)")
                 .arg(scriptString(text)));
}

bool Browser::fitsTheScreen(const QString& name) {
    waitFor(
        "!document.querySelector('fieldset:disabled') && "
        "[...document.images].every(image => image.naturalWidth > 0 || image.loading === 'lazy')");
    const bool isWebKit = options_.engine == Engine::WebKit;
    // WebKit's driver can hang in taking one.
    if (const QString folder = qEnvironmentVariable("LIKENESS_TEST_PICTURES"); !folder.isEmpty() && !isWebKit)
        writeFile(folder + '/' + name + ".png",
                  QByteArray::fromBase64(request("GET", "/screenshot").toString().toLatin1()));
    // A phone widens its view to hold the page, whereas WebKit's window may not go as narrow as was asked.
    return evaluate("document.documentElement.scrollWidth").toInt() <=
           (isWebKit ? evaluate("innerWidth").toInt() : kPhoneWidth);
}

QStringList Browser::brokenWords() {
    return evaluate(R"((() => {
        const broken = [];
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const range = document.createRange();
        while (texts.nextNode())
            for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
                range.setStart(texts.currentNode, word.index);
                range.setEnd(texts.currentNode, word.index + word[0].length);
                const pieces = [...range.getClientRects()].filter(piece => piece.width > 0);
                if (pieces.some(piece => piece.top !== pieces[0].top)) broken.push(word[0]);
            }
        return broken;
    })())")
        .toVariant()
        .toStringList();
}

}  // namespace likeness::test

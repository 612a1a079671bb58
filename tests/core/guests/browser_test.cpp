#include "tests/core/guests/browser.h"

#include <QTest>

#include "core/album/exports/exports.h"
#include "core/album/session/protocol.h"
#include "core/common/dates/date_parser.h"
#include "core/common/drawings/portrait.h"
#include "core/guests/family/guest_answer.h"
#include "core/guests/family/stories.h"
#include "core/photos/bare_jpeg.h"
#include "tests/core/guests/phone.h"
#include "tests/core/guests/sofa.h"
#include "tests/support/suite.h"

using namespace likeness;

using test::Browser;
using test::Sofa;

namespace {

/// Asks one question about a print with a caption, a back and a page, whatever an engine would think of it.
class OneQuestion : public guests::Service {
public:
    explicit OneQuestion(people::Prompt prompt) : question_{std::move(prompt), 0, false, {}, 1} {}

    static constexpr int kBackSide = 200;
    static constexpr int kPageSide = 240;

    void serve(const guests::Call& call, const guests::Respond& respond) override {
        using guests::Response;
        if (call.kind == guests::Call::Kind::Picture)
            return respond(
                Response::jpeg(photos::bareJpeg(drawings::portrait(1, 0, 30, call.picture.toInt()))));
        if (call.kind == guests::Call::Kind::Answer)
            step = question_.stepFor(guests::guestAnswer(call.body, question_).answer);
        const auto side = [](people::FaceId) {
            const auto picture = [](int pixels) { return guests::kPicturePath + QString::number(pixels); };
            return QJsonObject{{"face", 1},
                               {"picture", picture(160)},
                               {"whole", picture(160)},
                               {"back", picture(kBackSide)},
                               {"page", picture(kPageSide)},
                               {"caption", "<i>summer</i> 1934"}};
        };
        QJsonObject json =
            step.empty() ? album::questionJson(question_, side) : QJsonObject{{"type", "done"}};
        QJsonArray suggestions;
        if (const auto* who = question_.as<people::WhoQuestion>())
            for (const people::NamedPerson& person : who->likeliest)
                suggestions << QJsonObject{{"name", QString::fromStdString(person.name)}};
        json["suggestions"] = suggestions;
        json["answered"] = qint64(step.size());
        respond(Response::json(json));
    }

    people::Step step;

private:
    people::Question question_;
};

}  // namespace

class BrowserTest : public QObject {
    Q_OBJECT

    bool start(Browser::Engine engine = Browser::Engine::Chromium, const QString& language = "en",
               bool runsScripts = true) {
        if (Browser::program(engine).isEmpty()) return false;
        language_ = languages::Language::named(language).value();
        isWebKit_ = engine == Browser::Engine::WebKit;
        browser_ = std::make_unique<Browser>(
            Browser::Options{engine, runsScripts, language == "de" && !isWebKit_, language});
        return true;
    }

    QString text(const char* file, const char* english, int count = -1) const {
        return language_.translate(file, english, nullptr, count);
    }
    void tap(const char* file, const char* english) { browser_->tap(text(file, english)); }
    void waitForAnswers(int count) { browser_->waitForText(" · " + text("live", "%n answered", count)); }

    void join(const QString& url, const QString& name) {
        browser_->open(url);
        // WebKit asks for the system's language, so there the guest chooses.
        if (isWebKit_ && language_ != languages::Language())
            browser_->tapFirst("a[lang=" + language_.code() + ']');
        browser_->waitForText(text("live", "Welcome"));
        browser_->type(name);
        tap("live", "Start");
        waitForAnswers(0);
    }

    /// Of the picture to judge and the first way to answer, those that the guest must scroll to.
    QString partsOutOfSight() {
        return browser_
            ->evaluate(R"((scrollTo(0, 0), [
            '.pair img', '.single img', '.faces img', '.tile img', '.tile .row button', '.names button',
            '[data-kind=when] input', '[data-kind=born] input', '[data-kind=who] .main'
        ].filter(selector => {
            const part = !document.querySelector('dialog') && document.querySelector(selector);
            if (!part || part.matches('.names ~ form .main')) return false;
            const {x, y, width, height} = part.getBoundingClientRect();
            return !part.contains(document.elementFromPoint(x + width / 2, y + height * 0.8));
        }).join()))")
            .toString();
    }

    /// What must hold of every screen, at the usual size of text and at twice that.
    void inspect(const QString& screen, const QString& alwaysInSight) {
        for (const int percent : {200, 100}) {
            browser_->setTextSize(percent);
            browser_->waitFor(
                QString("document.body.classList.contains('large-text') === %1 > 100").arg(percent));
            const QString name = QString("%1-%2-%3").arg(screen, language_.code()).arg(percent);
            QVERIFY2(browser_->fitsTheScreen(name), qPrintable(name));
            QCOMPARE(name + browser_->brokenWords().join(' '), name);
            const QJsonValue buttons = browser_->evaluate(R"(
                [...(document.querySelector('dialog') || document).querySelectorAll('button')]
                    .filter(each => each.getClientRects().length).map(each => {
                        const {x, y, width, height} = each.getBoundingClientRect();
                        return [each.getAttribute('aria-label') || each.textContent,
                                document.elementFromPoint(x + width / 2, y + height - 2) === each,
                                each.scrollWidth > each.clientWidth];
                    }))");
            QStringList labels;
            bool isInSight = alwaysInSight.isEmpty();
            for (const auto button : buttons.toArray()) {
                const QJsonArray facts = button.toArray();
                labels << facts[0].toString();
                isInSight = isInSight || (labels.last() == alwaysInSight && facts[1].toBool());
                QVERIFY2(!facts[2].toBool(), qPrintable(name + " overflows " + labels.last()));
            }
            QVERIFY2(isInSight, qPrintable(name));
            if (!isWebKit_) QCOMPARE(name + partsOutOfSight(), name);
            QVERIFY2(!labels.contains("") && labels.removeDuplicates() == 0, qPrintable(name));
        }
    }
    void inspectQuestion(const QString& kind) {
        browser_->waitFor("!!document.querySelector('fieldset[data-kind=" + kind + "]:enabled')");
        inspect(kind, text("cards", "I don’t know"));
    }
    bool fitsOneScreen() {
        return browser_->evaluate("document.documentElement.scrollHeight <= innerHeight").toBool();
    }

    void pairAndStory(Sofa& sofa) {
        join(sofa.invite(people::allKinds(), people::Goal::Everything), "Al");
        inspectQuestion("same");
        QVERIFY(fitsOneScreen());
        browser_->tapFirst("figure button:enabled");
        inspect("photo", text("widgets", "Back"));
        QCOMPARE(browser_->evaluate("document.activeElement.textContent").toString(),
                 text("widgets", "Back"));
        tap("photo", "Tell its story");
        browser_->type("<b>Whitby</b>", "[name=place]");
        browser_->type("It rained.\nAll week.", "[name=story]");
        inspect("story", text("photo", "Save"));
        tap("photo", "Save");
        browser_->waitForText(text("live", "You told about %n photo(s).", 1));
        tap("cards", "Same");
        waitForAnswers(2);
        const std::vector<library::LogEntry> log = sofa.log();
        QCOMPARE(log.size(), 3U);
        QVERIFY(log[0].kind == "told place" && log[0].text == "<b>Whitby</b>" && log[0].answerer == "Al");
        QCOMPARE(log[1].text, "It rained.\nAll week.");
        QCOMPARE(log[2].kind, "same");
    }

    void names(Sofa& sofa) {
        join(sofa.invite({"who"}), "Bo");
        browser_->type("<i>Grandma</i>");
        tap("cards", "OK");
        browser_->waitForText(text("live", "You found %n photo(s) of %1.", 1).arg("<i>Grandma</i>"));
        inspectQuestion("who");
        tap("cards", "That’s me");
        inspect("me", text("widgets", "Back"));
        tap("cards", "OK");
        waitForAnswers(2);
        QVERIFY(sofa.log().back().text == "Bo" && sofa.log().back().answerer == "Bo");
    }

    void sheet(Sofa& sofa) {
        join(sofa.invite({"which"}), "Cy");
        inspectQuestion("which");
        QVERIFY(browser_->evaluate("!document.querySelector('[aria-pressed=true], .main')").toBool());
        const auto before = std::ssize(sofa.log());
        browser_->tapFirst(".tile [value=yes]");
        browser_->reload();
        tap("cards", "No to the rest");
        const int faces = browser_->evaluate("document.querySelectorAll('.tile').length").toInt();
        browser_->tap(text("cards", "Done: %1 yes, %2 no").arg(1).arg(faces - 1));
        waitForAnswers(1);
        const std::vector<library::LogEntry> log = sofa.log();
        QCOMPARE(log.at(before).kind, "same");
        QCOMPARE(std::ranges::count(log, "different", &library::LogEntry::kind), faces - 1);
    }

    void orderAndDates(Sofa& sofa) {
        join(sofa.invite({"greater"}, people::Goal::Latest), "Di");
        inspectQuestion("greater");
        tap("cards", "The left one");
        waitForAnswers(1);
        QCOMPARE(sofa.log().back().kind, "newer");

        // Every example that the page gives must be understood.
        const QStringList examples =
            text("cards", "Such as: 1975, June 1975, about 1975, 1970s").section(':', 1).split(',');
        QStringList meant;
        for (const QString& example : examples)
            meant << QString::fromStdString(dates::parseDate(example.toStdString()).text());
        QCOMPARE(meant, (QStringList{"1975", "1975-06", "about 1975", "1970s"}));
        for (const char* kind : {"born", "when"}) {
            join(sofa.invite({kind}, people::Goal::Years), QString("Eli ") + kind);
            inspectQuestion(kind);
            browser_->type("3/4/1975");
            tap("cards", "OK");
            browser_->waitFor("!document.getElementById('trouble').hidden");
            browser_->type(examples[2]);
            tap("cards", "OK");
            browser_->waitForText(text("live", "You helped with %n date(s).", 1));
            QCOMPARE(sofa.log().back().text, "about 1975");
        }
    }

    void disputedDate() {
        OneQuestion service(people::WhenQuestion{1, {dates::parseDate("1942"), dates::parseDate("2015")}});
        {
            const guests::Invitation invitation(service, {});
            join(invitation.url(), "Gus");
            browser_->waitForText(text("cards", "This may settle the year of its whole folder."));
            inspect("disputed", text("cards", "OK"));
            browser_->type("1943");
            tap("cards", "OK");
            browser_->waitForText(text("live", "Thank you!"));
        }
        QCOMPARE(service.step.size(), 1U);
        QCOMPARE(service.step[0].date()->text(), "1943");
    }

    void writtenName(bool isRight) {
        std::vector<people::NamedPerson> likeliest;
        for (const char* name : {"Margaret", "Ada", "Ada", "Bo", "Cy", "Di", "Eli"})
            likeliest.push_back({name, "id" + std::to_string(likeliest.size())});
        OneQuestion service(people::WhoQuestion{1, likeliest, people::WrittenIn::FileName});
        {
            const guests::Invitation invitation(service, {});
            join(invitation.url(), "Flo");
            for (const QString& words :
                 {text("cards", "%1?").arg("Margaret"), text("cards", "The file name says so."),
                  QString("<i>summer</i> 1934")})
                browser_->waitForText(words);
            if (isRight) {
                inspect("written", text("cards", "I don’t know"));
                for (const auto& [link, side] : {std::pair("Turn it over", OneQuestion::kBackSide),
                                                 std::pair("Show its page", OneQuestion::kPageSide)}) {
                    tap("photo", link);
                    browser_->waitFor(
                        QString("document.querySelector('dialog img').naturalWidth === %1").arg(side));
                }
                tap("widgets", "Back");
                tap("cards", "Yes");
            } else {
                tap("cards", "Somebody else");
                inspect("names", text("cards", "I don’t know"));
                tap("cards", "More names");
                browser_->tap("Eli");
            }
            browser_->waitForText(text("live", "Thank you!"));
        }
        QVERIFY(service.step.at(0).as<people::Naming>()->person == (isRight ? "id0" : "id6"));
    }

    std::unique_ptr<Browser> browser_;
    languages::Language language_;
    bool isWebKit_ = false;

private Q_SLOTS:
    void cleanup() {
        if (const auto browser = std::move(browser_)) QCOMPARE(browser->errors.join('\n'), "");
    }

    void everyKindOfQuestionIsAnswered_data() {
        QTest::addColumn<bool>("isWebKit");
        QTest::addColumn<QString>("language");
        QTest::newRow("Chromium de") << false << "de";
#ifndef __SANITIZE_ADDRESS__  // the others run the same C++
        QTest::newRow("Chromium fr") << false << "fr";
        QTest::newRow("Chromium es") << false << "es";
        QTest::newRow("WebKit en") << true << "en";
        QTest::newRow("WebKit de") << true << "de";
#endif
    }
    void everyKindOfQuestionIsAnswered() {
        QFETCH(bool, isWebKit);
        QFETCH(QString, language);
        if (!start(isWebKit ? Browser::Engine::WebKit : Browser::Engine::Chromium, language))
            QSKIP("This browser's driver is not installed.");
        QCOMPARE(text("cards", "Same") == "Same", language == "en");
        Sofa sofa;
        pairAndStory(sofa);
        names(sofa);
        sheet(sofa);
        orderAndDates(sofa);
        disputedDate();
        for (const bool isRight : {true, false}) writtenName(isRight);

        browser_->open(sofa.invite({"same"}).replace("/#", "/?lang=" + language + '#'));
        browser_->waitForText(text("live", "Welcome"));
        inspect("join", {});
        QVERIFY(
            browser_->evaluate("document.body.innerText").toString().contains(language_.translationNotice()));
    }

    void anOldBrowserGetsASentence() {
        Sofa sofa;
        if (!start(Browser::Engine::Chromium, "de", false)) QSKIP("Chromium's driver is not installed.");
        browser_->open(sofa.invite({"same"}));
        browser_->waitForText("mindestens Safari 15.4");

        start();
        browser_->open(sofa.invite({"same"}));
        QVERIFY(!browser_->evaluate("document.body.innerText").toString().contains("Safari"));
        browser_->evaluate("delete window.HTMLDialogElement, start()");
        browser_->waitForText("at least Safari 15.4");
    }

    void aStoryThatWasNotSavedIsAskedAbout() {
        if (!start(Browser::Engine::Chromium, "de")) QSKIP("Chromium's driver is not installed.");
        Sofa sofa;
        join(sofa.invite({"same"}), "Ada");
        browser_->tapFirst("figure button:enabled");
        tap("photo", "Tell its story");
        browser_->type("In <b>Gran’s</b> garden", "[name=story]");
        tap("widgets", "Back");
        tap("cards", "Same");
        browser_->waitForText("In <b>Gran’s</b> garden");
        inspect("unsaved", text("photo", "Save it"));
        tap("widgets", "Back");
        QVERIFY(sofa.log().empty());
        browser_->reload();
        tap("cards", "Different");
        tap("photo", "Save it");
        waitForAnswers(2);
        QCOMPARE(sofa.log().at(0).text, "In <b>Gran’s</b> garden");
        QCOMPARE(sofa.log().at(1).kind, "different");
    }

    void aGuestWhoseAnswersSeemRandomIsToldOfThePause() {
        if (!start(Browser::Engine::Chromium, "de")) QSKIP("Chromium's driver is not installed.");
        Sofa sofa;
        const QString url = sofa.invite({"which"});
        test::Phone other(url);
        other.join("Bo");
        QCOMPARE(other.question().value("type"), "question");  // so that more may come for a careful guest
        test::Phone phone(url);
        phone.join("Ada");
        int answers = 0;
        for (QJsonObject sheet; (sheet = phone.question()).value("type") == "question"; ++answers) {
            QJsonArray marks;
            while (marks.size() < sheet.value("faces").toArray().size())
                marks << (marks.size() % 2 ? "yes" : "no");
            QCOMPARE(phone.answer(sheet, {{"answer", marks}}), 200);
        }
        QCOMPARE(phone.question().value("type"), "done");
        QVERIFY(!other.question().contains("paused"));

        // A later invitation still counts them, as the host's list does.
        browser_->open(sofa.invite({"which"}));
        browser_->type("Ada");
        tap("live", "Start");
        waitForAnswers(answers);
        browser_->waitForText(text("live", "Time for a break"));
        inspect("paused", {});
    }

    void theWebAlbumFollowsTheTextSizeAndCutsNoStory() {
        if (!start()) QSKIP("Chromium's driver is not installed.");
        Sofa sofa;
        const album::Snapshot album = sofa.with([](album::Album& open) {
            open.session().name(1, {"Ada"});
            guests::keepStories(
                open, "Aunt Hilde", open.catalog().faces.at(1).photo,
                {{"place", "Whitby"},
                 {"occasion", "First day of school"},
                 {"story",
                  "Karl dropped his satchel into the river that day. Mother scolded him all the way home, "
                  "and then bought him another."}});
            return open.snapshot();
        });
        exports::write(album, exports::formatNamed("html"), sofa.path("album.html"),
                       {.workerProgram = test::program()});
        browser_->open(QUrl::fromLocalFile(sofa.path("album.html")).toString());
        QCOMPARE(browser_->evaluate("document.querySelectorAll('li cite').length"), 1);
        for (const int percent : {100, 200}) {
            browser_->setTextSize(percent);
            browser_->evaluate("scrollTo(0, 0)");
            QVERIFY(browser_->fitsTheScreen(QString("album-top-%1").arg(percent)));
            browser_->evaluate("document.querySelector('li.told').scrollIntoView()");
            QVERIFY(browser_->fitsTheScreen(QString("album-story-%1").arg(percent)));
            QCOMPARE(browser_->brokenWords(), QStringList());
            QCOMPARE(
                browser_->evaluate("parseFloat(getComputedStyle(document.querySelector('li bdi')).fontSize)"),
                16 * percent / 100);
            QVERIFY(browser_->evaluate("document.querySelector('li blockquote').offsetWidth").toInt() > 340);
            QCOMPARE(
                browser_->evaluate("getComputedStyle(document.querySelector('li blockquote bdi')).overflow"),
                "visible");
        }
        browser_->tapFirst("li.told a");
        QVERIFY(browser_->fitsTheScreen("album-viewer-200"));
    }

    void aGuestKeepsTheirPlaceUntilTheyAreSentAway() {
        if (!start()) QSKIP("Chromium's driver is not installed.");
        Sofa sofa;
        join(sofa.invite({"same"}), "<b>Ada</b>");
        browser_->waitFor("Array.from(document.images, image => image.naturalWidth).join() === '400,400'");
        browser_->tapFirst("figure button:enabled");
        browser_->tap("Tell its story");
        browser_->type("Half a story", "[name=story]");
        browser_->reload();
        browser_->tapFirst("figure button:enabled");
        browser_->tap("Tell its story");
        browser_->waitFor("document.querySelector('textarea').value === 'Half a story'");
        browser_->tap("Back");
        browser_->tap("Same");
        browser_->tap("Throw it away");
        waitForAnswers(1);
        browser_->reload();
        browser_->tap("Undo");
        waitForAnswers(0);
        QVERIFY(sofa.log().empty());

        QVERIFY(browser_->fitsTheScreen("same"));
        browser_->setOffline(true);
        browser_->tap("Different");
        browser_->waitForText("No connection");
        QVERIFY(sofa.log().empty());
        browser_->setOffline(false);
        browser_->reload();
        waitForAnswers(1);
        QCOMPARE(sofa.log().size(), 1U);
        QCOMPARE(sofa.log().front().kind, "different");

        const auto comeBack = [&] {
            browser_->type("<B>ada</B>");
            browser_->tap("Start");
            browser_->tap("Yes, that was me");
            browser_->waitForText("<b>Ada</b> · 1 answered");
        };
        browser_->evaluate("localStorage.clear()");
        browser_->reload();
        comeBack();
        test::Phone(browser_->evaluate("location.href").toString()).join("<b>Ada</b>", "continue");
        browser_->tap("I don’t know");
        browser_->waitForText("Your last tap was not saved");
        comeBack();
        sofa.guestList().sendAway("<b>Ada</b>");
        browser_->tap("I don’t know");
        browser_->waitForText("The host has ended your visit");
        QCOMPARE(sofa.log().size(), 1U);
    }
};

LIKENESS_TEST(BrowserTest)
#include "browser_test.moc"

#include "tests/core/guests/browser.h"

#include <QTest>

#include "core/album/session/protocol.h"
#include "core/common/drawings/portrait.h"
#include "core/guests/family/guest_answer.h"
#include "core/photos/bare_jpeg.h"
#include "tests/core/guests/phone.h"
#include "tests/core/guests/sofa.h"
#include "tests/support/suite.h"

using namespace likeness;

using test::Sofa;

namespace {

/// Asks one question, whatever an engine would think of it.
class OneQuestion : public guests::Service {
public:
    explicit OneQuestion(people::Prompt prompt) : question_{std::move(prompt), 0, false, {}, 1} {}

    void serve(const guests::Call& call, const guests::Respond& respond) override {
        using guests::Response;
        if (call.kind == guests::Call::Kind::Picture)
            return respond(Response::jpeg(photos::bareJpeg(drawings::portrait(1, 0, 30, 160))));
        try {
            if (call.kind == guests::Call::Kind::Answer)
                step = question_.stepFor(guests::guestAnswer(call.body, question_));
        } catch (const people::UnfitAnswer& unfit) {
            return respond(Response::refusal(guests::Status::BadRequest, unfit.what()));
        }
        const auto side = [](people::FaceId) {
            return QJsonObject{{"face", 1}, {"picture", "api/picture/1"}};
        };
        QJsonObject json =
            step.empty() ? album::questionJson(question_, side) : QJsonObject{{"type", "done"}};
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

    void join(const QString& url, const QString& name) {
        browser_->open(url);
        browser_->type(name);
        browser_->tap("Start");
        browser_->waitForText(name + " · 0 answered");
    }

    std::unique_ptr<test::Browser> browser_;

private Q_SLOTS:
    void initTestCase() {
        if (test::Browser::program().isEmpty())
            QSKIP("Chromium is not installed, so the pages were not tested.");
        browser_ = std::make_unique<test::Browser>();
    }
    void cleanup() { QCOMPARE(std::exchange(browser_->errors, {}).join('\n'), ""); }

    void aPairOutlastsAReloadAndADroppedConnection() {
        Sofa sofa;
        join(sofa.invite({"same"}), "<b>Ada</b>");
        QVERIFY(browser_->fitsTheScreen("same"));
        browser_->waitFor("Array.from(document.images, image => image.naturalWidth).join() === '400,400'");
        browser_->tapFirst("figure button:enabled");
        QVERIFY(browser_->fitsTheScreen("whole"));
        browser_->tap("Back");
        browser_->tap("Same");
        browser_->waitForText("1 answered");
        browser_->reload();
        browser_->tap("Undo");
        browser_->waitForText("0 answered");
        QVERIFY(sofa.log().empty());

        QVERIFY(browser_->fitsTheScreen("same"));
        browser_->setOffline(true);
        browser_->tap("Different");
        browser_->waitForText("No connection");
        QVERIFY(sofa.log().empty());
        browser_->setOffline(false);
        browser_->reload();
        browser_->waitForText("1 answered");
        QCOMPARE(sofa.log().size(), 1U);
        QCOMPARE(sofa.log().front().kind, "different");

        browser_->evaluate("localStorage.clear()");
        browser_->reload();
        browser_->type("<B>ada</B>");
        QVERIFY(browser_->fitsTheScreen("join"));
        browser_->tap("Start");
        browser_->tap("Yes, that was me");
        browser_->waitForText("<b>Ada</b> · 1 answered");

        test::Phone(browser_->evaluate("location.href").toString()).join("<b>Ada</b>", "continue");
        browser_->tap("Not sure");
        browser_->waitForText("Your last tap was not saved");
    }

    void namesSheetsAndOrder() {
        Sofa sofa;
        join(sofa.invite({"who"}), "Bo");
        browser_->type("<i>Grandma</i>");
        browser_->tap("OK");
        browser_->waitForText("1 answered");
        QVERIFY(browser_->fitsTheScreen("who"));
        browser_->tap("<i>Grandma</i>");
        browser_->waitForText("2 answered");
        QCOMPARE(sofa.log().at(1).identity, sofa.log().at(0).identity);
        sofa.with([](album::Album& album) { album.withdrawAnswersOf("Bo"); });

        join(sofa.invite({"which"}), "Cy");
        QVERIFY(browser_->fitsTheScreen("which"));
        QVERIFY(browser_->evaluate("!document.querySelector('[aria-pressed=true], .main:enabled')").toBool());
        browser_->tapFirst(".tile [value=yes]");
        browser_->reload();
        const int faces = browser_->waitFor("document.querySelector('.tile') && `${kept.draft.marks.length}`")
                              .toString()
                              .toInt();
        if (faces > 1) browser_->tap("No to the rest");
        browser_->tap("Done: 1 yes");
        browser_->waitForText("1 answered");
        const std::vector<library::LogEntry> sheet = sofa.log();
        QCOMPARE(sheet.front().kind, "same");
        QCOMPARE(std::ranges::count(sheet, "different", &library::LogEntry::kind), faces - 1);

        join(sofa.invite({"greater"}, people::Goal::Latest), "Di");
        QVERIFY(browser_->fitsTheScreen("greater"));
        browser_->tap("The left one");
        browser_->waitForText("1 answered");
        QCOMPARE(sofa.log().back().kind, "newer");
    }

    void dates() {
        for (const people::Prompt& prompt :
             {people::Prompt(people::WhenQuestion{1}), people::Prompt(people::BornQuestion{{1, 2}, "Ada"})}) {
            OneQuestion service(prompt);
            {
                const guests::Invitation invitation(service, {});
                join(invitation.url(), "Ada");
                QVERIFY(browser_->fitsTheScreen(
                    prompt.index() == people::Prompt(people::WhenQuestion()).index() ? "when" : "born"));
                browser_->type("3/4/1975");
                browser_->tap("OK");
                browser_->waitFor("!document.getElementById('trouble').hidden");
                browser_->type("About 1975");
                browser_->tap("OK");
                browser_->waitForText("Thank you");
            }
            QCOMPARE(service.step.at(0).date().value().text(), "about 1975");
        }
    }

    void cleanupTestCase() { browser_.reset(); }
};

LIKENESS_TEST(BrowserTest)
#include "browser_test.moc"

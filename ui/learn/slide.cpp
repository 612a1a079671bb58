#include "ui/learn/slide.h"

#include <QLocale>

#include "core/crowd/theory.h"
#include "core/learn/lesson_text.h"
#include "core/learn/narration.h"
#include "core/learn/published.h"
#include "core/learn/wording.h"
#include "ui/learn/pictures.h"
#include "ui/learn/question_slide.h"
#include "ui/learn/round_slide.h"

namespace likeness::ui::learn {
namespace {

Ink verdictOf(const Frame& frame) {
    if (!frame.truthShown) return Ink::Quiet;
    if (frame.isFinished() && !frame.recording->result()->nobodyCouldTell())
        return frame.recording->isRight() ? Ink::Good : Ink::Bad;
    const crowd::Answered* answered = frame.answered();
    const bool wrong =
        answered && answered->answer != crowd::Answer::Unsure &&
        frame.items().truth.contradicts(answered->question, answered->answer == crowd::Answer::Yes);
    return wrong ? Ink::Bad : Ink::Quiet;
}

std::vector<slides::Sign> keyOf(const Frame& frame) {
    const crowd::Settings& settings = frame.recording->settings();
    const lessons::ItemSet& items = frame.items();
    std::vector<slides::Sign> signs{{"†", Ink::Text, QObject::tr("beyond what was published")}};
    const auto addIf = [&](bool shown, const slides::Sign& sign) {
        if (shown) signs.push_back(sign);
    };
    const bool tree = !frame.state.bracket.empty() && !(items.hasTypes && frame.isFinished());
    const bool ages = items.hasValues && items.style == lessons::ItemStyle::Faces && items.size() <= 32;
    addIf(settings.budget.has_value(), {"…", Ink::Text, QObject::tr("ended early by the budget")});
    addIf(frame.recording->scene().answers || settings.budget,
          {"?", Ink::Accent, QObject::tr("no majority: not decided")});
    addIf(frame.truthShown, {"✗", Ink::Bad, QObject::tr("a wrong answer or decision")});
    addIf(frame.truthShown && tree, {"★", Ink::Good, QObject::tr("truly the greatest in the tree")});
    addIf(frame.truthShown && ages, {"18", Ink::Quiet, QObject::tr("the true age")});
    addIf(settings.rounds.has_value(), {"2", Ink::Accent, QObject::tr("wins in the heat")});
    addIf(settings.problem == crowd::Problem::Correlated,
          {"×4", Ink::Text, QObject::tr("stands for four items")});
    signs.push_back({"3:1", Ink::Text, QObject::tr("answers for and against")});
    return signs;
}

std::vector<slides::Counter> countersOf(const Frame& frame) {
    const lessons::Recording::Bounds& marks = frame.recording->bounds();
    const crowd::Settings& settings = frame.recording->settings();
    const bool correlated = settings.problem == crowd::Problem::Correlated;
    const int k = settings.wanted();
    std::vector<slides::Counter> counters;
    const auto add = [&](const QString& name, double count) {
        counters.push_back({name, count, QLocale().toString(count, 'f', 0)});
    };
    add(QObject::tr("Questions asked"), frame.state.questions);
    if (!correlated)
        add(settings.budget ? QObject::tr("Budget") : QObject::tr("Bound on the average †"), marks.bound);
    add(correlated        ? QObject::tr("Algorithm 2")
        : settings.rounds ? QObject::tr("Naive: scan in %L1 rounds").arg(k * settings.n - k * (k + 1) / 2)
        : crowd::isRanking(settings.problem) ? QObject::tr("Naive: scan with majorities")
                                             : QObject::tr("Naive: every pair"),
        marks.naive);
    add(crowd::lowerBoundIsAsymptotic(settings) ? QObject::tr("Lower bound (asymptotic)")
                                                : QObject::tr("Lower bound"),
        marks.least);
    return counters;
}

}  // namespace

slides::Page stepPage(const Frame& frame, const SharedArt& art) {
    const lessons::Recording& recording = *frame.recording;
    const lessons::LessonText text = lessons::textOf(recording.scene().lesson());
    const auto kept = std::make_shared<const Frame>(frame);
    slides::Page page{text.title, lessons::summaryOf(recording),
                      lessons::describeSettings(recording.scene(), frame.items(), frame.truthShown)};
    page.picture = [kept, art](QPainter& painter, const QRectF& area, const QPalette& palette) {
        const Motion still;
        SlidePainter slide(painter, *kept, *art, palette, still);
        paintPicture(slide, area);
    };
    page.sentence = lessons::narrate(recording, frame.step, frame.state, frame.truthShown);
    page.verdict = verdictOf(frame);
    if (const crowd::Answered* answered = frame.answered())
        for (const crowd::Item item : {answered->question.left, answered->question.right})
            page.subjects.emplace_back(
                [kept, art, item](QPainter& painter, const QRectF& tile, const QPalette& palette) {
                    art->paint(painter, tile, item, kept->truthShown, palette);
                });
    page.code = text.code();
    page.currentLine = text.lineFor(lessons::kindOfStep(recording.eventAt(frame.step)));
    page.claim = lessons::publishedClaim(recording.scene());
    page.key = keyOf(frame);
    page.counters = countersOf(frame);
    page.tallies << QObject::tr("Round %L1").arg(frame.state.round);
    if (frame.truthShown) page.tallies << QObject::tr("Wrong answers: %L1").arg(frame.state.wrongAnswers);
    return page;
}

std::vector<QRectF> paintSlide(QPainter& painter, const QRectF& area, const Frame& frame,
                               const SharedArt& art, const QPalette& palette, const Motion& motion) {
    SlidePainter slide(painter, frame, *art, palette, motion);
    if (frame.page == Frame::Page::Lesson && frame.awaitsClass()) {
        const double line = slide.line;
        painter.fillRect(area, palette.color(QPalette::Base));
        (frame.liveVotes.empty() ? paintQuestionSlide : paintRoundSlide)(
            slide, area.adjusted(line, line * 0.6, -line, -line * 1.3));
    } else {
        // The picture is painted by `slide`, which lets the items glide and notes their places.
        slides::Page page = stepPage(frame, art);
        page.picture = [&](QPainter&, const QRectF& box, const QPalette&) { paintPicture(slide, box); };
        slides::paintPage(painter, area, page, palette);
    }
    return slide.places();
}

}  // namespace likeness::ui::learn

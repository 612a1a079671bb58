#include "ui/learn/worksheet.h"

#include <QPdfWriter>
#include <QTextDocument>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/learn/derivation.h"
#include "core/learn/lesson_text.h"
#include "core/learn/narration.h"
#include "core/learn/wording.h"
#include "ui/learn/pictures.h"

namespace likeness::ui::learn {
namespace {

/// A longer run is no exercise for a pencil, so its sheet has only the theory.
constexpr int kMostQuestionsByHand = 300;
constexpr QSize kSheetPicture{760, 340};
constexpr int kSheetPictureWidth = 600;

class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    explicit Worksheet(const lessons::Recording& recording)
        : recording_(recording),
          end_(recording.stateAt(recording.lastStep())),
          derivation_(lessons::derive(recording, recording.stateAt(0))),
          text_(lessons::textOf(recording.scene().lesson())) {
        if (end_.questions <= kMostQuestionsByHand) listVotes();
    }

    QString html() const {
        QString sheet = element("h1", text_.title) + settings() +
                        element("p", tr("Name: ") + QString(40, '_')) + pseudocode();
        QString key = "<h1 style='page-break-before:always'>" + tr("Answer key") + "</h1>" + settings();
        if (!votes_.empty()) {
            const QString heading = element("h2", tr("Follow the run"));
            sheet += heading + picture("start") +
                     element("p", tr("Each row has the answers to one vote: L or R for the greater item, Y "
                                     "or N for the same type, "
                                     "? for “cannot tell”. Fill in the table. What is the result, and how "
                                     "many questions did it take?")) +
                     votesTable(false);
            key += heading + picture("end") +
                   element("p", lessons::narrate(recording_, recording_.lastStep(), end_,
                                                 recording_.items().hasTruth)) +
                   votesTable(true);
        }
        if (!derivation_.steps.empty()) {
            const QString style = votes_.empty() ? "" : "page-break-before:always";
            const QString heading = QString("<h2 style='%1'>%2</h2>").arg(style, tr("Derive the numbers"));
            sheet += heading + element("p", givens());
            key += heading;
            int number = 0;
            for (const lessons::Derivation::Step& step : derivation_.steps) {
                const QString task = QString("%1. %2").arg(++number).arg(step.task).toHtmlEscaped();
                sheet += "<p style='margin-bottom:56px'>" + task + "</p>";
                key += "<p><b>" + task + "</b><br>" + step.working.toHtmlEscaped().replace('\n', "<br>") +
                       "</p>";
            }
            key += table(derivation_.table);
        }
        return sheet + key;
    }

private:
    struct Vote {
        crowd::Question question;
        /// Where a tournament's match takes place; empty for other votes.
        QString match;
        bool pairFollowsFromEarlierVotes = false;
        QStringList answers{};
        crowd::Tally tally{};
    };

    void listVotes() {
        std::map<std::pair<crowd::Item, crowd::Item>, std::size_t> open;
        std::size_t number = 0;
        for (int step = 0; step <= recording_.lastStep(); ++step) {
            const auto* event = std::get_if<crowd::Answered>(recording_.eventAt(step));
            if (!event) continue;
            const crowd::Question& question = event->question;
            const auto [entry, isNew] = open.try_emplace({question.left, question.right}, votes_.size());
            if (isNew) votes_.push_back(voteAt(step, question));
            Vote& vote = votes_[entry->second];
            const QString letters = question.kind == crowd::QuestionKind::Same ? "NY?" : "RL?";
            const lessons::Reply hands =
                event->showOfHands ? (*recording_.scene().answers)[number] : lessons::Reply{};
            vote.answers
                << (event->showOfHands
                        ? QString("%1×%2 %3×%4").arg(hands.yes).arg(letters[1]).arg(hands.no).arg(letters[0])
                        : QString(letters[static_cast<int>(event->answer)]));
            vote.tally = event->tally;
            ++number;
            if (event->settled) open.erase(entry);
        }
    }

    Vote voteAt(int step, const crowd::Question& question) const {
        using enum crowd::Purpose;
        if (question.purpose != LowerMatch && question.purpose != UpperMatch && question.purpose != Replay)
            return {question,
                    question.purpose == Recheck ? tr("recheck") : tr("round %1").arg(question.round)};
        const auto [level, index] = recording_.stateAt(step).meetingOf(question.left, question.right);
        const QString match =
            (question.purpose == Replay ? tr("replay: level %1, match %2") : tr("level %1, match %2"))
                .arg(level)
                .arg(index + 1);
        return {question, match, level > 1 && !recording_.items().hasTypes};
    }

    QString votesTable(bool solved) const {
        const QStringList& names = recording_.items().names;
        std::vector<QStringList> rows{
            {tr("vote"), tr("left"), tr("right"), tr("answers"), tr("tally"), tr("decision")}};
        for (const Vote& vote : votes_) {
            const crowd::Question& question = vote.question;
            const bool named = solved || !vote.pairFollowsFromEarlierVotes;
            QString decision = question.kind == crowd::QuestionKind::Same
                                   ? (vote.tally.verdict() ? tr("same") : tr("different"))
                                   : names[vote.tally.verdict() ? question.left : question.right];
            if (vote.tally.isLevel()) decision = tr("%1, by default").arg(decision);
            rows.push_back({vote.match, named ? names[question.left] : QString(),
                            named ? names[question.right] : QString(), vote.answers.join(' '),
                            solved ? QString("%1:%2").arg(vote.tally.yes).arg(vote.tally.no) : QString(),
                            solved ? decision : QString()});
        }
        return table(rows);
    }

    QString givens() const {
        const crowd::ErrorModel& error = recording_.settings().error;
        QStringList sentences;
        if (recording_.items().hasValues)
            sentences << tr("A comparison errs with chance %1.").arg(lessons::errorFormula(error));
        if (recording_.items().hasTypes)
            sentences
                << tr("A question on types errs with chance %L1. Take the %2 types to be of equal size.")
                       .arg(error.typeError(), 0, 'g', 3)
                       .arg(recording_.items().typeCount);
        return sentences.join(' ');
    }

    QString settings() const {
        return element("p", lessons::describeSettings(recording_.scene(), recording_.items(), true) +
                                "  ·  " + tr("† goes beyond the published algorithms"));
    }

    QString pseudocode() const {
        QString lines;
        for (const lessons::LessonText::Line& code : text_.pseudocode)
            lines += QString("<div style='margin-left:%1px'>").arg(16 + 20 * code.indent) +
                     code.text.toHtmlEscaped() + "</div>";
        return lines;
    }

    static QString element(const QString& tag, const QString& text) {
        return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
    }
    static QString picture(const QString& name) {
        return QString("<p><img src='%1' width='%2' height='%3'></p>")
            .arg(name)
            .arg(kSheetPictureWidth)
            .arg(kSheetPictureWidth * kSheetPicture.height() / kSheetPicture.width());
    }

    static QString table(const std::vector<QStringList>& rows) {
        QString html =
            "<table width='100%' border='1' cellpadding='3' style='border-collapse:collapse; "
            "border-color:#999; border-style:solid'>";
        for (const QStringList& cells : rows) {
            const bool header = &cells == rows.data();
            html += header ? "<thead><tr>" : "<tr>";
            for (const QString& cell : cells) html += element(header ? "th" : "td", cell);
            html += header ? "</tr></thead>" : "</tr>";
        }
        return html + "</table>";
    }

    const lessons::Recording& recording_;
    lessons::RunState end_;
    lessons::Derivation derivation_;
    lessons::LessonText text_;
    std::vector<Vote> votes_;
};

/// Paper is white, whatever the theme.
QPalette paperPalette() {
    QPalette palette(Qt::white);
    palette.setColor(QPalette::Text, Qt::black);
    palette.setColor(QPalette::PlaceholderText, QColor(90, 90, 90));
    palette.setColor(QPalette::Mid, QColor(190, 190, 190));
    palette.setColor(QPalette::Highlight, QColor(10, 100, 200));
    return palette;
}

QImage printedPicture(const Frame& frame, const QFont& font) {
    constexpr int kSharpness = 3;
    QImage image(kSheetPicture * kSharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(kSharpness);
    image.fill(Qt::white);
    {
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setFont(font);
        ItemPainter art(frame.items());
        const QPalette palette = paperPalette();
        const Motion still;
        SlidePainter slide(painter, frame, art, palette, still);
        paintPicture(slide, QRectF({}, kSheetPicture).adjusted(4, 4, -4, -4));
    }
    image.setDevicePixelRatio(1);
    return image;
}

}  // namespace

QString worksheetHtml(const lessons::Recording& recording) {
    if (!recording.result())
        throw io::Failure(
            QObject::tr("A worksheet needs a finished run. Let the class or the simulator finish it."));
    return Worksheet(recording).html();
}

void saveWorksheet(const QString& path, const SharedRecording& recording, const QFont& font) {
    const QString html = worksheetHtml(*recording);
    QFont body = font;
    body.setPointSizeF(9.5);
    QTextDocument document;
    document.setDefaultFont(body);
    document.setDefaultStyleSheet(
        "h1 { font-size: x-large } h2 { font-size: large; margin-top: 18px } th { text-align: left }");
    document.setHtml(html);
    document.addResource(QTextDocument::ImageResource, QUrl("start"),
                         printedPicture({recording, 0, false, Frame::Page::Picture}, body));
    document.addResource(QTextDocument::ImageResource, QUrl("end"),
                         printedPicture({recording, recording->lastStep(), true}, body));
    io::saveFile(path, [&](QIODevice& file) {
        QPdfWriter writer(&file);
        writer.setTitle(lessons::textOf(recording->scene().lesson()).title);
        writer.setCreator("Likeness");
        writer.setPageSize(QPageSize::A4);
        writer.setPageMargins({});
        writer.setResolution(96);  // borders and indents are given in pixels, which are not scaled
        document.print(&writer);
    });
}

}  // namespace likeness::ui::learn

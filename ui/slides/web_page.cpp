#include "ui/slides/web_page.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>

#include <set>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/teaching/formula.h"
#include "ui/slides/svg_recorder.h"

namespace likeness::ui::slides {
namespace {

using teaching::markedToHtml;

constexpr QSize kWebPicture{640, 390};
constexpr QSize kWebPlot{460, 340};
constexpr QSize kWebSubject{48, 48};
constexpr double kWebLine = 18;

QString inkClass(Ink ink) {
    return QStringList{"text", "quiet", "accent", "good", "bad"}[static_cast<int>(ink)];
}

/// Writes pages as HTML in small pieces. Each distinct piece is kept once, and a page is a list of their
/// numbers, so a step costs little more than what changed in it.
class PageWriter {
public:
    explicit PageWriter(const QFont& font) : font_(font) {
        font_.setPointSizeF(font_.pointSizeF() * kWebLine / QFontMetricsF(font_).height());
    }

    /// The first number and the length of each run of consecutive pieces.
    QJsonArray write(const Page& page) {
        runs_.clear();
        const bool step = page.picture && page.statements.empty();
        add(QString("<article class=%1><header><h1>%2</h1><p>%3</p></header><section class=figures>")
                .arg(step                      ? "step"
                     : page.statements.empty() ? "experiment"
                                               : "explanation",
                     page.title.toHtmlEscaped(), markedToHtml(page.summary)));
        addFigures(page);
        add("</section>");
        if (step) addSentence(page);
        add("<aside>");
        for (const teaching::Statement& statement : page.statements) addStatement(statement, "statement");
        if (step) addMargin(page);
        const QString progress = page.picture ? QString() : page.sentence + ' ';
        add("</aside><footer>" + (progress + page.footer).toHtmlEscaped() + "</footer></article>");
        QJsonArray list;
        for (const int number : runs_) list << number;
        return list;
    }

    QJsonArray pieces;
    SvgRecorder recorder;

private:
    void add(const QString& html) {
        int& known = numbers_[html];
        if (known == 0) {
            pieces << html;
            known = static_cast<int>(pieces.size());
        }
        if (!runs_.empty() && runs_.end()[-2] + runs_.back() == known - 1)
            ++runs_.back();
        else
            runs_.insert(runs_.end(), {known - 1, 1});
    }

    void addDrawing(const Picture& picture, QSize size, const QString& label) {
        {
            QPainter painter(&recorder);
            painter.setFont(font_);
            picture(painter, QRectF({}, size).adjusted(3, 3, -3, -3), palette_);
        }
        add(QString("<svg viewBox='0 0 %1 %2' role=img aria-label=\"%3\">")
                .arg(QString::number(size.width()), QString::number(size.height()), label.toHtmlEscaped()));
        for (const QString& element : recorder.takeElements()) add(element);
        add("</svg>");
    }

    void addFigures(const Page& page) {
        if (page.picture) {
            add("<div class=picture>");
            addDrawing(page.picture, kWebPicture, page.title);
            add("</div><p class=hint>" + QObject::tr("Tap the picture to enlarge it.") + "</p>");
        }
        for (const Plot& plot : page.plots)
            addDrawing([&](QPainter& painter, const QRectF& area,
                           const QPalette& palette) { paintPlot(painter, area, plot, palette); },
                       kWebPlot, plot.title);
        if (page.table.empty()) return;
        QString table = "<table>";
        for (const QStringList& cells : page.table) {
            table += "<tr>";
            for (const QString& cell : cells)
                table += (&cells == page.table.data() ? "<th>" : "<td>") + cell.toHtmlEscaped();
        }
        add(table + "</table>");
    }

    void addSentence(const Page& page) {
        add(QString("<div class='sentence %1'>").arg(inkClass(page.verdict)));
        for (const Picture& subject : page.subjects) addDrawing(subject, kWebSubject, {});
        add("<p>" + page.sentence.toHtmlEscaped() + "</p></div>");
    }

    void addStatement(const teaching::Statement& statement, const QString& style) {
        add(QString("<div class=%1><h2>%2</h2><p>%3</p></div>")
                .arg(style, markedToHtml(statement.heading), markedToHtml(statement.text)));
    }

    void addMargin(const Page& page) {
        add("<ol>");
        for (int index = 0; index < std::ssize(page.code); ++index)
            add(QString("<li style='--indent:%1'%2>%3</li>")
                    .arg(QString::number(page.code[index].indent),
                         index == page.currentLine ? " aria-current=step" : "",
                         markedToHtml(page.code[index].text)));
        add("</ol>");
        if (!page.claim.text.isEmpty()) addStatement(page.claim, "claim");
        double longest = std::numeric_limits<double>::min();
        for (const Counter& counter : page.counters) longest = std::max(longest, counter.value);
        for (const Counter& counter : page.counters)
            add(QString("<p class=counter style='--share:%1%'><span>%2</span><b>%3</b></p>")
                    .arg(QString::number(qRound(100 * counter.value / longest)), counter.name.toHtmlEscaped(),
                         counter.text.toHtmlEscaped()));
        add(QString("<p class=tallies><span>%1</span><span>%2</span></p>")
                .arg(page.tallies.value(0).toHtmlEscaped(), page.tallies.value(1).toHtmlEscaped()));
        for (const Sign& sign : page.key)
            add(QString("<p class=sign><b class=%1>%2</b>%3</p>")
                    .arg(inkClass(sign.ink), sign.sign.toHtmlEscaped(), sign.meaning.toHtmlEscaped()));
    }

    QFont font_;
    const QPalette palette_ = paperPalette();
    /// From 1, so that 0 means a new piece.
    QHash<QString, int> numbers_;
    std::vector<int> runs_;
};

QJsonObject partOf(const Show& show, PageWriter& writer, const std::stop_token& stop) {
    const std::vector<int> spread = teaching::thinned(teaching::everyStep(show.lastStep), kMostStepsOnTheWeb);
    std::set<int> kept(spread.begin(), spread.end());
    kept.insert(show.keySteps.begin(), show.keySteps.end());
    QJsonArray steps;
    for (const int number : kept) {
        if (stop.stop_requested()) throw io::Failure(QObject::tr("The export was stopped."));
        QJsonObject step{{"position", show.position(number)}, {"runs", writer.write(show.pageAt(number))}};
        if (std::ranges::binary_search(show.keySteps, number)) step["isKey"] = true;
        if (const auto asked = show.predictions.find(number); asked != show.predictions.end())
            step["prediction"] = QJsonObject{{"question", asked->second.question},
                                             {"choices", QJsonArray::fromStringList(asked->second.choices)},
                                             {"right", asked->second.right},
                                             {"reason", asked->second.reason}};
        steps << step;
    }
    return {{"title", show.pageAt(0).title}, {"steps", steps}};
}

QJsonObject playerWords() {
    return {{"play", QObject::tr("Play")},           {"pause", QObject::tr("Pause")},
            {"back", QObject::tr("Back")},           {"next", QObject::tr("Next")},
            {"skip", QObject::tr("Skip ahead")},     {"speed", QObject::tr("Steps a second")},
            {"slide", QObject::tr("Slide")},         {"step", QObject::tr("Step")},
            {"ask", QObject::tr("Ask me")},          {"predict", QObject::tr("Predict")},
            {"reveal", QObject::tr("Just show me")}, {"right", QObject::tr("Right.")},
            {"wrong", QObject::tr("Not quite.")},    {"answer", QObject::tr("The answer: %1.")}};
}

QString playerFile(const char* suffix) {
    return QString::fromUtf8(io::readFile(QString(":/slides/player.") + suffix, 1 << 20));
}

/// Fills each {{name}} in one pass, so that what is filled in is never read as a name.
QString filled(const QString& form, const QHash<QString, QString>& values) {
    static const QRegularExpression braces(R"(\{\{|\}\})");
    QStringList parts = form.split(braces);
    for (qsizetype index = 1; index < parts.size(); index += 2) parts[index] = values[parts[index]];
    return parts.join(QString());
}

}  // namespace

void saveWebPage(const QString& path, const Deck& deck, const Progress& progress,
                 const std::stop_token& stop) {
    PageWriter writer(deck.font);
    QJsonArray parts;
    for (const Deck::Part& part : deck.parts) {
        parts << partOf(finished(part.make, stop), writer, stop);
        if (progress) progress(static_cast<int>(parts.size()), static_cast<int>(deck.parts.size()));
    }
    QByteArray data = QJsonDocument({{"words", playerWords()}, {"pieces", writer.pieces}, {"parts", parts}})
                          .toJson(QJsonDocument::Compact);
    // Only these two can end a script element early, or keep it from ending.
    data.replace("</", "<\\/").replace("<!", "\\u003c!");
    const QString script = playerFile("js");
    const QByteArray hash = QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64();
    io::saveFile(path, filled(playerFile("html"), {{"language", QLocale().bcp47Name()},
                                                   {"title", deck.title.toHtmlEscaped()},
                                                   {"hash", hash},
                                                   {"style", playerFile("css") + writer.recorder.styles()},
                                                   {"images", writer.recorder.images()},
                                                   {"data", QString::fromUtf8(data)},
                                                   {"script", script}})
                           .toUtf8());
}

}  // namespace likeness::ui::slides

#include "core/album/session/stored_statement.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "core/album/session/names.h"
#include "core/album/session/writings.h"
#include "core/common/dates/date_parser.h"
#include "core/photos/path_dates.h"

namespace likeness::album {
namespace {

using namespace people;
using library::LogEntry;

const QString kFilesAreWrong = "unknown";
const QStringList kRegroupings{"join", "move", "split"};                 // in the order of Regrouping::Kind
const QStringList kTopics{"told place", "told occasion", "told story"};  // in the order of Story::Topic
const QString kEdited = "edited";
const QStringList kKinships{"parent", "partner"};  // in the order of Kinship::Kind
const QString kNoKin = "not";
constexpr float kThousandths = 1000;

QString stored(const std::optional<DateRange>& date) {
    return date ? QString::fromStdString(date->text()) : QString();
}

QString stored(const std::optional<Forecast>& forecast) {
    if (!forecast) return {};
    QStringList words{"forecast", QString::fromStdString(forecast->describer), forecast->isCheck ? "1" : "0",
                      QString::number(forecast->votes)};
    const auto put = [&](float value) { words << QString::number(std::lround(value * kThousandths)); };
    put(forecast->competition);
    put(forecast->logOdds);
    std::ranges::for_each(forecast->features, put);
    return words.join(' ');
}

/// Nothing for text of another form, such as that of features which have since changed their meaning.
std::optional<Forecast> forecastIn(const QString& text) {
    const QList<QStringView> words = QStringView(text).split(' ');
    if (words.size() != 6 + FeatureCount || words[0] != u"forecast") return std::nullopt;
    const auto real = [&](int index) { return static_cast<float>(words[index].toInt()) / kThousandths; };
    Forecast forecast{
        words[1].toString().toStdString(), {}, real(4), real(5), words[3].toInt(), words[2].toInt() != 0};
    for (int i = 0; i < FeatureCount; ++i) forecast.features[i] = real(6 + i);
    return forecast;
}

LogEntry withPeople(LogEntry row, const TwoPeople& people) {
    if (!people) return row;
    row.identity = QString::fromStdString(people->front());
    row.otherIdentity = QString::fromStdString(people->back());
    return row;
}

struct RowWriter {
    LogEntry operator()(const Comparison& said) const {
        const QString kind = !said.same ? "unsure" : *said.same ? "same" : "different";
        return withPeople({0, kind, {said.left}, {said.right}, {}, stored(said.forecast)}, said.people);
    }
    LogEntry operator()(const Naming& said) const {
        LogEntry row{0,
                     isAnswer ? "recognised" : "name",
                     said.guessed,
                     {},
                     {},
                     QString::fromStdString(said.name),
                     QString::fromStdString(said.person)};
        row.faces.insert(row.faces.begin(), said.face);
        return row;
    }
    LogEntry operator()(const Unrecognised& said) const { return {0, "unrecognised", {said.face}}; }
    LogEntry operator()(const Regrouping& said) const {
        return withPeople({0, kRegroupings[static_cast<int>(said.kind)], said.faces, said.others},
                          said.people);
    }
    LogEntry operator()(const Ignoring& said) const {
        return {0, said.isIgnored ? "ignore" : "restore", said.faces};
    }
    LogEntry operator()(const Cover& said) const { return {0, "cover", {said.face}}; }
    LogEntry operator()(const Order& said) const {
        return {0,
                said.isTie ? "tie"
                : isAnswer ? "newer"
                           : "order",
                {said.newerFace},
                {said.olderFace},
                {said.newer, said.older}};
    }
    LogEntry operator()(const Drag& said) const {
        return {0, "drag", said.timeline, {}, {}, QString("%1 %2").arg(said.from).arg(said.to)};
    }
    LogEntry operator()(const Dating& said) const {
        return {0,  "taken",     std::vector<FaceId>(said.shown != 0 ? 1 : 0, said.shown),
                {}, said.photos, said.filesAreWrong ? kFilesAreWrong : stored(said.date)};
    }
    LogEntry operator()(const StatedAge& said) const {
        return {0, "aged", {said.face}, {}, {}, said.years ? QString::number(*said.years) : QString()};
    }
    LogEntry operator()(const LifeEvent& said) const {
        return {0,
                said.kind == LifeEvent::Kind::Birth ? "born" : "died",
                {said.face},
                {},
                {},
                stored(said.date),
                QString::fromStdString(said.person)};
    }
    LogEntry operator()(const Caption& said) const {
        return {0, "caption", {}, {}, said.photos, QString::fromStdString(said.text)};
    }
    LogEntry operator()(const Place& said) const {
        return {0, "place", {}, {}, said.photos, QString::fromStdString(said.text)};
    }
    LogEntry operator()(const Story& said) const {
        LogEntry row{0,
                     kTopics[static_cast<int>(said.topic)],
                     {},
                     {},
                     {said.photo},
                     QString::fromStdString(said.text)};
        row.identity = QString::fromStdString(said.teller);
        if (said.isEdited) row.otherIdentity = kEdited;
        return row;
    }
    LogEntry operator()(const OtherNames& said) const {
        QStringList names;
        for (const std::string& name : said.names) names << cleanName(QString::fromStdString(name));
        return {0, "also called", {}, {}, {}, names.join('\n'), QString::fromStdString(said.person)};
    }
    LogEntry operator()(const Kinship& said) const {
        return withPeople(
            {0, kKinships[static_cast<int>(said.kind)], {}, {}, {}, said.holds ? QString() : kNoKin},
            {{said.person, said.relative}});
    }
    LogEntry operator()(const TreeLink& said) const {
        return withPeople({0, "in tree"}, {{said.person, said.inTree}});
    }

    bool isAnswer;
};

OtherNames otherNamesIn(const LogEntry& row) {
    OtherNames said{row.identity.toStdString()};
    for (const QString& name : row.text.split('\n', Qt::SkipEmptyParts)) {
        said.names.push_back(name.toStdString());
        said.folded.push_back(foldedName(name).toStdString());
    }
    return said;
}

std::optional<Statement::Content> contentOf(const LogEntry& row, FaceId face) {
    const QString& kind = row.kind;
    const FaceId other = row.others.empty() ? 0 : row.others.front();
    const Identity identity = row.identity.toStdString();
    const TwoPeople people =
        row.otherIdentity.isEmpty() ? TwoPeople() : TwoPeople({identity, row.otherIdentity.toStdString()});
    const auto date = [&] { return dates::storedDate(row.text.toStdString()); };

    if (kind == "same" || kind == "different")
        return Comparison{face, other, kind == "same", forecastIn(row.text), people};
    if (kind == "unsure") return Comparison{face, other};
    if (kind == "name" || kind == "recognised")
        return Naming{face,
                      row.text.toStdString(),
                      identity.empty() ? "entry-" + std::to_string(row.id) : identity,
                      {row.faces.begin() + (row.faces.empty() ? 0 : 1), row.faces.end()},
                      foldedName(row.text).toStdString()};
    if (kind == "unrecognised") return Unrecognised{face};
    if (kRegroupings.contains(kind))
        return Regrouping{static_cast<Regrouping::Kind>(kRegroupings.indexOf(kind)), row.faces, row.others,
                          people};
    if (kind == "ignore" || kind == "restore") return Ignoring{row.faces, kind == "ignore"};
    if (kind == "cover") return Cover{face};
    if ((kind == "newer" || kind == "order" || kind == "tie") && row.photos.size() == 2)
        return Order{face, other, kind == "tie", row.photos[0], row.photos[1]};
    if (kind == "drag") {
        const Drag drag{row.faces, row.text.section(' ', 0, 0).toULongLong(),
                        row.text.section(' ', 1, 1).toULongLong()};
        if (std::max(drag.from, drag.to) < drag.timeline.size()) return drag;
    }
    if (kind == "taken")
        return Dating{row.photos, row.text == kFilesAreWrong ? std::nullopt : date(),
                      row.text == kFilesAreWrong, face};
    if (kind == "aged")
        return StatedAge{face, row.text.isEmpty() ? std::nullopt : std::optional(row.text.toInt())};
    if (kind == "born" || kind == "died")
        return LifeEvent{kind == "born" ? LifeEvent::Kind::Birth : LifeEvent::Kind::Death, face, identity,
                         date()};
    if (kind == "caption")
        return Caption{row.photos, row.text.toStdString(), writingOf(row.text, WrittenIn::Caption),
                       photos::dateInCaption(row.text)};
    if (kind == "place") return Place{row.photos, row.text.toStdString()};
    if (kTopics.contains(kind) && row.photos.size() == 1)
        return Story{row.photos[0], static_cast<Story::Topic>(kTopics.indexOf(kind)), row.text.toStdString(),
                     identity, row.otherIdentity == kEdited};
    if (kind == "also called") return otherNamesIn(row);
    if (kKinships.contains(kind))
        return Kinship{static_cast<Kinship::Kind>(kKinships.indexOf(kind)), identity,
                       row.otherIdentity.toStdString(), row.text != kNoKin};
    if (kind == "in tree") return TreeLink{identity, row.otherIdentity.toStdString()};
    return std::nullopt;
}

}  // namespace

LogEntry storedEntry(const Statement& statement) {
    LogEntry row = std::visit(RowWriter{statement.isAnswer()}, statement.content);
    row.origin = static_cast<int>(statement.origin);
    row.answerer = QString::fromStdString(statement.answerer);
    row.surprise = statement.surprise;
    return row;
}

std::vector<Statement> statementsIn(const LogEntry& row) {
    std::vector<FaceId> subjects = row.faces;
    if (row.kind != "different" || subjects.empty()) subjects.resize(1);
    std::vector<Statement> statements;
    for (const FaceId face : subjects) {
        std::optional<Statement::Content> content = contentOf(row, face);
        if (!content || row.origin < 0 || row.origin >= static_cast<int>(Origin::Tag)) return {};
        statements.push_back({std::move(*content), static_cast<Origin>(row.origin),
                              row.answerer.toStdString(), static_cast<float>(row.surprise), row.id,
                              row.time});
    }
    return statements;
}

Statement statementOfTag(library::FaceId face, const library::Tag& tag) {
    const auto hash = static_cast<std::int64_t>(qHashMulti(0, face, tag.name, tag.contact) >> 2);
    return {.content = Naming{face,
                              tag.name.toStdString(),
                              tag.contact.toStdString(),
                              {},
                              foldedName(tag.name).toStdString()},
            .origin = Origin::Tag,
            .id = -1 - hash};
}

}  // namespace likeness::album

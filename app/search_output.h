#pragma once

#include <QJsonObject>

#include "app/search_options.h"
#include "core/explore/files/answer_table.h"
#include "core/explore/files/group_file.h"
#include "core/roads/network/road_search.h"

namespace likeness::app {

/// One group, as it was read.
struct Asked {
    /// Its file, or what stands for that in messages.
    QString path;
    search::Query query;
    QStringList labels;
    /// Empty unless it was read by names.
    std::vector<explore::NamedPlace> places;
};

/// One query's answers, by the rows of the data's file.
struct Found {
    std::vector<search::Answer> answers;
    /// What the method promises, as JSON fields and as a phrase.
    QJsonObject fields;
    QString promise;
    double milliseconds = 0;
    std::vector<search::Answer> pinned{};
};

Found foundBy(search::ExactResult result);
Found foundBy(const search::ApproximationResult& result);
Found foundBy(std::vector<search::Answer> answers);
Found foundBy(roads::RoadResult result);

/// Prints text and JSON query by query, and CSV and GeoJSON as one document at the end.
class SearchOutput {
public:
    /// Throws UsageError for GeoJSON from data that is not on the globe.
    SearchOutput(const SearchOptions& options, const explore::DataFile& data,
                 const explore::Gazetteer& places);

    void add(const Asked& asked, const Found& found);
    void finish() const;

private:
    QJsonObject asJson(const search::Answer& answer, const search::Query& query) const;
    void printJson(const Asked& asked, const Found& found) const;
    void printText(const QString& path, const search::Query& query, const Found& found) const;

    const SearchOptions& options_;
    const explore::Gazetteer& places_;
    /// "km" or "min" on the globe, and else empty.
    QString unit_;
    explore::AnswerTable table_;
};

/// A label is someone else's text, and a terminal would obey its control characters. Line breaks stay.
QString withoutControls(QString text);

}  // namespace likeness::app

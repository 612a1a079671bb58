#pragma once

#include <functional>
#include <optional>

#include "core/explore/places/other_columns.h"
#include "core/roads/extract/extract.h"
#include "core/search/point_set.h"

namespace likeness::explore {

/// What a name may mean.
struct Place {
    QString name;
    /// Enough to tell it from its namesakes.
    QString description;
    std::vector<double> point;
    /// Where it is a point of P.
    std::optional<std::size_t> row{};
};

struct NamedPlace {
    enum class Status {
        /// It means the first choice, and the user need not be asked.
        Settled,
        /// The choices bear the name, but none stands out.
        Ambiguous,
        /// The choices bear the name, but none fits the country, or whatever else stands beside it.
        Elsewhere,
        /// The choices, if there are any, are spelt nearly alike.
        Unknown,
    };

    QString name;
    std::vector<Place> choices;
    Status status = Status::Unknown;

    bool isSettled() const { return status == Status::Settled; }
};

/// Finds places by name: among P's labels and then, on the globe, in the roads' extract and among the world's
/// towns. docs/reference/point-files.md has the rules. Each call reads all labels, so it does not belong on
/// the GUI thread.
struct Gazetteer {
    const search::PointSet& points;
    const tables::Labels& labels;
    const OtherColumns& others;
    bool onGlobe = false;
    /// May be null.
    const roads::Extract* extract = nullptr;

    /// Of several namesakes, `Paris (FR)` and `Paris, France` mean those in that country or with that text in
    /// another column, and `Paris #12` row 12.
    std::vector<NamedPlace> match(const QStringList& names, const std::stop_token& stop = {}) const;
    /// The same for a column of a query. Its countries and states choose too, and so do columns that P has
    /// too.
    std::vector<NamedPlace> match(const tables::PointSource& query, int column,
                                  const std::stop_token& stop = {}) const;

    /// The query's column called city or the like, or else the one that names most places, in half its cells
    /// at least.
    std::optional<int> placeColumn(const tables::PointSource& query, const std::stop_token& stop = {}) const;

    /// At most `most` rows whose labels hold `text`: whole labels first, then those that start with it.
    std::vector<std::size_t> search(const QString& text, std::size_t most,
                                    const std::stop_token& stop = {}) const;

    /// Described as "Paris #12 (country: FR; 2.35, 48.85)".
    Place placeAt(std::size_t row) const;
};

/// Throws io::Failure, which lists every name that is not settled with its choices, each after `where(at)`.
void requireSettled(const std::vector<NamedPlace>& places,
                    const std::function<QString(std::size_t at)>& where);

/// "Bruges, Belgium → Brugge, Flanders, Belgium (116,709 people)", once for each settled name.
QStringList settledLines(const std::vector<NamedPlace>& places);

/// Of a query's row: its place, after its own name where it has one, as in "Ada, London".
QString memberName(const tables::PointSource& query, std::size_t row, int labelColumn, const Place& place);
/// The column with those names, or -1.
int memberNameColumn(const tables::PointSource& query, int placeColumn);

}  // namespace likeness::explore

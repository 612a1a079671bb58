#pragma once

#include <optional>

#include "core/explore/places/other_columns.h"
#include "core/search/point_set.h"

namespace likeness::explore {

/// One name, and the rows of P that it may mean.
struct NamedPlace {
    QString name;
    std::vector<std::size_t> rows;
    /// Whether it means the first of them, and the user need not be asked.
    bool settled = false;
};

/// Finds points of P by their labels, in any letter case. Accents matter only where they tell labels apart.
/// Each call reads all labels once, so it does not belong on the GUI thread.
struct Gazetteer {
    const search::PointSet& points;
    const tables::Labels& labels;
    const OtherColumns& others;

    /// Of several namesakes, `Paris (FR)` and `Paris, FR` mean those with that text in another column, and
    /// `Paris #12` row 12.
    std::vector<NamedPlace> match(const QStringList& names, const std::stop_token& stop = {}) const;
    /// The same for a column of a query. Its other columns choose too, where P has columns of their names.
    std::vector<NamedPlace> match(const tables::PointSource& query, int column,
                                  const std::stop_token& stop = {}) const;

    /// The query's column called city or the like, or else the only one of which half the cells are labels.
    std::optional<int> placeColumn(const tables::PointSource& query, const std::stop_token& stop = {}) const;

    /// At most `most` rows whose labels hold `text`: whole labels first, then those that start with it.
    std::vector<std::size_t> search(const QString& text, std::size_t most,
                                    const std::stop_token& stop = {}) const;

    /// "Paris #12 (country: FR; 2.35, 48.85)".
    QString describe(std::size_t row) const;
    /// The row of a settled place. Otherwise throws io::Failure, whose message starts with `where`.
    std::size_t require(const NamedPlace& place, const QString& where) const;
};

/// Equal for texts that differ only in letter case and spacing.
QString caseless(const QString& text);

}  // namespace likeness::explore

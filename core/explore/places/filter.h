#pragma once

#include "core/common/tables/point_source.h"

namespace likeness::explore {

inline const QStringList kRelations{"=", "!=", ">", ">=", "<", "<="};

struct Condition {
    QString column;
    /// One of kRelations.
    QString relation;
    QString value;

    bool operator==(const Condition&) const = default;
};

/// Which rows of a file may be answers.
struct Filter {
    std::vector<Condition> conditions;
    std::vector<bool> passes;
    std::size_t passing = 0;

    /// A point that the user has added passes.
    bool admits(std::size_t row) const { return row >= passes.size() || passes[row]; }
    /// "country = DE or FR, seats > 20".
    QString text() const;
};

/// Reads `country=DE` or `seats >= 20`. Throws io::Failure.
Condition parseCondition(const QString& text);

/// By its name or its number from 1. Throws io::Failure.
int columnCalled(const tables::PointSource& source, const QString& name);

/// A row must meet every condition, but only one of several `=` on the same column. Text is compared in any
/// letter case, a country by any of its names and codes, and a cell that holds no number fails `<` and `>`.
/// Throws io::Failure, also where no row passes.
Filter applyConditions(const tables::PointSource& source, const std::vector<Condition>& conditions,
                       const std::stop_token& stop = {});

}  // namespace likeness::explore

#pragma once

#include <QHash>

#include "core/explore/places/place_names.h"
#include "core/explore/places/world.h"

namespace likeness::explore {

/// A name, and what the rest of its row says about it.
struct NameRequest {
    QString text;
    /// Countries and states.
    QStringList regions{};
    /// By the number of each of P's other columns that the query has too.
    QHash<int, QString> cells{};
};

/// Decides what each of a list of names means, in one pass over P's labels.
class NameLookup {
public:
    NameLookup(const Gazetteer& gazetteer, std::vector<NameRequest> requests, const std::stop_token& stop);

    /// Unknown names have no choices yet.
    std::vector<NamedPlace> decide() const;

private:
    using Rows = std::vector<std::size_t>;

    /// One way to part a text into a name and what qualifies it, and all that bears the name.
    struct Reading {
        QString name;
        QStringList qualifiers;
        Rows rows{}, spots{}, towns{};
    };

    static std::vector<Reading> readingsOf(const QString& text);
    Rows townsCalled(const QString& name) const;
    Reading firstKnownReading(const NameRequest& request) const;
    bool rowFits(std::size_t row, const QString& qualifier) const;
    bool liesNear(std::size_t row, std::size_t town) const;
    Rows rowsStandingFor(std::size_t town) const;
    Reading fitting(Reading reading) const;
    NamedPlace decideOne(const NameRequest& request, const Reading& reading,
                         const QSet<int>& tellingColumns) const;
    std::vector<Place> placesOf(const Reading& reading) const;

    const Gazetteer& gazetteer_;
    std::vector<NameRequest> requests_;
    const std::stop_token& stop_;
    /// P is the world's towns, row for row.
    bool dataIsWorld_;
    /// P's other columns that hold countries or states.
    std::vector<int> regionColumns_;
    /// By looseSpelling(), for the names that are asked about.
    QHash<QString, Rows> rowsByName_, spotsByName_;
};

/// Gives each unknown name up to five places that are spelt nearly alike, the nearest first.
void offerNearMatches(const Gazetteer& gazetteer, std::vector<NamedPlace>& places,
                      const std::stop_token& stop);

}  // namespace likeness::explore

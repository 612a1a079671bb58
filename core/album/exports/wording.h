#pragma once

#include <QHash>

#include "core/album/exports/exports.h"

// The words that the book, the web album and the copies share.
namespace likeness::exports {

/// "1927–1995", "born 1927", from the dates of birth and death.
QString lifeYears(const std::optional<people::DateRange>& born, const std::optional<people::DateRange>& died,
                  const languages::Language& language);

/// A name as it is, or "John Holt (born 1962)" where somebody else in the photos has it too.
class DistinctNames {
public:
    DistinctNames(const album::Snapshot& album, const languages::Language& language);

    QString of(const people::Person& person) const;
    QString of(album::MemberId member) const;

private:
    QString distinct(const QString& name, album::MemberId member) const;

    const album::Family& family_;
    languages::Language language_;
    QMultiHash<QString, album::MemberId> bearers_;  ///< by folded name
};

/// The caption, or else what a person wrote in the file's name, unless that only names the people `named`.
QString wordsFor(const album::Snapshot& album, const library::Photo& photo,
                 const std::vector<const people::Person*>& named);

}  // namespace likeness::exports

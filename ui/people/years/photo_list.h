#pragma once

#include <QCoreApplication>
#include <QSet>

#include <stop_token>

#include "ui/people/document/overview.h"

namespace likeness::ui::people_workspace {

/// As typed. An empty part lets every photo through.
struct PhotoFilter {
    QString people = {};  ///< "Ada and Bo": all of them are in the photo
    QString years = {};   ///< "1975", "1970s", "1972-1976"
    QString text = {};    ///< each word is in the caption, the place or a path
};

/// The photos that pass a filter, oldest first and undated ones last, with each picture once.
struct PhotoList {
    struct Year {
        int year;  ///< 0 for undated
        int firstRow;
        int count;
    };

    std::vector<people::PhotoId> photos;
    std::vector<Year> years;
    QSet<people::PhotoId> byGuess;  ///< those that pass only because of a face that is a guess
    QString problem;                ///< why the filter cannot be read

    /// Any thread may call it.
    static PhotoList of(const Overview& overview, const PhotoFilter& filter,
                        const std::stop_token& stop = {});

    Q_DECLARE_TR_FUNCTIONS(PhotoList)
};

}  // namespace likeness::ui::people_workspace

#pragma once

#include <QTextStream>

#include "core/album/exports/web/pictures.h"

namespace likeness::exports::web {

/// Where the pages of an album that is not one file find each other. Both are URLs.
struct Links {
    QString frontPage;  ///< from a chapter's page
    QString folder;     ///< from the front page, with its slash
};

/// The album's markup. It has no scripts, since a phone's preview of an attachment may run none: a photo
/// opens large because its link's anchor makes the style sheet show it.
class Pages {
public:
    /// Without `links`, the front page holds the whole album.
    Pages(const Contents& contents, const Pictures& pictures, std::optional<Links> links);

    void writeFrontPage(QIODevice& device);
    void writeChapterPage(QIODevice& device, std::size_t chapter);

private:
    /// A tile of a chapter.
    struct Place {
        std::size_t chapter;
        std::size_t tile;
    };

    void begin(QIODevice& device, const QString& title, const QString& frontPage);
    void end();
    void writePeopleIndex();
    void writeYearIndex();
    void writeChapter(std::size_t chapter);
    void writeTile(Place place);
    void writeViewer(people::PhotoId photo, const std::vector<Place>& places);

    QString linkTo(const QString& chapterId) const;
    QString anchorOf(Place place) const;
    /// To the large photo before or after; empty at the chapter's end.
    QString linkBeside(Place place, int step) const;

    const Contents& contents_;
    const Pictures& pictures_;
    std::optional<Links> links_;
    QString folder_;  ///< from the page that is being written
    QTextStream page_;
};

}  // namespace likeness::exports::web

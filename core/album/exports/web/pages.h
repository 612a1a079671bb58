#pragma once

#include <QTextStream>

#include "core/album/exports/web/chapters.h"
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
    Pages(const Account& account, const Pictures& pictures, std::optional<Links> links);

    const std::vector<Chapter>& chapters() const { return chapters_; }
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
    void writeIndex();
    void writeChapter(std::size_t chapter);
    void writeTile(Place place);
    void writeViewer(const ShownPhoto& photo, const std::vector<Place>& places);

    /// The class that shows this picture. As a style it is in the page once, however often it is seen.
    QString classFor(const QString& url);
    QString portraitOf(const Life& life);
    QString linkTo(const QString& chapterId) const;
    QString anchorOf(Place place) const;
    /// To the large photo before or after; empty at the chapter's end.
    QString linkBeside(Place place, int step) const;

    const Account& account_;
    const Pictures& pictures_;
    std::vector<Chapter> chapters_;
    std::optional<Links> links_;
    QString folder_;                  ///< from the page that is being written
    QMap<QString, QString> classes_;  ///< of that page's small pictures, by URL
    QTextStream page_;
};

}  // namespace likeness::exports::web

#pragma once

#include "core/album/exports/book/binding.h"
#include "core/album/exports/book/text.h"
#include "core/album/exports/workers.h"

namespace likeness::exports::book {

/// The book while it is laid out: pages of marks, which are painted once every page number is known. The
/// calls that put something add it to the last page.
class Book {
public:
    using Mark = std::function<void(QPainter&)>;

    Book(const Job& job, const Account& account);

    const Job& job;
    const Account& account;
    const QSizeF paper;
    const QRectF area;  ///< within the margins
    double y = 0;       ///< how far down the last page is filled

    PictureList pictures;
    std::vector<Bookmark> chapters;
    std::map<people::PhotoId, int> pageOfPhoto;
    std::map<people::PersonId, int> pageOfPerson;

    int pageCount() const { return int(pages_.size()); }
    double roomLeft() const { return area.bottom() - y; }

    void addPage();
    /// On a new page, and in the table of contents. Its title stands at the foot of its pages.
    void beginChapter(const Claim& title);
    /// The same, but at `y` on the last page.
    void beginChapterHere(const Claim& title);
    /// A title with a rule, and a line or two below it.
    void putHeading(const Claim& title, const QString& below);

    void put(Mark mark);
    /// Returns where it ends.
    double putText(const Text& text, QPointF topLeft);
    /// At `y`, going on to new pages as far as it must.
    void putFlowing(const Text& text, double left);
    void putRule(const QLineF& line);
    void putPhoto(const ShownPhoto& photo, const QRectF& place);
    enum class Frame { Square, Round };
    void putPortrait(const Sitting& sitting, const QRectF& place, Frame frame = Frame::Square);

    /// "page 12"; for a mark to call, since the photo may have no page yet.
    QString referenceTo(const ShownPhoto& photo) const;

    /// A PDF with stand-ins for the pictures.
    QByteArray painted() const;

private:
    struct Page {
        Claim chapter;
        std::vector<Mark> marks = {};
    };

    void putPicture(const ShownPhoto& photo, const QRectF& cut, const QRectF& place, Frame frame);

    std::vector<Page> pages_;
    Claim chapter_;
};

// The parts, in their order.
void addTitlePages(Book& book);
void addTree(Book& book);
void addLives(Book& book);
void addEras(Book& book);
void addIndex(Book& book);
void addStrangers(Book& book);

}  // namespace likeness::exports::book

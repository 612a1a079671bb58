#pragma once

#include <QRectF>

#include <map>

#include "core/album/exports/exports.h"

// What goes into the web album and the book, and in which words. Those two only lay it out.
namespace likeness::exports {

/// Words that the reader must be able to tell from a guess.
struct Claim {
    QString text = {};
    bool guessed = false;
};

/// Somebody in a photo.
struct Sitter {
    const people::Person* person;
    const library::Face* face;
    QRectF area;      ///< see areaInView()
    Claim name = {};  ///< "Ada", "probably Ada", or nothing for somebody unknown
    Claim age = {};   ///< "aged 6", "aged about 6", or nothing
};

/// All that one person remembers of a photo.
struct Tale {
    QString text;    ///< a quotation a line, after "Place:" or "Occasion:" where it is one of those
    QString credit;  ///< "told by Gran"; nothing for the owner's own
};

struct ShownPhoto {
    const library::Photo* file = nullptr;
    QSize size = {};  ///< see sizeInView()
    people::PhotoDate date = {};
    Claim when = {};       ///< "June 1975", "about 1975", or nothing
    QString caption = {};  ///< see wordsFor()
    QString place = {};
    std::vector<Tale> tales = {};
    std::vector<Sitter> sitters = {};  ///< from left to right, without a crowd's bystanders

    double shape() const { return double(size.width()) / size.height(); }
    /// Otherwise nobody is listed below it, where "name unknown" would contradict a caption that has the
    /// name.
    bool namesSomebody() const;
};

/// One person in one photo.
struct Sitting {
    const ShownPhoto* photo;
    const Sitter* sitter;
};

struct Life {
    const people::Person* person;
    std::vector<Sitting> sittings;  ///< oldest first; never empty
    Sitting cover;
    Claim name = {};       ///< of somebody unknown, their number
    Claim plainName = {};  ///< without a namesake's year, for where `years` stand beside it
    QString years = {};    ///< "1927–1995", "born 1927"
    QStringList otherNames = {};
    QStringList facts = {};  ///< a line each for their dates, other names, parents, partners and children
};

/// A decade, or the photos that have no year.
struct Era {
    QString id;  ///< ASCII
    Claim title;
    QString facts;
    std::vector<const ShownPhoto*> photos;  ///< oldest first
};

class Account {
public:
    Account(const album::Snapshot& album, const Options& options);
    Q_DISABLE_COPY_MOVE(Account)

    languages::Language language;
    QString title;
    Claim span;  ///< "1921 to 1998"; may be empty
    std::map<people::PhotoId, ShownPhoto> photos;
    std::vector<Era> eras;
    std::vector<Life> lives;      ///< those who have a name, eldest first
    std::vector<Life> strangers;  ///< those whom nobody knows yet, the most often seen first
    const ShownPhoto* cover = nullptr;

    /// Throws io::Failure where there is nothing to show.
    void requirePhotos() const;

    QString countOfPhotos(qsizetype count) const;
    QString peopleTitle() const;
    QString strangersTitle() const;
    QString strangersPlea() const;
    QString unknownName() const;
    /// How to tell a guess, that the translation is machine-made, and what made the album.
    QStringList notes() const;
};

}  // namespace likeness::exports

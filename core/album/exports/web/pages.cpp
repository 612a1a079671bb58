#include "core/album/exports/web/pages.h"

#include <algorithm>

#include "core/album/exports/web/style.h"

namespace likeness::exports::web {
namespace {

QString escaped(const QString& text) {
    return text.toHtmlEscaped();
}

/// `bdi` keeps a right-to-left name from reordering the text around it.
QString markup(const Claim& claim) {
    if (claim.text.isEmpty()) return {};
    return (claim.guessed ? "<bdi class=\"guess\">" : "<bdi>") + escaped(claim.text) + "</bdi>";
}

QString joined(QStringList parts, const QString& separator) {
    parts.removeAll(QString());
    return parts.join(separator);
}

QString element(const QString& name, const QString& content) {
    return content.isEmpty() ? QString() : QString("<%1>%2</%1>").arg(name, content);
}

QString anchorTag(const QString& kind, const QString& target, const QString& content) {
    return target.isEmpty() ? QString()
                            : QString(R"(<a class="%1" href="%2">%3</a>)").arg(kind, target, content);
}

std::vector<Sitter> fromLeftToRight(const Photo& photo, const Picture& picture) {
    std::vector<Sitter> sitters = photo.sitters;
    if (picture.whole)
        std::ranges::stable_sort(
            sitters, {}, [&](const Sitter& one) { return picture.faces.at(one.face->id).center().x(); });
    return sitters;
}

/// What a screen reader says in place of the photo.
QString descriptionOf(const Photo& photo) {
    QStringList names;
    for (const Sitter& sitter : photo.sitters) names << sitter.name.text;
    return escaped(names.isEmpty() ? QObject::tr("A photo") : names.join(", "));
}

}  // namespace

Pages::Pages(const Contents& contents, const Pictures& pictures, std::optional<Links> links)
    : contents_(contents), pictures_(pictures), links_(std::move(links)) {}

void Pages::writeFrontPage(QIODevice& device) {
    folder_ = links_ ? links_->folder : QString();
    begin(device, contents_.title, {});
    page_ << "<header class=\"title\">" << element("h1", markup({contents_.title}))
          << element("p", countOfPhotos(std::ssize(contents_.photos))) << "</header>\n";
    writePeopleIndex();
    writeYearIndex();
    std::map<people::PhotoId, std::vector<Place>> places;
    for (std::size_t chapter = 0; !links_ && chapter < contents_.chapters.size(); ++chapter) {
        writeChapter(chapter);
        const std::vector<Tile>& tiles = contents_.chapters[chapter].tiles;
        for (std::size_t tile = 0; tile < tiles.size(); ++tile)
            places[tiles[tile].photo].push_back({chapter, tile});
    }
    for (const auto& [photo, itsPlaces] : places) writeViewer(photo, itsPlaces);
    end();
}

void Pages::writeChapterPage(QIODevice& device, std::size_t chapter) {
    const std::vector<Chapter>& all = contents_.chapters;
    folder_.clear();
    begin(device, all[chapter].title + " · " + contents_.title, links_->frontPage);
    writeChapter(chapter);
    const auto turnTo = [&](std::size_t other, const QString& kind) {
        if (other >= all.size() || (all[other].person == 0) != (all[chapter].person == 0)) return QString();
        return anchorTag(kind, linkTo(all[other].id), markup({all[other].title}));
    };
    page_ << "<nav class=\"turn\">" << turnTo(chapter - 1, "back") << turnTo(chapter + 1, "on") << "</nav>\n";
    for (std::size_t tile = 0; tile < all[chapter].tiles.size(); ++tile)
        writeViewer(all[chapter].tiles[tile].photo, {{chapter, tile}});
    end();
}

void Pages::begin(QIODevice& device, const QString& title, const QString& frontPage) {
    page_.setDevice(&device);
    page_ << "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
          << R"(<meta http-equiv="Content-Security-Policy" content=")"
          << (links_ ? "script-src 'none'" : "default-src 'none'; img-src data:; style-src 'unsafe-inline'")
          << "\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          << "<meta name=\"robots\" content=\"noindex\">\n"
          << element("title", escaped(title)) << "\n<style>" << kStyle << "</style>\n</head>\n<body>\n"
          << "<nav class=\"bar\">" << anchorTag("home", frontPage + "#top", markup({contents_.title}));
    if (std::ranges::any_of(contents_.chapters, &Chapter::person))
        page_ << anchorTag("tab", frontPage + "#people", QObject::tr("People"));
    page_ << anchorTag("tab", frontPage + "#years", QObject::tr("Years")) << "</nav>\n<main>\n";
}

void Pages::end() {
    page_ << "</main>\n<footer><p>"
          << QObject::tr(
                 "What is written %1 is the computer's guess, which nobody has confirmed. The order of "
                 "photos without a date may be a guess too.")
                 .arg(markup({QObject::tr("like this"), true}))
          << "</p>" << element("p", QObject::tr("Made with Likeness")) << "</footer>\n</body>\n</html>\n";
    page_.setDevice(nullptr);
}

void Pages::writePeopleIndex() {
    page_ << "<nav class=\"people\" id=\"people\">\n";
    for (const Chapter& chapter : contents_.chapters)
        if (chapter.person != 0 && chapter.part == 1)
            page_ << "<a href=\"" << linkTo(chapter.id) << R"("><img loading="lazy" alt="" src=")" << folder_
                  << pictures_.covers.at(chapter.cover) << "\">" << markup({chapter.title}) << "</a>\n";
    page_ << "</nav>\n";
}

void Pages::writeYearIndex() {
    std::map<QString, QString> decades;  // the undated photos sort last
    for (const Chapter& chapter : contents_.chapters)
        if (chapter.person == 0 && chapter.part == 1)
            decades[chapter.year == 0 ? "~" : QObject::tr("%1s").arg(chapter.year / 10 * 10)] +=
                anchorTag("year", linkTo(chapter.id),
                          chapter.title + element("small", QString("(%L1)").arg(chapter.photosInAllParts)));
    page_ << "<nav class=\"years\" id=\"years\">\n";
    for (const auto& [decade, years] : decades)
        page_ << "<b>" << (decade == "~" ? QString() : decade) << "</b>" << element("div", years) << '\n';
    page_ << "</nav>\n";
}

void Pages::writeChapter(std::size_t index) {
    const Chapter& chapter = contents_.chapters[index];
    page_ << "<section id=\"" << chapter.id << "\">\n<header>";
    if (chapter.person != 0) page_ << R"(<img alt="" src=")" << pictures_.covers.at(chapter.cover) << "\">";
    const QString part = chapter.photosInAllParts > std::ssize(chapter.tiles)
                             ? QObject::tr("part %1").arg(chapter.part)
                             : QString();
    page_ << element("div", element("h2", markup({chapter.title})) +
                                element("p", escaped(joined({chapter.facts, part}, " · "))))
          << "</header>\n<ol>\n";
    for (std::size_t tile = 0; tile < chapter.tiles.size(); ++tile) writeTile({index, tile});
    page_ << "</ol>\n</section>\n";
}

void Pages::writeTile(Place place) {
    const Chapter& chapter = contents_.chapters[place.chapter];
    const Tile& tile = chapter.tiles[place.tile];
    const Photo& photo = contents_.photos.at(tile.photo);
    const Picture& picture = pictures_.photos.at(tile.photo);
    page_ << "<li id=\"at-" << anchorOf(place) << "\" style=\"--shape:" << picture.shape << "\"><a href=\"#"
          << anchorOf(place) << R"("><img loading="lazy" alt=")" << descriptionOf(photo) << "\" src=\""
          << picture.small << "\">";
    QStringList who;
    for (const Sitter& sitter : fromLeftToRight(photo, picture)) {
        if (chapter.person == 0 && sitter.hasName) who << markup(sitter.name);
        if (sitter.person != chapter.person) continue;
        who << (sitter.name.guessed ? markup(sitter.name) : QString()) << markup(sitter.age);
        if (photo.file->faces.size() < 2 || !picture.whole) continue;
        const QRectF area = picture.faces.at(sitter.face->id);
        page_ << "<i class=\"" << (sitter.name.guessed ? "guess" : "") << "\" style=\"left:" << 100 * area.x()
              << "%;top:" << 100 * area.y() << "%;width:" << 100 * area.width()
              << "%;height:" << 100 * area.height() << "%\"></i>";
    }
    page_ << "</a>" << element("b", markup({photo.caption})) << element("p", markup(photo.when))
          << element("p", joined(who, ", ")) << element("p", markup(tile.note)) << "</li>\n";
}

// The photo is there once, with a set of buttons for each chapter that it can be opened from.
void Pages::writeViewer(people::PhotoId id, const std::vector<Place>& places) {
    page_ << "<div class=\"viewer\">";
    for (const Place& place : places)
        page_ << "<nav id=\"" << anchorOf(place) << "\">"
              << anchorTag("next", linkBeside(place, 1), QObject::tr("Next"))
              << anchorTag("previous", linkBeside(place, -1), QObject::tr("Previous"))
              << anchorTag("close", "#at-" + anchorOf(place), QObject::tr("Close"))
              << element("p", markup({contents_.chapters[place.chapter].title})) << "</nav>";
    const Photo& photo = contents_.photos.at(id);
    const Picture& picture = pictures_.photos.at(id);
    QString sitters;
    for (const Sitter& sitter : fromLeftToRight(photo, picture))
        sitters += anchorTag("sitter", linkTo(chapterIdOf(sitter.person)),
                             joined({markup(sitter.name), markup(sitter.age)}, ", "));
    const QString fileName = markup({photo.file->paths.front().section('/', -1)});
    page_ << R"(<figure><img loading="lazy" alt=")" << descriptionOf(photo) << "\" src=\"" << picture.large
          << "\"><figcaption>" << element("b", markup({photo.caption})) << element("p", markup(photo.when))
          << element("div", sitters)
          << element("small", picture.whole ? fileName : QObject::tr("%1 could not be read").arg(fileName))
          << "</figcaption></figure></div>\n";
}

QString Pages::linkTo(const QString& chapterId) const {
    return links_ ? folder_ + chapterId + ".html" : '#' + chapterId;
}

QString Pages::anchorOf(Place place) const {
    const Chapter& chapter = contents_.chapters[place.chapter];
    return QString("%1-photo-%2").arg(chapter.id).arg(chapter.tiles[place.tile].photo);
}

QString Pages::linkBeside(Place place, int step) const {
    const std::vector<Chapter>& all = contents_.chapters;
    if (place.tile + step < all[place.chapter].tiles.size())
        return '#' + anchorOf({place.chapter, place.tile + step});
    // One year leads on to the next, but one person does not.
    const std::size_t other = place.chapter + step;
    if (other >= all.size() || all[other].person != all[place.chapter].person) return {};
    return (links_ ? linkTo(all[other].id) : QString()) + '#' +
           anchorOf({other, step > 0 ? 0 : all[other].tiles.size() - 1});
}

}  // namespace likeness::exports::web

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

/// What a screen reader says in place of the photo.
QString descriptionOf(const ShownPhoto& photo, const languages::Language& language) {
    QStringList names;
    for (const Sitter& sitter : photo.sitters) names << sitter.name.text;
    const QString known = joined(names, ", ");
    return escaped(known.isEmpty() ? language.translate("Album", "A photo") : known);
}

QString whenAndWhere(const ShownPhoto& photo) {
    return element("p", joined({markup(photo.when), markup({photo.place})}, " · "));
}

QString talesOf(const ShownPhoto& photo) {
    QString tales;
    for (const Tale& tale : photo.tales)
        tales += element("blockquote", markup({tale.text}) + element("cite", markup({tale.credit})));
    return tales;
}

}  // namespace

Pages::Pages(const Account& account, const Pictures& pictures, std::optional<Links> links)
    : account_(account), pictures_(pictures), chapters_(chaptersOf(account)), links_(std::move(links)) {}

void Pages::writeFrontPage(QIODevice& device) {
    folder_ = links_ ? links_->folder : QString();
    begin(device, account_.title, {});
    page_ << "<header class=\"title\">" << element("h1", markup({account_.title}))
          << element("p", joined({account_.countOfPhotos(std::ssize(account_.photos)), markup(account_.span)},
                                 " · "))
          << "</header>\n";
    writeIndex();
    std::map<people::PhotoId, std::vector<Place>> places;
    for (std::size_t chapter = 0; !links_ && chapter < chapters_.size(); ++chapter) {
        writeChapter(chapter);
        const std::vector<Tile>& tiles = chapters_[chapter].tiles;
        for (std::size_t tile = 0; tile < tiles.size(); ++tile)
            places[tiles[tile].photo->file->id].push_back({chapter, tile});
    }
    for (const auto& [photo, itsPlaces] : places) writeViewer(account_.photos.at(photo), itsPlaces);
    end();
}

void Pages::writeChapterPage(QIODevice& device, std::size_t chapter) {
    folder_.clear();
    begin(device, chapters_[chapter].title.text + " · " + account_.title, links_->frontPage);
    writeChapter(chapter);
    const auto turnTo = [&](std::size_t other, const QString& kind) {
        if (other >= chapters_.size() || chapters_[other].kind != chapters_[chapter].kind) return QString();
        return anchorTag(kind, linkTo(chapters_[other].id), markup(chapters_[other].title));
    };
    page_ << "<nav class=\"turn\">" << turnTo(chapter - 1, "back") << turnTo(chapter + 1, "on") << "</nav>\n";
    for (std::size_t tile = 0; tile < chapters_[chapter].tiles.size(); ++tile)
        writeViewer(*chapters_[chapter].tiles[tile].photo, {{chapter, tile}});
    end();
}

void Pages::begin(QIODevice& device, const QString& title, const QString& frontPage) {
    const languages::Language& language = account_.language;
    page_.setDevice(&device);
    page_ << "<!DOCTYPE html>\n<html lang=\"" << language.code() << "\">\n<head>\n<meta charset=\"utf-8\">\n"
          << R"(<meta http-equiv="Content-Security-Policy" content=")"
          << (links_ ? "script-src 'none'" : "default-src 'none'; img-src data:; style-src 'unsafe-inline'")
          << "\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          << "<meta name=\"robots\" content=\"noindex\">\n"
          << element("title", escaped(title)) << "\n<style>" << kStyle << "</style>\n</head>\n<body>\n"
          << "<nav class=\"bar\">" << anchorTag("home", frontPage + "#top", markup({account_.title}))
          << anchorTag("tab", frontPage + "#years", language.translate("Album", "Years"));
    if (!account_.lives.empty())
        page_ << anchorTag("tab", frontPage + "#people", language.translate("Album", "People"));
    page_ << "</nav>\n<main>\n";
}

void Pages::end() {
    page_ << "</main>\n<footer>";
    for (const QString& note : account_.notes()) page_ << element("p", escaped(note));
    page_ << "</footer>\n<style>\n";
    for (const auto& [url, name] : classes_.asKeyValueRange())
        page_ << '.' << name << "{background-image:url(" << folder_ << url << ")}\n";
    page_ << "</style>\n</body>\n</html>\n";
    classes_.clear();
    page_.setDevice(nullptr);
}

void Pages::writeIndex() {
    page_ << "<nav class=\"years\" id=\"years\">\n";
    for (const Chapter& chapter : chapters_)
        if (chapter.kind != Chapter::Kind::Person && chapter.part == 1)
            page_ << anchorTag("year", linkTo(chapter.id), markup(chapter.title)) << '\n';
    page_ << "</nav>\n<nav class=\"people\" id=\"people\">\n";
    for (const Life& life : account_.lives)
        page_ << "<a href=\"" << linkTo(chapterIdOf(*life.person)) << "\">" << portraitOf(life)
              << markup(life.cover.sitter->name) << "</a>\n";
    page_ << "</nav>\n";
}

void Pages::writeChapter(std::size_t index) {
    const Chapter& chapter = chapters_[index];
    QString heading = element("h2", markup(chapter.title));
    for (const QString& fact : chapter.facts) heading += element("p", markup({fact}));
    // Beside the plain name, a guessed face would pass for a confirmed one.
    const bool hasPortrait =
        chapter.life && chapter.life->cover.sitter->name.guessed == chapter.title.guessed;
    page_ << "<section id=\"" << chapter.id << "\">\n<header>"
          << (hasPortrait ? portraitOf(*chapter.life) : QString()) << element("div", heading)
          << "</header>\n<ol>\n";
    for (std::size_t tile = 0; tile < chapter.tiles.size(); ++tile) writeTile({index, tile});
    page_ << "</ol>\n</section>\n";
}

void Pages::writeTile(Place place) {
    const auto& [photo, sitter, stranger] = chapters_[place.chapter].tiles[place.tile];
    const QString& picture =
        stranger ? pictures_.faces.at(sitter->face->id) : pictures_.small.at(photo->file->id);
    const QString tales = sitter ? QString() : talesOf(*photo);
    page_ << "<li id=\"at-" << anchorOf(place) << (stranger ? "\" class=\"face" : "")
          << (tales.isEmpty() ? "" : "\" class=\"told")
          << "\" style=\"--shape:" << (stranger ? 1 : photo->shape()) << "\"><a href=\"#" << anchorOf(place)
          << "\" class=\"" << classFor(picture) << "\" aria-label=\""
          << descriptionOf(*photo, account_.language) << "\">";
    if (sitter && !stranger && photo->file->faces.size() > 1)
        page_ << "<i class=\"" << (sitter->name.guessed ? "guess" : "")
              << "\" style=\"left:" << 100 * sitter->area.x() << "%;top:" << 100 * sitter->area.y()
              << "%;width:" << 100 * sitter->area.width() << "%;height:" << 100 * sitter->area.height()
              << "%\"></i>";
    page_ << "</a>" << element("b", markup(stranger ? stranger->name : Claim{photo->caption}));
    QStringList who;
    if (sitter && sitter->name.guessed) who << markup(sitter->name);
    if (sitter) who << markup(sitter->age);
    for (const Sitter& each : photo->sitters)
        if (!sitter) who << markup(each.name);
    page_ << whenAndWhere(*photo) << element("p", joined(who, ", ")) << tales << "</li>\n";
}

// The photo is there once, with a set of buttons for each chapter that it can be opened from.
void Pages::writeViewer(const ShownPhoto& photo, const std::vector<Place>& places) {
    const languages::Language& language = account_.language;
    page_ << "<div class=\"viewer\">";
    for (const Place& place : places)
        page_ << "<nav id=\"" << anchorOf(place) << "\">"
              << anchorTag("next", linkBeside(place, 1), language.translate("Album", "Next"))
              << anchorTag("previous", linkBeside(place, -1), language.translate("Album", "Previous"))
              << anchorTag("close", "#at-" + anchorOf(place), language.translate("Album", "Close"))
              << element("p", markup(chapters_[place.chapter].title)) << "</nav>";
    QString sitters;
    const bool namesSomebody = photo.namesSomebody();
    if (namesSomebody && photo.sitters.size() > 1)
        sitters = language.translate("Album", "From the left:") + ' ';
    for (const Sitter& sitter : photo.sitters) {
        const QString words = sitter.name.text.isEmpty()
                                  ? account_.unknownName()
                                  : joined({markup(sitter.name), markup(sitter.age)}, ", ");
        const bool hasChapter = !sitter.name.text.isEmpty() &&
                                std::ranges::count(account_.lives, sitter.person, &Life::person) > 0;
        if (namesSomebody)
            sitters += hasChapter ? anchorTag("sitter", linkTo(chapterIdOf(*sitter.person)), words)
                                  : "<span class=\"sitter\">" + words + "</span>";
    }
    page_ << R"(<figure><img loading="lazy" alt=")" << descriptionOf(photo, language) << "\" src=\""
          << pictures_.large.at(photo.file->id) << "\"><figcaption>" << element("b", markup({photo.caption}))
          << whenAndWhere(photo) << element("div", sitters) << talesOf(photo)
          << "</figcaption></figure></div>\n";
}

QString Pages::classFor(const QString& url) {
    QString& name = classes_[url];
    if (name.isEmpty()) name = QString("p%1").arg(classes_.size());
    return name;
}

QString Pages::portraitOf(const Life& life) {
    return "<span class=\"portrait " + classFor(pictures_.faces.at(life.cover.sitter->face->id)) +
           "\"></span>";
}

QString Pages::linkTo(const QString& chapterId) const {
    return links_ ? folder_ + chapterId + ".html" : '#' + chapterId;
}

QString Pages::anchorOf(Place place) const {
    const Chapter& chapter = chapters_[place.chapter];
    const Tile& tile = chapter.tiles[place.tile];
    return tile.stranger ? QString("unknown-%1").arg(tile.sitter->face->id)
                         : QString("%1-photo-%2").arg(chapter.id).arg(tile.photo->file->id);
}

QString Pages::linkBeside(Place place, int step) const {
    const Chapter& own = chapters_[place.chapter];
    if (place.tile + step < own.tiles.size()) return '#' + anchorOf({place.chapter, place.tile + step});
    // One decade leads on to the next, but one person does not.
    const std::size_t other = place.chapter + step;
    if (other >= chapters_.size() || chapters_[other].kind != own.kind || chapters_[other].life != own.life)
        return {};
    return (links_ ? linkTo(chapters_[other].id) : QString()) + '#' +
           anchorOf({other, step > 0 ? 0 : chapters_[other].tiles.size() - 1});
}

}  // namespace likeness::exports::web

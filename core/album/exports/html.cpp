#include <QBuffer>
#include <QLocale>
#include <QTextStream>
#include <QTimeZone>
#include <QTransform>

#include <algorithm>
#include <set>
#include <span>

#include "core/album/exports/album_style.h"
#include "core/album/exports/job.h"
#include "core/album/library/thumbnails.h"
#include "core/common/io/failure.h"
#include "core/photos/decode.h"

namespace likeness::exports {
namespace {

// These keep the page small enough for a browser, whatever the size of the library.
constexpr qsizetype kMostPeople = 2000;
constexpr qsizetype kMostPortraits = 10'000;
constexpr qsizetype kMostWholePhotos = 200;
constexpr int kWholePhotoSide = 720;

/// The most faces that one timeline may show, so that all of them together keep to the limit.
qsizetype longestTimeline(const std::vector<Timeline>& all) {
    std::vector<qsizetype> sizes;
    sizes.reserve(all.size());
    for (const Timeline& timeline : all) sizes.push_back(std::ssize(timeline.appearances));
    std::ranges::sort(sizes);
    qsizetype left = kMostPortraits;
    for (qsizetype index = 0; index < std::ssize(sizes); ++index) {
        if (const qsizetype share = left / (std::ssize(sizes) - index); sizes[index] > share) return share;
        left -= sizes[index];
    }
    return kMostPortraits;
}

QString countOfPhotos(qsizetype count) {
    return count == 1 ? QObject::tr("1 photo") : QObject::tr("%L1 photos").arg(count);
}

QDate dayOf(std::int64_t seconds) {
    return QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::utc()).date();
}

bool isDated(const people::Moment& moment) {
    return moment.notBefore && moment.notBefore == moment.notAfter;
}

QString yearRange(int first, int last) {
    return first == last ? QString::number(first) : QString("%1–%2").arg(first).arg(last);
}

/// The date, or what the dates around an undated photo say about it, if anything.
QString whenText(const people::Moment& moment) {
    const auto& [earliest, latest] = std::tie(moment.notBefore, moment.notAfter);
    if (isDated(moment)) return QLocale().toString(dayOf(*earliest), "d MMM yyyy");
    if (earliest && latest) return yearRange(dayOf(*earliest).year(), dayOf(*latest).year());
    if (earliest) return QObject::tr("%1 or later").arg(dayOf(*earliest).year());
    return latest ? QObject::tr("%1 or earlier").arg(dayOf(*latest).year()) : QString();
}

QString imageTag(const QByteArray& jpeg, const QString& description, const QString& toolTip = {}) {
    return QString(R"(<img alt="%1" title="%2" src="data:image/jpeg;base64,%3">)")
        .arg(description.toHtmlEscaped(), toolTip.toHtmlEscaped(), QString::fromLatin1(jpeg.toBase64()));
}

/// Keeps a right-to-left name from reordering the text around it.
QString isolated(const QString& text) {
    return "<bdi>" + text.toHtmlEscaped() + "</bdi>";
}

class AlbumPage {
public:
    AlbumPage(const Job& job, QIODevice& device)
        : job_(job), thumbnails_(job.album.libraryFile), page_(&device) {}

    void write() {
        std::vector<Timeline> all = timelines(job_);
        writeHead(all);
        const qsizetype leftOut = std::max<qsizetype>(0, std::ssize(all) - kMostPeople);
        all.resize(all.size() - leftOut);
        const qsizetype longest = longestTimeline(all);
        const auto seenOnce = std::ranges::stable_partition(all, [](const Timeline& timeline) {
            return timeline.person->timeline.size() > 1 || !timeline.person->name.empty();
        });
        const std::span<const Timeline> featured(all.begin(), seenOnce.begin());

        writeIndex(featured.first(std::min<qsizetype>(std::ssize(featured), kMostWholePhotos)));
        page_ << "<main>\n";
        for (qsizetype index = 0; index < std::ssize(featured); ++index) {
            job_.advance(index, std::ssize(featured));
            writePerson(featured[index], longest, index < kMostWholePhotos);
        }
        writeSeenOnce(seenOnce);
        page_ << "</main>\n<footer>";
        if (leftOut > 0)
            writeParagraph(QObject::tr("People left out to keep this page small: %L1.").arg(leftOut));
        if (!featured.empty())
            writeParagraph(
                QObject::tr("Each timeline runs from oldest to newest. A hollow dot marks a photo whose "
                            "place in it is a guess."));
        writeParagraph(QObject::tr("Made with Likeness"));
        page_ << "</footer>\n</body>\n</html>\n";
    }

private:
    void writeParagraph(const QString& text) { page_ << "<p>" << text.toHtmlEscaped() << "</p>"; }

    void writeHead(const std::vector<Timeline>& all) {
        std::set<people::PhotoId> photos;
        for (const Timeline& timeline : all)
            for (const Appearance& appearance : timeline.appearances) photos.insert(appearance.photo->id);
        const QString title = QString::fromStdString(resolved(job_.album.catalog->folder).filename());
        page_ << "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
              << R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; )"
              << "style-src 'unsafe-inline'\">\n"
              << "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>"
              << title.toHtmlEscaped() << "</title>\n<style>" << kAlbumStyle << "</style>\n</head>\n<body>\n"
              << "<header><h1>" << isolated(title) << "</h1>";
        const QString people =
            all.size() == 1 ? QObject::tr("1 person") : QObject::tr("%L1 people").arg(all.size());
        writeParagraph(QObject::tr("%1 in %2").arg(people, countOfPhotos(std::ssize(photos))));
        page_ << "</header>\n";
    }

    /// The newest photo that is still there.
    static const Appearance& newest(const Timeline& timeline) {
        const auto present = std::find_if(timeline.appearances.rbegin(), timeline.appearances.rend(),
                                          [](const Appearance& one) { return !one.photo->missing; });
        return present == timeline.appearances.rend() ? timeline.appearances.back() : *present;
    }

    QString portrait(const Appearance& appearance, const QString& description) {
        return imageTag(thumbnails_.jpeg(appearance.face->id), description, appearance.photo->paths.front());
    }

    void writeIndex(std::span<const Timeline> featured) {
        page_ << "<nav>\n";
        for (const Timeline& timeline : featured)
            page_ << "<a href=\"#person-" << qint64(timeline.person->id) << "\">"
                  << imageTag(thumbnails_.jpeg(newest(timeline).face->id), {}, timeline.title)
                  << isolated(timeline.title) << "</a>\n";
        page_ << "</nav>\n";
    }

    void writePerson(const Timeline& timeline, qsizetype longest, bool withWholePhoto) {
        const std::vector<Appearance>& all = timeline.appearances;
        const qsizetype shown = std::min<qsizetype>(std::ssize(all), longest);
        const people::Moment& oldest = *all.front().moment;
        const people::Moment& latest = *all.back().moment;
        QStringList facts{countOfPhotos(std::ssize(all))};
        if (shown < std::ssize(all)) facts << QObject::tr("%L1 shown").arg(shown);
        if (isDated(oldest) && isDated(latest))
            facts << yearRange(dayOf(*oldest.notBefore).year(), dayOf(*latest.notAfter).year());

        page_ << R"(<section class="person" id="person-)" << qint64(timeline.person->id)
              << "\">\n<header><h2>" << isolated(timeline.title) << "</h2>";
        writeParagraph(facts.join(" · "));
        if (withWholePhoto) writeWholePhoto(timeline);
        page_ << "</header>\n<ol>\n";
        for (qsizetype step = 0; step < shown; ++step)
            writeMoment(timeline, step * (std::ssize(all) - 1) / std::max<qsizetype>(1, shown - 1));
        page_ << "</ol>\n</section>\n";
    }

    void writeMoment(const Timeline& timeline, qsizetype index) {
        const std::vector<Appearance>& all = timeline.appearances;
        const Appearance& appearance = all[index];
        // The first photo has none before it, so the second tells whether its place is known.
        const bool placed = isDated(*appearance.moment) || all.size() == 1 ||
                            all[std::max<qsizetype>(index, 1)].moment->confirmedAfterPrevious;
        const QString when = whenText(*appearance.moment).toHtmlEscaped();
        page_ << "<li class=\"" << (placed ? "" : "guessed") << (appearance.photo->missing ? " missing" : "")
              << "\">" << portrait(appearance, timeline.title) << "<i></i>"
              << (isDated(*appearance.moment) ? when : "<small>" + when + "</small>");
        if (appearance.photo->missing) page_ << "<small>" << QObject::tr("file missing") << "</small>";
        page_ << "</li>\n";
    }

    /// Encoded anew, which also leaves behind the photo's metadata, such as where it was taken.
    void writeWholePhoto(const Timeline& timeline) {
        const Appearance& appearance = newest(timeline);
        if (appearance.photo->missing) return;
        const QString& path = appearance.photo->paths.front();
        QImage image;
        try {
            image = photos::decode(job_.photoPath(path), kWholePhotoSide).image;
        } catch (const io::Failure&) {
            return;  // The timeline still has the face.
        }
        if (std::max(image.width(), image.height()) > kWholePhotoSide)
            image =
                image.scaled(kWholePhotoSide, kWholePhotoSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        image = image.transformed(QTransform().rotate(90 * appearance.face->quarterTurns));
        // The pixels alone: a QImage also carries a PNG's texts, and would save them as comments.
        const QImage bare(image.constBits(), image.width(), image.height(), image.bytesPerLine(),
                          image.format());
        QBuffer jpeg;
        bare.save(&jpeg, "JPEG", 82);
        const bool confirmed =
            job_.options.solo ? timeline.person->latestSoloConfirmed : timeline.person->latestConfirmed;
        const QString caption = &appearance != &timeline.appearances.back()
                                    ? QObject::tr("Most recent that is not missing")
                                : confirmed ? QObject::tr("Most recent")
                                            : QObject::tr("Probably the most recent");
        page_ << "<figure>" << imageTag(jpeg.data(), timeline.title, path) << "<figcaption><strong>"
              << caption << "</strong> " << whenText(*appearance.moment).toHtmlEscaped()
              << "</figcaption></figure>";
    }

    void writeSeenOnce(std::span<const Timeline> others) {
        if (others.empty()) return;
        page_ << "<section class=\"others\">\n<h2>" << QObject::tr("Seen once") << "</h2>\n<ul>\n";
        for (const Timeline& timeline : others) {
            const Appearance& appearance = timeline.appearances.front();
            page_ << "<li>" << portrait(appearance, timeline.title) << "<small>"
                  << whenText(*appearance.moment).toHtmlEscaped() << "</small></li>\n";
        }
        page_ << "</ul>\n</section>\n";
    }

    const Job& job_;
    library::Thumbnails thumbnails_;
    QTextStream page_;
};

}  // namespace

void writeHtml(Job& job, QIODevice& page) {
    AlbumPage(job, page).write();
}

}  // namespace likeness::exports

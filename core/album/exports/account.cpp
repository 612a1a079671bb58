#include "core/album/exports/account.h"

#include <QSet>

#include <algorithm>
#include <set>

#include "core/album/exports/job.h"
#include "core/album/exports/timelines.h"
#include "core/album/exports/views.h"
#include "core/album/exports/wording.h"
#include "core/common/dates/in_words.h"
#include "core/common/dates/wording.h"
#include "core/common/io/failure.h"

namespace likeness::exports {
namespace {

using languages::Language;

constexpr std::size_t kMostStrangers = 60;

Claim nameInWords(const QString& name, bool guessed, const Language& language) {
    return {guessed ? language.translate("Album", "probably %1").arg(name) : name, guessed};
}

Claim ageInWords(const people::Age& age, bool guessed, const Language& language) {
    guessed |= !age.isExact;
    if (age.years == 0)
        return {
            guessed ? language.translate("Album", "probably a baby") : language.translate("Album", "a baby"),
            guessed};
    return {guessed ? language.translate("Album", "aged about %n", nullptr, age.years)
                    : language.translate("Album", "aged %n", nullptr, age.years),
            guessed};
}

Claim dateInWords(const people::PhotoDate& date, const Language& language) {
    if (!date.isKnown()) return {};
    if (date.isStated()) return {dates::inWords(date.range, language)};
    return {dates::estimateInWords(date.best, language), true};
}

QString quotationOf(const people::Story& story, const Language& language) {
    QString text = language.translate("Album", "“%1”").arg(QString::fromStdString(story.text).trimmed());
    if (story.topic == people::Story::Topic::Place) return language.translate("Album", "Place: %1").arg(text);
    if (story.topic == people::Story::Topic::Occasion)
        return language.translate("Album", "Occasion: %1").arg(text);
    return text;
}

QString creditOf(const people::Story& story, const Language& language) {
    if (story.teller.empty()) return {};
    const QString credit = story.isEdited ? language.translate("Album", "told by %1, and edited since")
                                          : language.translate("Album", "told by %1");
    return credit.arg(QString::fromStdString(story.teller));
}

std::vector<Tale> talesIn(people::Log told, const Language& language) {
    std::vector<Tale> tales;
    for (const people::Statement& statement : told) {
        const people::Story& story = *statement.as<people::Story>();
        const Tale tale{quotationOf(story, language), creditOf(story, language)};
        if (const auto same = std::ranges::find(tales, tale.credit, &Tale::credit); same != tales.end())
            same->text += '\n' + tale.text;
        else
            tales.push_back(tale);
    }
    // Above a guest's credit, the owner's words would pass for that guest's.
    std::ranges::stable_sort(tales, {}, [](const Tale& tale) { return tale.credit.isEmpty(); });
    return tales;
}

QString folderOf(const library::Photo& photo) {
    return photo.paths.front().section('/', 0, -2);
}

/// Chooses the photos, and says what is known of each.
class PhotoGatherer {
public:
    PhotoGatherer(Account& account, const album::Snapshot& album, const Options& options,
                  const DistinctNames& names)
        : account_(account), album_(album), options_(options), names_(names) {
        for (const people::Person& person : album.result->people)
            for (const people::Moment& moment : person.timeline)
                if (isCopyOfPresent(album, moment))
                    copies_.insert(album.catalog->faces.at(moment.face).photo);
    }

    void gather(const std::vector<Timeline>& timelines) {
        for (const Timeline& timeline : timelines)
            for (const Appearance& appearance : timeline.appearances) include(*appearance.photo);
        for (const auto& [id, photo] : account_.photos)
            if (isScan(album_, *photo.file)) foldersOfScans_ << folderOf(*photo.file);
        const Selection selection(album_, options_);
        for (const auto& [id, photo] : album_.catalog->photos)
            if (selection.shows(photo) && (options_.allPhotos || belongsWithoutPeople(photo)) &&
                isPresent(*album_.catalog, photo))
                include(photo);
        addSitters();
        addCaptions();
    }

private:
    /// The house and the holiday belong among the family's scans. A phone's photo of nobody may be a receipt
    /// or a passport, so it is sent only if somebody has described it.
    bool belongsWithoutPeople(const library::Photo& photo) const {
        if (!photo.faces.empty() || options_.namedOnly) return false;
        const people::Result& result = *album_.result;
        if (result.stories.contains(photo.id) ||
            (result.captions.contains(photo.id) && !captionOf(album_, photo).isEmpty()))
            return true;
        return isScan(album_, photo) &&
               (dateOf(album_, photo).isStated() || foldersOfScans_.contains(folderOf(photo)));
    }

    void include(const library::Photo& file) {
        if (copies_.contains(file.id) || account_.photos.contains(file.id)) return;
        const people::PhotoDate date = dateOf(album_, file);
        ShownPhoto& photo = account_.photos[file.id] = {&file, sizeInView(*album_.catalog, file),
                                                        date,  dateInWords(date, options_.language),
                                                        {},    placeOf(album_, file)};
        if (const auto told = album_.result->stories.find(file.id); told != album_.result->stories.end())
            photo.tales = talesIn(told->second, options_.language);
    }

    void addSitters() {
        for (const people::Person& person : album_.result->people) {
            // Somebody whose name is a guess has their birth only in the tree.
            people::Lifetime lifetime;
            const std::optional<album::MemberId> member = album_.family->find(person);
            lifetime.born = member && !person.born ? album_.family->birthOf(*member) : person.born;
            for (const people::Moment& moment : person.timeline) {
                const library::Face& face = album_.catalog->faces.at(moment.face);
                const auto photo = account_.photos.find(face.photo);
                constexpr std::size_t kLeastInCrowd = 16;
                if (photo == account_.photos.end() ||
                    (person.bystander && photo->second.file->faces.size() >= kLeastInCrowd))
                    continue;
                Sitter& sitter = photo->second.sitters.emplace_back(
                    Sitter{&person, &face, areaInView(*album_.catalog, face)});
                const bool guessed = !moment.confirmedMember || person.isNameGuessed;
                if (person.name.empty() || (guessed && options_.confirmedOnly)) continue;
                sitter.name = nameInWords(names_.of(person), guessed, options_.language);
                if (const auto age = lifetime.ageAt(moment, photo->second.date))
                    sitter.age = ageInWords(*age, guessed, options_.language);
            }
        }
        for (auto& [id, photo] : account_.photos)
            std::ranges::stable_sort(photo.sitters, {},
                                     [](const Sitter& one) { return one.area.center().x(); });
    }

    void addCaptions() {
        for (auto& [id, photo] : account_.photos) {
            std::vector<const people::Person*> named;
            for (const Sitter& sitter : photo.sitters)
                if (!sitter.name.text.isEmpty()) named.push_back(sitter.person);
            photo.caption = wordsFor(album_, *photo.file, named);
        }
    }

    Account& account_;
    const album::Snapshot& album_;
    const Options& options_;
    const DistinctNames& names_;
    std::set<people::PhotoId> copies_;
    QSet<QString> foldersOfScans_;
};

/// Nothing for a bystander, or somebody who is only in copies.
std::optional<Life> lifeOf(const Account& account, const Timeline& timeline) {
    std::vector<Sitting> sittings;
    for (const Appearance& appearance : timeline.appearances)
        if (const auto photo = account.photos.find(appearance.photo->id); photo != account.photos.end())
            for (const Sitter& sitter : photo->second.sitters)
                if (sitter.face == appearance.face && sitter.person == timeline.person)
                    sittings.push_back({&photo->second, &sitter});
    const people::Person& person = *timeline.person;
    if (sittings.empty() || person.bystander) return std::nullopt;
    const Sitting cover = std::ranges::max(sittings, {}, [&](const Sitting& each) {
        const library::Face& face = *each.sitter->face;
        return std::tuple(face.id == person.cover, !each.sitter->name.guessed, face.id == person.anchor,
                          face.box.width());
    });
    return Life{&person, std::move(sittings), cover};
}

void describe(Life& life, const Account& account, const album::Family& family,
              const DistinctNames& distinct) {
    const Language& language = account.language;
    const people::Person& person = *life.person;
    life.name = nameInWords(distinct.of(person), person.isNameGuessed, language);
    life.plainName = nameInWords(QString::fromStdString(person.name), person.isNameGuessed, language);
    const std::optional<album::MemberId> id = family.find(person);
    const album::Member member = id ? family[*id] : album::Member();
    const auto born = member.born ? member.born : person.born, died = member.died ? member.died : person.died;
    life.years = lifeYears(born, died, language);
    life.otherNames = member.otherNames;
    QStringList events;
    if (born) events << language.translate("Album", "Born: %1").arg(dates::inWords(*born, language));
    if (died) events << language.translate("Album", "Died: %1").arg(dates::inWords(*died, language));
    if (!events.isEmpty()) life.facts << events.join("  ·  ");
    const auto addList = [&](const QString& line, const QStringList& names) {
        if (!names.isEmpty()) life.facts << line.arg(language.locale().createSeparatedList(names));
    };
    const auto namesOf = [&](const album::MemberIds& relatives) {
        QStringList names;
        for (const album::MemberId each : relatives) names << distinct.of(each);
        names.removeAll(QString());
        return names;
    };
    addList(language.translate("Album", "Also called %1"), life.otherNames);
    if (!id) return;
    addList(language.translate("Album", "Parents: %1"), namesOf(family.parentsOf(*id)));
    album::MemberIds spouses, partners;
    for (const album::MemberId each : family.partnersOf(*id))
        (member.inTree && std::ranges::count(member.inTree->spouses, each) > 0 ? spouses : partners)
            .push_back(each);
    addList(language.translate("Album", "Married to %1"), namesOf(spouses));
    addList(language.translate("Album", "Partner of %1"), namesOf(partners));
    addList(language.translate("Album", "Children: %1"), namesOf(family.childrenOf(*id)));
}

/// Roughly, and only to put people in order.
int birthYearOf(const Life& life) {
    if (life.person->born) return dates::yearOf(life.person->born->middle());
    for (const auto& [photo, sitter] : life.sittings)
        if (photo->date.isKnown()) return photo->date.best - qRound(sitter->face->age.value_or(0));
    return std::numeric_limits<int>::max();
}

std::vector<Era> erasOf(const Account& account) {
    constexpr int kUndated = std::numeric_limits<int>::max();
    std::map<int, std::vector<const ShownPhoto*>> decades;
    for (const auto& [id, photo] : account.photos)
        decades[photo.date.isKnown() ? photo.date.best / 10 * 10 : kUndated].push_back(&photo);
    const Language& language = account.language;
    std::vector<Era> eras;
    for (auto& [decade, photos] : decades) {
        std::ranges::stable_sort(photos, {}, [](const ShownPhoto* photo) {
            const people::PhotoDate& date = photo->date;
            return std::tuple(date.best, !date.isStated(), date.isStated() ? date.range.middle() : 0,
                              photo->file->paths.front());
        });
        QString facts = account.countOfPhotos(std::ssize(photos));
        if (decade == kUndated) {
            eras.push_back({"undated", {language.translate("Album", "Without a date")}, facts, photos});
            continue;
        }
        const int guesses = int(std::ranges::count_if(photos, [first = decade](const ShownPhoto* photo) {
            const people::DateRange& range = photo->date.range;
            return !photo->date.isStated() || range.firstYear() < first || range.lastYear() > first + 9;
        }));
        const bool allGuessed = guesses == std::ssize(photos);
        if (guesses > 0 && !allGuessed)
            facts +=
                "  ·  " + language.translate("Album", "%n of them placed here by a guess", nullptr, guesses);
        const QString title = allGuessed ? language.translate("Album", "Probably the %1s")
                                         : language.translate("Album", "The %1s");
        eras.push_back({QString("decade-%1").arg(decade), {title.arg(decade), allGuessed}, facts, photos});
    }
    return eras;
}

/// A stated range counts whole, since the likeliest year within it is a guess.
Claim spanOf(const Account& account) {
    std::vector<people::DateRange> ranges;
    for (const auto& [id, photo] : account.photos) {
        const people::PhotoDate& date = photo.date;
        if (!date.isKnown()) continue;
        const bool isClosed = date.isStated() && !date.range.isOpen();
        ranges.push_back(isClosed ? date.range : people::DateRange::ofYears(date.best, date.best));
        ranges.back().approximate |= !isClosed;
    }
    if (ranges.empty()) return {};
    const people::DateRange first = std::ranges::min(ranges, {}, &people::DateRange::firstYear),
                            last = std::ranges::max(ranges, {}, &people::DateRange::lastYear);
    const auto isDecade = [](const people::DateRange& range) {
        return dates::wordingOf(range).form == dates::Wording::Form::Decade;
    };
    const auto isSure = [&](const people::DateRange& range) {
        return !range.approximate && (range.firstYear() == range.lastYear() || isDecade(range));
    };
    const bool guessed = !isSure(first) || !isSure(last);
    const Language& language = account.language;
    const auto inWords = [&](const people::DateRange& range, int year) {
        return !guessed && isDecade(range) ? dates::inWords(range, language) : QString::number(year);
    };
    const QString from = inWords(first, first.firstYear()), to = inWords(last, last.lastYear());
    const QString years = from == to ? from : language.translate("Album", "%1 to %2").arg(from, to);
    return {guessed ? language.translate("Album", "about %1", "years").arg(years) : years, guessed};
}

/// The photo with the most of the family in it, unless it is a strip.
const ShownPhoto* coverOf(const Account& account) {
    if (account.photos.empty()) return nullptr;
    const auto worth = [](const auto& each) {
        constexpr double kWidest = 2.5;
        const ShownPhoto& photo = each.second;
        double known = 0;
        for (const Sitter& sitter : photo.sitters)
            known += sitter.name.text.isEmpty() ? 0.1 : sitter.name.guessed ? 0.5 : 1;
        return std::tuple(photo.shape() < kWidest, known, qint64(photo.size.width()) * photo.size.height());
    };
    return &std::ranges::max_element(account.photos, {}, worth)->second;
}

}  // namespace

bool ShownPhoto::namesSomebody() const {
    return std::ranges::any_of(sitters, [](const Sitter& each) { return !each.name.text.isEmpty(); });
}

Account::Account(const album::Snapshot& album, const Options& options)
    : language(options.language), title(titleOf(options)) {
    const std::vector<Timeline> all = timelines(album, options);
    const DistinctNames names(album, language);
    PhotoGatherer(*this, album, options, names).gather(all);
    for (const Timeline& timeline : all) {
        std::optional<Life> life = lifeOf(*this, timeline);
        if (life && timeline.person->name.empty())
            strangers.push_back(std::move(*life));
        else if (life)
            describe(lives.emplace_back(std::move(*life)), *this, *album.family, names);
    }
    std::ranges::stable_sort(lives, {}, birthYearOf);
    std::ranges::stable_sort(strangers, std::greater(),
                             [](const Life& life) { return life.sittings.size(); });
    if (strangers.size() > kMostStrangers)
        strangers.erase(strangers.begin() + kMostStrangers, strangers.end());
    int number = 0;
    for (Life& stranger : strangers) stranger.name = {language.translate("Album", "No. %1").arg(++number)};
    eras = erasOf(*this);
    span = spanOf(*this);
    cover = coverOf(*this);
}

void Account::requirePhotos() const {
    if (photos.empty())
        throw io::Failure(
            QObject::tr("There is no photo to show with these choices, so nothing was written."));
}

QString Account::countOfPhotos(qsizetype count) const {
    return language.translate("Album", "%n photo(s)", nullptr, int(count));
}

QString Account::peopleTitle() const {
    return language.translate("Album", "The people");
}

QString Account::strangersTitle() const {
    return language.translate("Album", "Who is this?");
}

QString Account::strangersPlea() const {
    return language.translate(
        "Album", "Nobody has named these faces yet. If you know one, please tell us its number.");
}

QString Account::unknownName() const {
    return language.translate("Album", "name unknown");
}

QStringList Account::notes() const {
    QStringList lines{language.translate("Album",
                                         "What is in italics is the computer’s guess, which nobody has "
                                         "confirmed. So is the order of photos that have no date."),
                      language.translationNotice(), language.translate("Album", "Made with Likeness.")};
    lines.removeAll(QString());
    return lines;
}

QString titleOf(const Options& options) {
    const QString given = options.title.simplified();
    return given.isEmpty() ? options.language.translate("Album", "Our family album") : given;
}

}  // namespace likeness::exports

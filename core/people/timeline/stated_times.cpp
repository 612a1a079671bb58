#include "core/people/timeline/stated_times.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/people/evidence/normal.h"
#include "core/people/timeline/disputes.h"

namespace likeness::people {
namespace {

bool isFromFiles(const PhotoDate& date) {
    return date.source == DateSource::Metadata || date.source == DateSource::Path;
}

}  // namespace

void StatedTimes::readFiles() {
    const FaceTable& table = family_.table;
    inFiles_.resize(table.photoCount());
    datedCopy_ = family_.originalPhotos;
    clocks_ = {};
    disputed_.clear();
    inCaptions_.clear();
    for (int photo = 0; photo < table.photoCount(); ++photo) {
        const FileDates files = filesOf(photo);
        if (files.dispute) disputed_[files.dispute->id].push_back(photo);
        if (files.inCaption) inCaptions_.try_emplace(family_.originalPhotos[photo], *files.inCaption);
        const PhotoDate& date = inFiles_[photo] = PhotoDate::of(files);
        if (!date.isKnown()) continue;
        clocks_.add(Clocks::Reading::of(table.photo(photo), date));
        // Copies are made later, so of two dates the earlier is the picture's.
        int& best = datedCopy_[family_.originalPhotos[photo]];
        if (!inFiles_[best].isKnown() || date.range.from < inFiles_[best].range.from) best = photo;
    }
}

const PhotoDate& StatedTimes::dateOf(int photo) const {
    const auto found = changed_.find(photo);
    return found == changed_.end() ? inFiles_[datedCopy_[photo]] : found->second;
}

std::optional<Clocks::Reading> StatedTimes::readingOf(int photo) const {
    if (!inFiles_[datedCopy_[photo]].isKnown()) return std::nullopt;
    return Clocks::Reading::of(family_.table.photo(datedCopy_[photo]), inFiles_[datedCopy_[photo]]);
}

std::optional<DateRange> StatedTimes::captionDateOf(int photo) const {
    if (const auto edited = inEditedCaptions_.find(photo); edited != inEditedCaptions_.end())
        return edited->second;
    const auto own = inCaptions_.find(photo);
    if (own == inCaptions_.end()) return std::nullopt;
    const SaidDate* said = family_.dates.saidOf(family_, photo);
    const bool areFilesWrong = StatedDates::overridesFiles(family_.log, said) && !said->date;
    return areFilesWrong ? std::nullopt : std::optional(own->second);
}

Rows StatedTimes::takeVerdicts(Verdicts verdicts) {
    if (verdicts == verdicts_) return {};
    const Verdicts before = std::exchange(verdicts_, std::move(verdicts));
    readFiles();
    Rows changed;
    for (Row row = 0; row < family_.table.size(); ++row)
        if (family_.table.photoOf(row).dates.settledBy(before) != filesOf(family_.table[row].photo))
            changed.push_back(row);
    return changed;
}

void StatedTimes::readCaptions() {
    inEditedCaptions_.clear();
    for (const Statement& statement : family_.log)
        if (const auto* caption = statement.as<Caption>())
            for (const PhotoId id : caption->photos)
                if (const int photo = family_.table.findPhoto(id); photo != kNone)
                    inEditedCaptions_[family_.originalPhotos[photo]] = caption->date;
}

Rows StatedTimes::readLog(std::span<const Roll> rolls) {
    Rows redated = takeVerdicts(verdictsOf(family_, rolls));
    readCaptions();
    changed_.clear();
    dragged_.clear();
    comparisons_.clear();
    compared_.clear();
    conflicts_.clear();
    arranged_ = known_ = {};
    for (const auto& [id, said] : family_.dates.byPhoto())
        if (const int photo = family_.table.findPhoto(id); photo != kNone)
            changed_[photo] = StatedDates::dateOf(family_.log, &said, filesOf(datedCopy_[photo]));

    std::vector<Claim> claims = claimsInLog();
    testClocks(claims);
    dropFailedClocks(claims);
    std::vector<int> photos;
    for (const Claim& claim : claims)
        if (!claim.isTie) photos.insert(photos.end(), {claim.older, claim.newer});
    sortUnique(photos);
    for (const int photo : photos)
        if (dateOf(photo).source == DateSource::Said)
            for (Precedence* order : {&arranged_, &known_}) order->add(photo, dateOf(photo).range.widest());

    for (auto claim = claims.rbegin(); claim != claims.rend(); ++claim) {
        const Precedence::Arrow arrow{claim->older, claim->newer, claim->statement};
        if (!claim->isTie && !arranged_.add(arrow)) {
            if (claim->confirms && claim->statement != kNone) report(*claim);
        } else if (claim->confirms) {
            if (!claim->isTie) known_.add(arrow);
            comparisons_.push_back(*claim);
        }
    }
    takeFileDates(std::move(photos));
    return redated;
}

/// Oldest first.
std::vector<StatedTimes::Claim> StatedTimes::claimsInLog() {
    const FaceTable& table = family_.table;
    const Log log = family_.log;
    const auto pictureWith = [&](PhotoId id) {
        const int photo = table.findPhoto(id);
        return photo == kNone ? kNone : family_.originalPhotos[photo];
    };
    std::unordered_map<int, int> lastSaid;  // of each photo's time
    for (int index = 0; index < countOf(log); ++index) {
        const Statement& said = log[index];
        if (const auto* order = said.as<Order>(); order && !order->isTie)
            lastSaid[pictureWith(order->older)] = lastSaid[pictureWith(order->newer)] = index;
        if (const auto* dating = said.as<Dating>())
            for (const PhotoId photo : dating->photos) lastSaid[pictureWith(photo)] = index;
        if (const Row row = said.as<StatedAge>() ? table.find(said.as<StatedAge>()->face) : kNone;
            row != kNone)
            lastSaid[family_.pictureOf(row)] = index;
    }

    std::vector<Claim> claims;
    for (int index = 0; index < countOf(log); ++index) {
        if (const auto* drag = log[index].as<Drag>()) addClaimsOfDrag(*drag, index, lastSaid, claims);
        const auto* order = log[index].as<Order>();
        if (!order) continue;
        const Compared pair{pictureWith(order->older), pictureWith(order->newer),
                            table.find(order->olderFace), table.find(order->newerFace), order->isTie};
        if (pair.older == kNone || pair.newer == kNone || pair.older == pair.newer) continue;
        if (log[index].isAnswer()) compared_.insert(pairKey(pair.older, pair.newer));
        if (family_.belief.believes(index)) claims.push_back({pair, index});
    }
    return claims;
}

/// A drag overrules whatever stood in its way. The rest of the timeline stays as it was left until something
/// more is said of one of its photos.
void StatedTimes::addClaimsOfDrag(const Drag& drag, int statement,
                                  const std::unordered_map<int, int>& lastSaid, std::vector<Claim>& claims) {
    std::vector<int> photos;
    bool isOvertaken = false;
    for (const FaceId face : drag.timeline) {
        const Row row = family_.table.find(face);
        const auto said = lastSaid.find(photos.emplace_back(row == kNone ? kNone : family_.pictureOf(row)));
        // The statement after the drag is its own.
        isOvertaken = isOvertaken || (row != kNone && said != lastSaid.end() && said->second > statement + 1);
    }
    const auto imply = [&](std::size_t older, std::size_t newer) {
        if (photos[older] != kNone && photos[newer] != kNone && photos[older] != photos[newer])
            claims.push_back({{photos[older], photos[newer]}, statement, false});
    };
    for (std::size_t at = photos.size() - 1; at > 0 && !isOvertaken; --at) imply(at - 1, at);
    for (std::size_t at = drag.from; at < drag.to; ++at) imply(at, drag.to);
    for (std::size_t at = drag.from; at > drag.to; --at) imply(drag.to, at);
    dragged_.insert(photos[drag.to]);
}

void StatedTimes::testClocks(const std::vector<Claim>& claims) {
    clocks_.forgetTests();
    for (const Claim& claim : claims) {
        const PhotoDate& older = dateOf(claim.older);
        const PhotoDate& newer = dateOf(claim.newer);
        if (!family_.log[claim.statement].isAnswer() || !isFromFiles(older) || newer.source != older.source)
            continue;
        // Somebody chose a date in a path, so it is doubted only where it may be the day of scanning.
        if (older.source == DateSource::Path && older.range != newer.range) continue;
        const auto ageOf = [&](Row row) { return row == kNone ? std::nullopt : family_.table[row].age; };
        const bool agedWithinOneDate =
            older.range == newer.range && older.range.years() <= 1 && ageOf(claim.olderFace) &&
            ageOf(claim.newerFace) &&
            logAge(*ageOf(claim.newerFace)) - logAge(*ageOf(claim.olderFace)) > kTuning.widestAgeGap;
        clocks_.test(*readingOf(claim.older), *readingOf(claim.newer),
                     !claim.isTie && (newer.range.to < older.range.from || agedWithinOneDate));
    }
}

/// A clock that was only set wrongly still orders its own photos, as the weakest of the claims.
void StatedTimes::dropFailedClocks(std::vector<Claim>& claims) {
    if (clocks_.areAllRight()) return;
    std::vector<std::tuple<std::uint64_t, Seconds, int>> shifted;
    for (int photo = 0; photo < family_.table.photoCount(); ++photo) {
        if (family_.originalPhotos[photo] != photo || !isFromFiles(dateOf(photo))) continue;
        const Clocks::Reading reading = *readingOf(photo);
        const Clocks::Standing standing = clocks_.standing(reading.clock);
        if (standing != Clocks::Standing::Right) refute(photo);
        if (standing == Clocks::Standing::Shifted && !dateOf(photo).isKnown() && !dragged_.contains(photo))
            shifted.emplace_back(reading.clock, reading.time, photo);
    }
    std::ranges::sort(shifted, std::greater{});
    std::vector<Claim> implied;
    for (std::size_t i = 1; i < shifted.size(); ++i)
        if (std::get<0>(shifted[i]) == std::get<0>(shifted[i - 1]) &&
            std::get<1>(shifted[i]) != std::get<1>(shifted[i - 1]))
            implied.push_back({{std::get<2>(shifted[i]), std::get<2>(shifted[i - 1])}, kNone});
    claims.insert(claims.begin(), implied.begin(), implied.end());
}

void StatedTimes::takeFileDates(std::vector<int> photos) {
    std::erase_if(photos, [&](int photo) { return !isFromFiles(dateOf(photo)); });
    std::ranges::sort(photos, {}, [&](int photo) {
        return std::tuple(dragged_.contains(photo), dateOf(photo).range.from, photo);
    });
    for (const int photo : photos) {
        while (dateOf(photo).isKnown()) {
            const DateRange date = dateOf(photo).range.widest();
            // Two right clocks may be two days apart, so such a date stands, though it orders less sharply.
            const DateRange loose{date.from - 2 * kSecondsInDay, date.to + 2 * kSecondsInDay};
            if (arranged_.add(photo, date) ? known_.add(photo, date)
                                           : arranged_.add(photo, loose) && known_.add(photo, loose))
                break;
            refute(photo);
        }
    }
}

/// Drops the date that the photo has, and falls back on the one in its path.
void StatedTimes::refute(int photo) {
    const PhotoDate wrong = dateOf(photo);
    const FileDates files = filesOf(datedCopy_[photo]);
    // A folder that is named for the same wrong date is no better.
    const bool pathMayHold =
        wrong.source == DateSource::Metadata && files.inPath && !files.inPath->overlaps(wrong.range);
    changed_[photo] = PhotoDate::of({{}, pathMayHold ? files.inPath : std::nullopt});
    changed_[photo].captureRefuted = files.captured.has_value();
}

void StatedTimes::report(const Claim& refused) {
    const Log log = family_.log;
    const Statement& said = log[refused.statement];
    if (const auto back = arranged_.chain(refused.newer, refused.older); !back.empty()) {
        Conflict circle{.said = {said}};
        for (const Precedence::Arrow& arrow : back) {
            // Whoever drags a photo settles what stood against that.
            if (arrow.statement == kNone || !log[arrow.statement].isAnswer()) return;
            circle.said.push_back(log[arrow.statement]);
        }
        return conflicts_.push_back(std::move(circle));
    }
    Conflict found{
        Conflict::Kind::WrongOrder, {said}, said.as<Order>()->newerFace, said.as<Order>()->olderFace};
    for (const int dated :
         {arranged_.limitsOf(refused.newer)->toPhoto, arranged_.limitsOf(refused.older)->fromPhoto})
        found.said.push_back(log[family_.dates.saidOf(family_, dated)->statement]);
    conflicts_.push_back(std::move(found));
}

Precedence::Limits StatedTimes::limitsIn(const Precedence& order, int photo) const {
    if (const Precedence::Limits* limits = order.limitsOf(photo)) return *limits;
    return dateOf(photo).isKnown() ? Precedence::Limits::of(dateOf(photo).range.widest(), photo)
                                   : Precedence::Limits();
}

bool StatedTimes::isKnownBefore(int older, int newer) const {
    return limitsOf(older).to < limitsOf(newer).from || !known_.chain(older, newer).empty();
}

}  // namespace likeness::people
